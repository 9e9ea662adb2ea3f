"""What a soak does to the hub's processes and to Home Assistant."""

import asyncio
import os
import signal
from contextlib import suppress
from typing import NamedTuple

from tests.rig.healing import MEMBERS
from tests.rig.isolation import ports_of

HOUSE = "Home Assistant"
SECONDS = {"killed": (0,), "frozen": (1, 3, 12), "cut off": (2, 4, 8, 25)}
"""The longest outlast a warden's patience, and the keepalive of a link."""


class Harm(NamedTuple):
    kind: str
    victim: str
    seconds: float = 0

    def __str__(self):
        return f"{self.victim} {self.kind}" + f" for {self.seconds} s" * bool(self.seconds)


def every_harm(chance):
    victims = (*MEMBERS, HOUSE)
    harms = [Harm(kind, victim, chance.choice(SECONDS[kind])) for kind in SECONDS for victim in victims]
    return chance.sample(harms, len(harms))


def spared(harms):
    """Made too brief to end any of the hub's processes, so that a leak has time to show."""
    briefest = {"frozen": 1, "cut off": 4}
    return [
        harm if harm.victim == HOUSE else harm._replace(seconds=min(harm.seconds, briefest[harm.kind]))
        for harm in harms
        if harm.kind != "killed" or harm.victim == HOUSE
    ]


class Harmer:
    def __init__(self, hub, ha, firewall):
        self._hub, self._ha, self._firewall = hub, ha, firewall

    async def inflict(self, harm, pids):
        """Returns when the harm is lifted. Restarting is left to the hub, except that of Home Assistant."""
        pid = self._ha.pid if harm.victim == HOUSE else pids[harm.victim]
        with suppress(ProcessLookupError, FileNotFoundError):  # Another harm has ended it.
            match harm.kind:
                case "killed":
                    await self._kill(pid, harm.victim)
                case "frozen":
                    await self._freeze(pid, harm.seconds)
                case _:
                    await self._cut(self._ports(pid, harm.victim), harm.seconds)

    async def _kill(self, pid, victim):
        os.kill(pid, signal.SIGKILL)
        if victim == HOUSE:
            await asyncio.to_thread(self._ha.restart)

    @staticmethod
    async def _freeze(pid, seconds):
        process = os.pidfd_open(pid)  # Its warden may end it meanwhile, and the id go to another.
        try:
            signal.pidfd_send_signal(process, signal.SIGSTOP)
            await asyncio.sleep(seconds)
        finally:
            with suppress(ProcessLookupError):
                signal.pidfd_send_signal(process, signal.SIGCONT)
            os.close(process)

    def _ports(self, pid, victim):
        broker = int(self._hub.env["LARES_MQTT_PORT"])
        return {HOUSE: [self._ha.port], "broker": [broker]}.get(victim) or ports_of(pid, broker)

    async def _cut(self, ports, seconds):
        await asyncio.to_thread(self._firewall.cut, ports)
        await asyncio.sleep(seconds)
        await asyncio.to_thread(self._firewall.mend, ports)
