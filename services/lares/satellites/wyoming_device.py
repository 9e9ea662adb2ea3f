"""One connection to a Wyoming satellite.

We send describe and get info, send run-satellite and get run-pipeline. That starts at `wake` when the hub
is to hear the wake word, and at `asr` each time that the device hears its own. A turn is then detection
(hub wake only), transcribe, voice-started, voice-stopped, transcript, and the reply: synthesize,
audio-start, chunks, audio-stop, which the device answers with played.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable

from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event
from wyoming.info import Describe, Info
from wyoming.ping import Ping, Pong
from wyoming.pipeline import PipelineStage, RunPipeline
from wyoming.satellite import RunSatellite
from wyoming.tts import Synthesize
from wyoming.vad import VoiceStarted, VoiceStopped
from wyoming.wake import Detect, Detection

from lares.runtime.converting import Converter, Format
from lares.runtime.devices import Device
from lares.runtime.flow import FLOODING, WAKING_BYTES, Flow
from lares.runtime.service import Service
from lares.runtime.tasks import until_set
from lares.satellites.wyoming_wire import TIMEOUT, Wire
from lares_contracts.hearing import RATE
from lares_contracts.settings import Satellite
from lares_contracts.speech import Speech

PING_SECONDS, LONGEST_PING = 2, 1000
START_SECONDS = 0.5
"""Sent at once, since `aplay` waits for so much."""
LEAD_SECONDS = 0.25
"""The protocol cannot take audio back, so after that only this much is sent ahead."""
CHUNK_FRAMES = 1024
LATE_SECONDS = 5
"""How long after its audio should have ended a device may report so."""


class WyomingDevice(Device):
    def __init__(self, service: Service, satellite: Satellite, wire: Wire) -> None:
        super().__init__(service, satellite)
        self._wire, self._last_event, self._flow = wire, 0.0, Flow(time.monotonic())
        self._restarts = self._pongs = False
        self._microphone: Converter | None = None
        self._speaker: Format | None = None
        self._mouth, self._played = asyncio.Lock(), asyncio.Event()
        self._unplayed = 0
        self._primed = 0.0
        self._word_heard: str | None = None
        self._playing: asyncio.Task[None] | None = None

    async def run(self, connected: Callable[[], None]) -> None:
        """Serve the connection until it fails."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._wire.pump())
            self._wire.send(Describe())
            async with asyncio.timeout(TIMEOUT):
                while not Info.is_type((event := await self._wire.read()).type):
                    pass
            if not event.data.get("satellite") and any(map(event.data.get, ("asr", "tts", "wake", "handle"))):
                raise ConnectionError("it is a Wyoming service, and not a satellite")
            self._wire.send(RunSatellite())
            connected()
            tasks.create_task(self._watch())
            while True:
                self._take(await self._wire.read())

    def gone(self) -> None:
        """What was being played must not count as heard."""
        if self._playing:
            self._playing.cancel()

    def show_listening(self, word: str | None) -> None:
        if word:
            self._wire.send(Detection(name=word))
        self._wire.send(Transcribe())

    def show_speech(self) -> None:
        self._wire.send(VoiceStarted())

    def show_heard(self) -> None:
        # A transcript closes the microphone of a device that wakes itself, so that has to wait.
        if not self.wakes_itself:
            self._wire.send(VoiceStopped(), Transcript(self.text or ""))

    def show_closed(self, lost: bool) -> None:
        if self.wakes_itself or self.text is None:
            self._wire.send(VoiceStopped(), Transcript(self.text or ""))
        if self._restarts and not self.wakes_itself:
            self._wire.send(Detect())

    async def play(self, pieces: AsyncIterator[Speech]) -> None:
        async with self._mouth:
            self._playing = asyncio.current_task()
            converter: Converter | None = None
            clock = 0.0
            try:
                async for piece in pieces:
                    if converter is None:
                        converter = Converter(Format(piece.rate), self._speaker or Format(piece.rate))
                        sound = converter.target
                        if piece.caption is not None:
                            self._wire.send(Synthesize(piece.caption))
                        self._wire.send(AudioStart(sound.rate, sound.width, sound.channels))
                    clock = await self._pace(converter.convert(piece.pcm), converter.target, clock)
                if converter:
                    clock = await self._pace(converter.convert(b"", last=True), converter.target, clock)
            finally:
                if converter:
                    self._unplayed += 1
                    self._played.clear()
                    self._wire.send(AudioStop())
            await until_set(self._played, clock - time.monotonic() + LATE_SECONDS)
            self._unplayed = 0

    async def _pace(self, audio: bytes, sound: Format, clock: float) -> float:
        """Send audio as it is needed. `clock` is when what has been sent will have been played."""
        size = CHUNK_FRAMES * sound.frame
        for at in range(0, len(audio), size):
            if clock < time.monotonic():
                self._primed = time.monotonic() + START_SECONDS
            if clock > self._primed and (ahead := clock - time.monotonic() - LEAD_SECONDS) > 0:
                await asyncio.sleep(ahead)
            chunk = audio[at : at + size]
            self._wire.send(AudioChunk(sound.rate, sound.width, sound.channels, chunk))
            clock = max(clock, time.monotonic()) + len(chunk) / sound.frame / sound.rate
        return clock

    def _take(self, event: Event) -> None:
        self._last_event = time.monotonic()
        if event.type != "audio-chunk":  # That is counted by its length.
            self._count(0)
        match event.type:
            case "audio-chunk":
                chunk = AudioChunk.from_event(event)
                source = Format(chunk.rate, chunk.width, chunk.channels)
                self._count(len(chunk.audio) * 2 * RATE // (source.frame * source.rate))
                if self._microphone is None or self._microphone.source != source:
                    self._microphone = Converter(source, Format(RATE))
                self.forward(self._microphone.convert(chunk.audio))
            case "audio-stop":
                self._count(RATE)
                self.forward(bytes(RATE))  # Half a second of silence, so that the pause is noticed.
            case "detection":
                self._word_heard = (Detection.from_event(event).name or "")[:100] or None
            case "run-pipeline":
                self._count(WAKING_BYTES)
                self._start(RunPipeline.from_event(event), event.data.get("snd_format"))
            case "played":
                self._unplayed = max(0, self._unplayed - 1)
                if not self._unplayed:
                    self._played.set()
            case "ping":
                self._wire.send(Pong(text[:LONGEST_PING] if (text := Ping.from_event(event).text) else text))
            case "pong":
                self._pongs = True

    def _count(self, size: int) -> None:
        """`size` is in bytes of the bus's audio."""
        if self._flow.judge(size, self._last_event) == "flood":
            raise ConnectionError(FLOODING)

    def _start(self, pipeline: RunPipeline, sound: dict[str, int] | None) -> None:
        self._speaker = Format(sound["rate"], sound["width"], sound["channels"]) if sound else None
        self.wakes_itself = pipeline.start_stage == PipelineStage.ASR
        self._restarts = pipeline.restart_on_end
        if self.wakes_itself:
            word, self._word_heard = self._word_heard, None
            self.wake(word)
        else:
            self._wire.send(Detect())

    async def _watch(self) -> None:
        while True:
            self._wire.send(Ping())
            await asyncio.sleep(PING_SECONDS)
            # Early satellites know no ping, and may rightly be silent for hours.
            if self._pongs and time.monotonic() - self._last_event > PING_SECONDS + TIMEOUT:
                raise TimeoutError
