"""The keys of `lares voice`."""

import base64

import pytest

from lares.client.playlist import Playlist
from lares.client.talking import READY, SECOND, Talk


@pytest.fixture
def talk():
    shown, playlist = [], Playlist()
    talk = Talk(playlist, shown.append)
    talk.shown, talk.playlist = shown, playlist
    talk.unsent.clear()
    return talk


def sent(talk):
    return [event["type"].rpartition(".")[2] for event in talk.unsent]


def ask(talk):
    talk.press()
    talk.hear(bytes(SECOND))
    talk.press()
    talk.unsent.clear()


def audio(talk):
    delta = base64.b64encode(bytes(SECOND)).decode()
    talk.take({"type": "response.output_audio.delta", "response_id": "r", "item_id": "i", "delta": delta})


def test_nothing_is_sent_until_a_key_is_pressed_and_a_slip_asks_nothing(talk):
    talk.hear(bytes(SECOND))
    talk.press()
    talk.press()
    talk.hear(bytes(SECOND))
    assert sent(talk) == ["clear"]


def test_a_long_speech_is_sent_before_the_hub_would_refuse_it(talk):
    talk.press()
    for _ in range(40):
        talk.hear(bytes(SECOND))
    assert sent(talk) == ["append"] * 29 + ["commit", "create"]


def test_a_stopped_reply_says_how_much_was_heard_and_plays_no_more(talk):
    ask(talk)
    talk.take({"type": "response.created", "response": {"id": "r"}})
    audio(talk)
    for _ in range(5):
        talk.playlist.take()
    talk.press()
    audio(talk)
    assert sent(talk) == ["cancel", "truncate"] and talk.unsent[1]["audio_end_ms"] == 200
    assert talk.playlist.end == talk.playlist.taken


def test_a_refusal_is_shown_as_text_and_the_next_turn_can_begin(talk):
    ask(talk)
    talk.take({"type": "error", "error": {"message": "No \x1b[2Jstt."}})
    assert talk.shown[-2:] == ["No  [2Jstt.\n", f"{READY}\n"]
