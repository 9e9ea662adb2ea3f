from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.intents.company import Company
from lares.intents.polyglot import Polyglot
from lares_contracts.house import Do, Entity, Inventory, Room
from lares_contracts.personas import Cast, Persona
from lares_contracts.understanding import Greet, Introduce, Look, Tell, Tune, Understand, Vary

TOPICS = ("rocket", "black hole", "art")
CAST = Cast(
    personas=(
        Persona(id="lares", name="Lares", prompt="."),
        Persona(
            id="barnaby", name="Barnaby", prompt=".", aliases=("the inventor", "el inventor"), topics=TOPICS
        ),
        Persona(id="toby", name="Toby", prompt="."),
        Persona(id="zoe", name="Zoë (v2)", prompt="."),
    )
)
HOUSE = Inventory(
    rooms=(Room(id="den", name="Den"),),
    entities=(Entity(id="light.den", name="Den Light", room="den"), Entity(id="fan.toby", name="Toby Fan")),
)
LIGHT_ON = (Do(entities=("light.den",), service="light.turn_on"),)


@pytest.fixture(scope="module")
def read():
    house, company = Polyglot(HOUSE, "en", "hey_jarvis"), Company(CAST, "hey_jarvis")
    for code in house.unlearned():
        house.learn(code)

    def read(text, **fields):
        request = Understand(text=text, **{"any_language": True, **fields})
        return company.understand(request, house, datetime.now(UTC))

    return read


@pytest.mark.parametrize(
    "text",
    [
        "Pass me to Barnaby.", "let me talk to the inventor", "Can I speak with Barnaby, please?",
        "Hey Jarvis, put Barnaby on", "Lares, I'd like to talk to Barnaby now", "get me barnaby",
        "Is Barnaby there?", "switch to Barnaby", "Pass me to Barnabee.", "put me through to Barna by",
        "Pásame con Barnaby", "¿Me pasas al inventor?", "Quiero hablar con el inventor, por favor",
        "Passa'm amb en Barnaby", "vull parlar amb el Barnaby",
    ],
)  # fmt: skip
def test_a_persona_is_asked_for(read, text):
    meaning = read(text)
    assert (meaning.persona, meaning.handoff, meaning.steps) == ("barnaby", True, (Greet(),))


@pytest.mark.parametrize(
    ("text", "handoff", "rest"),
    [
        ("Pass me to Barnaby and tell me a joke", True, "tell me a joke"),
        ("Let me talk to Barnaby about magnets.", True, "about magnets."),
        ("Pass me to Barnaby. Why is the sky blue?", True, "Why is the sky blue?"),
        ("Barnaby, why is the sky blue?", False, "why is the sky blue?"),
        ("hey barnaby what's a magnet", False, "what's a magnet"),
        ("Why is the sky blue, Barnaby?", False, "Why is the sky blue?"),
        ("thanks barnaby", False, "thanks"),
        ("Ask the inventor why the sky is blue", False, "why the sky is blue"),
        ("Barnaby, ¿por qué es azul el cielo?", False, "¿por qué es azul el cielo?"),
    ],
)
def test_the_rest_of_the_sentence_is_theirs_to_answer(read, text, handoff, rest):
    meaning = read(text)
    assert (meaning.persona, meaning.handoff, meaning.rest) == ("barnaby", handoff, rest)


@pytest.mark.parametrize(
    "text",
    [
        "Barnaby, turn on the den light", "barnaby turn on the den light", "turn on the den light, Barnaby",
        "tell Barnaby to turn on the den light", "pass me to Barnaby and turn on the den light",
    ],
)  # fmt: skip
def test_an_addressed_command_needs_no_llm(read, text):
    assert (read(text).persona, read(text).steps) == ("barnaby", LIGHT_ON)


@pytest.mark.parametrize(
    "text",
    [
        "Barnaby is coming to dinner", "Who was Edison, the inventor?", "The inventor of radio was who?",
        "don't pass me to Barnaby", "give me Toby's number", "pass me to Bob", "I talked to Barnaby",
        "Barnaby said turn on the den light", "call Toby a taxi", "toby fan on", "turn off the Toby fan",
    ],
)  # fmt: skip
def test_a_mention_is_no_address(read, text):
    meaning = read(text)
    assert meaning.persona is None and meaning.steps != LIGHT_ON


def test_a_relayed_question_causes_no_write(read):
    meaning = read("ask Barnaby den light on")
    assert meaning.question and not any(isinstance(step, Do) for step in meaning.steps)
    assert isinstance(read("ask Barnaby is the den light on").steps[0], Look)


def test_a_bare_name_waits_for_the_sentence(read):
    assert (read("Barnaby?").steps, read("Barnaby?").ending) == ((Greet(),), "dangling")


def test_a_name_is_text_and_no_pattern(read):
    assert read("pass me to zoe (v2)").persona == "zoe"


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("Set your humour to forty percent.", Tune(dial="humour", to=40)),
        ("humor 75%", Tune(dial="humour", to=75)),
        ("turn the honesty down by ten", Tune(dial="honesty", by=-10)),
        ("could you be a bit more direct, please", Tune(dial="directness", by=20)),
        ("What's your humour setting?", Tune(dial="humour")),
        ("Pon el humor al cincuenta por ciento", Tune(dial="humour", to=50)),
        ("Sé menos directa", Tune(dial="directness", by=-20)),
        ("Posa l'humor al 30 per cent", Tune(dial="humour", to=30)),
        ("switch to verbose mode", Vary(variant="verbose")),
        ("sigues més breu", Vary(variant="standard")),
        ("Who am I talking to?", Introduce()),
        ("¿Con quién más puedo hablar?", Introduce(cast=True)),
    ],
)
def test_talk_about_the_persona(read, text, step):
    assert read(text).steps == (step,)


@pytest.mark.parametrize("text", ["don't set your humour to 40", "humour me", "set humour to 40 tomorrow"])
def test_other_talk_turns_no_dial(read, text):
    assert not read(text).steps


def test_topics_are_whole_words(read):
    assert read("how do rockets get near a black hole").topic_of == ("barnaby",)
    assert read("plan a party that starts late").topic_of == ()
    meaning = read("tell me something about Volcanoes and magnets")
    assert meaning.keywords == ("volcanoes", "magnets")
    assert meaning.stems[1:] == read("what is a magnet").stems
    assert read("com vola l'avió", language="ca").keywords == ("vola", "avió")


def test_speech_is_read_in_the_language_of_its_room(read):
    assert read("¿qué hora es?", language="es", any_language=False).steps == (Tell(subject="time"),)
    assert not read("¿qué hora es?", any_language=False).steps


@given(
    st.lists(
        st.sampled_from(
            [
                *[
                    "Barnaby",
                    "Toby",
                    "pass",
                    "me",
                    "to",
                    "ask",
                    "and",
                    ",",
                    ".",
                    "?",
                    "¿",
                    "İ",
                    "ß",
                    "ﬁ",
                    "é",
                    "hey",
                ],
                "\u0301",
            ]
        ),
        min_size=1,
    )
)
def test_what_is_left_is_never_more_than_was_said(read, words):
    meaning = read(text := " ".join(words))
    assert len(meaning.rest or "") <= len(text) and meaning.persona in (None, "barnaby", "toby")


@pytest.mark.parametrize(
    ("text", "kind", "language"),
    [
        ("Hello!", "hello", None),
        ("Thank you, Barnaby.", "thanks", None),
        ("Hi, what can you do?", "help", None),
        ("Thanks a lot", "thanks", None),
        ("¿Qué sabes hacer?", "help", "es"),
        ("Bon dia", "hello", "ca"),
        ("Help!", None, None),
        ("What can you do about the damp?", None, None),
    ],
)
def test_small_talk_is_named_and_still_left_to_an_llm(read, text, kind, language):
    meaning = read(text)
    assert (meaning.small_talk, meaning.language, meaning.steps) == (kind, language, ())
