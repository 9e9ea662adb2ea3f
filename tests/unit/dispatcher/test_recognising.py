from types import SimpleNamespace

import pytest

from lares.dispatcher import recognising
from lares.dispatcher.conversation import Conversation, Past
from lares.dispatcher.turn import Turn
from lares_contracts.turns import Context
from lares_contracts.voiceprints import Identified


@pytest.mark.parametrize(("secret", "root"), [(True, "lares-secret"), (False, "lares-audio")])
async def test_a_voice_that_may_be_saying_the_pin_is_identified_in_secret(secret, root):
    topics = []

    async def ask(request, _):
        topics.append(request.topic)
        return Identified(person="ana")

    settings = SimpleNamespace(people=[SimpleNamespace(voice="enrolled")], sole_person=None)
    service = SimpleNamespace(settings=settings, ask=ask, spawn=lambda work: work)
    turn = Turn("turn", Context(surface="voice", secret=secret), None, Conversation(), Past(), None)
    assert await recognising.begin(service, turn, 1, bytes(320)) == "ana"
    assert topics == [f"{root}/stt/identify"]
