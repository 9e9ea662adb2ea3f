"""Time 2,000 loops under 200 changes a second, from change to change in a real Home Assistant.

Run it on an idle machine. The broker, `home` and `loops` are processes of their own, and this one plays the
dispatcher and an agent that takes 20 s to judge.
"""

import asyncio
import os
import signal
import sys
import tempfile
import time
from datetime import datetime
from itertools import count
from pathlib import Path

import numpy as np

from lares_contracts.loops import Judgment
from tests.bench.gauges import cpu_seconds, megabytes
from tests.rig.broker import Broker, free_port, until
from tests.rig.home_assistant import HomeAssistant
from tests.rig.household import SETTINGS, Household, do, when

DIALS, STEPS, RATE, SECONDS, IDLE_SECONDS, JUDGING_SECONDS = 200, 10, 200, 30, 15, 20
FIRING = 5
"""One change in so many fires a loop. Each is weighed by the ten that watch its dial."""


def note(change):
    new = change["new_state"] or change["old_state"]
    return change["entity_id"], new["state"], datetime.fromisoformat(new["last_changed"]).timestamp()


async def fill(house):
    began = time.perf_counter()
    for dial in range(DIALS):
        for step in range(STEPS):
            trigger = {"entities": [f"input_number.dial_{dial}"], "above": 100 * (step + 1)}
            action = do("input_boolean.toggle", f"input_boolean.lamp_{dial}")
            await house.make({"kind": "becomes", "conditions": [trigger]}, action)
    print(f"Saved {DIALS * STEPS} loops, {(time.perf_counter() - began) / DIALS / STEPS * 1000:.1f} ms each.")
    await house.make(when("input_boolean.door", "on"), {"kind": "judge", "instruction": "Is that odd?"})


async def drive(ha):
    """Turn each dial up in turn, and give the crossings."""
    crossings, ids, began = set(), count(2), time.monotonic()
    async with ha._commanded({"type": "get_config"}) as (_, socket):

        async def drain():
            async for _ in socket:
                pass

        draining = asyncio.create_task(drain())
        for number in range(RATE * SECONDS):
            await asyncio.sleep(began + number / RATE - time.monotonic())
            turn, dial = divmod(number, DIALS)
            step, part = divmod(turn + 1 + dial % FIRING, FIRING)
            entity, value = f"input_number.dial_{dial}", 100 * step + part + 1
            if not part:
                crossings.add((entity, f"{value:.1f}"))
            call = {"type": "call_service", "domain": "input_number", "service": "set_value"}
            await socket.send_json(
                {"id": next(ids), **call, "service_data": {"entity_id": entity, "value": value}}
            )
        rate = RATE * SECONDS / (time.monotonic() - began)
        await asyncio.sleep(3)
        draining.cancel()
    return crossings, rate


async def measure(ha, house, pids):
    await fill(house)
    await asyncio.sleep(3)
    before = cpu_seconds([pids["loops"]])
    await asyncio.sleep(IDLE_SECONDS)
    idle = (cpu_seconds([pids["loops"]]) - before) / IDLE_SECONDS
    print(f"Idle: {idle:.2%} of a core, {megabytes(pids['loops']):.0f} MB (PSS).")

    house.judgments = [Judgment()]
    house.thinking.clear()
    await asyncio.to_thread(ha.call, "input_boolean.turn_on", entity_id="input_boolean.door")
    await until(lambda: house.weighed)
    asyncio.get_running_loop().call_later(JUDGING_SECONDS, house.thinking.set)
    before = {name: cpu_seconds([pid]) for name, pid in pids.items()}
    async with ha.changes(note) as seen:
        crossings, rate = await drive(ha)
    busy = {name: f"{(cpu_seconds([pid]) - before[name]) / SECONDS:.0%}" for name, pid in pids.items()}
    waiting, seconds = {}, []
    for entity, state, at in seen:
        queue = waiting.setdefault(entity.rpartition("_")[2], [])
        if (entity, state) in crossings:
            queue.append(at)
        elif entity.startswith("input_boolean.lamp"):
            seconds.append(at - queue.pop(0))
    firings = sum(loop.firings for loop in (await house.work("list")).loops) - 1
    assert firings == len(seconds) == len(crossings), (firings, len(seconds), len(crossings))
    median, p99, worst = np.percentile(seconds, [50, 99, 100]) * 1000
    print(f"{rate:.0f} changes a second: {len(seconds)} of {len(crossings)} firings. Of a core: {busy}")
    print(f"Change to change: median {median:.1f} ms, p99 {p99:.1f} ms, worst {worst:.1f} ms.")
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


async def run(ha):
    broker, processes = Broker(), {}
    await broker.start()
    try:
        await broker.configure(**SETTINGS, ha={"url": ha.url, "token": ha.user_token})
        house = await Household(broker).join()
        for name in ("home", "loops"):
            processes[name] = await asyncio.create_subprocess_exec(sys.executable, "-m", "lares", "run", name)
            await broker.reports(name)
        await measure(ha, house, {name: process.pid for name, process in processes.items()})
    finally:
        for process in processes.values():
            process.send_signal(signal.SIGTERM)
            await process.wait()
        await broker.close()


def main():
    dials = {f"dial_{dial}": {"min": 0, "max": 10_000, "initial": 0} for dial in range(DIALS)}
    flags = {"door": {}} | {f"lamp_{dial}": {} for dial in range(DIALS)}
    config = {"input_number": dials, "input_boolean": flags}
    with tempfile.TemporaryDirectory() as folder, HomeAssistant(Path(folder) / "ha", config=config) as ha:
        ha.expose(*(f"{domain}.{name}" for domain, names in config.items() for name in names))
        os.environ.update(LARES_DATA=f"{folder}/data", LARES_MQTT_PORT=str(free_port()))
        os.environ.pop("LARES_MQTT_HOST", None)
        asyncio.run(run(ha))


if __name__ == "__main__":
    main()
