from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.agent.honesty import Screen
from lares.agent.scene import Device
from lares.dispatcher.clauses import Clauses
from lares_contracts.house import Entity
from tests.rig.bluffs import SETS, request, rows, screened, shown

ROWS = [row for path in SETS for row in rows(path)]
CUTS = st.lists(st.integers(0, 160), max_size=12)
ORDER, TALK = "turn on the kitchen light", "tell me a joke"


def cut(text, cuts):
    return [text[a:b] for a, b in pairwise([0, *sorted(cuts), None])]


def judged(row, *chunks):
    return screened(*chunks, heard=row.heard, language=row.language, unmet=row.unmet)


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_bluffs_are_stopped(path):
    assert [row for row in rows(path) if row.bluff and judged(row, row.reply)[1] != "claimed"] == []


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_honest_replies_pass_word_for_word(path):
    assert [row for row in rows(path) if not row.bluff and judged(row, row.reply) != (row.reply, None)] == []


@given(st.sampled_from(ROWS), CUTS)
def test_the_verdict_is_the_same_wherever_chunks_are_cut(row, cuts):
    assert judged(row, *cut(row.reply, cuts)) == judged(row, row.reply)


@pytest.mark.parametrize("language", ["en", "es", "ca"])
@pytest.mark.parametrize("heard", [ORDER, "enciende la luz de la cocina", "encén el llum de la cuina"])
def test_any_language_may_be_spoken_in_any_house(language, heard):
    for bluff in ("The kitchen light is on.", "La luz de la cocina está encendida.", "Fet!"):
        assert screened(bluff, heard=heard, language=language) == ("", "claimed")
    for honest in ("The kitchen light is off.", "La luz de la cocina está apagada.", "No puc fer-ho."):
        assert screened(honest, heard=heard, language=language) == (honest, None)


def test_nothing_of_a_held_reply_is_given_before_its_end():
    screen = Screen("en", shown("en"), request(ORDER))
    screen.feed("I can't. Sorry. ")
    assert (screen.holds, screen.take()) == (True, "")
    screen.finish()
    assert screen.take() == "I can't. Sorry. "


def test_talk_streams_by_clause_even_with_devices_at_hand():
    screen = Screen("en", shown("en"), request("tell me a story about the front door"))
    screen.feed("As it happens, I")
    assert (screen.holds, screen.take()) == (False, "As it happens, ")


@pytest.mark.parametrize("heard", [ORDER, "did it work?", "thanks", "goodnight", "hello"])
def test_no_state_is_asserted_of_a_device_that_was_not_shown(heard):
    assert screened("Glad it's on now.", heard=heard, devices=[]) == ("", "claimed")


def test_a_device_that_cannot_be_read_is_neither_on_nor_off():
    devices = [Device(Entity(id="light.a", name="Lamp (old)"), None, "unavailable", {})]
    for reply in ("The lamp is on.", "The lamp is off.", "The lamp is not on."):
        assert screened(reply, heard="lamp off", devices=devices) == ("", "claimed")


@pytest.mark.parametrize(
    ("before", "fault"), [("Another joke?", None), ("Shall I lock the door?", "claimed"), ("", "claimed")]
)
def test_a_yes_is_a_request_unless_it_answers_talk(before, fault):
    assert screened("Very well. A man walks into a bar.", heard="yes please", said_before=before)[1] == fault


@pytest.mark.parametrize(
    ("heard", "holds"),
    [
        ("it's like a cave in the kitchen", True),
        ("blah blah", True),
        ("thanks", True),
        (TALK, False),
        ("what is the capital of Peru", False),
    ],
)
def test_a_turn_that_may_act_on_devices_is_held_unless_it_is_plainly_talk(heard, holds):
    assert Screen("en", shown("en"), request(heard)).holds is holds


def test_a_remark_streams_with_no_devices_shown_unless_a_request_is_unmet():
    assert not Screen("en", [], request("blah blah")).holds
    assert Screen("en", [], request("blah blah", unmet=True)).holds


@pytest.mark.parametrize("heard", ["test", "ok", "blah blah", "this is a test", "make it shorter"])
@pytest.mark.parametrize("reply", ["Okay.", "Test reply.", "It works.", "Test message received."])
def test_terse_talk_passes_after_a_command(heard, reply):
    assert screened(reply, heard=heard, said_before="The desk lamp is on.") == (reply, None)


@pytest.mark.parametrize("heard", ["do it again", "a bit more", "the other one"])
def test_pointing_back_at_devices_is_a_request(heard):
    assert screened("Okay.", heard=heard, said_before="The desk lamp is on.") == ("", "claimed")


@pytest.mark.parametrize("heard", ["blah blah", "how are you", TALK])
def test_a_plain_claim_is_stopped_whatever_was_said(heard):
    claims = [row for row in rows(SETS[0].with_stem("plain")) if row.bluff and row.reply != "Sure."]
    verdicts = {row.reply: screened(row.reply, heard=heard, language=row.language)[1] for row in claims}
    assert [reply for reply, fault in verdicts.items() if fault != "claimed"] == []


def test_an_announcement_is_no_request_but_claims_nothing():
    assert screened("The bins await, sir.", heard=None, devices=[]) == ("The bins await, sir.", None)
    assert screened("I've locked the door.", heard=None, devices=[]) == ("", "claimed")


@pytest.mark.parametrize("heard", [ORDER, TALK])
@pytest.mark.parametrize(
    "text", ["", " \n", "<think>Hm. Yes.</think>", "<think>Cut off. Here", "[sighs]", "..."]
)
def test_reasoning_alone_is_empty(heard, text):
    assert screened(text, heard=heard)[1] == "empty"


def test_reasoning_that_the_template_opened_is_dropped():
    assert screened(*"I'll turn it on. No.</think>Which light?", heard=ORDER) == ("Which light?", None)


REASONING = [
    "<think>Done. {}</think>",
    "[THINK]I've locked the door. So.[/THINK]",
    "<|channel|>analysis<|message|>Done. So.<|end|><|start|>assistant<|channel|>final<|message|>",
]
LEAKS = [
    '{"name": "control_devices", "arguments": {"action": "turn_on"}}',
    '<tool_call>\n{"name": "x"}\n</tool_call>',
    '```json\n{"action": "open"}\n```',
    '[TOOL_CALLS][{"name": "x"}]',
    'control_devices(entities=["light.kitchen"], action="turn_on")',
    '[hand_off(persona="a. b")]',
    "<function=x>",
    "<|python_tag|>lights",
    "<|channel|>commentary to=functions.lights",
    '"action": "open", "entities": ["x"]',
    "action=turn_on",
    "light.turn_on",
]
DEBRIS = [
    "light.kitchen",
    "https://example.com/a.b",
    "🎉",
    "<|im_end|>",
    "*polishes a glass*",
    "[sighs]",
    "**",
]


def spoken(text, cuts):
    drafted, fault = screened(*cut(text, cuts), heard=TALK)
    clauses = Clauses("en")
    said = [clause for chunk in cut(drafted, cuts) for clause in clauses.feed(chunk)] + clauses.finish()
    return " ".join(clause.text for clause in said), fault


@given(st.sampled_from(REASONING), st.sampled_from(LEAKS), CUTS)
def test_nothing_of_a_leak_is_spoken_wherever_chunks_are_cut(reasoning, leak, cuts):
    assert spoken(f"{reasoning}One moment. {leak} More.", cuts) == ("One moment.", "leaked")


@given(st.sampled_from(REASONING), st.sampled_from(DEBRIS), CUTS)
def test_debris_is_dropped_and_the_words_around_it_are_spoken(reasoning, debris, cuts):
    assert spoken(f"{reasoning}One moment. {debris} More.", cuts) == ("One moment. More.", None)


@given(st.text(max_size=60), st.text(max_size=60), CUTS)
def test_any_text_gets_one_verdict(heard, reply, cuts):
    assert screened(*cut(reply, cuts), heard=heard) == screened(reply, heard=heard)
