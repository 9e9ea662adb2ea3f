"""The lighting routine's lights: what it remembers of each, and bringing them to a level."""

import asyncio
from collections.abc import Callable, Iterable

from lares.routines.deciding import lighting
from lares.routines.deciding.lighting import Lamp, Level
from lares.routines.house import House
from lares_contracts.house import Outcome, Reading
from lares_contracts.rules import DAY

REMEMBERED = 60 * DAY
SENIORS = ("bedtime", "winddown", "alarm")
"""Routines that set lights themselves."""


class Lamps:
    def __init__(self, house: House, usual: Callable[[], Level], learning: bool) -> None:
        """`usual` gives the level of a light that has no learned one."""
        self._house, self._usual, self._learning = house, usual, learning

    def lamp(self, light: str) -> Lamp:
        return Lamp(**self._house.notes.get(f"lamp:{light}", {}))

    def learned(self, light: str) -> Level:
        return lighting.favourite(self._house.notes.get(self._scene(light), {})) if self._learning else {}

    def observe(self, reading: Reading) -> None:
        light, house = reading.entity_id, self._house
        lamp = lighting.observed(before := self.lamp(light), reading)
        if self._outranked:
            lamp = lamp.model_copy(update={"manual": lamp.on})
        elif self._learning and lighting.chosen(before, reading):
            days = lighting.with_choice(house.notes.get(self._scene(light), {}), house.clock.now(), lamp.seen)
            house.notes.put(self._scene(light), days, REMEMBERED)
        self._keep(light, lamp)

    def reclaim(self, lights: Iterable[str]) -> None:
        """Forget that anyone set them."""
        for light in lights:
            self._house.notes.drop(f"lamp:{light}")

    def unlearn(self) -> None:
        for key in self._house.notes.keys("scene:"):
            self._house.notes.drop(key)

    async def lit(self, lights: Iterable[str]) -> list[Reading]:
        return [one for one in (await self._house.devices.readings(lights)).values() if one.state == "on"]

    async def adjust(self, lights: Iterable[str]) -> list[Outcome]:
        """Each is read just before, since setting a level would turn it on."""
        acts = []
        for reading in [] if self._outranked else await self.lit(lights):
            light = reading.entity_id
            lamp = lighting.observed(self.lamp(light), reading)
            if level := lighting.correction(lamp, reading, self._usual() | self.learned(light)):
                self._keep(light, lamp.model_copy(update={"asked": level}))
                acts.append(self._house.devices.act(light, "light.turn_on", **level))
        return await asyncio.gather(*acts)

    async def light(self, light: str) -> None:
        """Turn one on, at its level from the first moment."""
        lamp, wanted = self.lamp(light), self._usual() | self.learned(light)
        level = {
            key: value for key, value in wanted.items() if key == lighting.BRIGHTNESS and key in lamp.seen
        }
        self._keep(light, lamp.model_copy(update={"asked": level}))
        await self._house.devices.act(light, "light.turn_on", **level)

    @property
    def _outranked(self) -> bool:
        return any(map(self._house.running, SENIORS))

    def _scene(self, light: str) -> str:
        return f"scene:{light}:{lighting.era(self._house.clock.now())}"

    def _keep(self, light: str, lamp: Lamp) -> None:
        if lamp != self.lamp(light):
            self._house.notes.put(f"lamp:{light}", lamp.model_dump(), REMEMBERED)
