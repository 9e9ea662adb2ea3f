"""Time that stands still while anything is at work, and then jumps to the next timer.

Every clock of the process is this one: wall, monotonic and the event loop's. So a deadline never passes
because the machine is busy. Work is a callback that is ready, a thread's job, a reply that an HTTP server
owes, or a packet on its way through the broker. The last is found by pinging: the broker answers a ping
after all that came before it.
"""

import asyncio
import sys
import time
from functools import wraps

import aiohttp
import aiomqtt
import anyio.to_thread
import time_machine
from httpcore._backends.anyio import AnyIOBackend, AnyIOStream
from paho.mqtt import client as paho

TICK = 1e-5
"""Each turn of the event loop takes this long, so that no two things happen at the very same time."""
STUCK_SECONDS = 120
_monotonic, _clock_gettime = time.monotonic, time.clock_gettime


class Timeline:
    """Takes over the running event loop until `patch` is undone and `close` is called."""

    current = None

    def __init__(self, start, patch):
        self.elapsed, self._start, self._base = 0.0, start.timestamp(), _monotonic()
        self._travel = time_machine.travel(self._start, tick=False)
        self._traveller = self._travel.start()
        self._jobs, self._clients, self._wrote, self._pinged = set(), set(), set(), set()
        self._unheard, self._waiting_since = False, None
        loop = asyncio.get_running_loop()
        self._poll = loop._selector.select
        patch.setattr(loop._selector, "select", self._select)
        patch.setattr(Timeline, "current", self)
        patch.setattr(time, "monotonic", monotonic)
        patch.setattr(time, "clock_gettime", clock_gettime)
        for name, module in list(sys.modules.items()):
            if name.startswith("lares") and vars(module).get("monotonic") is _monotonic:
                patch.setattr(module, "monotonic", monotonic)
        self._watch_threads(patch)
        self._watch_http(patch)
        self._watch_broker(patch)

    def close(self):
        self._travel.stop()

    def _pass(self, seconds):
        self.elapsed += seconds
        self._traveller.move_to(self._start + self.elapsed)

    def _select(self, timeout):
        if (events := self._poll(0)) or timeout == 0:
            self._waiting_since = None
        elif timeout is None or self._at_work():
            self._waiting_since = self._waiting_since or _monotonic()
            assert _monotonic() - self._waiting_since < STUCK_SECONDS, (
                f"stuck on {self._jobs or self._pinged}"
            )
            if events := self._poll(0.05):
                self._waiting_since = None
            return events
        else:
            self._pass(timeout)
        self._pass(TICK)
        return events

    def _at_work(self):
        if self._jobs:
            return True
        if not (self._wrote or self._pinged or self._unheard):
            return False
        self._clients = {each for each in self._clients if each.socket()}
        self._pinged &= self._clients
        if self._pinged or not all(each.is_connected() for each in self._clients):
            return True
        # First those who wrote, so that the broker has it all. Then everyone, so that it has passed it on.
        self._pinged = (self._wrote & self._clients) or set(self._clients)
        self._unheard, self._wrote = bool(self._wrote), set()
        for each in self._pinged:
            each.socket().send(bytes([paho.PINGREQ, 0]))
        return bool(self._pinged)

    def _watch_threads(self, patch):
        def watched(future, *, loop=None):
            self._jobs.add(job := wrap(future, loop=loop))
            job.add_done_callback(self._jobs.discard)
            return job

        wrap = asyncio.wrap_future
        patch.setattr(asyncio, "wrap_future", watched)
        patch.setattr(asyncio.futures, "wrap_future", watched)

    def _watch_http(self, patch):
        def watched(work):
            @wraps(work)
            async def working(*arguments, **options):
                self._jobs.add(job := (work.__name__, object()))
                try:
                    return await work(*arguments, **options)
                finally:
                    self._jobs.discard(job)

            return working

        # litellm calls some providers through httpcore, and others through aiohttp.
        for kind, name in (
            (AnyIOBackend, "connect_tcp"),
            (AnyIOStream, "read"),
            (AnyIOStream, "write"),
            (aiohttp.ClientSession, "_request"),
            (aiohttp.StreamReader, "_wait"),
        ):
            patch.setattr(kind, name, watched(getattr(kind, name)))
        # litellm ends each stream in one of anyio's own threads.
        patch.setattr(anyio.to_thread, "run_sync", watched(anyio.to_thread.run_sync))

    def _watch_broker(self, patch):
        queue, connect = paho.Client._packet_queue, paho.Client.connect

        def queued(client, *packet, **options):
            # Replaced and not changed, since a client connects in a thread.
            self._clients, self._wrote = self._clients | {client}, self._wrote | {client}
            return queue(client, *packet, **options)

        def connected(client, host, port, _keepalive, *more, **options):
            return connect(client, host, port, 3600, *more, **options)

        def answered(client):
            self._pinged.discard(client)
            return paho.MQTT_ERR_SUCCESS

        patch.setattr(paho.Client, "_packet_queue", queued)
        patch.setattr(paho.Client, "_handle_pingresp", answered)
        patch.setattr(paho.Client, "connect", connected)
        patch.setattr(aiomqtt.Client, "_misc_loop", lambda _: asyncio.Event().wait())


def monotonic():
    """A module that is imported meanwhile keeps this function, so it must work afterwards too."""
    return line._base + line.elapsed if (line := Timeline.current) else _monotonic()


def clock_gettime(clock):
    steady = clock in (time.CLOCK_MONOTONIC, getattr(time, "CLOCK_BOOTTIME", None))
    return monotonic() if steady and Timeline.current else _clock_gettime(clock)
