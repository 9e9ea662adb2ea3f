import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from lares.home.discovery.entities import component
from lares.web.dashboard import dashboard
from lares_contracts.controls import Control, Declared


def cards(rooms=None, **services):
    declared = [Declared(service=name, controls=controls) for name, controls in services.items()]
    return yaml.safe_load(dashboard(declared, rooms or {}))["views"][0]["cards"]


def test_entities_are_grouped_under_the_ids_that_discovery_asks_for():
    mute = Control(platform="switch", key="mute", name="Mute", room="Guest-room.2")
    health = Control(platform="sensor", key="health", name="Health")
    loop = Control(platform="switch", key="loop_1", name="Porch")
    later = Control(platform="button", key="later", name="Later")
    announce = Control(platform="notify", key="announce", name="Announce")
    made = cards({"Guest-room.2": "Spare"}, wake=[later], loops=[loop], web=[mute, announce, health])
    assert [(card["title"], [row["entity"] for row in card["entities"]]) for card in made] == [
        (title, [component("web", each).config["default_entity_id"]])
        for title, each in {"Lares": health, "Spare": mute, "Loops": loop, "Wake": later}.items()
    ]


@given(st.text(min_size=1, max_size=100))
@example("{{ states('lock.door') }}\n- type: markdown")
@example("!secret token")
def test_a_name_stays_text(name):
    (card,) = cards({"den": name}, web=[Control(platform="switch", key="a", name=name, room="den")])
    assert (card["type"], card["title"], card["entities"][0]["name"]) == ("entities", name, name)
