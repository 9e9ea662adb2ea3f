"""What the Wyoming port asks for: speech as text, and turns that are always `relayed`."""

import re
import time
from dataclasses import replace

from lares.dispatcher.conversation import Conversation, Past
from lares.dispatcher.endpoint import Close, Commit, Read, Take, Wait
from lares.dispatcher.hearings import Hearings
from lares.dispatcher.reading import HIDDEN, read_audio, read_recording, read_text
from lares.dispatcher.turn import Turn
from lares.dispatcher.turns import Turns
from lares.runtime.digits import possible_pins
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.hearing import LONGEST_UTTERANCE, MicClosed
from lares_contracts.lending import Dictate, Dictated, DictateLive, Relay
from lares_contracts.turns import Answer, Ask, Context, Surface

DROPPED = "A sentence with four digits in a row is dropped here: it may be the PIN."
CLOCK_TIME = re.compile(r"(?<![0-9][:. ])\b([01]?[0-9]|2[0-3])[:.][0-5][0-9]\b(?![:. ,-]*[0-9])")


def might_hold_the_pin(text: str, language: str) -> bool:
    """Never checked against the hash, which would let anyone try PINs. One time of day is let through."""
    return text == HIDDEN or bool(possible_pins(CLOCK_TIME.sub("", text, count=1), language))


class Lending:
    def __init__(self, service: Service, turns: Turns, hearings: Hearings) -> None:
        self._service, self._turns, self._hearings = service, turns, hearings

    async def relay(self, request: Relay) -> Answer:
        settings = self._service.settings
        language = request.language or settings.language_of(request.room)
        if settings.guard.pin and might_hold_the_pin(request.text, language):
            raise Trouble(DROPPED, "invalid")
        ask = Ask(
            turn=request.turn,
            text=request.text,
            room=request.room,
            person=f"wyoming.{request.party}"[:100],
            persona=request.persona,
            relayed=True,
        )
        with self._turns.asked(ask) as turn:
            turn.occasion = replace(turn.occasion, language=language)
            self._turns.commit(turn, 1, await read_text(self._service, turn, request.text))
            await self._turns.finish(turn)
        return turn.answer()

    async def dictate(self, request: Dictate) -> Dictated:
        self._hearings.of(request.turn).end()
        turn = self._unopened(request, "recording")
        return _dictated(turn, await read_recording(self._service, turn, request.pcm))

    async def dictate_live(self, request: DictateLive) -> Dictated:
        live = self._hearings.of(request.turn)
        endpoint = live.endpoint
        endpoint.duplex = False  # Home Assistant takes one transcript, so an early end could not be amended.
        turn = self._unopened(request, "relayed")
        try:
            while not live.over:
                live.news.clear()
                match step := endpoint.next(time.monotonic()):
                    case Read(revision, window):
                        endpoint.read(
                            revision, await read_audio(self._service, turn, revision, window, live.pcm)
                        )
                    case Wait(until):
                        await live.wait(until)
                    case Commit():
                        return _dictated(turn, step.take)
                    case Close(reason="too_long"):
                        raise Trouble(f"The speech went on for over {LONGEST_UTTERANCE} seconds.", "invalid")
                    case _:
                        return Dictated(text="")
            raise Trouble("The whole recording came first.", "cancelled")
        finally:
            live.end()
            self._service.tell(MicClosed(turn=request.turn))

    def _unopened(self, request: Dictate | DictateLive, surface: Surface) -> Turn:
        """A turn that nobody can look up, so it can have no effects."""
        context = Context(surface=surface)
        occasion = self._turns.casting.occasion(context)
        occasion = replace(occasion, language=request.language or occasion.language)
        return Turn(request.turn, context, None, Conversation(), Past(), occasion)


def _dictated(turn: Turn, take: Take) -> Dictated:
    # Stricter than in our own turns, since Home Assistant logs the text.
    if turn.context.secret and might_hold_the_pin(take.transcript.text, turn.occasion.language):
        raise Trouble(DROPPED, "invalid")
    return Dictated(text=take.transcript.text)


def lend(service: Service, turns: Turns, hearings: Hearings) -> None:
    lending = Lending(service, turns, hearings)
    service.answers(Relay, once=True)(lending.relay)
    service.answers(Dictate)(lending.dictate)
    service.answers(DictateLive, once=True)(lending.dictate_live)
