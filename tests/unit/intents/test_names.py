import pytest

from lares.intents.interpreter import Interpreter
from lares_contracts.house import Inventory, Room
from tests.unit.intents.houses import brief, thing, understand


def house(*entities):
    rooms = tuple(Room(id=room, name=room) for room in {entity.room for entity in entities} if room)
    return Interpreter(Inventory(rooms=rooms, entities=entities))


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("bed lite", "bed light"),
        ("bedlight", "bed light"),
        ("bad light", "bed light"),
        ("whole way light", "hallway light"),
        ("eco bee", "ecobee"),
        ("work top", "worktop"),
        ("desk lamps", "desk lamp"),
        ("desk lamb", "desk lamp"),
        ("sealing fan", "ceiling fan"),
        ("kitchn lights", "kitchen lights"),
        ("shandelier", "chandelier"),
        ("raydio 2", "radio 2"),
    ],
)
def test_a_misheard_name_is_a_guess(heard, meant):
    guess, exact = understand(f"turn on the {heard}"), understand(f"turn on the {meant}")
    assert exact.steps and not exact.guessed
    assert guess == exact.model_copy(update={"guessed": True})


@pytest.mark.parametrize(
    "heard",
    [
        "radio 3",
        "radio 12",
        "red light",
        "shed light",
        "bathroom light",
        "phone",
        "bed light not",
        "bed lite later",
    ],
)
def test_another_name_is_not_taken_for_a_misheard_one(heard):
    assert understand(f"turn on the {heard}", "bedroom").steps == ()


def test_no_guess_is_made_between_two_close_names():
    home = house(thing("light.marta_lamp"), thing("light.marti_lamp"))
    assert home.understand("turn on the marto lamp").steps == ()


@pytest.mark.parametrize(
    "name",
    ["Lamp (left|right)", "[Spare] {name}", "<all> Glow", "Salt & Pepper", "50% Bulb", "A\\B; C*", "On Air"],
)
def test_a_name_is_never_template_syntax(name):
    home = house(thing("light.odd", name=name), thing("light.plain"), thing("light.blank", name="???"))
    assert brief(home.understand(f"turn off {name}")) == "light.turn_off odd"
    assert home.understand("turn off whatever").steps == ()


def test_a_shared_name_means_the_one_in_the_speakers_room():
    home = house(thing("light.a", "den", name="Spot"), thing("light.b", "loft", name="Spot"))
    assert brief(home.understand("spot on", "loft")) == "light.turn_on b"
    assert brief(home.understand("turn on the spot in the den", "loft")) == "light.turn_on a"
    assert brief(home.understand("spot on")) == "ambiguous a,b"


def test_the_plural_means_the_room_and_the_singular_its_namesake():
    home = house(thing("light.den_light", "den"), thing("light.strip", "den"))
    assert brief(home.understand("turn on the den light")) == "light.turn_on den_light"
    assert brief(home.understand("turn on the den lights")) == "light.turn_on den_light,strip"


def test_a_switch_is_a_light_only_if_its_name_says_that_it_is_one():
    home = house(thing("switch.corner_lamp_plug", "den"), thing("switch.light_sensor_mode", "den"))
    assert brief(home.understand("den lights off")) == "switch.turn_off corner_lamp_plug"


def test_a_device_of_another_room_is_not_reached_by_part_of_its_name():
    home = house(thing("fan.guest_bedroom_fan", "annex"), thing("light.spot", "bedroom"))
    assert brief(home.understand("turn on the bedroom fan")) == "no_device"


def test_an_empty_house_still_tells_the_time():
    assert brief(house().understand("what time is it")) == "tell subject=time"
    assert brief(house().understand("turn on the lights")) == "no_device"


def test_a_word_of_a_name_is_not_dropped_as_a_filler():
    home = house(thing("cover.blind_left", "den", "blind"), thing("cover.blind_right", "den", "blind"))
    assert brief(home.understand("right blind down", "den")) == "cover.close_cover blind_right"
    assert brief(home.understand("right, close the left blind", "den")) == "cover.close_cover blind_left"


def lodge(lock_name):
    return Inventory(
        rooms=[Room(id=name, name=name) for name in ("Entry", "Master Bathroom", "Bedroom 1", "Bedroom 2")],
        entities=[
            thing("lock.a", "Entry", name=lock_name),
            thing("light.vanity", "Master Bathroom"),
            thing("light.hue", "Bedroom 1"),
            thing("light.wiz", "Bedroom 2"),
        ],
    )


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("lock the front door", "lock.lock a"),
        ("bathroom light on", "light.turn_on vanity"),
        ("turn off the light in the second bedroom", "light.turn_off wiz"),
    ],
)
def test_a_device_is_found_by_what_its_room_implies(text, steps):
    assert brief(Interpreter(lodge("Smart Lock")).understand(text)) == steps


@pytest.mark.parametrize("name", ["Back Door", "Garage Entry Lock", "Gun Safe"])
def test_a_lock_named_after_something_else_is_not_the_front_door(name):
    assert Interpreter(lodge(name)).understand("unlock the front door").steps == ()


@pytest.mark.parametrize(
    "text", ["Turn on there, desk lamp.", "Turn on there. Desk lamp.", "turn on thee desk lamp"]
)
def test_an_article_that_was_drawn_out_is_still_one(text):
    assert brief(understand(text)) == "light.turn_on desk_lamp"
