"""Mixed turns while the services, the broker and Home Assistant are killed, frozen and cut off.

python -m tests.bench.soak [--turns 2000] [--seed 1] [--minutes 60] [--keep FOLDER]

The first half deals out every harm to every victim. In the second, no process of the hub is ended, and
memory is compared between its middle and its end. It exits with 1 if a promise was broken.
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from tests.rig import isolation
from tests.rig.soak import SPOKEN_A_ROUND, Soak, cache_downloads, house
from tests.rig.soak_audit import TOKENS
from tests.rig.soak_errands import KINDS, errands
from tests.rig.soak_harms import every_harm, spared

TURNS_A_ROUND = 80
TYPED = TURNS_A_ROUND - SPOKEN_A_ROUND
MOST_AT_ONCE = 4
MOST_GROWTH = 10
"""Megabytes, of one process."""


def plan(chance, rounds):
    """Each round's harms."""
    deadly, harms = (rounds + 1) // 2, every_harm(chance)
    mild = cycle(spared(every_harm(chance)))
    first = [harms[at::deadly][:MOST_AT_ONCE] for at in range(deadly)]
    return first + [[*islice(mild, 2)] for _ in range(rounds - deadly)]


def report(soak, evidence):
    print(f"\n{'':<10}{'asked':>7}{'acknowledged':>14}{'done':>7}")
    for kind in KINDS:
        asked = [each for each in soak.errands if each.kind == kind]
        done = sum(evidence.effects(each) or 0 for each in asked)
        print(f"{kind:<10}{len(asked):>7}{sum(each.acknowledged for each in asked):>14}{done or '':>7}")
    owned = sum(not evidence.effects(each) and evidence.owned_up(each) for each in soak.errands)
    print(f"Loops that filed an item in place of acting: {owned}")
    print(f"Spoken: {dict(soak.spoken)}\nHarms: {dict(Counter(each.kind for each in soak.harms))}")
    print(f"Mended in: median {statistics.median(soak.mending):.1f} s, longest {max(soak.mending):.1f} s")
    made = f"{soak.llm_calls} calls of {soak.llm_calls * sum(TOKENS)} tokens"
    print(f"LLM: {made}, booked as {evidence.paid_calls} of {evidence.paid_tokens}")
    print(f"Typed turns that failed on a whole hub: {len(soak.stumbles)}")


def growth(before, after):
    """Prints it, and gives the breaches."""
    print(
        f"Memory: {' to '.join(f'{sum(mb for _, mb in each.values()):.0f}' for each in (before, after))} MB"
    )
    for name, (pid, megabytes) in after.items():
        grown, same = megabytes - before[name][1], pid == before[name][0]
        print(f"  {name:<11}{megabytes:7.1f} {f'{grown:+6.1f}' if same else 'restarted'}")
        if same and grown > MOST_GROWTH:
            yield f"{name} grew by {grown:.0f} MB"


async def soaked(parts, firewall, chance, asked, deadline):
    rounds, memory = plan(chance, len(asked) // TYPED), []
    async with Soak(*parts, firewall, chance) as soak:
        for at, harms in enumerate(rounds):
            if at and time.monotonic() > deadline:
                soak.breaches.append(f"The time ran out after {at * TURNS_A_ROUND} turns.")
                break
            stumbled, repeated = len(soak.stumbles), soak.spoken["repeated"]
            await soak.round(these := asked[at * TYPED :][:TYPED], harms)
            memory.append(soak.memory())
            print(
                f"{(at + 1) * TURNS_A_ROUND:>5} {', '.join(map(str, harms))}:",
                f"{sum(each.acknowledged for each in these)} of {TYPED} acknowledged,",
                f"mended in {soak.mending[-1]:.0f} s, said again {soak.spoken['repeated'] - repeated} times,",
                f"{sum(megabytes for _, megabytes in memory[-1].values()):.0f} MB",
                *(f"\n      {each.sentence}: {each.reply}" for each in soak.stumbles[stumbled:]),
                flush=True,
            )
        report(soak, await soak.audit())
    return [*soak.breaches, *growth(memory[len(memory) * 3 // 4 - 1], memory[-1])]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--turns", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=60, help="after which no round begins")
    parser.add_argument("--keep", type=Path, help="a new folder for the logs and the data")
    parser.add_argument("--cached", action="store_true", help="all that it needs has been downloaded")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="lares-soak-") as scratch:
        if not isolation.inside():
            if not options.cached:
                cache_downloads(Path(scratch))
            return isolation.run_apart(sys.executable, "-m", __spec__.name, *sys.argv[1:])
        deadline = time.monotonic() + 60 * options.minutes
        chance, firewall = random.Random(options.seed), isolation.Firewall()
        asked = errands(chance, max(options.turns // TURNS_A_ROUND, 1) * TYPED)
        with house((options.keep or Path(scratch)).resolve(), asked) as parts:
            breaches = asyncio.run(soaked(parts, firewall, chance, asked, deadline))
    breaches += [f"Tried to reach {each}" for each in firewall.tried()]
    print(*breaches or ["No promise was broken."], sep="\n")
    return bool(breaches)


if __name__ == "__main__":
    sys.exit(main())
