import pytest

from lares.intents.interpreter import Interpreter
from lares.intents.situation import Situation
from tests.unit.intents.houses import COTTAGE

HOUSE = Interpreter(COTTAGE)


def weigh(best, *rivals, asked=None):
    return HOUSE.weigh(best, rivals, Situation("study", asked=asked))


@pytest.mark.parametrize(
    ("best", "twin"),
    [("Turned on the desk lamp.", "Turn on the desk lamp."), ("Waff time is it?", "What time is it?")],
)
def test_a_near_twin_that_is_a_command_stands_in_for_a_reading_that_is_none(best, twin):
    assert not weigh(best).steps
    assert weigh(best, twin).steps == weigh(twin).steps != () and weigh(best, twin).guessed


@pytest.mark.parametrize(
    "readings",
    [
        ("Don't turn on the desk lamp.", "Now turn on the desk lamp."),
        ("Did you turn on the desk lamp?", "Would you turn on the desk lamp?"),
        ("Turn on the desk lamp whenever Bob sneezes.", "Turn on the desk lamp."),
        ("Turned on the desk lamp.", "Turn on the desk lamp.", "Turn off the desk lamp."),
        ("Turned off the desk lamp.", "Turn on the desk lamp."),
        ("Sat the desk lamp too 15%", "Set the desk lamp too 50%", "Set the desk lamp to 50%"),
        ("Look the front door.", "Lock the front door."),
        ("And look the front door.", "Please unlock the front door."),
        ("Tom owns a desert camp.", "Turn on the desk lamp."),
    ],
)
def test_a_less_likely_reading_does_nothing_that_is_in_doubt(readings):
    assert weigh(*readings).steps == weigh(readings[0]).steps


def test_an_answer_is_not_taken_from_a_less_likely_reading():
    assert not weigh("Guess.", "Yes.", asked="yes_no").steps


def test_only_another_command_contests_one():
    assert weigh("Turn on the desk lamp.", "Turn off the desk lamp.").contested
    assert not weigh("Turn on the desk lamp.", "Turn on the disco lamp.", "Tom on the desk.").contested


def test_a_question_whose_first_word_is_misheard_is_no_order():
    assert weigh("Ah, the desk lamp on.").steps == weigh("Is the desk lamp on?").steps != ()
    assert weigh("Ah, turn the desk lamp on.").steps == weigh("Turn on the desk lamp.").steps
