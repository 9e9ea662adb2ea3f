"""Raw access to a hub that a test started: its broker under each login, its ports, and its memory."""

import asyncio
import re
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from lares.runtime.mqtt import Account, Connection, Packet
from lares.runtime.tasks import stop
from lares_contracts.base import Request, new_id
from lares_contracts.catalogue import LOGINS, messages
from tests.rig.broker import until


class Logins:
    """It can write on every topic, as whichever service may."""

    def __init__(self):
        self.connections, self.replies = {}, {}

    async def send(self, kind, payload, route=None):
        """For a request, gives what its reply will be filed under in `replies`."""
        route, key = route or kind.route, new_id().encode()
        login = route.by[0]
        levels = dict.fromkeys(route.levels, "any") | {"service": login, "reader": route.to[0], "via": "web"}
        reply_to = f"{route.replies}/{login}/raw" if issubclass(kind, Request) else None
        packet = Packet(route.template.format(**levels), payload, route.qos, False, None, reply_to, key)
        while not self.connections[login].send(packet):
            await self.connections[login].flush()
            await asyncio.sleep(0)
        return key if reply_to else None

    async def flush(self):
        for connection in self.connections.values():
            await connection.flush()


@asynccontextmanager
async def logins(hub):
    held, tasks, connected = Logins(), [], set()

    def take(packet):
        held.replies[packet.correlation] = packet.payload

    for login in LOGINS:
        password = (hub.data / login / "broker-password").read_text().strip()
        account = Account("127.0.0.1", int(hub.env["LARES_MQTT_PORT"]), login, password)
        connection = held.connections[login] = Connection(account, f"{login}-raw", None)
        filters = [f"{root}/+/+/reply/{login}/raw" for root in ("lares", "lares-secret")]
        running = connection.run(filters, take, lambda up, login=login: up and connected.add(login))
        tasks.append(asyncio.create_task(running))
    try:
        await until(lambda: len(connected) == len(LOGINS), 60)
        yield held
    finally:
        await stop(tasks)


def routes():
    return [(kind, way) for kind in messages() for way in dict.fromkeys((kind.route, kind.route.secretly))]


async def pour(port, first, again=b"", times=0):
    """Sends without reading, until the other end hangs up. Gives the start of the answer."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    answer = asyncio.create_task(reader.read(1000))
    with suppress(ConnectionError):
        for piece in (first, *[again] * times):
            writer.write(piece)
            await writer.drain()
            await asyncio.sleep(0)
    try:
        return await answer
    except ConnectionError:
        return b""
    finally:
        writer.transport.abort()


def _megabytes(pid, field):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1000


@contextmanager
def watching(hub):
    """Afterwards no process has been replaced, and the dictionary has the MB by which each peak rose."""
    pids, growth = hub.children(), {}
    for pid in pids.values():
        Path(f"/proc/{pid}/clear_refs").write_text("5")  # The peak is forgotten.
    before = {name: _megabytes(pid, "VmRSS") for name, pid in pids.items()}
    yield growth
    assert hub.children() == pids, hub.log.read_text()[-3000:]
    growth |= {name: round(_megabytes(pid, "VmHWM") - before[name]) for name, pid in pids.items()}
