"""Knowing our own voice by its words, where `wake` could not by its sound."""

import math
import re
from collections import deque
from dataclasses import dataclass

from rapidfuzz import fuzz

from lares_contracts.hearing import LATEST_PLAYBACK

ALIKE, SAME = 80, 90
NOTICE_SECONDS = 1.0
"""How long after a speaker has fallen silent its last word may still be reported."""
FEWEST_WORDS = 3


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def is_echo(before: str, after: str, reply: str) -> bool:
    """Whether all that was added to a sentence is the start of our reply to it."""
    more = added(before, after)
    return " " in more and fuzz.ratio(more, " ".join(_words(reply))[: len(more)]) >= ALIKE


def added(before: str, after: str) -> str:
    return " ".join(_words(after)[len(_words(before)) :])


@dataclass
class Aired:
    say: str
    room: str | None
    words: str
    start: float
    end: float = math.inf
    silent: float = math.inf


class Aloud:
    """The clauses that the house's rooms are speaking, on the clock."""

    def __init__(self) -> None:
        self._clauses: deque[Aired] = deque(maxlen=1000)

    def add(self, say: str, room: str | None, text: str, start: float) -> Aired:
        clause = Aired(say, room, " ".join(_words(text)), start)
        if room:
            self._clauses.append(clause)
        return clause

    def stopped(self, say: str, now: float) -> None:
        for clause in self._clauses:
            if clause.say == say:
                clause.silent, clause.end = now, min(clause.end, now)

    def names(self, wake_word: str, now: float, loosely: bool) -> bool:
        """Whether a wake word is being said in some room. `loosely`: its last word is enough."""
        phrase = _words(re.sub(r"[_ ]v[\d.]+$", "", wake_word))
        wanted = " ".join(phrase[-1:] if loosely else phrase)
        return bool(wanted) and any(f" {wanted} " in f" {text} " for text in self._texts(now, NOTICE_SECONDS))

    def quotes(self, heard: str, now: float, but_in: str | None = None) -> bool:
        """Whether all that was heard has just been said, in a room other than `but_in`."""
        words = " ".join(_words(heard))
        return len(words.split()) >= FEWEST_WORDS and any(
            (fuzz.partial_ratio if len(words) <= len(text) else fuzz.ratio)(words, text) >= SAME
            for text in self._texts(now, LATEST_PLAYBACK, but_in)
        )

    def _texts(self, now: float, notice: float, but_in: str | None = None) -> list[str]:
        says: dict[str, list[str]] = {}
        for clause in self._clauses:
            until = min(clause.end + LATEST_PLAYBACK, clause.silent + notice)
            if (
                clause.room != but_in
                and clause.start <= min(now, clause.silent + NOTICE_SECONDS)
                and now < until
            ):
                says.setdefault(clause.say, []).append(clause.words)
        return [" ".join(words) for words in says.values()]
