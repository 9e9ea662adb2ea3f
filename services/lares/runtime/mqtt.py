"""A connection to the broker that comes back by itself. The only module that knows the MQTT library."""

import asyncio
import logging
import math
import socket
import ssl
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import aiomqtt
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from lares.runtime import trust
from lares.runtime.backlog import Backlog

log = logging.getLogger(__name__)

QUEUE = 4096
RETRY_SECONDS = 0.5
REFUSED_SECONDS = 5
KEEPALIVE, WORKER_KEEPALIVE = 15, 4
"""Seconds. A worker that loses its power closes no socket, so only silence tells of its end."""
BAD_LOGIN = (134, 135)
"""MQTT 5's reason codes."""


@dataclass(frozen=True)
class Packet:
    topic: str
    payload: bytes
    qos: int = 1
    retain: bool = False
    expiry: int | None = None
    reply_to: str | None = None
    correlation: bytes | None = None


@dataclass(frozen=True)
class Account:
    host: str
    port: int
    login: str
    password: str = field(repr=False)
    tls: bool = False
    fingerprint: str | None = None
    """Of the broker's certificate, in place of an authority."""
    seat: str | None = None
    """A worker logs in under this, with part of the rights of `login`."""

    @classmethod
    def at(cls, url: str, login: str | None, password: str | None) -> "Account":
        address = urlsplit(url)
        tls = address.scheme == "mqtts"
        return cls(
            address.hostname or "", address.port or (8883 if tls else 1883), login or "", password or "", tls
        )


def _properties(packet: Packet, kind: int = PacketTypes.PUBLISH) -> Properties | None:
    values = {
        "MessageExpiryInterval": packet.expiry,
        "ResponseTopic": packet.reply_to,
        "CorrelationData": packet.correlation,
    }
    if not any(values.values()):
        return None
    properties = Properties(kind)  # type: ignore[no-untyped-call]
    for name, value in values.items():
        if value:
            setattr(properties, name, value)
    return properties


def _will(packet: Packet) -> aiomqtt.Will:
    properties = _properties(packet, PacketTypes.WILLMESSAGE)
    return aiomqtt.Will(packet.topic, packet.payload, packet.qos, packet.retain, properties)


def _tls(account: Account) -> ssl.SSLContext | None:
    if account.fingerprint:
        return trust.pinning(f"{account.host}:{account.port}", account.fingerprint)
    return ssl.create_default_context() if account.tls else None


@asynccontextmanager
async def _leaving_a_will(client: aiomqtt.Client) -> AsyncIterator[None]:
    """After an error aiomqtt would say an orderly goodbye, and nobody would learn that work was dropped."""
    try:
        yield
    except Exception:
        client._client.disconnect(ReasonCode(PacketTypes.DISCONNECT, "Disconnect with will message"))
        raise


class Connection:
    """Packets leave in the order given. While the broker is away they are dropped, never replayed."""

    def __init__(
        self, account: Account, client_id: str, will: Packet | None, largest_packet: int | None = None
    ) -> None:
        """The broker keeps back any message over `largest_packet` bytes."""
        self.problem, self.refused = "", False
        """Why the last try failed, and whether it was the login."""
        self._largest_packet = largest_packet
        self._tls = _tls(account)
        self._account, self._client_id, self._will = account, client_id, will
        self._outgoing: asyncio.Queue[Packet] | None = None

    def send(self, packet: Packet) -> bool:
        if self._outgoing is not None:
            with suppress(asyncio.QueueFull):
                self._outgoing.put_nowait(packet)
                return True
        return False

    async def flush(self) -> None:
        if self._outgoing is not None:
            await self._outgoing.join()

    async def run(
        self, filters: Sequence[str], receive: Callable[[Packet], None], changed: Callable[[bool], None]
    ) -> None:
        reported = False
        while True:
            client = self._client()
            try:
                async with client, _leaving_a_will(client), asyncio.TaskGroup() as tasks:
                    if filters:
                        # So that a command which is being retained is known for one as it is published.
                        options = SubscribeOptions(qos=1, retainAsPublished=True)
                        await client.subscribe([(topic, options) for topic in filters])
                    self._outgoing = Backlog(QUEUE)
                    tasks.create_task(self._send_all(client, self._outgoing))
                    if reported:
                        log.info("The broker is back.")
                    reported = self.refused = False
                    changed(True)
                    await self._receive_all(client, receive)
            except* aiomqtt.MqttError as errors:
                self.problem = str(errors.exceptions[0])
                before, self.refused = self.refused, getattr(errors.exceptions[0], "rc", None) in BAD_LOGIN
                if self.refused and not before and self._account.seat:
                    log.warning("The hub refuses this worker's ticket. See `lares workers list` there.")
                elif not reported:
                    host, port = self._account.host, self._account.port
                    log.warning("No broker at %s:%s (%s). Trying on.", host, port, self.problem)
                reported = True
            # After a refused login aiomqtt leaves an error unread, which asyncio would log at every try.
            client._disconnected.add_done_callback(lambda done: done.cancelled() or done.exception())
            self._outgoing = None
            changed(False)
            await asyncio.sleep(REFUSED_SECONDS if self.refused else RETRY_SECONDS)

    def _client(self) -> aiomqtt.Client:
        properties = Properties(PacketTypes.CONNECT)  # type: ignore[no-untyped-call]
        if self._largest_packet:
            properties.MaximumPacketSize = self._largest_packet
        return aiomqtt.Client(
            self._account.host,
            self._account.port,
            username=self._account.seat or self._account.login or None,
            password=self._account.password or None,
            tls_context=self._tls,
            properties=properties,
            identifier=self._client_id,
            protocol=aiomqtt.ProtocolVersion.V5,
            will=_will(self._will) if self._will else None,
            keepalive=WORKER_KEEPALIVE if self._account.seat else KEEPALIVE,
            queue_type=Backlog,
            max_queued_incoming_messages=QUEUE,
            # Without this a request and its reply take 40 ms and not 1.
            socket_options=[(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)],
        )

    @staticmethod
    async def _send_all(client: aiomqtt.Client, outgoing: asyncio.Queue[Packet]) -> None:
        while True:
            packet = await outgoing.get()
            with suppress(ValueError):  # A response topic that MQTT does not allow.
                # A time limit costs a task for each piece of audio. The keepalive finds a dead link.
                await client.publish(
                    packet.topic,
                    packet.payload,
                    packet.qos,
                    packet.retain,
                    _properties(packet),
                    timeout=None if packet.qos else math.inf,
                )
            outgoing.task_done()
            # Python 3.11's wait_for, inside publish, can swallow a cancellation.
            if (task := asyncio.current_task()) and task.cancelling():
                return

    @staticmethod
    async def _receive_all(client: aiomqtt.Client, receive: Callable[[Packet], None]) -> None:
        async for message in client.messages:
            receive(
                Packet(
                    message.topic.value,
                    bytes(message.payload),
                    retain=bool(message.retain),
                    reply_to=getattr(message.properties, "ResponseTopic", None),
                    correlation=getattr(message.properties, "CorrelationData", None),
                )
            )
