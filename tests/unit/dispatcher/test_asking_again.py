from types import SimpleNamespace

import pytest

from lares.dispatcher.confirming import Confirming
from lares.dispatcher.dialogue import Dialogue, Put
from lares.dispatcher.script import Script, written
from lares_contracts.turns import Context

QUESTION, VOICING = "Turn on the lamp?", SimpleNamespace(language="en")


@pytest.mark.parametrize(
    ("surface", "unheard", "again"), [("voice", 1, True), ("voice", 0, False), ("text", 1, False)]
)
def test_a_yes_over_the_reply_has_the_question_put_again(surface, unheard, again):
    reply = written(f"Would you like to hear more? {QUESTION}", VOICING)
    reply.heard = len(reply.clauses) - unheard
    asked = Dialogue("yes_no", "en", 0, challenges=("one",), put=Put(QUESTION, reply))
    turn = SimpleNamespace(past=SimpleNamespace(dialogue=asked), context=Context(surface=surface))
    script = Script(VOICING)
    attempt = SimpleNamespace(script=script, say=script.add_sentence, confided=False, dialogue=None)
    assert Confirming.ask_again(turn, attempt) == again
    assert script.text == QUESTION * again
    assert not again or (attempt.dialogue.challenges, attempt.dialogue.put.reply) == (("one",), script)
