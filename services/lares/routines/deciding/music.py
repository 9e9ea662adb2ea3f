"""Whom music may follow, and whose music is meant."""

import re
from collections.abc import Iterable, Mapping

from lares_contracts.personas import Persona
from lares_contracts.presence import LIKELY, Place, Whereabouts

Rooms = Mapping[str, str | None]
"""Where each person is. None: out."""


def moved(settled: Rooms, known: Whereabouts) -> Rooms:
    """Those who are surely somewhere else now."""
    sure = {who: known.sure_room(who) for who in known.people}
    told = {who: room for who, room in sure.items() if room or known.people[who].home is False}
    return {who: room for who, room in told.items() if who not in settled or settled[who] != room}


def deserted(room: str, known: Whereabouts, people: Iterable[str]) -> bool:
    """Nobody stays behind. With no radar to say so, everyone has to be accounted for."""
    places = [known.people.get(who, Place()) for who in {*people, *known.people}]
    state = known.rooms[room].state if room in known.rooms else "unknown"
    if state == "occupied" or any(place.room == room for place in places):
        return False
    return state == "vacant" or all(
        place.home is False or (place.room and place.confidence >= LIKELY) for place in places
    )


def named(words: str, personas: Iterable[Persona]) -> Persona | None:
    """Also as "Toby's", or "en Toby"."""
    said = _plain(words)
    return next(
        (
            each
            for each in personas
            if any(_plain(name) in said for name in (each.id, each.name, *each.aliases))
        ),
        None,
    )


def _plain(text: str) -> str:
    return " ".join(["", *re.findall(r"\w+", text.casefold()), ""])
