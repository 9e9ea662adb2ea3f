"""The cast as the dispatcher knows it, and whom each person and room has been talking to."""

import time
from dataclasses import replace
from datetime import UTC, datetime, tzinfo

from lares.dispatcher.character import Character
from lares.dispatcher.learning import Learned
from lares.dispatcher.routing import TIE_SECONDS, Occasion, Tie, route
from lares.runtime.recent import Recent
from lares.runtime.service import Report, Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Language
from lares_contracts.personas import Cast, Persona
from lares_contracts.settings import Settings
from lares_contracts.turns import Context, Reason
from lares_contracts.understanding import Understanding


def routing_rules(settings: Settings) -> object:
    return settings.personas, {person.id: person.persona for person in settings.people if person.persona}


def _parties(context: Context) -> list[tuple[str, str | None]]:
    """Home Assistant's text is nobody's, and people with no room share nothing."""
    if context.surface == "relayed":
        return []
    room = [("room", context.room)] if context.room or not context.person else []
    return [("person", context.person), *room] if context.person else room


class Casting:
    def __init__(self, service: Service) -> None:
        self.cast = Cast()
        self.zone: tzinfo = UTC
        self._service, self._learned = service, Learned(service.folder)
        self._ties: Recent[object, Tie] = Recent(400)

    async def follow(self, _: object, __: Report) -> None:
        """New rules are felt at once, and not after five quiet minutes."""
        for party in [party for party, tie in self._ties.items() if not tie.handed]:
            del self._ties[party]
        if not self._service.settings.personas.by_topic:
            self._learned.forget()

    def known(self, name: str) -> Persona:
        if not (persona := self.cast.get(name)):
            choices = ", ".join(each.id for each in self.cast.personas)
            raise Trouble(f"There is no persona {name}. There are: {choices}.", "unknown")
        return persona

    def tie(self, context: Context) -> Tie | None:
        ties = filter(None, map(self._ties.get, _parties(context)))
        fresh = (tie for tie in ties if time.monotonic() - tie.at < TIE_SECONDS)
        return max(fresh, key=lambda tie: tie.at, default=None)

    def untie(self, context: Context) -> None:
        for party in _parties(context):
            self._ties.pop(party, None)

    def occasion(self, context: Context, wake_word: str | None = None) -> Occasion:
        return Occasion(
            datetime.now(self.zone),
            self._service.settings.language_of(context.room, context.person),
            context.room,
            context.person,
            wake_word=wake_word,
            tie=self.tie(context),
        )

    def choose(self, occasion: Occasion, meaning: Understanding | None = None) -> Character:
        if meaning:
            learned = self._learned.owners(meaning.stems) if self._learning else ()
            occasion = replace(
                occasion,
                named=meaning.persona or occasion.named,
                handoff=meaning.handoff,
                topic_of=(*meaning.topic_of, *learned),
            )
        choice = route(self.cast, self._service.settings, occasion)
        return self.play(choice.persona, choice.reason, choice.persona.language or occasion.language)

    def woken(self, room: str, word: str | None) -> str:
        """Who would answer, before any words are known."""
        return self.choose(self.occasion(Context(surface="voice", room=room), word)).persona.id

    def play(self, persona: Persona, reason: Reason, language: Language) -> Character:
        return Character(persona, reason, language, datetime.now(self.zone).hour)

    def spoke(self, context: Context, character: Character, keywords: tuple[str, ...]) -> None:
        """A person's turn was answered. What the house says unasked ties nobody."""
        persona, before = character.persona.id, self.tie(context)
        handed = character.reason == "handoff" or bool(before and before.handed and before.persona == persona)
        for party in _parties(context):
            self._ties[party] = Tie(persona, time.monotonic(), handed)
        if keywords and self._learning and character.reason in ("handoff", "addressed"):
            self._learned.note(keywords, persona)

    @property
    def _learning(self) -> bool:
        return self._service.settings.personas.by_topic
