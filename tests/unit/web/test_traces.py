"""Who sees a trace's words, and what forgetting leaves on disk, whatever order the messages come in."""

import itertools
import shutil
from datetime import timedelta
from pathlib import Path

import pytest

import lares.web
from lares.runtime.mqtt import Packet
from lares.runtime.storage import open_database
from lares.web.tokens import Tokens, digest
from lares.web.tracing import traces as module
from lares.web.tracing.traces import Traces
from lares_contracts.base import now
from lares_contracts.memory import Forgetting, Touched
from lares_contracts.prompting import Prompted
from lares_contracts.settings import Settings
from lares_contracts.turns import Answer, Ask, Began, Context, Ended

MIGRATIONS = Path(lares.web.__file__).with_name("migrations")


@pytest.fixture
def traces(tmp_path):
    return Traces(open_database(tmp_path / "web.db", MIGRATIONS))


def hear(traces, *messages):
    for message in messages:
        traces.observe(Packet(message.topic, message.encode()))


def turn(name, words, person="ana", new=False, later=0, asks=False):
    answer = Answer(
        turn=name, heard=words, reply=words, persona="lares", route="agent", timings_ms={"total": 3}
    )
    context = Context(surface="text", person=person)
    return (
        Ask(turn=name, text=words, new=new),
        Began(turn=name, context=context, at=now() + timedelta(seconds=later)),
        Ended(turn=name, reason="answered", answer=answer.model_copy(update={"asks": asks})),
    )


def shows(traces, name, reader):
    return "quince" in traces.find(name, reader).model_dump_json()


def holders(folder):
    return [path.name for path in folder.glob("web.db*") if b"quince" in path.read_bytes()]


def test_a_late_touch_withholds_the_rest_of_that_conversation_and_no_other(traces):
    hear(traces, *turn("before", "quince"), *turn("told", "quince"), *turn("next", "quince"))
    hear(traces, *turn("of_bo", "quince", "bo"), *turn("tomorrow", "quince", later=1000))
    traces.write()
    traces.touch(Touched(turn="told", person="ana"))
    names = ["before", "told", "next", "of_bo", "tomorrow"]
    for reader in (None, "bo"):
        assert [name for name in names if not shows(traces, name, reader)] == ["told", "next"]
    assert all(shows(traces, name, "ana") for name in names)
    assert traces.find("told").answer.timings_ms == {"total": 3}


def test_a_conversation_stays_private_after_its_first_turn_has_been_dropped(traces, monkeypatch):
    monkeypatch.setattr(module, "MOST_TURNS", 2)
    monkeypatch.setattr(module, "SILENCE_SECONDS", 1000)
    traces.touch(Touched(turn="t0", person="ana"))
    for number in range(4):
        hear(traces, *turn(f"t{number}", "quince"))
    hear(traces, *turn("fresh", "quince", new=True))
    assert (shows(traces, "t3", "bo"), shows(traces, "fresh", "bo")) == (False, True)


def test_a_fact_told_before_its_owner_was_known_is_withheld_too(traces):
    hear(traces, *turn("told", "quince", None, asks=True), *turn("claimed", "it's Ana", None))
    traces.touch(Touched(turn="claimed", person="ana"))
    assert [shows(traces, "told", reader) for reader in ("ana", None)] == [True, False]


def test_what_two_people_confided_in_one_room_shows_to_neither(traces):
    hear(traces, *turn("one", "quince", None), *turn("two", "quince", None))
    traces.touch(Touched(turn="one", person="ana"))
    traces.touch(Touched(turn="two", person="bo"))
    assert [shows(traces, "two", reader) for reader in ("ana", "bo")] == [False, False]


@pytest.mark.parametrize("order", list(itertools.permutations(["touch", "forget", "end"])), ids="-".join)
def test_the_forgetting_turn_leaves_no_words_in_any_order(traces, tmp_path, order):
    *start, end = turn("t", "forget the quince")
    hear(traces, *turn("aside", "quince " * 200), *turn("other", "medlar", "bo"), *start)
    traces.write()
    assert holders(tmp_path)
    events = {
        "touch": lambda: traces.touch(Touched(turn="t")),
        "forget": lambda: traces.forget(Forgetting(last=now())),
        "end": lambda: hear(traces, end),
    }
    for event in order:
        events[event]()
        traces.write()
    assert not holders(tmp_path)
    assert "erased" in traces.find("t", "ana").withheld and traces.find("other").answer.heard == "medlar"


def test_a_released_database_keeps_its_tokens_and_its_backup_loses_its_words(tmp_path):
    (released := tmp_path / "released").mkdir()
    shutil.copy(MIGRATIONS / "001_tokens_and_traces.sql", released)
    with open_database(tmp_path / "web.db", released) as old:
        old.execute("INSERT INTO tokens VALUES ('laptop', ?, '')", (digest("lares_x"),))
        old.execute("INSERT INTO turns VALUES (1, 'old', ?)", (now().timestamp(),))
        old.execute("""INSERT INTO steps VALUES ('old', 0, 'dispatcher/heard', '{"text": "quince"}')""")
    old.close()
    database = open_database(tmp_path / "web.db", MIGRATIONS)
    traces = Traces(database)
    assert Tokens(database, Settings).bearer("lares_x").may_call("PUT", "/api/settings/language")
    assert shows(traces, "old", None) and "web.db.v1" in holders(tmp_path)
    traces.touch(Touched(turn="old"))
    traces.forget(Forgetting(last=now()))
    assert not holders(tmp_path)


def prompted(name, **fields):
    prompt = [{"role": "user", "content": "medlar"}]
    return Prompted(turn=name, revision=1, model="m", prompt=prompt, wrote="medlar", took_ms=1, **fields)


def test_the_list_withholds_what_a_trace_does_and_pages_back(traces):
    hear(traces, *turn("open", "quince", "bo"), *turn("told", "quince"), *turn("unended", "x", "cy")[:2])
    traces.touch(Touched(turn="told", person="ana"))
    for reader in (None, "ana", "bo"):
        listed = traces.recent(reader, "everyone", 10, None)
        assert [each.turn for each in listed] == ["unended", "told", "open"]
        for each in listed:
            found = traces.find(each.turn, reader)
            assert (each.answer, each.withheld) == (found.answer, found.withheld)
        assert ("quince" in listed[1].model_dump_json()) == (reader == "ana")
    assert [each.turn for each in traces.recent("bo", "own", 10, None)] == ["open"]
    assert [each.turn for each in traces.recent(None, "everyone", 1, listed[0].number)] == ["told"]


@pytest.mark.parametrize("by_entity", [False, True])
def test_a_prompt_is_withheld_and_erased_as_the_words_are(traces, tmp_path, by_entity):
    hear(traces, *turn("told", "hello"))
    if not by_entity:
        traces.touch(Touched(turn="told", person="ana"))
    traces.prompt(prompted("told", private_to="ana" if by_entity else None))
    readers = [who for who in (None, "ana", "bo") if "medlar" in traces.find("told", who).model_dump_json()]
    assert readers == ["ana"]
    traces.forget(Forgetting(last=now()))
    assert not [path for path in tmp_path.glob("web.db*") if b"medlar" in path.read_bytes()]
