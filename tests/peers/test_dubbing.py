"""Real Home Assistant's text to speech, as an engine of the real `tts`."""

import asyncio
from contextlib import suppress

import numpy as np
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import async_read_event, async_write_event
from wyoming.info import Attribution, Info, TtsProgram, TtsVoice

from lares.runtime.pcm import to_samples
from lares_contracts.engines import Engine
from tests.rig.audio_engines import HERTZ, tone
from tests.rig.broker import free_port
from tests.rig.home_assistant import HomeAssistant
from tests.rig.speaking import Listener

ABOUT = {"attribution": Attribution("", ""), "installed": True, "description": None, "version": None}
VOICES = [TtsVoice(name=f"{dialect}-tone", languages=[dialect], **ABOUT) for dialect in ("en_US", "en_GB")]


async def test_home_assistant_speaks_and_piper_takes_what_it_cannot(broker, tmp_path):
    asked = []

    async def hum(reader, writer):
        with suppress(OSError):
            while event := await async_read_event(reader):
                if event.type == "describe":
                    await async_write_event(
                        Info(tts=[TtsProgram(name="tone", voices=VOICES, **ABOUT)]).event(), writer
                    )
                elif event.type == "synthesize":
                    asked.append(event.data)
                    for part in (
                        AudioStart(16_000, 2, 1),
                        AudioChunk(16_000, 2, 1, tone(16_000)),
                        AudioStop(),
                    ):
                        await async_write_event(part.event(), writer)
        writer.close()

    async with await asyncio.start_server(hum, "127.0.0.1", port := free_port()):
        with HomeAssistant(tmp_path / "ha", areas={}) as ha:
            await asyncio.to_thread(ha.add_wyoming, port)
            await asyncio.to_thread(ha.wait_until, lambda: "tts.tone" in ha.states(), "the tts entity")
            engines = (
                Engine(id="typo", kind="home_assistant", model="tts.absent"),
                Engine(id="ha", kind="home_assistant", model="tts.tone", voice="en_GB-tone"),
            )
            await broker.configure(ha={"url": ha.url, "token": ha.user_token}, engines=engines)
            listener = await Listener(broker).start()
            await broker.serve("home")
            await broker.serve("tts")

            made, pcm = await listener.say("Good evening.")
            assert (made.engine, round(made.seconds, 1)) == ("ha", 1)
            assert abs(np.abs(np.fft.rfft(to_samples(pcm))).argmax() - HERTZ) < 5
            assert [(one["text"], one["voice"]["name"]) for one in asked] == [("Good evening.", "en_GB-tone")]
            assert not list(ha.folder.glob("tts/*"))
            await listener.noted("tts", "has no tts.absent")

            made, pcm = await listener.say("Bona nit.", language="ca")
            assert made.engine is None and pcm
            await listener.noted("tts", "does not speak the language ca")
