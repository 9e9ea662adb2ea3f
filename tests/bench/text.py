"""Time every feature through each interface, in a usual house and in one of ten times its size."""

import argparse
import asyncio
import re
import sys
import tempfile
from collections import Counter, defaultdict
from itertools import count
from pathlib import Path
from statistics import median

from tests.bench.text_features import Errand, features
from tests.bench.text_house import SIZES, built
from tests.bench.text_interfaces import interfaces

COLUMNS = ("Voice", "CLI", "HTTP", "MQTT", "Panel")


class Results:
    """Of one house."""

    def __init__(self):
        self.seconds = defaultdict(list)
        self.wrong = set()
        self.cpu = {}
        """Each service's seconds for one use of a feature, through the first interface that offers it."""

    def cell(self, label, column):
        seconds = self.seconds.get((label, column))
        return seconds and f"{median(seconds) * 1000:,.0f}{'*' * ((label, column) in self.wrong)}"


async def use(house, way, feature, turn, results):
    """Once. Returns the CPU seconds that it took."""
    errand = isinstance(feature, Errand)
    if not errand and feature.before:
        await way.say(feature.before)
    before, key = house.cpu(), (feature.label, way.name)
    if errand:
        results.seconds[key].append(await way.run(feature))
        return house.cpu_since(before)
    seconds, reply = await way.say(feature.texts[turn % len(feature.texts)], new=not feature.before)
    cpu = house.cpu_since(before)
    results.seconds[key].append(seconds)
    if not re.search(feature.reply, reply, re.IGNORECASE):
        results.wrong.add(key)
        print(f"{feature.label}, by {way.name}: {reply}", file=sys.stderr)
    if feature.after:
        await house.call("POST", "/ask", json={"text": feature.after})
    await house.delete_new_loops()
    return cpu


async def measure(size, only, columns):
    results = Results()
    with tempfile.TemporaryDirectory(prefix="lares-bench-") as folder:
        async with built(Path(folder), size) as house, interfaces(house) as ways:
            for label, (seconds, cpu) in house.once.items():
                results.seconds[label, "HTTP"], results.cpu[label] = [seconds], cpu
            for feature in (each for each in features() if re.search(only, each.label)):
                turns = count()
                for way in (each for each in ways if each.name in columns and feature.offered(each)):
                    rounds = range(min(way.rounds, feature.most))
                    uses = [await use(house, way, feature, next(turns), results) for _ in rounds]
                    results.cpu.setdefault(
                        feature.label, {name: median(cpu[name] for cpu in uses) for name in house.pids}
                    )
    return results


def table(houses):
    yield f"| Median ms | {' | '.join(COLUMNS)} | CPU ms | Most of the growth |"
    yield "|---" * (len(COLUMNS) + 3) + "|"
    for label in houses[0].cpu:
        cells = [
            " / ".join(filter(None, (each.cell(label, column) for each in houses))) for column in COLUMNS
        ]
        cpu = " / ".join(f"{sum(each.cpu[label].values()) * 1000:,.0f}" for each in houses)
        growth = (Counter(houses[-1].cpu[label]) - Counter(houses[0].cpu[label])).most_common(2)
        grown = ", ".join(f"`{name}` +{more * 1000:,.0f}" for name, more in growth if more > 0.002)
        yield f"| {label} | {' | '.join(cells)} | {cpu} | {grown} |"


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--through", nargs="+", choices=COLUMNS, default=COLUMNS)
    parser.add_argument("--only", default="", help="a pattern for the features' labels")
    options = parser.parse_args()
    houses = [await measure(SIZES[name], options.only, options.through) for name in options.sizes]
    print(*table(houses), sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
