"""Orders to the memory: remember, recall, correct and forget. `memory.yaml` explains the forms."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from lares.intents.cast_words import any_of, cast_words, plain, tidy, wake_word
from lares.intents.keeping import keeping
from lares.intents.language import language
from lares_contracts.memory import MemoryOrder
from lares_contracts.understanding import Assent, Understanding

LONGEST_FACT = 500
_EDGES = " ,.;:!?¿¡…"
_FORMS = (
    "remember", "recall", "forget", "forget_else", "correct", "forget_that", "correct_that", "maybe_correct",
    "change", "maybe_recall",
)  # fmt: skip
_CUES = ("unfinished", "restate", "question", "of_the_persona", "own", "requested", "hearsay")


@dataclass(frozen=True)
class _Found:
    text: str | None
    old: str | None
    frame: str
    """The words round the text, which say how to keep it."""


class Remembering:
    def __init__(self, code: str, names: Iterable[str] = (), wake_phrase: str = "") -> None:
        words = self._words = cast_words(code, "memory")
        self._language = language(code)
        hello, wake = cast_words(code)["terms"]["hello"], wake_word(wake_phrase)
        self._wake = re.compile(rf"(?:{hello}\W+)?(?:{wake})\b\W+")
        slots = {"TEXT": "(?P<text>.+?)", "OLD": "(?P<old>.+?)", "WHO": f"(?:{any_of(names)})"}
        self._forms = {
            name: [
                re.compile(re.sub("TEXT|OLD|WHO", lambda slot: slots[slot[0]], each)) for each in words[name]
            ]
            for name in _FORMS
        }
        self._cues = {name: re.compile(words[name]) for name in _CUES}

    def order(self, sentence: str) -> Understanding | None:
        """For a sentence that is for the memory, whatever commands its text may hold."""
        text, said = self._bare(sentence)
        if self._cues["restate"].fullmatch(said) and any(
            (how := keeping(said, self._language.code)).values()
        ):
            # A text may yet follow: "always remember that...".
            return Understanding(
                steps=(MemoryOrder(verb="remember", that=True, **how),), ending="dangling", loose=True
            )
        if self._cues["unfinished"].fullmatch(said):
            return Understanding(ending="dangling")
        for found in self._found("remember", text, said):
            if self._doubted(sentence, found):
                return self._recall(found)
            if found.text and not self._cues["hearsay"].search(plain(found.text)):
                how = keeping(found.frame, self._language.code)
                # A long dictation is kept whole, as several facts.
                parts = textwrap.wrap(found.text, LONGEST_FACT, break_on_hyphens=False)
                return _written(*(self._order("remember", part, **how) for part in parts))
        for found in self._found("recall", text, said):
            return self._recall(found)
        for found in self._found("forget", text, said):
            if self._doubted(sentence, found) or not _fits(found):
                return Understanding(question=True)
            return _written(self._order("forget", found.text))
        return None

    def otherwise(
        self, sentence: str, meaning: Understanding, names: Callable[[str], bool]
    ) -> Understanding | None:
        """What the memory adds to `meaning`, which is what the grammar of commands made of the sentence.

        `names` tells whether a device or a place has a word in its name.
        """
        text, said = self._bare(sentence)

        def first(form: str) -> _Found | None:
            found = next(self._found(form, text, said), None)
            return found if found and _fits(found) and not self._doubted(sentence, found) else None

        def falling_back(order: MemoryOrder, **changes: Any) -> Understanding:
            tentative = order.model_copy(update={"tentative": True})
            return meaning.model_copy(update={"fallback": tentative, **changes})

        if first("forget_that") and not any(isinstance(step, Assent) for step in meaning.steps):
            that = MemoryOrder(verb="forget", that=True)
            return falling_back(that, ending="normal", reversible=False, question=False, deferred=False)
        if meaning.steps:
            return None
        if (found := first("forget_else")) and not self._a_device(found.text, names):
            return _written(self._order("forget", found.text))
        for found in self._found("maybe_recall", text, said):
            return falling_back(self._looking(found.text))
        if meaning.question:
            asks = "?" in sentence or self._cues["question"].match(said)
            if asks and text and not self._cues["of_the_persona"].search(said):
                return falling_back(self._looking(text))
            # "I don't play tennis anymore" forbids nothing, and "no, es 555" asks nothing.
            for form in () if asks or meaning.mentions else ("correct_that", "maybe_correct"):
                if (found := first(form)) and (found.old or form == "correct_that"):
                    return falling_back(self._correction(form, found), question=False)
            return None
        for form in ("correct", "correct_that", "change", "maybe_correct"):
            if (found := first(form)) and not self._a_device(found.old, names):
                order = self._correction(form, found)
                # "Actually, my lamp is on, not off" is about the house.
                return _written(order) if form == "correct" and not meaning.mentions else falling_back(order)
        return None

    def _bare(self, sentence: str) -> tuple[str, str]:
        """As it was said and as patterns read it, letter for letter."""
        text = tidy(sentence).strip(_EDGES)
        said = plain(text)
        start = woken.end() if (woken := self._wake.match(said)) else 0
        return text[start:], said[start:]

    def _found(self, form: str, text: str, said: str) -> Iterator[_Found]:
        for pattern in self._forms[form]:
            if match := pattern.fullmatch(said):
                spans = {name: match.span(name) for name in pattern.groupindex}
                parts = {name: text[start:end].strip(" ,;:") or None for name, (start, end) in spans.items()}
                start, end = spans.get("text", (0, 0))
                yield _Found(parts.get("text"), parts.get("old"), f"{said[:start]} {said[end:]}")

    def _a_device(self, text: str | None, names: Callable[[str], bool]) -> bool:
        """ "Forget about the lights" withdraws a wish, and must cost no fact."""
        language, said = self._language, plain(text or "")
        words = language.split(said)
        things = language.key(words)
        if things == words or self._cues["own"].search(said):
            return False
        return things in language.nouns or all(names(word) or word in language.timer_words for word in things)

    def _doubted(self, sentence: str, found: _Found) -> bool:
        return "?" in sentence and not self._cues["requested"].search(found.frame)

    def _order(self, verb: Any, text: str | None, **fields: Any) -> MemoryOrder:
        own = text is None or bool(self._cues["own"].search(plain(text)))
        return MemoryOrder(verb=verb, text=text, own=own, **fields)

    def _looking(self, text: str | None) -> MemoryOrder:
        return self._order("recall", text and text[:LONGEST_FACT])

    def _recall(self, found: _Found) -> Understanding:
        return Understanding(steps=(self._looking(found.text),), question=True, loose=bool(found.text))

    def _correction(self, form: str, found: _Found) -> MemoryOrder:
        text = (
            self._words["changed"].format(old=found.old, text=found.text) if form == "change" else found.text
        )
        return self._order("correct", text, old=found.old, that=form == "correct_that")


def _fits(found: _Found) -> bool:
    # With room for the word that joins the two.
    return len(found.text or "") + len(found.old or "") < LONGEST_FACT - 10


def _written(*orders: MemoryOrder) -> Understanding:
    return Understanding(steps=orders, loose=True, reversible=orders[0].verb != "forget")
