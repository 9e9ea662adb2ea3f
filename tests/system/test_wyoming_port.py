"""The Wyoming port of the real `satellites` service. The test plays the dispatcher."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.info import Describe, Info
from wyoming.tts import Synthesize, SynthesizeVoice

from lares.satellites import port as port_module
from lares_contracts.lending import Relay
from lares_contracts.turns import Answer
from tests.rig.broker import free_port


@pytest.fixture
async def port(broker, monkeypatch):
    monkeypatch.delenv("LARES_HOST", raising=False)
    number = free_port()
    await broker.configure(ha={"url": "http://localhost:8123"}, wyoming={"enabled": True, "port": number})
    await broker.serve("satellites")
    return number


@asynccontextmanager
async def call(port, source="127.0.0.1"):
    """Gives a function that sends events, and returns the next one. None: the port hung up."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=(source, 0))

    async def exchange(*events):
        try:
            for event in events:
                if isinstance(event, bytes):
                    writer.write(event)
                else:
                    await async_write_event(event if isinstance(event, Event) else event.event(), writer)
            return await asyncio.wait_for(async_read_event(reader), 20)
        except ConnectionError:
            return None

    try:
        yield exchange
    finally:
        writer.close()


async def described(port, source="127.0.0.1"):
    async with call(port, source) as exchange:
        return await exchange(Describe())


async def test_only_home_assistants_address_is_let_in_and_settings_apply_live(broker, port):
    info = Info.from_event(await described(port))
    assert "en-x-lares" in info.handle[0].models[0].languages and not info.asr[0].requires_external_vad
    assert await described(port, "127.0.0.2") is None

    await broker.configure(wyoming={"enabled": True, "port": port, "allow": "127.0.0.2, 127.0.0.3"})
    await broker.reports("satellites")
    assert await described(port) is None

    async with call(port, "127.0.0.2") as exchange:
        assert await exchange(Describe())
        await broker.configure(wyoming={"port": port, "allow": "127.0.0.2"})
        await broker.reports("satellites")
        assert await exchange(Describe()) is None
    with pytest.raises(ConnectionRefusedError):
        await described(port, "127.0.0.2")

    await broker.configure(wyoming={"enabled": True, "port": port})
    assert "Set ha.url or wyoming.allow" in (await broker.reports("satellites", "unwell")).detail


async def test_bad_requests_get_their_cause_and_limits_hold(port, monkeypatch):
    second = AudioChunk(16_000, 2, 1, bytes(32_000))
    cases = {
        "at most 2000": [Transcript("a" * 2001)],
        "malformed": [Event("transcript", {"context": {}})],
        "It speaks en, es, ca": [Synthesize("Hallo.", SynthesizeVoice("de-x-lares"))],
        "longer than 37 seconds": [AudioStart(16_000, 2, 1), *[second] * 38],
    }
    for cause, events in cases.items():
        async with call(port) as exchange:
            assert cause in (await exchange(*events)).data["text"]
    for junk in (
        b"GET / HTTP/1.1\r\n",
        b"[]\n",
        b"{}\n",
        b"[" * 60_000 + b"\n",
        b'{"type": "describe", "data": 1}\n',
        b'{"type": "describe", "data_length": "1"}\n',
        b'{"type": "audio-chunk", "payload_length": 9999999}\n',
    ):
        async with call(port) as exchange:
            assert "closed, since it" in (await exchange(junk)).data["text"]
            assert await exchange() is None
    monkeypatch.setattr(port_module, "MOST_CALLS", 1)
    async with call(port) as exchange:
        assert await exchange(Describe()) and await described(port) is None


async def test_each_device_has_a_conversation_and_the_language_picks_the_persona(broker, port):
    dispatcher, relayed = broker.bus("dispatcher"), []

    @dispatcher.answers(Relay)
    async def relay(request):
        relayed.append(request)
        return Answer(
            turn=request.turn, heard="", reply="Which?", persona="lares", route="command", asks=True
        )

    await broker.connect(dispatcher)
    async with call(port) as exchange:
        for satellite, chat in (("a", "1"), ("a", "2"), ("b", "1")):
            context = {"satellite_id": satellite, "conversation_id": chat}
            handled = await exchange(Transcript("Enciende la luz.", context, "es-x-butler"))
            assert handled.data == {"text": "Which?", "continue_conversation": True}
    assert relayed[0].party == relayed[1].party != relayed[2].party
    assert (relayed[0].language, relayed[0].persona) == ("es", "butler")
