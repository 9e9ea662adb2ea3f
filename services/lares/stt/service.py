"""Answers `Transcribe`, with the names in `Inventory` and `Cast` as Whisper's prompt, and `Identify`."""

from functools import partial

from lares.runtime.service import Service
from lares.stt.hearing import Hearing
from lares.stt.servers import Servers
from lares.stt.transcriber import Transcriber
from lares.stt.voices import Voices, stamps
from lares_contracts.hearing import Transcribe
from lares_contracts.house import Inventory
from lares_contracts.personas import Cast
from lares_contracts.voiceprints import Identify, MakeVoiceprint, MeasureVoice, TryVoice


def wire(service: Service) -> None:
    transcriber, servers, voices = Transcriber(), Servers(service), Voices(service)
    hearing = Hearing(service, transcriber, servers)

    load = service.follows(lambda settings: settings.stt)(hearing.load)
    service.follows(lambda settings: (settings.ranked("stt"), bool(settings.guard.pin)))(servers.follow)
    service.follows(stamps)(voices.follow)
    service.checks.watch("thread", hearing.thread.submit)
    service.checks.model(hearing.check, partial(service.again, load))

    service.on(Inventory)(transcriber.learn)
    service.on(Cast)(transcriber.meet)
    service.answers(Transcribe, shared=True, once=True)(hearing.transcribe)
    service.answers(Identify, shared=True, most=8)(voices.identify)
    service.answers(TryVoice, shared=True, most=4)(voices.try_voice)
    service.answers(MeasureVoice, shared=True, most=4)(voices.measure)
    service.answers(MakeVoiceprint, shared=True, most=4)(voices.make)
