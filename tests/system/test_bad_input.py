"""Malformed, oversized and flooding input to a whole hub. After each test, it must be as it was."""

import asyncio
import json
import re
from contextlib import AsyncExitStack, suppress

import httpx
import pytest
from aiohttp import web
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus
from wyoming.audio import AudioChunk
from wyoming.event import Event

from lares.runtime.flow import FLOODING
from lares.runtime.limits import LARGEST_FACTS, LARGEST_FRAME, LARGEST_LOOPS
from lares.web.gate import MOST_SOCKETS
from lares.web.server import MOST_CONNECTIONS
from lares_contracts.turns import Ask
from tests.rig.broker import free_port, until
from tests.rig.hub import Hub
from tests.rig.intruding import logins, pour, routes, watching
from tests.rig.llm import Call, Llm, Reasoning, Refusal

pytestmark = pytest.mark.spoken

MOST_GROWTH = 250
"""MB, of any one process. Loading the panel or the LLM's client is part of it."""
MALFORMED = (
    *(b"", b"\xff\xfe\n\x00", b"null", b"[" * 5000, b'{"no such field": 1}'),
    *(b'{"turn":"\\ud800"}', b'{"turn":"t1","at":NaN,"x":' + b"9" * 5000 + b"}"),
)


@pytest.fixture(scope="module")
def llm():
    with Llm() as llm:
        yield llm


@pytest.fixture(scope="module")
def own_hub(tmp_path_factory, llm):
    with Hub(tmp_path_factory.mktemp("hub"), llm.environment) as hub:
        yield hub


@pytest.fixture
def hub(own_hub):
    with watching(own_hub) as growth:
        yield own_hub
        own_hub.cli("status", "--wait", "120")
        for state in ("on", "off"):
            assert (
                own_hub.say(f"turn {state} the desk lamp", new=True)["reply"] == f"The desk lamp is {state}."
            )
        own_hub.trace()
    print({name: grown for name, grown in growth.items() if grown >= 10})
    assert max(growth.values()) < MOST_GROWTH, growth


def answers(hub):
    with suppress(httpx.TimeoutException):
        return hub.api.post("/ask", json={"text": "what time is it"}, timeout=10).is_success


def head(hub, line, *headers):
    return "\r\n".join(
        (line, "Host: localhost", f"Authorization: Bearer {hub.token}", *headers, "", "")
    ).encode()


async def test_every_topic_refuses_what_is_malformed(hub):
    async with logins(hub) as bus:
        for payload in MALFORMED:
            asked = {await bus.send(kind, payload, route): route for kind, route in routes()}
            asked.pop(None)
            with suppress(AssertionError):
                await until(lambda asked=asked: asked.keys() <= bus.replies.keys(), 60)
            assert [route.template for key, route in asked.items() if key not in bus.replies] == []
            for error in (json.loads(bus.replies[key])["error"] for key in asked):
                assert error["code"] == "invalid" and error["message"]
    assert "Failed on a message" not in hub.log.read_text()


async def test_a_flood_on_the_bus_fills_neither_memory_nor_the_log(hub):
    wide = json.dumps(dict.fromkeys(map(str, range(50_000)), 0)).encode()
    async with logins(hub) as bus:
        key = await bus.send(Ask, wide)
        assert b"fields or items are wrong" in await until(lambda: bus.replies.get(key), 60)
        logged = hub.log.stat().st_size
        for kind, route in routes():
            if not route.qos and route.root == "lares-audio":
                for payload in [b"{"] * 300 + [bytes(7_000_000)] * 3:
                    await bus.send(kind, payload, route)
        await bus.flush()
    # While the flood lasts, the broker may drop a turn's messages too.
    async with asyncio.timeout(120):
        while not await asyncio.to_thread(answers, hub):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    assert hub.log.stat().st_size - logged < 100_000


async def test_the_broker_hangs_up_on_nonsense(hub):
    for first in (b"GET / HTTP/1.1\r\n\r\n", b"\x10\xff\xff\xff\x7f", b"\x30\x05\x00\x01abc"):
        assert len(await pour(hub.env["LARES_MQTT_PORT"], first, bytes(100_000), 300)) < 10


async def test_the_web_port_refuses_endless_and_malformed_requests(hub):
    port, get = hub.env["LARES_WEB_PORT"], b"GET /api/me HTTP/1.1\r\n"
    assert b" 400 " in await pour(port, b"\x00\xff nonsense")
    assert b"larger than 64000" in await pour(port, get + b"Cookie: " + b"a" * 64_000)
    chunked = head(hub, "POST /api/ask HTTP/1.1", "Transfer-Encoding: chunked")
    # The answer may be lost to the reset, so these show in the memory.
    for first, again in (
        (get, b"A: b\r\n" * 20_000),
        (b"", (get + b"\r\n") * 5000),
        (chunked + b"0\r\n", b"A: b\r\n" * 20_000),
    ):
        await pour(port, first, again, 300)
    for body, cause in (
        ('{"value": ' + "[" * 40 + "]" * 40 + "}", "nested more than 32"),
        ('{"value": "\\ud800"}', "not JSON"),
        ('{"value": NaN}', "not JSON"),
    ):
        refusal = hub.api.put(
            "/settings/tts.voice", content=body, headers={"Content-Type": "application/json"}
        )
        assert refusal.status_code == 422 and cause in refusal.text


async def test_idle_connections_and_stalled_uploads_keep_nobody_out(hub):
    port = hub.env["LARES_WEB_PORT"]
    upload = head(hub, "POST /api/memory/import HTTP/1.1", f"Content-Length: {LARGEST_FACTS}")
    uploads = [asyncio.create_task(pour(port, upload)) for _ in range(3)]
    assert b" 429 " in await next(asyncio.as_completed(uploads))
    idle = []
    for _ in range(MOST_CONNECTIONS + 20):
        idle.append(await asyncio.open_connection("127.0.0.1", port))
        idle[-1][1].write(b"GET / HT")
    assert b" 200 " in await pour(port, head(hub, "GET /api/me HTTP/1.1"))
    for task in uploads:
        task.cancel()
    for _, writer in idle:
        writer.close()


@pytest.mark.parametrize(
    ("route", "content", "cause"),
    [
        ("/loops/import", b"[" + b"a," * (LARGEST_LOOPS // 2 - 1), "over 500,000 values"),
        ("/memory/import", b"[[" + b"[]," * 10_000_000 + b"[]]]", "one row may take"),
        ("/memory/import", b"\r" * 30_000_000 + b"a" * 501, "line 30000001"),
        ("/ask/audio", b"RIFF" + bytes(20_000_000), "not audio"),
    ],
    ids=["loops", "facts", "lines", "recording"],
)
def test_a_file_that_would_swell_is_refused(hub, route, content, cause):
    refusal = hub.api.post(route, content=content)
    assert refusal.status_code == 422 and cause in refusal.text


async def test_sockets_refuse_nonsense_and_are_counted(hub):
    login = {"Authorization": f"Bearer {hub.token}"}

    def socket(path):
        return connect(f"ws{hub.url[4:]}{path}", additional_headers=login, proxy=None, open_timeout=60)

    async with socket("/v1/realtime") as session:
        await session.recv()
        for frame in (*MALFORMED, "[" * 100_000, '{"type": "input_audio_buffer.append", "audio": "?"}'):
            await session.send(frame)
            assert json.loads(await session.recv())["error"]["message"]
        with pytest.raises(ConnectionClosed):
            await session.send(bytes(LARGEST_FRAME + 1))
            await session.recv()
    panel = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
    async with AsyncExitStack() as stack:
        with pytest.raises(InvalidStatus, match="429"):
            for _ in range(MOST_SOCKETS + 1):
                tab = await stack.enter_async_context(socket(panel))
        with suppress(ConnectionClosed):
            for frame in ("40", '42["event", 1]', "42" + "[" * 100_000, "45999999-[]", *MALFORMED):
                await tab.send(frame)
    accept = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    for body in MALFORMED:
        refusal = await asyncio.to_thread(hub.api.post, f"{hub.url}/v1/mcp", content=body, headers=accept)
        assert refusal.status_code == 400 and refusal.json()["error"]["message"]


def test_pages_that_no_browser_opens_are_let_go(hub):
    cookie = {"Cookie": f"lares_session={hub.token}"}
    pages = [hub.api.get(f"{hub.url}/inbox", headers=cookie).text for _ in range(40)]

    def upload(page):
        tab = re.search(r"client_id\W+([0-9a-f-]{36})", page)[1]
        login = {"Authorization": f"Bearer {other}"}
        return hub.api.post(f"{hub.url}/_nicegui/client/{tab}/upload/1", headers=login).status_code

    other = hub.cli("token", "create", "other").split()[-1]
    assert upload(pages[-1]) == 403 != upload(pages[0])  # Only a tab that is kept belongs to a login.


@pytest.mark.parametrize(
    "event", [AudioChunk(8000, 2, 1, bytes(900_000)).event(), Event("ping")], ids=["audio", "pings"]
)
async def test_a_satellite_that_floods_is_dropped_with_the_cause(hub, event):
    async with hub.satellite("kitchen") as satellite:
        async with asyncio.timeout(120):
            while f"{satellite.url}: {FLOODING}" not in hub.log.read_text():
                for _ in range(100):
                    await satellite.send(event)
                await asyncio.sleep(0.01)
        await satellite.ready()


@pytest.mark.parametrize(
    "reply",
    [
        ["word, " * 500_000],
        ["a" * 30_000_000],
        [Reasoning("hm " * 500_000)],
        [Call("control_devices", "[" * 3000)],
        [Refusal(500, "no " * 500_000)],
    ],
    ids=["text", "line", "reasoning", "nesting", "error"],
)
def test_an_llm_that_runs_on_is_cut_short(hub, llm, reply):
    parts = tuple([part] if isinstance(part, str) else part for part in reply)
    llm.otherwise, asked = lambda _: parts, len(llm.requests)
    answer = hub.say("what is the meaning of life", new=True)
    assert 0 < len(answer["reply"]) < 200 and not answer["actions"] and llm.requests[asked:]


async def test_a_home_assistant_that_talks_nonsense_is_named(hub):
    frames = iter(("[]", "{", '{"type": "event", "id": 99}', "[" * 100_000))
    spent = asyncio.Event()

    async def babble(request):
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_json({"type": "auth_required"})
        await socket.receive()
        await socket.send_json({"type": "auth_ok"})
        if (frame := next(frames, None)) is None:
            spent.set()
        await socket.send_str(frame or "1")
        async for _ in socket:
            pass
        return socket

    (app := web.Application()).router.add_get("/api/websocket", babble)
    await (runner := web.AppRunner(app, shutdown_timeout=1)).setup()
    await web.TCPSite(runner, "127.0.0.1", port := free_port()).start()
    try:
        for key, value in (("ha.url", f"http://127.0.0.1:{port}"), ("ha.token", "any")):
            await asyncio.to_thread(hub.cli, "config", "set", key, value)
        await asyncio.wait_for(spent.wait(), 120)
        assert "sent what Lares cannot read" in hub.log.read_text()
        assert "Failed to start" not in hub.log.read_text()
    finally:
        for key in ("ha.token", "ha.url"):
            await asyncio.to_thread(hub.api.delete, f"/settings/{key}")
        await runner.cleanup()
