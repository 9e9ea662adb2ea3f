"""Spoken turns: feeds each one's `Endpoint` with what `wake` reports, and does what it says."""

import asyncio
import logging
import math
import time
from contextlib import suppress

from lares.dispatcher.arbitration import Arbiter
from lares.dispatcher.endpoint import Close, Commit, Endpoint, Hush, Read, Take, Wait
from lares.dispatcher.floor import while_held
from lares.dispatcher.reading import read_audio
from lares.dispatcher.self_hearing import is_echo
from lares.dispatcher.turn import Turn
from lares.dispatcher.turns import Turns
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.hearing import Deafened, Invited, MicClosed, Paused, Resumed, Woke
from lares_contracts.settings import Satellite
from lares_contracts.turns import Answer, AskLive, Context

log = logging.getLogger(__name__)

DEAF_SECONDS = {"echo": 86_400, "closed": 3600}
"""Either may have been a mistake, but an echo is the likelier to be in the hardware."""


WORDING_SECONDS = 1.2


def _asks(turn: Turn) -> bool:
    return bool(turn.attempt and turn.attempt.dialogue)


class _Hearing:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint, self.news = endpoint, asyncio.Event()
        self.device: str | None = None
        self.pcm = b""
        self.reading: asyncio.Task[Take] | None = None
        self.kept: asyncio.Task[bool] | None = None

    @property
    def lost(self) -> bool:
        return bool(self.kept and self.kept.done() and not self.kept.result())


class Listening:
    def __init__(self, turns: Turns) -> None:
        self._turns, self._service = turns, turns.service
        self._arbiter = Arbiter(self._service)
        self._hearings: Recent[str, _Hearing] = Recent(128)
        self._deaf_until: Recent[str, float] = Recent(256)

    def woke(self, woke: Woke) -> None:
        if not woke.room:
            return  # It begins with `AskLive`, perhaps much later.
        hearing = self._hearing(woke.turn)
        hearing.device = woke.device
        hearing.endpoint.duplex = self._deaf_until.get(woke.device, 0) <= time.monotonic()
        if satellite := self._service.settings.satellite(woke.device):
            self._service.spawn(self._run(woke, satellite, hearing))

    async def ask(self, request: AskLive) -> Answer:
        # Its wait for speech counts from now, and not from when its microphone opened.
        hearing = self._hearing(request.turn)
        hearing.endpoint.restart(time.monotonic())
        with self._turns.asked(request) as turn:
            await self._turns.interruptible(turn, self._converse(turn, hearing))
        return turn.answer()

    def resumed(self, resumed: Resumed) -> None:
        hearing = self._hearing(resumed.turn)
        hearing.endpoint.resumed(resumed.revision)
        hearing.news.set()

    def paused(self, paused: Paused) -> None:
        hearing = self._hearing(paused.turn)
        if hearing.endpoint.paused(
            paused.revision, time.monotonic() - paused.quiet_ms / 1000, paused.cut_off
        ):
            hearing.pcm = paused.pcm
            hearing.news.set()

    def deafened(self, deafened: Deafened) -> None:
        if self._deaf_until.get(deafened.device, 0) <= time.monotonic():
            why = "hears its own voice" if deafened.cause == "echo" else "closes its microphone to speak"
            log.info("%s %s, so its turns will wait for the full pause.", deafened.device, why)
        self._deaf_until[deafened.device] = time.monotonic() + DEAF_SECONDS[deafened.cause]
        for hearing in self._hearings.values():
            if hearing.device == deafened.device:
                hearing.endpoint.duplex = False
                hearing.news.set()

    def _hearing(self, turn: str) -> _Hearing:
        """Made by whichever of a turn's messages comes first, since they travel on different topics."""
        if turn not in self._hearings:
            self._hearings[turn] = _Hearing(Endpoint(self._service.settings.turn, True, time.monotonic()))
        return self._hearings[turn]

    async def _run(self, woke: Woke, satellite: Satellite, hearing: _Hearing) -> None:
        hearing.kept = self._service.spawn(self._arbiter.keeps(woke))
        hearing.kept.add_done_callback(lambda _: hearing.news.set())
        if not await self._arbiter.leads(woke) and not await hearing.kept:
            return self._service.tell(MicClosed(turn=woke.turn, lost=True))
        floor, speaker = self._turns.mouth.floors[satellite.room], self._turns.mouth.answerer(satellite)
        context = Context(surface="voice", room=satellite.room)
        with self._turns.open(woke.turn, context, speaker, wake_word=woke.word) as turn:
            turn.interrupted_speech = floor.taken
            with floor.claim("turn") as claim:
                if not await while_held(claim, asyncio.ensure_future(self._converse(turn, hearing))):
                    turn.ending = "interrupted"
        return None

    async def _converse(self, turn: Turn, hearing: _Hearing) -> None:
        closed = asks = False
        try:
            await self._hear(turn, hearing)
            # Only the reply tells whether the device should keep its microphone open for an answer.
            if hearing.device and turn.attempt and turn.attempt.work:
                await asyncio.wait([turn.attempt.work], timeout=WORDING_SECONDS)
            hold = bool(hearing.device) and _asks(turn)
            self._service.tell(MicClosed(turn=turn.id, hold=hold, lost=hearing.lost))
            closed = not hold
            await self._turns.finish(turn)
            asks = _asks(turn)
        finally:
            hearing.pcm = b""
            if hearing.reading:
                hearing.reading.cancel()
            if asks and hearing.device:
                self._service.tell(Invited(device=hearing.device))
            elif not closed:
                self._service.tell(MicClosed(turn=turn.id))

    async def _hear(self, turn: Turn, hearing: _Hearing) -> None:
        try:
            closed = await self._listen(turn, hearing)
        except Trouble as trouble:
            log.warning("Turn %s: %s", turn.id, trouble)
            return self._turns.apologise(turn, "trouble")
        if closed.reason == "too_long":
            self._turns.apologise(turn, "too_long")
        elif closed.reason == "silence" and turn.attempt:
            self._turns.apologise(turn, "not_heard")
        elif closed.reason == "silence":
            turn.ending = "silence"
        return None

    async def _listen(self, turn: Turn, hearing: _Hearing) -> Close:
        endpoint, revision = hearing.endpoint, 0
        while True:
            hearing.news.clear()
            if hearing.lost:
                return Close("silence")
            if hearing.reading and hearing.reading.done():
                take, hearing.reading = hearing.reading.result(), None
                endpoint.read(revision, self._without_echo(turn, hearing, take))
            # What follows a challenge may be the PIN, which must not be heard as the rest of this sentence.
            endpoint.duplex &= not (turn.attempt and turn.attempt.waiting)
            pcm = hearing.pcm  # A later revision's may come while the arbiter is awaited.
            match step := endpoint.next(time.monotonic()):
                case Read() | Close(reason="too_long") if hearing.kept and not await hearing.kept:
                    return Close("silence")
                case Read(revision, window):
                    hearing.reading = asyncio.create_task(
                        read_audio(self._service, turn, revision, window, pcm)
                    )
                    hearing.reading.add_done_callback(lambda _: hearing.news.set())
                case Commit():
                    turn.origin = endpoint.quiet_since
                    self._turns.commit(turn, step.revision, step.take)
                    if turn.attempt and turn.attempt.work:
                        turn.attempt.work.add_done_callback(lambda _: hearing.news.set())
                case Hush():
                    self._turns.hush(turn)
                case Wait(until):
                    with suppress(TimeoutError):
                        async with asyncio.timeout(None if math.isinf(until) else until - time.monotonic()):
                            await hearing.news.wait()
                case Close():
                    return step

    def _without_echo(self, turn: Turn, hearing: _Hearing, take: Take) -> Take:
        said = turn.attempt
        if not said or not hearing.device or take.understanding.steps:
            return take
        if not is_echo(said.heard, take.transcript.text, said.script.text):
            return take
        self.deafened(Deafened(device=hearing.device, cause="echo"))
        return Take(
            take.transcript.model_copy(update={"text": said.heard, "window": "full"}), said.understanding
        )


def listen(service: Service, turns: Turns) -> None:
    listening = Listening(turns)
    service.on(Woke)(listening.woke)
    service.on(Resumed)(listening.resumed)
    service.on(Paused)(listening.paused)
    service.on(Deafened)(listening.deafened)
    service.answers(AskLive, once=True)(listening.ask)
