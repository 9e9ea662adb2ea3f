"""Builds one rule from a stage, and its ladder from the stages after it."""

from dataclasses import replace
from datetime import datetime, time

from lares.intents.rules.patterns import Slots
from lares.intents.rules.schedule import guards, interval, timed
from lares.intents.rules.stages import Stage, deeds_of
from lares.intents.rules.times import Purpose, Unclear, impossible, seconds, span, window
from lares.intents.rules.triggers import Clause, as_guards, clauses, watching
from lares_contracts.house import Do, domain
from lares_contracts.rules import DAY, Becomes, Deed, Notify, Ring, Rule, Rung

MOST_RUNGS = 10
_CLOCKED = frozenset(("at", "sun", "every"))
_SHUTTING = (".turn_off", ".close_cover", ".lock", ".alarm_arm_night", ".alarm_arm_home")
_UNDOING = {
    "turn_on": "turn_off", "turn_off": "turn_on", "open_valve": "close_valve", "close_valve": "open_valve",
    "open_cover": "close_cover", "unlock": "lock", "media_pause": "media_play", "media_play": "media_pause",
    "start": "return_to_base", "start_mowing": "dock",
}  # fmt: skip


def rule_of(stage: Stage, later: list[Stage], now: datetime) -> Rule:
    when, found = dict(stage.when), clauses(stage.tests)
    lasts = seconds(when.pop("for")) if "for" in when else 0
    if not found and "from" in when and not when.keys() & {"guard", *_CLOCKED}:
        when, lasts = _period(when, lasts)
    nags = "every" in when and any(clause.lead == "when" for clause in found) and not (later or lasts)
    if nags and all(
        isinstance(deed, Notify) for deed in stage.deeds
    ):  # "When it's open, remind me every 5 minutes"
        rungs = (Rung(after=interval(when.pop("every")), actions=stage.deeds),) * MOST_RUNGS
        return rule_of(replace(stage, when=when), [], now).model_copy(update={"ladder": rungs})
    awaited = any(clause.event or clause.lead == "when" or clause.held for clause in found)
    if found and not when.keys() & _CLOCKED and (awaited or "delay" not in when):
        rule = _watching(stage, found, when)
    else:
        rule = _scheduled(stage, found, when, now)
    if lasts and later:
        raise Unclear
    ladder = [Rung(after=lasts, actions=undone(stage), regardless=True)] if lasts else []
    for each in later:
        ladder += _rungs(each, rule, MOST_RUNGS - len(ladder))
    # Validated once more, as the parts were put in unchecked.
    return Rule.model_validate({**dict(rule), "guards": dict(rule.guards), "ladder": tuple(ladder)})


def _watching(stage: Stage, found: list[Clause], when: Slots) -> Rule:
    if any("ring" in act.slots and "wake" not in act.slots for act in stage.acts):
        raise Unclear  # "Set the alarm when I leave" is about burglars.
    trigger, conditions = watching(found)
    if delay := when.pop("delay", None):
        # "Five minutes after it closes" is "closed for five minutes". An opened door may not wait so long.
        own = {*found[0].what.entities}
        moot = all(isinstance(deed, Do) and own == {*deed.entities} for deed in stage.deeds)
        stays = found[0].resting or not found[0].event or moot
        if not (isinstance(trigger, Becomes) and stays) or trigger.held or found[1:]:
            raise Unclear
        trigger = trigger.model_copy(update={"held": seconds(delay)})
    poll = interval(when["poll"]) if "poll" in when else None
    if poll and poll > DAY:
        raise impossible()
    marks = {key for test in stage.tests for key in test.slots}
    reminds = all(act.slots.get("text") == "reminder" for act in stage.acts)
    return Rule(
        trigger=trigger,
        guards=guards(when).model_copy(update={"conditions": conditions}),
        actions=stage.deeds,
        once="once" in marks or (reminds and not when and not marks & {"always", "held", "standing"}),
        poll=poll,
    )


def _scheduled(stage: Stage, found: list[Clause], when: Slots, now: datetime) -> Rule:
    if "poll" in when or (stage.deeds == (Notify(),) and not found):
        raise Unclear  # "Tell me when the sun sets" is a question.
    trigger, limits, once = timed(when, _purpose(stage.deeds), now)
    limits = limits.model_copy(update={"conditions": as_guards(found)})
    return Rule(trigger=trigger, guards=limits, actions=stage.deeds, once=once)


def _purpose(deeds: tuple[Deed, ...]) -> Purpose:
    if Ring() in deeds:
        return "wake"
    services = [deed.service for deed in deeds if isinstance(deed, Do)]
    if not services:
        return "remind"
    return "shut" if all(service.endswith(_SHUTTING) for service in services) else "act"


def _period(when: Slots, lasts: int) -> tuple[Slots, int]:
    """ "From 7 to 9" as a start and a length."""
    rest = {key: when[key] for key in when.keys() - {"from", "until", "ends", "dark"}}
    if "dark" in when:
        return rest | {"sun": "sunset"}, lasts
    start, end = window(when)
    if lasts or not (isinstance(start, time) and isinstance(end, time)):
        raise Unclear
    rest.pop("part", None)
    return rest | {"at": {"hour": f"{start.hour:02}", "minute": f"{start.minute:02}"}}, span(start, end)


def undone(stage: Stage) -> tuple[Do, ...]:
    """What ends a "for ten minutes"."""
    commands = stage.lasting or [act for act in stage.acts if act.kind == "command"]
    ways_back = tuple(map(_undoing, deeds_of(commands)))
    # "Turn off the lamp and run the fan for ten minutes" may not want the lamp back.
    if not ways_back or (commands[1:] and len({deed.service.partition(".")[2] for deed in ways_back}) > 1):
        raise Unclear
    return ways_back


def _undoing(deed: Deed) -> Do:
    """The way back, where there is one that opens no door and needs no memory of how things were."""
    if not isinstance(deed, Do) or deed.nudge or domain(deed.service) in ("scene", "script"):
        raise Unclear
    name, service = deed.service.split(".")
    if service == "volume_mute":
        return deed.model_copy(update={"data": {"is_volume_muted": not deed.data["is_volume_muted"]}})
    if deed.data or service not in _UNDOING:
        raise Unclear
    return Do(entities=deed.entities, service=f"{name}.{_UNDOING[service]}")


def _rungs(stage: Stage, rule: Rule, room: int) -> list[Rung]:
    found, timing = clauses(stage.tests), stage.when.keys() - {"then"}
    watched = rule.trigger.conditions if isinstance(rule.trigger, Becomes) else ()
    # A rung can ask only whether the trigger still holds.
    if any(clause.held or clause.lead == "unless" or clause.what not in watched for clause in found):
        raise Unclear
    deeds, again = stage.deeds, any("again" in act.slots for act in stage.acts)
    if again and deeds == (Notify(),):
        deeds = tuple(deed for deed in rule.actions if isinstance(deed, Notify)) or deeds
    if timing - {"resolved"} == {"every"} and again and len(stage.acts) == 1 and room:
        return [Rung(after=interval(stage.when["every"]), actions=deeds)] * room
    if timing != {"delay"}:
        raise Unclear
    return [Rung(after=seconds(stage.when["delay"]), actions=deeds, regardless=not (found or again))]
