from dataclasses import replace

import pytest

from lares.stt import names
from lares.stt.doubts import Decoding, invented, parroted, suspect
from lares_contracts.house import Entity, Inventory, Room

CLEAR = Decoding("Turn on the light in the hall.", logprob=-0.2, no_speech=0.01, ran_on=False)


def test_clear_speech_is_believed():
    assert not suspect(CLEAR) and not invented(CLEAR)


@pytest.mark.parametrize(
    "change",
    [
        {"text": "Pause. Pause."},
        {"text": "Turn on, turn on the light"},
        {"text": "Turn on the lamp now. Turn on the lamp."},
        {"ran_on": True},
        {"logprob": -0.9},
        {"no_speech": 0.5},
    ],
)
def test_loops_and_doubts_send_it_to_the_full_window(change):
    assert suspect(replace(CLEAR, **change))


@pytest.mark.parametrize(
    "change", [{"text": "..."}, {"no_speech": 0.7, "logprob": -1}, {"text": "la la la la", "ran_on": True}]
)
def test_words_made_from_noise_are_dropped(change):
    assert invented(replace(CLEAR, **change))


def test_the_prompt_stays_small_and_favours_the_speakers_room():
    entities = [Entity(id=f"light.l{n}", name=f"Lamp{n}", room="hall") for n in range(5000)]
    entities += [
        Entity(id="sensor.s", name="Uptime", room="attic"),
        Entity(id="fan.f", name="Zephyr", room="attic"),
    ]
    house = Inventory(rooms=(Room(id="attic", name="Attic"),), entities=tuple(entities))
    prompt = names.prompt(house, "attic", str.split)
    assert len(prompt) <= names.MOST_TOKENS
    assert [word.lower() for word in prompt[:2]] == ["zephyr,", "attic,"] and "uptime" not in str(
        prompt
    ).lower()


@pytest.mark.parametrize(
    ("text", "recited"), [("light, desk lamp,", True), ("Desk lamp,", False), ("Desk lamp, off", False)]
)
def test_a_recital_of_the_prompt_is_no_speech(text, recited):
    assert invented(replace(CLEAR, text=text, prompt=" bed light, desk lamp.")) == recited


@pytest.mark.parametrize(
    ("text", "logprob", "copied"),
    [("Movie night.", -1.3, True), ("Movie night.", -0.4, False), ("Start movie night.", -1.3, False)],
)
def test_an_unsure_reading_of_only_prompted_names_may_be_a_copy(text, logprob, copied):
    assert parroted(replace(CLEAR, text=text, logprob=logprob, prompt=" hall, movie night.")) == copied
