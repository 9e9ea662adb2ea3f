"""Downloading a backup. Only the owner may."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from pydantic import Field

from lares.runtime.archive import file_name, pack
from lares.runtime.holdings import spool_in
from lares.runtime.sealing import SHORTEST_PASSPHRASE, seal
from lares.runtime.trouble import Trouble
from lares.web.gathering import gather
from lares.web.hub import Hub
from lares_contracts.base import Value


class Sealing(Value):
    passphrase: str = Field(min_length=SHORTEST_PASSPHRASE, max_length=1000, repr=False)


class Download(StreamingResponse):
    media_type = "application/octet-stream"


def routes(hub: Hub) -> APIRouter:
    router, gathering = APIRouter(), asyncio.Lock()

    async def download(passphrase: str | None) -> Download:
        """Whatever can fail does so before the first byte."""
        if gathering.locked():
            raise Trouble("Another backup is being made. Try again in a moment.", "busy")
        async with gathering:
            try:
                with ExitStack() as until_sent:
                    spool = until_sent.enter_context(spool_in(hub.bus.folder))
                    manifest = await gather(hub, spool)
                    until_sent.pop_all()
            except OSError as error:
                raise Trouble(f"Cannot write in {hub.bus.folder}: {error.strerror}.") from error

        def pieces() -> Iterator[bytes]:
            with spool:
                packed = pack(manifest, spool)
                yield from seal(packed, passphrase) if passphrase else packed

        disposition = f'attachment; filename="{file_name(bool(passphrase))}"'
        return Download(pieces(), headers={"Content-Disposition": disposition, "Cache-Control": "no-store"})

    @router.get("/backup", response_class=Download, status_code=200)
    async def backup() -> Download:
        """All that the house has stored, secrets included."""
        return await download(None)

    @router.post("/backup", response_class=Download, status_code=200)
    async def sealed_backup(sealing: Sealing) -> Download:
        """The same, encrypted with a passphrase."""
        return await download(sealing.passphrase)

    return router
