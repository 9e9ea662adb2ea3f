"""The real `web` and the command line, with the test playing the other services."""

import asyncio
import io
import json
from types import SimpleNamespace

import pytest

from lares.cli.client import Client
from lares.cli.main import app
from lares.runtime import places
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares.web.service import wire
from lares_contracts.base import SERVICES
from lares_contracts.controls import Commanded, Declared
from lares_contracts.hearing import Link, Links
from lares_contracts.loops import LoopReport, WorkLoop
from lares_contracts.personas import Cast, TurnDial
from lares_contracts.settings import CurrentSettings
from lares_contracts.speech import Said, Say
from lares_contracts.turns import Answer, Ask
from tests.rig.broker import free_port, until
from tests.rig.hub import Hub

ROSA = "name: Rosa\nprompt: You are Rosa.\n"


@pytest.fixture
async def web(broker, monkeypatch, capsys):
    monkeypatch.setenv("LARES_WEB_PORT", str(free_port()))
    for name in ("URL", "TOKEN", "HOST"):
        monkeypatch.delenv(f"LARES_{name}", raising=False)
    services = {name: Service(name) for name in SERVICES}
    web = SimpleNamespace(**services, folder=places.data() / "web" / "personas", asked=[], seen={})

    async def answer(ask):
        web.asked.append(ask)
        persona = "toby" if "Toby" in ask.text else ask.persona or "lares"
        return Answer(turn=ask.turn, heard=ask.text, reply="Hello.", persona=persona, route="agent")

    async def say(request):
        web.asked.append(request)
        return Said(rooms={})

    async def cli(*words):
        capsys.readouterr()
        try:
            await asyncio.to_thread(
                app, list(map(str, words)), exit_on_error=False, result_action="return_value"
            )
        except SystemExit as ending:
            web.status = ending.code
        else:
            web.status = 0
        out, web.errors = capsys.readouterr()
        return json.loads(out) if "--json" in words else out

    async def no_loops(_):
        return LoopReport(outcome="none")

    web.cli = cli
    web.loops.answers(WorkLoop)(no_loops)
    web.dispatcher.answers(Ask)(answer)
    web.dispatcher.answers(Say)(say)
    for listener, kind in ((web.dispatcher, Cast), (web.dispatcher, CurrentSettings), (web.home, Declared)):
        listener.on(kind)(lambda state: web.seen.update({type(state): state}))
    wire(web.web)
    await asyncio.gather(*map(broker.connect, services.values()))
    await cli("status", "--wait", "20")
    await until(lambda: len(web.seen) == 3)
    return web


async def test_a_dropped_file_joins_the_cast_and_its_mistakes_are_shown(web):
    (web.folder / "Rosa.yml").write_text(ROSA)
    await until(lambda: web.seen[Cast].get("rosa"))
    await web.cli("config", "set", "personas.default", "Rosa")

    (web.folder / "Rosa.yml").write_text(ROSA + "alias: ro")
    assert "rosa" in await web.cli("personas") and "Rosa.yml, line 3" in web.errors
    assert "Did you mean aliases?" in await web.cli("doctor") and web.status == 0

    (web.folder / "Rosa.yml").unlink()
    [symptom] = await web.cli("doctor", "--json")
    assert "lares config unset personas.default" in symptom["text"]
    await until(lambda: not web.seen[Cast].get("rosa"))


async def test_a_persona_is_copied_checked_added_dialled_and_removed(web, tmp_path):
    copy = tmp_path / "mine.yaml"
    copy.write_text(await web.cli("personas", "show", "Toby"))
    with pytest.raises(Trouble, match=r"mine\.yaml, line 1: name: toby answers to"):
        await web.cli("personas", "add", copy)
    assert not any(web.folder.iterdir())

    copy.write_text(ROSA)
    assert "Added mine" in await web.cli("personas", "add", copy)
    with pytest.raises(Trouble, match="--replace"):
        await web.cli("personas", "add", copy)
    await web.cli("personas", "add", copy, "--replace")

    await web.dispatcher.ask(TurnDial(turn="t", persona="mine", dial="honesty", value=0))
    assert "humour 5, honesty 0" in await web.cli("personas", "dial", "rosa", "humour", "5")
    await until(lambda: (mine := web.seen[Cast].get("mine")) and mine.dials.humour == 5)
    assert "humour 70, honesty 0" in await web.cli("personas", "dial", "mine", "humour")

    await web.cli("personas", "remove", "mine")
    assert [path.read_text() for path in web.folder.iterdir()] == [ROSA]
    assert len(await web.cli("personas", "list", "--json")) == 6


async def test_people_rooms_and_turns_name_only_personas_that_exist(web, monkeypatch):
    await web.cli("people", "add", "María", "José", "--persona", "Caridad")
    await web.cli("people", "set", "María José", "--language", "es")
    maria = {"id": "maria_jose", "name": "María José", "persona": "caridad", "language": "es"}
    maria |= {"role": "owner", "partner": None, "voice": None, "tracker": None, "phone": None}
    assert await web.cli("people", "list", "--json") == [maria]
    with pytest.raises(Trouble, match="already"):
        await web.cli("people", "add", "maria jose")
    for words in (
        ("people", "set", "maria_jose", "--persona"),
        ("config", "set", "personas.night"),
        ("ask", "hello", "--persona"),
        ("chat", "--persona"),
    ):
        with pytest.raises(Trouble, match=r"no persona 'bob'\. Choose from: lares, barnaby"):
            await web.cli(*words, "bob")

    with monkeypatch.context() as patch:
        patch.setattr("sys.stdin", io.StringIO("hello\nagain\npass me to Toby\nhello\n"))
        await web.cli("chat", "--persona", "Kestrel", "--variant", "verbose")
    assert [ask.persona for ask in web.asked] == ["kestrel", "kestrel", "kestrel", None]
    assert web.asked[0].variant == "verbose" and web.errors.startswith("Kestrel:\nToby:\n")

    said = {"text": "Dinner.", "prompt": "Call them to dinner.", "persona": "toby", "tier": "luxury"}
    await asyncio.to_thread(Client.configured().call, "POST", "/api/say", said)
    assert web.asked[-1].model_dump(include=set(said)) == said


async def test_home_assistant_chooses_who_answers_and_the_doctor_finds_faults(web):
    def value(key):
        return next((each.value for each in web.seen[Declared].controls if each.key == key), None)

    assert await web.cli("doctor") == "Nothing is wrong.\n"
    web.satellites.tell(Links(devices={"den": Link(connected=False, detail="refused")}))
    await web.cli("satellites", "add", "wyoming://127.0.0.1:1", "--room", "den")
    for key, option in (("routing", "toby"), ("night_persona", "rotate")):
        web.home.tell(Commanded(reader="web", key=key, text=option))
        await until(lambda: value(key) == option)  # noqa: B023
    await web.cli("rooms", "set", "den", "--persona", "Delphine", "--language", "ca")
    await until(lambda: value("persona") == "delphine")
    web.home.tell(Commanded(reader="web", key="persona", room="den", text="auto"))
    await until(lambda: value("persona") == "auto")
    await web.cli("status", "--wait", "20")
    settings = web.seen[CurrentSettings].settings
    assert (settings.personas.fixed, settings.personas.night) == ("toby", "rotate")
    assert (settings.room("den").persona, settings.room("den").language) == (None, "ca")

    web.tts.note("voice", "A voice is missing.")
    web.stt.tell(web.stt._farewell)
    async with asyncio.timeout(20):
        while len(found := await web.cli("doctor", "--json")) < 3:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    levels = [(symptom["level"], symptom["subject"]) for symptom in found]
    assert levels == [("fault", "stt"), ("fault", "satellites"), ("note", "tts")] and web.status == 1


def test_the_doctor_says_when_the_hub_is_not_running(tmp_path):
    done = Hub(tmp_path).run("doctor", "--json")
    assert done.returncode == 1 and "lares up" in json.loads(done.stdout)[0]["text"]
