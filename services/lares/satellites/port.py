"""The Wyoming port. The protocol has no login, so only Home Assistant's address is let in."""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator
from contextlib import suppress
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

from lares.runtime.ports import listen
from lares.runtime.recent import Recent
from lares.runtime.service import Report, Service
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares.satellites.port_call import Call
from lares.satellites.port_offer import offer
from lares.satellites.streams import facing
from lares.satellites.wyoming_wire import Wire
from lares_contracts.personas import Cast
from lares_contracts.settings import Settings
from lares_contracts.speech import Speech

log = logging.getLogger(__name__)

MOST_CALLS = 16
LONGEST_CALL_SECONDS = 600
RESOLVE_SECONDS = 60


def _wanted(settings: Settings) -> tuple[int, tuple[str, ...]] | None:
    """The port, and the hosts that may use it."""
    wyoming, host = settings.wyoming, urlsplit(settings.ha.url or "").hostname
    hosts = wyoming.allow.split(",") if wyoming.allow else [host] if host else []
    return (wyoming.port, tuple(hosts)) if wyoming.enabled else None


def _plain(address: str) -> str:
    parsed = ip_address(address.partition("%")[0])
    return str((isinstance(parsed, IPv6Address) and parsed.ipv4_mapped) or parsed)


async def _resolve(hosts: tuple[str, ...]) -> list[str]:
    """Their addresses, IPv4 first. One host that is away does not lock the others out."""
    found: list[str] = []
    for host in hosts:
        with suppress(OSError, UnicodeError):
            answers = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
            found += (_plain(str(answer[4][0])) for answer in answers)
    return sorted(dict.fromkeys(found), key=lambda address: ":" in address)


class Port:
    def __init__(self, service: Service) -> None:
        self._service, self._cast = service, Cast()
        self._allowed: list[str] = []
        self._calls: dict[int, tuple[Call, asyncio.Task[None]]] = {}
        self._refused: Recent[str, None] = Recent(32)
        service.on(Cast)(lambda cast: setattr(self, "_cast", cast))
        service.follows(_wanted)(self._keep_open)

    def owns(self, device: str) -> bool:
        return self._call(device) is not None

    async def play(self, device: str, pieces: AsyncIterator[Speech]) -> None:
        if call := self._call(device):
            with suppress(OSError):  # Home Assistant wants no more of it.
                await call.play(pieces)

    def _call(self, device: str) -> Call | None:
        return next((call for call, _ in self._calls.values() if call.speaker.device == device), None)

    async def _keep_open(self, wanted: tuple[int, tuple[str, ...]] | None, report: Report) -> None:
        if wanted is None:
            return
        port, hosts = wanted
        if not hosts:
            raise Trouble("wyoming.enabled is on, but nobody may connect. Set ha.url or wyoming.allow.")
        self._allowed = await _resolve(hosts)
        if not self._allowed:
            raise Trouble(f"The Wyoming port cannot find {hosts[0]}. Set wyoming.allow to its address.")
        while True:
            await self._listen(self._own_address(), port, hosts, report)

    def _own_address(self) -> str:
        try:
            return os.environ.get("LARES_HOST") or facing(self._allowed[0])
        except OSError as error:
            raise Trouble(f"The Wyoming port has no route to {self._allowed[0]}.") from error

    async def _listen(self, host: str, port: int, hosts: tuple[str, ...], report: Report) -> None:
        """Returns when our own address changes."""
        server = await asyncio.start_server(self._admit, sock=listen((host, port), "wyoming.port"))
        log.info("The Wyoming port is open at %s:%s to %s.", host, port, ", ".join(self._allowed))
        report("ready", None)
        try:
            while host == self._own_address():
                await asyncio.sleep(RESOLVE_SECONDS)
                self._allowed = await _resolve(hosts) or self._allowed
        finally:
            server.close()
            await stop(task for _, task in self._calls.values())

    def _admit(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        wire, peer = Wire(reader, writer), writer.get_extra_info("peername")
        address = _plain(peer[0]) if peer else "a peer that has gone"
        slot = min(set(range(MOST_CALLS)) - self._calls.keys(), default=None)
        if address not in self._allowed:
            self._refuse(wire, f"{address}. If that is Home Assistant, set wyoming.allow to it")
        elif slot is None:
            self._refuse(wire, f"a connection, since {MOST_CALLS} are open")
        else:
            # `wake` keeps an ear for each microphone's name, so the names are used again.
            call = Call(self._service, wire, f"wyoming.{slot}", lambda: offer(self._cast))
            task = self._service.spawn(_serve(call))
            self._calls[slot] = call, task
            task.add_done_callback(lambda _: wire.close())
            task.add_done_callback(lambda _: self._calls.pop(slot))

    def _refuse(self, wire: Wire, what: str) -> None:
        wire.close()
        if what not in self._refused:
            self._refused[what] = None
            log.warning("The Wyoming port refused %s.", what)


async def _serve(call: Call) -> None:
    # It hung up, ran out of time, or sent what is no Wyoming event.
    with suppress(OSError, EOFError):
        async with asyncio.timeout(LONGEST_CALL_SECONDS):
            await call.serve()
