"""One connection to an ESPHome voice assistant.

The device starts each run: on its own wake word, at once if the hub is to hear the wake word, or when it has
played a question. Its microphone closes when the sentence is settled, since it cannot listen and speak. The
first say ends the run, and any other is an announcement.
"""

import asyncio
import re
import time
from collections import deque
from collections.abc import AsyncIterator, Callable

import aioesphomeapi as api
from aioesphomeapi.client import APIClient
from aioesphomeapi.core import APIConnectionError

from lares.runtime import ailments
from lares.runtime.converting import Converter, Format
from lares.runtime.devices import Device
from lares.runtime.flow import FLOODING, WAKING_BYTES, Flow
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares.satellites import esphome_link
from lares.satellites.countdowns import Change
from lares.satellites.esphome_run import LOST, SILENCE, Run
from lares.satellites.esphome_voice import Voice, hush
from lares.satellites.streams import Streams
from lares_contracts.hearing import RATE, Link
from lares_contracts.settings import Satellite
from lares_contracts.speech import Speech
from lares_contracts.turns import Ended, Interrupt

THINK_SECONDS, FLOODED_SECONDS = 90, 10
FOLLOW_SECONDS = 4
"""How far apart the hub's invitation and the device's run may be, for the run to be the answer."""


class EsphomeDevice(Device):
    def __init__(
        self,
        service: Service,
        satellite: Satellite,
        streams: Streams,
        client: APIClient,
        build: esphome_link.Build,
        note: Callable[[Link], None],
    ) -> None:
        super().__init__(service, satellite)
        self.wakes_itself = True
        self.rings = api.VoiceAssistantFeature.TIMERS in build.features
        self._client, self._build, self._note = client, build, note
        self._run, self._flow = Run(client), Flow(time.monotonic())
        self._voice = Voice(service, streams, client, build, self._run)
        self._microphone = Converter(Format(RATE), Format(RATE))
        self._ailments: dict[str, str | None] = {}
        self._playing: set[asyncio.Task[object]] = set()
        self._began = self._stopped = False
        self._turn_until = 0.0
        """Until its turn has ended, or should have."""
        self._continues_until = self._invited_until = self._flooded_until = 0.0
        self._early: deque[bytes] | None = None
        """The start of an answer, kept until the hub invites it."""
        self._patience: asyncio.TimerHandle | None = None

    async def take_over(self) -> None:
        def subscribe() -> Callable[[], None]:
            return self._client.subscribe_voice_assistant(
                handle_start=self._start,
                handle_stop=self._stop,
                handle_audio=self._audio,
                handle_announcement_finished=self._finished,
            )

        sure = await esphome_link.take_over(
            self._client, self._build, subscribe, lambda why: self._note(Link(connected=False, detail=why))
        )
        self._ail("holder", None if sure or self._run.stage != "idle" else ailments.UNSURE)
        self._client.subscribe_states(self._state)

    def gone(self) -> None:
        """What was being played must not count as heard."""
        self.close()
        self._wait(None)
        for task in self._playing:
            task.cancel()

    def show_timer(self, change: Change) -> None:
        kind = api.VoiceAssistantTimerEventType[f"VOICE_ASSISTANT_TIMER_{change.kind}"]
        try:
            self._client.send_voice_assistant_timer_event(
                kind, change.id, change.name, change.length, change.left, change.active
            )
        except APIConnectionError as error:
            raise ConnectionError from error

    def show_listening(self, word: str | None) -> None:
        self._began, self._stopped, self._voice.asks = True, False, False
        self._turn_until = time.monotonic() + THINK_SECONDS
        if self._run.stage == "listening":
            if not self.wakes_itself:
                self._run.send("WAKE_WORD_END")
            self._run.send("STT_START")

    def show_speech(self) -> None:
        if self._run.stage == "listening":
            self._run.send("STT_VAD_START")

    def show_heard(self) -> None:
        self._think()

    def show_worded(self, asks: bool) -> None:
        self._voice.asks = asks and not self._stopped

    def show_closed(self, lost: bool) -> None:
        if lost:
            self._run.end(LOST, "Another room answers.")
        elif self.service.settings.room(self.satellite.room).muted:
            self._run.end(SILENCE, "This room is muted.")
        elif not self._began:
            self._run.end("hub-not-ready", "Lares is not ready.")
        else:
            self._think()

    def show_ended(self, ended: Ended) -> None:
        self._turn_until = 0
        # A run that listens again, or waits for its invitation, is no longer this turn's.
        if self._run.stage == "thinking" and not self._playing:
            self._run.end(SILENCE if ended.reason == "silence" else None, "Nothing was heard.")

    def invite(self) -> None:
        now = time.monotonic()
        self.turn = None  # It was held open for this, but the device has closed its microphone.
        if self._early is not None:
            self._answer()
        elif self._run.stage == "listening" and not self.wakes_itself:
            super().invite()
        elif not self._stopped:
            self._invited_until = now + FOLLOW_SECONDS
            if now > self._continues_until and self._voice.able:
                self._voice.asks = True
                self._playing.add(task := self.service.spawn(self.play(hush())))
                task.add_done_callback(self._playing.discard)

    async def play(self, pieces: AsyncIterator[Speech]) -> None:
        if self._stopped and time.monotonic() < self._turn_until:
            raise asyncio.CancelledError  # The rest of a turn that was stopped at the device.
        task = asyncio.current_task()
        assert task is not None
        self._playing.add(task)
        try:
            whole = await self._voice.play(pieces)
            self._ail("audio", None)
        except Trouble as trouble:
            self._run.end("tts-failed", "The reply could not be played.")
            self._ail("audio", f"{ailments.NO_AUDIO}: {str(trouble).rstrip('.')}")
            raise
        finally:
            self._playing.discard(task)
            asked, self._voice.asks = self._voice.asks, False
            if self._run.stage == "thinking" and not (self._turn_until or self.turn or self._playing):
                self._run.end()
        if not whole:
            self._stopped = True
            raise asyncio.CancelledError  # Only what had been played counts as heard.
        if asked and self._run.stage == "idle":
            self._continues_until = time.monotonic() + FOLLOW_SECONDS

    async def _start(self, _: str, flags: int, __: object, phrase: str | None) -> int | None:
        if self._floods(WAKING_BYTES):
            return None
        now = time.monotonic()
        hub_wakes = bool(flags & api.VoiceAssistantCommandFlag.USE_WAKE_WORD)
        # The firmware repeats the last wake word when it continues, so that says nothing.
        continued = now < self._continues_until or (self._voice.sounding and self._voice.asks)
        invited = now < self._invited_until
        self.turn, self._early, self._began, self.wakes_itself = None, None, False, not hub_wakes
        self._continues_until = self._invited_until = 0
        self._voice.finished()
        self._wait(None)
        self._ail("holder", None)
        self._run.start(hub_wakes)
        if hub_wakes:
            return 0
        if invited:
            self._answer()
        elif continued:
            self._early = deque(maxlen=256)
            self._wait(FOLLOW_SECONDS)
        else:
            word = re.sub(r"[^a-z0-9]+", "_", (phrase or "").casefold()).strip("_")[:100]
            # After the answer to this request, since a muted room ends the run at once.
            asyncio.get_running_loop().call_soon(self.wake, word or None)
        return 0

    def _answer(self) -> None:
        early, self._early = self._early or (), None
        self._wait(None)
        self.wakes_itself = False  # Its audio is coming, which is what `invite` asks.
        super().invite()
        self.wakes_itself = True
        for pcm in early:
            self.forward(pcm)

    async def _audio(self, pcm: bytes, _: bytes | None = None) -> None:
        if self._floods(len(pcm)):
            return
        pcm = self._microphone.convert(pcm)
        if self._early is not None:
            self._early.append(pcm)
        elif self._run.stage == "listening":
            self.forward(pcm)

    async def _stop(self, abort: bool) -> None:
        if not abort:
            if not self._floods(RATE):
                self.forward(bytes(RATE))  # Half a second of silence, so that the pause is noticed.
        elif self._run.stage != "idle":
            self._stopped, self._early = True, None
            self._run.end()
            self.close()
            if self.last_turn:
                self.service.tell(Interrupt(turn=self.last_turn))

    async def _finished(self, _: object) -> None:
        self._voice.finished()

    def _floods(self, size: int) -> bool:
        """It stays connected, for its announcements, and what is too much is dropped."""
        floods = self._flow.judge(size, now := time.monotonic()) == "flood"
        if floods:
            self._flooded_until = now + FLOODED_SECONDS
        if (detail := FLOODING if now < self._flooded_until else None) != self._ailments.get("flood"):
            self._ail("flood", detail)
        return floods

    def _think(self) -> None:
        if self._run.stage == "listening":
            self._run.think(self.text)
            self._wait(THINK_SECONDS)

    def _wait(self, seconds: float | None) -> None:
        """The firmware would wait for ever."""

        def give_up() -> None:
            self._early = None
            self._run.end()

        if self._patience:
            self._patience.cancel()
        self._patience = asyncio.get_running_loop().call_later(seconds, give_up) if seconds else None

    def _state(self, state: api.EntityState) -> None:
        if isinstance(state, api.SwitchState) and state.key == self._build.mute:
            self._ail("mute", ailments.MUTED if state.state else None)

    def _ail(self, subject: str, detail: str | None) -> None:
        self._ailments[subject] = detail
        self._note(Link(connected=True, detail=next(filter(None, self._ailments.values()), None)))
