"""`lares engines` and `lares budget`, with `web` and `budget` alone, so that no engine is ever called."""

import asyncio
import json
import os
import subprocess

import pytest

from lares_contracts.budget import Call, Grant, Settle, Usage, Used
from lares_contracts.health import Heartbeat
from lares_contracts.revealing import RevealLlm
from tests.rig.broker import until
from tests.rig.hub import Hub

KEY = "sk-sekret"


@pytest.fixture
async def web(broker, tmp_path):
    hub = Hub(tmp_path, {"LARES_MQTT_PORT": os.environ["LARES_MQTT_PORT"]})
    ready, owner = set(), broker.bus("owner")
    owner.on(Heartbeat)(lambda beat: beat.status == "ready" and ready.add(beat.service))
    await broker.connect(owner)
    running = [
        await asyncio.to_thread(subprocess.Popen, [hub.program, "run", name], env=hub.env)
        for name in ("web", "budget")
    ]
    try:
        await until(lambda: ready == {"web", "budget"}, 60)
        yield hub
    finally:
        for process in running:
            process.kill()
            process.wait()


def order(web, stage):
    return [(row["id"], row["free"]) for row in web.api.get("/engines").json() if row["stage"] == stage]


def test_engines_are_added_ranked_and_removed(web):
    web.api.put("/settings/llm.model", json={"value": "ollama_chat/small"})
    said = web.cli("engines", "add", "Cloud", "--kind", "llm", "--model", "openai/big", "--key", input=KEY)
    assert said == "cloud is number 2 for llm, and paid.\n"
    web.cli("engines", "add", "eleven", "--kind", "elevenlabs", input=f"\ufeff{KEY}\r\n")
    for name, more in {"box": {"kind": "llm", "model": "openai/m"}, "kokoro": {"kind": "speech"}}.items():
        web.api.post("/engines", json={"id": name, "url": "http://box.lan/v1", **more}).raise_for_status()
    web.cli("engines", "move", "box", "2")
    web.cli("engines", "set", "kokoro", "--rank", "1", "--price", "4")
    assert order(web, "llm") == [("main", True), ("box", True), ("cloud", False)]
    assert order(web, "tts") == [("kokoro", False), ("eleven", False), ("piper", True)]
    web.cli("engines", "set", "kokoro", "--unset", "price")
    web.cli("engines", "remove", "eleven")
    assert order(web, "tts") == [("kokoro", True), ("piper", True)]
    listed = web.cli("engines")
    assert "key=(hidden)" in listed and KEY not in listed + web.api.get("/settings/engines").text

    before = web.api.get("/engines").json()
    for method, path, body, cause in [
        ("POST", "", {"id": "main", "kind": "llm", "model": "m"}, "llm.model"),
        ("POST", "", {"id": "box", "kind": "llm", "model": "m"}, "engines set"),
        ("POST", "", {"id": "new", "kind": "speech", "key": KEY}, "needs a url"),
        ("PATCH", "/box", {"key": f"{KEY} and more"}, "key"),
        ("PATCH", "/box", {"url": f"https://me:{KEY}@box"}, "no login"),
        ("PATCH", "/box", {"price_in": -1}, "price_in"),
        ("PATCH", "/box", {"rank": 1}, "always first"),
        ("DELETE", "/piper", None, "tts.voice"),
        ("DELETE", "/gone", None, "no engine gone"),
    ]:
        answer = web.api.request(method, f"/engines{path}", json=body)
        assert answer.is_client_error and cause in answer.text and KEY not in answer.text
    for typed in (["--key", KEY], [f"--key={KEY}"]):
        refused = web.run("engines", "set", "box", *typed)
        assert refused.returncode and "takes no value" in refused.stderr and KEY not in refused.stderr
    assert web.api.get("/engines").json() == before


async def test_a_key_stays_with_the_host_that_it_was_given_for(broker, web):
    agent = await broker.connect(broker.bus("agent"))

    async def key_after(**changes):
        web.api.patch("/engines/cloud", json=changes).raise_for_status()
        return (await agent.ask(RevealLlm())).ranked[0].key

    web.api.post("/engines", json={"id": "cloud", "kind": "llm", "model": "openai/a", "key": KEY})
    assert await key_after(model="openai/b") == KEY
    assert await key_after(model="anthropic/c") is None
    assert await key_after(url="https://one.example", key=KEY) == KEY
    assert await key_after(url="https://one.example/v1") == KEY
    assert await key_after(url="https://two.example") is None


async def test_the_budget_shows_what_is_left_and_where_it_went(broker, web):
    tts = await broker.connect(broker.bus("tts"))
    tts.tell(Used(call=Call(stage="tts", model="piper", persona="lares"), used=Usage(characters=1200)))
    await tts.ask(Settle(grant="nothing"))
    free = web.cli("budget")
    assert "100% left. 0.00 of 2.00 spent." in free and "was all free" in free
    await tts.ask(Grant(call=Call(stage="tts", model="eleven"), most=Usage(money=1.2345, characters=90)))
    paid = web.cli("budget", "--days", "7")
    assert "38% left. 1.2345 of 2.00 spent." in paid and "stopped for luxury use" in paid
    assert ["conversation", "1.2345", "1", "1", "-", "-", "1,290", "-"] in map(str.split, paid.splitlines())
    assert json.loads(web.cli("budget", "--json"))["limits"]["money"] == 2
    assert "days" in web.run("budget", "--days", "0").stderr
