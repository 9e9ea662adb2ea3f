import json

import pytest

from lares.agent import tool
from lares.agent.errands.kinds import Means
from lares.agent.scene import Device
from lares.agent.toolbox import Call, Reach, deeds
from lares.runtime import verbs
from lares_contracts.house import Entity

IDS = ["light.desk", "fan.attic", "media_player.tv", "climate.hall", "todo.shopping"]
SHOWN = [Device(Entity(id=each, name=each.split(".")[1].title()), None, "off", {}) for each in IDS]
REACH = Reach(SHOWN, may_act=True)


def call(entities, action, **more):
    return Call(tool.NAME, json.dumps({"entities": entities, "action": action, **more}))


@pytest.mark.parametrize(
    ("made", "service", "data"),
    [
        (call("Desk", "turn_on"), "light.turn_on", {}),
        (call(["light.desk"], "turn_on", value="30%"), "light.turn_on", {"brightness_pct": 30}),
        (call(["fan.attic"], "set_level", value=0.5), "fan.set_percentage", {"percentage": 50}),
        (call(["fan.attic"], "set_level", value=50), "fan.set_percentage", {"percentage": 50}),
        (
            call(["media_player.tv"], "set_volume", value="20"),
            "media_player.volume_set",
            {"volume_level": 0.2},
        ),
        (
            call(["climate.hall"], "set_temperature", value="21.5"),
            "climate.set_temperature",
            {"temperature": 21.5},
        ),
        (call(["todo.shopping"], "add_item", value="milk"), "todo.add_item", {"item": "milk"}),
    ],
)
def test_a_verb_becomes_the_domains_own_action(made, service, data):
    [order] = deeds([made], REACH)
    assert (order.service, order.data, order.possible) == (service, data, True)


@pytest.mark.parametrize(
    "made",
    [
        call(["lock.front"], "unlock"),
        call(["all"], "turn_off"),
        call([], "turn_off"),
        call(["light.desk"], "explode"),
        call(["light.desk"], "set_level"),
        call(["light.desk"], "set_level", value=150),
        call(["climate.hall"], "set_temperature", value="nan"),
        call(["light.desk"], "turn_on", area_id="kitchen"),
        Call(tool.NAME, '{"entities": ["light.de'),
        Call(tool.NAME, "[]"),
        Call("shell", "{}"),
    ],
)
def test_one_bad_call_refuses_the_round(made):
    with pytest.raises(verbs.Miscalled):
        deeds([call(["fan.attic"], "turn_on"), made], REACH)


def test_orders_for_one_device_keep_their_sequence_and_repeats_are_dropped():
    both = call(["light.desk", "fan.attic"], "turn_on")
    found = deeds([both, both, call(["fan.attic"], "set_level", value=10)], REACH)
    assert [[order.service for order in wave] for wave in tool.waves(found)] == [
        ["light.turn_on", "fan.turn_on"],
        ["fan.set_percentage"],
    ]


def test_an_id_without_its_domain_will_do_unless_two_devices_share_it():
    twins = [Device(Entity(id=f"{kind}.big_room", name=kind), None, "off", {}) for kind in ("light", "fan")]
    [order] = deeds([call(["big_room"], "turn_on")], Reach(twins[:1], may_act=True))
    assert order.entities == ("light.big_room",)
    with pytest.raises(verbs.Miscalled):
        deeds([call(["big_room"], "turn_on")], Reach(twins, may_act=True))


def test_the_form_offers_only_what_the_devices_shown_can_do():
    sensor = Device(Entity(id="sensor.heat", name="Heat"), None, "20", {})
    shapes = tool.shapes([SHOWN[0], sensor])
    assert all(shape["entities"]["items"]["enum"] == ["light.desk"] for shape in shapes)
    assert [(shape["action"]["enum"], shape.get("value")) for shape in shapes] == [
        (["turn_on", "turn_off"], None),
        (["set_level"], {"type": "number"}),
        (["set_color"], {"type": "string"}),
    ]
    assert tool.shapes([sensor]) == []


def test_a_fifth_errand_spoils_its_round_and_is_not_dropped():
    reach = Reach(means=Means(snippets=True), may_send=True)
    calls = [Call("run_python", json.dumps({"code": f"print({number})"})) for number in range(5)]
    assert len(deeds(calls[:4], reach)) == 4
    with pytest.raises(verbs.Miscalled, match="too many errands"):
        deeds(calls, reach)
