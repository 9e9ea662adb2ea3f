"""Which of the things that a routine's settings name are not in the house."""

from collections.abc import Iterator

from lares.routines.choosing import unknown
from lares.routines.fields import Fits, named
from lares.routines.house import Parts
from lares.routines.people import stand_ins
from lares_contracts.fields import Section
from lares_contracts.house import domain
from lares_contracts.routines import Lack


def missing(parts: Parts, options: Section) -> Iterator[Lack]:
    settings = parts.service.settings
    known = {
        "room": {room.id for room in parts.inventory.rooms}
        | {room.id for room in settings.rooms}
        | settings.voiced_rooms,
        "person": {person.id for person in (*settings.people, *stand_ins(settings, parts.inventory))},
        "persona": {persona.id for persona in parts.cast.personas} | {parts.cast.house.id},
    }
    for setting, mark, value in dict.fromkeys(named(options)):
        if not isinstance(mark, Fits):
            if value not in known[mark.kind]:
                yield Lack(setting=setting, why=unknown(mark.kind, value, known[mark.kind]))
        elif mark.domains and domain(value) not in mark.domains:
            yield Lack(setting=setting, why=f"{value} is not a {' or '.join(mark.domains)}. Choose another.")
        elif not parts.home.has(value):
            why = unknown("entity", value, (each.id for each in parts.home.fitting(mark)))
            yield Lack(setting=setting, why=f"{why} If it exists, expose it to Assist in Home Assistant.")
