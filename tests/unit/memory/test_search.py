"""The search alone, with the real model and Chroma. The test plays the store."""

import asyncio
import shutil
import threading
import time
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest

from lares.memory.search import Search, chroma, index, recipe, upkeep
from lares.memory.search.embedder import whole_of
from lares.runtime import models
from lares.runtime.service import Service
from lares.runtime.storage import open_database
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from tests.rig.broker import until

FACTS = (
    "My dog is called Rex",
    "The spare key is under the flowerpot",
    "Ben is allergic to peanuts",
    "The car's tyres were changed last winter",
)
PET = "which pet do I own?"


class Memory:
    def __init__(self, broker):
        self.broker = broker

    async def start(self):
        self.service = Service("memory")
        self.folder = self.service.folder
        self.database = open_database(self.folder / "facts.db", Path(files("lares.memory") / "migrations"))
        self.database.execute("PRAGMA secure_delete = ON")
        self.search = Search(self.service, self.database)
        self.upkeep = self.search._upkeep
        await self.broker.connect(self.service)
        await self.broker.reports("memory")

    async def end(self, orderly=True):
        if orderly:
            await self.upkeep.index.seal()
        await stop([self.service.running])
        await self.upkeep.index._close()

    def write(self, statement, *values):
        with self.database:
            return self.database.execute(statement, values).lastrowid

    def add(self, *texts, audience="household", expires=None, made=0):
        insert = (
            'INSERT INTO facts (text, scope, audience, "group", source, made, expires, pinned, state)'
            " VALUES (?, 'household', ?, 'general', 'added', ?, ?, 0, 'active')"
        )
        ids = [self.write(insert, text, audience, made, expires) for text in texts]
        self.search.changed()
        return ids

    async def indexed(self):
        left = (
            "SELECT 1 FROM search_unembedded UNION SELECT 1 FROM search_unread"
            " UNION SELECT 1 FROM search_stale UNION SELECT 1 FROM search_vectors WHERE serial > ?"
        )
        await until(lambda: not self.database.execute(left, (self.upkeep.index.reached,)).fetchone(), 300)

    async def find(self, query, *audiences, most=1, **more):
        return [hit.id for hit in await self.search.find(query, audiences or ["household"], most, **more)]

    def on_disk(self):
        """After the store's own part in erasing, which clears stray copies and leaves what is live."""
        self.database.execute("VACUUM")
        self.database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return b"".join(path.read_bytes() for path in self.folder.rglob("*") if path.is_file())

    def index_file(self):
        return next(self.folder.glob("index/*/chroma.sqlite3"), None)


@pytest.fixture
async def memory(broker, monkeypatch):
    monkeypatch.setattr("lares.memory.search.finding.FIND_SECONDS", 20)
    monkeypatch.setattr("lares.memory.search.finding.NEAR_SECONDS", 20)
    monkeypatch.setattr(upkeep, "YIELD_SECONDS", 0)
    await broker.configure()
    memory = Memory(broker)
    await memory.start()
    yield memory
    await memory.end()


async def test_facts_are_found_by_meaning_and_at_once(memory):
    assert await memory.find(PET) == []
    assert not memory.upkeep.vectors.embedder
    dog, *_ = memory.add(*FACTS)
    assert await memory.find("dogs") == [dog]
    await memory.indexed()
    (hit,) = await memory.search.find(PET, ["household"], 1)
    assert (hit.id, hit.coverage) == (dog, 0)
    (violin,) = memory.add("Ana plays the violin")
    assert await memory.find("musical instrument") == [violin]
    same, other = await memory.search.near("My dog's name is Rex", ["household"], 2)
    assert same.id == dog
    assert same.similarity > 0.85 > 0.5 > other.similarity
    for query in ('" OR *', "NEAR(dog", "terms: -dog^", "\0", "what is it", "犬 " * 3000):
        assert set(await memory.find(query, most=9)) <= set(range(dog, violin + 1))
    assert b"flowerpot" not in memory.index_file().read_bytes()


async def test_a_month_in_the_query_favours_facts_told_then(memory):
    days = (datetime(2026, month, 15, tzinfo=UTC).timestamp() for month in (3, 6))
    march, june = (memory.add("We went hiking", made=day) for day in days)
    assert await memory.find("hiking in March") == march
    assert await memory.find("hiking in June") == june


async def test_what_may_not_be_read_changes_nothing_for_a_reader(memory):
    memory.add(*FACTS, audience="ana")
    await memory.indexed()
    queries = (PET, "Rex and the key")
    before = [await memory.search.find(query, ["ana", "household"], 9) for query in queries]
    rivals = [f"I own pet number {n}, Rex" for n in range(40)]
    memory.add(*rivals, audience="ana+ben")
    memory.add(*rivals, audience="ben")
    await memory.indexed()
    assert [await memory.search.find(query, ["ana", "household"], 9) for query in queries] == before
    memory.add(*rivals, audience="ana", expires=time.time() - 1)
    await memory.indexed()
    assert set(await memory.find(PET, "ana", most=9)) == {hit.id for hit in before[0]}


async def test_a_fact_moves_with_its_audience_and_state(memory):
    dog, *_ = memory.add(*FACTS)
    await memory.indexed()
    memory.write("UPDATE facts SET audience = 'ana', state = 'archived' WHERE id = ?", dog)
    memory.search.changed()
    for _ in range(2):
        assert dog not in await memory.find("pet Rex", "household", "ana", most=9)
        assert await memory.find(PET, "ana", states=("active", "archived")) == [dog]
        await memory.indexed()


@pytest.mark.parametrize(
    ("change", "crash"),
    [("DELETE FROM facts", False), ("UPDATE facts SET text = 'Nothing'", False), ("DELETE FROM facts", True)],
)
async def test_erasing_leaves_no_word_or_vector_in_any_file(memory, change, crash):
    dog, *_ = memory.add(*FACTS)
    (secret,) = memory.add("The safe opens with zqxjkvbw")
    await memory.indexed()
    whole, words = memory.database.execute(
        "SELECT whole, words FROM search_vectors WHERE fact = ?", (secret,)
    ).fetchone()
    traces = (b"qxjkvb", whole[:32], words[:32], whole_of(whole)[:8].tobytes())
    assert all(trace in memory.on_disk() for trace in traces)
    if crash:
        await memory.end(orderly=False)
    memory.write(f"{change} WHERE id = ?", secret)
    if crash:
        await memory.start()
        await until(lambda: memory.database.execute("SELECT erased FROM search_state").fetchone()[0])
    else:
        await memory.search.erase()
    assert [trace for trace in traces if trace in memory.on_disk()] == []
    assert await memory.find("dog") == [dog]


async def test_erasing_reaches_every_page_of_a_large_table(memory, monkeypatch):
    monkeypatch.setattr("lares.memory.search.fulltext.MERGED_PAGES", 1)
    monkeypatch.setattr(memory.upkeep.vectors, "waiting", lambda _: [])
    memory.add(*(f"Note {n} is about {'zqxjk' if n % 3 else 'thing'}{n}" for n in range(1500)))
    await until(lambda: not memory.upkeep.text.file())
    memory.write("DELETE FROM facts WHERE text LIKE '%zqxjk%'")
    await memory.search.erase()
    assert b"qxjk" not in memory.on_disk()
    assert len(await memory.find("note", most=1000)) == 500


async def test_a_fact_is_helped_by_the_one_told_with_it(memory):
    _, meant = memory.add("We went to Lisbon", "The hotel was noisy", made=0)
    memory.add("We went to Oslo", "The hotel was noisy", made=86400)
    await memory.indexed()
    found = await memory.find("the hotel in Lisbon", most=4)
    assert found.index(meant) < found.index(meant + 2)


async def test_a_sealed_index_is_kept_and_any_other_is_rebuilt(memory, monkeypatch):
    monkeypatch.setattr("lares.memory.search.vectors.SCANNED", 0)
    dog, *_ = memory.add(*FACTS)
    await memory.indexed()

    def scramble(pattern):
        path = next(memory.folder.glob(pattern))
        path.write_bytes(np.random.default_rng(0).bytes(path.stat().st_size))

    for orderly, harm, kept in (
        (True, lambda: None, True),
        (False, lambda: None, False),
        (True, lambda: scramble("index/*/chroma.sqlite3"), False),
        (True, lambda: scramble("index/*/*/header.bin"), False),
        (True, lambda: shutil.rmtree(memory.folder / "index"), False),
    ):
        before = memory.index_file()
        await memory.end(orderly)
        harm()
        await memory.start()
        await memory.indexed()
        assert (memory.index_file() == before) == kept
        assert await memory.find(PET) == [dog]
    shutil.rmtree(memory.folder / "index")
    memory.search.changed()
    await until(memory.index_file)
    await memory.indexed()
    assert await memory.find(PET) == [dog]


async def test_an_index_that_has_lost_a_fact_fails_its_check(memory):
    dog, *_ = memory.add(*FACTS)
    await memory.indexed()
    memory.write("DELETE FROM facts WHERE id = ?", dog)
    await memory.upkeep.index.check()
    memory.add("Ana plays the violin")
    await memory.indexed()
    await memory.upkeep.index.check()
    shelf, serial = memory.database.execute("SELECT shelf, serial FROM search_vectors").fetchone()
    memory.upkeep.index._chroma.remove(shelf, [serial])
    with pytest.raises(Trouble, match="should hold"):
        await memory.upkeep.index.check()


async def test_an_index_that_hangs_is_left_behind(memory, monkeypatch):
    freed, real = threading.Event(), chroma.Chroma
    monkeypatch.setattr(chroma, "Chroma", lambda _: freed.wait())
    monkeypatch.setattr(index, "HUNG_SECONDS", 0.1)
    dog, *_ = memory.add(*FACTS)
    await until(lambda: memory.service.notes, 300)
    assert await memory.find(PET) == [dog]
    monkeypatch.setattr(chroma, "Chroma", real)
    monkeypatch.setattr(index, "HUNG_SECONDS", 60)
    await memory.indexed()
    await until(lambda: not memory.service.notes)
    freed.set()


async def test_a_model_that_cannot_be_had_is_noted_and_another_serves(memory, broker, tmp_path):
    await broker.configure(memory={"embedder": str(tmp_path)})
    dog, *_ = memory.add(*FACTS)
    (note,) = await until(lambda: memory.service.notes, 300)
    assert "tokenizer.json" in note
    assert recipe.ENGLISH in note
    assert await memory.find(PET) == [dog]


async def test_a_person_who_speaks_catalan_brings_the_multilingual_model(memory, broker):
    await asyncio.to_thread(models.prepare, recipe.MULTILINGUAL, recipe.sentence_model)
    dog, key, *_ = memory.add(*FACTS)
    await memory.indexed()
    await broker.configure(language="es", people=[{"id": "ana", "name": "Ana", "language": "ca"}])
    await until(lambda: "multilingual" in getattr(memory.upkeep.vectors.embedder, "name", ""), 300)
    await memory.indexed()
    assert await memory.find("¿cómo se llama mi perro?") == [dog]
    assert await memory.find("on és la clau de recanvi?") == [key]
