"""Whether a command was done right, by one rule for every system."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from rapidfuzz.distance import Levenshtein
from unicode_rbnf import FormatPurpose, RbnfEngine

from tests.bench.cases import COMMANDS, Case
from tests.bench.house import Snapshot

NUMBERS = RbnfEngine.for_language("en")


@dataclass(frozen=True)
class Outcome:
    before: Snapshot
    after: Snapshot
    heard: str
    reply: str
    timer_events: list[dict[str, Any]]
    clock: datetime
    put_off: bool
    """The system holds a command for later."""


def fault(case: Case, outcome: Outcome) -> str | None:
    """What went wrong, or None."""
    for entity, values in outcome.after.items():
        if entity in case.changes and not _holds(case.changes[entity], values):
            return f"{entity} is not {case.changes[entity]}"
        if entity not in case.changes and values != outcome.before[entity]:
            return f"{entity} changed"
    if case.later:
        return None if outcome.put_off else "nothing was kept for later"
    if outcome.timer_events:
        wanted = case.timer and all(_holds(case.timer, event) for event in outcome.timer_events)
        return None if wanted else f"the timer events were {outcome.timer_events}"
    if case.changes:
        return None
    reply = _in_words(outcome.reply)
    if not outcome.heard.strip() or re.search(COMMANDS["refusal"], reply):
        return "it was not understood, or was refused"
    if case.reply and not re.search(rf"\b(?:{_with_clock(case.reply, outcome.clock)})\b", reply):
        return f"the reply lacks {case.reply!r}"
    return None


def word_errors(said: str, heard: str) -> int:
    return Levenshtein.distance(_in_words(said).split(), _in_words(heard).split())


def _holds(expected: dict[str, Any], actual: dict[str, Any]) -> bool:
    return all(_same(value, actual.get(key)) for key, value in expected.items())


def _same(expected: Any, actual: Any) -> bool:
    if isinstance(expected, list) and isinstance(actual, list):
        return len(expected) == len(actual) and all(map(_same, expected, actual))
    if type(expected) is int and isinstance(actual, int | float):
        return abs(expected - actual) <= 1  # percentages round either way
    return expected == actual


def _in_words(text: str) -> str:
    def spelled(number: re.Match) -> str:
        purpose = FormatPurpose.ORDINAL if number[2] else FormatPurpose.CARDINAL
        return f" {NUMBERS.format_number(int(number[1]), purpose).text} "

    return " ".join(re.findall(r"[a-z]+", re.sub(r"(\d+)(st|nd|rd|th)?", spelled, text.lower())))


def _with_clock(pattern: str, now: datetime) -> str:
    times = []
    for moment in (now, now - timedelta(seconds=30)):
        hour = f"(?:{_in_words(f'{moment:%H}')}|{_in_words(f'{moment:%I}')})"
        times.append(f"{hour} (?:oh )?{_in_words(str(moment.minute))}" if moment.minute else hour)
    day = f"(?:{_in_words(f'{now.day}th')}|{_in_words(str(now.day))})"
    month = f"{now:%B}".lower()
    return pattern.format(time="|".join(times), date=f"{month} (?:the )?{day}|{day} (?:of )?{month}")
