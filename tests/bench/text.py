"""Time typed turns from text to graded result, against a real Home Assistant. Run it on an idle machine."""

import asyncio
import os
import re
import tempfile
import time
from itertools import product
from pathlib import Path

import numpy as np

from lares.runtime.bus import Bus
from lares.runtime.service import account
from lares_contracts.turns import Ask
from tests.rig.home_assistant import HomeAssistant
from tests.rig.hub import Hub
from tests.rig.llm import Llm
from tests.rig.satellite import Satellite
from tests.rig.voices import speech

SIZES = (50, 5000)
TURNS = 100
IDLE_SECONDS = 30
NAME_PARTS = (
    "north south east west upper lower front back inner outer corner middle side top main spare",
    "oak pine maple cedar birch willow aspen walnut hazel olive laurel poplar rowan alder elm yew ash fir",
    "pump urn charger printer router fridge kettle toaster dryer mixer grinder boiler filter amplifier "
    "projector scanner feeder purifier",
)


def names(count):
    every = [" ".join(words) for words in product(*map(str.split, NAME_PARTS))]
    return [str(name) for name in np.random.default_rng(0).permutation(every)[:count]]


def sentences(count):
    """Each one changes a state."""
    picked = names(count)[:: max(1, count // 25)][:25]
    return [
        f"turn {'off' if n // len(picked) % 2 else 'on'} the {picked[n % len(picked)]}" for n in range(TURNS)
    ]


def rules(count):
    picked = names(count)[:50]
    pairs = zip(picked[:25], picked[25:], strict=True)
    return [f"when the {one} turns on, turn on the {other}" for one, other in pairs]


def show(label, seconds):
    median, p90 = np.percentile(seconds, [50, 90]) * 1000
    print(f"  {label:<32} median {median:6.1f} ms   p90 {p90:6.1f} ms", flush=True)


def timed(ask, texts):
    seconds = []
    for text in texts:
        began = time.perf_counter()
        answer = ask(text)
        seconds.append(time.perf_counter() - began)
        assert all(action["grade"] == "CONFIRMED" for action in answer["actions"]), answer
        assert bool(answer["actions"]) == text.startswith("turn"), answer
    return seconds


async def over_mqtt(hub, texts):
    os.environ.update({name: hub.env[name] for name in ("LARES_DATA", "LARES_MQTT_PORT")})
    bus, seconds = Bus(account("owner")), []
    running = asyncio.create_task(bus.run())
    await bus.connected.wait()
    for text in texts:
        began = time.perf_counter()
        assert (await bus.ask(Ask(text=text))).actions[0].grade == "CONFIRMED"
        seconds.append(time.perf_counter() - began)
    running.cancel()
    return seconds


def cpu_seconds(pids):
    ticks = (Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()[11:13] for pid in pids)
    return sum(int(tick) for pair in ticks for tick in pair) / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    return int(re.search(r"Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]) / 1024


async def footprint(hub, llm):
    """After both Whisper passes, an LLM turn, a second voice and a recall, with a satellite streaming."""
    for key in ("model", "url", "key"):
        hub.cli("config", "set", f"llm.{key}", llm.settings[key])
    hub.cli("status", "--wait", "120")
    llm.will("Once there was a lighthouse, and it stood alone on a rock for a very long time.")
    clip = speech(0.3, "Tell me a story about the sea.", 0.3).write(hub.folder / "in.wav")
    assert hub.ask("--audio", clip, "--out", "out.wav")["route"] == "agent"
    assert hub.ask("Kestrel, what time is it?", "--out", "out.wav")["persona"] == "kestrel"
    processes = {"up": hub.process.pid, **hub.children()}
    async with Satellite() as satellite:
        await asyncio.to_thread(hub.cli, "satellites", "add", satellite.url, "--room", "kitchen")
        await asyncio.sleep(IDLE_SECONDS)  # Stock phrases are still being synthesised.
        before = cpu_seconds(processes.values())
        await asyncio.sleep(IDLE_SECONDS)
        busy = (cpu_seconds(processes.values()) - before) / IDLE_SECONDS
    sizes = {name: round(megabytes(pid)) for name, pid in processes.items()}
    print(
        f"  Memory (PSS) {sum(sizes.values())} MB: {sizes}\n  Idle with one satellite: {busy:.1%} of a core"
    )


def measure(count, folder):
    flags = {f"flag_{number}": {"name": name} for number, name in enumerate(names(count))}
    with HomeAssistant(folder / "ha", config={"input_boolean": flags}) as ha:
        ha.expose(*ha.states(), exposed=False)
        ha.expose(*(f"input_boolean.{flag}" for flag in flags))
        began = time.perf_counter()
        with (
            Hub(folder / "hub", {"LARES_HA_URL": ha.url, "LARES_HA_TOKEN": ha.user_token}) as hub,
            Llm() as llm,
        ):
            exposed = len(hub.api.get("/house").json()["entities"])
            print(f"{exposed} entities. Ready {time.perf_counter() - began:.1f} s after `lares up`.")
            time.sleep(5)
            texts, few = sentences(count), names(count)[:25]
            show("HTTP, command", timed(hub.say, texts))
            show("HTTP, question", timed(hub.say, [f"is the {name} on" for name in names(count)[:50]]))
            show(
                "HTTP, not understood", timed(hub.say, [f"sing to the {name}" for name in names(count)[:50]])
            )
            show("HTTP, making a rule", timed(hub.say, rules(count)))
            assert len(hub.api.get("/loops").json()) == len(rules(count))
            hub.say("delete all rules")
            show("HTTP, remembering", timed(hub.say, [f"remember that the {n} was a gift" for n in few]))
            show("HTTP, recalling", timed(hub.say, [f"what do you remember about the {n}" for n in few]))
            show("MQTT, command", asyncio.run(over_mqtt(hub, texts)))
            show("lares ask, command", timed(hub.ask, texts[:20]))
            if count == SIZES[0]:
                asyncio.run(footprint(hub, llm))


if __name__ == "__main__":
    for size in SIZES:
        with tempfile.TemporaryDirectory(prefix="lares-bench-") as scratch:
            measure(size, Path(scratch))
