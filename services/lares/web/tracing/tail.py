"""The latest messages of `lares/`, without their words. Nothing is kept while nobody asks."""

import json
import re
from collections import deque
from datetime import datetime
from typing import Any

from pydantic import BaseModel

from lares.runtime.mqtt import Packet
from lares.runtime.recent import Recent
from lares.web.tracing.wordless import wordless
from lares_contracts.base import now
from lares_contracts.turns import Began, Ended

MOST_KEPT = 500
WATCH_SECONDS = 15
LARGEST_READ = 50_000
_CODE = re.compile(r"[\w.:+-]{0,100}")


class Seen(BaseModel):
    number: int
    at: datetime
    topic: str
    size: int
    message: dict[str, Any]


class Passed(BaseModel):
    """`last` is the `after` of the next call. `missed` says that some in between are gone."""

    messages: list[Seen]
    last: int
    missed: bool


class BusTail:
    def __init__(self) -> None:
        self._kept: deque[Seen] = deque(maxlen=MOST_KEPT)
        self._intimate: Recent[str, None] = Recent(256)
        self._count, self._until = 0, 0.0

    def screen(self, event: Began | Ended) -> None:
        """A turn's wake word comes before anyone knows that it is intimate."""
        if event.secret:
            self._intimate[event.turn] = None

    def observe(self, packet: Packet, clock: float) -> None:
        self._count += 1
        if clock >= self._until:
            self._kept.clear()
            return
        # The end of a response topic only says who asked.
        stem, reply, _ = packet.topic.removeprefix("lares/").partition("/reply")
        size, message = len(packet.payload), _plain(packet.payload)
        self._kept.append(Seen(number=self._count, at=now(), topic=stem + reply, size=size, message=message))

    def since(self, after: int, clock: float) -> Passed:
        if clock >= self._until:
            self._kept.clear()
        self._until = clock + WATCH_SECONDS
        fresh = [each for each in self._kept if each.number > after]
        return Passed(
            messages=[each for each in fresh if each.message.get("turn") not in self._intimate],
            last=self._count,
            missed=0 < after < self._count - len(fresh),
        )


def _plain(payload: bytes) -> dict[str, Any]:
    try:
        message = json.loads(payload) if len(payload) <= LARGEST_READ else {}
        plain: dict[str, Any] = _impersonal({"status": message.get("status"), **wordless(message)})
    except (ValueError, AttributeError, RecursionError):
        return {}
    return plain


def _impersonal(value: Any) -> Any:
    """Stricter than a trace: these also tell who is where, and any field may hold a sentence."""
    if isinstance(value, dict):
        kept = {name: _impersonal(each) for name, each in value.items() if name != "person"}
        return {name: each for name, each in kept.items() if each is not None}
    if isinstance(value, list):
        return [_impersonal(each) for each in value if isinstance(each, dict)]
    return None if isinstance(value, str) and not _CODE.fullmatch(value) else value
