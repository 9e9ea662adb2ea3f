"""Time Lares and Home Assistant's voice pipeline from last speech to first reply audio.

Each clip is played in real time to each system in turn, through a satellite with wake on the device.
Run it on an idle machine.
"""

import argparse
import asyncio
import itertools
import json
import os
import tempfile
from contextlib import AsyncExitStack, ExitStack
from dataclasses import asdict
from pathlib import Path

from tests.bench import cases, house, report, scripted
from tests.bench.systems import LARES, PIPELINES, THREADS, WHISPER, Systems
from tests.bench.turn import Row, play
from tests.rig.satellite import Satellite
from tests.rig.voices import LJSPEECH

SYSTEMS = [LARES, *PIPELINES]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    add = parser.add_argument
    data = os.environ.get("LARES_BENCH_DATA") or None
    add("--data", type=Path, default=data, help="folder with speech/manifest.jsonl (or set LARES_BENCH_DATA)")
    add("--systems", nargs="+", choices=SYSTEMS, default=SYSTEMS)
    add("--limit", type=int, help="play only this many clips, evenly spaced")
    add("--only", default="", metavar="TEXT", help="play only the clips whose text contains this")
    add("--json", type=Path, metavar="FILE", help="write a row for each clip and system")
    add("--llm", action="store_true", help="play talk for a scripted model, in place of commands")
    add("--peer-names", action="store_true", help="prompt Home Assistant's Whisper with the house's names")
    return parser.parse_args()


def chosen(options: argparse.Namespace) -> list[cases.Case]:
    if not options.data:
        print("No --data folder was given, so only Piper-made commands are played.")
    if options.llm:
        clips = cases.talk(options.data)
    else:
        recorded = cases.recorded(options.data) if options.data else []
        clips = [*recorded, *cases.synthetic(options.data), *cases.paused()]
    clips = [case for case in clips if options.only.lower() in case.text.lower()]
    if options.limit is not None:
        clips = cases.spread(clips, options.limit)
    if not clips:
        raise SystemExit("--only and --limit leave no clip to play.")
    return clips


async def measure(clips: list[cases.Case], options: argparse.Namespace, rows: list[Row]) -> None:
    async with AsyncExitStack() as stack:
        names = dict.fromkeys(options.systems)
        satellites = [await stack.enter_async_context(Satellite(wake="device", name=name)) for name in names]
        running = stack.enter_context(ExitStack())
        folder = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="lares-bench-")))
        llm = running.enter_context(scripted.scripted()) if options.llm else None
        ha = running.enter_context(house.arranged(folder / "home-assistant"))
        start = Systems(ha, folder, running, options.peer_names, llm).start
        systems = [await asyncio.to_thread(start, satellite.name, satellite) for satellite in satellites]

        for case, system in itertools.product(cases.warm_up(options.llm), systems):
            warm = await play(0, case, system, ha)
            if not warm.reply:
                raise RuntimeError(f"{system.name} did not answer while warming up: {warm}")
        # The order changes with each clip, so that no system always follows the same other.
        orders = itertools.cycle(itertools.permutations(systems))
        for number, case in enumerate(clips, 1):
            print(f"{number}/{len(clips)} {case.group}: {case.text}")
            for system in next(orders):
                rows.append(await play(number, case, system, ha))
                print(report.line(rows[-1]), flush=True)


def main() -> None:
    options = arguments()
    clips = chosen(options)
    print(f"{WHISPER} int8 and {LJSPEECH}; Home Assistant's Whisper has {THREADS} threads.")
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}. Starting and warming up.", flush=True)
    if options.llm:
        scripted.install_client()
    rows: list[Row] = []
    try:
        asyncio.run(measure(clips, options, rows))
    finally:
        if rows:
            print(f"\n{report.summary(rows)}")
            if options.json:
                options.json.write_text(json.dumps([asdict(row) for row in rows], indent=1))


if __name__ == "__main__":
    main()
