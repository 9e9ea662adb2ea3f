from pathlib import Path

import pytest
import yaml

from lares_contracts.base import SERVICES
from lares_contracts.scaling import SCALED

ROOT = Path(__file__).parents[2]
COMPOSE, STACK, WORKERS = (
    yaml.safe_load((ROOT / name).read_text())["services"]
    for name in ("compose.yaml", "deploy/stack.yaml", "deploy/stack.workers.yaml")
)


@pytest.mark.parametrize("name", SERVICES)
def test_a_service_has_a_container_and_a_volume_that_init_can_write(name):
    assert COMPOSE[name]["command"] == f"lares-warden {name}"
    assert f"{name}:/data/{name}" in set(COMPOSE[name]["volumes"]) & set(COMPOSE["init"]["volumes"])


@pytest.mark.parametrize("name", ["broker", *SERVICES])
def test_the_swarm_stack_gives_a_service_what_compose_does(name):
    composed, stacked = COMPOSE[name], STACK[name]
    assert [volume for volume in stacked["volumes"] if isinstance(volume, str)] == composed["volumes"]
    assert composed["environment"].keys() - stacked["environment"].keys() == {"LARES_MQTT_HOST"}
    assert stacked["command"] == [name] and "ports" not in stacked


def test_the_workers_stack_has_each_service_that_scales():
    assert {name: each["command"] for name, each in WORKERS.items()} == {name: [name] for name in SCALED}
