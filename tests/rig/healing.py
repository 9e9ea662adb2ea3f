"""Harming a hub's processes, and waiting until it has mended them. For `lares up` and for Compose."""

import os
import signal
import time
from contextlib import suppress
from pathlib import Path

import httpx

from lares_contracts.base import SERVICES

FAULTS = Path(__file__).with_name("faults")
MEMBERS = ("broker", *SERVICES)
THREADED = ("wake", "stt", "tts", "budget", "loops")
HARMS = {
    "killed": (signal.SIGKILL, MEMBERS, "killed"),
    "frozen": (signal.SIGSTOP, MEMBERS, "frozen"),
    "blocked": (signal.SIGUSR1, SERVICES, "hung"),
    "spinning": (signal.SIGVTALRM, SERVICES, "without end"),
    "thread": (signal.SIGUSR2, THREADED, "worker thread hung"),
}
"""The signal, whom it can harm, and a word of the cause that goes on record."""


def with_faults():
    """The environment of a hub that can be wedged."""
    return {"PYTHONPATH": os.pathsep.join(filter(None, (str(FAULTS), os.environ.get("PYTHONPATH"))))}


def eventually(condition, seconds=180):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.25)
    return value


class Patient:
    """`api` is an httpx client, and `processes()` gives each member's process id on this machine."""

    def __init__(self, api, processes, kill=os.kill):
        self.api, self._processes, self._kill = api, processes, kill

    def conditions(self):
        with suppress(httpx.TransportError):
            return {each["name"]: each for each in self.api.get("/health", timeout=2).json()["services"]}
        return {}

    def harm(self, kind, names):
        """Returns the seconds until each has a new process, and a light can be switched again."""
        before, began, wall = self._processes(), time.monotonic(), time.time()
        for name in names:
            self._kill(before[name], HARMS[kind][0])
        eventually(lambda: all(self._now().get(name, before[name]) != before[name] for name in names))
        eventually(lambda: self._mended(names, wall) and self._serving(), 100)
        seconds, after = time.monotonic() - began, self._processes()
        assert {name for name in MEMBERS if after[name] != before[name]} == set(names)
        return seconds

    def forgive(self, names=MEMBERS):
        for name in names:
            self.api.delete(f"/health/{name}/breakers").raise_for_status()
        eventually(lambda: not any(r["counts"] for n in names for r in self.conditions()[n]["repairs"]))

    def _now(self):
        with suppress(OSError):  # One has just ended.
            return self._processes()
        return {}

    def _mended(self, names, since):
        """A new process shows by the repair that it reports."""
        found = self.conditions()
        began = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(since))
        ready = found and all(each["status"] == "ready" for each in found.values())
        # The broker's outages are noted by `health`, if that is there to see them.
        seen = set(names) - ({"broker"} if "health" in names else set())
        return ready and all(any(r["at"] >= began for r in found[name]["repairs"]) for name in seen)

    def _serving(self):
        answer = self.api.post("/ask", json={"text": "turn on the kitchen light"}).json()
        return [action["grade"] for action in answer.get("actions", ())] == ["CONFIRMED"]

    def survives(self, kind, names):
        self.harm(kind, names)
        found = self.conditions()
        for name in set(names) - {"broker"}:
            assert HARMS[kind][2] in found[name]["repairs"][-1]["cause"], found[name]

    def alerts(self, name):
        return [item for item in self.api.get("/inbox").json() if f"My {name} service" in str(item)]
