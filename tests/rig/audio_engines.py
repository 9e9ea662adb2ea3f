"""ElevenLabs, and a server with OpenAI's speech and transcription APIs, on loopback.

async with AudioServer() as server:
    server.will(Refusal(401, {"detail": {"status": "quota_exceeded"}}))    # the next call; else it works
    engine = server.engine("elevenlabs", voice="anna")
"""

import asyncio
import struct
from collections import deque
from dataclasses import dataclass

import numpy as np
from aiohttp import web

from lares_contracts.engines import Engine
from tests.rig.broker import free_port

KEY = "sk-stand-in-0123456789"
HERTZ = 440


@dataclass
class Refusal:
    status: int
    body: dict | str = ""


class Drop:
    """The connection breaks after half of the audio."""


class Stall(asyncio.Event):
    """After half of the audio, it waits until the test calls `set()`, or the client hangs up."""


@dataclass
class Received:
    path: str
    body: dict
    key: str | None
    hung_up: bool = False


def tone(rate, encoding="<i2", channels=1):
    """One second of it."""
    wave = np.sin(np.arange(rate) * 2 * np.pi * HERTZ / rate) / 2
    scale = 1 if encoding == "<f4" else np.iinfo(encoding).max
    return np.repeat((wave * scale).astype(encoding), channels).tobytes()


def wav_header(rate, encoding="<i2", channels=1, size=0xFFFFFFFF):
    """As FFmpeg writes it for a stream, which is what Kokoro-FastAPI sends."""
    width = np.dtype(encoding).itemsize
    frame = width * channels
    shape = struct.pack(
        "<HHIIHH", 3 if encoding == "<f4" else 1, channels, rate, rate * frame, frame, 8 * width
    )
    chunks = b"fmt \x10\0\0\0" + shape + b"LIST\x05\0\0\0INFOx\0" + b"data" + struct.pack("<I", size)
    return b"RIFF\xff\xff\xff\xffWAVE" + chunks


class AudioServer:
    def __init__(self):
        self.received: list[Received] = []
        self.transcript = {"text": " What the server heard."}
        self.rate, self.encoding, self.channels = 24_000, "<i2", 1
        self._script = deque()

    def will(self, *steps):
        self._script.extend(steps)

    def engine(self, kind, **fields):
        url = self.url if kind == "elevenlabs" else f"{self.url}/v1"
        return Engine(**{"id": kind, "kind": kind, "url": url, "key": KEY, **fields})

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post("/v1/text-to-speech/{voice}/stream", self._elevenlabs)
        app.router.add_post("/v1/music", self._music)
        app.router.add_post("/v1/audio/speech", self._speech)
        app.router.add_post("/v1/audio/transcriptions", self._transcription)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", port := free_port()).start()
        self.url = f"http://127.0.0.1:{port}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def _elevenlabs(self, request):
        rate = int(request.query["output_format"].removeprefix("pcm_"))
        return await self._answer(request, await request.json(), tone(rate))

    async def _music(self, request):
        rate, body = int(request.query["output_format"].removeprefix("pcm_")), await request.json()
        audio = tone(rate, channels=self.channels) * (body["music_length_ms"] // 1000)
        return await self._answer(request, body, audio)

    async def _speech(self, request):
        audio = wav_header(self.rate, self.encoding) + tone(self.rate, self.encoding)
        return await self._answer(request, await request.json(), audio)

    async def _transcription(self, request):
        form = dict(await request.post())
        with form["file"].file as file:
            return await self._answer(request, form | {"file": file.read()}, None)

    async def _answer(self, request, body, audio):
        key = request.headers.get("xi-api-key") or request.headers.get("Authorization")
        self.received.append(received := Received(request.raw_path.partition("?")[0], body, key))
        step = self._script.popleft() if self._script else None
        if isinstance(step, Refusal):
            return web.json_response(step.body, status=step.status)
        if audio is None:
            return web.json_response(self.transcript)
        response, half = web.StreamResponse(), len(audio) // 2 | 1
        await response.prepare(request)
        await response.write(audio[:half])
        if isinstance(step, Drop):
            request.transport.close()
            return response
        if isinstance(step, Stall):
            try:
                await step.wait()
            except asyncio.CancelledError:
                received.hung_up = True
                raise
        await response.write(audio[half:])
        return response
