"""Understands a sentence in a house with several personas: first whom it is for, then what it asks."""

from collections.abc import Callable
from datetime import datetime

from lares.intents.addressing import Address, Addresses
from lares.intents.polyglot import Polyglot
from lares.intents.topics import Topics
from lares.intents.tuning import tuning
from lares_contracts.base import LANGUAGES, Language
from lares_contracts.personas import Cast
from lares_contracts.understanding import Decline, Greet, Understand, Understanding


class Company:
    def __init__(self, cast: Cast, wake_phrase: str = "") -> None:
        self._addresses = {code: Addresses(cast, code, wake_phrase) for code in LANGUAGES}
        self._topics = {code: Topics(cast, code) for code in LANGUAGES}
        self._tunings = {code: tuning(code) for code in LANGUAGES}

    def understand(self, request: Understand, house: Polyglot, now: datetime) -> Understanding:
        codes = house.languages(request)

        def read(text: str) -> Understanding:
            return self._read(request, text, codes, lambda asked: house.understand(asked, now))

        code, address = self._address(request.text, codes)
        if not address or (address.doubtful and house.names(request.text.split()[0])):
            return read(request.text)
        told = {"persona": address.persona, "handoff": address.handoff}
        if not any(map(str.isalnum, address.rest)):
            # After a bare name, the sentence is likely still to come.
            called = Understanding(steps=(Greet(),), ending="normal" if address.handoff else "dangling")
            return called.model_copy(update={**told, "language": None if code == codes[0] else code})
        meaning = read(address.rest)
        if address.doubtful and (not meaning.steps or meaning.loose or isinstance(meaning.steps[0], Decline)):
            return read(request.text)
        if address.question and not meaning.question:
            meaning = Understanding(question=True, mentions=meaning.mentions)
        return meaning.model_copy(update={**told, "rest": address.rest})

    def _address(self, text: str, codes: list[Language]) -> tuple[Language, Address | None]:
        found = [(code, address) for code in codes if (address := self._addresses[code].find(text))]
        return min(found, key=lambda each: (not each[1].handoff, each[1].doubtful), default=(codes[0], None))

    def _unaddressed(self, text: str, codes: list[Language]) -> str:
        _, address = self._address(text, codes)
        return address.rest if address and address.rest else text

    def _read(
        self,
        request: Understand,
        text: str,
        codes: list[Language],
        by_grammar: Callable[[Understand], Understanding],
    ) -> Understanding:
        for code in codes:
            if step := self._tunings[code].step(text):
                return Understanding(
                    steps=(step,), language=None if code == codes[0] else code, reversible=False
                )
        rivals = request.rivals
        if text != request.text:
            rivals = tuple(self._unaddressed(rival, codes) for rival in rivals)
        meaning = by_grammar(request.model_copy(update={"text": text, "rivals": rivals}))
        if meaning.steps:
            return meaning
        topics = self._topics[codes[0]]
        return meaning.model_copy(
            update={"keywords": topics.keywords(text), "topic_of": topics.touched(text)}
        )
