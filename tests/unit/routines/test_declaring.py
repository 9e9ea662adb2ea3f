"""Words, marked settings and times of day."""

from datetime import datetime, time
from random import Random
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.routines import loader
from lares.routines.deciding.greeting import past_bedtime
from lares.routines.fields import Fits, PersonId, RoomId, marks, named
from lares.routines.timing import between
from lares.routines.words import Words
from lares_contracts.base import LANGUAGES
from lares_contracts.fields import Section
from lares_contracts.house import EntityId

BUILT_IN = loader.built_in(Random(0))


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_routine_loads_and_has_a_name_in_each_language(name):
    assert BUILT_IN[name].fault is None
    assert all((loader.WORDS / language / f"{name}.yaml").exists() for language in LANGUAGES)
    assert set(BUILT_IN[name].words.calling.names) == set(LANGUAGES)


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_translation_lacks_a_phrase(name):
    tables = BUILT_IN[name].words._phrases
    spoken = {key for key in tables["en"] if not key.endswith("_prompt")}
    assert not spoken - set(tables["es"]) and not spoken - set(tables["ca"])


def test_a_function_that_is_not_async_is_refused_by_name(tmp_path):
    (file := tmp_path / "mine.py").write_text(
        "from lares.routines.routine import Routine, Section\n"
        "routine = Routine('mine', Section, about='A test.')\n"
        "@routine.performs()\ndef go(house, options): ...\n"
    )
    assert loader.own(file, Random(0)).fault == "mine.py, line 3: write `async def go`."


def test_a_phrase_varies_and_a_value_is_never_a_template():
    words = Words("mine", {"en": {"hi": {"there": ["A {x} {y}", "B {x} {y}"]}}}, Random(0))
    said = [words.text("hi.there", "ca", {"x": "{y}", "y": 1}) for _ in range(4)]
    assert set(said) == {"A {y} 1", "B {y} 1"} and said[0] != said[1] != said[2] != said[3]


def test_what_settings_name_is_found_however_deep():
    class Phone(Section):
        person: PersonId
        sensor: Annotated[EntityId | None, Fits("sensor")] = None

    class Options(Section):
        phones: tuple[Phone, ...]
        players: dict[RoomId, Annotated[EntityId, Fits("media_player")]]
        note: str = "light.not_named"

    options = Options(phones=[{"person": "ana", "sensor": "sensor.a"}], players={"hall": "media_player.b"})
    assert [(setting, value) for setting, _, value in named(options)] == [
        ("phones", "ana"),
        ("phones", "sensor.a"),
        ("players", "hall"),
        ("players", "media_player.b"),
    ]
    assert dict(marks(Options))["sensor"] == Fits("sensor")


@given(st.times(), st.times(), st.times())
def test_two_times_split_the_day_in_two(at, one, other):
    assert between(at, one, other) + between(at, other, one) == 1 + (one == other)


@pytest.mark.parametrize(
    ("now", "bedtime", "past"),
    [
        ("22:29", "22:30", False),
        ("22:30", "22:30", True),
        ("01:00", "22:30", True),
        ("23:00", "00:30", False),
    ],
)
def test_bedtime_runs_over_midnight(now, bedtime, past):
    assert past_bedtime(datetime.fromisoformat(f"2027-03-01 {now}"), time.fromisoformat(bedtime)) is past
