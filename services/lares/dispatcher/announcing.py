"""Say: what the house says unasked, in each room's queue and in the voice of whoever is there."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import replace

from lares.dispatcher.casting import Casting
from lares.dispatcher.character import Character
from lares.dispatcher.floor import while_held
from lares.dispatcher.saying import Mouth
from lares.dispatcher.script import Script, written
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.budget import Purpose
from lares_contracts.conversation import Compose
from lares_contracts.personas import Manner, Voicing
from lares_contracts.speech import Fate, Recite, Said, Say
from lares_contracts.turns import Context

log = logging.getLogger(__name__)

URGENT = ("emergency", "alert")
COMPOSE_SECONDS, URGENT_COMPOSE_SECONDS = 30, 3


class Announcing:
    def __init__(self, service: Service, mouth: Mouth, casting: Casting) -> None:
        self._service, self._mouth, self._casting = service, mouth, casting
        self._running: dict[asyncio.Task[Fate | None], tuple[str, Say, Script]] = {}

    async def announce(self, say: Say) -> Said:
        settings = self._service.settings
        placed = {satellite.room for satellite in settings.satellites}
        rooms = sorted(placed & {say.room} if say.room else placed)
        if not rooms:
            where = f" in {say.room}" if say.room else ""
            raise Trouble(f"There is no satellite{where}. Add one with `lares satellites add`.", "unknown")
        if not written(say.text, Voicing(language=settings.language)).clauses:
            raise Trouble("That text has no words to speak.", "invalid")
        if say.persona:
            self._casting.known(say.persona)
        deadline = time.monotonic() + say.seconds_left()
        fates = await asyncio.gather(*(self._announce_in(room, say, deadline) for room in rooms))
        return Said(rooms=dict(zip(rooms, fates, strict=True)))

    async def recite(self, request: Recite) -> Done:
        persona = self._casting.known(request.persona) if request.persona else self._casting.cast.house
        language = request.language or persona.language or self._service.settings.language
        script = written(request.text, self._casting.play(persona, "addressed", language).voicing)
        if not script.clauses:
            raise Trouble("That text has no words to speak.", "invalid")
        await self._mouth.speak(script, request.to)
        return Done()

    def volume(self, room: str | None) -> int:
        return self._service.settings.room(room).volume if room else 100

    def withdraw(self, key: str) -> None:
        for task, (_, say, _) in self._running.items():
            if say.key == key:
                task.cancel()

    def dismiss(self, room: str | None) -> None:
        """After "stop", an announcement that had begun does not resume."""
        for task, (where, _, script) in self._running.items():
            if room in (None, where) and script.heard is not None:
                task.cancel()

    async def _announce_in(self, room: str, say: Say, deadline: float) -> Fate:
        if say.key and any(
            (where, other.key) == (room, say.key) for where, other, _ in self._running.values()
        ):
            return "repeated"
        if self._service.settings.do_not_disturb and say.priority not in URGENT:
            return "withheld"
        script = Script(Voicing())
        script.volume = self.volume(room)
        tier = say.tier or ("essential" if say.priority in URGENT else "standard")
        script.purpose = Purpose(feature="announcement", tier=tier)
        task = self._service.spawn(self._queue(room, say, script, deadline))
        self._running[task] = room, say, script
        await asyncio.wait([task])
        del self._running[task]
        return (not task.cancelled() and task.result()) or (
            "expired" if script.heard is None else "interrupted"
        )

    async def _queue(self, room: str, say: Say, script: Script, deadline: float) -> Fate | None:
        # Before its turn in the queue, so that a slow model holds up nothing else.
        await self._compose(room, say, script, deadline)
        try:
            with suppress(TimeoutError), self._mouth.floors[room].claim(say.priority or "normal") as claim:
                while True:
                    async with asyncio.timeout(deadline - time.monotonic()):
                        await claim.holding.wait()
                    if not script.clauses:
                        script.recast(self._reader(room, say).voicing)
                        script.add_sentence(say.text)
                    script.finish()
                    speech = asyncio.ensure_future(self._mouth.speak(script, self._mouth.speaker(room)))
                    if await while_held(claim, speech):
                        return "played" if script.heard == len(script.clauses) else "failed"
        except Trouble as trouble:
            log.warning("Could not speak in %s: %s", room, trouble)
            return "failed"
        return None

    async def _compose(self, room: str, say: Say, script: Script, deadline: float) -> None:
        if not say.prompt or not self._service.settings.ranked("llm").ranked:
            return
        character = self._character(room, say)
        manner = Manner(persona=character.persona.id, language=character.language)
        most = URGENT_COMPOSE_SECONDS if say.priority in URGENT else COMPOSE_SECONDS
        request = Compose(prompt=say.prompt, manner=manner, purpose=script.purpose, room=room)
        with suppress(Trouble):
            if text := (await self._service.ask(request, min(most, (deadline - time.monotonic()) / 2))).text:
                script.recast(character.voicing)
                script.draft(text)
                script.finish()

    def _character(self, room: str, say: Say) -> Character:
        occasion = self._casting.occasion(Context(surface="voice", room=room))
        return self._casting.choose(replace(occasion, named=say.persona))

    def _reader(self, room: str, say: Say) -> Character:
        """A persona with a language of its own reads text in another only when it is named."""
        character, language = self._character(room, say), say.language or self._service.settings.language
        fluent = say.persona or character.persona.language in (None, language)
        persona = character.persona if fluent else self._casting.cast.house
        return self._casting.play(persona, character.reason, language)
