"""A real hub's CPU, and the time that a turn takes, as satellites stream to it."""

import asyncio
import os
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import numpy as np

from tests.rig.hub import Hub
from tests.rig.satellite import Satellite
from tests.rig.voices import speech

SATELLITES, SECONDS, SETTLE_SECONDS = 12, 10, 3


def cpu_seconds(processes: dict[str, int]) -> dict[str, float]:
    stats = {
        name: Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2] for name, pid in processes.items()
    }
    return {
        name: sum(map(int, stat.split()[11:13])) / os.sysconf("SC_CLK_TCK") for name, stat in stats.items()
    }


async def cpu(hub: Hub) -> str:
    await asyncio.sleep(SETTLE_SECONDS)
    processes = {"up": hub.process.pid, **hub.children()}
    before, began = cpu_seconds(processes), time.monotonic()
    await asyncio.sleep(SECONDS)
    shares = {
        name: (used - before[name]) / (time.monotonic() - began)
        for name, used in cpu_seconds(processes).items()
    }
    parts = ", ".join(f"{name} {shares[name]:.1%}" for name in ("satellites", "broker", "wake"))
    return f"{sum(shares.values()):.1%} of a core ({parts})"


async def turn_ms(satellite: Satellite, turns: int) -> float:
    """The median from the last speech to the first audio."""
    clip, times = speech("Hey Jarvis.", 0.3, "What time is it?"), []
    for _ in range(turns):
        index, started = len(satellite.replies), await satellite.say(clip)
        times.append((await satellite.reply(index)).first_audio_at - started - clip.speech_end)
        await asyncio.sleep(0.5)
    return 1000 * statistics.median(times)


async def measure(talk: np.ndarray, turns: int) -> None:
    with tempfile.TemporaryDirectory(prefix="lares-bench-") as folder, Hub(folder) as hub:
        async with AsyncExitStack() as stack:
            times = []

            async def report(setting: str) -> None:
                print(f"{setting}: {await cpu(hub)}", flush=True)
                satellites[0].room.hush()
                if turns:
                    times.append(await turn_ms(satellites[0], turns))
                    print(f"  a turn takes {times[-1]:.0f} ms ({times[-1] / times[0] - 1:+.0%})")

            satellites = [await stack.enter_async_context(hub.satellite("kitchen"))]
            if turns:
                await turn_ms(satellites[0], 1)
            await report("One satellite, quiet")
            for number in range(1, SATELLITES):
                satellites.append(await stack.enter_async_context(hub.satellite(f"room{number}")))
            await report(f"{SATELLITES} satellites, quiet")
            for number, satellite in enumerate(satellites):
                satellite.start_saying(np.roll(talk, number * len(talk) // SATELLITES).tobytes())
            await report(f"{SATELLITES} satellites, speech in every room")
