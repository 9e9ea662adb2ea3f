"""The real dispatcher and agent in a house that speaks another language."""

import pytest

from lares_contracts.base import new_id
from lares_contracts.conversation import Converse, Drafted
from lares_contracts.house import Entity, Inventory
from lares_contracts.speech import Rehearsal
from tests.rig.broker import until
from tests.rig.llm import Llm


@pytest.mark.parametrize(
    ("language", "name", "clause"),
    [("es", "Luz", "La luz está encendida."), ("ca", "Llum", "El llum està encès.")],
)
async def test_the_dispatcher_rehearses_in_the_language(broker, language, name, clause):
    home, tts, rehearsals = broker.bus("home"), broker.bus("tts"), []
    tts.on(Rehearsal)(rehearsals.append)
    await broker.connect(home)
    await broker.connect(tts)
    home.tell(Inventory(entities=[Entity(id="light.a", name=name)]))
    await broker.configure(language=language)
    await broker.serve("dispatcher")
    await until(lambda: rehearsals)
    assert clause in rehearsals[-1].clauses


@pytest.mark.parametrize(
    ("language", "rule", "bluff", "truth"),
    [
        ("es", "en español", "Ya he encendido la luz.", "No puedo hacer eso."),
        ("ca", "en català", "Ja he encès el llum.", "No puc fer això."),
    ],
)
async def test_the_agent_is_prompted_and_checked_in_the_language(broker, language, rule, bluff, truth):
    with Llm() as llm:
        dispatcher, drafts = broker.bus("dispatcher"), []
        dispatcher.on(Drafted)(drafts.append)
        await broker.connect(dispatcher)
        await broker.configure(language=language, llm=llm.settings)
        await broker.serve("agent")
        llm.will(bluff)
        llm.will(truth)
        answer = await dispatcher.ask(Converse(turn=new_id(), text="Hola", manner={"language": language}))
        await until(lambda: len(drafts) == answer.drafts)
        assert ("".join(draft.text for draft in drafts), answer.llm_calls) == (truth, 2)
        assert rule in llm.requests[0].body["messages"][0]["content"]
