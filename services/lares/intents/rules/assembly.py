"""Puts a sentence's pieces together as steps: what to do now, and the rules to keep."""

from dataclasses import replace
from datetime import datetime, time

from lares.intents.rules.ladders import Stage, deeds_of, stages, undoing
from lares.intents.rules.pieces import Pieces
from lares.intents.rules.schedule import guards, interval, timed
from lares.intents.rules.times import Declined, Purpose, Unclear, impossible, seconds, span, window
from lares.intents.rules.triggers import as_guards, clauses, watching
from lares_contracts.house import Do
from lares_contracts.rules import DAY, Becomes, Deed, Notify, Once, Ring, Rule, Rung
from lares_contracts.understanding import Arrange, Decline, Step

MOST_RUNGS = 10
_CLOCKED = frozenset(("at", "sun", "every"))
_SHUTTING = ("turn_off", "close_cover", "lock", "alarm_arm_night", "alarm_arm_home")


class Unfinished(Exception):
    """It has its "when" or its "what", and not both."""


class AboutNow(Unclear):
    """ "If the lamp is on, turn it off" may well be meant for now."""


def assemble(pieces: Pieces, now: datetime) -> tuple[Step, ...]:
    if not pieces:
        raise Unclear
    first, *later = stages(pieces)
    if not first.acts or any(piece.kind == "open" for piece in pieces):
        raise Unfinished
    if not first.triggered and not later and "for" not in first.when:
        raise Unfinished if all(act.kind == "tell" for act in first.acts) else Unclear
    if later and not later[-1].acts:
        raise Unfinished
    _check_standing(first, pieces)
    for piece in pieces:
        for step in (piece.test and piece.test.what, piece.plan and piece.plan.steps[0]):
            if isinstance(step, Decline):
                raise Declined(step)
    if not first.tests and first.when.keys() <= {"for", "then", "until", "ends"}:
        return _starting_now(first, later, now)
    if later and later[0].when.keys() & {"at", "sun"} and "delay" not in first.when:
        return _pair(first, later, now)
    return (Arrange(rule=_rule(first, later, now)),)


def _check_standing(stage: Stage, pieces: Pieces) -> None:
    if not stage.tests or stage.when.keys() - {"guard", "from", "until", "dark", "for", "then"}:
        return
    if stage.when.keys() & {"from", "until"} and "guard" not in stage.when:
        return
    leads = [test.slots["lead"] for test in stage.tests]
    signs = (
        "when" in leads or ("if" in leads and "while" in leads),
        any(test.test and test.test.event for test in stage.tests if test.slots["lead"] != "unless"),
        any(piece.kind == "watch" or piece.slots.keys() & {"held", "standing", "again"} for piece in pieces),
        any("held" in test.slots for test in stage.tests),
    )
    if not any(signs):
        raise AboutNow


def _purpose(deeds: tuple[Deed, ...]) -> Purpose:
    if any(isinstance(deed, Ring) for deed in deeds):
        return "wake"
    if all(isinstance(deed, Notify) for deed in deeds):
        return "remind"
    shuts = all(
        deed.service.endswith(tuple(f".{s}" for s in _SHUTTING)) for deed in deeds if isinstance(deed, Do)
    )
    return "shut" if shuts else "act"


def _starting_now(first: Stage, later: list[Stage], now: datetime) -> tuple[Step, ...]:
    """ "Turn on the fan for ten minutes", "turn it on, and off again at 7"."""
    deeds = tuple(deed for deed in first.deeds if isinstance(deed, Do))
    if len(deeds) < len(first.deeds) or ("until" in first.when) != ("ends" in first.when):
        raise Unclear
    if later:
        if first.when.keys() - {"then"} or later[0].tests:
            raise Unclear
        return (*deeds, Arrange(rule=_rule(later[0], later[1:], now)))
    if "for" in first.when and "until" not in first.when:
        when = {"delay": first.when["for"]}
    elif "until" in first.when and "for" not in first.when:
        until = first.when["until"]
        when = {"at": until} if "hour" in until else until
    else:
        raise Unclear
    trigger, _, _ = timed(when, "act", now)
    rule = Rule(trigger=trigger, actions=_undone(first), once=not isinstance(trigger, Once))
    return (*deeds, Arrange(rule=rule))


def _undone(stage: Stage) -> tuple[Do, ...]:
    # "Turn off the lamp and run the fan for ten minutes" does not bring the lamp back.
    commands = stage.lasting or [act for act in stage.acts if act.kind == "command"]
    undone = tuple(map(undoing, deeds_of(commands)))
    if not undone or (len(commands) > 1 and len({deed.service.partition(".")[2] for deed in undone}) > 1):
        raise Unclear
    return undone


def _pair(first: Stage, later: list[Stage], now: datetime) -> tuple[Step, ...]:
    """ "Turn it on at sunset and off at 11": two rules, which have their days in common."""
    second = later[0]
    if later[1:] or first.tests or second.tests or not first.when.keys() & {"at", "sun"}:
        raise Unclear
    repeats = {k: stage.when[k] for stage in (second, first) for k in ("days", "except") if k in stage.when}
    if not repeats and "sun" in first.when | second.when and "day" not in first.when | second.when:
        repeats = {"days": "all"}
    if not repeats:
        raise Unclear
    rules = [_rule(replace(stage, when=repeats | stage.when), [], now) for stage in (first, second)]
    return tuple(Arrange(rule=rule) for rule in rules)


def _rule(stage: Stage, later: list[Stage], now: datetime) -> Rule:
    when, found, deeds = dict(stage.when), clauses(stage.tests), stage.deeds
    lasts = seconds(when.pop("for")) if "for" in when else 0
    leads = {clause.lead for clause in found}
    if (
        "every" in when
        and leads & {"if", "when"}
        and not all(isinstance(deed, Do) for deed in deeds)
        and "when" in leads
    ):
        raise Unclear
    if not found and "from" in when and not when.keys() & {"every", "guard", "at", "sun"}:
        lasts = _period(when, lasts)

    poll = interval(when["poll"]) if "poll" in when else None
    if poll and (poll > DAY or not found):
        raise impossible() if found else Unclear
    eventful = any(clause.event or clause.lead == "when" or clause.held for clause in found)
    if found and not when.keys() & _CLOCKED and ("delay" not in when or eventful):
        delay = when.pop("delay", None)
        trigger, conditions = watching(found)
        if delay:  # "Five minutes after it closes" is the same as closed for five minutes, if it stays so.
            if (
                not isinstance(trigger, Becomes)
                or trigger.held
                or len(found) > 1
                or not (found[0].resting or not found[0].event)
            ):
                raise Unclear
            trigger = trigger.model_copy(update={"held": seconds(delay)})
        limits = guards(when)
        marks = {key for test in stage.tests for key in test.slots}
        reminds = any(act.slots.get("text") == "reminder" for act in stage.acts) and len(stage.acts) == 1
        once = "once" in marks or (reminds and "always" not in marks and not when)
        rule = Rule(trigger=trigger, actions=deeds, once=once, poll=poll)
    else:
        clock, limits, once = timed(when, _purpose(deeds), now)
        conditions = as_guards(found)
        if (
            any(deed == Notify() for deed in deeds)
            and len(deeds) == 1
            and not found
            and "reminds" not in stage.acts[0].slots
        ):
            raise Unclear  # "Tell me when the sun sets"
        rule = Rule(trigger=clock, actions=deeds, once=once)

    ladder = [Rung(after=lasts, actions=_undone(stage), regardless=True)] if lasts else []
    if lasts and later:
        raise Unclear
    for each in later:
        ladder += _rungs(each, rule, MOST_RUNGS - len(ladder))
    limits = limits.model_copy(update={"conditions": conditions})
    return Rule.model_validate({**dict(rule), "guards": dict(limits), "ladder": tuple(ladder)})


def _period(when: dict[str, object], lasts: int) -> int:
    """Makes a start of "from 7 to 9", and gives its length."""
    start, end = window(when)
    if (start, end) != ("sunset", "sunrise") and (
        lasts or not (isinstance(start, time) and isinstance(end, time))
    ):
        raise Unclear
    if start == "sunset" and "dark" not in when:
        raise Unclear
    for key in ("from", "until", "ends", "dark"):
        when.pop(key, None)
    if isinstance(start, time) and isinstance(end, time):
        when |= {"at": {"hour": f"{start.hour:02}", "minute": f"{start.minute:02}"}}
        when.pop("part", None)
        return span(start, end)
    when["sun"] = start  # "After dark"
    return lasts


def _rungs(stage: Stage, rule: Rule, room: int) -> list[Rung]:
    when, found = dict(stage.when), clauses(stage.tests)
    when.pop("then", None)
    watched = rule.trigger.conditions if isinstance(rule.trigger, Becomes) else ()
    if any(clause.held or clause.lead == "unless" or clause.what not in watched for clause in found):
        raise Unclear
    deeds = stage.deeds
    if again := any("again" in act.slots for act in stage.acts):
        told = tuple(deed for deed in rule.actions if isinstance(deed, Notify))
        deeds = tuple(each for deed in deeds for each in (told if told and deed == Notify() else (deed,)))
    until = when.pop("resolved", None)
    if when.keys() == {"every"} and again and len(stage.acts) == 1:
        return [Rung(after=interval(when["every"]), actions=deeds)] * room
    if when.keys() != {"delay"} or until:
        raise Unclear
    return [Rung(after=seconds(when["delay"]), actions=deeds, regardless=not found and not again)]
