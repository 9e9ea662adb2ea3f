"""A stand-in for a Wyoming satellite, which behaves on the wire as rhasspy/wyoming-satellite does.

async with Satellite(wake="device") as satellite:  # then give `satellite.url` to a hub
    await satellite.wake()
    await satellite.say(speech(0.2, "turn on the light"))
    reply = await satellite.reply()

All times are `time.monotonic()`. The microphone runs on the event loop, so do not block it while speaking.
"""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine
from dataclasses import asdict, dataclass, field
from time import monotonic
from typing import Any, Literal, Self

import numpy as np
import soxr
from wyoming import info
from wyoming.audio import AudioChunk, AudioChunkConverter, AudioFormat
from wyoming.event import Event, Eventable, async_read_event, async_write_event
from wyoming.ping import Ping, Pong
from wyoming.pipeline import PipelineStage, RunPipeline
from wyoming.snd import Played
from wyoming.wake import Detection

from tests.rig.voices import RATE, Clip, to_int16

CHUNK = 1024
ROOM_NOISE = 15  # about -67 dBFS
SPEAKER = AudioFormat(rate=22_050, width=2, channels=1)
PING_EVERY, PONG_WITHIN = 2, 5


@dataclass(frozen=True)
class Received:
    at: float
    type: str
    data: dict[str, Any]


@dataclass
class Reply:
    """One stream from audio-start to audio-stop. `text` is that of the `synthesize` before it."""

    text: str
    audio: bytearray = field(default_factory=bytearray, repr=False)  # in the SPEAKER format
    first_audio_at: float | None = None
    stopped_at: float | None = None
    played_at: float | None = None

    @property
    def seconds(self) -> float:
        return len(self.audio) / SPEAKER.width / SPEAKER.rate

    def clip(self) -> Clip:
        return Clip(soxr.resample(np.frombuffer(bytes(self.audio), np.int16), SPEAKER.rate, RATE))


class Room:
    """The sounds that reach the microphone, on the clock."""

    def __init__(self) -> None:
        self._opened = monotonic()
        self._position = 0
        self._sounds: list[tuple[int, np.ndarray]] = []
        self._random = np.random.default_rng(0)

    def add(self, samples: np.ndarray, at: float) -> None:
        self._sounds.append((round((at - self._opened) * RATE), samples))

    def hush(self) -> None:
        self._sounds.clear()

    async def record(self) -> bytes:
        """The next chunk, once its last sample has sounded."""
        start, end = self._position, self._position + CHUNK
        await asyncio.sleep(self._opened + end / RATE - monotonic())
        mix = self._random.normal(0, ROOM_NOISE, CHUNK)
        for first, samples in self._sounds:
            if first < end:
                part = samples[max(start - first, 0) : end - first]
                mix[max(first - start, 0) :][: len(part)] += part
        self._sounds = [(first, samples) for first, samples in self._sounds if first + len(samples) > end]
        self._position = end
        return to_int16(mix).tobytes()


class Satellite:
    """With wake on the "hub" it always streams; on the "device", from `wake()` until a transcript or error.

    `echo_gain` feeds what it plays back into its microphone, `echo_delay` seconds later. Each room in
    `carries_to` hears it too, at the gain given. It starts each reply `plays_late` seconds late.
    """

    def __init__(
        self,
        *,
        wake: Literal["hub", "device"] = "hub",
        name: str = "Test satellite",
        port: int = 0,
        echo_gain: float = 0,
        echo_delay: float = 0.1,
        mutes_while_playing: bool = False,
        sends_played: bool = True,
        plays_late: float = 0,
    ) -> None:
        self.carries_to: dict[Room, float] = {}
        self._plays_late = plays_late
        self.name, self.port = name, port
        self.events: list[Received] = []
        self.replies: list[Reply] = []
        self.running = self.streaming = False
        self._wakes_itself = wake == "device"
        self._echo_gain, self._echo_delay = echo_gain, echo_delay
        self._mutes_while_playing, self._sends_played = mutes_while_playing, sends_played
        self._hub: asyncio.StreamWriter | None = None
        self._connections: set[asyncio.StreamWriter] = set()
        self._tasks: set[asyncio.Task] = set()
        self._pinging: asyncio.Task | None = None
        self._changed = asyncio.Event()
        self._text = ""
        self._reply: Reply | None = None
        self._converter = AudioChunkConverter(SPEAKER.rate, SPEAKER.width, SPEAKER.channels)
        self._plays_until = 0.0

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", self.port)
        self.port = self._server.sockets[0].getsockname()[1]
        self.room = Room()
        self._spawn(self._listen())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        self.disconnect()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    @property
    def url(self) -> str:
        return f"wyoming://127.0.0.1:{self.port}"

    @property
    def playing(self) -> bool:
        return monotonic() < self._plays_until

    async def ready(self, timeout: float = 30) -> None:
        await self.until(lambda: self.running, "run-satellite", timeout)

    async def wake(self, word: str = "hey_jarvis") -> None:
        """The device hears its wake word."""
        assert self._wakes_itself, "With wake on the hub, say the wake word instead"
        await self.ready()
        await self.until(lambda: not self.streaming, "the last turn's transcript")
        await self.send(Detection(name=word))
        await self._run_pipeline()

    def start_saying(self, sound: Clip | bytes) -> float:
        """Start a clip, or 16 kHz 16-bit mono PCM, in the room. Returns the time of its first sample."""
        now = monotonic()
        self.room.add(sound.samples if isinstance(sound, Clip) else np.frombuffer(sound, np.int16), now)
        return now

    async def say(self, sound: Clip | bytes) -> float:
        """As `start_saying`, but returns when the sound is over."""
        started = self.start_saying(sound)
        await asyncio.sleep(sound.seconds if isinstance(sound, Clip) else len(sound) / 2 / RATE)
        return started

    def received(self, kind: str, since: float = 0) -> list[Received]:
        return [event for event in self.events if event.type == kind and event.at >= since]

    async def event(self, kind: str, *, since: float = 0, timeout: float = 30) -> Received:
        """The first event of that type from the hub, whether it has come already or is yet to."""
        return (await self.until(lambda: self.received(kind, since), kind, timeout))[0]

    async def reply(self, index: int = 0, timeout: float = 30) -> Reply:
        """The reply of that number, once it has been played."""
        await self.until(lambda: self.replies[index:] and self.replies[index].played_at, "a reply", timeout)
        return self.replies[index]

    async def until(self, ready: Callable[[], Any], what: str, timeout: float = 30) -> Any:
        try:
            async with asyncio.timeout(timeout):
                while not (result := ready()):
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            seen = [(e.type, e.data) for e in self.events if e.type not in {"audio-chunk", "ping", "pong"}]
            raise TimeoutError(f"{self.name} gave up waiting for {what}. It last got {seen[-12:]}") from None
        return result

    async def send(self, event: Event | Eventable) -> None:
        if self._hub:
            with contextlib.suppress(ConnectionError):
                await async_write_event(event if isinstance(event, Event) else event.event(), self._hub)

    def disconnect(self) -> None:
        """Drop every connection, as when Wi-Fi fails. It goes on listening."""
        for connection in self._connections:
            connection.close()
        self._forget_hub()

    def _spawn(self, work: Coroutine) -> asyncio.Task:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _forget_hub(self) -> None:
        if self._pinging:
            self._pinging.cancel()
        self._hub = self._pinging = None
        self.running = self.streaming = False
        self._changed.set()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Anyone may ask for `describe`; the first to send anything else is the one hub."""
        self._connections.add(writer)
        with contextlib.suppress(ConnectionError, asyncio.IncompleteReadError), contextlib.closing(writer):
            while event := await async_read_event(reader):
                self.events.append(Received(monotonic(), event.type, event.data))
                if event.type == "describe":
                    await async_write_event(self._info(), writer)
                elif self._hub in (None, writer):
                    self._hub = writer
                    await self._handle(event)
                else:
                    break
                self._changed.set()
        self._connections.discard(writer)
        if self._hub is writer:
            self._forget_hub()

    def _info(self) -> Event:
        about = {"attribution": info.Attribution("", ""), "installed": True, "version": None}
        about["description"] = self.name
        word = info.WakeModel(name="hey_jarvis", languages=["en"], phrase="hey jarvis", **about)
        wake = [info.WakeProgram(name="wake", models=[word], **about)] if self._wakes_itself else []
        return info.Info(satellite=info.Satellite(name=self.name, **about), wake=wake).event()

    async def _handle(self, event: Event) -> None:
        match event.type:
            case "ping":
                await self.send(Pong(Ping.from_event(event).text))
                self._pinging = self._pinging or self._spawn(self._ping())
            case "run-satellite":
                self.running, self.streaming = True, False
                if not self._wakes_itself:
                    await self._run_pipeline()
            case "pause-satellite":
                self.running = self.streaming = False
            case "transcript" | "error" if self._wakes_itself:
                self.streaming = False
            case "synthesize":
                self._text = event.data["text"]
            case "audio-start":
                self._begin_reply()
            case "audio-chunk":
                self._play(self._reply or self._begin_reply(), AudioChunk.from_event(event))
            case "audio-stop" if self._reply:
                self._reply.stopped_at = monotonic()
                self._spawn(self._finish(self._reply, self._plays_until))
                self._reply = None

    async def _run_pipeline(self) -> None:
        start = PipelineStage.ASR if self._wakes_itself else PipelineStage.WAKE
        event = RunPipeline(start, PipelineStage.TTS, restart_on_end=not self._wakes_itself).event()
        event.data["snd_format"] = asdict(SPEAKER)  # the library has dropped it, but devices still send it
        self.streaming = True
        await self.send(event)

    async def _ping(self) -> None:
        with contextlib.suppress(TimeoutError):
            while True:
                await asyncio.sleep(PING_EVERY)
                sent = monotonic()
                await self.send(Ping())
                await self.event("pong", since=sent, timeout=PONG_WITHIN)
        self.disconnect()

    async def _listen(self) -> None:
        while True:
            audio = await self.room.record()
            if self.streaming and not (self._mutes_while_playing and self.playing):
                await self.send(AudioChunk(RATE, 2, 1, audio))

    def _begin_reply(self) -> Reply:
        self._reply, self._text = Reply(self._text), ""
        self.replies.append(self._reply)
        return self._reply

    def _play(self, reply: Reply, chunk: AudioChunk) -> None:
        """Wyoming cannot take audio back, so every chunk that arrives is played, after those before it."""
        if not chunk.audio:
            return
        late = 0 if reply.first_audio_at else self._plays_late
        reply.first_audio_at = reply.first_audio_at or monotonic()
        audio = self._converter.convert(chunk).audio
        reply.audio += audio
        starts = max(monotonic() + late, self._plays_until)
        if starts > self._plays_until:
            # One stream until the speaker runs dry: a seam between chunks would be a click that no room has.
            self._air, self._air_at = soxr.ResampleStream(SPEAKER.rate, RATE, 1, "int16"), starts
        self._plays_until = starts + chunk.seconds
        sound = self._air.resample_chunk(np.frombuffer(audio, np.int16))
        for room, gain in {self.room: self._echo_gain, **self.carries_to}.items():
            if gain:
                room.add(sound * float(gain), self._air_at + self._echo_delay)
        self._air_at += len(sound) / RATE

    async def _finish(self, reply: Reply, at: float) -> None:
        await asyncio.sleep(at - monotonic())
        if self._sends_played:
            await self.send(Played())
        reply.played_at = monotonic()
        self._changed.set()
