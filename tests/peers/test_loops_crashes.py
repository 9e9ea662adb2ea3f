"""kill -9 of the real `loops` process, at random points of its firings."""

import asyncio
import random
import sys
from collections import Counter

from lares.runtime.trouble import Trouble
from lares_contracts.watching import Enact
from tests.rig.household import SETTINGS, Household, do, eventually, say

FIRINGS, KILLS = 200, 60
HEAT, LAMP, HALL = "sensor.bedroom_temperature", "light.desk_lamp", "light.hall_light"


async def test_no_firing_is_lost_and_none_is_repeated_without_saying_so(broker):
    await broker.configure(**SETTINGS)
    house, acts, chance = Household(broker), [], random.Random(5)
    house.web.on(Enact)(acts.append)
    await house.join()
    await broker.serve("home")

    async def start():
        broker.heartbeats.pop("loops", None)
        process = await asyncio.create_subprocess_exec(sys.executable, "-m", "lares", "run", "loops")
        await broker.reports("loops")
        return process

    process = await start()
    try:
        deeds = do("light.toggle", HALL), do("light.turn_on", LAMP, data={"brightness": 9}), say("changed")
        number = await house.make({"kind": "changes", "entities": [HEAT]}, *deeds)
        fatal, ends = set(chance.sample(range(FIRINGS), KILLS)), Counter()
        for firing in range(FIRINGS):
            first = len(acts)

            async def finished(firing=firing, first=first):
                try:
                    items = [
                        one for one in await house.inbox(most=10) if one.readings[0].state == str(firing)
                    ]
                except Trouble:
                    return None
                sent = Counter(act.action.service for act in acts[first:])
                unsure = any(item.about == "unsure" for item in items)
                heard = any(item.heard for item in items)
                return heard and sent["light.turn_on"] and (sent["light.toggle"] or unsure) and (unsure,)

            await house.poke(HEAT, firing)
            if firing in fatal:
                await asyncio.sleep(chance.choice([0.01, 0.03, 0.08]) * chance.random())
                process.kill()
                await process.wait()
                process = await start()
            ends["unsure"] += (await eventually(finished))[0]
            await asyncio.sleep(0.1)  # So that what is redone after a kill belongs to this firing alone.
        assert (await house.loop(number)).firings == FIRINGS
    finally:
        process.kill()
        await process.wait()

    toggles = Counter(act.firing for act in acts if act.action.service == "light.toggle")
    assert set(toggles.values()) == {1} and FIRINGS - ends["unsure"] <= len(toggles) <= FIRINGS
    firsts = Counter(item.readings[0].state for item in house.announced if not item.again)
    assert set(firsts.values()) == {1}
    assert {item.readings[0].state for item in house.announced} == {str(each) for each in range(FIRINGS)}
    again = sum(item.again for item in house.announced)
    print(f"{KILLS} kills: {len(toggles)} toggles sent, {ends['unsure']} unsure, {again} announced as again")
