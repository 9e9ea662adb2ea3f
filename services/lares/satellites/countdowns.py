"""Keeps the timers that devices show in step with those that `loops` keeps, and has them rung."""

import json
import logging
import math
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from lares.runtime.files import write_private
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares_contracts.settings import Satellite
from lares_contracts.timers import RingTimer, Rung, Ticking, Timers

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Change:
    kind: Literal["STARTED", "UPDATED", "CANCELLED", "FINISHED"]
    id: str
    name: str | None = None
    length: int = 0
    left: int = 0
    active: bool = False


def changes(
    shown: Mapping[str, Ticking | None], wanted: Mapping[str, Ticking], now: float
) -> Iterator[Change]:
    """None stands for a timer that the device may hold from an earlier connection."""
    for gone in sorted(shown.keys() - wanted.keys()):
        yield Change("CANCELLED", gone)
    for timer in wanted.values():
        if shown.get(timer.id) != timer:
            left = math.ceil(max(0, timer.held or 0 if timer.due is None else timer.due - now))
            kind: Literal["STARTED", "UPDATED"] = "UPDATED" if shown.get(timer.id) else "STARTED"
            yield Change(kind, timer.id, timer.name, timer.length, left, timer.due is not None)


@dataclass
class _Face:
    room: str
    show: Callable[[Change], None]
    shown: dict[str, Ticking | None] = field(default_factory=dict)


class Countdowns:
    def __init__(self, service: Service) -> None:
        self._timers: Timers | None = None
        self._faces: dict[str, _Face] = {}
        self._rung: Recent[str, bool] = Recent(256)
        # A device keeps its timers while the hub is away, and cannot be asked for them.
        self._file = service.folder / "timers.json"
        self._held: dict[str, list[str]] = {}
        with suppress(OSError, ValueError, TypeError, AttributeError):
            self._held = {
                name: list(map(str, ids)) for name, ids in json.loads(self._file.read_bytes()).items()
            }
        service.on(Timers)(self._take)
        service.answers(RingTimer)(self._ring)

    def join(self, satellite: Satellite, show: Callable[[Change], None]) -> None:
        self._faces[satellite.id] = _Face(
            satellite.room, show, dict.fromkeys(self._held.get(satellite.id, ()))
        )
        self._show()

    def leave(self, satellite: Satellite) -> None:
        self._faces.pop(satellite.id, None)

    def _take(self, timers: Timers) -> None:
        self._timers = timers
        self._show()

    def _show(self) -> None:
        now = time.time()
        for face in self._faces.values() if self._timers else ():
            wanted = {
                timer.id: timer
                for timer in (self._timers.timers if self._timers else ())
                if timer.room == face.room
                and (timer.due is None or timer.due > now or timer.id in face.shown)
            }
            with suppress(ConnectionError):
                for change in changes(face.shown, wanted, now):
                    face.show(change)
                face.shown = dict(wanted)
        self._save()

    async def _ring(self, request: RingTimer) -> Rung:
        """On one device, since each would have to be silenced by itself."""
        for _, face in sorted(self._faces.items()):
            if face.room == request.room and request.key not in self._rung:
                with suppress(ConnectionError):
                    timer = face.shown.get(request.id)
                    face.show(Change("FINISHED", request.id, *((timer.name, timer.length) if timer else ())))
                    face.shown.pop(request.id, None)
                    self._rung[request.key] = True
        self._save()
        return Rung(taken=request.key in self._rung)

    def _save(self) -> None:
        held = self._held | {name: sorted(face.shown) for name, face in self._faces.items()}
        if (held := {name: ids for name, ids in held.items() if ids}) != self._held:
            self._held = held
            try:
                write_private(self._file, json.dumps(held))
            except OSError as error:
                log.warning("Cannot write %s: %s.", self._file, error.strerror)
