"""Each language's lists of words, and cutting a text into words."""

import re
from functools import cache
from typing import NamedTuple

from lares.runtime.data import packaged
from lares.runtime.folding import fold
from lares_contracts.base import LANGUAGES, Language

_WORD = re.compile(r"(?<![\w-])-?\d+(?:[:.,/-]\d+)*(?=(?:am|pm|h|st|nd|rd|th)?\b)|\w+(?:['·.@]\w+)*[+#]*")
_PHRASES = ("rather", "wishes", "keeping")
_LIGHT = (
    "articles", "fillers", "me", "mine", "ours", "you", "pointers", "copulas", "places", "glue", "joins",
    "buts", "nots", "now", "also", "clock",
)  # fmt: skip


class Word(NamedTuple):
    term: str
    """Without case, accents or an English final s."""
    start: int
    end: int
    capital: bool


class Lexicon:
    def __init__(self, language: Language) -> None:
        data = packaged(__package__, f"{language}.yaml", as_text=True)
        self.language = language
        self._same: dict[str, str] = data.pop("same")
        self._plural: str = data.pop("plural")
        self._whole = {word for name in (*_LIGHT, "asking") for word in data[name].split()}
        self.phrases = {
            name: [tuple(word.term for word in self.words(each)) for each in data.pop(name).split(",")]
            for name in _PHRASES
        }
        self._lists = {name: frozenset(map(self._bare, words.split())) for name, words in data.items()}
        self.light = self.any(*_LIGHT)
        """The words that name nothing."""
        self.known = self.any(*self._lists) | set(self._same)

    @cache  # noqa: B019
    def any(self, *names: str) -> frozenset[str]:
        return frozenset().union(*(self._lists[name] for name in names))

    def words(self, text: str) -> list[Word]:
        return [
            Word(self._bare(term), start, end, text[start].isupper())
            for found in _WORD.finditer(text.replace("\u2019", "'"))
            for written, start, end in self._unelided(found[0].lower(), *found.span())
            for term in fold(self._same.get(written, written.removesuffix("'s"))).replace("'", "").split()
        ]

    def _unelided(self, word: str, start: int, end: int) -> list[tuple[str, int, int]]:
        if word[:2] in self._same and word[1:2] == "'":
            return [(word[:2], start, start + 2), (word[2:], min(start + 2, end - 1), end)]
        return [(word, start, end)]

    def _bare(self, word: str) -> str:
        keep = len(word) < 4 or word in self._whole or word.endswith("ss") or not word.isalpha()
        return word if keep else word.removesuffix(self._plural)


lexicon = cache(Lexicon)


def lexicon_for(text: str, likeliest: Language) -> Lexicon:
    """A house may speak several languages, and a fact does not say which it is in."""
    written = re.findall(r"\w'(?=\w{3})|\w+", text.lower())

    def fit(language: Language) -> float:
        known = lexicon(language).known
        return sum(word in known or fold(word) in known for word in written) + (language == likeliest) / 2

    return lexicon(max(LANGUAGES, key=fit))
