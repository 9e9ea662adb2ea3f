import pytest

from lares_contracts.house import Inventory, Room
from tests.unit.intents.houses import COTTAGE, interpreter, thing, understand


@pytest.mark.parametrize(
    "text",
    [
        "don\u2019t turn on the desk lamp",
        "turn off all the lights except the gizmo",
        "the kettle's on",
        "turn on the back light",
        "turn on the desk lamp this morning",
        "I'm going to turn on the kettle",
        "garage door open",
        "I need to clean",
        "turn off the front door",
        "unlock the frunt door",
        "turn on the desk lamp for five",
        "turn on the desk lamp 2",
        "turn on the kettle if it is cold",
        "turn on the kettle or the TV",
        "turn on the kettle, never mind",
        "I turned on the kettle",
        "switched off the kettle",
        "the kettle is on",
        "I like the kitchen lights on",
        "turn on the kettle and sing a song",
        "turn it off",
        "turn off the oven",
        "bed light",
        "the kitchen lights",
        "the desk lamp at 50%?",
        "set the bedroom to 21",
        "set the desk lamp to 150%",
        "set the desk lamp to 21 degrees",
        "set the thermostat to 21%",
        "set the thermostat to -5",
        "play a game with me",
        "announce that dinner is ready",
        "put the cat on the sofa",
        "add nothing to the shopping list",
        "add it to the shopping list",
        "add milk but not eggs to the shopping list",
        "add milk to the shopping list tomorrow",
        "what's the weather in Paris",
        "...",
        "打开灯",
    ],
)
def test_a_word_unaccounted_for_means_no_steps(text):
    assert understand(text, "kitchen").steps == ()


@pytest.mark.parametrize(
    "text",
    ["turn on the light and " * 90, "turn on " + "the light and " * 7 + "fan 2", "x" * 2000, "1" * 2000],
)
def test_an_endless_sentence_has_no_steps(text):
    assert understand(text, "kitchen").steps == ()


@pytest.mark.parametrize(
    "text",
    [
        "Set the lamp to...",
        "Turn off the.",
        "turn on",
        "turn on the kettle and",
        "turn on the lights in",
        "set the desk lamp",
        "is the front door",
        "Hey Jarvis,",
        "Could you, um",
    ],
)
def test_an_unfinished_sentence_dangles(text):
    understanding = understand(text)
    assert (understanding.steps, understanding.ending) == ((), "dangling")


@pytest.mark.parametrize(
    "text", ["tell me a joke", "Thank you.", "what are you looking at", "turn the gizmo on"]
)
def test_a_finished_sentence_does_not_dangle(text):
    assert understand(text).ending == "normal"


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("is it damp in the attic?", True),
        ("did you descale the kettle", True),
        ("could you tell me if I left something on", True),
        ("the kettle is still hot?", True),
        ("I'm going out, is everything locked", True),
        ("can you turn it off?", False),
        ("why don't you make it cosy?", False),
        ("it's freezing, could you do something?", False),
        ("it is too dark in here", False),
    ],
)
def test_a_question_is_told_from_a_request_even_unparsed(text, question):
    understanding = understand(text)
    assert (understanding.steps, understanding.question) == ((), question)


MANSION = Inventory(
    rooms=(*COTTAGE.rooms, *(Room(id=f"suite_{n}", name=f"Suite {n}") for n in range(500))),
    entities=(
        *(
            thing(f"{domain}.suite_{n}_{noun}", f"suite_{n}")
            for n in range(500)
            for domain, noun in (("light", "light"), ("switch", "plug"), ("climate", "heater"))
        ),
        *COTTAGE.entities,
    ),
)


@pytest.mark.parametrize(
    ("text", "room", "first"),
    [
        ("it's dark as a cave", "living", {"light.chandelier", "light.floor_lamp"}),
        ("was it cold in the attic?", "living", {"sensor.attic_probe"}),
        ("has the kettle boiled yet", "study", {"switch.kettle"}),
        ("why is the chandeleer flickering", None, {"light.chandelier"}),
        ("it was chilly in suite 317", None, {"climate.suite_317_heater"}),
        ("where is my umbrella", "study", {"weather.forecast"}),
        ("I never liked the bed light", None, {"light.bed_light"}),
    ],
)
def test_the_likeliest_devices_are_mentioned_first_in_a_large_house(text, room, first):
    mentions = interpreter(MANSION).understand(text, room).mentions
    assert set(mentions[: len(first)]) == first
    assert len(mentions) <= 12


@pytest.mark.parametrize(
    "text", ["tell me a joke", "how are you", "good night", "what's the capital of Peru"]
)
def test_small_talk_mentions_nothing(text):
    assert interpreter(MANSION).understand(text, "kitchen").mentions == ()


def test_the_door_is_not_taken_for_the_garage():
    assert "do" not in [step.kind for step in understand("open the door", "kitchen").steps]
