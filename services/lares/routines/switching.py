"""Turning lights up and players off, each in the way that it allows."""

import asyncio
from collections.abc import Iterable

from lares.routines.deciding.night import is_on
from lares.routines.house import House
from lares_contracts.house import Reading

PAUSE, TURN_OFF, STOP = 1, 256, 4096
"""Bits of a player's `supported_features`."""


async def shine(house: House, lights: Iterable[str], percent: int) -> bool:
    """Whether all are known to be on. One that cannot be dimmed is just turned on."""

    async def one(light: Reading) -> bool:
        plain = light.attributes.get("supported_color_modes") in (None, ["onoff"])
        level = {} if plain else {"brightness_pct": percent}
        await house.devices.act(light.entity_id, "turn_on", **level)
        return is_on(await house.devices.read(light.entity_id))

    found = await house.devices.readings(lights)
    return bool(found) and all(await asyncio.gather(*map(one, found.values())))


async def hush(house: House, players: Iterable[str]) -> bool:
    """Whether all that were on have confirmed it. A TV is turned off, and a speaker keeps its place."""

    async def one(player: Reading) -> bool:
        known = house.devices.entity(player.entity_id)
        can, tv = (known.features, known.device_class == "tv") if known else (0, False)
        if not (is_on(player) if tv or player.state == "on" else player.state in ("playing", "buffering")):
            return True
        ways = {"media_pause": PAUSE, "media_stop": STOP}
        off = can & TURN_OFF and (tv or player.state == "on")
        way = next((name for name, bit in ways.items() if can & bit and not off), "turn_off")
        return house.devices.confirmed(await house.devices.act(player.entity_id, way))

    return all(await asyncio.gather(*map(one, (await house.devices.readings(players)).values())))
