"""Listens to `Mic`, `Speech` and `MicClosed`. Publishes `Woke`, `Resumed`, `Paused` and `Deafened`."""

import asyncio
from functools import partial

from lares.runtime.service import Report, Service
from lares.wake import silero, word_models
from lares.wake.ears import Ears
from lares.wake.word import Vocabulary, WakeWord
from lares_contracts.hearing import Mic, MicClosed
from lares_contracts.speech import Speech


def wire(service: Service) -> None:
    ears = Ears(service.tell)

    @service.follows(lambda settings: settings.wake.word)
    async def load(word: str, report: Report) -> None:
        folder, file = await asyncio.to_thread(word_models.ensure, word, partial(report, "starting"))
        await asyncio.to_thread(silero.model)
        ears.use(await asyncio.to_thread(lambda: Vocabulary(folder, WakeWord(file))))

    service.on(Mic)(lambda mic: ears.hear(mic, service.settings.wake.threshold))
    service.on(Speech)(ears.expect)
    service.on(MicClosed)(lambda closed: ears.close(closed.turn))
