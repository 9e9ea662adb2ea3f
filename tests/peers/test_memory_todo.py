"""The memory's to-do group against a list in real Home Assistant."""

import pytest

from lares.memory import todo
from tests.rig.home_assistant import HomeAssistant
from tests.rig.memory import Callers

LIST = "todo.shopping_list"


@pytest.fixture(scope="module")
def ha(tmp_path_factory):
    with HomeAssistant(tmp_path_factory.mktemp("home-assistant")) as ha:
        yield ha


async def test_items_go_both_ways(broker, ha, monkeypatch):
    monkeypatch.setattr(todo, "POLL_SECONDS", 0.1)
    house = await Callers(broker).start(False, ha={"url": ha.url, "token": ha.token}, memory={"todo": LIST})
    await broker.serve("home")
    await broker.serve("memory")
    await house.keeps_in_step(LIST, [])
