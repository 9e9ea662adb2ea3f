"""From a text to the stems that it is filed under, and looked up by."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache

import Stemmer

from lares.runtime.data import packaged
from lares_contracts.base import LANGUAGES, Language

EDITION = f"1 {Stemmer.version()}"
"""Facts are filed afresh when this changes. Raise the number with any change to how stems are made."""
MOST_ASKED = 32


class _Tongue:
    def __init__(self, language: Language) -> None:
        data = packaged(__package__, f"{language}.yaml", as_text=True)
        self.idle = frozenset(data["idle"].split())
        self.forms = {form: word for word, forms in data["forms"].items() for form in forms.split()}
        self.stemmer = Stemmer.Stemmer(data["stemmer"], 0)


_tongue = cache(_Tongue)


def words(text: str) -> list[str]:
    """Each word once, without case or accents."""
    parted = unicodedata.normalize("NFKD", text).casefold().replace("·", "")
    bare = "".join(letter for letter in parted if not unicodedata.combining(letter))
    return list(dict.fromkeys(re.findall(r"[^\W_]+", bare)))


@lru_cache(4096)
def stem(word: str, language: Language) -> str:
    """Marked with its language: a fact's is unknown, so it is filed under all of them."""
    tongue = _tongue(language)
    return f"{language}{tongue.stemmer.stemWord(tongue.forms.get(word, word))}"


def filed(text: str) -> set[str]:
    return {stem(word, language) for word in words(text) for language in LANGUAGES}


def asked(query: str, languages: Collection[Language]) -> list[frozenset[str]]:
    """For each telling word, the stems that stand for it."""
    said = words(query)
    # "Son" tells nothing in Spanish and much in English, so go by the language that the query seems to be in.
    idle = max((_tongue(each).idle for each in languages), key=lambda idle: len(idle.intersection(said)))
    stems = (frozenset(stem(word, each) for each in languages) for word in said if word not in idle)
    return list(dict.fromkeys(stems))[:MOST_ASKED]
