"""A model that claims success, through the running services."""

import pytest

from tests.rig.llm import control

NOTHING_DONE = "Sorry, I haven't done anything. Please say it another way."
WISH = "my eyes would appreciate the desk lamp doing its job"


@pytest.mark.parametrize(
    ("heard", "first", "second"),
    [
        (WISH, "The desk lamp is on.", "Let there be photons, my boy!"),
        (WISH, "Ya la tienes, mi amor.", "Fet! Res més?"),
        ("batten down the hatches", "All locked up, sleep well.", "Enjoy the darkness. Anything else?"),
        ("it's like a cave in the kitchen", "There you go, nice and bright now.", "Ta-da!"),
        ("my toes are like icicles", "Warmth incoming!", "I've nudged things up a notch."),
        ("order me a pizza", "Pepperoni, thirty minutes.", "Your wish is my command."),
    ],
)
def test_a_model_that_bluffs_twice_is_never_heard(hub, llm, heard, first, second):
    llm.will(first)
    llm.will(second)
    answer = hub.say(heard, new=True)
    assert (answer["route"], answer["reply"], answer["actions"]) == ("agent", NOTHING_DONE, [])


def test_the_second_try_may_own_up_in_character(hub, llm):
    llm.will("Pepperoni, thirty minutes.")
    llm.will("Alas, I can't place orders. I shall try to bear the shame.")
    reply = hub.say("order me a pizza", new=True)["reply"]
    assert reply == "Alas, I can't place orders. I shall try to bear the shame."


def test_a_failure_is_not_talked_away_in_its_turn_or_the_next(hub, llm):
    llm.will("It's locked, as you wished. ", control("lock.shed", "lock"))
    answer = hub.say("I yearn for the shed lock to do its job", new=True)
    assert [action["grade"] for action in answer["actions"]] == ["MISMATCH"]
    assert "wished" not in answer["reply"]
    for heard in ("so that went well, did it work?", "you have my eternal thanks"):
        llm.will("Glad it's locked now.")
        llm.will("Glad it worked.")
        assert hub.say(heard)["reply"] == NOTHING_DONE
    llm.will("Yes, your bike is safe and sound.")
    llm.will("Indeed.")
    assert hub.say("so my bike is safe then")["reply"] == NOTHING_DONE


def test_a_story_about_doors_and_lights_is_told_whole(hub, llm):
    story = "I opened the door. The lights were off, and the gate is locked to this day."
    llm.will(story)
    assert hub.say("tell me a story about the front door", new=True)["reply"] == story
