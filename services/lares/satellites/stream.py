"""One say as a growing file, and the clock by which its fetcher plays it."""

import asyncio
import time
from collections.abc import AsyncIterator

from lares.runtime.converting import Converter, Format
from lares.runtime.trouble import Trouble
from lares.satellites.encoding import Sound, encoder
from lares_contracts.speech import Speech

FETCH_SECONDS = 10
LARGEST = 64_000_000
PAD_SECONDS = 0.1
"""Players give up on a stream that stalls, so a wait for the next clause is filled with silence."""


class Stream:
    def __init__(self, url: str, sound: Sound) -> None:
        self.url, self.sound = url, sound
        self.ready = asyncio.Event()
        """There is audio to fetch."""
        self.fetched = asyncio.Event()
        self.whole = asyncio.Event()
        """Nothing more will be added."""
        self.seconds = 0.0
        self._clock = 0.0
        self._chunks: list[bytes] = []
        self._size = 0
        self._news = asyncio.Event()
        self._failure: Exception | None = None

    @property
    def left(self) -> float:
        """The seconds that its fetcher has still to play, of what there is so far."""
        return self._clock - time.monotonic()

    async def played(self, patience: float = FETCH_SECONDS) -> None:
        """Return once it has been fetched, and has had the time to play. Raises if nobody fetches it."""
        await self.ready.wait()
        if self.seconds:
            try:
                await asyncio.wait_for(self.fetched.wait(), patience)
            except TimeoutError:
                origin = self.url.rsplit("/", 1)[0]
                raise Trouble(
                    f"A speaker did not fetch its audio from {origin}. Open that port to it,"
                    " or set LARES_HOST or LARES_AUDIO_URL to an address that it can reach."
                ) from None
        await self.whole.wait()
        await asyncio.sleep(self.left)
        if self._failure:
            raise self._failure

    async def fill(self, pieces: AsyncIterator[Speech]) -> None:
        """A failure ends the file, and is raised by `played`."""
        coming = asyncio.ensure_future(anext(pieces, None))
        try:
            target = self.sound.format
            packing = await asyncio.to_thread(encoder, self.sound)
            converter: Converter | None = None

            async def add(pcm: bytes, last: bool = False) -> None:
                self._add(await asyncio.to_thread(packing.encode, pcm, last), len(pcm) / target.frame)

            while True:
                while not (await asyncio.wait([coming], timeout=PAD_SECONDS / 2))[0]:
                    if self.fetched.is_set() and self.left < 0:
                        await add(bytes(int(PAD_SECONDS * target.rate) * target.frame))
                if (piece := coming.result()) is None:
                    break
                coming = asyncio.ensure_future(anext(pieces, None))
                if converter is None or converter.source.rate != piece.rate:
                    converter = Converter(Format(piece.rate), target)
                await add(converter.convert(piece.pcm))
            await add(converter.convert(b"", last=True) if converter else b"", last=True)
        except Exception as error:
            self._failure = error
        finally:
            coming.cancel()
            self.end()

    def end(self) -> None:
        self.ready.set()
        self.whole.set()
        self._news.set()

    def erase(self) -> None:
        self._chunks.clear()
        self.end()

    async def read(self) -> AsyncIterator[bytes]:
        """From the start. Some players probe and then fetch again, so each read starts the clock anew."""
        await self.ready.wait()
        self._clock = time.monotonic() + self.seconds
        self.fetched.set()
        at = 0
        while at < len(self._chunks) or not self.whole.is_set():
            if at < len(self._chunks):
                at += 1
                yield self._chunks[at - 1]
            else:
                self._news.clear()
                await self._news.wait()

    def _add(self, chunk: bytes, frames: float) -> None:
        self._size += len(chunk)
        if self._size > LARGEST:
            raise Trouble("A reply was too long to stream, and was cut short.")
        seconds = frames / self.sound.rate
        self.seconds += seconds
        self._clock = max(self._clock, time.monotonic()) + seconds
        if chunk and not self.whole.is_set():
            self._chunks.append(chunk)
            self._news.set()
            if self.seconds:
                self.ready.set()
