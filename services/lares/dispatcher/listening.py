"""Spoken turns: feeds each one's `Endpoint` with what `wake` reports, and does what it says."""

import asyncio
import logging
import time
from dataclasses import replace

from lares.dispatcher.arbitration import Arbiter
from lares.dispatcher.barging import Barging
from lares.dispatcher.endpoint import Close, Commit, Hush, Read, Wait
from lares.dispatcher.enrolling import Enrolling
from lares.dispatcher.floor import while_held
from lares.dispatcher.hearings import Hearing, Hearings
from lares.dispatcher.reading import read_audio
from lares.dispatcher.sifting import Sifting
from lares.dispatcher.turn import Turn
from lares.dispatcher.turns import Turns
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.hearing import (
    Admitted,
    Barged,
    Deafened,
    Invited,
    MicClosed,
    Paused,
    Resumed,
    Stirred,
    Woke,
)
from lares_contracts.settings import Satellite
from lares_contracts.turns import Answer, AskLive, Context
from lares_contracts.voiceprints import AwaitReading

log = logging.getLogger(__name__)

WORDING_SECONDS = 1.2
THINKING_SECONDS = 8
"""Wyoming cannot open a microphone again, so one is held for this long while a model has yet to speak."""


class Listening:
    def __init__(self, turns: Turns, hearings: Hearings) -> None:
        self._turns, self._service, self._mouth = turns, turns.service, turns.mouth
        self._arbiter = Arbiter(self._service, lambda: turns.announcing.whereabouts)
        self.hearings = hearings
        self.enrolling = Enrolling(self._service)
        self.barging = Barging(turns, self.hearings, self._admit)
        self._sifting = Sifting(turns, self.hearings, self.barging)

    def woke(self, woke: Woke) -> None:
        # With no room, it begins with `AskLive`, perhaps much later.
        if woke.room and (satellite := self._service.settings.satellite(woke.device)):
            hearing = self.hearings.on(woke.device, woke.turn)
            hearing.endpoint.duplex &= satellite.protocol != "esphome"  # It cannot listen as it speaks.
            self._service.spawn(self._contend(woke, satellite, hearing))

    async def ask(self, request: AskLive) -> Answer:
        # Its wait for speech counts from now, and not from when its microphone opened.
        hearing = self.hearings.of(request.turn)
        hearing.endpoint.restart(time.monotonic())
        with self._turns.asked(request) as turn:
            await self._turns.interruptible(turn, self._converse(turn, hearing, None))
        return turn.answer()

    def _admit(self, turn: str, satellite: Satellite) -> None:
        self._service.tell(Admitted(turn=turn, device=satellite.id))
        self._service.spawn(self._run(turn, satellite, self.hearings.of(turn)))

    async def _contend(self, woke: Woke, satellite: Satellite, hearing: Hearing) -> None:
        # A device that wakes itself sends none of the audio that woke it, so only our words can tell.
        word, unheard = woke.word or self._service.settings.wake.phrase, woke.score is None
        if not woke.invited and self._mouth.aloud.names(word, time.monotonic(), loosely=unheard):
            hearing.end()
            return self._service.tell(MicClosed(turn=woke.turn, lost=True))
        self.barging.drop(satellite.room)
        hearing.kept = self._service.spawn(
            self._arbiter.keeps(
                woke, lambda: self.barging.read(woke.turn, hearing.pcm, satellite.room, "short")
            )
        )
        hearing.kept.add_done_callback(lambda _: hearing.news.set())
        with self._mouth.paused(satellite.room):
            leads = await self._arbiter.leads(woke) or await hearing.kept
        if not leads:
            hearing.end()
            return self._service.tell(MicClosed(turn=woke.turn, lost=True))
        if satellite.chime and woke.score is not None:
            volume = self._turns.announcing.volume(satellite.room)
            persona = self._turns.casting.woken(satellite.room, woke.word)
            self._service.spawn(self._mouth.sound("wake", satellite.speaker, volume, persona))
        return await self._run(woke.turn, satellite, hearing, woke.word)

    async def _run(self, name: str, satellite: Satellite, hearing: Hearing, word: str | None = None) -> None:
        room, answered = satellite.room, self.barging.answered
        floor, speaker = self._mouth.floors[room], self._mouth.answerer(satellite)
        with self._turns.open(name, Context(surface="voice", room=room), speaker, wake_word=word) as turn:
            turn.interrupted_speech, answered[room] = floor.taken, (turn, hearing)
            try:
                with floor.claim("turn") as claim:
                    talk = asyncio.ensure_future(self._converse(turn, hearing, satellite))
                    if not await while_held(claim, talk):
                        turn.ending = "interrupted"
            finally:
                if answered.get(room) == (turn, hearing):
                    del answered[room]

    def _asks(self, turn: Turn, hearing: Hearing) -> bool:
        """An intimate question keeps the microphone open until it is answered, but lets an alert be heard."""
        if turn.attempt and turn.attempt.dialogue:
            return True
        asked, room = turn.conversation.asked(time.monotonic()), turn.context.room
        patient = asked and asked.privacy == "intimate" and not hearing.lost
        return bool(patient and room and not self._mouth.floors[room].awaited)

    async def _converse(self, turn: Turn, hearing: Hearing, satellite: Satellite | None) -> None:
        closed = asks = False
        if turn.past.dialogue and turn.past.dialogue.privacy == "intimate":
            hearing.endpoint.be_patient()
        try:
            await self._hear(turn, hearing)
            if satellite and turn.attempt and turn.attempt.work and not turn.attempt.work.done():
                self._service.tell(MicClosed(turn=turn.id, hold=True))
                await self._wording(turn, turn.attempt.work, satellite)
            hold = bool(satellite) and self._asks(turn, hearing)
            unheard = hold and not turn.attempt
            self._service.tell(MicClosed(turn=turn.id, hold=hold, lost=hearing.lost, unheard=unheard))
            closed = not hold
            await self._turns.finish(turn)
            asks = self._asks(turn, hearing)
        finally:
            hearing.end()
            if asks and satellite:
                self._service.tell(Invited(device=satellite.id))
            elif not closed:
                self._service.tell(MicClosed(turn=turn.id))

    @staticmethod
    async def _wording(turn: Turn, work: asyncio.Task[None], satellite: Satellite) -> None:
        """Only the reply tells whether the device should keep its microphone open for an answer."""
        until = time.monotonic() + (THINKING_SECONDS if satellite.protocol == "wyoming" else 0)
        while True:
            silent = "first_audio" not in turn.marks
            await asyncio.wait([work], timeout=WORDING_SECONDS)
            if work.done() or not silent or time.monotonic() > until:
                return

    async def _hear(self, turn: Turn, hearing: Hearing) -> None:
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

    async def _listen(self, turn: Turn, hearing: Hearing) -> Close:
        endpoint, revision = hearing.endpoint, 0
        while True:
            hearing.news.clear()
            if hearing.lost:
                return Close("silence")
            if hearing.reading and hearing.reading.done():
                take, hearing.reading = hearing.reading.result(), None
                if turn.interrupted_speech and not turn.attempt:
                    # The reply that it cut short has joined the history since it began.
                    since = turn.conversation.past(time.monotonic())
                    turn.past = replace(turn.past, exchanges=since.exchanges, spoke=since.spoke)
                if not (sifted := await self._sifting.sifted(turn, hearing, take)):
                    return Close("answered")
                if command := await self._sifting.before_news(turn, hearing, revision, sifted):
                    self._turns.commit(turn, revision, command)
                    return Close("answered")
                endpoint.read(revision, sifted)
            # What follows a challenge may be the PIN, which must not be heard as the rest of this sentence.
            endpoint.duplex &= not (turn.attempt and turn.attempt.waiting)
            pcm = hearing.pcm  # A later revision's may come while the arbiter is awaited.
            match step := endpoint.next(time.monotonic()):
                case Read() | Close(reason="too_long") if hearing.kept and not await hearing.kept:
                    return Close("silence")
                case Read(revision, window, names):
                    hearing.reading = asyncio.create_task(
                        read_audio(self._service, turn, revision, window, pcm, names)
                    )
                    hearing.reading.add_done_callback(lambda _: hearing.news.set())
                case Commit(_, take) if hearing.device and self.enrolling.takes(
                    turn.context.room, take.transcript.text, pcm
                ):
                    return Close("silence")
                case Commit(_, take) if not self._arbiter.commits(turn.id, take):
                    return Close("silence")
                case Commit():
                    turn.origin = endpoint.quiet_since
                    self._turns.commit(turn, step.revision, step.take)
                    if turn.attempt and turn.attempt.work:
                        turn.attempt.work.add_done_callback(lambda _: hearing.news.set())
                case Hush():
                    self._turns.hush(turn)
                case Wait(until):
                    await hearing.wait(until)
                case Close():
                    return step


def listen(service: Service, turns: Turns, hearings: Hearings) -> None:
    listening = Listening(turns, hearings)
    service.on(Woke)(listening.woke)
    service.on(Barged)(listening.barging.barged)
    service.on(Resumed)(hearings.resumed)
    service.on(Stirred)(hearings.stirred)
    service.on(Paused)(hearings.paused)
    service.on(Deafened)(hearings.deafened)
    service.answers(AwaitReading)(listening.enrolling.await_reading)
    service.answers(AskLive, once=True)(listening.ask)
