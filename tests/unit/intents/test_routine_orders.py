"""Orders about routines, their cues, and the answers to their questions."""

import random
import re
from datetime import UTC, datetime, time

import pytest

from lares.dispatcher.answers import taken
from lares.dispatcher.wording import Wording
from lares.dispatcher.wording.phrasebook import phrasebook
from lares.intents.calling import Calling
from lares.intents.company import Company
from lares.intents.polyglot import Polyglot
from lares.intents.responses import responses
from lares.routines import loader
from lares_contracts import routines
from lares_contracts.base import LANGUAGES
from lares_contracts.dialogues import Response, RoutineOrder, Steered
from lares_contracts.personas import Cast
from lares_contracts.understanding import Understand
from tests.unit.intents.houses import COTTAGE, thing

CALLINGS = routines.Callings(
    routines=[each.words.calling for each in loader.built_in(random.Random()).values()]
)


def reader(inventory, callings=CALLINGS, codes=LANGUAGES):
    house, company = Polyglot(inventory, "en", "hey_jarvis"), Company(Cast(), "hey_jarvis")
    for code in codes[1:]:
        house.learn(code)
    company.callings = {code: Calling(code, callings, "hey_jarvis") for code in codes}

    def read(text, language="en"):
        return company.understand(
            Understand(text=text, room="kitchen", language=language), house, datetime.now(UTC)
        )

    return read


@pytest.fixture(scope="module")
def read():
    return reader(COTTAGE)


def order(meaning):
    found = (
        step.model_dump(exclude_defaults=True) for step in meaning.steps if isinstance(step, RoutineOrder)
    )
    return " ".join(str(value) for each in found for value in each.values())


ORDERS = """
en | which routines are on? | list
en | is the greeting on? | list greeting
en | are notifications on? | list notifications
en | is the lighting routine turned off? | list lighting
en | Hey Jarvis, could you please turn on the greeting? | enable greeting
en | disable greetings | disable greeting
en | turn off notifications | disable notifications
en | no more banter | disable banter
en | turn the lighting routine off | disable lighting
en | enable the wake up routine | enable alarm
en | disable the alarm routine | disable alarm
en | stop the music routine | stop music
en | snooze the nudges for half an hour | snooze focus 1800
en | snooze focus | snooze focus 3600
en | no bedtime tonight | snooze bedtime
en | turn off notifications until tomorrow | snooze notifications
en | pause the greeting for two days | snooze greeting 172800
en | resume notifications | resume notifications
en | start the bedtime routine | start bedtime
en | I'm going to bed | start bedtime
en | start the wake up routine | start alarm
en | resume my interview | start interview
en | stop the debate | stop debate
en | Have a debate about Cats, or dogs, please. | start debate Cats, or dogs
en | I ate at two | start focus ate two
en | forget my therapy notes | start therapy forget
en | brief me | start briefing
en | put the lights back to automatic | start lighting
en | play your theme | start music play_theme
es | ¿Qué rutinas están activadas? | list
es | ¿Está activado el saludo? | list greeting
es | activa el saludo | enable greeting
es | desactiva la rutina de música | disable music
es | silencia las notificaciones durante dos horas | snooze notifications 7200
es | pospón la rutina de dormir hasta mañana | snooze bedtime
es | dame mi resumen | start briefing
es | para el debate | stop debate
ca | quines rutines estan activades? | list
ca | està activada la salutació? | list greeting
ca | activa la salutació | enable greeting
ca | desactiva la rutina d'il·luminació | disable lighting
ca | silencia les notificacions durant mitja hora | snooze notifications 1800
ca | comença l'entrevista | start interview
ca | atura el debat | stop debate
"""


@pytest.mark.parametrize("row", ORDERS.strip().splitlines())
def test_an_order_about_a_routine_is_understood_and_cannot_be_amended(read, row):
    language, text, expected = row.split(" | ")
    meaning = read(text, language)
    assert order(meaning) == expected
    assert not meaning.reversible


OTHERS = """
en | stop the music | start the music | turn on the music
en | pause the music | mute the music | turn off the lighting
en | stop the alarm | snooze the alarm | turn off the alarm
en | disable the alarm | cancel the alarm | snooze | stop
en | don't start the debate | is the music on? | is the alarm on? | is the lighting off? | are the lights on?
en | snooze focus for the moment being | pause the greeting rule
es | para la música | apaga la alarma | apaga el despertador | pospón el despertador | apaga la iluminación
ca | atura la música | apaga l'alarma | apaga el despertador | apaga la il·luminació
"""


@pytest.mark.parametrize("row", OTHERS.strip().splitlines())
def test_no_other_command_is_taken_for_one(read, row):
    language, *texts = row.split(" | ")
    assert [text for text in texts if order(read(text, language))] == []


def test_scripts_keep_their_names_and_unsound_or_idle_cues_are_passed_over():
    house = COTTAGE.model_copy(update={"entities": (thing("script.bedtime"), thing("scene.focus"))})
    cues = {
        "start": ("{words}", "[x]", "(a|b", "do {it}", "<hello>", "good night", "sort out my bedtime chores")
    }
    own = [routines.Calling(name=name, cues={"en": cues}, heeded=False) for name in ("bedtime", "focus")]
    read = reader(house, routines.Callings(routines=own), ("en",))
    for text in ("start bedtime", "run the bedtime routine", "activate focus"):
        assert read(text).steps[0].kind == "do"
    assert [order(read(text)) for text in ("tell me a joke", "good night", "x")] == ["", "", ""]
    assert order(read("sort out my bedtime chores")) == "start bedtime"
    assert order(read("disable the bedtime routine")) == "disable bedtime"


@pytest.mark.parametrize(
    ("language", "expects", "text", "found"),
    [
        ("en", "yes_no", "Yes, please.", {"yes": True, "bare": True}),
        ("en", "yes_no", "not yet", {"yes": False, "bare": True}),
        ("en", "yes_no", "no I'm watching this", {"yes": False}),
        ("en", "yes_no", "I am tired", {}),
        ("en", "yes_no", "I don't know", {}),
        ("en", "yes_no", "no idea", {}),
        ("en", "yes_no", "Oh, never mind.", {"yes": False, "stopped": True}),
        ("en", "text", "no", {"yes": False}),
        ("en", "text", "I can't stop thinking", {}),
        ("en", "number", "no, five more minutes", {"yes": False, "number": 5, "seconds": 300, "bare": True}),
        ("en", "number", "half an hour", {"number": 30, "seconds": 1800, "bare": True}),
        ("en", "duration", "just ten", {"number": 10, "seconds": 600, "bare": True}),
        ("en", "time", "around half past ten at night", {"time": time(22, 30), "bare": True}),
        ("en", "time", "22:15", {"time": time(22, 15), "bare": True}),
        ("en", "time", "I ate at two", {"time": time(2), "either_half": True}),
        ("en", "time", "two hours ago", {"number": 2, "seconds": 7200}),
        ("es", "yes_no", "todavía no", {"yes": False, "bare": True}),
        ("es", "yes_no", "no lo sé", {}),
        ("es", "text", "déjalo", {"yes": False, "stopped": True}),
        ("es", "duration", "dame diez minutos más", {"number": 10, "seconds": 600, "bare": True}),
        ("es", "time", "a las once y media de la noche", {"time": time(23, 30), "bare": True}),
        ("es", "time", "para las once", {"time": time(11), "either_half": True}),
        ("ca", "yes_no", "Sí, gràcies", {"yes": True, "bare": True}),
        ("ca", "duration", "un quart d'hora", {"number": 15, "seconds": 900, "bare": True}),
        ("ca", "time", "a dos quarts de set del matí", {"time": time(6, 30), "bare": True}),
        ("ca", "text", "prou", {"yes": False, "stopped": True}),
    ],
)
def test_an_answer_is_read(language, expects, text, found):
    parsed = responses(language).read(text, expects)
    assert parsed.model_dump(exclude_defaults=True, exclude={"number"} if parsed.time else None) == found


@pytest.mark.parametrize(
    ("expects", "text", "answers"),
    [
        ("number", "five more minutes", True),
        ("number", "set a timer for five minutes", False),
        ("yes_no", "turn on the kettle", False),
        ("yes_no", "what's the capital of France?", False),
        ("yes_no", "I'm going to bed", True),
        ("text", "what time is it?", False),
        ("text", "why do I always do this?", True),
        ("text", "remember that I hate mornings", True),
        ("text", "I'm cold", True),
        ("text", "it's too dark", True),
        ("text", "nothing", True),
        ("text", "stop the interview", False),
    ],
)
def test_only_a_plain_command_is_no_answer(read, expects, text, answers):
    meaning = taken(read(text), responses("en").read(text, expects), expects, "bedtime")
    assert any(isinstance(step, Response) for step in meaning.steps) == answers


def test_no_jumble_of_words_breaks_a_reader():
    chance = random.Random(9)
    words = re.findall(
        r"\S+", "yes no stop 0 -3 25 99 1.5 730 1e9 ٣ ² half past to at las y de hours pm for ( '"
    )
    callings = {code: Calling(code, CALLINGS) for code in LANGUAGES}
    for _ in range(1500):
        code, text = chance.choice(LANGUAGES), " ".join(chance.choices(words, k=chance.randint(1, 5)))
        parsed = responses(code).read(text, chance.choice(("yes_no", "number", "duration", "time", "text")))
        assert parsed.seconds is None or parsed.seconds >= 0
        call = callings[code].hear(f"snooze focus for {text}")
        assert not call or call.order.seconds


@pytest.mark.parametrize(
    ("language", "reply"),
    [
        ("en", "I've turned on the wake up routine, but it can't run yet. Choose a room."),
        ("es", "He activado la rutina de despertar, pero aún no puede funcionar. Hay que configurar esto"),
        ("ca", "He activat la rutina de despertar, però encara no pot funcionar. Cal configurar això"),
    ],
)
def test_every_outcome_has_words_and_a_lack_is_owned_up_to(language, reply):
    words, now = Wording(language, COTTAGE).routines(CALLINGS), datetime.now(UTC)
    lacking = Steered(lacks=(routines.Lack(setting="room", why="Choose a room."),))
    assert words.steered(RoutineOrder(do="enable", routine="alarm"), lacking, now).startswith(reply)
    assert phrasebook(language)["routines"].keys() == phrasebook("en")["routines"].keys()
