"""The engines ranked before Piper: who may be asked now, and the call itself."""

import asyncio
import time
from contextlib import aclosing
from typing import Any

import httpx

from lares.runtime import audio_engines
from lares.runtime.calling import Failure
from lares.runtime.importing import imported
from lares.runtime.ranking import FIRST_REST, Ranking
from lares.runtime.service import Report, Service
from lares.runtime.trouble import Trouble
from lares.tts.orders import Order
from lares.tts.sound import RATE, Layout, Stream, conformed
from lares_contracts.engines import Engine, Engines
from lares_contracts.personas import Voices
from lares_contracts.revealing import RevealTts
from lares_contracts.speech import Dub

PIECE_BYTES = RATE * 2
"""A second. Some servers send a clause in one lump."""


def _longest(order: Order) -> float:
    """In seconds. A model can run on for ever."""
    return 10 + len(order.text) / 3


class Remote:
    def __init__(self, service: Service) -> None:
        self._service, self._ranking = service, Ranking(service)
        self._client: httpx.AsyncClient | None = None
        self._resting: dict[tuple[str, str | None], float] = {}
        """By engine and voice: until when."""

    async def follow(self, engines: Engines, report: Report) -> None:
        self._ranking.replace(Engines())
        self.forget()
        if engines.ranked:
            revealed = await self._service.ask(RevealTts())
            self._client = self._client or await asyncio.to_thread(audio_engines.client)
            if any(engine.kind == "elevenlabs" for engine in revealed.ranked):
                report("starting", "Loading ElevenLabs's library.")
                await imported("lares.tts.eleven")
            self._ranking.replace(revealed)

    def forget(self) -> None:
        """What was wrong with a voice may have been mended."""
        for subject in self._resting:
            self._service.note((self, subject), None)
        self._resting.clear()

    def ranked(self, voices: Voices) -> list[Engine]:
        """A reserved engine serves the personas whose files name a voice for its kind."""
        named = {
            "elevenlabs": voices.elevenlabs,
            "speech": voices.server,
            "home_assistant": voices.home_assistant,
        }
        return [engine for engine in self._ranking.engines if not engine.reserved or named[engine.kind]]

    def takes(self, order: Order) -> bool:
        subject = order.engine.id, order.voice
        if order.engine.kind == "elevenlabs" and not order.voice:
            advice = "Give the engine a voice, or name one under voices.elevenlabs in their files."
            self._rest(order, f"is skipped for personas that have no ElevenLabs voice. {advice}", 0)
            return False
        return self._ranking.alive(order.engine) and time.monotonic() >= self._resting.get(subject, 0)

    def failed(self, order: Order, failure: Failure) -> None:
        if order.engine not in self._ranking.engines:
            return
        if failure.particular and order.voice:
            self._rest(order, f"has failed with {order.voice}: {failure.cause}", failure.rest or FIRST_REST)
        else:
            self._ranking.failed(order.engine, failure.cause, failure.unreachable, failure.rest)

    def worked(self, order: Order) -> None:
        self._ranking.worked(order.engine)
        if self._resting.pop(subject := (order.engine.id, order.voice), None):
            self._service.note((self, subject), None)

    async def speak(self, order: Order) -> Stream:
        size = 0
        async with aclosing(await self._call(order)) as pieces:
            async for pcm in pieces:
                if (size := size + len(pcm)) > _longest(order) * RATE * 2:
                    raise Failure("it would not stop talking.", taken=True)
                for at in range(0, len(pcm), PIECE_BYTES):
                    yield pcm[at : at + PIECE_BYTES]
        if not size:
            raise Failure("it sent no audio.", taken=True, particular=True)

    def _rest(self, order: Order, why: str, seconds: float) -> None:
        subject = order.engine.id, order.voice
        self._resting[subject] = time.monotonic() + seconds
        self._service.note((self, subject), f"The tts engine {order.engine.id} {why}")

    async def _call(self, order: Order) -> Stream:
        assert self._client
        engine = order.engine
        if engine.kind == "elevenlabs":
            from lares.tts import eleven

            return conformed(eleven.speak(self._client, order), Layout())
        if engine.kind == "home_assistant":
            dub = Dub(engine=order.model, text=order.text, language=order.language, voice=order.voice)
            try:
                url = (await self._service.ask(dub)).url
            except Trouble as trouble:
                raise Failure(str(trouble), particular=trouble.code == "invalid") from trouble
            return conformed(self._download("GET", url))
        # Raw PCM would not say what its rate is.
        body = {
            "model": order.model,
            "input": order.text,
            "voice": order.voice or "alloy",
            "response_format": "wav",
        }
        speed = {"speed": order.speed} if order.speed else {}
        url = audio_engines.endpoint(engine, "audio/speech")
        return conformed(self._download("POST", url, json=body | speed, headers=audio_engines.login(engine)))

    async def _download(self, method: str, url: str, **options: Any) -> Stream:
        assert self._client
        async with audio_engines.translated(url), self._client.stream(method, url, **options) as response:
            if not response.is_success:
                raise audio_engines.refusal(response.status_code)
            async for chunk in response.aiter_bytes():
                yield chunk
