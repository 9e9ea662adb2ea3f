"""A real Mosquitto with Lares's own logins and rights, and services wired to it inside the test."""

import asyncio
import importlib
import os
import random
import socket
import subprocess
import sys
import time
from contextlib import suppress
from itertools import cycle

from lares.cli.broker import init
from lares.runtime import places
from lares.runtime.bus import Bus
from lares.runtime.service import Service, account
from lares.runtime.tasks import stop
from lares_contracts.base import new_id
from lares_contracts.health import Heartbeat
from lares_contracts.personas import Cast, Persona
from lares_contracts.revealing import SECTIONS
from lares_contracts.settings import CurrentSettings, Settings

_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_WORKERS = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))
# A port is free until its server has started, so no two workers may draw from the same ones.
_SHARE = range(20_010 + _WORKER, 32_000, _WORKERS)
_PORTS = cycle(random.sample(_SHARE, len(_SHARE)))


def free_port():
    """Below the range that the kernel hands to outgoing connections, one of which could take it meanwhile."""
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(_PORTS))):
            return port


async def until(condition, seconds=20):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        await asyncio.sleep(0.01)
    return value


class Broker:
    """Uses LARES_DATA and LARES_MQTT_PORT. The test plays the part of any service that it does not start."""

    def __init__(self):
        self._running = []
        self._web = None
        self.settings = Settings()
        self.cast = Cast(personas=(Persona(id="lares", name="Lares", prompt="You are Lares."),))
        self.heartbeats = {}
        init()

    async def start(self):
        self._process = await asyncio.to_thread(
            subprocess.Popen, [sys.executable, "-m", "lares", "run", "broker"]
        )

        def listening():
            with suppress(OSError), socket.create_connection(places.broker_address()):
                return True

        await until(listening)

    def kill(self):
        self._process.kill()
        self._process.wait()

    async def close(self):
        await stop(self._running)
        self.kill()

    def bus(self, login):
        """Declare its listeners, then `await connect(bus)`."""
        return Bus(account(login))

    async def connect(self, bus):
        bus.running = asyncio.create_task(bus.run())
        self._running.append(bus.running)
        await until(bus.connected.is_set)
        return bus

    async def configure(self, **sections):
        """Play `web`: put these settings, and `cast`, in force."""
        self.settings = Settings(**sections)
        if self._web is None:
            web = self._web = self.bus("web")
            web.on(Heartbeat)(lambda beat: self.heartbeats.update({beat.service: beat}))

            async def reveal(request):
                return SECTIONS[type(request)](self.settings)

            for request in SECTIONS:
                web.answers(request)(reveal)

            await self.connect(web)
        self._revision = new_id()
        self._web.tell(CurrentSettings(revision=self._revision, settings=self.settings))
        self._web.tell(self.cast)

    async def serve(self, name, status="ready"):
        """Run a real service here, and wait for its status."""
        if self._web is None:
            await self.configure()
        service = Service(name)
        importlib.import_module(f"lares.{name}.service").wire(service)
        await self.connect(service)
        await self.reports(name, status)
        return service

    async def reports(self, name, status="ready"):
        def current():
            beat = self.heartbeats.get(name)
            return beat and (beat.status, beat.settings) == (status, self._revision) and beat

        return await until(current, 300)
