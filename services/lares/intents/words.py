"""Text to plain words: no case, accents or punctuation, and numbers as digits."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from unicode_rbnf import RbnfEngine

T = TypeVar("T")
Words = tuple[str, ...]

_APOSTROPHES = "'\u2018\u2019\u02bc`\u00b4"
_STRAIGHT = str.maketrans(dict.fromkeys(_APOSTROPHES, "'") | {"º": "°"})
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f]|(?<=l)·(?=l))"
_WORD = re.compile(
    rf"(?<![\w-])-\d+|\d+\.\d+|\d+(?:st|nd|rd|th)\b|\d+|{_LETTER}+(?:'{_LETTER}+)*|[%°&+]", re.IGNORECASE
)
_PIECE = re.compile(r"[^']+")
_PAUSE = re.compile(r"[.,;!?¡¿]")
_SPOKEN_NUMBERS = (*range(101), *range(200, 10001, 100))


class Token(NamedTuple):
    word: str
    start: int
    end: int
    """Where it stands in the text."""


def words_of(tokens: Sequence[Token]) -> Words:
    return tuple(token.word for token in tokens)


def is_number(word: str) -> bool:
    return word[-1].isdigit()


def pause_between(text: str, before: Token, after: Token) -> bool:
    return _PAUSE.search(text, before.end, after.start) is not None


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    parted = unicodedata.normalize("NFKD", text.casefold()).replace("l·l", "ll")
    return "".join(c for c in parted if not unicodedata.combining(c))


class Phrases(Generic[T]):
    """Runs of words, each with a meaning, to be found in a sentence."""

    def __init__(self, meanings: Mapping[Words, T]) -> None:
        self.meanings = {words: meaning for words, meaning in meanings.items() if words}
        lengths: dict[str, set[int]] = {}
        for words in self.meanings:
            lengths.setdefault(words[0], set()).add(len(words))
        self._lengths = {first: sorted(found, reverse=True) for first, found in lengths.items()}
        self._longest = max(map(len, self.meanings), default=0)
        self.firsts = self._lengths.keys()

    def at(self, words: Words, start: int = 0) -> int:
        """The length of the longest phrase that starts there, or 0."""
        for length in self._lengths.get(words[start], ()) if start < len(words) else ():
            if start + length <= len(words) and words[start : start + length] in self.meanings:
                return length
        return 0

    def ending(self, words: Words) -> int:
        """The length of the longest phrase that ends the words, or 0."""
        lengths = range(min(len(words), self._longest), 0, -1)
        return next((length for length in lengths if words[-length:] in self.meanings), 0)

    def without(self, words: Words) -> Words:
        """The words that are in no phrase."""
        taken = {at for start, end, _ in self.find(words) for at in range(start, end)}
        return tuple(word for at, word in enumerate(words) if at not in taken)

    def find(self, words: Words) -> Iterator[tuple[int, int, T]]:
        """Start, end and meaning of each phrase, from the left, without overlap."""
        start = 0
        while start < len(words):
            if length := self.at(words, start):
                yield start, start + length, self.meanings[words[start : start + length]]
            start += length or 1


class Speller:
    """Gives sentences and names one spelling, so that they can be compared."""

    def __init__(
        self,
        code: str,
        apostrophe: str,
        decimal: str,
        spellings: Mapping[str, str],
        inflection: Callable[[str, list[Token]], list[Token]] | None = None,
    ) -> None:
        self._apostrophe, self._decimal, self._inflection = apostrophe, decimal, inflection
        # A language that reads a comma as its decimal word writes "21,5".
        self._comma = spellings.get(",") == decimal
        engine = RbnfEngine.for_language(code)
        numbers = {
            spoken: str(number)
            for number in _SPOKEN_NUMBERS
            for ruleset, spoken in engine.format_number(number).text_by_ruleset.items()
            if "ordinal" not in ruleset
        }
        self._spellings = Phrases(
            {words_of(self._scan(old)): new for old, new in {**numbers, **spellings}.items()}
        )
        # A sentence is asked for many times over while it is read.
        self._latest = lru_cache(4)(self._spell)

    def tokens(self, text: str) -> list[Token]:
        return list(self._latest(text))

    def _spell(self, text: str) -> list[Token]:
        scanned = self._scan(text)
        for start, end, spelling in reversed(list(self._spellings.find(words_of(scanned)))):
            scanned[start:end] = [Token(spelling, scanned[start].start, scanned[end - 1].end)]
        tokens: list[Token] = []
        for spelling, start, end in scanned:
            for word in spelling.replace("'", self._apostrophe).split():
                tokens.append(Token(word, start, end))
                if self._comma and word.isdigit() and len(tokens) > 1:
                    whole = tokens[-2]
                    if whole.word.isdigit() and text[whole.end : start] == ",":
                        tokens[-2:] = [Token(f"{whole.word}.{word}", whole.start, end)]
                        continue
                if word.isdigit() and len(tokens) > 2:
                    whole, point, _ = tokens[-3:]
                    if point.word == self._decimal and whole.word.isdigit():
                        tokens[-3:] = [Token(f"{whole.word}.{word}", whole.start, end)]
        return tokens

    def split(self, text: str) -> Words:
        return words_of(self.tokens(text))

    def elides(self, text: str) -> bool:
        return "'" in text.translate(_STRAIGHT)

    def template(self, text: str) -> str:
        """Spell a piece of a template likewise, keeping its spaces."""
        return (
            fold(text.translate(_STRAIGHT)).replace("'", self._apostrophe).replace("-", " ").replace("·", "")
        )

    def _scan(self, text: str) -> list[Token]:
        text = text.translate(_STRAIGHT)
        found = list(_WORD.finditer(text))
        if self._apostrophe == " ":
            found = [piece for word in found for piece in _PIECE.finditer(text, *word.span())]
        # One ligature may fold to several words, each of which would then span the whole of this one.
        tokens = [Token(fold(each[0]).replace(" ", ""), *each.span()) for each in found]
        return self._inflection(text, tokens) if self._inflection else tokens
