"""Plays the dispatcher, a speaker and the budget, for the real `tts` and `stt`."""

from lares_contracts.base import Done, new_id
from lares_contracts.budget import Grant, Granted, Settle, Used
from lares_contracts.personas import Voicing
from lares_contracts.speech import Speaker, Speech, Synthesize
from tests.rig.broker import until

SPEAKER = Speaker(via="web", device="test")


class Listener:
    def __init__(self, broker):
        self.broker, self.affordable = broker, True
        self.pieces, self.grants, self.settled, self.used = [], [], [], []

    async def start(self):
        self.dispatcher, speaker, budget = map(self.broker.bus, ("dispatcher", "web", "budget"))
        speaker.on(Speech)(self.pieces.append)
        budget.on(Used)(self.used.append)

        @budget.answers(Grant)
        async def grant(request):
            self.grants.append(request)
            return Granted(granted=self.affordable)

        @budget.answers(Settle)
        async def settle(request):
            self.settled.append(request.used)
            return Done()

        for bus in (self.dispatcher, speaker, budget):
            await self.broker.connect(bus)
        return self

    def request(self, text, persona="lares", language="en", delivery=None, **fields):
        voicing = Voicing(persona=persona, language=language, delivery=delivery or {})
        return Synthesize(**{"say": new_id(), "seq": 0, **fields}, text=text, voicing=voicing, to=SPEAKER)

    def heard(self, request):
        return [piece for piece in self.pieces if (piece.say, piece.seq) == (request.say, request.seq)]

    async def say(self, *arguments, **fields):
        """The answer, and the audio."""
        request = self.request(*arguments, **fields)
        made = await self.dispatcher.ask(request)
        await until(lambda: any(piece.last for piece in self.heard(request)))
        pieces = self.heard(request)
        assert [piece.part for piece in pieces] == list(range(len(pieces)))
        assert len({piece.rate for piece in self.pieces}) == 1
        return made, b"".join(piece.pcm for piece in pieces)

    async def noted(self, service, words):
        return await until(lambda: [note for note in self.broker.heartbeats[service].notes if words in note])
