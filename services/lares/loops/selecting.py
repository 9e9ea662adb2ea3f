"""Which loops an order means. Takes values, and returns values."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from lares.loops.deeds import personal
from lares.loops.records import Kept
from lares.runtime.folding import fold
from lares.runtime.schedule import Place, next_due
from lares_contracts.loops import Item, Loop, LoopOrder, Maker
from lares_contracts.rules import Daily, Judge, Notify, Once, Sun


def public(thing: Kept | Item) -> bool:
    return not (thing.private or (thing.rule and personal(thing.rule)))


def may_see(asker: Maker | None, thing: Kept | Item) -> bool:
    return asker is None or public(thing) or thing.maker.person in (None, asker.person)


def span_of(day: date, place: Place) -> tuple[float, float]:
    start, end = (datetime.combine(day + timedelta(n), time(), place.zone).timestamp() for n in (0, 1))
    return start, end


def lists_a_kind(order: LoopOrder) -> bool:
    """Or every kind. Nothing more need be known of a loop to tell whether it is meant."""
    return order == LoopOrder(verb="list", of=order.of, every=order.every)


def select(order: LoopOrder, loops: Sequence[Loop], recent: int | None, place: Place) -> list[Loop]:
    number = order.number if order.number is not None else recent if order.that else None
    if number is not None:
        # "That alarm" is not the rule which happened to be spoken of last.
        found = [loop for loop in loops if loop.id == number and (order.number or _is(order, loop))]
        if found or order.number is not None or not order.of:
            return found
    found = [loop for loop in loops if _is(order, loop) and _fits(order, loop, place)]
    if order.verb in ("list", "explain") or order.every:
        return found
    if order.verb in ("pause", "resume"):
        found = [loop for loop in found if (loop.state == "paused") == (order.verb == "resume")] or found
    return [loop for loop in found if loop.state == "ringing"] or found


def times_of(loop: Loop, place: Place) -> list[time]:
    trigger = loop.rule.trigger
    if isinstance(trigger, Daily):
        return list(trigger.times)
    at = (loop.next or trigger.at) if isinstance(trigger, Once) else None
    return [at.astimezone(place.zone).time()] if at else []


def _is(order: LoopOrder, loop: Loop) -> bool:
    """Timers have their own orders, and are among loops only when they are asked for, or ring."""
    if order.of is None:
        return loop.kind != "timer" or order.verb == "list" or loop.state == "ringing"
    return loop.kind == order.of


def _fits(order: LoopOrder, loop: Loop, place: Place) -> bool:
    if order.entities and set(order.entities).isdisjoint(loop.rule.entities):
        return False
    if order.at is not None:
        hours = 12 if order.either_half else 24
        wanted = order.at.hour % hours, order.at.minute
        if all((at.hour % hours, at.minute) != wanted for at in times_of(loop, place)):
            return False
    if order.day and not _due_on(order.day, loop, place):
        return False
    if order.telling and not any(isinstance(deed, Notify | Judge) for deed in loop.rule.deeds):
        return False
    if not order.words:
        return True
    texts = [loop.rule.name, loop.said]
    texts += [deed.text for deed in loop.rule.deeds if isinstance(deed, Notify)]
    texts += [deed.instruction for deed in loop.rule.deeds if isinstance(deed, Judge)]
    asked = _words(order.words)
    return bool(asked) and asked <= _words(" ".join(filter(None, texts)))


def _due_on(day: date, loop: Loop, place: Place) -> bool:
    (start, end), trigger = span_of(day, place), loop.rule.trigger
    if loop.next is None or not isinstance(trigger, Once | Daily | Sun):
        return False
    due: float | None = loop.next.timestamp()
    if due and due < start and not (isinstance(trigger, Once) or loop.rule.once):
        due = next_due(trigger, start - 1, place)
    return due is not None and start <= due < end


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text)))
