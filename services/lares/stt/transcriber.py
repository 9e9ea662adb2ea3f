"""A request's audio to its transcript, by Whisper on this machine."""

import logging
import math
from dataclasses import astuple

from lares.runtime.checks import Untried
from lares.runtime.pcm import to_pcm, to_samples
from lares.runtime.recent import Recent
from lares.runtime.trouble import Trouble
from lares.stt import doubts, names
from lares.stt.whisper import Whisper, speech_in
from lares_contracts.hearing import RATE, Transcribe, Transcript
from lares_contracts.house import Inventory
from lares_contracts.personas import Cast

log = logging.getLogger(__name__)

LATE_SECONDS = 20
"""The asker repeats a request before it gives up, and the first one's answer serves for all."""
FEWEST_SAMPLES = RATE // 10


class Transcriber:
    def __init__(self) -> None:
        self._whisper: Whisper | None = None
        self.model = ""
        self._inventory = Inventory()
        self._personas: tuple[str, ...] = ()
        self._prompts: Recent[str | None, list[int]] = Recent(128)

    def use(self, whisper: Whisper) -> None:
        self._whisper, self._prompts, self.model = whisper, Recent(128), whisper.name
        log.info("Hearing with %s, on windows of %d and %d s.", whisper.name, *astuple(whisper.windows))

    def learn(self, inventory: Inventory) -> None:
        self._inventory, self._prompts = inventory, Recent(128)

    def meet(self, cast: Cast) -> None:
        self._personas, self._prompts = tuple(persona.name for persona in cast.personas), Recent(128)

    def check(self) -> None:
        if self._whisper is None:
            raise Untried
        if not math.isfinite(self._whisper.decode(to_samples(bytes(2 * RATE)), "short", []).no_speech):
            raise Trouble("The speech model gives no usable result.")

    def for_a_server(self, request: Transcribe) -> tuple[bytes, str]:
        """The speech alone, which is empty if there is none, and the names to expect in it."""
        audio, whisper = speech_in(to_samples(request.pcm)), self._whisper
        prompt = whisper.text(self._prompt(whisper, request.room)) if whisper and request.names else ""
        return to_pcm(audio) if len(audio) >= FEWEST_SAMPLES else b"", prompt

    def transcribe(self, request: Transcribe) -> Transcript:
        whisper = self._whisper
        if whisper is None:
            raise Trouble("Speech to text has no model yet. See `lares status`.")
        if request.seconds_left() < -LATE_SECONDS:
            raise Trouble("Speech to text is overloaded.", "busy")
        audio = to_samples(request.pcm)
        if request.trim:
            audio = speech_in(audio)
        if len(audio) < FEWEST_SAMPLES:
            return Transcript(text="", window="full")
        # A list of names would only get in the way of a PIN's digits.
        digits = request.secret and request.window == "full"
        prompt = [] if digits or not request.names else self._prompt(whisper, request.room)
        decoding = whisper.decode(audio, request.window, prompt, request.language)
        if request.window == "full" and doubts.parroted(decoding):
            decoding = whisper.decode(audio, "full", [], request.language)
        return doubts.believed(decoding, request.window)

    def _prompt(self, whisper: Whisper, room: str | None) -> list[int]:
        prompts = self._prompts
        if room in prompts and whisper is self._whisper:
            return prompts[room]
        tokens = names.prompt(self._inventory, room, whisper.encode, self._personas)
        if whisper is self._whisper:  # Another model has other tokens.
            prompts[room] = tokens
        return tokens
