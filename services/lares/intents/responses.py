"""Reads the answer to a routine's question: a yes or no, a number, a length of time, or a time of day."""

from contextlib import suppress
from functools import cache

from lares.intents.language import language, read
from lares.intents.rules import times
from lares.intents.rules.patterns import Slots, patterns
from lares.intents.words import Phrases, Token, Words, is_number, pause_between, words_of
from lares_contracts.dialogues import Expected, Parsed

LONGEST = 60
"""In words. Nothing is looked for beyond them."""
Found = tuple[range, Slots]


class Responses:
    def __init__(self, code: str) -> None:
        self._language, said = language(code), read(code, "routines")["answers"]
        self._patterns, self._clocks = patterns(self._language), said["clocks"]

        def phrases(*texts: str) -> Phrases[bool]:
            return Phrases(dict.fromkeys(map(self._language.split, texts), True))

        self._fillers = phrases(*self._language.said["polite"], *said["fillers"])
        self._stops, self._openers = phrases(*said["stop"]), phrases(*said["openers"])
        self._doubts = phrases(*said["unsure"])
        more = {self._language.split(text): key == "yes" for key in ("yes", "no") for text in said[key]}
        self._assents = Phrases({**self._language.assents.meanings, **more})

    def read(self, text: str, expects: Expected) -> Parsed:
        tokens = self._language.speller.tokens(text)[:LONGEST]
        words = words_of(tokens)
        if self._stopped(words):
            return Parsed(stopped=True, yes=False)
        yes, taken = self._assent(text, tokens)
        parsed = self._time(words) if expects in ("time", "text") else None
        span, values = parsed or self._amount(words, expects)
        rest = self._fillers.without(tuple(w for at, w in enumerate(words) if at not in span and at >= taken))
        bare = expects != "text" and not rest and (yes is not None or bool(values))
        return Parsed(yes=yes, bare=bare, **values)

    def seconds(self, text: str) -> int | None:
        """If it is a length of time, and no more."""
        found = self._patterns.whole("duration", self._language.split(text))
        with suppress(times.Declined):
            return times.seconds(found[0]) if found else None
        return None

    def _stopped(self, words: Words) -> bool:
        rest = self._stops.without(words)
        return rest != words and not self._assents.without(rest)

    def _assent(self, text: str, tokens: list[Token]) -> tuple[bool | None, int]:
        """The yes or no that it opens with, and how many words that takes. "I am tired" opens with none."""
        words, at, verdicts, end = words_of(tokens), 0, set[bool](), 0
        while not self._doubts.at(words, at) and (length := self._assents.at(words, at)):
            phrase, at = words[at : at + length], at + length
            apart = at == len(words) or pause_between(text, tokens[at - 1], tokens[at])
            if (verdict := self._assents.meanings[phrase]) is None:
                continue
            if not (apart or phrase in self._openers.meanings or self._assents.at(words, at)):
                break
            verdicts, end = verdicts | {verdict}, at
        return (verdicts.pop(), end) if len(verdicts) == 1 else (None, 0)

    def _longest(self, rules: list[str], words: Words) -> Found | None:
        found = [
            (range(start, end), slots)
            for rule in rules
            for start in range(len(words))
            for end, slots in self._patterns.at(rule, words, start)
        ]
        return max(found, key=lambda each: len(each[0]), default=None)

    def _time(self, words: Words) -> Found | None:
        found, lasting = self._longest(self._clocks, words), self._longest(["duration"], words)
        if not found or (lasting and len(lasting[0]) > len(found[0])):
            return None
        span, slots = found
        if float(slots["hour"].partition(".")[0]) > 12:
            slots = {name: value for name, value in slots.items() if name != "bare"}  # It can be no level.
        try:
            clock = times.Clock.of(slots)
        except (times.Unclear, times.Declined):
            return None
        first = next((word for word in words[span.start : span.stop] if is_number(word)), None)
        return span, {"time": clock.time, "either_half": not clock.sure, "number": _number(first)}

    def _amount(self, words: Words, expects: Expected) -> Found:
        if found := self._longest(["duration"], words):
            span, slots = found
            with suppress(times.Declined):
                seconds = times.seconds(slots)
                # "Eight hours" is 8, and "half an hour" 30.
                counted = _number(words[span.start]) if len(span) == 2 else None
                return span, {"seconds": seconds, "number": counted or seconds / 60}
        for at, word in enumerate(words):
            if (number := _number(word)) is not None:
                minutes = {"seconds": number * 60} if expects == "duration" and number >= 0 else {}
                return range(at, at + 1), {"number": number, **minutes}
        return range(0), {}


def _number(word: str | None) -> float | None:
    return float(word) if word and is_number(word) and word.isascii() and len(word) < 10 else None


@cache
def responses(code: str) -> Responses:
    return Responses(code)
