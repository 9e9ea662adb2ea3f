"""Lives a simulated week for each seed, and prints its transcript and counts.

python -m tests.bench.week [SEED ...] [--no-llm] [--language es] [--days 4 5] [--counts]
"""

import argparse
import asyncio
import sys
import tempfile

import pytest

from lares_contracts.base import LANGUAGES
from tests.rig.broker import Broker, free_port
from tests.rig.simulated import Simulation
from tests.rig.week import MONEY, Week
from tests.rig.week_judging import activity, eavesdroppers, faults, story


async def live(seed, options):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("LARES_DATA", folder)
        patch.setenv("LARES_MQTT_PORT", str(free_port()))
        patch.delenv("LARES_MQTT_HOST", raising=False)
        await (broker := Broker()).start()
        sim = Simulation(broker, patch)
        try:
            days = range(options.days[0], options.days[-1] + 1)
            week = Week(sim, seed, days=days, language=options.language, llm=not options.no_llm)
            return report(await week.live(), options)
        finally:
            await sim.close()
            await broker.close()


def report(week, options):
    lines, found = week.sim.transcript, faults(week)
    if not options.counts:
        print(story(week))
    print(f"\nSeed {week.seed}")
    print(
        "  A day:",
        ", ".join(f"{name} {n / len(week.days):.1f}" for name, n in sorted(activity(week).items())),
    )
    print("  Withheld:", ", ".join(f"{' '.join(key)} {n}" for key, n in sorted(week.withheld.items())))
    print(f"  Private lines: {sum(line.private for line in lines)}", end=", ")
    print(f"walked in on: {sum(bool(eavesdroppers(line)) for line in lines)}")
    print(f"  Kills: {len(week.killed)}, mid-speech: {sum(speaking for _, _, speaking in week.killed)}")
    print(f"  Ducked: {sum('volume' in service for _, service, _, _ in week.sim.calls) // 2}")
    print("  Budget used:", " ".join(f"{bill / MONEY:.0%}" for bill in week.bills.values()))
    print("  Calls refused:", *week.refused.values())
    print("  Faults:", found or "none", flush=True)
    return bool(found)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", nargs="*", type=int, default=[1])
    parser.add_argument("--no-llm", action="store_true")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument(
        "--days", nargs="+", type=int, choices=range(7), default=[0, 6], help="first and last"
    )
    parser.add_argument("--counts", action="store_true", help="leave out the transcript")
    options = parser.parse_args()
    sys.exit(max(asyncio.run(live(seed, options)) for seed in options.seeds))


if __name__ == "__main__":
    main()
