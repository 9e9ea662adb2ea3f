"""A Wyoming connection that does not trust the lengths which the other end declares."""

import asyncio
from typing import Self, cast
from urllib.parse import urlsplit

from wyoming.event import Event, Eventable, async_read_event, async_write_event

LARGEST_EVENT = 1_000_000
TIMEOUT = 5
STALL_SECONDS = 60
_MALFORMED = "it sent a malformed event"


class Malformed(ConnectionError):
    """Where the next event begins is not known, so the connection is of no more use."""


class _BoundedReader:
    def __init__(self, reader: asyncio.StreamReader) -> None:
        self.readline, self._reader = reader.readline, reader

    async def readexactly(self, size: int) -> bytes:
        if size > LARGEST_EVENT:
            raise Malformed(f"it sent an event of over {LARGEST_EVENT} bytes")
        return await self._reader.readexactly(size)


class Wire:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = cast(asyncio.StreamReader, _BoundedReader(reader)), writer
        self._outgoing: asyncio.Queue[Event] = asyncio.Queue(500)

    @classmethod
    async def dial(cls, url: str) -> Self:
        address = urlsplit(url)
        async with asyncio.timeout(TIMEOUT):
            return cls(*await asyncio.open_connection(address.hostname, address.port))

    async def read(self) -> Event:
        await asyncio.sleep(0)  # Events that have queued up would otherwise keep the loop to themselves.
        try:
            event = await async_read_event(self._reader)
        except (KeyError, TypeError, AttributeError, RecursionError):
            raise Malformed(_MALFORMED) from None
        if event is None:
            raise Malformed("it hung up, or does not speak Wyoming")
        if not (isinstance(event.type, str) and isinstance(event.data, dict)):
            raise Malformed(_MALFORMED)
        return event

    def send(self, *messages: Eventable) -> None:
        for message in messages:
            if self._outgoing.full():  # It has stopped reading.
                self.close()
                return
            self._outgoing.put_nowait(message.event())

    async def write(self, *messages: Eventable) -> None:
        """As `send`, at the pace at which the other end reads. It needs no `pump`."""
        for message in messages:
            async with asyncio.timeout(STALL_SECONDS):
                await async_write_event(message.event(), self._writer)

    async def pump(self) -> None:
        while True:
            await async_write_event(await self._outgoing.get(), self._writer)

    def close(self) -> None:
        self._writer.transport.abort()
