"""A sentence's words of time, as a trigger or as guards."""

from datetime import datetime, time

from lares.intents.rules.patterns import Slots
from lares.intents.rules.times import Clock, Purpose, Unclear, impossible, moment, seconds, window
from lares_contracts.rules import DAY, WEEK, Daily, Day, Every, Guards, Hour, Once, Sun

SHORTEST_INTERVAL = 5
DATED = frozenset(("day", "weekday", "date"))
_PARTS: dict[str, tuple[Hour, Hour | None]] = {
    "morning": (time(6), time(12)),
    "afternoon": (time(12), time(18)),
    "evening": (time(18), None),
    "night": ("sunset", "sunrise"),
}
_DAWN = time(6)
_USUAL_HOURS = {None: 9, "morning": 9, "afternoon": 15, "evening": 19, "night": 21}
"""For a reminder that names no hour."""


def interval(duration: Slots) -> int:
    if (length := seconds(duration)) < SHORTEST_INTERVAL:
        raise impossible()
    return length


def _days(when: Slots, shift: int = 0) -> tuple[Day, ...]:
    said = set(when.get("days", "").split())
    named = (said & set(WEEK) or set(WEEK)) - set(when.get("except", {}).get("days", "").split())
    if not named:
        raise Unclear
    return () if len(named) == len(WEEK) else tuple(d for n, d in enumerate(WEEK) if WEEK[n - shift] in named)


def _only(when: Slots, *keys: str) -> None:
    if not when.keys() <= {*keys, "then"}:
        raise Unclear


def guards(when: Slots) -> Guards:
    """For a rule that something else sets off."""
    if "weekday" in when and "next" not in when:  # "On Sunday, when the door opens" may mean just the one.
        raise Unclear
    _only(when, "from", "until", "part", "days", "except", "cooldown", "poll", "guard", "ends", "dark")
    if "ends" in when and "from" not in when:  # "Until 7" ends the rule, or its action.
        raise Unclear
    after, before = (
        window(when) if when.keys() & {"from", "until"} else _PARTS.get(when.get("part", ""), (None, None))
    )
    if isinstance(after, time) and before is None and after < _DAWN:
        before = _DAWN  # "After midnight" is not all day.
    cooldown = seconds(when["cooldown"]) if "cooldown" in when else 0
    return Guards(after=after, before=before, days=_days(when), cooldown=cooldown)


def timed(when: Slots, purpose: Purpose, now: datetime) -> tuple[Daily | Sun | Every | Once, Guards, bool]:
    """The trigger, its guards, and whether it is for one time only."""
    repeats, part = bool(when.keys() & {"days", "except"}), when.get("part")
    if "delay" in when and when.keys() & {"at", "part"} and when["delay"].keys() <= {"days", "weeks"}:
        ahead = seconds(when["delay"]) // DAY  # "In two days at 7"
        when = {key: value for key, value in when.items() if key != "delay"} | {"day": str(ahead)}
    if "delay" in when:
        _only(when, "delay")
        return Once(after=seconds(when["delay"])), Guards(), False
    if "every" in when:
        rest = {key: value for key, value in when.items() if key != "every"}
        every, limits = Every(seconds=interval(when["every"])), guards(rest)
        if every.may_miss(limits):
            raise Unclear
        return every, limits, False
    if "sun" in when:
        _only(when, "sun", "earlier", "later", "days", "except", "part", "day")
        offset = sum(
            sign * seconds(when[key]) for key, sign in (("earlier", -1), ("later", 1)) if key in when
        )
        if abs(offset) > DAY // 2:
            raise impossible()
        next_one = {"0": when["sun"] == "sunset", "1": when["sun"] == "sunrise" and now.hour >= 12}
        if "day" in when and (repeats or not next_one.get(when["day"])):
            raise Unclear
        once = "day" in when or (not repeats and purpose in ("wake", "remind"))
        return Sun(event=when["sun"], offset=offset, days=_days(when)), Guards(), once

    clocks = [Clock.of(when[key], part) for key in ("at", "also") if key in when]
    if not clocks and purpose == "remind" and (repeats or part or DATED & when.keys()):
        if when.get("day") == "0" and now.hour >= _USUAL_HOURS[part]:
            raise Unclear
        clocks = [Clock(_USUAL_HOURS[part], 0, True)]
    if not clocks:
        raise Unclear
    if repeats:
        _only(when, "at", "also", "part", "days", "except")
        if len({clock.sure for clock in clocks}) > 1:  # "At 8 and 9 pm"
            raise Unclear
        times = tuple(clock.usual(purpose).time for clock in clocks)
        if len(set(times)) < len(times):
            raise Unclear
        late = part == "night" and all(clock.overnight for clock in clocks)
        return Daily(times=times, days=_days(when, late)), Guards(), False
    _only(when, "at", "part", "next", "month", "year", "tens", *DATED)
    return Once(at=moment(clocks[0], when, purpose, now)), Guards(), False
