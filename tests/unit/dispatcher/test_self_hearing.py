import pytest

from lares.dispatcher.self_hearing import Aloud, is_echo


@pytest.mark.parametrize(
    ("more", "echo"),
    [
        ("The kitchen", True),
        ("the kitchen lights", True),
        ("in ten minutes", False),
        ("and the hall light", False),
        ("the other one", False),
        ("", False),
    ],
)
def test_only_the_start_of_our_own_reply_is_an_echo(more, echo):
    said = "Turn on the kitchen light."
    assert is_echo(said, f"{said} {more}", "The kitchen light is on.") == echo


def speaking(room, *clauses):
    """Each clause takes two seconds, from 10 s on."""
    aloud = Aloud()
    for number, text in enumerate(clauses):
        aloud.add("say", room, text, 10 + 2 * number).end = 12 + 2 * number
    return aloud


@pytest.mark.parametrize(("now", "named"), [(11, False), (15, True), (19, True), (21, False)])
def test_a_wake_word_is_ours_only_while_its_clause_may_be_sounding(now, named):
    aloud = speaking("hall", "Just say", "Hey,", "Jarvis!", "That is all.")
    assert aloud.names("hey_jarvis_v0.1", now, loosely=True) == named


def test_a_wake_word_that_was_never_played_or_is_in_no_room_is_not_ours():
    hushed = speaking("hall", "Once upon a time.", "Hey Jarvis.")
    hushed.stopped("say", 10.5)
    assert not hushed.names("hey_jarvis", 12.5, loosely=False)
    assert not speaking(None, "Hey Jarvis.").names("hey_jarvis", 11, loosely=False)


def test_another_rooms_words_are_known_and_a_like_command_is_not():
    aloud = speaking("hall", "Shall I turn on the porch light?")
    assert aloud.quotes("Turn on the porch light.", 13, but_in="kitchen")
    assert not aloud.quotes("Turn on the porch light.", 13, but_in="hall")
    assert not aloud.quotes("Turn on the desk lamp.", 13, but_in="kitchen")
