from datetime import UTC, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.loops.deeds import repeatable, stops
from lares.loops.editing import edited
from lares.loops.records import Kept, Progress
from lares.loops.replay import replay
from lares.loops.stepping import Scene, on_change, on_time, wakes
from lares.runtime import clock
from lares.runtime.clock import moment
from lares.runtime.schedule import Place
from lares_contracts.house import Do, Reading
from lares_contracts.loops import Edit
from lares_contracts.rules import Rule
from tests.rig.household import TELL, do, when

A, B, HEAT = "light.a", "light.b", "sensor.heat"


def becomes(*conditions, held=0):
    return {"kind": "becomes", "conditions": conditions, "held": held}


def kept(trigger, **fields):
    return Kept(id=1, kind="rule", rule=Rule(trigger=trigger, actions=[TELL], **fields), made=0)


def fires(loop, *moves):
    """The moves at which it fires. Each is a second after the last, and is (entity, state), or None."""
    progress, known, fired = Progress(), {}, []
    for now, move in enumerate(moves):
        owed = []
        if (at := wakes(loop, progress)) is not None and at <= now:
            progress, owed = on_time(loop, progress, Scene(now, known, Place()))
        if move:
            known[move[0]] = Reading(entity_id=move[0], state=str(move[1]))
            progress, more = on_change(loop, progress, [known[move[0]]], Scene(now, known, Place()))
            owed += more
        progress = Progress.model_validate_json(progress.model_dump_json())
        fired += [now] * len(owed)
    return fired


def of(entity, *states):
    return [None if state is None else (entity, state) for state in states]


@given(st.lists(st.sampled_from(["on", "off", "unavailable", "unknown"]), max_size=30))
def test_it_fires_on_each_edge_and_neither_on_a_baseline_nor_across_a_blank(states):
    said = [(now, state) for now, state in enumerate(states) if state in ("on", "off")]
    changes = [(now, state) for (_, old), (now, state) in zip(said, said[1:], strict=False) if old != state]  # noqa: RUF007
    assert fires(kept(when(A, "on")), *of(A, *states)) == [now for now, state in changes if state == "on"]
    assert fires(kept({"kind": "changes", "entities": [A]}), *of(A, *states)) == [now for now, _ in changes]


@pytest.mark.parametrize(
    ("test", "states", "fired"),
    [
        ({"above": 30}, [29, 30, 30.1, 29.9, 30.2, 29, 31], [2, 6]),
        ({"above": 30, "margin": 5}, [29, 31, 26, 31, 25, 31], [1, 5]),
        ({"above": 0}, [0, 4, 0, 4, "nan", "high", 4], [1, 3]),
        ({"below": 100}, [100, 99, 100, 99], [1, 3]),
        ({"below": 0}, [1, -0.1, 0.1, -0.1, 2, -1], [1, 5]),
        ({"states": ["home"], "other": True}, ["home", "unknown", "work", "gym", "home", "gym"], [2, 5]),
        ({"states": ["unavailable"]}, [1, "unavailable", 2], [1]),
    ],
)
def test_thresholds_and_states(test, states, fired):
    assert fires(kept(becomes({"entities": [HEAT], **test})), *of(HEAT, *states)) == fired


def test_the_margin_never_makes_a_condition_hold():
    loop = kept(becomes({"entities": [A], "states": ["on"]}, {"entities": [HEAT], "above": 30}))
    assert fires(loop, (A, "off"), (HEAT, 31), (HEAT, 29.9), (A, "on"), (HEAT, 30.1)) == [4]


def test_any_fires_for_each_and_every_for_all():
    moves = (A, "off"), (B, "off"), (A, "on"), (B, "on")
    for every, fired in [(False, [2, 3]), (True, [3])]:
        assert fires(kept(becomes({"entities": [A, B], "states": ["on"], "every": every})), *moves) == fired


def test_a_hold_counts_from_the_baseline_and_starts_again_when_broken():
    loop = kept(when(A, "on", held=3))
    assert fires(loop, *of(A, "on", "unavailable", None, None, None, None, None)) == [3]
    assert fires(loop, *of(A, "off", "on", None, "off", "on", None, None, None)) == [7]


def test_guards_hold_it_back_and_never_fire_it():
    guarded = kept(when(A, "on"), guards={"conditions": [{"entities": [B], "states": ["on"]}]})
    assert fires(guarded, (A, "off"), (B, "off"), (A, "on"), (B, "on"), (A, "off"), (A, "on")) == [5]
    assert fires(kept(when(A, "on"), guards={"cooldown": 3}), *of(A, *["off", "on"] * 4)) == [1, 5]
    assert fires(kept(when(A, "on"), once=True), *of(A, *["off", "on"] * 2)) == [1]


def test_a_ladder_ends_with_its_condition_and_a_retrigger_restarts_it():
    loop = kept(when(A, "on"), ladder=[{"after": 3, "actions": [TELL]}] * 2)
    assert fires(loop, *of(A, "off", "on", *[None] * 9)) == [1, 4, 7]
    assert fires(loop, *of(A, "off", "on", "off", "on", None, None, None, "off", None, None)) == [1, 3, 6]


def test_last_week_counts_holds_that_end_between_readings():
    past = [(-50, "off"), (10, "on"), (20, "off"), (30, "on"), (200, "off"), (900, "on")]
    readings = [Reading(entity_id=A, state=state, changed=moment(at)) for at, state in past]
    assert [replay(kept(when(A, "on", held)), readings, 0, 1000, Place()) for held in (0, 60, 150)] == [
        3,
        2,
        1,
    ]
    hourly = kept({"kind": "every", "seconds": 100}, guards={"conditions": when(A, "on")["conditions"]})
    assert replay(hourly, readings, 0, 850, Place()) == 2
    assert replay(hourly, readings, 0, 1e12, Place(), seconds=0.01) is None


@pytest.mark.parametrize(
    ("action", "again", "late"),
    [
        (do("light.turn_on", A), True, False),
        (do("light.turn_on", A, data={"brightness_step_pct": 5}), False, False),
        (do("light.turn_on", A, nudge={"brightness": 5}), False, False),
        (do("cover.set_cover_position", A, data={"position": 0}), True, True),
        (do("lock.lock", A), True, True),
        (do("lock.unlock", A), True, False),
        (do("script.turn_on", A), False, False),
        (do("button.press", A), False, False),
    ],
)
def test_what_may_be_repeated_and_what_may_be_late(action, again, late):
    assert (repeatable(Do(**action)), stops(Do(**action))) == (again, late)


def test_edits():
    def change(trigger, **edit):
        now = datetime(2027, 1, 5, 12, tzinfo=UTC).timestamp()
        rule = edited(kept(trigger).rule, Edit(**edit), now, Place())
        return rule and rule.trigger

    assert change({"kind": "daily", "times": ["19:00"]}, at=time(8), either_half=True).times == (time(20),)
    assert change({"kind": "once", "at": "2027-01-05T15:00Z"}, at=time(9)).at.day == 6
    assert change({"kind": "once", "at": "2027-01-09T15:00Z"}, at=time(9)).at.day == 9
    assert change(when(A, "on"), seconds=60).held == 60
    assert change(when(A, "on"), number=3) is change({"kind": "every", "seconds": 60}, seconds=1) is None


def test_the_clock_is_doubted_until_it_is_set(monkeypatch):
    wall, jumps = [100.0], []
    monkeypatch.setattr(clock, "wall", lambda: wall[0])
    ticking = clock.Clock(2e9, print, jumps.append)
    for wall[0], dated in [(100, False), (1.9e9, False), (2.1e9, True)]:
        assert (ticking.now(), ticking.dated) == (wall[0], dated)
    assert jumps == pytest.approx([1.9e9, 0.2e9], abs=200)


def test_the_digest_that_warrants_are_stored_under_never_changes():
    rule = Rule(
        name="Any", trigger=when("person.ana", "home"), actions=[do("lock.unlock", "lock.front_door")]
    )
    assert rule.digest == "f2247110e4acf71ffa22f644e772828d6900ce6f48feb852b56d10e16724111e"
