"""What an order does to the timers. Takes values and the time, and returns values."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from lares.loops.records import Entry, Kept, Progress
from lares_contracts.base import new_id
from lares_contracts.loops import Maker
from lares_contracts.rules import Once, Ring, Rule
from lares_contracts.timers import LONGEST_TIMER, Timer, TimerOrder, TimerReport

MOST_TIMERS = 100


@dataclass(frozen=True)
class Countdown:
    id: str
    room: str | None
    name: str | None
    length: int
    due: float | None = None
    held: float | None = None

    def left(self, now: float) -> float:
        return max(0, self.due - now) if self.due is not None else self.held or 0

    def rings(self, now: float) -> bool:
        return self.due is not None and self.due <= now

    def shown(self, now: float) -> Timer:
        return Timer(
            id=self.id,
            room=self.room,
            name=self.name,
            length=self.length,
            left=math.ceil(self.left(now)),
            state="paused" if self.due is None else "ringing" if self.rings(now) else "running",
        )


Changes = dict[str, Countdown | None]
"""By id. None removes a timer."""


def countdown(kept: Kept, progress: Progress) -> Countdown:
    """A loop of the kind `timer`, as a timer."""
    assert isinstance(kept.rule.trigger, Once)
    due = None if kept.paused else progress.due or progress.snoozed or progress.last
    length = kept.rule.trigger.after or 0
    return Countdown(str(kept.id), kept.maker.room, kept.rule.name, length, due, progress.left)


def timed(timer: Countdown, now: float) -> Entry:
    name = (timer.name or "").strip() or None
    rule = Rule(name=name, trigger=Once(after=max(0, timer.length)), actions=(Ring(),))
    kept = Kept(id=int(timer.id), kind="timer", rule=rule, maker=Maker(room=timer.room), made=now)
    return kept.but(paused=timer.due is None), Progress(due=timer.due, left=timer.held)


def obey(
    order: TimerOrder,
    room: str | None,
    timers: Collection[Countdown],
    now: float,
    number: Callable[[], str] = new_id,
) -> tuple[TimerReport, Changes]:
    if order.verb == "start":
        if len(timers) >= MOST_TIMERS:
            return TimerReport(outcome="full"), {}
        new = Countdown(number(), room, order.name, order.seconds, due=now + order.seconds)
        return TimerReport(outcome="done", timers=(new.shown(now),)), {new.id: new}
    meant = _meant(order, room, timers, now)
    shown = tuple(timer.shown(now) for timer in meant)
    if not meant:
        return TimerReport(outcome="none"), {}
    if order.verb == "status":
        return TimerReport(outcome="done", timers=shown), {}
    # Timers that ring are all stopped together, since nobody can tell which they are hearing.
    silencing = order.verb == "cancel" and all(timer.rings(now) for timer in meant)
    if order.verb == "cancel_all" or silencing or (order.verb == "cancel" and len(meant) == 1):
        return TimerReport(outcome="done", timers=shown), dict.fromkeys(timer.id for timer in meant)
    if len(meant) > 1:
        return TimerReport(outcome="ambiguous", timers=shown), {}
    changed = _changed(order, meant[0], now)
    return TimerReport(outcome="done", timers=(changed.shown(now),)), {changed.id: changed}


def _meant(order: TimerOrder, room: str | None, timers: Collection[Countdown], now: float) -> list[Countdown]:
    found = sorted(timers, key=lambda timer: timer.left(now))
    if order.name:
        name = order.name.casefold()
        found = [timer for timer in found if (timer.name or "").casefold() == name] or [
            timer for timer in found if (timer.room or "").replace("_", " ") == name
        ]
    if order.length:
        found = [timer for timer in found if timer.length == order.length]
    if order.verb in ("cancel_all", "status"):
        return found
    found = [timer for timer in found if timer.room == room] or found
    if order.verb in ("pause", "resume"):
        return [timer for timer in found if (timer.due is None) == (order.verb == "resume")] or found
    return [timer for timer in found if timer.rings(now)] or found


def _changed(order: TimerOrder, timer: Countdown, now: float) -> Countdown:
    left = min(max(0, timer.left(now) + order.seconds), LONGEST_TIMER)
    paused = order.verb == "pause" or (order.verb == "extend" and timer.due is None)
    return replace(timer, due=None, held=left) if paused else replace(timer, due=now + left, held=None)
