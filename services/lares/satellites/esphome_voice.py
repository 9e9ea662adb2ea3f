"""Getting one say out of an ESPHome device's loudspeaker: as the end of its run, or as an announcement."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress

from aioesphomeapi import MediaPlayerCommand
from aioesphomeapi import VoiceAssistantFeature as Feature
from aioesphomeapi.client import APIClient
from aioesphomeapi.core import APIConnectionError

from lares.runtime.converting import Converter, Format
from lares.runtime.service import Service
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares.satellites.esphome_link import Build
from lares.satellites.esphome_run import LONGEST_TEXT, Run
from lares.satellites.streams import Stream, Streams
from lares_contracts.hearing import RATE
from lares_contracts.speech import Speech

FETCH_SECONDS, LATE_SECONDS = 5, 5
EARLY_SECONDS = 1.5
"""A report from before this is a stop. linux-voice-assistant reports with 0.8 s still in its buffer."""
SETTLE_SECONDS = 0.05
"""The firmware stops its microphone in its main loop, and some loudspeakers need that microphone's bus."""
CHUNK, LEAD_SECONDS = 1024, 0.384
"""A device that takes audio over the API holds 512 ms, and drops the rest."""


async def hush() -> AsyncIterator[Speech]:
    """A moment's silence, since only an announcement can open a microphone."""
    yield Speech(
        via="satellites",
        device="any",
        say="any",
        seq=0,
        part=0,
        last=True,
        rate=RATE,
        pcm=bytes(6400),
        caption="",
    )


class Voice:
    def __init__(self, service: Service, streams: Streams, client: APIClient, build: Build, run: Run) -> None:
        self._service, self._streams, self._client, self._build, self._run = (
            service,
            streams,
            client,
            build,
            run,
        )
        self.sounding = False
        self._asks = False
        self._stream: Stream | None = None
        self._finished = asyncio.Event()
        self._mouth = asyncio.Lock()

    @property
    def able(self) -> bool:
        return self._run.stage != "idle" or Feature.ANNOUNCE in self._build.features

    @property
    def asks(self) -> bool:
        """The device is to open its microphone when it falls silent."""
        return self._asks

    @asks.setter
    def asks(self, asks: bool) -> None:
        if self.sounding and asks != self._asks:
            self._run.continues(asks)
        self._asks = asks

    def finished(self) -> None:
        """A report from before the audio was fetched is about something earlier."""
        if self._stream and self._stream.fetched.is_set():
            self._finished.set()

    async def play(self, pieces: AsyncIterator[Speech]) -> bool:
        """False if it was stopped at the device."""
        async with self._mouth:
            if (first := await anext(pieces, None)) is None:
                return True

            async def whole() -> AsyncIterator[Speech]:
                yield first
                async for piece in pieces:
                    yield piece

            if self._run.stage == "listening" and first.caption is None:
                return True  # A chime, which would close the microphone.
            self._run.think()
            await asyncio.sleep(SETTLE_SECONDS)
            if not self.able:
                raise Trouble("Its firmware has no media player, so it can speak only when spoken to.")
            try:
                if Feature.SPEAKER in self._build.features:
                    return await self._send(whole(), first)
                return await self._offer(whole(), first.caption)
            except APIConnectionError:
                raise asyncio.CancelledError from None
            finally:
                self.sounding = False

    async def _offer(self, pieces: AsyncIterator[Speech], caption: str | None, quell: bool = True) -> bool:
        towards = self._client.connected_address or self._client.address
        async with self._streams.offer(pieces, self._build.sound, towards=towards) as stream:
            await stream.ready.wait()  # The firmware gives playback 2 s to begin.
            self._stream, self.sounding = stream, True
            self._finished.clear()
            waits = [asyncio.create_task(self._played(stream)), asyncio.create_task(self._finished.wait())]
            if self._run.stage == "idle":
                waits.append(asyncio.create_task(self._announce(stream.url, caption)))
            else:
                self._run.reply(stream.url, caption, self._asks)
                self._run.send("RUN_END")
            try:
                await asyncio.wait(waits[:2], return_when=asyncio.FIRST_COMPLETED)
                if waits[0].done():
                    waits[0].result()
            except asyncio.CancelledError:
                self.asks = False
                if quell:
                    await self._quell()
                raise
            finally:
                await stop(waits)
            if not stream.whole.is_set() or stream.left > EARLY_SECONDS:
                return False
            await asyncio.sleep(stream.left)
            return True

    async def _played(self, stream: Stream) -> None:
        await stream.played(FETCH_SECONDS)
        await asyncio.sleep(LATE_SECONDS)

    async def _announce(self, url: str, caption: str | None) -> None:
        with suppress(APIConnectionError):  # Its answer reaches `finished` too.
            await self._client.send_voice_assistant_announcement_await_response(
                url, 3600, (caption or "")[:LONGEST_TEXT], start_conversation=self._asks
            )

    async def _quell(self) -> None:
        """Wait for the device's report, so that it is not taken for the end of the next say."""
        with suppress(APIConnectionError, TimeoutError, Trouble):
            async with asyncio.timeout(1):
                if player := self._build.player:
                    self._client.media_player_command(
                        player.key,
                        command=MediaPlayerCommand.STOP,
                        announcement=True,
                        device_id=player.device_id,
                    )
                    await self._finished.wait()
                elif self._run.stage == "idle":
                    await self._offer(hush(), None, quell=False)

    async def _send(self, pieces: AsyncIterator[Speech], first: Speech) -> bool:
        self.sounding = True
        self._run.reply("api://reply", first.caption, self._asks)  # It ignores a TTS_END with no address.
        self._run.send("TTS_STREAM_START")
        converter, clock = Converter(Format(first.rate), Format(RATE)), 0.0

        async def pace(audio: bytes) -> None:
            nonlocal clock
            for at in range(0, len(audio), CHUNK):
                await asyncio.sleep(clock - time.monotonic() - LEAD_SECONDS)
                self._client.send_voice_assistant_audio(chunk := audio[at : at + CHUNK])
                clock = max(clock, time.monotonic()) + len(chunk) / 2 / RATE

        try:
            async for piece in pieces:
                await pace(converter.convert(piece.pcm))
            await pace(converter.convert(b"", last=True))
        except BaseException:
            self.asks = False
            raise
        finally:
            self._run.send("TTS_STREAM_END")
            self._run.send("RUN_END")
        await asyncio.sleep(clock - time.monotonic())
        return True
