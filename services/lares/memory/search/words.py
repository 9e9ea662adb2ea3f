"""From a text to the stems that it is filed under, and looked up by."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import Stemmer

from lares.runtime.data import packaged
from lares_contracts.base import LANGUAGES, Language

EDITION = f"1 {Stemmer.version()}"
"""Facts are filed afresh when this changes. Raise the number with any change to how stems are made."""
WORD = re.compile(r"[^\W_]+")


class Tongue:
    def __init__(self, language: Language) -> None:
        data = packaged(__package__, f"{language}.yaml", as_text=True)
        self.idle = frozenset(data["idle"].split())
        self.months: list[str] = data["months"].split()
        self.before_months = frozenset(data["before_months"].split())
        self.forms = {form: word for word, forms in data["forms"].items() for form in forms.split()}
        self.stemmer = Stemmer.Stemmer(data["stemmer"], 0)


tongue = cache(Tongue)


class Word(NamedTuple):
    """A word without case or accents, and where it stands in its text."""

    plain: str
    start: int
    end: int


def split(text: str) -> list[Word]:
    if text.isascii():
        return [Word(word[0], *word.span()) for word in WORD.finditer(text.lower())]
    letters = [
        (letter, place)
        for place, written in enumerate(text)
        for letter in unicodedata.normalize("NFKD", written).casefold()
        if letter != "·" and not unicodedata.combining(letter)
    ]
    found = WORD.finditer("".join(letter for letter, _ in letters))
    return [Word(word[0], letters[word.start()][1], letters[word.end() - 1][1] + 1) for word in found]


def words(text: str) -> list[str]:
    return [word.plain for word in split(text)]


def telling(text: str, languages: Sequence[Language]) -> list[Word]:
    """The first use of each word that says what the text is about."""
    said = {word.plain: word for word in reversed(split(text))}
    # "Era" is idle in one language and telling in another, so go by the one that the text seems to be in.
    idle = max((tongue(each).idle for each in languages), key=lambda idle: len(idle.intersection(said)))
    return sorted((word for plain, word in said.items() if plain not in idle), key=lambda word: word.start)


@lru_cache(8192)
def stem(word: str, language: Language) -> str:
    known = tongue(language)
    return f"{language}{known.stemmer.stemWord(known.forms.get(word, word))}"


def stems(word: Word, languages: Sequence[Language]) -> set[str]:
    """Each is marked with its language."""
    return {stem(word.plain, language) for language in languages}


def filed(text: str) -> set[str]:
    """A fact's language is unknown, so it is filed under them all."""
    return {stem for word in split(text) for stem in stems(word, LANGUAGES)}
