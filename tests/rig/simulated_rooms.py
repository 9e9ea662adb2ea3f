"""A speaker and a microphone in each room, with no audio: plays `satellites`, `wake`, `stt` and `tts`."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from lares_contracts.base import Done, new_id
from lares_contracts.hearing import (
    RATE,
    Invited,
    Link,
    Links,
    MicClosed,
    Paused,
    Resumed,
    Transcribe,
    Transcript,
    Woke,
)
from lares_contracts.sounds import PlaySound
from lares_contracts.speech import Hushed, Played, Playing, Synthesize, Synthesized, Voiced
from lares_contracts.turns import Ended
from lares_contracts.voiceprints import Identified, Identify

LETTERS_A_SECOND, SOUND_SECONDS, STALL_SECONDS = 15, 2, 80


@dataclass(eq=False)
class Line:
    """One stretch of speech, or a sound, from one room's speaker."""

    time: datetime
    room: str
    persona: str | None
    feature: str
    """`conversation` for an ordinary reply, and for whatever is intimate."""
    volume: int
    private: bool = False
    reply: bool = False
    """It is part of a turn."""
    text: str = ""
    """The clauses that were begun. For a sound, its name in brackets."""
    ended: datetime | None = None
    cut: bool = False
    fell_silent: datetime | None = None
    """Before `ended`, if the speaker then waited for more that never came."""
    came: dict[str, datetime] = field(default_factory=dict)
    """Who really was in earshot of any of it, and from when."""

    @property
    def hearers(self):
        return set(self.came)

    def __repr__(self):
        heard = ", ".join(sorted(self.hearers)) or "nobody"
        said = f"{self.persona or '-'} ({self.feature}, {self.volume}%): {self.text}{' --' * self.cut}"
        return f"{self.time:%a %H:%M:%S} {self.room} [{heard}] {said}"


class Rooms:
    def __init__(self, sim):
        self._sim = sim
        self.transcript, self.overlaps, self.spoken = [], [], []
        self._begun, self.open = asyncio.Event(), {}
        """The turn of each room whose microphone waits for an answer."""
        self._says, self._sounding, self._words, self._ends = {}, {}, {}, {}
        self._speakers, self._wake, stt, tts = self.buses = [
            sim.broker.bus(login) for login in ("satellites", "wake", "stt", "tts")
        ]
        tts.answers(Synthesize)(self._synthesize)
        tts.answers(PlaySound)(self._sound)
        stt.answers(Transcribe)(self._transcribe)
        stt.answers(Identify)(self._identify)
        self._speakers.on(Voiced)(lambda voiced: self._queue(voiced.say).put_nowait(None))
        self._speakers.on(Hushed)(self._hush)
        self._speakers.on(Invited)(self._invite)
        self._speakers.on(MicClosed)(self._close)
        self._speakers.on(Ended)(self._end)

    def link(self, satellites):
        self._speakers.tell(Links(devices={each.id: Link(connected=True) for each in satellites}))

    async def sounds(self):
        """Wait for the next line to begin, in any room."""
        self._begun.clear()
        await self._begun.wait()

    def stir(self):
        """Someone has moved."""
        for line, _ in self._sounding.values():
            line.came = dict.fromkeys(self._sim.in_earshot(line.room), self._sim.now) | line.came

    async def speak(self, room, text, person):
        turn = self.open.pop(room, None) or self._woke(room, score=0.9)
        self._words[turn] = text, person
        self.spoken.append((self._sim.now, room, person, text))
        ended = self._ends[turn] = asyncio.get_running_loop().create_future()
        await asyncio.sleep(0.3)
        self._wake.tell(Resumed(turn=turn, revision=1))
        await asyncio.sleep(min(len(text) / LETTERS_A_SECOND, 10))
        self._wake.tell(Paused(turn=turn, revision=1, quiet_ms=200, level_db=-20, pcm=bytes(RATE // 10)))
        async with asyncio.timeout(300):
            return (await ended).answer

    def _woke(self, room, **how):
        self._wake.tell(Woke(turn=(turn := new_id()), device=room, room=room, **how))
        return turn

    def _invite(self, invited):
        room = invited.device
        self.open[room] = self._woke(room, invited=True)
        question = next((line for line in reversed(self.transcript) if line.room == room), None)
        if question and (answer := self._sim.answering(question)):
            self._wake.spawn(self.speak(room, *answer))

    def _close(self, closed):
        self.open = {room: turn for room, turn in self.open.items() if turn != closed.turn}

    def _end(self, ended):
        self._close(ended)
        if (waiting := self._ends.pop(ended.turn, None)) and not waiting.done():
            waiting.set_result(ended)

    async def _transcribe(self, request):
        return Transcript(text=self._words[request.turn][0], window=request.window)

    async def _identify(self, request):
        return Identified(person=self._words[request.turn][1])

    async def _synthesize(self, request):
        seconds, persona = len(request.text) / LETTERS_A_SECOND, request.voicing.persona
        line = Line(self._sim.now, request.to.device, persona, request.purpose.feature, request.volume)
        line.private, line.reply = request.private, bool(request.turn)
        text, seconds = (
            (f"[{request.sound.kind}]", SOUND_SECONDS) if request.sound else (request.text, seconds)
        )
        self._add(request.say, line, text, seconds)
        return Synthesized(seconds=seconds, cached=False)

    async def _sound(self, request):
        line = Line(self._sim.now, request.to.device, request.persona, "sound", request.volume)
        self._add(request.say, line, f"[{request.name}]", SOUND_SECONDS)
        return Done()

    def _queue(self, say):
        return self._says.setdefault(say, asyncio.Queue())

    def _add(self, say, line, text, seconds):
        if say not in self._says:
            for earlier, (other, playing) in list(self._sounding.items()):
                if other.room == line.room:  # A real speaker drops the earlier one too.
                    self.overlaps.append((other, line))
                    del self._sounding[earlier]
                    playing.cancel()
            self.transcript.append(line)
            self._begun.set()
            self._sounding[say] = line, self._speakers.spawn(self._play(say, line))
            line.came = dict.fromkeys(self._sim.in_earshot(line.room), line.time)
        self._queue(say).put_nowait((text, seconds))

    def _hush(self, hushed):
        self._queue(hushed.say)
        if sounding := self._sounding.pop(hushed.say, None):
            sounding[1].cancel()

    async def _play(self, say, line):
        heard, line.cut = 0, True
        self._speakers.tell(Playing(say=say))
        try:
            with suppress(TimeoutError):
                while True:
                    async with asyncio.timeout(STALL_SECONDS):
                        clause = await self._says[say].get()
                    if not clause:
                        line.cut = False
                        return
                    line.text = f"{line.text} {clause[0]}".strip()
                    line.fell_silent = None
                    await asyncio.sleep(clause[1])
                    line.fell_silent, heard = self._sim.now, heard + 1
        finally:
            self._sounding.pop(say, None)
            line.ended, line.fell_silent = self._sim.now, line.fell_silent or self._sim.now
            self._speakers.tell(Played(say=say, clauses=heard))
