"""Say: what the house says unasked, to whom it is for, and what is done when it cannot be said."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from datetime import time as Clock

from lares.dispatcher import discretion, manners
from lares.dispatcher.casting import Casting
from lares.dispatcher.composing import Composer
from lares.dispatcher.delivery import Delivery
from lares.dispatcher.saying import Mouth
from lares.dispatcher.script import written
from lares.dispatcher.wording import Wording
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done, Language
from lares_contracts.dialogues import Speak, Spoken
from lares_contracts.features import Policy
from lares_contracts.personas import Voicing
from lares_contracts.presence import Doubt, Whereabouts
from lares_contracts.routines import Cue
from lares_contracts.speech import Recite, Said, Say, Saying

MOST_MOVES = 3
HINT_SECONDS = 300
"""A room is told no more often than this that something waits."""


@dataclass(frozen=True)
class Errand:
    say: Saying
    terms: Policy
    seconds: float
    cue: Cue = field(default_factory=Cue)
    """Who asked for the run that it is a line of."""
    attended: bool = False
    """They have just been talking with that run."""


class Announcing:
    def __init__(
        self, service: Service, mouth: Mouth, casting: Casting, wording: Callable[[Language], Wording]
    ) -> None:
        self._whereabouts, self._located = Whereabouts(), 0.0
        self._service, self._mouth, self._casting, self._wording = service, mouth, casting, wording
        self._running: dict[asyncio.Task[None], Delivery] = {}
        self._composer = Composer(service, casting)
        self.dismissed: Recent[str | None, float] = Recent(256)
        """When each room last said "stop"."""
        self._hinted: dict[tuple[str, str | None], float] = {}

    def locate(self, whereabouts: Whereabouts) -> None:
        self._whereabouts, self._located = whereabouts, time.monotonic()

    @property
    def whereabouts(self) -> Whereabouts:
        fresh = time.monotonic() - self._located < (Whereabouts.route.expiry or 0)
        return self._whereabouts if fresh else Whereabouts()

    async def announce(self, say: Say, filed: bool = False) -> Said:
        """`filed`: it is in the inbox already."""
        settings = self._service.settings
        terms = manners.terms(say, settings)
        if terms.privacy != "ambient":
            say = say.model_copy(update={"person": say.person or settings.sole_person})
        if not manners.rooms(say, terms.privacy != "ambient", settings, self.whereabouts):
            where = f" in {say.room}" if say.room else ""
            raise Trouble(f"There is no satellite{where}. Add one with `lares satellites add`.", "unknown")
        if not written(say.text, Voicing(language=settings.language)).clauses:
            raise Trouble("That text has no words to speak.", "invalid")
        if say.persona:
            self._casting.known(say.persona)
        return (await self._say(Errand(say, terms, say.seconds_left()), filed)).said

    async def utter(self, line: Speak, terms: Policy, attended: bool) -> Spoken:
        """A routine's line. With nowhere to say it, or no words, it is not said."""
        if line.text and not line.sound and not written(line.text, Voicing()).clauses:
            line = line.model_copy(update={"text": ""})
        if not (line.text or (line.prompt and self._service.settings.ranked("llm").ranked)):
            return Spoken()
        return await self._say(Errand(line, terms, line.seconds_left(), line.cue, attended))

    async def _say(self, errand: Errand, filed: bool = False) -> Spoken:
        say, terms, settings = errand.say, errand.terms, self._service.settings
        if not self._rooms(errand):
            rooms = manners.rooms(say, terms.privacy != "ambient", settings, self.whereabouts)
            why = manners.held_back(terms.priority, settings, self._clock())
            return Spoken(said=Said(rooms=dict.fromkeys(rooms, "withheld"), why=why))
        spoken = await self._follow(errand, time.monotonic() + errand.seconds)
        if not (said := spoken.said).why or not say.text:
            return spoken
        phoned = terms.instead == "phone" and await discretion.phone(self._service, say)
        if not phoned and terms.instead != "nothing":
            self._leave_word(say, terms, said, filed)
        return spoken.model_copy(update={"said": said.model_copy(update={"phoned": phoned})})

    async def recite(self, request: Recite) -> Done:
        persona = self._casting.known(request.persona) if request.persona else self._casting.cast.house
        language = request.language or persona.language or self._service.settings.language
        script = written(request.text, self._casting.play(persona, "addressed", language).voicing)
        if not script.clauses:
            raise Trouble("That text has no words to speak.", "invalid")
        await self._mouth.speak(script, request.to)
        return Done()

    def volume(self, room: str | None) -> int:
        """That of a reply."""
        return manners.volume(room, "normal", self._service.settings, self._clock()) if room else 100

    def withdraw(self, key: str) -> None:
        for task, delivery in self._running.items():
            if delivery.say.key == key:
                task.cancel()

    def dismiss(self, room: str | None) -> None:
        """After "stop", an announcement that had begun does not resume."""
        self.dismissed[room] = time.monotonic()
        for task, delivery in self._running.items():
            if room in (None, delivery.room) and delivery.begun:
                delivery.stopped = True
                task.cancel()

    def _clock(self) -> Clock:
        return datetime.now(self._casting.zone).time()

    def _rooms(self, errand: Errand) -> list[str]:
        say, terms, settings = errand.say, errand.terms, self._service.settings
        match manners.held_back(terms.priority, settings, self._clock()):
            case "do_not_disturb":
                return []
            case "quiet_hours":
                return manners.night_rooms(say, terms, errand.cue, settings, self.whereabouts)
        return manners.rooms(say, terms.privacy != "ambient", settings, self.whereabouts)

    async def _follow(self, errand: Errand, deadline: float) -> Spoken:
        """Say it where its person is by the time that its turn comes."""
        made: dict[str, Delivery] = {}
        rooms = self._rooms(errand)
        for _ in range(MOST_MOVES + 1):
            deliveries = await asyncio.gather(*(self._deliver(room, errand, deadline) for room in rooms))
            made |= {each.room: each for each in deliveries}
            others = (room for room in self._rooms(errand) if room not in rooms)
            rooms = [room for room in others if room not in made or made[room].missed]
            if not rooms or not any(each.missed for each in deliveries):
                break
        fates = {room: each.fate for room, each in made.items()}
        doubts = [each.doubt for each in reversed(made.values()) if each.doubt]
        # The reason that counts is that of the room where the person is.
        why = min(doubts, key=lambda doubt: doubt == "absent", default=None)
        script = next((each.script for each in made.values() if each.begun), None)
        return Spoken(
            said=Said(rooms=fates, why=None if "played" in fates.values() else why),
            text=script.text if script else None,
            persona=script.voicing.persona if script else None,
            stopped=any(each.stopped for each in made.values()),
        )

    async def _deliver(self, room: str, errand: Errand, deadline: float) -> Delivery:
        say, terms = errand.say, errand.terms

        async def gate() -> Doubt | None:
            if errand.attended and room == errand.cue.room:
                return discretion.intruder(
                    self.whereabouts, self._service.settings.earshot(room), say, terms.privacy
                )
            return await discretion.doubt(self._service, room, say.person, terms.privacy)

        delivery = Delivery(self._service, self._mouth, self._composer, room, say, terms, gate)
        if say.key and any((each.room, each.say.key) == (room, say.key) for each in self._running.values()):
            delivery.fate = "repeated"
            return delivery
        delivery.script.volume = say.volume or manners.volume(
            room, terms.priority, self._service.settings, self._clock()
        )
        task = self._service.spawn(delivery.run(deadline, lambda: room in self._rooms(errand)))
        self._running[task] = delivery
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
            del self._running[task]
        return delivery

    def _leave_word(self, say: Saying, terms: Policy, said: Said, filed: bool) -> None:
        """What is intimate is not written down just because it could not be said."""
        if not filed and terms.privacy == "intimate":
            return
        if not filed:
            discretion.file(self._service, say)
        place, clock = self.whereabouts.people.get(say.person or ""), time.monotonic()
        if not place or place.home is not False:
            self._hinted = {key: at for key, at in self._hinted.items() if clock - at < HINT_SECONDS}
            for room in said.rooms:
                if (room, say.person) not in self._hinted:
                    self._hinted[room, say.person] = clock
                    self._service.spawn(self.announce(self._hint(say, room, terms)))

    def _hint(self, say: Saying, room: str, terms: Policy) -> Say:
        language = say.language or self._service.settings.language_of(room, say.person)
        text = self._wording(language).items.waiting()
        return Say(
            text=text, language=language, room=room, priority=terms.priority, privacy="ambient", key="hint"
        )
