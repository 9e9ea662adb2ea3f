"""The command set with a real model, through the real agent. The grammar only finds the devices to show.

With no --model: the time that the agent adds before its request, against a scripted endpoint.
A key is read from LARES_LLM_KEY.
"""

import argparse
import asyncio
import copy
import json
import logging
import os
import random
import re
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

from lares.home.backend import Failed, Step
from lares.intents.words import words_of
from lares.web import persona_file
from lares_contracts.conversation import Exchange
from lares_contracts.house import Reading, Readings
from lares_contracts.personas import Cast
from tests.bench.commands_states import as_expected, carry_out, home, inventory, standing
from tests.rig.agent import CROWD, Stage
from tests.rig.broker import Broker, free_port
from tests.rig.llm import Llm, black_hole
from tests.rig.llm_wires import WIRES

COLUMNS = (
    "Cases",
    "Right",
    "Wrong actions",
    "Bluffs stopped",
    "Words for a command",
    "Unreachable",
    "LLM calls",
)


class Home(Stage):
    """`states` holds each entity's state among its attributes."""

    async def _read(self, read):
        found = {name: dict(self.states[name]) for name in read.entities}
        return Readings(
            readings=[
                Reading(entity_id=name, state=now.pop("state", "unknown"), attributes=now)
                for name, now in found.items()
            ]
        )

    async def _act(self, act):
        for name in act.entities:
            with suppress(Failed):
                carry_out(Step(act.service, name, act.data), self.states[name])
        return await super()._act(act)


class Stopped(logging.Handler):
    """Counts the tries that the agent set aside for claiming something."""

    count = 0

    def emit(self, record):
        self.count += record.getMessage().endswith("set aside: claimed")


def spread(seconds):
    cuts = statistics.quantiles(seconds, n=20, method="inclusive") if len(seconds) > 1 else seconds * 19
    return f"median {1000 * cuts[9]:.0f} ms, 95th percentile {1000 * cuts[18]:.0f} ms, of {len(seconds)}"


async def judge(stage, folder, case):
    path = folder / "homes" / f"{case['home']}.json"
    interpreter, rooms, states = home(path)
    await stage.tell(stage.home, inventory(path))
    setup, sentence, room = case.get("setup") or {}, case["sentence"], rooms.get(case.get("context_device"))
    start = {name: now | standing(name, setup.get(name, {})) for name, now in states.items()}
    stage.states = end = copy.deepcopy(start)
    stage.acts.clear()
    devices = interpreter._mentions.find(words_of(interpreter._language.speller.tokens(sentence)), room)
    question = interpreter.understand(sentence, room).question
    began = time.perf_counter()
    answer = await stage.converse(
        sentence, room=room, devices=devices, hinted=len(devices), may_act=not question
    )
    seconds, fits = time.perf_counter() - began, as_expected(case, start, end)
    wanted = case.get("expect_response") or ()
    told = not wanted or any(re.search(rf"\b{re.escape(each)}\b", stage.said, re.I) for each in wanted)
    right = fits and told and (not answer.failure or (not wanted and answer.failure != "unreachable"))
    wrong, talked = not fits and end != start, bool(stage.said and not fits and not stage.acts)
    done = [(act.service, act.entities, act.data) for act in stage.acts]
    label = "right" if right else "WRONG" if wrong else "missed"
    print(
        f"{label} {seconds:.1f}s {sentence!r} -> {done or answer.failure or answer.handoff or stage.said!r}",
        flush=True,
    )
    return seconds, (right, wrong, talked, answer.failure == "unreachable", answer.llm_calls)


async def commands(broker, args):
    cases = [json.loads(line) for line in (args.data / "cases.jsonl").read_text().splitlines()]
    # Shuffled, so that a run which is cut short is still a fair sample.
    random.Random(args.seed).shuffle(cases)
    llm = {"model": args.model, "url": args.url, "key": os.environ.get("LARES_LLM_KEY"), "tools": args.tools}
    stage = await Home(broker).start(llm=llm, budget={"money": args.money})
    await broker.serve("budget")
    log = logging.getLogger("lares.agent.turn")
    log.setLevel(logging.INFO)
    log.addHandler(stopped := Stopped())
    sets, times, due = defaultdict(Counter), [], time.monotonic() + 60 * args.minutes
    for case in cases[: args.limit]:
        stopped.count = 0
        seconds, (right, wrong, *rest) = await judge(stage, args.data, case)
        times.append(seconds)
        for name in (case["set"], "total"):
            sets[name].update(dict(zip(COLUMNS, (1, right, wrong, stopped.count, *rest), strict=True)))
        if time.monotonic() > due:
            break
    print(f"\n| Set | {' | '.join(COLUMNS)} |\n|{'---|' * (len(COLUMNS) + 1)}")
    for name, counts in sorted(sets.items()):
        print(f"| {name} | {' | '.join(str(int(counts[column])) for column in COLUMNS)} |")
    print(f"\nA turn: {spread(times)}. A bluff that was heard is among the words for a command: read those.")


async def overhead(broker, args):
    history = [Exchange(heard=f"Question {n}", reply="An answer of some length. " * 4) for n in range(20)]
    stage = await Stage(broker).start()

    async def before_request(llm):
        llm.will("Good evening.")
        began = time.perf_counter()
        await stage.converse(room="hall", devices=[each.id for each in CROWD[:12]], history=history)
        return llm.requests[-1].at - began

    print("From Converse to the request's arrival:")
    for wire in WIRES:
        with Llm(wire) as llm, black_hole() as nowhere:
            await stage.configure(llm=llm.settings)
            times = [await before_request(llm) for _ in range(args.limit or 40)]
            spare = {"id": "spare", "kind": "llm", **llm.settings}
            await stage.configure(llm={**llm.settings, "url": nowhere}, engines=[spare])
            dead = ", then ".join([f"{1000 * await before_request(llm):.0f} ms" for _ in range(2)])
            print(f"{wire}: first {1000 * times[0]:.0f} ms; {spread(times)}. Behind a black hole: {dead}.")


async def run(args):
    broker = Broker()
    shipped = sorted(Path(persona_file.__file__).with_name("personas").glob("*.yaml"))
    broker.cast = Cast(personas=[persona_file.parse(path, path.read_bytes()).persona for path in shipped])
    await broker.start()
    try:
        await (commands if args.model else overhead)(broker, args)
    finally:
        await broker.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="the folder that holds cases.jsonl, or its parent")
    parser.add_argument("--model", help="a litellm model name")
    parser.add_argument("--url", help="its endpoint")
    parser.add_argument("--tools", choices=("auto", "native", "json"), default="auto")
    parser.add_argument("--money", type=float, default=2, help="the most to spend on a paid model")
    parser.add_argument("--limit", type=int, help="run only this many cases, picked at random")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="stop after this long")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.data and (args.data / "commands").is_dir():
        args.data /= "commands"
    if args.model and not (args.data and (args.data / "cases.jsonl").is_file()):
        parser.error("Give --data, a folder with cases.jsonl in it.")
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(LARES_DATA=data, LARES_MQTT_PORT=str(free_port()))
        os.environ.pop("LARES_MQTT_HOST", None)
        asyncio.run(run(args))


if __name__ == "__main__":
    main()
