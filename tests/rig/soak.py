"""Mixed turns against a whole hub and Home Assistant, in rounds. It runs inside `isolation.run_apart`.

In a round, half the turns meet the harms. The rest come once the hub has mended itself.
"""

import asyncio
import re
import time
from collections import Counter, deque
from contextlib import AsyncExitStack, contextmanager, suppress
from pathlib import Path

import httpx

from tests.rig import home_assistant_witness as witness
from tests.rig.healing import Patient, eventually
from tests.rig.home_assistant import HomeAssistant
from tests.rig.home_assistant_install import home_assistant_python
from tests.rig.hub import Hub
from tests.rig.llm import Counted, Llm, control
from tests.rig.soak_audit import TOKENS, Evidence
from tests.rig.soak_errands import WITH_DEVICE
from tests.rig.soak_harms import Harmer
from tests.rig.voices import speech

ROOMS = {"kitchen": "device", "bedroom": "hub"}
"""Those that are spoken in, and who hears their wake word."""
DESK = "office"
"""Where the typed turns come from, and so where reminders are spoken."""
TYPISTS, SPOKEN_A_ROUND = 3, 2
WAKE, COMMAND, LIGHT = (0.5, "Hey Jarvis."), (0.4, "Turn on the bed light."), "light.bed_light"
PATIENCE = 240
"""Seconds in which the hub must mend itself, and a room answer, on however slow a machine."""


def cache_downloads(folder):
    """While there is still a network."""
    home_assistant_python()
    speech(*WAKE, *COMMAND)
    with Hub(folder) as hub:
        # The personas' voices and the memory's model come in the background, each by a child process.
        fetching = deque([True], maxlen=8)
        eventually(lambda: fetching.append(_has_grandchildren(hub)) or not any(fetching), 600)


def _has_grandchildren(hub):
    tasks = (task for pid in hub.children().values() for task in Path(f"/proc/{pid}/task").iterdir())
    with suppress(OSError):  # A thread has just ended.
        return any((task / "children").read_text() for task in tasks)
    return True


@contextmanager
def house(folder, errands):
    """Home Assistant with a switch for each errand, the stand-in LLM, and a hub that knows of both."""
    switches = {each.key: {"name": each.name} for each in errands if each.kind in WITH_DEVICE}

    def reply(request):
        # Earlier sentences may be quoted before it.
        said = re.split("do with the |story", str(request.said))[-1]
        wanted = next((e for e in errands if e.kind == "tool" and said.startswith(e.name)), None)
        return control(wanted.entity, "turn_on") if wanted else "Once upon a time.", Counted(*TOKENS)

    witness.install(folder / "ha")
    with HomeAssistant(folder / "ha", config={"input_boolean": switches, "witness": {}}) as ha, Llm() as llm:
        ha.expose("todo.shopping_list", *(f"input_boolean.{key}" for key in switches))
        llm.otherwise = reply
        with Hub(folder / "hub", {"LARES_HA_URL": ha.url, "LARES_HA_TOKEN": ha.user_token}) as hub:
            yield hub, ha, llm


def use(hub, llm, price=None):
    """With no price it is a local model, and free."""
    prices = {"price_in": price, "price_out": price} if price else {}
    # The model comes last, so that it is prepared once, and never tried at its provider's address.
    settings = prices | {key: llm.settings[key] for key in ("url", "key", "model")}
    for key, value in settings.items():
        hub.api.put(f"/settings/llm.{key}", json={"value": value}).raise_for_status()
    hub.cli("status", "--wait", str(PATIENCE))


class Soak:
    """`breaches` holds each broken promise, in words."""

    def __init__(self, hub, ha, llm, firewall, chance):
        self.hub, self._ha, self._llm, self._chance = hub, ha, llm, chance
        self._harmer, self._patient = Harmer(hub, ha, firewall), Patient(hub.api, hub.children)
        self._free_calls, self._stack, self._satellites = len(llm.requests), AsyncExitStack(), {}
        self.errands, self.breaches, self.harms, self.mending, self.spoken = [], [], [], [], Counter()
        self.stumbles = []
        """The errands that failed although the hub was whole."""

    async def __aenter__(self):
        await asyncio.to_thread(use, self.hub, self._llm, price=1)
        for room, wake in {**ROOMS, DESK: "device"}.items():
            self._satellites[room] = await self._stack.enter_async_context(
                self.hub.satellite(room, wake=wake)
            )
        api = httpx.AsyncClient(
            base_url=self.hub.api.base_url, headers=self.hub.api.headers, timeout=120, trust_env=False
        )
        self._api = await self._stack.enter_async_context(api)
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def round(self, errands, harms):
        chance, pids, half = self._chance, self.hub.children(), len(errands) // 2
        room, strike = [*ROOMS][len(self.mending) % len(ROOMS)], asyncio.Event()
        # So that the harms find both the spoken turn and a typed one at any stage.
        lead, fatal, lag = chance.uniform(0.5, 4), errands[chance.randrange(half // 2)], chance.random() / 20

        async def harm():
            await strike.wait()
            await asyncio.sleep(lag)
            await asyncio.gather(*(self._harmer.inflict(each, pids) for each in harms))

        async def type_into_it():
            await asyncio.sleep(lead)
            await self._type(errands[:half], lambda errand: errand is fatal and strike.set())

        speaking = asyncio.create_task(self._speak(room))
        await asyncio.gather(harm(), type_into_it())
        lifted = time.monotonic()
        await asyncio.to_thread(self._await_mending, {each.victim for each in harms} & pids.keys())
        self.mending.append(time.monotonic() - lifted)
        await asyncio.wait([speaking], timeout=1)
        speaking.cancel()
        await asyncio.gather(self._type(errands[half:]), self._expect_an_answer(room, harms))
        self.stumbles += [each for each in errands[half:] if not each.acknowledged]
        self.harms += harms
        ended = {name for name, pid in self.hub.children().items() if pid != pids.get(name)}
        if bystanders := ended - {each.victim for each in harms}:
            self.breaches.append(f"{', '.join(bystanders)} ended, after: {', '.join(map(str, harms))}")

    async def audit(self):
        """Once all that was put off has come due. Returns the evidence."""
        for room in self._satellites:
            said = await self._api.post("/say", json={"text": "That is all.", "room": room})
            if said.json().get("rooms") != {room: "played"}:
                self.breaches.append(f"The {room} takes no announcement: {said.text}")
        deadline = time.monotonic() + PATIENCE / 2
        while True:
            self.llm_calls = len(self._llm.requests) - self._free_calls
            evidence = await asyncio.to_thread(Evidence.of, self.hub, self._ha)
            found = [*evidence.breaches(self.errands, self.llm_calls)]
            owed = any(each.loop in evidence.loops for each in self.errands if each.kind == "later")
            if not (found or owed) or time.monotonic() > deadline:
                break
            await asyncio.sleep(1)
        if evidence.calls[LIGHT] > self.spoken["said"]:
            found.append(f"{self.spoken['said']} spoken commands made {evidence.calls[LIGHT]} calls")
        self.breaches += found
        return evidence

    def memory(self):
        """By name: each process's id, and the megabytes that it has allocated and holds."""
        found = {}
        for name, pid in {"up": self.hub.process.pid, **self.hub.children()}.items():
            held = re.findall(r"(?:RssAnon|VmSwap):\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
            found[name] = pid, sum(map(int, held)) / 1024
        return found

    async def _type(self, errands, begins=lambda errand: None):
        waiting = deque(errands)
        self.errands += errands

        async def typist():
            while waiting:
                begins(errand := waiting.popleft())
                try:
                    asked = await self._api.post("/ask", json={"text": errand.sentence, "room": DESK})
                    errand.answered(asked.json() if asked.is_success else {"reply": asked.text})
                except httpx.TransportError as error:
                    errand.reply = repr(error)
                if not errand.acknowledged:
                    await asyncio.sleep(1)  # Or one outage would use up all the turns.

        await asyncio.gather(*(typist() for _ in range(TYPISTS)))

    async def _speak(self, room):
        """Whether the room answered as it should."""
        satellite = self._satellites[room]
        with suppress(TimeoutError):
            await satellite.ready()
            await (satellite.wake() if ROOMS[room] == "device" else satellite.say(speech(*WAKE)))
            earlier = len(satellite.replies)
            self.spoken["said"] += 1
            await satellite.say(speech(*COMMAND))
            if re.search(r"bed light is (already )?on", (await satellite.reply(earlier, 15)).text):
                self.spoken["answered"] += 1
                return True
        return False

    async def _expect_an_answer(self, room, harms):
        deadline = time.monotonic() + PATIENCE
        while not await self._speak(room):
            self.spoken["repeated"] += 1
            if time.monotonic() > deadline:
                self.breaches.append(f"The {room} is stuck, after: {', '.join(map(str, harms))}")
                return

    def _await_mending(self, victims):
        """Their breakers are then closed, since three restarts an hour would not last a soak."""

        def mended():
            with suppress(httpx.HTTPError, KeyError):
                if not self.hub.api.get("/status").raise_for_status().json()["ready"]:
                    return False
                # A service that was cut off passes for ready until its link has caught up.
                for path in ("/memory?most=1", "/inbox?most=1", "/budget", f"/house/{LIGHT}"):
                    self.hub.api.get(path).raise_for_status()
                conditions = self._patient.conditions()
                spent = [name for name in victims if any(r["counts"] for r in conditions[name]["repairs"])]
                for name in spent:
                    self.hub.api.delete(f"/health/{name}/breakers")
                return not spent and " is o" in self.hub.say("is the ceiling fan on")["reply"]
            return False

        eventually(mended, PATIENCE)
