"""Where speech can start, and where it may pause."""

import re
import textwrap
from functools import cache
from typing import NamedTuple

from lares.dispatcher.clauses.markup import tidy, without_debris
from lares.dispatcher.clauses.numbers import Numbers
from lares.dispatcher.clauses.phones import Phones
from lares.dispatcher.clauses.veil import CUE, Veil
from lares.runtime.data import packaged
from lares_contracts.music import Sound

LONGEST_CLAUSE = 300
FIRST_CLAUSE_WORDS = 3
"""A first clause any shorter is over before the second can be ready, which sounds like a stumble."""
_LONG = 160
"""Written characters after which a comma will do for a pause. At half as many again, any word will."""
_LONGEST_WRITTEN = 2000
_CLOSERS = "\"')*_`”\u2019»"
_OPENERS = "¿¡\"'(*_`“\u2018«"
_WITHIN_CODE = re.compile(r"""[_.]\w+\([^()]*$|\w=(?:"[^"]*|'[^']*)$""")
_LIST_NUMBER = re.compile(r"\s*\d{1,2}\.")


class Clause(NamedTuple):
    text: str
    performed: str | None = None
    """The same with its audio tags, if it has any."""
    sound: Sound | None = None
    """Played in its place."""


@cache
def _language(language: str) -> tuple[frozenset[str], Numbers, Phones]:
    words = packaged(__package__, f"{language}.yaml")
    return frozenset(words["abbreviations"]), Numbers(language, words), Phones(words)


class Clauses:
    """Cleans and splits one utterance. The clauses are the same however the text is cut into chunks."""

    def __init__(self, language: str) -> None:
        self._abbreviations, self._numbers, self._phones = _language(language)
        self._veil = Veil()
        self._written = ""
        self._waiting: list[str] = []
        self._begun = self._of_phones = False

    def feed(self, text: str) -> list[Clause]:
        """The clauses that this chunk completes."""
        return self._take("".join(map(self._veil.take, text)))

    def finish(self) -> list[Clause]:
        """The rest. Whatever is fed afterwards starts a new sentence, outside any markup."""
        clauses = self._take(self._veil.finish()) + self._release()
        self._veil, self._waiting = Veil(), []
        return clauses

    def _take(self, visible: str) -> list[Clause]:
        clauses = []
        for character in visible:
            space = character.isspace()
            if character == "\n" or (space and self._may_pause()) or len(self._written) >= _LONGEST_WRITTEN:
                clauses += self._release()
            if not space:
                self._written += character
            elif self._written[-1:].strip():
                self._written += " "
        return clauses

    def _may_pause(self) -> bool:
        written = self._written.replace(f"{CUE} ", "").rstrip(_CLOSERS)
        last = written.rpartition(" ")[2].lstrip(_OPENERS)
        if not last or _WITHIN_CODE.search(self._written[-_LONG:]):
            return False
        if last[-1] in "!?…":
            return True
        if last[-1] == ".":
            initial = len(last) == 2 and last[0].isupper() and not written[:-3][-1:].isdigit()
            return not (
                initial or last[:-1].lower() in self._abbreviations or _LIST_NUMBER.fullmatch(written)
            )
        # What follows a number may be its unit or its year, and a call's arguments go with the call.
        if last.rstrip(",")[-1:].isdigit() or written.count("(") > written.count(")"):
            return False
        if last[-1] in ",;:—":
            return len(written) >= _LONG or (not self._begun and written.count(" ") >= FIRST_CLAUSE_WORDS - 1)
        return len(written) >= _LONG * 1.5

    def _release(self) -> list[Clause]:
        written, self._written = self._written, ""
        tags = [self._veil.tags.pop(0) for _ in range(written.count(CUE))]
        plain = without_debris(written)
        self._of_phones |= self._phones.mentioned(plain)
        cued = tidy(self._numbers.spoken(self._phones.spaced(plain, self._of_phones)), keep=CUE)
        spoken = tidy(cued) if tags else cued
        if not spoken:
            # A tag alone cannot be voiced, so it leads the next clause.
            self._waiting = (self._waiting + tags)[-1:]
            return []
        leading, self._waiting, self._begun = self._waiting, [], True
        performed = " ".join([*leading, re.sub(CUE, lambda _: tags.pop(0), cued)])
        if len(performed) <= LONGEST_CLAUSE:
            return [Clause(spoken, performed if performed != spoken else None)]
        return [
            Clause(piece) for piece in textwrap.wrap(spoken, LONGEST_CLAUSE) if any(map(str.isalnum, piece))
        ]
