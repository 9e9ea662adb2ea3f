"""Loops and the demo house, through a running hub's API."""

BACK_DOOR, LAMP, LOCK = "binary_sensor.back_door", "light.workshop_lamp", "lock.front_door"


def listed(hub, what="loops"):
    return hub.api.get(f"/{what}").raise_for_status().json()


def make(hub, rule, **fields):
    return hub.api.post("/loops", json={"rule": rule, **fields}).raise_for_status().json()["loop"]["id"]


def poke(hub, entity, state):
    hub.api.put(f"/demo/{entity}", json={"state": state}).raise_for_status()


def clear(hub):
    for loop in listed(hub):
        hub.api.delete(f"/loops/{loop['id']}")
    for waiting in listed(hub, "approvals"):
        hub.api.delete(f"/approvals/{waiting['id']}")
    poke(hub, BACK_DOOR, "off")
    poke(hub, "sensor.kitchen_temperature", "21.0")
    hub.api.post("/inbox/clear", json={}).raise_for_status()
