"""HTTP and HTTPS on one port. A connection's first byte tells which it speaks."""

import asyncio
import logging
import socket
from contextlib import AbstractContextManager, nullcontext, suppress

import uvicorn
from starlette.types import ASGIApp

from lares.runtime import places
from lares.runtime.limits import LARGEST_FRAME
from lares.runtime.trouble import Trouble
from lares.web.certificates import Certificates
from lares.web.connection import Connection
from lares_contracts.base import now

log = logging.getLogger(__name__)

PING_SECONDS, GREETING_SECONDS, RENEWAL_SECONDS = 10, 15, 3600
MOST_GREETING, MOST_CONNECTIONS = 128, 512
TLS_HANDSHAKE = b"\x16"


async def _peek(connection: socket.socket) -> bytes:
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(connection.fileno(), readable.set)
    try:
        await readable.wait()
    finally:
        loop.remove_reader(connection.fileno())
    return connection.recv(4096, socket.MSG_PEEK)


class Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, certificates: Certificates) -> None:
        config = uvicorn.Config(
            app,
            log_config=None,
            lifespan="off",
            server_header=False,
            forwarded_allow_ips=places.proxies(),
            ws="websockets-sansio",
            ws_max_size=LARGEST_FRAME,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=2 * PING_SECONDS,
            ws_per_message_deflate=False,  # Audio hardly shrinks.
        )
        super().__init__(config)
        self._certificates = certificates
        self._greeting: dict[asyncio.Task[None], None] = {}

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """The service handles them."""
        return nullcontext()

    async def main_loop(self) -> None:
        """It only renews the Date header, for which uvicorn would wake ten times a second."""
        while not await self.on_tick(0):  # noqa: ASYNC110
            await asyncio.sleep(1)

    async def answer(self, port: socket.socket) -> None:
        with port:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self.serve([]))
                tasks.create_task(self._renew())
                tasks.create_task(self._accept(port))

    async def _renew(self) -> None:
        while True:
            await asyncio.sleep(RENEWAL_SECONDS)
            try:
                await asyncio.to_thread(self._certificates.refresh, now())
            except (Trouble, OSError) as error:
                log.warning("The certificate stays as it was. %s", error)

    async def _accept(self, port: socket.socket) -> None:
        port.setblocking(False)
        port.listen(self.config.backlog)
        while True:
            try:
                connection, _ = await asyncio.get_running_loop().sock_accept(port)
            except OSError:  # Such as having no descriptors left.
                await asyncio.sleep(0.1)
                continue
            # The oldest goes, so that silent connections cannot keep out one that speaks.
            if len(self._greeting) >= MOST_GREETING:
                next(iter(self._greeting)).cancel()
            task = asyncio.create_task(self._greet(connection))
            self._greeting[task] = None
            task.add_done_callback(self._greeting.pop)
            await asyncio.sleep(0)

    async def _greet(self, connection: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        with connection, suppress(OSError):
            async with asyncio.timeout(GREETING_SECONDS):
                greeting = await _peek(connection)
                secure = greeting.startswith(TLS_HANDSHAKE)
                _, newest = await loop.connect_accepted_socket(
                    self._protocol,
                    socket.socket(fileno=connection.detach()),
                    ssl=self._certificates.for_greeting(greeting) if secure else None,
                )
            if len(self.server_state.connections) > MOST_CONNECTIONS:
                self._make_room(newest)

    def _protocol(self) -> Connection:
        return Connection(self.config, self.server_state, self.lifespan.state)

    def _make_room(self, newest: Connection) -> None:
        """The one that has been silent longest goes, and never one whose answer is being worked on."""
        waiting = (
            each for each in self.server_state.connections if isinstance(each, Connection) and each.waiting
        )
        leaving = min(waiting, key=lambda each: each.last_heard, default=newest)
        leaving.refuse(503, f"The hub has {MOST_CONNECTIONS} connections open. Try again.")
