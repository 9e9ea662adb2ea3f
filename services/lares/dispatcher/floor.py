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
    def __init__(self, rank: Rank, arrival: int) -> None:
        # Announcements queue up, but a person who speaks again takes over from their own last turn.
        self.place = RANKS.index(rank), -arrival if rank == "turn" else arrival
        self.holding, self.waiting = asyncio.Event(), asyncio.Event()


class Floor:
    """The best claim holds the floor. One that loses it keeps its place until it is withdrawn."""

    def __init__(self) -> None:
        self._claims: list[Claim] = []
        self._arrivals = count()

    @property
    def taken(self) -> bool:
        return bool(self._claims)

    @property
    def emergency(self) -> bool:
        return self.taken and RANKS[self._claims[0].place[0]] == "emergency"

    @contextmanager
    def claim(self, rank: Rank) -> Iterator[Claim]:
        if len(self._claims) >= LONGEST_QUEUE and rank not in ("emergency", "turn"):
            raise Trouble(f"{LONGEST_QUEUE} things are already waiting to be said in that room.", "busy")
        claim = Claim(rank, next(self._arrivals))
        self._claims.append(claim)
        self._grant()
        try:
            yield claim
        finally:
            self._claims.remove(claim)
            self._grant()

    def _grant(self) -> None:
        self._claims.sort(key=lambda claim: claim.place)
        for position, claim in enumerate(self._claims):
            (claim.waiting if position else claim.holding).set()
            (claim.holding if position else claim.waiting).clear()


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
