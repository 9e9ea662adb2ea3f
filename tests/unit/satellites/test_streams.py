import asyncio
import io
import socket
from types import SimpleNamespace

import av
import httpx
import pytest

from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares.satellites.streams import Sound, Streams
from lares_contracts.speech import Speech
from tests.rig.broker import free_port

HERE = "127.0.0.1"


@pytest.fixture
def port(monkeypatch):
    monkeypatch.setenv("LARES_AUDIO_PORT", str(port := free_port()))
    for name in ("LARES_HOST", "LARES_AUDIO_URL"):
        monkeypatch.delenv(name, raising=False)
    return port


@pytest.fixture
async def streams(port):
    tasks = []
    yield Streams(SimpleNamespace(spawn=lambda work: tasks.append(asyncio.create_task(work))))
    await stop(tasks)


@pytest.fixture
async def http():
    async with httpx.AsyncClient(trust_env=False) as client:
        yield client


async def pieces(failure=None):
    yield Speech(via="web", device="a", say="s", seq=0, part=0, last=True, rate=16_000, pcm=b"\1\7" * 3200)
    if failure:
        raise failure


@pytest.mark.parametrize("container", ["wav", "flac", "mp3"])
async def test_a_say_can_be_probed_and_fetched_twice_until_it_expires(streams, http, container):
    async with streams.offer(pieces(), Sound(container, 48_000, 2), towards=HERE) as stream:
        await stream.whole.wait()
        assert (await http.head(stream.url)).status_code == 200 and not stream.fetched.is_set()
        body = (await http.get(stream.url)).content
        assert (await http.get(stream.url)).content == body
        assert (await http.get(stream.url.replace(f".{container}", f"x.{container}"))).status_code == 404
        await stream.played()
    assert (await http.get(stream.url)).status_code == 404
    with av.open(io.BytesIO(body)) as file:
        audio = file.streams.audio[0]
        assert (file.format.name, audio.cctx.rate, audio.cctx.channels) == (container, 48_000, 2)
        assert sum(frame.samples for frame in file.decode(audio)) == pytest.approx(9600, abs=2400)


async def test_the_port_opens_when_needed_and_only_towards_the_fetcher(streams, port):
    socket.create_server((HERE, port)).close()
    assert await streams.origin(HERE) == f"http://{HERE}:{port}"
    socket.create_server(("127.0.0.2", port)).close()
    with pytest.raises(OSError, match="in use"):
        socket.create_server((HERE, port))


async def test_another_address_can_be_advertised(streams, monkeypatch):
    monkeypatch.setenv("LARES_AUDIO_URL", "http://hub.example:9/")
    assert await streams.origin(HERE) == "http://hub.example:9"


async def test_a_say_that_nobody_fetches_names_the_port(streams, port):
    async with streams.offer(pieces(), Sound("wav"), towards=HERE) as stream:
        with pytest.raises(Trouble, match=str(port)):
            await stream.played(0.01)


async def test_a_say_that_breaks_off_ends_its_file_and_fails(streams, http):
    async with streams.offer(pieces(TimeoutError()), Sound("wav"), towards=HERE) as stream:
        assert (await http.get(stream.url)).content.startswith(b"RIFF")
        with pytest.raises(TimeoutError):
            await stream.played()


@pytest.mark.parametrize("junk", [b"\xff\r\n\r\n", b"GET\r\n\r\n", b"x" * 9000])
async def test_what_is_not_http_is_hung_up_on(streams, port, junk):
    await streams.origin(HERE)
    reader, writer = await asyncio.open_connection(HERE, port)
    writer.write(junk)
    assert await reader.read() == b""
    writer.close()
