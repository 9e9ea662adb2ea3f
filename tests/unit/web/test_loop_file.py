"""Loops as YAML: what people type, what goes wrong, and the round trip."""

from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lares.runtime.trouble import Trouble
from lares.web.loops.file import Entry, parse, write
from lares.web.loops.importing import sift
from lares_contracts.house import Do
from lares_contracts.loops import Loop, Maker
from lares_contracts.rules import Becomes, Condition, Daily, Every, Guards, Notify, Once, Rung, Sun

MADRID = ZoneInfo("Europe/Madrid")
TYPED = """\
# Mine.
- Name: no
  trigger:
    conditions:
      entities: Binary_Sensor.Back_Door
      states: on
    held: 1h 30 min
  guards: {after: 7:30, before: Sunset, days: [Monday, sat], cooldown: 90}
  actions:
    - service: light.turn_on
      entities: light.desk_lamp
      data: {effect: off, at: 07:00, level: 50, code: "50", flash: true, rgb: [1, 2.5]}
    - notify
  maker: {room: Living Room}
  paused: yes

- trigger: {times: [07:00, 7:30, 9 pm, 12am]}
  actions: ring
- trigger: {at: 2031-07-09 8:30}
  actions: {text: 12:30}
"""


def read(text):
    return [one.entry for one in parse(Path("my.yaml"), text.encode(), MADRID)]


@pytest.mark.parametrize("text", [TYPED, "\ufeff" + TYPED.replace("\n", "\r\n")], ids=["plain", "windows"])
def test_a_file_is_read_as_its_writer_meant_it(text):
    door, daily, once = read(text)
    opens = Condition(entities=("binary_sensor.back_door",), states=("on",))
    assert (door.name, door.paused, door.maker.room) == ("no", True, "living_room")
    assert door.trigger == Becomes(conditions=(opens,), held=5400)
    assert door.guards == Guards(after=time(7, 30), before="sunset", days=("mon", "sat"), cooldown=90)
    data = {"effect": "off", "at": "07:00", "level": 50, "code": "50", "flash": True, "rgb": [1, 2.5]}
    assert door.actions == (Do(service="light.turn_on", entities=("light.desk_lamp",), data=data), Notify())
    assert daily.trigger.times == (time(7), time(7, 30), time(21), time(0))
    assert (once.trigger.at, once.actions[0].text) == (datetime(2031, 7, 9, 6, 30, tzinfo=UTC), "12:30")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("held", "hold", 7, "Did you mean held?"),
        ("1h 30 min", "a while", 7, "a length of time"),
        ("1h 30 min", "400 days", 7, "less than or equal"),
        ("after: 7:30", "after: 25:00", 8, "a time of day"),
        ("Monday", "Someday", 8, "days: Input should be 'mon'"),
        ("      states: on\n", "", 5, "either states, or above or below"),
        ("- notify", "- notfy", 13, "Did you mean notify?"),
        ("- service: light.turn_on\n     ", "-", 10, "service: it is missing"),
        ("- notify", "- entities: light.lamp", 13, "with a `kind:` of do"),
        ("level: 50", "level: 1e999", 12, "too large"),
        ("level: 50", "level: &a [*a]", 12, "nested too deeply"),
        ("  actions: ring\n", "", 17, "actions: it is missing"),
        ("  paused: yes", "  paused: yes\n  paused: no", 16, "given twice"),
        ("  paused", "\tpaused", 15, "Indent with spaces"),
        ("2031-07-09 8:30", "2031-07-09", 19, "a date and a time"),
        ("2031-07-09 8:30", "9999-12-31 23:59-12:00", 19, "the year should be"),
    ],
)
def test_a_mistake_is_named_by_line_and_cause(old, new, line, cause):
    with pytest.raises(Trouble, match=f"^my.yaml, line {line}: ") as refused:
        read(TYPED.replace(old, new))
    assert cause in str(refused.value)


def test_aliases_cannot_swell_a_file_and_nesting_cannot_crash_its_reader():
    levels = "".join(f", k{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(9))
    with pytest.raises(Trouble, match="with its aliases written out"):
        read(TYPED.replace("level: 50", f"k0: &a0 {'x' * 999}{levels}"))
    with pytest.raises(Trouble, match="nested too deeply"):
        read("[" * 200_000)


AWKWARD = st.sampled_from(
    ["on", "No", "null", "~", "07:00", "1e5", "50", "tRue", "a: b", "# x", "a\nb", "é\x85é"]
)
WORDS = AWKWARD | st.text(min_size=1, max_size=30).map(lambda text: f"x{text}x")
NUMBERS = st.floats(allow_nan=False, allow_infinity=False)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | NUMBERS | WORDS | st.just(""),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
LAMP, SECONDS = st.just(("light.lamp",)), st.integers(5, 86_400 * 366)
CONDITIONS = st.tuples(
    st.builds(Condition, entities=LAMP, states=st.tuples(WORDS), other=st.booleans())
    | st.builds(Condition, entities=LAMP, attribute=WORDS, above=NUMBERS, margin=st.just(0))
)
DEEDS = st.tuples(
    st.builds(Notify, text=st.none() | WORDS)
    | st.builds(Do, entities=LAMP, service=st.just("a.b"), data=st.dictionaries(WORDS, JSON, max_size=3))
)
MOMENTS = st.datetimes(datetime(2020, 1, 1), datetime(2040, 1, 1), timezones=st.just(UTC))  # noqa: DTZ001
ENTRIES = st.builds(
    Entry,
    name=st.none() | WORDS,
    trigger=st.builds(Becomes, conditions=CONDITIONS, held=SECONDS)
    | st.builds(Daily, times=st.tuples(st.times()))
    | st.builds(Sun, event=st.just("sunset"), offset=st.integers(-43_200, 43_200))
    | st.builds(Every, seconds=SECONDS)
    | st.builds(Once, at=MOMENTS, after=st.none() | st.just(0) | SECONDS),
    guards=st.builds(Guards, after=st.none() | st.times() | st.just("sunrise")),
    actions=DEEDS,
    ladder=st.lists(st.builds(Rung, after=SECONDS, actions=DEEDS), max_size=1).map(tuple),
    said=st.none() | WORDS,
    maker=st.builds(Maker, person=st.sampled_from([None, "no", "Ana", "7"])),
    paused=st.booleans(),
)


@given(st.lists(ENTRIES, max_size=2))
def test_the_round_trip_is_exact(entries):
    again = read(write(entries, MADRID))
    assert again == entries
    # Equality takes 1 for 1.0 and for true, and a warrant does not.
    timeless = [(a, b) for a, b in zip(entries, again, strict=True) if a.trigger.kind != "once"]
    assert all(a.rule.digest == b.rule.digest for a, b in timeless)


@settings(max_examples=300)
@given(st.integers(0, len(TYPED)), st.integers(0, 12), st.text(":-[]{}&*!'\" \n#?a9", max_size=4))
def test_a_damaged_file_is_read_or_refused_by_name(at, cut, put):
    try:
        read(TYPED[:at] + put + TYPED[at + cut :])
    except Trouble as trouble:
        assert str(trouble).startswith("my.yaml")


def test_what_is_there_repeated_past_or_running_is_not_imported():
    at = datetime(2031, 1, 1, tzinfo=UTC)
    text = """\
- {trigger: {after: 10 min}, actions: notify}
- {trigger: {times: 7:00}, actions: notify}
- {name: again, trigger: {times: 07:00}, actions: notify}
- {trigger: {times: 7:00}, actions: notify, maker: {person: ana}}
- {trigger: {at: 2030-01-01 10:00}, actions: notify}
- {trigger: {at: 2032-01-01 10:00, after: 5 min}, actions: ring}
"""
    stored = Entry(trigger=Once(at=at + timedelta(minutes=9), after=600), actions=(Notify(),)).rule
    loop = Loop(id=4, kind="reminder", rule=stored, state="active", made=at)
    fresh, skipped = sift(parse(Path("my.yaml"), text.encode(), MADRID), [loop], at)
    assert [one.line for one in fresh] == [2, 4]
    assert {one.line: one.why for one in skipped} == {
        1: "it is already loop 4",
        3: "it repeats line 2",
        5: "its time is past",
        6: "it is a running timer",
    }


@pytest.mark.parametrize(
    ("old", "new", "trigger"),
    [
        ("10 min", "20 min", Once(after=1200)),
        ("01:10", "05:00", Once(at=datetime(2031, 1, 1, 4, tzinfo=UTC))),
    ],
)
def test_whichever_of_a_one_shots_two_times_was_edited_counts(old, new, trigger):
    at = datetime(2031, 1, 1, 0, 10, tzinfo=UTC)
    rule = Entry(trigger=Once(at=at, after=600), actions=(Notify(),)).rule
    loop = Loop(id=4, kind="reminder", rule=rule, said="in ten minutes", state="active", made=at)
    text = write([Entry.of(loop)], MADRID)
    same, changed = read(text)[0].over(loop), read(text.replace(old, new))[0].over(loop)
    assert (same.rule.digest, same.said) == (rule.digest, loop.said)
    assert (changed.trigger, changed.said) == (trigger, None)
