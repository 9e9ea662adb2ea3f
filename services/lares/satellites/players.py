"""Home Assistant's media players as speakers: `home` gives them an address, and they fetch the speech."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from urllib.parse import urlsplit

from lares.runtime.service import Service
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares.satellites.streams import Sound, Stream, Streams
from lares_contracts.base import new_id
from lares_contracts.media import AwaitPlayer, PlayDropped, PlayOnPlayer
from lares_contracts.speech import Speech

FETCH_SECONDS = 7
"""Less than the dispatcher waits, so that the cause is known."""


class Players:
    def __init__(self, service: Service, streams: Streams) -> None:
        self._service, self._streams = service, streams

    def owns(self, device: str) -> bool:
        return self._room(device) is not None

    async def play(self, device: str, pieces: AsyncIterator[Speech]) -> None:
        service, room, play = self._service, self._room(device), new_id()
        if not room or not (host := urlsplit(service.settings.ha.url or "").hostname):
            raise Trouble("A room's player needs Home Assistant. Set ha.url.")
        stream = self._streams.reserve(await self._streams.origin(host), Sound())
        async with self._streams.filling(stream, _once_fetched(stream, pieces)):
            calling = asyncio.create_task(service.ask(PlayOnPlayer(room=room, play=play, url=stream.url)))
            playing = asyncio.create_task(_played(stream))
            try:
                await asyncio.wait([calling, playing], return_when=asyncio.FIRST_COMPLETED)
                if calling.done() and not stream.fetched.is_set():
                    calling.result()
                await playing
                with suppress(Trouble):
                    await service.ask(AwaitPlayer(play=play))
            except BaseException as error:
                unfetched = isinstance(error, Trouble) and not stream.fetched.is_set()
                service.tell(PlayDropped(play=play, unfetched=unfetched))
                if unfetched:
                    service.note(device, f"The player in {room} could not speak. {error}")
                raise
            finally:
                await stop([calling, playing])
                await asyncio.gather(calling, playing, return_exceptions=True)
        service.note(device, None)

    def _room(self, device: str) -> str | None:
        rooms = self._service.settings.rooms
        return next((room.id for room in rooms if room.speaker and room.speaker.device == device), None)


async def _once_fetched(stream: Stream, pieces: AsyncIterator[Speech]) -> AsyncIterator[Speech]:
    """A clause counts as heard from when it is taken, so none is taken until the player comes."""
    stream.ready.set()
    await stream.fetched.wait()
    async for piece in pieces:
        yield piece


async def _played(stream: Stream) -> None:
    try:
        await asyncio.wait_for(stream.fetched.wait(), FETCH_SECONDS)
    except TimeoutError:
        origin = stream.url.rsplit("/", 1)[0]
        raise Trouble(f"It did not fetch from {origin}. Check LARES_HOST and the firewall.") from None
    await stream.played()
