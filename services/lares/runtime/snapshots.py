"""Every service's part in a backup: it copies its own folder, and hands that over in pieces."""

import asyncio
import base64
from pathlib import Path
from typing import IO

from lares.runtime import holdings, tenancy
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.backup import PIECE_BYTES, SNAPSHOTS, Holding, Piece, ReadSnapshot
from lares_contracts.base import new_id
from lares_contracts.scaling import SCALED

IDLE_SECONDS = 60


class Snapshots:
    """One at a time: a new one ends the last."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: tuple[str, IO[bytes], int] | None = None
        self._expiry: asyncio.TimerHandle | None = None

    async def read(self, request: ReadSnapshot) -> Piece:
        taken: list[Holding] = []
        if request.snapshot is None:
            self._drop()
            spool, taken = await asyncio.to_thread(self._take)
            self._held = new_id(), spool, sum(each.size for each in taken)
        if not self._held or request.snapshot not in (None, self._held[0]):
            raise Trouble("Its snapshot is gone, since it restarted. Try again.")
        name, spool, size = self._held
        spool.seek(request.offset)
        content = spool.read(PIECE_BYTES)
        if self._expiry:
            self._expiry.cancel()
        self._expiry = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._drop)
        if request.offset + len(content) >= size:
            self._drop()
        return Piece(snapshot=name, holdings=tuple(taken), base64=base64.b64encode(content).decode())

    def _take(self) -> tuple[IO[bytes], list[Holding]]:
        try:
            spool = holdings.spool_in(self._folder)
        except OSError as error:
            raise Trouble(f"Cannot write in {self._folder}: {error.strerror}.") from error
        try:
            return spool, holdings.snapshot(self._folder, spool)
        except BaseException:
            spool.close()
            raise

    def _drop(self) -> None:
        if self._expiry:
            self._expiry.cancel()
        if self._held:
            self._held[1].close()
        self._held = None


def attach(service: Service) -> None:
    """Call it before anything in the folder is opened."""
    tenancy.occupy(service.folder)
    holdings.sweep(service.folder)
    service.answers(SNAPSHOTS[service.name], shared=service.name in SCALED, most=1)(
        Snapshots(service.folder).read
    )
