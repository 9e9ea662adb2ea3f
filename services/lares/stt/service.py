"""Answers `Transcribe`, with the names in `Inventory` and `Cast` as Whisper's prompt, and `Identify`."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from lares.runtime.digits import may_hold_a_pin
from lares.runtime.service import Report, Service
from lares.stt import doubts
from lares.stt.servers import Servers
from lares.stt.transcriber import Transcriber
from lares.stt.voices import recognise
from lares.stt.whisper import load
from lares_contracts.budget import Call, Usage, Used
from lares_contracts.hearing import RATE, Transcribe, Transcript
from lares_contracts.house import Inventory
from lares_contracts.personas import Cast
from lares_contracts.settings import SttSettings


def wire(service: Service) -> None:
    # One at a time: a pass already uses every core.
    thread = ThreadPoolExecutor(1)
    in_turn = partial(asyncio.get_running_loop().run_in_executor, thread)
    transcriber, servers = Transcriber(), Servers(service)

    @service.follows(lambda settings: settings.stt)
    async def load_model(stt: SttSettings, report: Report) -> None:
        progress, language = partial(report, "starting"), service.settings.language
        transcriber.use(await asyncio.to_thread(load, stt, language, progress))

    service.checks.watch("thread", thread.submit)
    service.checks.model(partial(in_turn, transcriber.check), partial(service.again, load_model))

    service.follows(lambda settings: (settings.ranked("stt"), bool(settings.guard.pin)))(servers.follow)
    service.on(Inventory)(transcriber.learn)
    service.on(Cast)(transcriber.meet)
    recognise(service)

    async def hear(request: Transcribe) -> Transcript:
        if servers.allowed(request):
            speech, prompt = await in_turn(transcriber.for_a_server, request)
            if not speech:
                return Transcript(text="", window="full")
            if decoding := await servers.decode(request, speech, prompt):
                return doubts.believed(decoding, "full")
        heard: Transcript = await in_turn(transcriber.transcribe, request)
        call = Call(stage="stt", model=transcriber.model)
        used = Used(call=call, used=Usage(seconds=len(request.pcm) / 2 / RATE))
        asyncio.get_running_loop().call_later(0.05, service.tell, used)  # The answer goes first.
        return heard

    async def transcribe(request: Transcribe) -> Transcript:
        language = request.language or service.settings.language
        heard = await hear(request.model_copy(update={"language": language}))
        risky = service.settings.guard.pin and not request.secret
        if risky and any(may_hold_a_pin(text, language) for text in (heard.text, *heard.rivals)):
            return Transcript(text="", window=heard.window, withheld=True)
        return heard

    service.answers(Transcribe, shared=True, once=True)(transcribe)
