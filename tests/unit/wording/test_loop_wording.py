from datetime import UTC, datetime, timedelta
from typing import get_args

import pytest

from lares.dispatcher.wording import Wording
from lares_contracts.base import LANGUAGES
from lares_contracts.house import Entity, Inventory, Outcome, Reading, Result
from lares_contracts.loops import Ailment, Inbox, Item, Loop, LoopOrder, LoopReport, Objection
from lares_contracts.rules import Rule

NOW = datetime(2027, 1, 1, 22, 50, tzinfo=UTC)
HOUSE = Inventory(
    time_zone="Europe/Madrid",
    entities=(
        Entity(id="light.lamp", name="Workshop Lamp"),
        Entity(id="sensor.heat", name="Kitchen Temperature", device_class="temperature"),
        Entity(id="binary_sensor.a", name="Back Door", device_class="door"),
        Entity(id="binary_sensor.b", name="Side Door", device_class="door"),
    ),
    people=(Entity(id="person.ana", name="Ana"),),
)
WORDS = Wording("en", HOUSE)
OFF = {"kind": "do", "entities": ["light.lamp"], "service": "light.turn_off"}
TELL, HOT = {"kind": "notify"}, {"entities": ["sensor.heat"], "above": 30}
LIT = {"entities": ["light.lamp"], "states": ["on"]}
DOORS = {"entities": ["binary_sensor.a", "binary_sensor.b"], "states": ["on"]}


def rule(trigger, *actions, **more):
    return Rule(trigger=trigger, actions=actions or [OFF], **more)


def becomes(*conditions, **more):
    return {"kind": "becomes", "conditions": conditions, **more}


MEASURE = rule(becomes(LIT, HOT), OFF, TELL)
READ_BACK = [
    (
        MEASURE,
        "When the workshop lamp is on and the kitchen temperature is above 30°, "
        "I'll turn off the workshop lamp and tell you.",
    ),
    (
        rule(becomes(DOORS, held=600), TELL, ladder=[{"after": 300, "actions": [TELL]}] * 3),
        "When any of the doors is open for 10 minutes, I'll tell you. "
        "5 minutes later, if that still holds, I'll tell you. That step comes 3 times in all.",
    ),
    (
        rule(
            becomes({"entities": ["person.ana"], "states": ["home"]}),
            once=True,
            guards={"after": "sunset", "before": "06:00", "days": ["sun", "sat"], "conditions": [LIT]},
        ),
        "The next time Ana gets home, at weekends, between sunset and 6:00 AM, if the workshop lamp is on, "
        "I'll turn off the workshop lamp.",
    ),
    (
        rule({"kind": "daily", "times": ["07:00"], "days": ["fri", "mon"]}, {"kind": "ring"}),
        "On Mondays and Fridays at 7:00 AM, I'll ring.",
    ),
    (
        rule({"kind": "sun", "event": "sunset", "offset": -1800}),
        "Every day 30 minutes before sunset, I'll turn off the workshop lamp.",
    ),
    (
        rule({"kind": "once", "at": NOW + timedelta(minutes=30)}, {**TELL, "text": "pay [the|a] {bill}"}),
        "Tomorrow at 12:20 AM, I'll remind you: pay [the|a] {bill}.",
    ),
    (rule({"kind": "every", "seconds": 86_400}), "Every 1 day, I'll turn off the workshop lamp."),
    (
        rule({"kind": "changes", "entities": ["sensor.heat"]}, {"kind": "judge", "instruction": "Too hot?"}),
        "When the kitchen temperature changes, I'll use my judgment on this: Too hot?",
    ),
]


@pytest.mark.parametrize(("given", "text"), READ_BACK)
def test_a_rule_is_read_back_in_plain_words(given, text):
    assert WORDS.rules.sentences(given, NOW) == text


def report(given=MEASURE, **fields):
    loop = Loop(id=3, kind="rule", rule=given, state="active", made=NOW, last=NOW, ailment="failing")
    return LoopReport(**{"outcome": "done", "loops": [loop], **fields})


def test_a_delay_is_read_back_as_it_was_said_and_listed_by_the_clock():
    later = report(rule({"kind": "once", "after": 1800, "at": NOW + timedelta(minutes=30)}))
    assert WORDS.loops.made(later, NOW, True).startswith("In 30 minutes, I'll")
    assert WORDS.loops.ordered(LoopOrder(verb="list"), later, NOW, True).startswith(
        "Rule 3: Tomorrow at 12:20"
    )


def test_nothing_is_promised_before_it_is_confirmed():
    assert "I'll" not in WORDS.loops.made(report(), NOW, settled=False)


def test_last_weeks_count_is_told_only_where_there_is_history():
    said = {count: WORDS.loops.made(report(last_week=count), NOW, True) for count in (None, 0, 1, 4)}
    assert "week" not in said[None] and said[0].endswith("wouldn't have fired.")
    assert said[1].endswith("fired once.") and said[4].endswith("fired 4 times.")


def fired(grade, state):
    lamp = Reading(entity_id="light.lamp", state=state)
    heat = Reading(entity_id="sensor.heat", state="31", attributes={"unit_of_measurement": "°C"})
    outcome = Outcome(
        service="light.turn_off", results=[Result(entity_id="light.lamp", grade=grade, reading=lamp)]
    )
    readings = [lamp.model_copy(update={"state": "on"}), heat]
    return Item(at=NOW, about="fired", loop=3, rule=MEASURE, readings=readings, outcomes=[outcome])


def test_a_firing_tells_its_cause_and_its_true_outcome():
    start = "Rule 3 ran. The kitchen temperature is 31 °C. The workshop lamp is "
    assert WORDS.items.sentences(fired("CONFIRMED", "off"), NOW) == start + "off."
    assert WORDS.items.sentences(fired("MISMATCH", "on"), NOW) == start + "still on."


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_has_words_in_every_language(language):
    words, item = Wording(language, HOUSE), fired("CONFIRMED", "off")
    changes = [{"about": about, "text": "tea"} for about in get_args(Item.model_fields["about"].annotation)]
    changes += [{"about": "ailing", "ailment": each, "count": 200} for each in get_args(Ailment)]
    items = [item.model_copy(update={"again": True, "due": NOW, **change}) for change in changes]
    said = [words.rules.sentences(given, NOW) for given, _ in READ_BACK if "bill" not in str(given)]
    said.append(words.loops.inbox(Inbox(items=items, more=2), NOW))
    for verb in get_args(LoopOrder.model_fields["verb"].annotation):
        said += [words.loops.ordered(LoopOrder(verb=verb), report(total=n), NOW, True) for n in (1, 5)]
    for reason in get_args(Objection.model_fields["reason"].annotation):
        objection = Objection(reason=reason, entities=["light.lamp"], detail="")
        said.append(words.loops.made(report(outcome="refused", objection=objection), NOW, True))
    for text in said:
        assert text[-1] in ".?" and "None" not in text and not set(text) & set("{}[]|\ue000\ue001\ue002"), (
            text
        )
