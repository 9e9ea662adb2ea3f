"""How well and how fast the real `memory` service recalls, asked over the bus. Run it on an idle machine."""

import argparse
import asyncio
import json
import os
import random
import sqlite3
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from pathlib import Path

from lares.runtime import places
from lares_contracts.facts import PAGE, ForgetFacts, ListFacts, Reader, StoreFacts
from lares_contracts.memory import NewFact, Recall
from tests.bench.gauges import cpu_seconds, megabytes, show
from tests.rig.broker import Broker, free_port

TOP = 5
TUNED_ON = 2
"""The weights were chosen on so many of the first conversations."""
TIMED = 200


class Memory:
    def __init__(self, web, agent, pid):
        self.web, self.agent, self.pid = web, agent, pid

    async def store(self, facts, verbatim):
        reports = []
        for start in range(0, len(facts), PAGE):
            stored = await self.web.ask(StoreFacts(facts=facts[start : start + PAGE], verbatim=verbatim))
            reports += stored.reports
        return reports

    async def settled(self):
        with closing(sqlite3.connect(next((places.data() / "memory").glob("*.db")))) as database:
            while True:
                before = cpu_seconds([self.pid])
                await asyncio.sleep(1)
                waiting = database.execute("SELECT count(*) FROM search_unembedded").fetchone()[0]
                if not waiting and cpu_seconds([self.pid]) - before < 0.03:
                    return

    async def time_recall(self, label, questions):
        seconds, letters = [], 0
        for row in questions:
            began = time.perf_counter()
            recalled = await self.agent.ask(Recall(person="ana", text=row["question"]))
            seconds.append(time.perf_counter() - began)
            letters = max(letters, sum(len(fact.text) for fact in recalled.facts))
        assert letters
        show(f"{label} ({letters} letters)", seconds)


@asynccontextmanager
async def running(people):
    with tempfile.TemporaryDirectory(prefix="lares-bench-") as scratch:
        os.environ.update(LARES_DATA=scratch, LARES_MQTT_PORT=str(free_port()))
        broker = Broker()
        await broker.start()
        service = await asyncio.create_subprocess_exec(sys.executable, "-m", "lares", "run", "memory")
        try:
            await broker.configure(
                people=[{"id": each, "name": each} for each in people], memory={"archive_above": 10**6}
            )
            await asyncio.wait_for(broker.reports("memory"), 30)
            web, agent = [await broker.connect(broker.bus(login)) for login in ("web", "agent")]
            yield Memory(web, agent, service.pid)
        finally:
            service.terminate()
            await service.wait()
            await broker.close()


async def hits(facts, questions, dated):
    """Each conversation is one person's."""
    people = {conv: f"person_{n}" for n, conv in enumerate(sorted({row["conv"] for row in facts}))}

    def new(row):
        made = datetime.strptime(row["date"], "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC) if dated else None
        return NewFact(text=row["text"], owner=people[row["conv"]], scope="personal", made=made)

    async with running(people.values()) as memory:
        reports = await memory.store(list(map(new, facts)), verbatim=False)
        await memory.settled()
        texts = {row["id"]: row["text"] for row in facts}
        right = defaultdict(list)
        for row in questions:
            request = ListFacts(reader=Reader(person=people[row["conv"]]), search=row["question"], most=TOP)
            found = {fact.text for fact in (await memory.web.ask(request)).facts}
            right[row["conv"]].append(any(texts[fact] in found for fact in row["facts"]))
    lost = sum(report.outcome != "stored" for report in reports)
    print(
        f"Hits in the top {TOP}, {'with dates' if dated else 'text alone'}; {lost} facts merged or replaced"
    )
    names = list(people)
    groups = {"tuned on": names[:TUNED_ON], "the others": names[TUNED_ON:], "all": names}
    for label, group in ({name: [name] for name in names} | groups).items():
        if marks := [mark for name in group for mark in right[name]]:
            print(f"  {label:<12}{sum(marks):>4}/{len(marks):<4}{sum(marks) / len(marks):7.1%}", flush=True)


def varied(facts):
    """Endless facts, each spliced from three real ones, so that words are as common as they really are."""
    dice, sentences = random.Random(0), [row["text"].split() for row in facts]
    while True:
        parts = enumerate(dice.sample(sentences, 3))
        text = " ".join(
            word for n, all_ in parts for word in all_[n * len(all_) // 3 : (n + 1) * len(all_) // 3]
        )
        owner, scope = dice.choice(["ana", "ben"]), dice.choice(["personal", "household", "household"])
        yield NewFact(text=text, owner=owner, scope=scope)


async def speed(facts, questions, sizes):
    supply, held, questions = varied(facts), 0, random.Random(0).sample(questions, min(TIMED, len(questions)))
    async with running(["ana", "ben"]) as memory:
        print(f"No facts: {megabytes(memory.pid):.0f} MB (PSS)")
        for size in sorted(sizes):
            began = time.perf_counter()
            reports = await memory.store([next(supply) for _ in range(size - held)], verbatim=True)
            held = size
            print(f"{size} facts, stored in {time.perf_counter() - began:.0f} s")
            await memory.time_recall("Indexing", questions)
            await memory.settled()
            print(f"  Indexed after {time.perf_counter() - began:.0f} s")
            await memory.time_recall("Recall", questions)
            print(f"  {megabytes(memory.pid):.0f} MB (PSS)", flush=True)
            began = time.perf_counter()
            await memory.web.ask(ForgetFacts(reader=Reader(everyone=True), facts=[reports[0].facts[0].id]))
            print(f"  One fact forgotten in {time.perf_counter() - began:.2f} s")
            await memory.time_recall("Rebuilding", questions)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds facts.jsonl and questions.jsonl")
    parser.add_argument("--sizes", type=int, nargs="*", default=[100, 5000, 50000])
    options = parser.parse_args()
    folder = options.data / "memory" if (options.data / "memory").is_dir() else options.data
    facts, questions = (
        [json.loads(line) for line in (folder / name).read_bytes().splitlines() if line.strip()]
        for name in ("facts.jsonl", "questions.jsonl")
    )
    for dated in (False, True):
        await hits(facts, questions, dated)
    await speed(facts, questions, options.sizes)


if __name__ == "__main__":
    asyncio.run(main())
