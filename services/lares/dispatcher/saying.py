"""Every word that Lares speaks, reply or announcement, goes out through here."""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from lares.dispatcher.floor import Floor, until
from lares.dispatcher.pronouncing import pronounced
from lares.dispatcher.script import Script
from lares.dispatcher.self_hearing import Aloud
from lares.runtime.preferences import KnownPreferences
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares.runtime.tasks import until_set
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id
from lares_contracts.hearing import Links
from lares_contracts.settings import Satellite
from lares_contracts.sounds import PlaySound, SoundName
from lares_contracts.speech import Hushed, Played, Playing, Speaker, Synthesize, Voiced

REPORT_SECONDS = 8
"""How long after its audio should have ended we wait for a speaker to say so."""
HUSH_SECONDS = 0.5
HANDOVER_SECONDS = 0.05
"""In which whoever ended a pause can take the floor."""
LAST_WORDS_SECONDS = 0.6


@dataclass
class _Progress:
    script: Script
    first: int
    started: Callable[[], object]
    played: asyncio.Event = field(default_factory=asyncio.Event)
    diverted: bool = False
    """The script turned private, so the rest is for another speaker."""


@dataclass(eq=False)
class _Voice:
    """A script that is being spoken. It takes a new say after each pause."""

    room: str | None
    ends: float = math.inf
    pauses: int = 0
    paused: asyncio.Event = field(default_factory=asyncio.Event)
    going: asyncio.Event = field(default_factory=asyncio.Event)

    def pause(self, more: int) -> None:
        self.pauses += more
        (self.paused if self.pauses else self.going).set()
        (self.going if self.pauses else self.paused).clear()


class Mouth:
    def __init__(self, service: Service) -> None:
        self.floors: defaultdict[str, Floor] = defaultdict(Floor)
        self.aloud = Aloud()
        self.announced: defaultdict[str | None, float] = defaultdict(lambda: -math.inf)
        """When each room last ended something that nobody had asked for."""
        self._links: dict[type[Links], Links] = {}
        self._service = service
        self._says: Recent[str, _Progress] = Recent(256)
        self._preferences = KnownPreferences(service)
        self._voices: set[_Voice] = set()

    async def speak(
        self,
        script: Script,
        to: Speaker,
        turn: str | None = None,
        started: Callable[[], object] = lambda: None,
    ) -> None:
        """Speak what is still unheard of a script, and return when it has been played. Cancel it to hush."""
        script.heard = script.heard or 0
        self._voices.add(voice := _Voice(self._room_of(to)))
        try:
            while True:
                progress = _Progress(script, script.heard, started)
                if self._exposed(script, to):
                    to = self.speaker(voice.room or "", private=True)
                if await until(voice.paused, asyncio.ensure_future(self._say(progress, voice, to, turn))):
                    if not progress.diverted:
                        return
                    continue
                # Only the speaker knows which clause it had reached.
                await until_set(progress.played, HUSH_SECONDS)
                while voice.pauses:
                    await voice.going.wait()
                    await asyncio.sleep(HANDOVER_SECONDS)
        finally:
            self._voices.remove(voice)
            if not turn:
                self.announced[voice.room] = time.monotonic()

    def speaking(self, room: str) -> bool:
        return any(voice.room == room for voice in self._voices)

    def ending(self, room: str, seconds: float) -> bool:
        """Whether all that the room is saying will be over in so long."""
        return all(voice.ends < time.monotonic() + seconds for voice in self._voices if voice.room == room)

    @contextmanager
    def paused(self, room: str) -> Iterator[None]:
        """What the room is saying waits, and then goes on from its clause. Its last words are let be."""
        soon = time.monotonic() + LAST_WORDS_SECONDS
        voices = [v for v in self._voices if v.room == room and (v.pauses or v.ends > soon)]
        for voice in voices:
            voice.pause(1)
        try:
            yield
        finally:
            for voice in voices:
                voice.pause(-1)

    async def sound(self, name: SoundName, to: Speaker, volume: int, persona: str | None = None) -> None:
        """It takes no place in a queue, and whatever is said next cuts it short."""
        with suppress(Trouble):
            say = new_id()
            await self._service.ask(PlaySound(name=name, persona=persona, say=say, to=to, volume=volume), 1)
            self._service.tell(Voiced(say=say, to=to, clauses=1))

    async def _say(self, progress: _Progress, voice: _Voice, to: Speaker, turn: str | None) -> None:
        say, seq, ends, script = new_id(), 0, 0.0, progress.script
        self._says[say], voice.ends = progress, math.inf
        gated = script.private and not turn  # A screen would go on showing what the gate breaks off.
        try:
            async for clause, voicing in script.unheard():
                if self._exposed(script, to):
                    progress.diverted = True
                    break
                request = Synthesize(
                    secret=gated or script.secret,
                    turn=turn,
                    say=say,
                    seq=seq,
                    text=self._pronounced(clause.text),
                    performed=clause.performed and self._pronounced(clause.performed),
                    sound=clause.sound,
                    voicing=voicing,
                    purpose=script.purpose,
                    private=script.private,
                    to=to,
                    volume=script.volume,
                    caption=None if seq else "" if gated else script.text,
                )
                aired = self.aloud.add(say, voice.room, request.text, max(ends, time.monotonic()))
                made = await self._service.ask(request, timeout=10, tries=2)
                seq, ends = seq + 1, max(ends, time.monotonic()) + made.seconds
                aired.end = ends
            if seq:
                voice.ends = ends
                self._service.tell(Voiced(turn=turn, say=say, to=to, clauses=seq))
                await until_set(progress.played, ends - time.monotonic() + REPORT_SECONDS)
        finally:
            self.aloud.stopped(say, time.monotonic())
            if not progress.played.is_set():
                self._service.tell(Hushed(turn=turn, say=say, to=to))

    def _exposed(self, script: Script, to: Speaker) -> bool:
        return script.private and any(room.speaker == to for room in self._service.settings.rooms)

    def _pronounced(self, text: str) -> str:
        return pronounced(text, self._service.settings.people, self._preferences.people)

    def link(self, links: Links) -> None:
        self._links[type(links)] = links

    def playing(self, event: Playing) -> None:
        if progress := self._says.get(event.say):
            progress.started()

    def played(self, event: Played) -> None:
        # It is kept, since a Realtime client says later how much it really played.
        if progress := self._says.get(event.say):
            progress.script.heard = progress.first + event.clauses
            progress.played.set()

    def speaker(self, room: str, private: bool, seat: int = 0) -> Speaker:
        """A media player may be grouped with other rooms', and may play on when it is told to stop."""
        settings = self._service.settings
        barred = settings.room(room).speaker if private else None
        if able := [each for each in settings.speakers_in(room) if each != barred and self._connected(each)]:
            return able[seat % len(able)]
        raise Trouble("Its speaker is not connected.")

    def listener(self, room: str) -> str | None:
        """The satellite that hears the answer to what the room was asked."""
        ours = (each for each in self._service.settings.satellites if each.room == room)
        return next((each.id for each in ours if self._connected(each.speaker)), None)

    def answerer(self, satellite: Satellite) -> Speaker:
        """Where the reply goes to what a satellite heard."""
        player = self._service.settings.room(satellite.room).speaker
        return player if player and self._connected(player) else satellite.speaker

    def _connected(self, speaker: Speaker) -> bool:
        links = (each.devices.get(speaker.device) for each in self._links.values())
        return any(link and link.connected for link in links)

    def _room_of(self, speaker: Speaker) -> str | None:
        settings = self._service.settings
        rooms = {each.speaker: each.room for each in settings.satellites}
        return rooms.get(speaker) or next((r.id for r in settings.rooms if r.speaker == speaker), None)
