"""Who words and who reads what is said unasked, and in which words."""

import time
from contextlib import suppress
from dataclasses import replace

from lares.dispatcher.casting import Casting
from lares.dispatcher.character import Character
from lares.dispatcher.manners import URGENT
from lares.dispatcher.script import Script
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.conversation import Compose
from lares_contracts.features import Policy
from lares_contracts.personas import Manner
from lares_contracts.speech import Saying
from lares_contracts.turns import Context

COMPOSE_SECONDS, URGENT_COMPOSE_SECONDS = 30, 3


class Composer:
    def __init__(self, service: Service, casting: Casting) -> None:
        self._service, self._casting = service, casting

    async def compose(
        self, script: Script, say: Saying, terms: Policy, room: str | None, deadline: float
    ) -> bool:
        """Add the persona's own words to a script. False with no prompt, LLM, budget or honest answer."""
        if not say.prompt or not self._service.settings.ranked("llm").ranked:
            return False
        character = self._character(say, room)
        request = Compose(
            secret=terms.privacy != "ambient" or bool(say.quoted),
            person=say.person,
            prompt=say.prompt,
            quoted=say.quoted,
            most_words=say.most_words,
            freely=say.freely,
            manner=Manner(persona=character.persona.id, language=character.language, variant=say.variant),
            purpose=terms.purpose(say.feature),
            room=room,
        )
        most = URGENT_COMPOSE_SECONDS if terms.priority in URGENT else COMPOSE_SECONDS
        with suppress(Trouble):
            if text := (await self._service.ask(request, min(most, (deadline - time.monotonic()) / 2))).text:
                script.recast(character.voicing)
                script.draft(text)
                script.finish()
                return True
        return False

    def read(self, script: Script, say: Saying, room: str | None) -> None:
        """Add the fixed text. A persona with a language of its own reads another only when it is named."""
        character, language = self._character(say, room), say.language or self._service.settings.language
        fluent = say.persona or character.persona.language in (None, language)
        persona = character.persona if fluent else self._casting.cast.house
        script.recast(self._casting.play(persona, character.reason, language).voicing)
        if say.sound:
            script.add_sound(say.sound, say.text)
        else:
            script.add_sentence(say.text)
        script.finish()

    def _character(self, say: Saying, room: str | None) -> Character:
        occasion = self._casting.occasion(Context(surface="voice", room=room, person=say.person))
        language = (say.run and say.language) or occasion.language
        return self._casting.choose(replace(occasion, named=say.persona, language=language))
