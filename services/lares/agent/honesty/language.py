"""Each language's patterns, and text in the form that they read."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from unicode_rbnf import RbnfEngine

from lares.runtime.data import packaged
from lares.runtime.folding import unaccented
from lares_contracts.base import LANGUAGES

WORD = re.compile(r"[^\W_]+")
_TERM = re.compile(r"(?<!\?P)<(\w+)>")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_TAG = re.compile(r"<[^<>]*>|\[[^\s\[\]]+(?: [^\s\[\]]+){0,3}\]")
_BREAK = re.compile(r"[\u2013\u2014()…]| - |\.{2,}")
_UNREAD = re.compile(r"[^\w'·.,;:¿!?%°\"-]")
_PLAIN = str.maketrans({"\u2019": "'", "_": " "} | dict.fromkeys("“”«»", '"') | dict.fromkeys("*`~", ""))


class Language:
    def __init__(self, code: str) -> None:
        given = packaged(__package__, f"{code}.yaml", as_text=True)
        self._terms: dict[str, str] = given["terms"]
        self.common = frozenset(given["common"].split())
        self.small = frozenset(given["small"].split())
        self.fillers = frozenset(given["fillers"].split())
        self.english = {word: to for to, words in given["english"].items() for word in words.split()}
        self.states = {name: self._compile(pattern) for name, pattern in given["states"].items()}
        self.says = {name: self._compile(pattern) for name, pattern in given["reply"].items()}
        # People type without accents. Models do not, and there an accent tells a deed from an offer.
        self.hears = {name: self._compile(pattern, folded=True) for name, pattern in given["heard"].items()}
        spell = RbnfEngine.for_language(code).format_number
        self._numbers = {spell(number).text: str(number) for number in (0, *range(2, 101))}
        spelt = "|".join(sorted(self._numbers, key=len, reverse=True))
        self._spelt = re.compile(rf"\b(?:{spelt})\b")
        self._point = re.compile(rf"(?<=\d) {given['point']} (?=\d)")

    def with_digits(self, text: str) -> str:
        return self._point.sub(".", self._spelt.sub(lambda found: self._numbers[found[0]], text))

    def _expand(self, pattern: str) -> str:
        return _TERM.sub(lambda term: f"(?:{self._expand(self._terms[term[1]])})", pattern.replace("\n", ""))

    def _compile(self, pattern: str, folded: bool = False) -> re.Pattern[str]:
        whole = rf"(?<![\w·])(?:{self._expand(pattern)})(?![\w·])"
        return re.compile(unaccented(whole) if folded else whole)


@cache
def prepare() -> dict[str, Language]:
    """Compiles every language's patterns. Call it at start-up, so that no turn waits for that."""
    return {code: Language(code) for code in LANGUAGES}


def likeliest(text: str, first: Language) -> Sequence[Language]:
    """The languages that have most of its words: all of them, for a text too short to tell."""
    words = WORD.findall(text)
    scores = {each: sum(word in each.common for word in words) for each in (first, *prepare().values())}
    return [each for each, score in scores.items() if score == max(scores.values())]


def first_person(heard: str, code: str) -> bool:
    text = bare(heard)
    return any(each.hears["own"].search(unaccented(text)) for each in likeliest(text, prepare()[code]))


def bare(text: str) -> str:
    """As it would be heard, in lower case: markup inside a claim does not hide it."""
    text = _TAG.sub(" ", _LINK.sub(r"\1", unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN)))
    return " ".join(_UNREAD.sub(" ", _BREAK.sub(", ", text)).split()).lstrip("-,' ")
