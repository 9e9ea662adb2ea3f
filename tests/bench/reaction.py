"""Time a rule from change to change in a real Home Assistant, before and after kill -9 of the whole hub.

Run it on an idle machine.
"""

import argparse
import asyncio
import os
import signal
import tempfile
from pathlib import Path

import numpy as np

from tests.rig import home_assistant_pulses as pulses
from tests.rig.home_assistant import HomeAssistant
from tests.rig.hub import Hub


async def measure(title: str, ha: HomeAssistant, count: int) -> None:
    reactions = [await pulses.reaction(ha, patience=2) for _ in range(count)]
    caught = [1000 * seconds for seconds in reactions if seconds is not None]
    line = f"{title}: {len(caught)} of {count} pulses caught"
    if caught:
        median, p99, worst = np.percentile(caught, (50, 99, 100))
        line += f"; median {median:.1f} ms, p99 {p99:.1f} ms, worst {worst:.1f} ms"
    print(f"{line}; load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.bench.reaction", description=__doc__)
    parser.add_argument("--pulses", type=int, default=200, help="of 100 ms each, in each of the two rounds")
    count = parser.parse_args().pulses
    with (
        tempfile.TemporaryDirectory(prefix="lares-bench-") as folder,
        HomeAssistant(Path(folder, "ha"), config=pulses.CONFIG) as ha,
    ):
        ha.expose(pulses.DOOR)
        with Hub(Path(folder, "hub"), {"LARES_HA_URL": ha.url, "LARES_HA_TOKEN": ha.user_token}) as hub:
            print(hub.say(pulses.RULE)["reply"])
            asyncio.run(measure("Fresh", ha, count))
            os.killpg(hub.process.pid, signal.SIGKILL)
            hub.process.wait()
            hub.start()
            asyncio.run(measure("After kill -9", ha, count))


if __name__ == "__main__":
    main()
