"""Listens to `Mic`, `Speech` and `MicClosed`.

Publishes `Woke`, `Barged`, `Stirred`, `Resumed`, `Paused`, `Deafened` and `Sketch`.
"""

from lares.runtime.service import Service
from lares.wake.ears import Ears
from lares.wake.word_list import follow_words
from lares_contracts.base import Message
from lares_contracts.hearing import Mic, MicClosed
from lares_contracts.speech import Speech
from lares_contracts.waking import Sketch


def wire(service: Service) -> None:
    def tell(message: Message) -> None:
        if len(service.settings.satellites) > 1 or not isinstance(message, Sketch):
            service.tell(message)

    ears = Ears(tell)
    follow_words(service, ears.use)
    service.checks.watch("thread", ears.later)
    service.on(Mic)(lambda mic: ears.hear(mic, service.settings.wake.threshold))
    service.on(Speech)(lambda speech: ears.expect(speech, service.settings.satellite(speech.device)))
    service.on(MicClosed)(lambda closed: ears.close(closed.turn, closed.unheard))
