"""Last speech to first audio through `/v1/realtime`: `python -m tests.bench.realtime`."""

import argparse
import asyncio
import statistics
import tempfile

from tests.rig.hub import Hub
from tests.rig.realtime import calling
from tests.rig.voices import speech

SENTENCES = (
    "turn on the kitchen lights",
    "turn off the kitchen lights",
    "what time is it",
    "is the front door locked",
)


async def measure(hub: Hub, rounds: int) -> None:
    clips = {text: speech(0.5, text) for text in SENTENCES}
    times: dict[str, list[float]] = {text: [] for text in SENTENCES}
    async with calling(hub) as call, call.microphone():
        for text in SENTENCES * rounds:
            spoken = call.say(clips[text])
            while (response := await call.done()).status == "cancelled":
                pass
            if response.status == "completed" and response.lares["route"] == "command":
                first = call.of("response.output_audio.delta", response)[0]
                times[text].append(1000 * (call.arrived[first.event_id] - spoken))
    for text, each in (*times.items(), ("all", [ms for row in times.values() for ms in row])):
        figures = f"median {statistics.median(each):.0f} ms, slowest {max(each):.0f} ms" if each else "none"
        print(f"{text:30} {len(each):3} understood, {figures}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Hub(folder) as running:
        asyncio.run(measure(running, arguments.rounds))
