"""Which copy of a service is given a request, going by heartbeats and by what each holds already."""

import math
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from lares_contracts.health import Heartbeat
from lares_contracts.scaling import SCALED, is_worker

RETURN_SECONDS = 20
"""How long after a service's last copy died its requests wait for another."""


@dataclass(eq=False)
class Copy:
    instance: str
    service: str
    ready: bool = False
    heard: float = 0
    chosen: float = -math.inf
    silent: bool = False
    """It let a request time out, and has had no heartbeat since."""
    held: set[Callable[[], None]] = field(default_factory=set)
    """For each request that it has yet to answer, what to call if it dies."""

    @property
    def remote(self) -> bool:
        return is_worker(self.instance)

    @contextmanager
    def holding(self, lose: Callable[[], None]) -> Iterator[None]:
        self.held.add(lose)
        try:
            yield
        except TimeoutError:
            self.silent = True
            raise
        finally:
            self.held.remove(lose)


class Copies:
    def __init__(self) -> None:
        self._living: dict[str, Copy] = {}
        self._died: dict[str, float] = {}
        self.sole: dict[str, Copy] = {}
        """Of each service that has only one. Nobody else can be asked, but its death ends the wait."""

    def note(self, beat: Heartbeat, now: float) -> None:
        if beat.service not in SCALED:
            self._note_sole(beat)
        elif beat.status != "down":
            copy = self._living.setdefault(beat.instance, Copy(beat.instance, beat.service))
            copy.ready, copy.heard, copy.silent = beat.status == "ready", now, False
            if copy.ready and not copy.remote:
                self._died.pop(beat.service, None)
        elif dead := self._living.pop(beat.instance, None):
            # One that dies while it starts does not renew the wait.
            if not dead.remote and (dead.ready or beat.service not in self._died):
                self._died[beat.service] = now
            for lose in tuple(dead.held):
                lose()

    def _note_sole(self, beat: Heartbeat) -> None:
        known = self.sole.get(beat.service)
        if not known or known.instance != beat.instance:
            if beat.status != "down":
                self.sole[beat.service] = Copy(beat.instance, beat.service)
        elif beat.status == "down":
            for lose in tuple(self.sole.pop(beat.service).held):
                lose()

    def clear(self) -> None:
        self.sole.clear()
        self._living.clear()
        self._died.clear()

    def able(self, service: str, secret: bool, now: float) -> list[Copy]:
        """A secret stays on the hub. One there that is not ready can at least say why."""
        lasts = Heartbeat.route.expiry or 0
        living = (each for each in self._living.values() if now - each.heard < lasts)
        ours = (each for each in living if each.service == service)
        return [each for each in ours if not each.remote or (each.ready and not secret)]

    def choose(self, service: str, secret: bool, tried: Collection[object], now: float) -> Copy | None:
        """The least busy. Between equals a worker, which is there to spare the hub; and then by turns."""

        def rank(copy: Copy) -> tuple[object, ...]:
            return not copy.ready, copy in tried, copy.silent, len(copy.held), not copy.remote, copy.chosen

        if best := min(self.able(service, secret, now), key=rank, default=None):
            best.chosen = now
        return best

    def several(self, copy: Copy) -> bool:
        """Whether a request must name it. The plain topic reaches the hub's copies alone, by turns."""
        others = (each for each in self._living.values() if each is not copy and not each.remote)
        return copy.remote or any(each.service == copy.service for each in others)

    def awaited(self, service: str, secret: bool, now: float) -> float:
        """For how much longer it is worth waiting, where no copy is ready since one died."""
        if any(each.ready for each in self.able(service, secret, now)):
            return 0
        return max(self._died.get(service, -math.inf) + RETURN_SECONDS - now, 0)

    def gone(self, service: str, secret: bool, now: float) -> bool:
        """Known to have died, as against never heard of."""
        return service in self._died and not self.able(service, secret, now)
