"""Words in a turn that are no part of its sentence: our own, a television's, or a "stop"."""

import time

from lares.dispatcher.barging import Barging
from lares.dispatcher.endpoint import Take
from lares.dispatcher.hearings import Hearing, Hearings
from lares.dispatcher.reading import read_audio
from lares.dispatcher.self_hearing import added, is_echo
from lares.dispatcher.turn import Turn
from lares.dispatcher.turns import Turns
from lares_contracts.hearing import Deafened, Transcript
from lares_contracts.understanding import Understanding


class Sifting:
    def __init__(self, turns: Turns, hearings: Hearings, barging: Barging) -> None:
        self._service, self._aloud = turns.service, turns.mouth.aloud
        self._hearings, self._barging = hearings, barging

    async def sifted(self, turn: Turn, hearing: Hearing, take: Take) -> Take | None:
        """Without what we said ourselves. None if all that was added, over our answer, is "stop"."""
        satellite = self._service.settings.satellite(hearing.device) if hearing.device else None
        if not satellite:
            return take
        said, text = turn.attempt, take.transcript.text
        if not said:
            ours = self._aloud.quotes(text, time.monotonic(), but_in=satellite.room)
            return Take(Transcript(text="", window="full"), Understanding()) if ours else take
        more = added(said.heard, text)
        if more and (await self._barging.understand(more, satellite.room)).aside == "stop":
            self._service.spawn(self._barging.stop(satellite, more))
            return None
        if take.understanding.steps or not is_echo(said.heard, text, said.script.text):
            return take
        self._hearings.deafened(Deafened(device=satellite.id, cause="echo"))
        return Take(
            take.transcript.model_copy(update={"text": said.heard, "window": "full"}), said.understanding
        )

    async def before_news(self, turn: Turn, hearing: Hearing, revision: int, take: Take) -> Take | None:
        """The speaker's command, if a fainter voice followed it, with words that make no sense of it."""
        number, meaning = hearing.near, take.understanding
        if revision == number:
            hearing.near_take = take
        sensible = meaning.steps or meaning.deferred or meaning.ending == "dangling"
        if not 0 < number < revision or sensible or turn.context.secret:
            return None
        near = hearing.near_take or await read_audio(self._service, turn, number, "short", hearing.near_pcm)
        if number != hearing.near:
            return None
        hearing.near_take = near
        whole = near.understanding.steps and near.trusted and near.understanding.ending != "dangling"
        return near if whole else None
