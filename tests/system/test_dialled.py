"""The hub's end of `/v1/satellite`: the real `web`, with the test as the satellite and the other services."""

import asyncio
import json
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from lares.client.call import greet
from lares.client.login import Login, Refused
from lares.runtime import places
from lares.runtime.dialling import PATH, REPLACED
from lares.runtime.service import Service
from lares.web.service import wire
from lares_contracts.hearing import Mic
from lares_contracts.speech import Hushed, Played, Speaker, Speech, Voiced
from tests.rig.broker import free_port, until

KITCHEN = Speaker(via="web", device="kitchen")


@pytest.fixture
async def web(broker, monkeypatch):
    monkeypatch.setenv("LARES_WEB_PORT", str(port := free_port()))
    monkeypatch.delenv("LARES_HOST", raising=False)
    wire(service := Service("web"))
    url, owner = f"http://127.0.0.1:{port}", places.owner_token().read_text().strip()
    buses = {name: broker.bus(name) for name in ("wake", "dispatcher", "tts")}
    mics, played = [], []
    buses["wake"].on(Mic)(mics.append)
    buses["dispatcher"].on(Played)(played.append)
    await asyncio.gather(*map(broker.connect, (service, *buses.values())))
    headers = {"Authorization": f"Bearer {owner}"}
    async with httpx.AsyncClient(base_url=f"{url}/api", headers=headers, trust_env=False) as api:

        async def pair(**body):
            answer = await api.post("/satellites/pair", json={"room": "kitchen", **body})
            return Login(url, answer.raise_for_status().json()["token"])

        yield SimpleNamespace(api=api, pair=pair, owner=Login(url, owner), mics=mics, played=played, **buses)


async def closing(socket):
    with pytest.raises(ConnectionClosed) as caught:
        while True:
            await asyncio.wait_for(socket.recv(), 20)
    return caught.value.rcvd


async def until_message(socket):
    """The next JSON message, and how many samples came before it."""
    size = 0
    while isinstance(frame := await asyncio.wait_for(socket.recv(), 20), bytes):
        size += len(frame)
    return json.loads(frame), size // 2


async def test_a_room_token_opens_one_door_and_ends_with_its_satellite(web):
    first = await web.pair()
    assert not any(first.token.encode() in file.read_bytes() for file in places.data().glob("web/*.*"))
    headers = {"Authorization": f"Bearer {first.token}"}
    for method, path in (
        ("POST", "/ask"),
        ("GET", "/status"),
        ("POST", "/satellites/pair"),
        ("POST", "/tokens"),
    ):
        assert (await web.api.request(method, path, headers=headers)).status_code == 403
    for login, path in ((first, "/v1/realtime"), (web.owner, PATH)):
        with pytest.raises(Refused):
            await login.dial(path, "")

    socket, _ = await greet(first)
    second, other = await web.pair(id="kitchen", room="hall"), await web.pair()
    assert (await closing(socket)).code == 1008
    for login, expected in ((second, "kitchen, in hall"), (other, "kitchen_2, in kitchen")):
        socket, name = await greet(login)
        await socket.close()
        assert name == expected
    (await web.api.delete("/satellites/kitchen")).raise_for_status()
    await web.pair(id="kitchen")
    for login in (first, second):
        with pytest.raises(Refused):
            await greet(login)


async def test_a_new_connection_replaces_a_stale_one_and_a_bad_one_is_told_why(web):
    login = await web.pair()
    stale, _ = await greet(login)
    socket, _ = await greet(login)
    assert (await closing(stale)).code == REPLACED
    await socket.send(b"\1\0" * 640)
    (mic,) = await until(lambda: web.mics)
    assert (mic.device, mic.room, mic.turn, mic.pcm) == ("kitchen", "kitchen", None, b"\1\0" * 640)
    await socket.close()

    for messages, cause in (
        (["{"], "malformed"),
        (['{"type": "played"}'], "malformed"),
        ([b"\0"], "whole"),
        ([bytes(16_002)], "larger"),
        ([bytes(16_000)] * 40, "faster"),
    ):
        socket, _ = await greet(login)
        for message in messages:
            await socket.send(message)
        assert cause in (await closing(socket)).reason


async def test_a_say_is_played_when_the_satellite_says_so_and_is_taken_back_when_hushed(web):
    socket, _ = await greet(await web.pair())

    def speak(say, seconds):
        piece = {"seq": 0, "part": 0, "last": True, "rate": 16_000, "pcm": bytes(32_000 * seconds)}
        web.tts.tell(Speech(via="web", device="kitchen", say=say, **piece))
        web.dispatcher.tell(Voiced(say=say, to=KITCHEN, clauses=1))

    speak("first", 1)
    end, samples = await until_message(socket)
    assert (end["type"], samples, web.played) == ("end", 24_000, [])
    await socket.send(json.dumps({"type": "played", "say": end["say"]}))
    await until(lambda: web.played)

    speak("second", 20)
    await socket.recv()
    web.dispatcher.tell(Hushed(say="second", to=KITCHEN))
    hush, samples = await until_message(socket)
    assert hush == {"type": "hush"} and samples < 24_000 * 19

    speak("third", 20)
    await socket.recv()
    socket.transport.abort()
    await until(lambda: len(web.played) == 3)
    assert [each.clauses for each in web.played] == [1, 0, 0]
