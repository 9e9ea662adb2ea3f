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
SOUND = Sound()
LEAD_IN = bytes(SOUND.rate // 10 * 2)


class Players:
    def __init__(self, service: Service, streams: Streams) -> None:
        self._service, self._streams = service, streams

    def owns(self, device: str) -> bool:
        return self._room(device) is not None

    async def play(self, device: str, pieces: AsyncIterator[Speech]) -> None:
        service, room, play = self._service, self._room(device), new_id()
        if not room or not (host := urlsplit(service.settings.ha.url or "").hostname):
            raise Trouble("A room's player needs Home Assistant. Set ha.url.")
        stream = self._streams.reserve(await self._streams.origin(host), SOUND)
        async with self._streams.filling(stream, _once_fetched(stream, device, pieces)):
            calling = asyncio.create_task(service.ask(PlayOnPlayer(room=room, play=play, url=stream.url)))
            playing = asyncio.create_task(stream.played(FETCH_SECONDS))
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


async def _once_fetched(stream: Stream, device: str, pieces: AsyncIterator[Speech]) -> AsyncIterator[Speech]:
    """A clause counts as heard from when it is taken, so until the player comes there is only silence."""
    yield Speech(
        via="satellites", device=device, say="lead", seq=0, part=0, last=False, rate=SOUND.rate, pcm=LEAD_IN
    )
    await stream.fetched.wait()
    async for piece in pieces:
        yield piece
