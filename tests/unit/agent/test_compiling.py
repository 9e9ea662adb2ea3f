import json
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from lares.agent.compiling import building, times
from lares.agent.compiling.conditions import Known
from lares.agent.compiling.mistakes import Declined, Mistake
from lares.agent.compiling.schema import MAKE_RULE, Sketch
from lares.agent.scene import Device
from lares_contracts.house import Entity
from lares_contracts.rules import WEEK, Rule
from tests.rig.llm import make_rule, watch

LAMP, DOOR, GATE, HEAT, TV = "light.a", "binary_sensor.b", "cover.c", "climate.d", "media_player.e"
WASHER, ANA, BO = "sensor.f", "person.ana_puig", "person.bo"
KNOWN = Known(
    [Device(Entity(id=each, name=each), None, "off", {}) for each in (LAMP, DOOR, GATE, HEAT, TV, WASHER)],
    [Entity(id=ANA, name="Ana Puig"), Entity(id=BO, name="Bo")],
    speaker="ana",
)
NOW = datetime(2027, 3, 26, 23, 50, tzinfo=ZoneInfo("Europe/Madrid"))
"""A Friday. The clocks go forward on Sunday."""
ON = {"kind": "do", "entities": [LAMP], "service": "light.turn_on"}


def built(when, *do, **fields):
    arguments = json.loads(make_rule(when, *do or [("turn_on", LAMP)], **fields).arguments)
    return building.rule(Sketch.model_validate(arguments), KNOWN, "their words", NOW)


@pytest.mark.parametrize(
    ("test", "meant"),
    [
        (watch(DOOR, "Closed"), {"states": ("off",)}),
        ({"entities": [DOOR, GATE], "is": "open"}, {"entities": (DOOR, GATE), "states": ("on", "open")}),
        (watch(GATE, "not closed"), {"states": ("closed",), "other": True}),
        ({"entities": [LAMP, TV], "is": "on"}, {"states": ("off", "standby"), "other": True}),
        (watch(WASHER, "Finished"), {"states": ("Finished",)}),
        (watch(WASHER, "below", value="0"), {"below": 0, "attribute": None}),
        (watch(HEAT, "above 30°C"), {"above": 30, "attribute": "current_temperature"}),
        (watch(LAMP, "above", value=50), {"above": 127.5, "attribute": "brightness"}),
        (watch("me", "home"), {"entities": (ANA,), "states": ("home",), "other": False}),
        (watch("anyone", "away", all=True), {"entities": (ANA, BO), "other": True, "every": True}),
    ],
)
def test_plain_states_become_home_assistants(test, meant):
    [condition] = built("state", watch=[test]).trigger.conditions
    assert {name: getattr(condition, name) for name in meant} == meant


@pytest.mark.parametrize(
    ("when", "fields", "trigger"),
    [
        ("state", {"watch": watch(HEAT, "changes")}, {"kind": "changes", "entities": [HEAT]}),
        ("delay", {"duration": "1 hour 30 mins", "time": ""}, {"kind": "once", "after": 5400}),
        ("once_at", {"time": "00:20"}, {"kind": "once", "at": "2027-03-27T00:20+01:00"}),
        ("once_at", {"time": "7pm", "days": "Friday"}, {"kind": "once", "at": "2027-04-02T19:00+02:00"}),
        ("once_at", {"time": "9:00", "days": ["+2"]}, {"kind": "once", "at": "2027-03-28T09:00+02:00"}),
        ("once_at", {"time": "9:00", "days": ["01-05"]}, {"kind": "once", "at": "2028-01-05T09:00+01:00"}),
        ("daily", {"time": "12 am", "days": ["tomorrow"]}, {"kind": "once", "at": "2027-03-27T00:00+01:00"}),
        (
            "daily",
            {"time": "07:00", "days": '["weekend"]'},
            {"kind": "daily", "times": ["07:00"], "days": ["sat", "sun"]},
        ),
        ("sunset", {"duration": "-30m"}, {"kind": "sun", "event": "sunset", "offset": -1800}),
        ("every", {"duration": "30s"}, {"kind": "every", "seconds": 30}),
    ],
)
def test_each_kind_of_trigger(when, fields, trigger):
    assert built(when, **fields) == Rule(trigger=trigger, actions=[ON])


def test_the_form_has_the_triggers_fields_inside_when():
    assert built({"type": "daily", "time": "07:00"}) == built("daily", time="07:00")


def test_guards_rungs_and_judgment():
    steps = [("turn_on", LAMP), ("wait", None, "2m"), ("notify", None, "It is done!")]
    steps += [("wait_if_still", None, "1h"), ("remind", None, "shut it"), ("judge", LAMP, "its words")]
    limits = {"only_if": [watch(LAMP, "off")], "only_after": "sunset", "only_before": "06:00"}
    rule = built("state", *steps, watch=[watch(DOOR, "open")], duration="5m", days=["tomorrow"], **limits)
    judge = {"kind": "judge", "instruction": "their words", "entities": [LAMP]}
    dark = [{"entities": [LAMP], "states": ["off"]}]
    assert rule == Rule(
        trigger={"kind": "becomes", "conditions": [{"entities": [DOOR], "states": ["on"]}], "held": 300},
        guards={"after": "sunset", "before": "06:00", "days": ["sat"], "conditions": dark},
        actions=[ON],
        ladder=[
            {"after": 120, "actions": [{"kind": "notify"}], "regardless": True},
            {"after": 3600, "actions": [{"kind": "notify", "text": "shut it"}, judge]},
        ],
        once=True,
    )


@pytest.mark.parametrize(
    ("when", "fields", "reason"),
    [
        ("once_at", {"time": "02:30", "days": ["sun"]}, "impossible_time"),
        ("once_at", {"time": "09:00", "days": ["02-30"]}, "impossible_time"),
        ("once_at", {"time": "09:00", "days": ["0001-01-01"]}, "past_time"),
        ("delay", {"duration": "-5m"}, "past_time"),
        ("delay", {"duration": "400d"}, "impossible_time"),
        ("every", {"duration": "1s"}, "impossible_time"),
        ("every", {"duration": "7d", "days": ["sun"]}, "impossible_time"),
        ("every", {"duration": "2d", "only_after": "08:00"}, "impossible_time"),
    ],
)
def test_a_time_that_cannot_be_kept_is_declined(when, fields, reason):
    with pytest.raises(Declined, match=reason):
        built(when, **fields)


@pytest.mark.parametrize(
    ("when", "fields"),
    [
        ("state", {}),
        ("state", {"watch": [watch(LAMP, "open")]}),
        ("state", {"watch": [watch(DOOR, "above", value=1)]}),
        ("state", {"watch": [watch(DOOR, "open")], "time": "22:00"}),
        ("delay", {"duration": "10"}),
        ("delay", {"duration": "0m"}),
    ],
)
def test_what_is_incomplete_or_would_be_ignored_is_a_mistake(when, fields):
    with pytest.raises(Mistake):
        built(when, **fields)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.integers(0, 10**8).map(lambda seconds: NOW.astimezone(UTC) + timedelta(seconds=seconds)),
    st.sampled_from(["Europe/Madrid", "America/Santiago", "Australia/Lord_Howe", "Pacific/Kiritimati"]),
    st.builds(time, st.integers(4, 22), st.integers(0, 59)),
    st.sampled_from([None, *WEEK]),
)
def test_a_one_shot_is_the_next_such_local_time(now, zone, at, day):
    local = times.moment(at, day, now.astimezone(ZoneInfo(zone))).astimezone(ZoneInfo(zone))
    assert (local.time(), day or WEEK[local.weekday()]) == (at, WEEK[local.weekday()])
    assert now < local <= now + timedelta(days=7 if day else 1, hours=1)


WORDS = st.sampled_from(
    [LAMP, DOOR, "me", "open", "above", "5m", "07:00", "mon", "+999", "9999-12-31", "not", " "]
)
STEPS = st.tuples(st.sampled_from(["turn_on", "wait", "judge", "remind", "set_level"]), WORDS, WORDS)
FIELDS = dict.fromkeys(("time", "duration", "days", "only_after"), WORDS)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(MAKE_RULE.parameters["when"]["enum"]),
    st.lists(STEPS, min_size=1, max_size=3),
    st.fixed_dictionaries({}, optional={**FIELDS, "watch": st.builds(watch, WORDS, WORDS)}),
)
def test_any_call_is_refused_or_names_only_what_was_shown(when, steps, fields):
    try:
        rule = built(when, *steps, **fields)
    except (Mistake, Declined, ValidationError):
        return
    assert set(rule.entities) <= {LAMP, DOOR, ANA}
