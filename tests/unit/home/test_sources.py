"""Where the house is, and how often Home Assistant is made to poll."""

import asyncio
from collections import Counter

import pytest

from lares.home.assistant import polling as ha_polling
from lares.home.backend import Failed
from lares.home.locating import location_of
from lares.runtime.tasks import stop
from tests.rig.broker import until


@pytest.mark.parametrize(
    ("zone", "location"),
    [
        ("Europe/London", (51.5, -0.1)),
        ("America/Argentina/Buenos_Aires", (-34.6, -58.5)),
        ("Australia/Sydney", (-33.9, 151.2)),
        ("UTC", None),
    ],
)
def test_a_zone_gives_its_citys_place(zone, location):
    assert location_of(zone) == location


async def test_a_cloud_is_spared_a_pusher_is_left_alone_and_a_failure_stops_nothing(monkeypatch):
    monkeypatch.setattr(ha_polling, "APART_SECONDS", 0)
    monkeypatch.setitem(ha_polling.SOONEST, "local_polling", 0.01)
    looks = Counter()

    async def class_of(entity):
        return entity

    async def refresh(entity):
        looks[entity] += 1
        if entity == "cloud_polling":
            raise Failed("rejected", "No.")

    polling = ha_polling.Polling(class_of, refresh)
    running = asyncio.create_task(polling.run())
    for enough in (3, 6):
        polling.pace(dict.fromkeys(("cloud_polling", "local_push", "local_polling"), 0))
        await until(lambda enough=enough: looks["local_polling"] >= enough)
    await stop([running])
    assert (looks["cloud_polling"], looks["local_push"]) == (1, 0)
