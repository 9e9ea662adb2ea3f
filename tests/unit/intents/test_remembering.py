from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.intents.company import Company
from lares.intents.polyglot import Polyglot
from lares_contracts.house import Do, Entity, Inventory, Room
from lares_contracts.memory import MemoryOrder
from lares_contracts.personas import Cast, Persona
from lares_contracts.settings import Person
from lares_contracts.understanding import Claim, Dismiss, Understand

CAST = Cast(
    personas=(Persona(id="lares", name="Lares", prompt="."), Persona(id="toby", name="Toby", prompt="."))
)
HOUSE = Inventory(
    rooms=(Room(id="den", name="Den"),), entities=(Entity(id="light.den", name="Den Light", room="den"),)
)
NAMES = {"ana": "Ana", "nuria": "Núria Puig", "jo1": "Jo March", "jo2": "Jo Brand"}
LIGHT_ON = (Do(entities=("light.den",), service="light.turn_on"),)
LINES = Path(__file__).with_name("memory_sentences.txt").read_text().splitlines()
DAY = 86400


@pytest.fixture(scope="module")
def read():
    people = [Person(id=key, name=name) for key, name in NAMES.items()]
    house, company = Polyglot(HOUSE, "en", "hey_jarvis"), Company(CAST, "hey_jarvis", people)
    for code in house.unlearned():
        house.learn(code)

    def read(text, language=None, **fields):
        request = Understand(text=text, language=language, any_language=not language, room="den", **fields)
        return company.understand(request, house, datetime.now(UTC))

    return read


@pytest.mark.parametrize("line", [line for line in LINES if not line.startswith("#")])
def test_what_a_sentence_asks_of_the_memory(read, line):
    code, sentence, verb, text, old = [*line.split(" | "), None, None][:5]
    meaning = read(sentence, code)
    orders = [step for step in meaning.steps if isinstance(step, MemoryOrder)]
    order = orders[0] if orders else meaning.fallback
    if verb == "-":
        assert order is None or (order.verb == "recall" and order.tentative)
        return
    assert order, meaning
    assert ("~" * order.tentative + order.verb, order.old) == (verb, old)
    assert text in ("*", order.text) and order.tentative == (not orders)
    if orders:
        assert meaning.steps == (order,) and meaning.ending == "normal" and (meaning.loose or not order.text)
        assert (meaning.question, meaning.reversible) == (verb == "recall", verb != "forget")


@pytest.mark.parametrize(
    ("sentence", "fields"),
    [
        ("Remember for everyone that the code is 12", {"scope": "household"}),
        ("Remember that the code is 12, for the house", {"scope": "household"}),
        ("For us two, remember that the code is 12", {"scope": "couple"}),
        ("Remember, just for me, that the code is 12", {"scope": "personal"}),
        ("Always remember that I snore loudly", {"pinned": True, "own": True}),
        ("Remember for a week that the code is 12", {"lasts": 7 * DAY}),
        ("The code is 12. Remember that for twenty one days", {"lasts": 21 * DAY}),
        ("Remember for a few days that the code is 12", {}),
        ("Remember that Bo is away for a week", {}),
        ("Remember that the cake is always for everyone", {}),
        (
            "Recuerda para todos durante dos semanas que el código es 12",
            {"scope": "household", "lasts": 14 * DAY},
        ),
        ("Recuerda siempre que bebo té", {"pinned": True, "own": True}),
        (
            "Recorda per a tots dos durant un parell de dies que el codi és 12",
            {"scope": "couple", "lasts": 2 * DAY},
        ),
    ],
)
def test_only_words_about_the_remembering_say_how_to_keep_it(read, sentence, fields):
    (order,) = read(sentence).steps
    assert order == MemoryOrder(verb="remember", text=order.text, **fields)


@pytest.mark.parametrize("text", ["Remember that", "remember that my...", "Recuerda que", "recorda que"])
def test_a_bare_opening_waits_for_the_rest(read, text):
    assert (read(text).steps, read(text).ending) == ((), "dangling")


def test_the_last_fact_can_be_pinned_or_shared(read):
    assert read("Recuérdalo siempre").steps == (MemoryOrder(verb="remember", that=True, pinned=True),)
    (order,) = read("Remember that for everyone").steps
    assert order == MemoryOrder(verb="remember", that=True, scope="household")


def test_forget_that_is_still_a_dismissal_when_nothing_fits(read):
    meaning = read("forget that")
    assert (meaning.steps, meaning.ending) == ((Dismiss(),), "normal")
    assert meaning.fallback == MemoryOrder(verb="forget", that=True, tentative=True)
    assert read("forget it").fallback is None


def test_a_long_dictation_is_kept_whole(read):
    text = " ".join(["the den light is old"] * 40)
    assert " ".join(step.text for step in read(f"remember that {text}").steps) == text


@pytest.mark.parametrize(
    ("text", "person"),
    [
        ("It's Ana.", "ana"), ("Hi, this is Nuria Puig speaking", "nuria"), ("Ana here", "ana"),
        ("soy Ana", "ana"),
        ("Sóc la Núria", "nuria"), ("sóc l'Ana", "ana"), ("I'm Jo March", "jo1"), ("Toby, it's Ana", "ana"),
        ("I'm Jo", None), ("It's Bob", None), ("It's Ana's birthday", None), ("It's Ana?", None),
        ("I'm not Ana", None), ("It's Ana who cooks", None), ("Is Ana here", None), ("this is anarchy", None),
    ],
)  # fmt: skip
def test_only_a_known_name_is_claimed(read, text, person):
    meaning = read(text)
    assert (meaning.claimed, meaning.steps == (Claim(),)) == (person, bool(person))


@pytest.mark.parametrize(
    "lead", ["It's Ana,", "it's ana", "Toby, it's Ana.", "This is Ana. Toby,", "Hey Jarvis, I'm Ana and"]
)
def test_the_sentence_after_a_claim_is_understood(read, lead):
    meaning = read(f"{lead} turn on the den light")
    assert (meaning.claimed, meaning.steps, meaning.rest) == ("ana", LIGHT_ON, "turn on the den light")
    assert meaning.persona == ("toby" if "Toby" in lead else None)


@pytest.mark.parametrize(
    ("text", "mood"),
    [
        ("I'm so tired, turn on the den light", "tired"), ("den light on because I'm exhausted", "tired"),
        ("I'm tired of this", "frustrated"), ("Ugh, this is so annoying", "frustrated"),
        ("Toby, I'm feeling a bit stressed", "stressed"), ("I'm really happy today!", "happy"),
        ("Estoy muy cansada", "tired"), ("Avui estic molt content", "happy"), ("¡Qué agobio!", "stressed"),
        ("I'm not tired", None), ("I'm retired", None), ("my dog is tired", None), ("I'm unhappy", None),
        ("When I'm tired I read", None), ("I don't think I'm stressed", None), ("I'm happy to wait", None),
        ("No estoy cansado", None), ("Dice que estoy cansado", None), ("No estic cansada", None),
    ],
)  # fmt: skip
def test_a_mood_is_the_speakers_own(read, text, mood):
    assert read(text).mood == mood


PIECES = [
    "turn on",
    "the den light",
    "at ten",
    "for a week",
    *["I", "not", "Ça", "İ", "ß", "ﬁ", "12", "forget", "my", "if", "is", ","],
]


@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_what_is_to_be_remembered_is_never_carried_out(read, pieces):
    text = " ".join(["we always", *pieces, "here"])
    (order,) = read(f"Remember that {text}").steps
    assert (order.verb, order.text, order.lasts) == ("remember", text, None)


@given(
    st.sampled_from(["don't", "never", "he said", "did you", "why"]),
    st.lists(st.sampled_from(PIECES), max_size=6),
)
def test_negations_hearsay_and_questions_store_nothing(read, lead, pieces):
    meaning = read(" ".join([lead, "remember that I drink", *pieces]))
    assert all(step.verb == "recall" for step in meaning.steps if isinstance(step, MemoryOrder))
