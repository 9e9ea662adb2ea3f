"""Servers with OpenAI's transcription API, ranked before Whisper on this machine."""

import asyncio
from statistics import fmean

import httpx
from pydantic import BaseModel, ValidationError

from lares.runtime import audio_engines
from lares.runtime.calling import LEAST_SECONDS, Failure, calling
from lares.runtime.metering import Unaffordable
from lares.runtime.ranking import Ranking
from lares.runtime.service import Report, Service
from lares.runtime.wav import to_wav
from lares.stt.doubts import Decoding, token_cap
from lares_contracts.budget import Call, Usage
from lares_contracts.engines import Engine, Engines, on_this_network
from lares_contracts.hearing import RATE, Transcribe
from lares_contracts.revealing import RevealStt

GUESSED_PRICE = 1.0
"""Of an hour: above any list price that we know."""
WHISPER_SECONDS = 3
"""Kept back for Whisper, so that the asker never repeats a request that was paid for."""


class _Segment(BaseModel):
    avg_logprob: float | None = None
    no_speech_prob: float | None = None


class _Answer(BaseModel):
    text: str
    segments: list[_Segment] | None = None


class Servers:
    def __init__(self, service: Service) -> None:
        self._service, self._ranking = service, Ranking(service)
        self._client: httpx.AsyncClient | None = None

    async def follow(self, chosen: tuple[Engines, bool], report: Report) -> None:
        engines, has_pin = chosen
        self._ranking.replace(Engines())
        if engines.ranked:
            self._client = self._client or await asyncio.to_thread(audio_engines.client)
            self._ranking.replace(await self._service.ask(RevealStt()))
        barred = ", ".join(engine.id for engine in engines.ranked if has_pin and not _at_home(engine))
        why = f"While a PIN is set, no audio leaves the house, so these stt engines are not used: {barred}."
        self._service.note(self, why if barred else None)

    def allowed(self, request: Transcribe) -> list[Engine]:
        if request.secret or request.window == "short":
            return []
        # Any sentence may hold the PIN, and Whisper can miss it, so no screening would make it safe to send.
        has_pin = self._service.settings.guard.pin
        ranked = filter(self._ranking.alive, self._ranking.ranked())
        return [each for each in ranked if (not has_pin or _at_home(each)) and (request.paid or each.free)]

    async def decode(self, request: Transcribe, speech: bytes, prompt: str) -> Decoding | None:
        """None: no server did it."""
        clock, seconds = asyncio.get_running_loop().time, len(speech) / 2 / RATE
        until = clock() + request.seconds_left() - WHISPER_SECONDS
        for engine in self.allowed(request):
            if until - clock() < LEAST_SECONDS:
                break
            usage = Usage(seconds=seconds, money=seconds / 3600 * (engine.price or GUESSED_PRICE))
            call = Call(stage="stt", model=engine.model or engine.id)
            try:
                async with calling(self._service, call, usage, engine.free, until):
                    answer = await self._ask(engine, request, speech, prompt)
            except Unaffordable:
                continue
            except Failure as failure:
                self._ranking.failed(engine, failure.cause, failure.unreachable, failure.rest)
                continue
            self._ranking.worked(engine)
            segments = answer.segments or [_Segment()]
            return Decoding(
                answer.text.strip(),
                logprob=fmean(segment.avg_logprob or 0 for segment in segments),
                no_speech=min(segment.no_speech_prob or 0 for segment in segments),
                ran_on=len(answer.text.split()) >= token_cap(seconds),
                prompt=prompt,
            )
        return None

    async def _ask(self, engine: Engine, request: Transcribe, speech: bytes, prompt: str) -> _Answer:
        assert self._client
        url, model = audio_engines.endpoint(engine, "audio/transcriptions"), engine.model or "whisper-1"
        form = {
            "model": model,
            "language": request.language or self._service.settings.language,
            "prompt": prompt.strip(),
            # Only Whisper tells how sure it is, and other models refuse to be asked.
            "response_format": "verbose_json" if "whisper" in model.lower() else "json",
        }
        async with audio_engines.translated(url):
            response = await self._client.post(
                url,
                data={key: value for key, value in form.items() if value},
                files={"file": ("speech.wav", to_wav(speech, RATE), "audio/wav")},
                headers=audio_engines.login(engine),
            )
        if not response.is_success:
            raise audio_engines.refusal(response.status_code)
        try:
            return _Answer.model_validate_json(response.content)
        except ValidationError as error:
            raise Failure("its answer is not a transcript. Check its address.", taken=True) from error


def _at_home(engine: Engine) -> bool:
    return on_this_network(engine.url or "")
