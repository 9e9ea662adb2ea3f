import re

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from lares.intents.situation import Situation
from tests.unit.intents.houses import COTTAGE, interpreter, understand
from tests.unit.intents.test_commands import COMMANDS, QUESTIONS

commands = st.sampled_from([text for text, _ in COMMANDS])
sentences = st.sampled_from([text for text, _ in COMMANDS + QUESTIONS])
rooms = st.sampled_from([None, *(room.id for room in COTTAGE.rooms)])
VOCABULARY = sorted({word for text, _ in COMMANDS + QUESTIONS for word in text.split()})


def writes(text, room):
    return [step for step in understand(text, room).steps if step.kind == "do"]


@settings(max_examples=400)
@given(
    commands,
    st.sampled_from(["not", "don't", "never", "no", "except", "unless", "tomorrow"]),
    st.data(),
    rooms,
)
def test_a_negation_anywhere_stops_a_command(command, hedge, data, room):
    words = command.split()
    words.insert(data.draw(st.integers(0, len(words))), hedge)
    text = " ".join(words)
    # Before an article, some of these make a correction or an exception, which have their own tests.
    assume(not re.search(r"(?<=.) ((no|not|except) the|and not) |^except (in|the) ", text))
    assert not writes(text, room)


@settings(max_examples=400)
@given(commands, st.sampled_from(["gizmo", "purely", "Tuesday", "said", "if"]), st.data(), rooms)
def test_a_word_unaccounted_for_anywhere_stops_a_command(command, stray, data, room):
    words = command.split()
    words.insert(data.draw(st.integers(0, len(words))), stray)
    assert not writes(" ".join(words), room)


@settings(max_examples=200)
@given(st.sampled_from([text for text, _ in QUESTIONS]), commands, rooms)
def test_a_question_writes_nothing_whatever_went_before(question, command, room):
    situation = Situation(room, understand(command, room).steps)
    assert not [step for step in interpreter().follow(question, situation).steps if step.kind == "do"]


@settings(max_examples=400)
@given(
    commands,
    st.sampled_from(
        [
            "did you {}", "why did you {}", "should I {}", "how do I {}", "is {}", "are {}", "was {}",
            "is the kettle on and {}", "I didn't say {}", "when I get home {}", "in an hour {}",
            "{} in ten minutes", "{} at 7", "{} at seven thirty", "{} when I leave",
            "{} on Monday", "{} every day", "{} at night", "{} this evening",
        ]
    ),
    rooms,
)  # fmt: skip
def test_a_question_condition_or_delay_stops_a_command(command, wrapping, room):
    assert not writes(wrapping.format(command), room)


@settings(max_examples=300)
@given(
    sentences,
    st.sampled_from(["", "Hey Jarvis, ", "Jarvis. ", "Um, could you please ", "OK so "]),
    st.sampled_from(["", ".", "!", ", please.", "... thanks"]),
    st.randoms(use_true_random=False),
    rooms,
)
def test_a_messy_transcript_parses_like_a_clean_one(text, opening, closing, random, room):
    messy = " ".join(
        random.choice([str.lower, str.upper, str.title])(word)
        + random.choice(["", "", "", ",", ".", "...", " "])
        for word in text.replace("'", random.choice("'\u2019")).split()
    )
    assert understand(opening + messy + closing, room) == understand(text, room)


@settings(max_examples=500)
@given(st.lists(st.sampled_from(VOCABULARY), max_size=9).map(" ".join) | st.text(max_size=60), rooms)
def test_any_text_gets_a_consistent_answer(text, room):
    understanding = understand(text, room)
    assert not (understanding.question and writes(text, room))
    assert not (understanding.steps and (understanding.mentions or understanding.ending == "dangling"))
    assert understanding.reversible or understanding.ending in ("normal", "final")
