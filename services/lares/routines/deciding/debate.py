"""Who takes part in banter or a debate, and from which speaker."""

from collections.abc import Sequence
from random import Random

from lares_contracts.base import Language
from lares_contracts.personas import Cast, Persona
from lares_contracts.settings import Settings

Seat = tuple[str | None, int]
"""A room, and which of its speakers."""


def fluent(cast: Cast, chosen: Sequence[str], language: Language) -> list[Persona]:
    """Those whom the owner chose, or else all who speak the language."""
    if chosen:
        return [one for one in cast.personas if one.id in chosen]
    return [one for one in cast.personas if one.language in (None, language)]


def panel(able: Sequence[Persona], first: Sequence[str], size: int, random: Random) -> list[Persona]:
    """Those who began it keep their order, and the rest are drawn."""
    drawn = random.sample(able, len(able))
    return sorted(drawn, key=lambda one: first.index(one.id) if one.id in first else len(first))[:size]


def seats(settings: Settings, room: str | None, spread: bool) -> list[Seat]:
    """Each speaker within earshot, the room's own first."""
    if not (room and spread):
        return [(room, 0)]
    found: list[Seat] = [
        (each, number)
        for each in (room, *sorted(settings.earshot(room) - {room}))
        for number in range(len(settings.speakers_in(each)))
    ]
    return found or [(room, 0)]


def part(turn: int, turns: int) -> str:
    """The key of what is said in it."""
    return "opening" if turn == 0 else "closing" if turn == turns - 1 else "against" if turn % 2 else "for"
