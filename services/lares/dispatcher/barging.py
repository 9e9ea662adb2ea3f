"""A voice over ours: we pause, find out in secret whether it was meant for us, and else go on."""

import asyncio
import logging
import math
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext

from lares.dispatcher.admitting import FAINT_DB, NEAR_DB, Reply, verdict
from lares.dispatcher.endpoint import Take
from lares.dispatcher.hearings import Hearing, Hearings
from lares.dispatcher.turn import Turn
from lares.dispatcher.turns import Turns
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id
from lares_contracts.hearing import RATE, Barged, MicClosed, Transcribe, Transcript, Window
from lares_contracts.settings import Satellite
from lares_contracts.turns import Context
from lares_contracts.understanding import Dismiss, Understand, Understanding

log = logging.getLogger(__name__)

STOP_SECONDS, TALK_SECONDS = 2.5, 10
"""The longest that a "stop" takes to say, and anything else that is heard with no wake word."""
RING_GAP_SECONDS = 6
QUESTION_SECONDS = 3
"""How long before a question ends it can be answered."""
MOST_FALSE_PAUSES, FALSE_SECONDS = 2, 20
"""After so many pauses for nothing in so long, the room is noisy, and a voice no longer pauses it."""


class Barging:
    def __init__(self, turns: Turns, hearings: Hearings, admit: Callable[[str, Satellite], None]) -> None:
        self.answered: dict[str, tuple[Turn, Hearing]] = {}
        """Each room's spoken turn."""
        self._turns, self._hearings, self._admit = turns, hearings, admit
        self._service, self._mouth = turns.service, turns.mouth
        self._minding: dict[asyncio.Task[None], Satellite] = {}
        self._false: defaultdict[str, list[float]] = defaultdict(list)

    def barged(self, barged: Barged) -> None:
        if satellite := self._service.settings.satellite(barged.device):
            task = self._service.spawn(self._mind(barged, satellite))
            self._minding[task] = satellite
            task.add_done_callback(self._minding.pop)

    def drop(self, room: str) -> None:
        """A turn has begun there, which the room's other microphones must not begin again."""
        for task, satellite in self._minding.items():
            if satellite.room == room and task is not asyncio.current_task():
                task.cancel()

    async def understand(self, text: str, room: str) -> Understanding:
        request = Understand(
            secret=True, text=text, room=room, language=self._service.settings.room(room).language
        )
        return await self._service.ask(request, timeout=2)

    async def stop(self, satellite: Satellite, text: str) -> None:
        """A turn that takes the floor, and does what "stop" does and no more."""
        context, mouth = Context(surface="voice", room=satellite.room), self._mouth
        take = Take(Transcript(text=text, window="full"), Understanding(steps=(Dismiss(),)))
        with (
            self._turns.open(new_id(), context, mouth.answerer(satellite)) as turn,
            mouth.floors[satellite.room].claim("turn"),
        ):
            turn.interrupted_speech = True
            self._turns.commit(turn, 1, take)
            await self._turns.finish(turn)

    async def _mind(self, barged: Barged, satellite: Satellite) -> None:
        room, hearing, admitted = satellite.room, self._hearings.on(barged.device, barged.turn), False
        clock, speaking = time.monotonic(), self._mouth.speaking(room)
        false = self._false[room] = [at for at in self._false[room] if clock < at + FALSE_SECONDS]
        reply = self._reply(room, doubted=barged.echo or bool(false))
        wanted = speaking or clock < self._mouth.announced[room] + RING_GAP_SECONDS
        wanted &= self._service.settings.turn.barge_in != "off" and not self._mouth.floors[room].emergency
        loud = not reply or reply.within(FAINT_DB, barged.level_db)
        pauses = wanted and speaking and loud and len(false) < MOST_FALSE_PAUSES
        reply = reply if self._service.settings.turn.barge_in == "talk" else None
        try:
            with self._mouth.paused(room) if pauses else nullcontext():
                found, text = await self._vet(barged.turn, hearing, room, reply, wanted)
                if admitted := found == "turn":
                    self._admit(barged.turn, satellite)
                elif found:
                    self._service.spawn(self.stop(satellite, text))
                elif pauses:
                    self._false[room].append(time.monotonic())
                if found:
                    self.drop(room)
        except Trouble as trouble:
            log.warning("Could not tell what was said over a reply in %s: %s", room, trouble)
        finally:
            if not admitted:
                hearing.end()
                self._service.tell(MicClosed(turn=barged.turn))

    def _reply(self, room: str, doubted: bool) -> Reply | None:
        if room not in self.answered:
            return None
        turn, hearing = self.answered[room]
        if not (attempt := turn.attempt) or hearing.level_db is None:
            return None
        asks = bool(attempt.dialogue) and self._mouth.ending(room, QUESTION_SECONDS)
        return Reply(hearing.level_db, asks, attempt.route == "agent" and not doubted)

    async def _vet(
        self, turn: str, hearing: Hearing, room: str, reply: Reply | None, wanted: bool
    ) -> tuple[str | None, str]:
        """Judge what has been said at each pause, until the voice ends or has gone on for too long."""
        endpoint, began, judged = hearing.endpoint, time.monotonic(), 0
        while True:
            hearing.news.clear()
            talks = reply and (hearing.level_db is None or reply.within(NEAR_DB, hearing.level_db))
            longest = TALK_SECONDS if talks else STOP_SECONDS
            if wanted and endpoint.pause > judged and len(hearing.pcm) / 2 / RATE <= longest:
                judged, pcm = endpoint.pause, hearing.pcm
                take = await self.read(turn, pcm, room, "short")
                # A lone word is often misheard: "stuff" for "stop".
                lone = 0 < len(take.transcript.text.split()) <= 2 and endpoint.pause == judged
                if lone and verdict(take, hearing.level_db, reply) != "stop":
                    take = await self._rival_stop(take, room) or await self.read(turn, pcm, room, "full")
                # The answer to a question is often a part of it.
                but_in = room if reply and reply.asks else None
                ours = self._mouth.aloud.quotes(take.transcript.text, time.monotonic(), but_in)
                if not ours and (
                    found := verdict(take, hearing.level_db, reply, self._turns.hosting.rings(room))
                ):
                    return found, take.transcript.text
                continue
            quiet = max(
                endpoint.quiet_since + self._service.settings.turn.wait_ms / 1000, endpoint.held_until
            )
            until = min(began + longest, quiet if endpoint.pause else math.inf)
            if time.monotonic() >= until:
                return None, ""
            await hearing.wait(until)

    async def _rival_stop(self, take: Take, room: str) -> Take | None:
        """Where the likeliest reading means nothing."""
        for text in () if take.understanding.steps else take.transcript.rivals:
            if (meaning := await self.understand(text, room)).aside == "stop":
                return Take(Transcript(text=text, window="full"), meaning)
        return None

    async def read(self, turn: str, pcm: bytes, room: str, window: Window) -> Take:
        """On this machine, and in no trace."""
        language = self._service.settings.room(room).language
        request = Transcribe(secret=True, turn=turn, window=window, room=room, language=language, pcm=pcm)
        heard = await self._service.ask(request, timeout=10)
        return Take(heard, await self.understand(heard.text, room) if heard.text else Understanding())
