"""Understands a sentence in a house with personas and people: who speaks, to whom, and then what it asks."""

from collections.abc import Callable, Sequence
from datetime import datetime

from lares.intents.addressing import Address, Addresses
from lares.intents.calling import Calling
from lares.intents.polyglot import Polyglot
from lares.intents.remembering import Remembering
from lares.intents.speaker import Speaker, names_of
from lares.intents.topics import Topics
from lares.intents.tuning import tuning
from lares_contracts.base import LANGUAGES, Language
from lares_contracts.memory import MemoryOrder
from lares_contracts.personas import Cast
from lares_contracts.settings import Person
from lares_contracts.understanding import Claim, Decline, Greet, Understand, Understanding

Reader = Callable[[str], Understanding]


class Company:
    def __init__(self, cast: Cast, wake_phrase: str = "", people: Sequence[Person] = ()) -> None:
        names = names_of(people)
        self._speakers = {code: Speaker(code, names, wake_phrase) for code in LANGUAGES}
        self._memories = {code: Remembering(code, names, wake_phrase) for code in LANGUAGES}
        self._addresses = {code: Addresses(cast, code, wake_phrase) for code in LANGUAGES}
        self._topics = {code: Topics(cast, code) for code in LANGUAGES}
        self._tunings = {code: tuning(code) for code in LANGUAGES}
        self.callings: dict[Language, Calling] = {}

    def understand(self, request: Understand, house: Polyglot, now: datetime) -> Understanding:
        codes = house.languages(request)

        def read(text: str) -> Understanding:
            return self._read(request, text, codes, house, now)

        def addressed(text: str) -> Understanding:
            # The name may come before the claim, or after it.
            return self._addressed(text, codes, house, read, lambda rest: self._claimed(rest, codes, read))

        meaning = self._claimed(request.text, codes, addressed)
        if any(isinstance(step, MemoryOrder) for step in meaning.steps):
            return meaning
        moods = (self._speakers[code].mood(meaning.rest or request.text) for code in codes)
        mood = next(filter(None, moods), None)
        return meaning.model_copy(update={"mood": mood}) if mood else meaning

    def _claimed(self, text: str, codes: list[Language], read: Reader) -> Understanding:
        for code in codes:
            if claim := self._speakers[code].claim(text):
                if not any(map(str.isalnum, claim.rest)):
                    return _in(code, codes, Understanding(steps=(Claim(),), claimed=claim.person))
                meaning = read(claim.rest)
                if meaning.steps or not claim.doubtful:
                    rest = claim.rest if meaning.rest is None else meaning.rest
                    return meaning.model_copy(update={"claimed": claim.person, "rest": rest})
        return read(text)

    def _addressed(
        self, text: str, codes: list[Language], house: Polyglot, read: Reader, read_rest: Reader
    ) -> Understanding:
        code, address = self._address(text, codes)
        if not address or (address.doubtful and house.names(text.split()[0])):
            return read(text)
        told = {"persona": address.persona, "handoff": address.handoff}
        if not any(map(str.isalnum, address.rest)):
            # After a bare name, the sentence is likely still to come.
            called = Understanding(steps=(Greet(),), ending="normal" if address.handoff else "dangling")
            return _in(code, codes, called.model_copy(update=told))
        meaning = read_rest(address.rest)
        if address.doubtful and (not meaning.steps or meaning.loose or isinstance(meaning.steps[0], Decline)):
            return read(text)
        if address.question and not meaning.question:
            meaning = Understanding(question=True, mentions=meaning.mentions)
        return meaning.model_copy(update={**told, "rest": meaning.rest or address.rest})

    def _address(self, text: str, codes: list[Language]) -> tuple[Language, Address | None]:
        found = [(code, address) for code in codes if (address := self._addresses[code].find(text))]
        return min(found, key=lambda each: (not each[1].handoff, each[1].doubtful), default=(codes[0], None))

    def _unaddressed(self, text: str, codes: list[Language]) -> str:
        claims = (self._speakers[code].claim(text) for code in codes)
        text = next((claim.rest for claim in claims if claim and claim.rest), text)
        _, address = self._address(text, codes)
        return address.rest if address and address.rest else text

    def _read(
        self, request: Understand, text: str, codes: list[Language], house: Polyglot, now: datetime
    ) -> Understanding:
        heard = ((code, self.callings[code].hear(text)) for code in codes if code in self.callings)
        calls = [(code, call) for code, call in heard if call]
        for code in () if calls else codes:
            if step := self._tunings[code].step(text):
                return _in(code, codes, Understanding(steps=(step,), reversible=False))
            if order := self._memories[code].order(text):
                return _in(code, codes, order)
        rivals = request.rivals
        if text != request.text:
            rivals = tuple(self._unaddressed(rival, codes) for rival in rivals)
        meaning = house.understand(request.model_copy(update={"text": text, "rivals": rivals}), now)
        for code, call in calls:
            if called := call.over(meaning, house.names):
                return _in(code, codes, called)
        for code in codes:
            if added := self._memories[code].otherwise(text, meaning, house.names):
                meaning = added if added.fallback else _in(code, codes, added)
                break
        if meaning.steps:
            return meaning
        for code in codes:
            if kind := self._tunings[code].small_talk(text):
                meaning = _in(code, codes, meaning.model_copy(update={"small_talk": kind}))
                break
        topics = self._topics[codes[0]]
        words = topics.keywords(text)
        return meaning.model_copy(
            update={
                "keywords": tuple(words.values()),
                "stems": tuple(words),
                "topic_of": topics.touched(text),
            }
        )


def _in(code: Language, codes: list[Language], meaning: Understanding) -> Understanding:
    return meaning if code == codes[0] else meaning.model_copy(update={"language": code})
