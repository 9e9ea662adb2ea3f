"""One connection to the Wyoming port. Each of these flows may end in `error` instead.

describe -> info
transcribe, audio-start, chunks, audio-stop -> transcript, as soon as the sentence ends
transcript -> handled
synthesize -> audio-start, chunks, audio-stop
synthesize-start, chunks, synthesize (ignored), synthesize-stop -> the same audio, synthesize-stopped
"""

import asyncio
import hashlib
import textwrap
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from pydantic import ValidationError
from sentence_stream import SentenceBoundaryDetector
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.event import Event
from wyoming.handle import Handled
from wyoming.info import Info
from wyoming.ping import Ping, Pong
from wyoming.tts import SynthesizeStopped

from lares.runtime.converting import Converter, Format
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares.satellites.port_offer import chosen
from lares.satellites.wyoming_wire import Malformed, Wire
from lares_contracts.base import Language, explain, new_id
from lares_contracts.hearing import LONGEST_UTTERANCE, RATE, Mic
from lares_contracts.lending import Dictate, DictateLive, FindDevice, Relay
from lares_contracts.speech import Recite, Speaker, Speech

IDLE_SECONDS = 60
LONGEST_AUDIO = LONGEST_UTTERANCE + 7
"""Seconds, with the silence before and after."""
LONGEST_TEXT, LONGEST_RECITAL = 10_000, 2000
VOICE = Format(22_050)
"""Engines differ in rate, and Home Assistant heeds only the first `audio-start`."""
CHUNK_BYTES = 8192
SMALLEST_PIECE = 2 * RATE // 100
"""Bytes. Smaller chunks are gathered, so that they cannot fill the queue to the broker."""


class Call:
    def __init__(self, service: Service, wire: Wire, microphone: str, offer: Callable[[], Info]) -> None:
        self.speaker = Speaker(via="satellites", device=f"wyoming.{new_id()}")
        self._service, self._wire, self._microphone, self._offer = service, wire, microphone, offer
        self._language: Language | None = None
        self._streams = False

    async def serve(self) -> None:
        """Answer requests in turn, until the connection fails."""
        try:
            await self._answer_all()
        except Malformed as error:
            await self._wire.write(Error(f"The connection is closed, since {error}.", "invalid"))

    async def _answer_all(self) -> None:
        while True:
            event = await self._read()
            try:
                await self._answer(event)
            except Trouble as trouble:
                await self._wire.write(Error(str(trouble), trouble.code))
            except ValidationError as error:
                await self._wire.write(Error(explain(error), "invalid"))
            except (KeyError, TypeError, AttributeError, ValueError, OverflowError):
                await self._wire.write(Error(f"The {event.type} request is malformed.", "invalid"))

    async def play(self, pieces: AsyncIterator[Speech]) -> None:
        converter: Converter | None = None
        async for piece in pieces:
            converter = converter or Converter(Format(piece.rate), VOICE)
            audio = converter.convert(piece.pcm, piece.last)
            converter = None if piece.last else converter
            for at in range(0, len(audio), CHUNK_BYTES):
                await self._wire.write(AudioChunk(VOICE.rate, 2, 1, audio[at : at + CHUNK_BYTES]))

    async def _read(self) -> Event:
        async with asyncio.timeout(IDLE_SECONDS):
            return await self._wire.read()

    async def _answer(self, event: Event) -> None:
        match event.type:
            case "describe":
                await self._wire.write(self._offer())
            case "ping":
                await self._wire.write(Pong(Ping.from_event(event).text))
            case "transcribe":
                self._language, _ = chosen(event.data.get("language"))
            case "audio-start":
                await self._transcribe()
            case "transcript":
                await self._converse(event)
            case "synthesize" if not self._streams:
                await self._speak(event, _whole(event.data["text"]))
            case "synthesize-start":
                self._streams = True
                await self._speak(event, self._sentences())
                await self._wire.write(SynthesizeStopped())

    async def _transcribe(self) -> None:
        """The sentence's end is found as the audio comes. If the audio stops first, all of it is read."""
        service, turn, recording = self._service, new_id(), bytearray()
        ended = asyncio.Event()
        live = service.spawn(self._tell(DictateLive(turn=turn, language=self._language), ended))
        converter: Converter | None = None
        told = 0
        try:
            await asyncio.sleep(0)  # The request goes before the audio.
            while (event := await self._read()).type != "audio-stop":
                if event.type != "audio-chunk" or ended.is_set():
                    continue
                chunk = AudioChunk.from_event(event)
                converter = converter or Converter(
                    Format(chunk.rate, chunk.width, chunk.channels), Format(RATE)
                )
                recording += converter.convert(chunk.audio)
                if len(recording) > LONGEST_AUDIO * RATE * 2:
                    raise Trouble(f"The audio is longer than {LONGEST_AUDIO} seconds.", "invalid")
                if len(recording) - told >= SMALLEST_PIECE:
                    service.tell(Mic(device=self._microphone, turn=turn, pcm=bytes(recording[told:])))
                    told = len(recording)
        finally:
            if not ended.is_set():
                live.cancel()
        if not ended.is_set():
            await self._tell(Dictate(turn=turn, language=self._language, pcm=bytes(recording)), ended)

    async def _tell(self, request: Dictate | DictateLive, ended: asyncio.Event) -> None:
        answer: Transcript | Error
        try:
            answer = Transcript((await self._service.ask(request)).text)
        except Trouble as trouble:
            answer = Error(str(trouble), trouble.code)
        ended.set()
        with suppress(OSError):
            await self._wire.write(answer)

    async def _converse(self, event: Event) -> None:
        context, room = event.data.get("context") or {}, None
        language, persona = chosen(event.data.get("language"))
        if device := context.get("device_id"):
            with suppress(Trouble, ValidationError):
                room = (await self._service.ask(FindDevice(device=device))).room
        party = device or context.get("satellite_id") or context.get("conversation_id") or new_id()
        request = Relay(
            text=event.data["text"],
            party=hashlib.sha256(str(party).encode()).hexdigest()[:16],
            room=room,
            persona=persona,
            language=language,
        )
        answer = await self._service.ask(request)
        await self._wire.write(Handled(answer.reply, continue_conversation=answer.asks))

    async def _speak(self, event: Event, texts: AsyncIterator[str]) -> None:
        language, persona = chosen((event.data.get("voice") or {}).get("name"))
        await self._wire.write(AudioStart(VOICE.rate, 2, 1))
        async for text in texts:
            for part in textwrap.wrap(text, LONGEST_RECITAL, replace_whitespace=False):
                try:
                    await self._service.ask(
                        Recite(text=part, persona=persona, language=language, to=self.speaker)
                    )
                except Trouble as trouble:
                    if trouble.code != "invalid":  # It had no words, as when it is one emoji.
                        raise
        await self._wire.write(AudioStop())

    async def _sentences(self) -> AsyncIterator[str]:
        """Text as it comes, up to the last whole sentence."""
        boundaries, length = SentenceBoundaryDetector(), 0
        while (event := await self._read()).type != "synthesize-stop":
            if event.type == "synthesize-chunk":
                _check_length(length := length + len(event.data["text"]))
                yield " ".join(boundaries.add_chunk(event.data["text"]))
        yield boundaries.finish()


async def _whole(text: str) -> AsyncIterator[str]:
    _check_length(len(text))
    yield text


def _check_length(characters: int) -> None:
    if characters > LONGEST_TEXT:
        raise Trouble(f"The text is longer than {LONGEST_TEXT} characters.", "invalid")
