"""From a clause to its first audio, and the memory of `tts`: `python -m tests.bench.voices [VOICE...]`."""

import asyncio
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from lares.tts import voice_models
from lares_contracts.personas import Cast, Persona, Voices, Voicing
from lares_contracts.speech import Cued, Speech
from tests.rig.broker import Broker, free_port
from tests.rig.speaking import Listener
from tests.rig.voices import JOHN, LJSPEECH

CLAUSES = (
    "Good evening.",
    "Well, since you ask,",
    "The kitchen light is on.",
    "It is twenty-one degrees in the living room,",
    "I would take an umbrella if I were you.",
    "Lisbon is the capital of Portugal, and has been for some seven hundred years.",
)
ROUNDS = 4


async def measure(voices):
    broker, arrived = Broker(), {}
    personas = [Persona(id="lares", name="Lares", prompt="Be.")] + [
        Persona(id=f"p{number}", name="P", prompt="Be.", voices=Voices(piper={"en": (voice,)}))
        for number, voice in enumerate(voices)
    ]
    broker.cast = Cast(personas=tuple(personas))
    await broker.start()
    await broker.configure()
    tts = await asyncio.to_thread(subprocess.Popen, [sys.executable, "-m", "lares", "run", "tts"])
    try:
        listener, speaker = await Listener(broker).start(), broker.bus("web")
        speaker.on(Speech)(lambda speech: arrived.setdefault(speech.say, time.perf_counter()))
        await broker.connect(speaker)
        await broker.reports("tts")

        async def first_audio(text, persona, private=True):
            request, start = listener.request(text, persona, private=private), time.perf_counter()
            await listener.dispatcher.ask(request)
            await asyncio.sleep(0.02)
            return 1000 * (arrived[request.say] - start)

        await first_audio("Okay.", "lares", private=False)
        print(
            "| Voice | Median ms | p95 ms | Just after the cue, ms | Cached clause meanwhile, worst ms | MB |"
        )
        for voice, persona in zip(voices, personas[1:], strict=True):
            listener.dispatcher.tell(Cued(voicing=Voicing(persona=persona.id)))
            cold, cached = asyncio.create_task(first_audio(CLAUSES[0], persona.id)), []
            while not cold.done():
                cached.append(await first_audio("Okay.", "lares", private=False))
            times = [await first_audio(text, persona.id) for text in CLAUSES * ROUNDS]
            megabytes = (
                int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{tts.pid}/status").read_text())[1]) / 1024
            )
            figures = *np.percentile(times, [50, 95]), cold.result(), max(cached), megabytes
            print(f"| {voice} |", *(f"{figure:.0f} |" for figure in figures), flush=True)
    finally:
        tts.terminate()
        tts.wait()
        await broker.close()


if __name__ == "__main__":
    chosen = sys.argv[1:] or [LJSPEECH, JOHN, "en_GB-cori-high"]
    for name in chosen:
        voice_models.ensure(name, print)
    with tempfile.TemporaryDirectory() as data:
        os.environ |= {"LARES_DATA": data, "LARES_MQTT_PORT": str(free_port())}
        asyncio.run(measure(chosen))
