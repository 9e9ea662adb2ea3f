"""Puts a sentence's pieces together as steps: what to do now, and the rules to keep."""

from dataclasses import replace
from datetime import datetime

from lares.intents.rules.building import rule_of, undone
from lares.intents.rules.pieces import Pieces
from lares.intents.rules.schedule import DATED, timed
from lares.intents.rules.stages import Stage, stages
from lares.intents.rules.times import Clock, Declined, Unclear
from lares_contracts.house import Do
from lares_contracts.rules import Once, Rule
from lares_contracts.understanding import Arrange, Decline, Step


class Unfinished(Exception):
    """It has its "when" or its "what", and not both."""


class AboutNow(Unclear):
    """ "If the lamp is on, turn it off" may well be meant for now."""


def assemble(pieces: Pieces, now: datetime) -> tuple[Step, ...]:
    """`now` is on the house's clock."""
    if not pieces:
        raise Unclear
    first, *later = found = stages(pieces)
    if not all(stage.acts for stage in found) or any(piece.kind == "open" for piece in pieces):
        raise Unfinished
    if not first.triggered and not later and "for" not in first.when:
        raise (
            Unfinished
            if all(act.kind == "tell" and act.slots.get("text") != "verbatim" for act in first.acts)
            else Unclear
        )
    if not first.tests and all("reminds" in act.slots for act in first.acts):
        raise Unfinished
    if not _standing(first, pieces):
        raise AboutNow
    for piece in pieces:
        for step in (piece.test and piece.test.what, piece.plan and piece.plan.steps[0]):
            if isinstance(step, Decline):
                raise Declined(step)
    if not first.tests and first.when.keys() <= {"for", "then", "until", "ends"}:
        return _starting_now(first, later, now)
    if (
        len(later) == 1
        and all(stage.when.keys() == {"delay"} and not stage.tests for stage in found)
        and not any("again" in act.slots for act in later[0].acts)
    ):
        return tuple(Arrange(rule=rule_of(stage, [], now)) for stage in found)  # Both count from now.
    if later and not later[0].when.keys() & {"delay", "every"}:
        return tuple(Arrange(rule=rule) for rule in _pair(first, later, now))
    return (Arrange(rule=rule_of(first, later, now)),)


def _standing(stage: Stage, pieces: Pieces) -> bool:
    """Something shows that its conditions are not just about the present."""
    timing = stage.when.keys() - {"for", "then"}
    if "guard" in timing:  # "If it's after 10" is about the present too.
        timing -= {"guard", "from", "until", "dark", "part"}
    leads = {test.slots["lead"] for test in stage.tests}
    return (
        bool(timing or not leads or "when" in leads or {"if", "while"} <= leads)
        or any(each.test and each.test.event and each.slots["lead"] != "unless" for each in stage.tests)
        or any(
            p.kind == "watch" or p.slots.keys() & {"held", "standing", "again"}
            for p in (*pieces, *stage.tests)
        )
    )


def _starting_now(first: Stage, later: list[Stage], now: datetime) -> tuple[Step, ...]:
    """ "Turn on the fan for ten minutes", "turn it on, and off again at 7"."""
    timing = first.when.keys() - {"then"}
    if not all(isinstance(deed, Do) for deed in first.deeds):
        raise Unclear
    deeds = [deed for deed in first.deeds if isinstance(deed, Do)]
    if later:
        if timing or later[0].tests:
            raise Unclear
        rule, worked = rule_of(later[0], later[1:], now), {one for deed in deeds for one in deed.entities}
        back = (rule.once or isinstance(rule.trigger, Once)) and rule.acting_on(lambda _, one: one in worked)
        return (*deeds, Arrange(rule=rule, follows="stated" if back else None))
    if timing == {"for"}:
        when = {"delay": first.when["for"]}
    elif timing == {"until", "ends"}:
        when = {"at": first.when["until"]} if "hour" in first.when["until"] else first.when["until"]
    else:
        raise Unclear
    trigger, _, _ = timed(when, "act", now)
    rule = Rule(trigger=trigger, actions=undone(first), once=not isinstance(trigger, Once))
    return (*deeds, Arrange(rule=rule, follows="lasting"))


def _pair(first: Stage, later: list[Stage], now: datetime) -> list[Rule]:
    """ "On at sunset and off at 11", "on when it opens and off when it closes": two rules."""
    second = later[0]
    both = first.when | second.when
    if later[1:] or bool(first.tests) != bool(second.tests) or not _standing(second, ()):
        raise Unclear
    if first.tests:
        if both.keys() - {"then"}:  # Which of them a guard is for is anyone's guess.
            raise Unclear
        return [rule_of(stage, [], now) for stage in (first, second)]
    repeats = {key: (second.when | first.when)[key] for key in ("days", "except") if key in both}
    if repeats or "sun" in both:
        if DATED & both.keys():
            raise Unclear
        if all(
            "at" in each.when and not Clock.of(each.when["at"], each.when.get("part")).sure
            for each in (first, second)
        ):
            raise Unclear  # "On at 6 and off at 11" may be a morning or an evening.
        shared = repeats or {"days": "all"}
        return [rule_of(replace(stage, when=shared | stage.when), [], now) for stage in (first, second)]
    start = rule_of(first, [], now)
    if not (isinstance(start.trigger, Once) and start.trigger.at):
        raise Unclear
    if DATED & second.when.keys() and not DATED & first.when.keys():
        raise Unclear
    return [start, rule_of(second, [], now if DATED & second.when.keys() else start.trigger.at)]
