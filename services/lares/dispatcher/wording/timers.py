"""What to say about timers. A length is always read back, since it is so easily misheard."""

from lares.dispatcher.wording.phrasebook import Phrasebook
from lares_contracts.timers import Timer, TimerOrder, TimerReport

MOST_LISTED = 4


def _name(book: Phrasebook, timer: Timer, among_others: bool) -> str:
    if timer.name:
        return book.say("timers", "named", name=timer.name)
    return book.say("timers", "measured" if among_others else "only", length=book.span(timer.length))


def timers(book: Phrasebook, order: TimerOrder, report: TimerReport) -> str:
    found = report.timers
    names = [_name(book, timer, len(found) > 1) for timer in found]
    if report.outcome != "done":
        return book.say("timers", report.outcome, names=book.join(names, "or", MOST_LISTED))
    if order.verb in ("cancel", "cancel_all") and len(found) > 1:
        return book.sentence(book.say("timers", "cancelled_many", count=len(found)))
    key = {"start": "started", "cancel": "cancelled", "cancel_all": "cancelled", "resume": "resumed"}.get(
        order.verb
    )
    return " ".join(
        book.sentence(book.say("timers", key or timer.state, timer=name, left=book.span(timer.left)))
        for timer, name in list(zip(found, names, strict=True))[:MOST_LISTED]
    )
