"""A satellite's place in a turn, whichever protocol it speaks and whichever service holds it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Mapping
from typing import TypeVar

from lares.runtime.service import Service
from lares.runtime.stillness import Stillness
from lares_contracts.base import new_id
from lares_contracts.health import Heartbeat
from lares_contracts.hearing import Admitted, Heard, Invited, Mic, MicClosed, Resumed, Woke
from lares_contracts.settings import Satellite
from lares_contracts.speech import Speech
from lares_contracts.turns import Began, Ended, Worded

EventT = TypeVar("EventT", Began, Resumed, Heard, MicClosed, Worded, Ended)
BEGIN_SECONDS, OPEN_SECONDS = 3, 45
"""How long a microphone stays open with no word from the dispatcher: before its turn begins, and after."""


class Device(ABC):
    """An adapter calls `wake` and `forward`, and tells its device what the `show_` methods are told."""

    def __init__(self, service: Service, satellite: Satellite) -> None:
        self.service, self.satellite = service, satellite
        self.wakes_itself = False
        self.turn: str | None = None
        """The turn that its microphone is open for."""
        self.last_turn: str | None = None
        """The same, until another begins."""
        self.text: str | None = None
        self._word: str | None = None
        self._invited = self._shown = False
        self._timer: asyncio.TimerHandle | None = None
        self._stillness = Stillness()

    @abstractmethod
    async def play(self, pieces: AsyncIterator[Speech]) -> None:
        """Return when it has been heard. Cancelled to stop it."""

    @abstractmethod
    def show_listening(self, word: str | None) -> None:
        """The turn is this device's. `word` is set when the hub heard it."""

    @abstractmethod
    def show_closed(self, lost: bool) -> None:
        """The microphone has closed, with `text` as what was heard, if anything was."""

    def show_speech(self) -> None:
        """The person has begun to speak."""
        return

    def show_heard(self) -> None:
        """`text` is being answered. The microphone is still open, for the rest of the sentence."""
        return

    def show_worded(self, asks: bool) -> None:
        """The whole reply is known. If it `asks`, `invite` follows once it has been played."""
        return

    def show_ended(self, ended: Ended) -> None:
        return

    def wake(self, word: str | None = None) -> None:
        """The device heard a wake word of its own, or its button was pressed."""
        self._open(new_id(), BEGIN_SECONDS)
        self._shown, self._word = True, word
        self.forward(b"")

    def invite(self) -> None:
        """Start a turn with no wake word, if the microphone's audio is still coming."""
        if self.turn or not self.wakes_itself:
            self._open(new_id(), BEGIN_SECONDS)
            self._shown = self._invited = True
            self.forward(b"")

    def forward(self, pcm: bytes) -> None:
        """The next of the microphone, at 16 kHz."""
        device, room = self.satellite.id, self.satellite.room
        if self.service.settings.room(room).muted:
            self.close()
        elif self.turn or not self.wakes_itself:
            if (gathered := self._stillness.gather(pcm, urgent=bool(self.turn))) is None:
                return
            turn = self.turn if self.wakes_itself or self._invited else None
            word = self._word if self.wakes_itself else None
            self.service.tell(
                Mic(device=device, room=room, turn=turn, word=word, invited=self._invited, pcm=gathered)
            )

    def woke(self, woke: Woke) -> None:
        """Nothing is shown yet, since another room may have heard it better."""
        if woke.turn != self.last_turn:
            self._open(woke.turn, OPEN_SECONDS)
            self._word = woke.word

    def admit(self, turn: str) -> None:
        """What was said over a reply has become a turn."""
        self._open(turn, OPEN_SECONDS)

    def began(self) -> None:
        if self.turn:
            self._close_in(OPEN_SECONDS)
            self._shown = True
            self.show_listening(None if self.wakes_itself else self._word)

    def spoke(self) -> None:
        if self.turn and self._shown:
            self.show_speech()

    def heard(self, text: str) -> None:
        if self.turn:
            self.text = text
            self.show_heard()

    def close(self, lost: bool = False) -> None:
        turn, self.turn, self._invited = self.turn, None, False
        if turn and self._shown:
            self.show_closed(lost)

    def _open(self, turn: str, seconds: float) -> None:
        self.turn = self.last_turn = turn
        self.text = self._word = None
        self._invited = self._shown = False
        self._close_in(seconds)

    def _close_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self.close)


def attach(service: Service, devices: Mapping[str, Device]) -> None:
    """Keep each device told how its turn is going."""

    def by_turn(kind: type[EventT], tell: Callable[[Device, EventT], object]) -> None:
        @service.on(kind)
        def pass_on(event: EventT) -> None:
            for device in devices.values():
                if device.last_turn == event.turn:
                    tell(device, event)

    service.on(Woke)(lambda woke: devices[woke.device].woke(woke) if woke.device in devices else None)
    service.on(Invited)(lambda event: devices[event.device].invite() if event.device in devices else None)
    service.on(Admitted)(lambda it: devices[it.device].admit(it.turn) if it.device in devices else None)
    by_turn(Began, lambda device, _: device.began())
    by_turn(Resumed, lambda device, resumed: device.spoke() if resumed.revision == 1 else None)
    by_turn(Heard, lambda device, heard: device.heard(heard.text))
    by_turn(MicClosed, lambda device, closed: None if closed.hold else device.close(closed.lost))
    by_turn(Worded, lambda device, worded: device.show_worded(worded.asks))
    by_turn(Ended, lambda device, ended: device.show_ended(ended))

    @service.on(Heartbeat, service="dispatcher")
    def orphaned(beat: Heartbeat) -> None:
        for device in devices.values() if beat.status == "down" else ():
            device.close()
