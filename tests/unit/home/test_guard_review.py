from functools import partial
from types import SimpleNamespace

import pytest

from lares.home.acting import Acting
from lares.home.backend import Failed, Mirror, Step
from lares.home.reviewing import Reviewing
from lares.runtime.trouble import Trouble
from lares_contracts.guard_review import ReviewGuard
from lares_contracts.house import Entity, Inventory, Reading
from lares_contracts.settings import EntityRules

HOUSE = {
    "lock.front": {},
    "cover.drive": {"device_class": "gate"},
    "cover.side_door": {},
    "cover.patio_door": {"device_class": "blind"},
    "switch.gate": {},
    "switch.garage_light": {},
    "light.hall": {},
    "script.welcome": {},
    "script.dim": {},
    "script.lost": {},
}
STEPS = {
    "script.welcome": [Step("lock.unlock", "lock.front")],
    "script.dim": [Step("light.turn_on", "light.hall")],
}


async def steps(entity):
    if entity not in STEPS:
        raise Failed("unreachable", "No answer.")
    return STEPS[entity]


async def review(rules=(), live=True):
    mirror = Mirror(lambda _: None)
    entities = [
        Entity(id=one, name="It", device_class=given.get("device_class")) for one, given in HOUSE.items()
    ]
    mirror.stock(Inventory(entities=entities))
    mirror.set_live(live)
    for entity, attributes in HOUSE.items():
        mirror.put(entity, Reading(entity_id=entity, state="off", attributes=attributes))
    ruled = {entity: EntityRules(id=entity, guard=guard) for entity, guard in dict(rules).items()}
    acting = SimpleNamespace(house=SimpleNamespace(mirror=mirror, steps=steps), ruled=ruled)
    acting.live_house = partial(Acting.live_house, acting)
    return {one.id: one.sure for one in (await Reviewing(acting).review(ReviewGuard())).suspects}


async def test_doors_are_sure_and_what_only_looks_like_one_is_not():
    assert await review() == {
        "lock.front": True,
        "cover.drive": True,
        "cover.side_door": False,
        "switch.gate": False,
        "script.welcome": False,
        "script.lost": False,
    }


async def test_an_entitys_own_rule_is_set_aside_and_those_of_what_it_works_are_not():
    found = await review({"switch.gate": "never", "switch.garage_light": "always", "light.hall": "always"})
    assert found.keys() - (await review()).keys() == {"script.dim"}
    assert "switch.gate" in found


async def test_a_house_that_is_away_is_not_called_harmless():
    with pytest.raises(Trouble, match="cannot be reached"):
        await review(live=False)
