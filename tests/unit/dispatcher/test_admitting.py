import pytest

from lares.dispatcher.admitting import Reply, verdict
from lares.dispatcher.endpoint import Take
from lares_contracts.hearing import Transcript
from lares_contracts.house import Do
from lares_contracts.understanding import Dismiss, Understanding

LIGHT = (Do(entities=("light.hall",), service="light.turn_on"),)
MEANINGS = {
    "stop": Understanding(steps=(Dismiss(),), aside="stop"),
    "turn it off": Understanding(aside="silence"),
    "light on": Understanding(steps=LIGHT),
    "misheard command": Understanding(steps=LIGHT, loose=True),
    "lasting command": Understanding(steps=LIGHT, reversible=False),
    "other talk": Understanding(),
    "hm": Understanding(),
    "": Understanding(),
}
PLAIN, CHAT, QUESTION = Reply(-20), Reply(-20, chat=True), Reply(-20, asks=True)
NEAR, FAR = -23, -32


@pytest.mark.parametrize(
    ("words", "level", "reply", "expected"),
    [
        ("stop", FAR, None, "stop"),
        ("stop", FAR, CHAT, "stop"),
        ("turn it off", FAR, None, "stop"),
        ("light on", NEAR, None, None),
        ("other talk", NEAR, None, None),
        ("light on", NEAR, PLAIN, "turn"),
        ("light on", FAR, PLAIN, None),
        ("misheard command", NEAR, PLAIN, None),
        ("lasting command", NEAR, PLAIN, None),
        ("other talk", NEAR, PLAIN, None),
        ("other talk", NEAR, CHAT, "turn"),
        ("other talk", FAR, CHAT, None),
        ("hm", NEAR, CHAT, None),
        ("hm", NEAR, QUESTION, "turn"),
        ("", NEAR, QUESTION, None),
    ],
)
def test_anyone_may_stop_it_and_only_whoever_asked_may_do_more(words, level, reply, expected):
    assert verdict(Take(Transcript(text=words, window="short"), MEANINGS[words]), level, reply) == expected
