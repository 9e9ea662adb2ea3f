"""Answers `Synthesize` by publishing `Speech`. Loads a voice when `Cued`, and works through `Rehearsal`.

It also composes music, and keeps none.
"""

from lares.runtime.service import Report, Service
from lares.tts.chimes import Chimes
from lares.tts.composing import studio
from lares.tts.piper import Piper
from lares.tts.rehearsing import Rehearser
from lares.tts.remote import Remote
from lares.tts.stock import Stock
from lares.tts.synthesizer import Synthesizer
from lares_contracts.engines import Engines
from lares_contracts.music import ComposePiece, Composition, Repertoire
from lares_contracts.personas import Cast
from lares_contracts.sounds import PlaySound
from lares_contracts.speech import Cued, Hushed, Rehearsal, Synthesize
from lares_contracts.turns import Began


def wire(service: Service) -> None:
    stock, piper, remote, chimes = Stock(), Piper(service), Remote(service), Chimes(service)
    synthesizer, rehearser = (
        Synthesizer(service, stock, piper, remote, chimes),
        Rehearser(service, stock, piper, remote),
    )

    service.follows(lambda settings: (settings.tts.voice, settings.language))(piper.follow)

    @service.follows(lambda settings: settings.ranked("tts"))
    async def connect(engines: Engines, report: Report) -> None:
        await remote.follow(engines, report)
        piper.library.changed.set()

    @service.on(Cast)
    def meet(cast: Cast) -> None:
        piper.library.meet(cast)
        remote.forget()

    @service.answers(ComposePiece, shared=True, most=2)
    async def compose(request: ComposePiece) -> Composition:
        return await studio.compose(service, remote.ranked(piper.library.voices(request.persona)), request)

    service.answers(Synthesize, shared=True, once=True)(synthesizer.synthesize)
    service.answers(PlaySound, shared=True, once=True)(chimes.play)
    service.on(Repertoire)(chimes.take)
    service.on(Cued)(lambda cued: service.spawn(piper.cue(cued.voicing)))
    service.on(Hushed)(lambda hushed: synthesizer.hush(hushed.say))
    service.on(Rehearsal)(rehearser.take)
    service.on(Began)(lambda _: stock.hold())
    service.spawn(rehearser.run())
