"""Who answers. Takes values and the time, and returns the first match with its reason."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from lares_contracts.base import Language
from lares_contracts.personas import Cast, Persona
from lares_contracts.settings import Settings
from lares_contracts.turns import Reason

TIE_SECONDS = 300
ERAS = ("night", "morning", "afternoon", "evening")


@dataclass(frozen=True)
class Choice:
    persona: Persona
    reason: Reason


@dataclass(frozen=True)
class Tie:
    """Whom a person or a room last spoke to."""

    persona: str
    at: float
    handed: bool


@dataclass(frozen=True)
class Occasion:
    time: datetime
    """The house's local time."""
    language: Language
    room: str | None = None
    person: str | None = None
    named: str | None = None
    handoff: bool = False
    wake_word: str | None = None
    tie: Tie | None = None
    topic_of: tuple[str, ...] = ()


def route(cast: Cast, settings: Settings, occasion: Occasion) -> Choice:
    """A persona who has gone from the cast is passed over."""
    for name, reason in _chain(cast, settings, occasion):
        if persona := cast.get(name):
            return Choice(persona, reason)
    return Choice(cast.house, "default")


def _chain(cast: Cast, settings: Settings, occasion: Occasion) -> Iterator[tuple[str | None, Reason]]:
    rules, tie = settings.personas, occasion.tie
    yield occasion.named, "handoff" if occasion.handoff else "addressed"
    if occasion.wake_word:
        woken = [each.id for each in cast.personas if _same_word(each.wake_word, occasion.wake_word)]
        # The house's own word is the only way to speak at all, so it cannot be meant to end a handoff.
        if not (tie and tie.handed and _same_word(settings.wake.phrase, occasion.wake_word)):
            yield next(iter(woken), None), "wake_word"
    yield tie.persona if tie and tie.handed else None, "handoff"
    yield settings.room(occasion.room).persona if occasion.room else None, "fixed"
    yield rules.fixed, "fixed"
    yield tie.persona if tie else None, "continuity"
    # Nobody who is picked for a person should answer in a language that they may not speak.
    speaking = [each.id for each in cast.personas if each.language in (None, occasion.language)]
    if rules.by_topic:
        yield next((name for name in occasion.topic_of if name in speaking), None), "topic"
    era = occasion.time.hour * len(ERAS) // 24
    if (name := getattr(rules, ERAS[era])) == "rotate" and speaking:
        name = sorted(speaking)[(occasion.time.toordinal() + era) % len(speaking)]
    yield name, "era"
    person = settings.person(occasion.person)
    yield person.persona if person else None, "favourite"
    if rules.default == "random" and speaking:
        yield random.choice(speaking), "random"
    yield rules.default, "default"


def _same_word(one: str | None, other: str) -> bool:
    return (one or "").casefold().replace(" ", "_") == other.casefold().replace(" ", "_")
