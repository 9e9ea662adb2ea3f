"""Who may speak in a room."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, Literal

from lares.runtime.trouble import Trouble
from lares_contracts.features import Priority

Rank = Priority | Literal["turn"]
RANKS: tuple[Rank, ...] = ("emergency", "turn", "alert", "normal", "low", "ambient")
LONGEST_QUEUE = 32


class Claim:
    def __init__(self, rank: Rank, arrival: int, run: str | None = None) -> None:
        self.run = run
        # Announcements queue up, but a person who speaks again takes over from their own last turn.
        self.place = RANKS.index(rank), -arrival if rank == "turn" else arrival
        self.holding, self.waiting = asyncio.Event(), asyncio.Event()


class Floor:
    """The best claim holds the floor. One that loses it keeps its place until it is withdrawn."""

    def __init__(self) -> None:
        self._claims: list[Claim] = []
        self._arrivals = count()
        self._leases: dict[str, asyncio.TimerHandle] = {}

    @property
    def taken(self) -> bool:
        return bool(self._admitted())

    @property
    def awaited(self) -> bool:
        """Something is waiting to be said."""
        return len(self._admitted()) > 1

    @property
    def emergency(self) -> bool:
        return self.taken and RANKS[self._claims[0].place[0]] == "emergency"

    def hold(self, run: str, seconds: float) -> None:
        """Below `alert`, only this run's claims are granted for so long. Of several runs, the first holds."""
        if lease := self._leases.get(run):
            lease.cancel()
        if seconds:
            self._leases[run] = asyncio.get_running_loop().call_later(seconds, self.hold, run, 0)
        else:
            self._leases.pop(run, None)
        self._grant()

    @contextmanager
    def claim(self, rank: Rank, run: str | None = None) -> Iterator[Claim]:
        if (
            len(self._claims) >= LONGEST_QUEUE
            and not (run and run in self._leases)
            and rank not in ("emergency", "turn")
        ):
            raise Trouble(f"{LONGEST_QUEUE} things are already waiting to be said in that room.", "busy")
        claim = Claim(rank, next(self._arrivals), run)
        self._claims.append(claim)
        self._grant()
        try:
            yield claim
        finally:
            self._claims.remove(claim)
            self._grant()

    def _admitted(self) -> list[Claim]:
        holder, urgent = next(iter(self._leases), None), RANKS.index("alert")
        return [claim for claim in self._claims if holder in (None, claim.run) or claim.place[0] <= urgent]

    def _grant(self) -> None:
        self._claims.sort(key=lambda claim: claim.place)
        best = next(iter(self._admitted()), None)
        for claim in self._claims:
            (claim.holding if claim is best else claim.waiting).set()
            (claim.waiting if claim is best else claim.holding).clear()


async def while_held(claim: Claim, work: asyncio.Future[None]) -> bool:
    """Let work run for as long as the claim holds the floor. True if it finished."""
    return await until(claim.waiting, work)


async def until(stop: asyncio.Event, work: asyncio.Future[None]) -> bool:
    """Let work run until it is told to stop. True if it finished."""
    lost: asyncio.Future[Any] = asyncio.ensure_future(stop.wait())
    try:
        await asyncio.wait({work, lost}, return_when=asyncio.FIRST_COMPLETED)
    finally:
        lost.cancel()
        cut_short = work.cancel()
    if cut_short:
        await asyncio.wait([work])
    else:
        work.result()
    return not cut_short
