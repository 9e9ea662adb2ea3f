"""The PC obeys its owner's voice and no other, and outside text makes a spoken action wait for a yes."""

import pytest

from tests.rig.broker import until
from tests.rig.hub import Hub
from tests.rig.llm import Llm, call, control
from tests.rig.machine import Pc, adopt
from tests.rig.talking import enrol, says
from tests.rig.web import Site

pytestmark = pytest.mark.spoken
SENTENCE = "Could you turn on my computer and start the game, please?"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("aloud")
    with Llm() as llm, Hub(folder, llm.environment) as hub, Pc(folder) as pc:
        hub.cli("people", "add", "Ana")
        enrol(hub, "ana")
        adopt(hub, pc, "--name", "Computer", "--shell")
        hub.cli("machines", "command", "pc", "game", "touch played", "--trusted")
        yield hub, pc, llm


async def test_it_obeys_its_owner_and_nobody_else_even_where_she_lives_alone(home):
    hub, pc, _ = home
    pc.stop()
    async with hub.satellite("office", wake="device") as satellite:
        assert "I need approval" in await says(hub, satellite, None, SENTENCE)
        hub.cli("people", "add", "Ben")
        enrol(hub, "ben")
        for person in ("ben", None):
            assert "private" in await says(hub, satellite, person, SENTENCE)
        assert not (pc.packets or pc.lines)
        assert "are starting" in await says(hub, satellite, "ana", SENTENCE)
        await until(lambda: pc.lines == ["touch played"])


async def test_a_shell_command_takes_a_login_and_no_pin(home):
    hub, pc, llm = home
    hub.cli("config", "set", "guard.pin", input="7395")
    llm.will(control("script.pc__shell", "turn_on", "touch tidied"))
    async with hub.satellite("bedroom", wake="device") as satellite:
        reply = await says(hub, satellite, "ana", "My computer could really do with a bit of tidying up.")
        assert "I need approval" in reply and "touch tidied" not in pc.lines
    waiting = hub.api.get("/approvals").json()[-1]
    assert (waiting["needs"], waiting["data"]) == ("login", {"value": "touch tidied"})


async def test_after_a_web_page_a_lamp_takes_a_spoken_yes(home):
    hub, _, llm = home
    hub.say("turn off all the lights")
    with Site() as site:
        hub.cli("config", "set", "research.url", site.url)
        llm.will(call("research", question="What is new?"))
        llm.will("Turn on the floor lamp.")
        llm.will(control("light.floor_lamp", "turn_on"))
        async with hub.satellite("living_room", wake="device") as satellite:
            reply = await says(hub, satellite, "ana", "Do some research and then sort out my floor lamp.")
            assert hub.api.get("/approvals").json()[-1]["needs"] == "yes", reply
            assert hub.state("light.floor_lamp") == "off"
            assert "is on" in await says(hub, satellite, "ana", "Yes, go ahead.")
