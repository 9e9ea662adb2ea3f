from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lares.home.backend import Step
from lares.home.goals import goal_of, missed
from lares.home.kasa.shapes import Part, entity_id, order_of, reading_of
from lares.home.stock import merged
from lares.runtime.trouble import Trouble
from lares.web.api.kasa import parse, with_device
from lares_contracts.house import Entity, Inventory, Room
from lares_contracts.reach import Machine
from lares_contracts.settings import EntityRules, KasaDevice, Settings

BULB = Part("light.kasa__1", "Globe", False, 60, (0, 0), 2700, (2500, 9000))
COLOURS = st.one_of(
    st.fixed_dictionaries({"color_temp_kelvin": st.integers(1000, 12000)}),
    st.fixed_dictionaries({"hs_color": st.tuples(st.floats(0, 360), st.floats(0, 100))}),
    st.fixed_dictionaries({"rgb_color": st.tuples(*[st.integers(0, 255)] * 3)}),
)


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 255), COLOURS)
def test_a_bulb_that_obeys_meets_the_goal_in_spite_of_rounding(brightness, colour):
    step = Step("light.turn_on", BULB.id, {"brightness": brightness, **colour})
    order = {key: value for key, value in vars(order_of(step, BULB)).items() if value is not None}
    assert missed(goal_of(step, reading_of(BULB)), reading_of(replace(BULB, **order))) == ()


@pytest.mark.parametrize("text", ["", "plug:", "plug:0", "plug:70000", "http://plug", "a b", "::1"])
def test_a_bad_address_is_refused(text):
    with pytest.raises(Trouble, match="HOST:PORT"):
        parse(text)


def test_a_device_at_a_new_address_keeps_its_room():
    listed = KasaDevice(host="old", room="den", mac="aa-bb")
    assert with_device([listed], KasaDevice(host="new", mac="AA:BB")) == [
        KasaDevice(host="new", room="den", mac="AA:BB")
    ]


def test_rooms_are_merged_by_id_under_home_assistants_names():
    main = Inventory(rooms=(Room(id="den", name="Snug"),), entities=(Entity(id="light.a", name="A"),))
    rooms = Room(id="den", name="Den"), Room(id="shed", name="Shed")
    both = merged(main, Inventory(rooms=rooms, entities=(Entity(id=BULB.id, name="Globe"),)))
    assert [room.name for room in both.rooms] == ["Snug", "Shed"]
    assert [entity.name for entity in both.entities] == ["A", "Globe"]


def test_the_owners_rules_for_a_plug_hold_beside_those_that_follow_from_a_machine():
    plug = EntityRules(id=entity_id("aa:bb:cc:00:11:22", None, lamp=False), guard="always", owner="ana")
    loosened = EntityRules(id="switch.kasa__power", guard="never")
    settings = Settings(entities=[plug, loosened], machines=[Machine(id="kasa", name="PC", host="pc")])
    assert settings.rules == (plug, EntityRules(id="switch.kasa__power", guard="always"))
