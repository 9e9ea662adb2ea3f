"""What the whole hub holds after use, and what it burns and writes while idle and for a turn."""

import argparse
import asyncio
import re
import signal
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.bench.gauges import cpu_seconds, held, written
from tests.rig.hub import Hub
from tests.rig.llm import Llm
from tests.rig.voices import speech

TURNS, TURN_SECONDS = 10, 6
"""Far enough apart that no two share a write."""


def show_memory(label, pids):
    sizes = {name: round(size) for name, size in sorted(held(pids).items(), key=lambda pair: -pair[1])}
    print(f"{label}: {sum(sizes.values()):,} MB. {sizes}", flush=True)


@contextmanager
def disk(label, pids, times):
    """Counts what is written meanwhile. `times` turns that into the label's unit."""
    with tempfile.NamedTemporaryFile("r") as log:
        watched = [f"--attach={pid}" for pid in pids.values()]
        tracer = subprocess.Popen(
            ["strace", "-fqq", "--trace=fsync,fdatasync", "-y", "-o", log.name, *watched]
        )
        before = {name: written(pid) for name, pid in pids.items()}
        try:
            yield
        finally:
            tracer.send_signal(signal.SIGINT)
            assert tracer.wait() != 1, "strace could not attach"
        syncs = Counter(Path(path).name for path in re.findall(r"sync\(\d+<(.*?)>", log.read()))
    kilobytes = {name: round((written(pid) - before[name]) * times / 1000) for name, pid in pids.items()}
    writers = {name: size for name, size in kilobytes.items() if size}
    print(
        f"{label}: {sum(writers.values()):,} kB {writers}, {syncs.total() * times:.1f} syncs {[*syncs]}",
        flush=True,
    )


async def idle(label, pids, seconds):
    before = {name: cpu_seconds([pid]) for name, pid in pids.items()}
    await asyncio.sleep(seconds)
    shares = Counter({name: (cpu_seconds([pid]) - before[name]) / seconds for name, pid in pids.items()})
    most = ", ".join(f"{name} {share:.2%}" for name, share in shares.most_common(4))
    print(f"{label}: {shares.total():.2%} of a core. Most: {most}", flush=True)


async def rest(pids):
    """Until the stock phrases are made."""
    quiet = 0
    while quiet < 8:
        before = cpu_seconds([pids["tts"]])
        await asyncio.sleep(1)
        quiet = quiet + 1 if cpu_seconds([pids["tts"]]) - before < 0.01 else 0


def use(hub):
    """Both of Whisper's passes, an LLM turn, facts and a recall."""
    for text, route in (
        ("Turn on the kitchen light.", "command"),
        ("Tell me a story about the sea.", "agent"),
    ):
        clip = speech(0.3, text, 0.3).write(hub.folder / "in.wav")
        assert hub.ask("--audio", clip, "--out", "out.wav")["route"] == route
    for number in range(25):
        hub.say(f"remember that crate {number} was a gift")
    assert "crate" in hub.say("what do you remember about the crates")["reply"]


def use_more(hub):
    assert hub.ask("Kestrel, what time is it?", "--out", "out.wav")["persona"] == "kestrel"
    httpx.get(hub.url, cookies={"lares_session": hub.token}, timeout=120, trust_env=False).raise_for_status()


async def measure(hub, seconds):
    pids = {"up": hub.process.pid, **hub.children()}
    use(hub)
    await rest(pids)
    await idle("Idle", pids, seconds)
    async with hub.satellite("kitchen"):
        await asyncio.sleep(5)
        await idle("Idle, with a satellite streaming", pids, seconds)
        show_memory("Memory", pids)
        with disk("An idle hour", pids, 3600 / (2 * seconds)):
            await asyncio.sleep(2 * seconds)
    with disk("A command", pids, 1 / TURNS):
        for turn in range(TURNS):
            assert hub.say(f"turn {'on' if turn % 2 else 'off'} the kitchen light")["actions"]
            await asyncio.sleep(TURN_SECONDS)
    use_more(hub)
    await rest(pids)
    show_memory("With a second voice and the panel", pids)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, help="for each measure of idleness")
    seconds = parser.parse_args().seconds
    # Not in /tmp, which may be memory, where writes are not counted.
    with tempfile.TemporaryDirectory(prefix="lares-bench-", dir="/var/tmp") as folder, Llm() as llm:
        llm.otherwise = lambda _: "Once there was a lighthouse, and it stood alone on a rock for a long time."
        began = time.perf_counter()
        with Hub(folder, llm.environment) as hub:
            print(f"Ready {time.perf_counter() - began:.1f} s after `lares up`.", flush=True)
            asyncio.run(measure(hub, seconds))


if __name__ == "__main__":
    main()
