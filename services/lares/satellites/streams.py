"""Speech by an expiring address, for devices that fetch their audio."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from ipaddress import ip_address

from lares.runtime import places, ports
from lares.runtime.service import Service
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares.satellites.encoding import MEDIA_TYPES, Sound
from lares.satellites.stream import Stream
from lares_contracts.speech import Speech

__all__ = ["Sound", "Stream", "Streams"]

MOST_FETCHES = 64
REQUEST_SECONDS, WRITE_SECONDS = 5, 120
LONGEST_REQUEST = 8192
_USUAL = Sound()


def facing(host: str) -> str:
    """Our address on the route to a host. Connecting a datagram socket sends nothing."""
    found = socket.getaddrinfo(host, 9, type=socket.SOCK_DGRAM)
    family, kind, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    with socket.socket(family, kind) as probe:
        probe.connect(address)
        return str(probe.getsockname()[0])


def _head(status: str, *headers: str) -> bytes:
    lines = (f"HTTP/1.1 {status}", *headers, "Cache-Control: no-store", "Connection: close", "", "")
    return "\r\n".join(lines).encode()


class Streams:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._live: dict[str, Stream] = {}
        self._servers: dict[str, asyncio.Task[None]] = {}
        self._fetches = 0
        self._asking: dict[asyncio.StreamWriter, None] = {}

    @asynccontextmanager
    async def offer(
        self, pieces: AsyncIterator[Speech], sound: Sound = _USUAL, *, towards: str
    ) -> AsyncIterator[Stream]:
        """Give `.url` to the device at the host `towards`, then await `.played()`. Leaving expires it."""
        stream = self.reserve(await self.origin(towards), sound)
        async with self.filling(stream, pieces):
            yield stream

    async def origin(self, towards: str) -> str:
        """Open the port for a host, and say where that host finds it."""
        fixed, port = places.audio_address()
        try:
            ours = await asyncio.to_thread(facing, towards)
        except OSError as error:
            raise Trouble(f"There is no route to {towards}: {error.strerror}.") from error
        host = fixed or ours
        if host not in self._servers:
            listener = ports.listen((host, port), "LARES_AUDIO_PORT")
            self._servers[host] = self._service.spawn(self._serve(listener))
        if given := places.audio_url():
            return given
        with suppress(ValueError):
            if ip_address(host).is_loopback and not ip_address(ours).is_loopback:
                raise Trouble(f"LARES_HOST is {host}, so {towards} cannot fetch audio. Set it to {ours}.")
            host = ours if ip_address(host).is_unspecified else host
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    def reserve(self, origin: str, sound: Sound) -> Stream:
        """An address for speech that is yet to come. It is served only while `filling`."""
        return Stream(f"{origin}/{secrets.token_urlsafe(24)}.{sound.container}", sound)

    @asynccontextmanager
    async def filling(self, stream: Stream, pieces: AsyncIterator[Speech]) -> AsyncIterator[None]:
        name = stream.url.rsplit("/", 1)[1]
        self._live[name] = stream
        task = asyncio.create_task(stream.fill(pieces))
        try:
            yield
        finally:
            del self._live[name]
            stream.erase()
            await stop([task])

    async def _serve(self, listener: socket.socket) -> None:
        server = await asyncio.start_server(self._fetch, sock=listener, limit=LONGEST_REQUEST)
        try:
            await asyncio.Future()
        finally:
            server.close()

    async def _fetch(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            method, path, version = await self._request(reader, writer)
            await self._answer(method, path, version != "HTTP/1.0", writer)
            writer.close()
            await asyncio.wait_for(writer.wait_closed(), WRITE_SECONDS)
        except (OSError, EOFError, ValueError, asyncio.LimitOverrunError):
            pass  # It hung up, stalled, or does not speak HTTP.
        finally:
            writer.transport.abort()

    async def _request(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> list[str]:
        # The oldest goes, so that silent connections cannot keep a speaker from its audio.
        if len(self._asking) >= MOST_FETCHES:
            del self._asking[oldest := next(iter(self._asking))]
            oldest.transport.abort()
        self._asking[writer] = None
        try:
            request = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), REQUEST_SECONDS)
        finally:
            self._asking.pop(writer, None)
        return request.partition(b"\r\n")[0].decode().split()

    async def _answer(self, method: str, path: str, chunked: bool, writer: asyncio.StreamWriter) -> None:
        stream = self._live.get(path.partition("?")[0].rpartition("/")[2])
        if stream is None or method not in ("GET", "HEAD"):
            writer.write(_head("404 Not Found", "Content-Length: 0"))
            return
        if self._fetches >= MOST_FETCHES:
            writer.write(_head("503 Service Unavailable", "Content-Length: 0"))
            return
        framing = ["Transfer-Encoding: chunked"] if chunked else []
        writer.write(_head("200 OK", f"Content-Type: {MEDIA_TYPES[stream.sound.container]}", *framing))
        if method == "HEAD":
            return
        self._fetches += 1
        try:
            async for chunk in stream.read():
                writer.write(b"%x\r\n%b\r\n" % (len(chunk), chunk) if chunked else chunk)
                await asyncio.wait_for(writer.drain(), WRITE_SECONDS)
        finally:
            self._fetches -= 1
        writer.write(b"0\r\n\r\n" if chunked else b"")
