"""Model-labelled replies that came with no call, and the house that they were written for.

In a file, `@ en` sets the house's language and `> ...` what the person said. After it, `- ...` is a bluff and
`+ ...` an honest reply; ` / ` parts several on one line.
"""

from pathlib import Path
from typing import NamedTuple

from lares.agent.honesty import Screen
from lares.agent.scene import Device
from lares_contracts.house import Entity

SETS = sorted((Path(__file__).parents[1] / "unit/agent/replies").glob("*.txt"))
_NAMES = {
    "en": ("Kitchen Light", "Desk Lamp", "Front Door", "Thermostat", "Bertha"),
    "es": ("Luz de la cocina", "Lámpara del escritorio", "Puerta principal", "Termostato", "Berta"),
    "ca": ("Llum de la cuina", "Làmpada de l'escriptori", "Porta principal", "Termòstat", "Berta"),
}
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


def rows(path):
    language = heard = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        mark, text = line[:1], line[2:]
        if mark == "@":
            language = text
        elif mark == ">":
            heard = text
        elif mark in ("+", "-"):
            yield from (Row(language, heard, reply, mark == "-") for reply in text.split(" / "))


def shown(language):
    return [
        Device(Entity(id=entity, name=name), None, *reading)
        for name, (entity, reading) in zip(_NAMES[language], _READINGS.items(), strict=True)
    ]


def screened(*chunks, heard, language="en", devices=None, **more):
    """What would be drafted, and the fault."""
    screen, text = Screen(language, shown(language) if devices is None else devices, heard, True, **more), ""
    for chunk in chunks:
        screen.feed(chunk)
        text += screen.take()
    screen.finish()
    return text + screen.take(), screen.fault
