"""Tells the devices that show timers which there are."""

from dataclasses import asdict

from lares.loops.book import Book
from lares.loops.records import Kept
from lares.loops.timers import countdown
from lares.runtime.service import Service
from lares_contracts.timers import Ticking, Timers


def show_timers(service: Service, book: Book) -> None:
    def show() -> None:
        timers = (countdown(kept, book.progress[kept.id]) for kept in book.here() if kept.kind == "timer")
        service.tell(Timers(timers=tuple(Ticking(**asdict(timer)) for timer in timers)))

    def changed(before: Kept | None, after: Kept | None) -> None:
        if any(kept and kept.kind == "timer" for kept in (before, after)):
            show()

    book.listeners.append(changed)
    show()
