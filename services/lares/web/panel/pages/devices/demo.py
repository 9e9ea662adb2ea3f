"""Setting the demo house's sensors and persons, so that rules and presence can be tried."""

from functools import partial

from lares.web.panel import forms, parts
from lares.web.panel.api import Api, Refusal, path
from lares.web.panel.visit import Visit
from lares_contracts.house import domain

STATES = {
    "person": {"home": "At home", "not_home": "Away"},
    "binary_sensor": {"on": "On", "off": "Off"},
    "sensor": None,
}
TITLES = {"person": "Persons", "binary_sensor": "Motion, doors and the like", "sensor": "Readings"}


async def demo_house(visit: Visit) -> None:
    api, house = visit.api, await visit.api.get("/house")
    watched = {one["id"]: one["state"] for one in (await api.get("/presence"))["sensors"]}
    parts.hint("This house is make-believe. Change what its sensors say, and see what your loops do.")
    for kind, states in STATES.items():
        with parts.card(TITLES[kind]), parts.box("grid"):
            for one in (*house["people"], *house["entities"]):
                if domain(one["id"]) == kind:
                    state = watched.get(one["id"]) or (await api.get(path("house", one["id"])))["state"]
                    forms.field(one["name"], {}, state, partial(_poke, api, one["id"]), choices=states)


async def _poke(api: Api, entity: str, state: object) -> None:
    if state is None:
        raise Refusal(422, "Give it a value.")
    await api.put(path("demo", entity), {"state": str(state)})
