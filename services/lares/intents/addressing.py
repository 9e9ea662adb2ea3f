"""Whom a sentence is for: a persona who is called by name, or asked for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from lares.intents.cast_words import any_of, cast_words, plain, tidy, wake_word
from lares_contracts.personas import Cast

_PAUSE = r"[,.:;!?—]"
_GAP = r"[\s,.:;!?¿¡—-]"
_CLOSE_ENOUGH = 80
_SHORTEST_GUESS = 5


@dataclass(frozen=True)
class Address:
    persona: str
    rest: str
    """The sentence without it."""
    handoff: bool = False
    question: bool = False
    doubtful: bool = False
    """It may be talk about someone of that name, so it holds only if the rest is a command."""


class Addresses:
    def __init__(self, cast: Cast, code: str, wake_phrase: str = "") -> None:
        words = cast_words(code)
        self._names: dict[str, str] = {}
        for persona in cast.personas:
            for name in map(plain, map(tidy, (persona.name, *persona.aliases))):
                self._names[name] = persona.id
                # After a preposition the article may have merged with it: "pásame al inventor".
                self._names.setdefault(re.sub(rf"^(?:{words['articles']})[ ']", "", name), persona.id)
        names = any_of(self._names)
        own = any_of(plain(persona.name) for persona in cast.personas)
        wake = wake_word(wake_phrase)
        who = rf"(?:{names})(?![\w'])"
        lead = rf"{_GAP}*(?:(?:{words['before']}|{wake})\b{_GAP}+){{0,5}}"
        greeting = rf"{_GAP}*(?:(?:{words['terms']['hello']}|{wake})\b{_GAP}+){{0,3}}"
        polite = rf"(?:{_GAP}+(?:{words['after']})\b){{0,3}}"

        def before_the_rest(pattern: str, end: str) -> re.Pattern[str]:
            return re.compile(rf"{lead}(?:{pattern.replace('WHO', f'({who})')}){end}")

        joint = rf"{polite}(?:{_GAP}*$|{_PAUSE}*\s+(?:{words['joint']})(?:\b|(?<=\s))|{_PAUSE}+)\s*"
        self._handoff = before_the_rest(words["handoffs"], joint)
        self._order = before_the_rest(words["relayed_order"], r"\s+")
        self._question = before_the_rest(words["relayed_question"], r"[,:]?\s+")
        self._misheard = re.compile(
            rf"{lead}(?:{words['handoffs'].replace('WHO', '([a-z]+(?: [a-z]+)??)')}){polite}{_GAP}*$"
        )
        self._opening = re.compile(rf"{greeting}({who})(?:(?P<pause>\s*(?:{_PAUSE}+|$))|\s)\s*")
        self._follows = re.compile(rf"¿|(?:{words['after_a_name']})\b")
        # A role is left out here: "who was Edison, the inventor?".
        self._closing = re.compile(rf"(?:,|\b(?:{words['before_a_name']}))(\s+)({own})(?=[.!?]*$)")

    def find(self, sentence: str) -> Address | None:
        text = tidy(sentence)
        called = self._called(text)
        # "Lares, pass me to Toby".
        asked = self._asked_for(text) or (called and self._asked_for(called.rest))
        return asked or called

    def _asked_for(self, text: str) -> Address | None:
        said = plain(text)
        for pattern in (self._handoff, self._order, self._question):
            if found := pattern.match(said):
                persona, rest = self._names[next(_captured(found))], text[found.end() :]
                return Address(persona, rest, pattern is self._handoff, pattern is self._question)
        if found := self._misheard.match(said):
            heard = next(_captured(found)).replace(" ", "")
            near = process.extractOne(heard, list(self._names), scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
            if near and len(heard) >= _SHORTEST_GUESS:
                return Address(self._names[near[0]], "", handoff=True)
        return None

    def _called(self, text: str) -> Address | None:
        said = plain(text)
        if found := self._opening.match(said):
            sure = found["pause"] is not None or self._follows.match(said[found.end() :].replace("'", ""))
            return Address(self._names[found[1]], text[found.end() :], doubtful=not sure)
        if found := self._closing.search(said):
            return Address(self._names[found[2]], text[: found.start(1)].rstrip(",") + text[found.end() :])
        return None


def _captured(found: re.Match[str]) -> Iterator[str]:
    return filter(None, found.groups())
