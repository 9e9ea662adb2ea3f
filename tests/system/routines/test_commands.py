"""`lares routines` and the API under it, against the real `web` and `routines`."""

import asyncio
import json
import signal
import sys
from asyncio.subprocess import PIPE

import pytest

from lares.cli.main import app
from lares.runtime import places
from lares.runtime.trouble import Trouble
from tests.rig.own_routine import porch


@pytest.fixture
async def web(broker, monkeypatch):
    async with porch(broker, monkeypatch) as web:
        yield web


@pytest.fixture
def lares(capsys):
    async def run(*words):
        await asyncio.to_thread(app, ["routines", *words], exit_on_error=False, result_action="return_value")
        return "".join(capsys.readouterr())

    return run


async def spawn(*words):
    command = sys.executable, "-m", "lares", "routines", "run", "porch", *words
    return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=PIPE)


async def test_an_owner_sets_a_routine_up_and_runs_it_from_a_terminal(web, lares):
    await web.api.post("/people", json={"name": "Ana"})
    assert {"porch", "focus", "notifications"} <= {
        each["name"] for each in json.loads(await lares("list", "--json"))
    }
    (places.data() / "routines" / "own" / "torn.py").write_text("def (")
    assert "torn.py, line 1: SyntaxError" in await lares("list")
    advice = await lares("enable", "porch")
    assert "Choose a lamp." in advice and "light.floor_lamp" in advice
    for words in (
        "lamp light.floor_lamp", "rooms kitchen,hall", "waits 1, 1, 2", "waits 1 1 2", "word 123",
        "callers.0.person ana", "callers.0.knocks 3", "names.Dr.Who doctor", "names.gone soon", "tone curt",
    ):  # fmt: skip
        await lares("set", "porch", *words.split())
    await lares("unset", "porch", "names.gone")
    await lares("unset", "porch", "tone")
    view = json.loads(await lares("show", "porch", "--json"))
    assert (view["lacks"], view["settings"]) == ([], {
        "lamp": "light.floor_lamp", "rooms": ["kitchen", "hall"], "waits": [1, 1, 2], "tone": "warm",
        "callers": [{"person": "ana", "knocks": 3}], "names": {"Dr.Who": "doctor"}, "word": "123",
    })  # fmt: skip
    for words, cause in {
        "set porch colour red": "Choose from: lamp",
        "set porch callers.5.knocks 1": "not that long",
        "set porch callers.0.knocks 99": "less than or equal to 9",
        "set porch rooms salón": "rooms.0: should be an id",
        "set porch callers [{": "not JSON",
        "set porch waits [NaN]": "not JSON",
        "set porch word.part x": "no setting",
        "snooze porch soon": "no length of time",
        "show nothing": "There is no routine",
        "run porch --room attic": "no room attic",
    }.items():
        with pytest.raises(Trouble, match=cause):
            await lares(*words.split())
    assert "snoozed until" in await lares("snooze", "porch", "2h")
    assert await lares("snooze", "porch", "off") == "porch: on\n"

    said, graded = await (asking := await spawn()).communicate(b"yes\n")
    assert asking.returncode == 0 and b"Shall I light it?" in said and b"You said yes" in said
    assert b"CONFIRMED" in graded and b"light.floor_lamp" in graded
    waiting = await spawn("linger")
    assert b"I shall wait." in await waiting.stdout.readline()
    waiting.send_signal(signal.SIGINT)
    assert (await waiting.communicate())[1].endswith(b"Stopped.\n") and waiting.returncode == 130
    assert not (await web.api.get("/routines/porch")).json()["running"]


async def test_a_resident_runs_and_posts_only_as_themselves(web):
    await web.add("Ana", "owner")
    bo = web.client(await web.add("Bo", "resident"), "/api")
    await web.api.patch("/routines/porch", json={"settings": {"lamp": "light.floor_lamp"}})
    assert not any(view["settings"] or view["suggestions"] for view in (await bo.get("/routines")).json())
    assert (await bo.post("/routines/porch/runs", json={"person": "ana"})).status_code == 403
    assert (await bo.post("/routines/porch/snooze", json={"seconds": 10**6})).status_code == 422
    hers = (await web.api.post("/routines/porch/runs", json={"cue": "linger", "person": "ana"})).json()
    assert (await bo.get(f"/runs/{hers['id']}")).status_code == 404
    his = (await bo.post("/routines/porch/runs", json={"cue": "linger"})).json()
    assert (await bo.delete(f"/runs/{his['id']}")).json()["state"] == "stopped"

    async def post(person="bo", **fields):
        body = {"sender": "Eva", "text": "Hello", **fields}
        return (await bo.post(f"/people/{person}/notifications", json=body)).status_code

    assert await post() == 422  # The routine is off.
    await web.api.patch("/routines/notifications", json={"enabled": True, "settings": {"api_only": True}})
    await web.api.get("/routines")
    assert [await post(), await post("ana"), await post(text="x" * 2001)] == [202, 403, 422]
    assert {await post() for _ in range(45)} == {202, 429}
