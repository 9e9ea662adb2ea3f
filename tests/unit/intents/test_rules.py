"""Sentences that make rules. The wordings are in `tests/bench/sentences/rules/`."""

from datetime import time

import pytest

from lares.intents.interpreter import Interpreter
from lares.intents.polyglot import Polyglot
from lares_contracts.house import Do, Inventory, Room
from lares_contracts.rules import Becomes, Condition, Notify, Rule
from lares_contracts.understanding import Arrange, Understand
from tests.bench import commands_rules
from tests.bench.commands_rules import NOW, meaning, understand
from tests.unit.intents.houses import COTTAGE, thing


def test_the_lamp_and_the_temperature_are_watched_together():
    understood = understand(
        "Watch the workshop lamp and the kitchen temperature. "
        "If the lamp is on while it's over 30 degrees, turn the lamp off and tell me."
    )
    lit = Condition(entities=("light.workshop",), states=("on",))
    hot = Condition(entities=("sensor.kitchen_temp",), above=30)
    off = Do(entities=("light.workshop",), service="light.turn_off")
    assert understood.steps == (
        Arrange(rule=Rule(trigger=Becomes(conditions=(lit, hot)), actions=(off, Notify()))),
    )
    assert (understood.ending, understood.question) == ("normal", False)
    assert understood.loose
    assert understood.reversible


def test_no_sentence_of_ours_makes_a_wrong_rule_and_nearly_all_are_understood():
    verdicts = list(commands_rules.verdicts())
    assert [note for _, _, wrong, _, note in verdicts if wrong] == []
    assert sum(right for _, right, *_ in verdicts) > 0.93 * len(verdicts)


def test_the_answer_to_which_one_completes_the_rule():
    said = "when the door opens turn on the kettle"
    asked = understand(said)
    answered = understand("the back door", last=asked.steps, asked="which", unfinished=said)
    assert (meaning(asked), meaning(answered)) == ("ambiguous", "back=on > on kettle")


@pytest.mark.parametrize(("person", "meant"), [("marc", "marc=home > tell"), ("zoe", "who"), (None, "who")])
def test_i_is_the_speaker_or_is_asked_about(person, meant):
    assert meaning(understand("tell me when I get home", person=person)) == meant


def test_i_is_the_only_person_there_is():
    house = Inventory(people=(thing("person.kim"),))
    (step,) = Interpreter(house).understand("tell me when I get home").steps
    assert step.rule.watched == ("person.kim",)


def test_a_thermostat_is_watched_by_what_it_measures():
    house = Inventory(rooms=(Room(id="den", name="Den"),), entities=(thing("climate.nest", "den"),))
    (step,) = Interpreter(house).understand("warn me if the den temperature drops below 15").steps
    assert step.rule.conditions == (
        Condition(entities=("climate.nest",), attribute="current_temperature", below=15),
    )


def test_it_is_what_the_last_turn_touched():
    last = understand("turn on the kettle").steps
    assert meaning(understand("turn it off in ten minutes", last=last)) == "in 600 > off kettle"


@pytest.mark.parametrize(
    "text",
    [
        "When the back door opens",
        "when the back door opens, turn on the",
        "remind me to",
        "remind me to call Ana",
        "every weekday at 7",
        "watch the workshop lamp",
        "turn on the kettle when",
        "wake me up",
        "remind me at 7",
    ],
)
def test_half_a_rule_waits_for_the_rest(text):
    understood = understand(text)
    assert (understood.steps, understood.ending) == ((), "dangling")


@pytest.mark.parametrize(
    ("text", "deferred"),
    [
        ("turn on the kettle when the baby wakes up", True),
        ("if it starts to rain, close the blinds", True),
        ("let me know when the parcel comes", True),
        ("turn off the floor lamp in a bit", True),
        ("remind me to call Dad next week", True),
        ("make it cosy at 8 pm", True),
        ("if the floor lamp is on, turn it off", False),
        ("if it's raining, close the blinds", False),
        ("tell me if the baby is awake", False),
        ("does the lamp come on when the back door opens?", False),
        ("I leave in ten minutes, so make it cosy", False),
        ("take a note that the vet comes on Friday at 5", False),
    ],
)
def test_an_order_for_later_that_does_not_compile_is_marked(text, deferred):
    understood = understand(text)
    assert (understood.steps, understood.deferred) == ((), deferred)
    assert not (deferred and understood.question)


def test_what_is_left_to_the_agent_names_both_devices():
    understood = understand("when the back door opens and it looks like I forgot, turn off the kettle")
    assert understood.deferred
    assert {"binary_sensor.back", "switch.kettle"} <= set(understood.mentions)


def test_a_rule_may_be_longer_than_a_command():
    errand = "ask the neighbour " + "and the other neighbour " * 14 + "round"
    assert meaning(understand(f"remind me in an hour to {errand}")) == f'in 3600 > tell "{errand}"'


def test_only_asking_about_rules_is_a_question():
    said = ("list my rules", "explain rule 2", "what did I miss", "delete rule 2", "snooze")
    assert [understand(text).question for text in said] == [True, True, True, False, False]


def test_times_are_on_the_clock_of_the_house_in_any_language():
    house = Polyglot(COTTAGE.model_copy(update={"time_zone": "Asia/Tokyo"}), "en")
    house.learn("es")
    understood = house.understand(Understand(text="despiértame a las 7", any_language=True), NOW)
    at = understood.steps[0].rule.trigger.at
    assert (understood.language, at.time(), at.utcoffset().seconds) == ("es", time(7), 9 * 3600)


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "remind me every other day to water the plants"),
        ("en", "remind me to water the plants every other day"),
        ("es", "recuérdame regar las plantas día sí, día no"),
        ("ca", "recorda'm en dies alterns regar les plantes"),
    ],
)
def test_every_other_day_is_every_two_days(language, said):
    (step,) = understand(said, language).steps
    assert step.rule.trigger.seconds == 2 * 86_400


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "remind me every other day at 9 to water the plants"),
        ("es", "recuérdame cada dos días a las 9 regar las plantas"),
        ("es", "recuérdame a las 9 regar las plantas en días alternos"),
        ("ca", "recorda'm en dies alterns a les 9 regar les plantes"),
        ("ca", "recorda'm a les 9 regar les plantes en dies alterns"),
        ("ca", "recorda'm a les 9 regar les plantes dia sí, dia no"),
    ],
)
def test_an_interval_with_an_hour_is_not_kept_as_only_one_of_them(language, said):
    assert not understand(said, language).steps


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "remind me every other day in the morning to call Ana"),
        ("en", "remind me once a week on Sundays to call Ana"),
        ("es", "recuérdame cada dos días por la mañana regar las plantas"),
    ],
)
def test_an_interval_that_might_never_meet_its_hours_or_days_is_not_kept(language, said):
    assert not understand(said, language).steps


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        (
            "remind me when I get home to unlock the front door",
            'once marc=home > tell "unlock the front door"',
        ),
        ("when I get home remind me to turn on the kettle", 'once marc=home > tell "turn on the kettle"'),
        ("remind me every other day to water the plants", 'every 172800 > tell "water the plants"'),
        ("if the back door opens, warn me to turn off the kettle", "-"),
        ("when the back door opens tell me and turn on the kettle", "back=on > tell, on kettle"),
    ],
)
def test_what_a_person_is_reminded_to_do_is_not_done_for_them(said, meant):
    assert meaning(understand(said, person="marc")) == meant


@pytest.mark.parametrize("opening", ["recorda'm", "recorda-me"])
@pytest.mark.parametrize("errand", ["regar les plantes", "apagar el forn", "tancar la porta"])
def test_a_catalan_reminder_may_begin_with_a_verb_that_works_a_device(opening, errand):
    (step,) = understand(f"{opening} {errand} demà a les 9", "ca").steps
    assert step.rule.actions == (Notify(text=errand),)
