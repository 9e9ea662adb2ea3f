import asyncio
from types import SimpleNamespace

import pytest

from lares.dispatcher import recognising
from lares.dispatcher.confirming import Confirming
from lares.dispatcher.conversation import Conversation, Past
from lares.dispatcher.dialogue import Dialogue, Put
from lares.dispatcher.script import Script, written
from lares.dispatcher.turn import Turn
from lares_contracts.settings import Person, Settings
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


@pytest.mark.parametrize(("voice", "stands"), [("ana", True), (None, True), ("ben", False)])
async def test_another_residents_yes_does_not_answer_the_question(voice, stands):
    asked = Dialogue("yes_no", "en", 0, challenges=("one",), asker="ana", tainted=True)
    settings = Settings(people=[Person(id=name, name=name) for name in ("ana", "ben")])
    (heard := asyncio.Future()).set_result(voice)
    context = Context(surface="voice", person=voice or "ana")
    turn = Turn("turn", context, None, Conversation(), Past(dialogue=asked), None, voice=heard, answers=True)
    recognising.take(SimpleNamespace(settings=settings), turn)
    assert (turn.past.dialogue == asked) == stands
