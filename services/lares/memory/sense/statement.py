"""A sentence, and the little that can be said of its shape without a grammar."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from lares.memory.search.words import stem
from lares.memory.sense.lexicon import Lexicon, Word, lexicon_for
from lares_contracts.base import Language

_BREAK = re.compile(r"[;!?\n]|[,:]\s|(?<!\b\w)(?<!\b[A-Z]\w)\.\s|\s[-\u2013\u2014]\s")


def read(text: str, likeliest: Language) -> "Statement":
    return Statement(text, lexicon_for(text, likeliest))


def place_of(part: Sequence[str], whole: Sequence[str]) -> int | None:
    places = range(len(whole) - len(part) + 1)
    return next((at for at in places if tuple(whole[at : at + len(part)]) == tuple(part)), None)


class Statement:
    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self.text, self.lexicon = text, lexicon
        self.words = lexicon.words(text)
        self.terms = tuple(word.term for word in self.words)

    def like(self, text: str) -> "Statement":
        """Another text, read in the same language."""
        return Statement(text, self.lexicon)

    def part(self, start: int, end: int | None = None) -> "Statement":
        words = self.words[start:end]
        return self.like(self.text[words[0].start : words[-1].end] if words else "")

    def has(self, *lists: str) -> bool:
        return not self.lexicon.any(*lists).isdisjoint(self.terms)

    def among(self, *lists: str) -> frozenset[str]:
        return self.lexicon.any(*lists).intersection(self.terms)

    def without(self, *lists: str) -> tuple[str, ...]:
        return tuple(term for term in self.terms if term not in self.lexicon.any(*lists))

    @cached_property
    def telling(self) -> list[Word]:
        return [word for word in self.words if word.term not in self.lexicon.light]

    @cached_property
    def content(self) -> tuple[str, ...]:
        return tuple(word.term for word in self.telling)

    def stemmed(self, terms: Iterable[str]) -> frozenset[str]:
        """A stem would make a brother of a sister, in Spanish."""
        whole = self.lexicon.any("relations", "kin")
        return frozenset(term if term in whole else stem(term, self.lexicon.language) for term in terms)

    @cached_property
    def stems(self) -> frozenset[str]:
        return self.stemmed(self.content)

    @cached_property
    def gist(self) -> tuple[str, ...]:
        """What two ways of saying the same have in common, leaving aside whether it is denied."""
        return self.without("articles", "fillers", "now", "also", "nots")

    @property
    def negated(self) -> bool:
        return self.has("nots")

    @property
    def personal(self) -> bool:
        return self.has("me", "mine")

    @cached_property
    def sides(self) -> "tuple[Statement, Statement] | None":
        """X and Y, of "X is Y". "I" is no X, since one is many things."""
        at = next((at for at, term in enumerate(self.terms) if term in self.lexicon.any("copulas")), None)
        if at is None:
            return None
        after = self.words[at].end
        subject, value = self.like(self.text[: self.words[at].start]), self.like(self.text[after:])
        return (subject, value) if subject.content and value.words and not subject.has("me") else None

    @cached_property
    def names(self) -> frozenset[str]:
        """A capital tells nothing at the very start, unless the word is all of a subject, or English."""
        opens = bool(self.lexicon.language == "en" or (self.sides and len(self.sides[0].words) == 1))
        ordinary = self.lexicon.known
        return frozenset(
            word.term
            for word in self.telling
            if word.capital and word.term not in ordinary and (word.start or opens)
        )

    @cached_property
    def others(self) -> frozenset[str]:
        """Whom it is about, if not its speaker."""
        head = self.sides[0].content if self.sides else self.content[:1]
        if not self.sides and self.lexicon.any("me").intersection(self.terms[:2]):
            return frozenset()
        return (self.names | self.among("relations", "kin")).intersection(head)

    @cached_property
    def fragment(self) -> bool:
        """It has no subject or verb: "coffee now", "it's Marta"."""
        whole = self.sides or self.has("me", "ours") or set(self.content) & self.lexicon.any("tastes")
        return not whole and len(self.content) <= (4 if any(map(self.counts, self.content)) else 2)

    @cached_property
    def clauses(self) -> "list[Statement]":
        """Each with the mark that ends it."""
        cuts = {found.end() for found in _BREAK.finditer(self.text)}
        cuts |= {word.start for word in self.words if word.term in self.lexicon.any("buts")}
        edges = [0, *sorted(cuts), len(self.text)]
        parts = (self.like(self.text[a:b].strip()) for a, b in zip(edges, edges[1:], strict=False))  # noqa: RUF007
        return [part for part in parts if part.words]

    def opening(self, phrases: str) -> int:
        """How many of its first words are one of these phrases."""
        found = (len(each) for each in self.lexicon.phrases[phrases] if self.terms[: len(each)] == each)
        return max(found, default=0)

    def counts(self, term: str) -> bool:
        return term.lstrip("-")[:1].isdigit() or term in self.lexicon.any("numbers")

    def dates(self, term: str) -> bool:
        return term in self.lexicon.any("days", "months")

    def trimmed(self, *lists: str) -> "Statement":
        """Without such words at either end."""
        kept = [at for at, term in enumerate(self.terms) if term not in self.lexicon.any(*lists)]
        return self.part(kept[0], kept[-1] + 1) if kept else self.like("")
