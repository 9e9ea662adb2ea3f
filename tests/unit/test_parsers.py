"""Our parsers on garbled and oversized input. `tests/bench/parsers.py` goes on for longer, and times them."""

import asyncio
import io
import json
import logging
import wave
from datetime import UTC, timedelta, timezone
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from lares.home.assistant.registry import LONGEST_NAME, entity_of, updated
from lares.intents.language import language
from lares.routines import loader
from lares.runtime.backlog import MOST_BYTES, Backlog
from lares.runtime.logs import MOST_ALIKE, WINDOW_SECONDS, Damper
from lares.runtime.mqtt import Packet
from lares.runtime.trouble import Trouble
from lares.wake.word import LARGEST_MODEL, WakeWord
from lares.web import recordings
from lares.web.facts import file as fact_file
from lares.web.loops import file as loop_file
from lares_contracts.house import Reading
from lares_contracts.memory import NewFact
from lares_contracts.settings import Settings
from tests.rig.parsers import garbled, parsers, pumped

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} {{l: *a{n}, r: *a{n}}}\n" for n in range(25))


@pytest.mark.parametrize("name", parsers())
@settings(max_examples=20)
@given(data=st.data())
def test_no_text_makes_a_parser_fail(name, data):
    parser = parsers()[name]
    parser.read(data.draw(garbled(parser) | pumped(parser).map(lambda pump: pump.to(300))))


@pytest.mark.parametrize(
    ("words", "cause"), [("- " * 90_000, "nested too deeply"), (BOMB, "aliases")], ids=["deep", "wide"]
)
def test_the_words_of_a_routine_cannot_crash_or_swell_its_service(tmp_path, words, cause):
    (tmp_path / "mine.en.yaml").write_text(words)
    (file := tmp_path / "mine.py").write_text(
        "from lares.routines.routine import Routine\nfrom lares_contracts.fields import Section\n"
        "routine = Routine('mine', Section, about='Mine.')\n"
    )
    assert cause in loader.own(file, Random()).fault


def test_a_large_loop_file_that_is_not_yaml_is_refused_with_the_line():
    with pytest.raises(Trouble, match="line 3001: not YAML"):
        loop_file.parse(Path("my.yaml"), f"- {'a' * 100}\n".encode() * 3000 + b"- @", UTC)


@pytest.mark.parametrize(
    "row", ["[" + "[]," * 200_000 + "[]]", json.dumps("a" * 500_000)], ids=["list", "text"]
)
def test_a_huge_row_of_facts_is_refused_unread(row):
    with pytest.raises(Trouble, match="line 2: one row may take"):
        fact_file.parse(Path("my.json"), f'["a",\n{row}]'.encode(), Settings(), None)


def test_a_long_file_of_facts_keeps_its_rows_and_lines():
    texts = [f"{number} {'a' * 400}" for number in range(1000)]
    content = json.dumps(texts, indent=1).encode()
    rows = fact_file.parse(Path("my.json"), content, Settings(), None).rows
    assert [(row.line, row.fact.text) for row in rows] == list(enumerate(texts, 2))
    with pytest.raises(Trouble, match="line 1002: this is not JSON"):
        fact_file.parse(Path("my.json"), content[:-1] + b", x]", Settings(), None)


@settings(max_examples=60)
@given(st.dictionaries(st.integers(0, 43), st.integers(0, 255), min_size=1, max_size=4))
@example({24: 1, 25: 0})
def test_a_recording_with_a_damaged_header_is_read_or_refused(damage):
    with wave.open(file := io.BytesIO(), "wb") as out:
        out.setparams((1, 2, 16_000, 0, "NONE", ""))
        out.writeframes(bytes(8000))
    content = bytes(damage.get(at, byte) for at, byte in enumerate(file.getvalue()))
    try:
        assert len(recordings.decode(content)) <= 2 * 16_000 * 30
    except Trouble as trouble:
        assert trouble.code == "invalid"


def test_an_oversized_wake_model_is_not_loaded(tmp_path):
    with (file := tmp_path / "huge.onnx").open("wb") as out:
        out.truncate(LARGEST_MODEL + 1)
    with pytest.raises(Trouble, match="at most 50 MB"):
        WakeWord("huge", file)


def test_what_a_device_reports_cannot_spoil_a_message():
    odd = {"deep": json.loads("[" * 250 + "]" * 250), "huge": "a" * 9_000_000}
    usual = {"friendly_name": "a" * 9000, "supported_features": "inf", "rgb_color": [1, 2, 3]}
    reading = updated("light.odd", None, {"s": "on", "a": odd | usual})
    assert Reading.model_validate_json(reading.model_dump_json()).attributes == usual
    entity = entity_of(reading, {}, {})
    assert (len(entity.name), entity.features) == (LONGEST_NAME, 0)


def test_a_queue_of_large_messages_takes_only_small_ones():
    backlog, packet = Backlog(4096), Packet("any", bytes(MOST_BYTES // 4))
    for _ in range(4):
        backlog.put_nowait(packet)
    with pytest.raises(asyncio.QueueFull):
        backlog.put_nowait(packet)
    backlog.put_nowait(Packet("any", b"{}"))
    backlog.get_nowait()
    backlog.put_nowait(packet)


def test_a_flood_of_one_warning_is_damped_and_hides_no_other():
    damper = Damper()

    def passes(line, at):
        fields = {"levelno": logging.WARNING, "lineno": line, "created": 1000 + at}
        return damper.filter(logging.makeLogRecord(fields))

    assert sum(passes(1, 0) for _ in range(1000)) == MOST_ALIKE
    assert passes(2, 0) and passes(1, WINDOW_SECONDS)


@pytest.mark.parametrize("written", ["9999-12-31T23:59:59-05:00", "0001-01-01T00:00:00+05:00"])
def test_a_moment_at_the_end_of_the_calendar_can_be_told_in_any_zone(written):
    moment = NewFact(text="For ever", expires=written).expires
    assert {moment.astimezone(timezone(timedelta(hours=hours))).year for hours in (-23, 23)} == {
        int(written[:4])
    }


def test_a_ligature_of_many_words_stays_one():
    assert len(language("en").split("\ufdfaA" * 1000)) == 1
