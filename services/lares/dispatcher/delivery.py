"""One announcement in one room: worded by whoever answers there, queued, and played while it may be."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from lares.dispatcher import discretion
from lares.dispatcher.casting import Casting
from lares.dispatcher.character import Character
from lares.dispatcher.ducking import ducked
from lares.dispatcher.floor import while_held
from lares.dispatcher.manners import URGENT
from lares.dispatcher.saying import Mouth
from lares.dispatcher.script import Script
from lares.runtime.service import Service
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.conversation import Compose
from lares_contracts.features import Policy
from lares_contracts.personas import Manner, Voicing
from lares_contracts.presence import Doubt
from lares_contracts.speech import Fate, Say
from lares_contracts.turns import Context

log = logging.getLogger(__name__)

COMPOSE_SECONDS, URGENT_COMPOSE_SECONDS = 30, 3


class Delivery:
    def __init__(
        self, service: Service, mouth: Mouth, casting: Casting, room: str, say: Say, terms: Policy
    ) -> None:
        self.room, self.say, self.script = room, say, Script(Voicing())
        self.fate: Fate = "expired"
        self.doubt: Doubt | None = None
        self._service, self._mouth, self._casting, self._terms = service, mouth, casting, terms
        self.script.purpose = terms.purpose(say.feature)
        self.script.private = terms.privacy != "ambient"

    @property
    def begun(self) -> bool:
        return self.script.heard is not None

    @property
    def missed(self) -> bool:
        """It might be said in another room."""
        return self.fate == "withheld"

    async def run(self, deadline: float, still_here: Callable[[], bool]) -> None:
        # Before its turn in the queue, so that a slow model holds up nothing else.
        if not (self.say.prompt and await self._withheld(still_here)):
            await self._compose(deadline)
            try:
                with suppress(TimeoutError):
                    await self._queue(deadline, still_here)
            except Trouble as trouble:
                log.warning("Could not speak in %s: %s", self.room, trouble)
                self.fate = "failed"

    async def _queue(self, deadline: float, still_here: Callable[[], bool]) -> None:
        with self._mouth.floors[self.room].claim(self._terms.priority) as claim:
            while True:
                async with asyncio.timeout(deadline - time.monotonic()):
                    await claim.holding.wait()
                if await while_held(claim, asyncio.ensure_future(self._speak(still_here))):
                    return

    async def _withheld(self, still_here: Callable[[], bool]) -> bool:
        self.doubt = await discretion.doubt(self._service, self.room, self.say.person, self._terms.privacy)
        if self.script.private and all(each.room != self.room for each in self._service.settings.satellites):
            self.doubt = self.doubt or "unsure"
        if withheld := bool(self.doubt or not (self.begun or still_here())):
            self.fate = "withheld"
        return withheld

    async def _speak(self, still_here: Callable[[], bool]) -> None:
        if await self._withheld(still_here):
            return
        script = self.script
        if not script.clauses:
            script.recast(self._reader().voicing)
            if self.say.sound:
                script.add_sound(self.say.sound, self.say.text)
            else:
                script.add_sentence(self.say.text)
        script.finish()
        speaker, self.fate = self._mouth.speaker(self.room, script.private), "interrupted"
        speech = asyncio.create_task(self._mouth.speak(script, speaker))
        tasks = [speech, *([asyncio.create_task(self._guard())] if script.private else [])]
        try:
            with ducked(self._service, self.room):
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            await stop(each for each in tasks if not each.done())
        if speech.cancelled():
            self.fate = "withheld"
        else:
            speech.result()
            self.fate, self.doubt = "played" if script.heard == len(script.clauses) else "failed", None

    async def _guard(self) -> None:
        self.doubt = await discretion.watch(self._service, self.room, self.say.person, self._terms.privacy)

    async def _compose(self, deadline: float) -> None:
        if not self.say.prompt or not self._service.settings.ranked("llm").ranked:
            return
        character, script = self._character(), self.script
        manner = Manner(persona=character.persona.id, language=character.language)
        most = URGENT_COMPOSE_SECONDS if self._terms.priority in URGENT else COMPOSE_SECONDS
        request = Compose(
            secret=script.private,
            person=self.say.person,
            prompt=self.say.prompt,
            manner=manner,
            purpose=script.purpose,
            room=self.room,
        )
        with suppress(Trouble):
            if text := (await self._service.ask(request, min(most, (deadline - time.monotonic()) / 2))).text:
                script.recast(character.voicing)
                script.draft(text)
                script.finish()

    def _character(self) -> Character:
        occasion = self._casting.occasion(Context(surface="voice", room=self.room, person=self.say.person))
        return self._casting.choose(replace(occasion, named=self.say.persona))

    def _reader(self) -> Character:
        """A persona with a language of its own reads text in another only when it is named."""
        character, language = self._character(), self.say.language or self._service.settings.language
        fluent = self.say.persona or character.persona.language in (None, language)
        persona = character.persona if fluent else self._casting.cast.house
        return self._casting.play(persona, character.reason, language)
