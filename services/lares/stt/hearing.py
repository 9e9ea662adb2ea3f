"""Who transcribes a request, a ranked server or Whisper here, and whether its text may be told."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from lares.runtime.digits import may_hold_a_pin
from lares.runtime.service import Report, Service
from lares.stt import doubts, whisper
from lares.stt.servers import Servers
from lares.stt.transcriber import Transcriber
from lares_contracts.budget import Call, Usage, Used
from lares_contracts.hearing import RATE, Transcribe, Transcript
from lares_contracts.settings import SttSettings


class Hearing:
    def __init__(self, service: Service, transcriber: Transcriber, servers: Servers) -> None:
        self._service, self._transcriber, self._servers = service, transcriber, servers
        self.thread = ThreadPoolExecutor(1)
        """One at a time: a pass already uses every core."""
        self._in_turn = partial(asyncio.get_running_loop().run_in_executor, self.thread)

    async def load(self, stt: SttSettings, report: Report) -> None:
        progress, language = partial(report, "starting"), self._service.settings.language
        self._transcriber.use(await asyncio.to_thread(whisper.load, stt, language, progress))

    async def check(self) -> None:
        await self._in_turn(self._transcriber.check)

    async def transcribe(self, request: Transcribe) -> Transcript:
        language = request.language or self._service.settings.language
        request = request.model_copy(update={"language": language})
        heard = await self._by_server(request) or await self._by_whisper(request)
        risky = self._service.settings.guard.pin and not request.secret
        if risky and any(may_hold_a_pin(text, language) for text in (heard.text, *heard.rivals)):
            return Transcript(text="", window=heard.window, withheld=True)
        return heard

    async def _by_server(self, request: Transcribe) -> Transcript | None:
        if not self._servers.allowed(request):
            return None
        speech, prompt = await self._in_turn(self._transcriber.for_a_server, request)
        if not speech:
            return Transcript(text="", window="full")
        decoding = await self._servers.decode(request, speech, prompt)
        return doubts.believed(decoding, "full") if decoding else None

    async def _by_whisper(self, request: Transcribe) -> Transcript:
        heard: Transcript = await self._in_turn(self._transcriber.transcribe, request)
        call = Call(stage="stt", model=self._transcriber.model)
        used = Used(call=call, used=Usage(seconds=len(request.pcm) / 2 / RATE))
        asyncio.get_running_loop().call_later(0.05, self._service.tell, used)  # The answer goes first.
        return heard
