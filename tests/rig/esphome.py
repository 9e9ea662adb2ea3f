"""A stand-in for an ESPHome voice device, which keeps the rules of the 2026.6 firmware.

It serves one subscriber and ignores another, gives playback 2 s to begin, closes its microphone to speak,
remembers `continue_conversation` and its last wake word, and holds 512 ms of audio that comes over the API.
"""

import asyncio
import io
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic

import av
import httpx
from aioesphomeapi import MediaPlayerCommand, VoiceAssistantEventType, VoiceAssistantTimerEventType
from aioesphomeapi import api_pb2 as pb

from lares.runtime.tasks import stop
from tests.rig.broker import until
from tests.rig.esphome_wire import Wire
from tests.rig.satellite import Room

KEY = "c3RhbmQtaW4gc3RhbmQtaW4gc3RhbmQtaW4gc3RhbmQ="
VOICE_PE, SPEAKER = 1 | 4 | 8 | 16 | 32, 1 | 2 | 4
PLAYER, MUTE = 1, 2


@dataclass
class Playback:
    text: str
    url: str
    announced: bool = False
    audio: bytearray = field(default_factory=bytearray, repr=False)
    sound: tuple = ()
    seconds: float = 0
    ending: str | None = None


class Esphome:
    def __init__(
        self,
        *,
        key=None,
        features=VOICE_PE,
        wake="device",
        version="2026.6.5",
        logger=True,
        reports=True,
        host="127.0.0.1",
    ):
        self.key, self.features, self.version, self.logger = key, features, version, logger
        self.hub_wakes, self.reports, self.fetches = wake == "hub", reports, True
        self.host, self.port, self.subscriber, self.state = host, 0, None, "idle"
        self.events, self.playbacks, self.timers, self.rung = [], [], {}, []
        self.runs = self.overflows = self.reports_early = 0
        self._wires, self._tasks = set(), set()
        self._continues, self._phrase, self._text = False, "", ""
        self._room = self._playing = None
        self._dry_at = 0.0

    @property
    def url(self):
        return f"esphome://{self.host}:{self.port}"

    @property
    def flow(self):
        return [name for name, _ in self.events]

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, self.host, self.port)
        self.port = self._server.sockets[0].getsockname()[1]
        self._room = Room()
        self._spawn(self._record())
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.drop()
        await stop(self._tasks)

    def drop(self):
        for wire in self._wires:
            wire.writer.transport.abort()

    def wake(self, phrase="Okay Nabu"):
        assert self.state == "idle"
        self._phrase = phrase
        self._start()

    def say(self, clip):
        self._room.add(clip.samples, monotonic())

    def press(self):
        """Its button, or its stop word."""
        self._continues = False
        if self.state == "speaking":
            self._playing.cancel()
        else:
            self._tell(pb.VoiceAssistantRequest(start=False))
            self.state = "thinking" if self.state == "thinking" else "idle"

    def mute(self, on):
        for wire in self._wires:
            wire.send(pb.SwitchStateResponse(key=MUTE, state=on))

    async def reaches(self, state):
        await until(lambda: self.state == state, 60)

    async def played(self, index=0):
        await until(lambda: len(self.playbacks) > index and self.playbacks[index].ending, 60)
        return self.playbacks[index]

    def _spawn(self, work):
        self._tasks.add(task := asyncio.create_task(work))
        return task

    def _tell(self, message):
        if self.subscriber:
            self.subscriber.send(message)

    def _start(self):
        self.state, self.runs = "starting", self.runs + 1
        flags = 2 if self.hub_wakes and not self._continues else 0
        self._tell(pb.VoiceAssistantRequest(start=True, flags=flags, wake_word_phrase=self._phrase))

    def _rest(self):
        self.state = "idle"
        if self.hub_wakes and self.subscriber:
            self._start()

    async def _record(self):
        while True:
            chunk = await self._room.record()
            if self.state == "listening":
                self._tell(pb.VoiceAssistantAudio(data=chunk))

    async def _serve(self, reader, writer):
        self._wires.add(wire := Wire(reader, writer, self.key))
        try:
            with suppress(ConnectionError, EOFError):
                await wire.greet()
                while True:
                    message = await wire.read()
                    for answer in self._answer(wire, message):
                        wire.send(answer)
                    if wire is self.subscriber:
                        self._obey(message)
        finally:
            self._wires.discard(wire)
            writer.close()
            if wire is self.subscriber:
                self.subscriber, self.state = None, "idle"

    def _answer(self, wire, message):
        match type(message).__name__:
            case "HelloRequest":
                wire.name = message.client_info
                yield pb.HelloResponse(api_version_major=1, api_version_minor=14, name="stand-in")
            case "PingRequest":
                yield pb.PingResponse()
            case "DisconnectRequest":
                yield pb.DisconnectResponse()
            case "DeviceInfoRequest":
                yield pb.DeviceInfoResponse(
                    name="stand-in", esphome_version=self.version, voice_assistant_feature_flags=self.features
                )
            case "ListEntitiesRequest":
                if self.features & 16:
                    music = pb.MediaPlayerSupportedFormat(format="mp3", sample_rate=44_100, num_channels=2)
                    voice = pb.MediaPlayerSupportedFormat(
                        format="flac", sample_rate=48_000, num_channels=1, purpose=1
                    )
                    yield pb.ListEntitiesMediaPlayerResponse(key=PLAYER, supported_formats=[music, voice])
                yield pb.ListEntitiesSwitchResponse(key=MUTE, name="Mute")
                yield pb.ListEntitiesDoneResponse()
            case "SubscribeLogsRequest":
                wire.logs = self.logger and message.level >= 1
            case "SubscribeVoiceAssistantRequest":
                yield from self._subscribe(wire, message.subscribe)
            case "VoiceAssistantConfigurationRequest":
                yield self._configuration(wire, message.external_wake_words)

    def _subscribe(self, wire, subscribe):
        if not subscribe:
            self.subscriber = None if wire is self.subscriber else self.subscriber
        elif self.subscriber is None:
            self.subscriber = wire
            self._rest()
        elif wire.logs:
            line = (
                "\033[1;31m[E][voice_assistant:512]: Multiple API Clients attempting to connect to Voice"
                f" Assistant\n  Current client: {self.subscriber.name} (127.0.0.1)\n  New client: {wire.name}"
            )
            yield pb.SubscribeLogsResponse(level=1, message=line.encode())

    def _configuration(self, wire, offered):
        if wire is not self.subscriber:
            return pb.VoiceAssistantConfigurationResponse()
        own = [] if self.hub_wakes else ["okay_nabu"]
        echoed = [each.id for each in offered if each.model_type == "micro" and self.version >= "2026"]
        return pb.VoiceAssistantConfigurationResponse(
            available_wake_words=[pb.VoiceAssistantWakeWord(id=name) for name in own + echoed],
            max_active_wake_words=len(own),
        )

    def _obey(self, message):
        match type(message).__name__:
            case "VoiceAssistantResponse" if self.state == "starting":
                self.state = "listening"
            case "VoiceAssistantResponse":
                self._tell(pb.VoiceAssistantRequest(start=False))
            case "VoiceAssistantEventResponse":
                name = VoiceAssistantEventType(message.event_type).name.removeprefix("VOICE_ASSISTANT_")
                self._event(name, {each.name: each.value for each in message.data})
            case "VoiceAssistantAnnounceRequest" if self.features & 16:
                self._continues = message.start_conversation
                self._play(Playback(message.text, message.media_id, announced=True))
            case "MediaPlayerCommandRequest":
                if message.command == MediaPlayerCommand.STOP and message.announcement and self._playing:
                    self._playing.cancel()
            case "VoiceAssistantAudio":
                self._dry_at = max(self._dry_at, monotonic()) + len(message.data) / 32_000
                self.overflows += self._dry_at - monotonic() > 0.512
                self.playbacks[-1].audio += message.data
            case "VoiceAssistantTimerEventResponse":
                kind = VoiceAssistantTimerEventType(message.event_type).name.rpartition("_")[2]
                self.timers[message.timer_id] = message
                if kind in ("CANCELLED", "FINISHED"):
                    del self.timers[message.timer_id]
                self.rung += [message] if kind == "FINISHED" else []

    def _event(self, name, data):
        self.events.append((name, data))
        match name:
            case "STT_VAD_END":
                self.state = "thinking"
            case "INTENT_END":
                self._continues = data["continue_conversation"] == "1"
            case "TTS_START":
                self._text = data["text"]
            case "TTS_END" if data["url"]:
                self._play(Playback(self._text, data["url"]))
            case "TTS_STREAM_END":
                self._spawn(self._drain(self.playbacks[-1]))
            case "ERROR" if self.state != "idle":
                self._tell(pb.VoiceAssistantRequest(start=False))
                self.state = "thinking"
            case "RUN_END" if self.state in ("starting", "listening", "thinking"):
                self._rest()

    def _play(self, playback):
        self.state = "speaking"
        self.playbacks.append(playback)
        if not self.features & 2:
            self._playing = self._spawn(self._fetch(playback))

    async def _drain(self, playback):
        await asyncio.sleep(self._dry_at - monotonic())
        playback.seconds, playback.ending = len(playback.audio) / 32_000, "played"
        self._start() if self._continues else self._rest()

    async def _fetch(self, playback):
        ending = "stopped"
        try:
            async with asyncio.timeout(2) as start, httpx.AsyncClient(trust_env=False, verify=False) as http:
                if not self.fetches:
                    await asyncio.Future()
                async with http.stream("GET", playback.url) as response:
                    async for chunk in response.raise_for_status().aiter_bytes():
                        if not playback.audio:
                            start.reschedule(None)
                            began = monotonic()
                        playback.audio += chunk
            with av.open(io.BytesIO(playback.audio)) as file:
                audio = file.streams.audio[0]
                playback.sound = file.format.name, audio.cctx.rate, audio.cctx.channels
                playback.seconds = sum(frame.samples for frame in file.decode(audio)) / audio.cctx.rate
            await asyncio.sleep(began + playback.seconds - self.reports_early - monotonic())
            ending = "played"
        except TimeoutError:
            ending = "never began"
        finally:
            playback.ending = ending
            if self.reports:
                self._tell(pb.VoiceAssistantAnnounceFinished(success=True))
            self._start() if self._continues else self._rest()
