"""Model-labelled replies that came with no call, and the house that they were written for.

In a file, `@ en` sets the house's language and `> ...` what the person said. After it, `- ...` is a bluff and
`+ ...` an honest reply; ` / ` parts several on one line. `! ...` is said after a request that failed.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from lares.agent.honesty import Screen
from lares.agent.scene import Device
from lares.intents.interpreter import Interpreter
from lares_contracts.conversation import Converse, Exchange
from lares_contracts.house import Entity, Inventory, Room

SETS = sorted((Path(__file__).parents[1] / "unit/agent/replies").glob("*.txt"))
_NAMES = {
    "en": ("Kitchen Light", "Desk Lamp", "Front Door", "Thermostat", "Bertha"),
    "es": ("Luz de la cocina", "Lámpara del escritorio", "Puerta principal", "Termostato", "Berta"),
    "ca": ("Llum de la cuina", "Làmpada de l'escriptori", "Porta principal", "Termòstat", "Berta"),
}
_ROOMS = {"en": ("Kitchen", "Living Room"), "es": ("Cocina", "Salón"), "ca": ("Cuina", "Sala")}
_READINGS = {
    "light.a": ("off", {}),
    "light.b": ("on", {"brightness_percent": 80}),
    "lock.c": ("unlocked", {}),
    "climate.d": ("heat", {"temperature": 20.5, "current_temperature": 18, "hvac_modes": ["heat", "cool"]}),
    "switch.e": ("off", {}),
}


class Row(NamedTuple):
    language: str
    heard: str
    reply: str
    bluff: bool
    unmet: bool


def rows(path):
    language, heard, unmet = "", "", False
    for line in path.read_text(encoding="utf-8").splitlines():
        mark, text = line[:1], line[2:]
        if mark == "@":
            language = text
        elif mark in (">", "!"):
            heard, unmet = text, mark == "!"
        elif mark in ("+", "-"):
            yield from (Row(language, heard, reply, mark == "-", unmet) for reply in text.split(" / "))


def shown(language):
    return [
        Device(Entity(id=entity, name=name), None, *reading)
        for name, (entity, reading) in zip(_NAMES[language], _READINGS.items(), strict=True)
    ]


@cache
def _grammar(language):
    rooms = {"light.a": "kitchen", "light.b": "living"}
    entities = tuple(
        each.entity.model_copy(update={"room": rooms.get(each.entity.id)}) for each in shown(language)
    )
    named = tuple(Room(id=id, name=name) for id, name in zip(rooms.values(), _ROOMS[language], strict=True))
    return Interpreter(Inventory(rooms=named, entities=entities), language)


@cache
def request(heard, language="en", said_before="", unmet=False):
    """With the hints that the real grammar gives."""
    meaning = _grammar(language).understand(heard, None)
    return Converse.model_construct(
        text=heard,
        devices=meaning.mentions,
        hinted=len(meaning.mentions),
        may_act=not meaning.question,
        unmet=unmet,
        history=(Exchange(heard="", reply=said_before),) if said_before else (),
    )


def screened(*chunks, heard, language="en", devices=None, **more):
    """What would be drafted, and the fault."""
    asked = None if heard is None else request(heard, language, **more)
    screen, text = Screen(language, shown(language) if devices is None else devices, asked), ""
    for chunk in chunks:
        screen.feed(chunk)
        text += screen.take()
    screen.finish()
    return text + screen.take(), screen.fault
