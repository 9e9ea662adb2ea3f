"""A house of a given size: a real Home Assistant, and a hub with its people, satellites, loops and facts."""

import asyncio
import json
import sqlite3
import time
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from tests.bench.gauges import cpu_seconds
from tests.rig.home_assistant import AREAS, HomeAssistant
from tests.rig.hub import Hub
from tests.rig.llm import Llm
from tests.rig.satellite import Satellite

PEOPLE = ("ana", "ben")
ROOMS = (
    *AREAS,
    *["Attic", "Cellar", "Porch", "Study", "Pantry", "Nursery", "Laundry", "Workshop", "Landing", "Library"],
    *["Gym", "Patio", "Shed", "Loft", "Studio", "Terrace", "Scullery", "Conservatory"],
)
NAME_PARTS = (
    "north south east west upper lower front back inner outer corner middle side top main spare",
    "oak pine maple cedar birch willow aspen walnut hazel olive laurel poplar rowan alder elm yew ash fir",
    "pump urn charger printer router fridge kettle toaster dryer mixer grinder boiler filter amplifier "
    "projector scanner feeder purifier",
)
FACT_PARTS = (
    "Marta Jordi Eva Omar Priya Tom Lena Hugo Nuria Sam",
    "bought sold painted borrowed mended lost found ordered returned inherited",
    "bicycle piano ladder tent camera teapot mirror kayak lantern blanket "
    "guitar clock rug saddle compass atlas violin barrel hammock easel",
    "Girona Lisbon Leeds Lyon Turin Ghent Porto Bergen Graz Cork Basel Malaga York Nantes Pisa "
    "Bath Riga Split Bonn Oslo Perth Quito Osaka Cairo Lima",
)
RESTING = 0.08
"""Of a core, for the whole hub."""


@dataclass(frozen=True)
class Size:
    entities: int
    facts: int
    loops: int
    rooms: int


SIZES = {"usual": Size(500, 5000, 200, 6), "large": Size(5000, 50_000, 2000, 24)}


def _mixed(parts, count):
    every = list(product(*map(str.split, parts)))
    return [every[at] for at in np.random.default_rng(0).permutation(len(every))[:count]]


def names(count):
    """The first are the same at any count."""
    return [" ".join(words) for words in _mixed(NAME_PARTS, count)]


def _facts(count):
    texts = ("{} {} a {} in {}".format(*words) for words in _mixed(FACT_PARTS, count))
    owners = (*PEOPLE, None)
    rows = ({"text": text, "owner": owners[at % 3]} for at, text in enumerate(texts))
    return "".join(json.dumps({key: value for key, value in row.items() if value}) + "\n" for row in rows)


def _loops(count):
    """Each watches one flag and sets another, or keeps a time of day."""
    loops = []
    for at in range(count):
        watched, switched = (f"input_boolean.flag_{10 + 2 * at + step}" for step in (0, 1))
        change = {"kind": "becomes", "conditions": [{"entities": [watched], "states": ["on"]}]}
        hour = (time.gmtime().tm_hour + 3 + at // 4 % 18) % 24
        trigger = change if at % 4 else {"kind": "daily", "times": [f"{hour:02}:{at % 60:02}"]}
        action = {"kind": "do", "service": "input_boolean.turn_on", "entities": [switched]}
        loops.append({"trigger": trigger, "actions": [action]})
    return json.dumps(loops, indent=1)


@dataclass
class House:
    hub: Hub
    size: Size
    pids: dict[str, int]
    once: dict[str, tuple[float, dict[str, float]]] = field(default_factory=dict)
    """What was timed as the house was filled: its seconds, and each service's CPU seconds."""

    def cpu(self):
        return {name: cpu_seconds([pid]) for name, pid in self.pids.items()}

    def cpu_since(self, before):
        return {name: now - before[name] for name, now in self.cpu().items()}

    async def time_once(self, label, work):
        began, before = time.perf_counter(), self.cpu()
        await work
        self.once[label] = time.perf_counter() - began, self.cpu_since(before)

    async def rest(self):
        """Until stock phrases are made, and facts are indexed."""
        with closing(sqlite3.connect(self.hub.data / "memory" / "memory.db")) as database:
            while True:
                before = self.cpu()
                await asyncio.sleep(1)
                waiting = database.execute("SELECT count(*) FROM search_unembedded").fetchone()[0]
                if not waiting and sum(self.cpu_since(before).values()) < RESTING:
                    return

    async def call(self, method, path, **options):
        answer = await asyncio.to_thread(self.hub.api.request, method, path, timeout=900, **options)
        assert answer.is_success, f"{path}: {answer.text[:500]}"
        return answer

    async def delete_new_loops(self):
        for loop in (await self.call("POST", "/loops/search", json={"skip": self.size.loops})).json()[
            "loops"
        ]:
            await self.call("DELETE", f"/loops/{loop['id']}")


def _home_assistant(folder, size):
    flags = {f"flag_{number}": {"name": name} for number, name in enumerate(names(size.entities))}
    sensors = [
        {"name": f"{room} motion", "unique_id": room, "device_class": "motion", "state": str(not at)}
        for at, room in enumerate(ROOMS[: size.rooms])
    ]
    return HomeAssistant(folder, config={"input_boolean": flags, "template": [{"binary_sensor": sensors}]})


async def _furnish(ha, size):
    """Returns the rooms' ids."""
    rooms = [
        ha.place(room, f"binary_sensor.{room.lower().replace(' ', '_')}_motion")
        for room in ROOMS[: size.rooms]
    ]
    flags = [f"input_boolean.flag_{number}" for number in range(size.entities)]
    ha.expose(*flags)
    async with ha._commanded({"type": "get_config"}) as (_, socket):
        for number, flag in enumerate(flags):
            move = {"type": "config/entity_registry/update", "entity_id": flag}
            await socket.send_json({"id": number + 2, **move, "area_id": rooms[number % len(rooms)]})
            assert (await socket.receive_json())["success"]
    return rooms


@asynccontextmanager
async def built(folder, size):
    async with AsyncExitStack() as stack:
        ha, llm = stack.enter_context(_home_assistant(folder / "ha", size)), stack.enter_context(Llm())
        llm.otherwise = lambda _: "Once there was a lighthouse."
        rooms = await _furnish(ha, size)
        hub = Hub(
            folder / "hub", {"LARES_HA_URL": ha.url, "LARES_HA_TOKEN": ha.user_token, **llm.environment}
        )
        began = time.perf_counter()
        house = House(stack.enter_context(hub), size, hub.children())
        house.once["Starting, until ready"] = time.perf_counter() - began, house.cpu()
        await house.call("PUT", "/settings/memory.archive_above", json={"value": 2 * size.facts})
        for person in PEOPLE:
            await house.call("POST", "/people", json={"name": person.title()})
        hub.no_quiet_hours()
        for room in rooms:
            satellite = await stack.enter_async_context(Satellite(wake="device"))
            await house.call("POST", "/satellites", json={"url": satellite.url, "room": room})
        await house.call("PATCH", "/routines/briefing", json={"settings": {"rooms": ["kitchen"]}})
        await house.time_once(
            "Importing the loops", house.call("POST", "/loops/import", content=_loops(size.loops))
        )
        facts = {"content": _facts(size.facts), "params": {"file": "facts.jsonl"}}
        await house.time_once("Importing the facts", house.call("POST", "/memory/import", **facts))
        await house.time_once("Indexing them, in the background", house.rest())
        yield house
