"""A sentence's rules, and the fields of a rule."""

import pytest

from lares.runtime.trouble import Trouble
from lares.web.loops.drafts import rules_of
from lares.web.panel.pages.loops.knobs import knobs, turned
from lares_contracts.house import Do
from lares_contracts.rules import Rule
from lares_contracts.understanding import Arrange, Decline, Understanding

ON = Do(entities=("light.lamp",), service="light.turn_on")
LATER = Arrange(rule=Rule.model_validate({"trigger": {"kind": "once", "after": 60}, "actions": [ON]}))


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ((ON,), "nothing was done"),
        ((LATER, ON), "nothing was done"),
        ((LATER.model_copy(update={"follows": "lasting"}),), "nothing was done"),
        ((Decline(reason="ambiguous", candidates=("light.lamp",)),), "It could be: Lamp"),
        ((), "could not make a loop"),
    ],
)
def test_only_a_sentence_of_rules_alone_makes_loops(steps, why):
    assert rules_of(Understanding(steps=(LATER, LATER)), {}) == [LATER.rule] * 2
    with pytest.raises(Trouble, match=why):
        rules_of(Understanding(steps=steps), {"light.lamp": "Lamp"})


@pytest.mark.parametrize(
    ("trigger", "labels"),
    [
        ({"kind": "daily", "times": ["07:00", "19:00"]}, ["Time", "Time 2", "Days"]),
        ({"kind": "sun", "event": "sunset"}, ["After sunset (negative for before)", "Days"]),
        ({"kind": "every", "seconds": 60}, ["Every", "Days"]),
        ({"kind": "once", "at": "2031-03-09T18:30:00Z"}, ["When"]),
        ({"kind": "changes", "entities": ["sensor.t"]}, ["Days"]),
        (
            {"kind": "becomes", "conditions": [{"entities": ["sensor.t"], "above": 0, "below": 5}]},
            ["Attic above", "Attic below", "For at least", "Days"],
        ),
    ],
)
def test_each_trigger_has_fields_that_write_back_what_they_read(trigger, labels):
    rule = Rule.model_validate({"trigger": trigger, "actions": [ON]}).model_dump(mode="json")
    found = list(knobs(rule, {"sensor.t": "Attic"}))
    assert [knob.label for knob in found] == ["Name", *labels]
    assert turned(rule, {knob.place: knob.of(rule) for knob in found}) == rule


def test_a_new_moment_outdates_the_delay_that_set_the_old_one():
    rule = {"trigger": {"kind": "once", "at": "2031-03-09T18:30:00Z", "after": 60}}
    assert turned(rule, {("trigger", "at"): "2031-03-10T08:00:00Z"})["trigger"]["after"] is None
