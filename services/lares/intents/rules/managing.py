"""Orders about the rules that there are: "what are you watching?", "delete rule 3"."""

import re
from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any

from lares.intents.frame import Frame
from lares.intents.rules.conditions import MOST_WATCHED
from lares.intents.rules.patterns import Slots
from lares.intents.rules.sentence import Sentence
from lares.intents.rules.times import Clock, Unclear, days_of, seconds
from lares_contracts.loops import Edit, LoopOrder
from lares_contracts.rules import Rule
from lares_contracts.understanding import CatchUp

LONGEST_DESCRIPTION = 8
_DOTTED = re.compile(r"\d\d?\.\d\d")
_HOURS = frozenset(map(str, range(1, 13)))


def order(
    sentence: Sentence, slots: Slots, compile_: Callable[[int], Rule], now: datetime
) -> LoopOrder | CatchUp:
    """`compile_` reads the sentence from some word on as a rule. `now` is on the house's clock."""
    if slots["verb"] == "catch_up":
        return CatchUp()
    fields: dict[str, Any] = {"verb": slots["verb"], "of": slots.get("of"), "that": "that" in slots}
    fields |= {"every": "all" in slots, "telling": "telling" in slots}
    fields |= {key: _date(slots[key], now, fields["of"]) for key in ("day", "until") if key in slots}
    if fields["of"] == "loop":  # To people, a rule is anything but a timer, and a number needs no kind.
        fields["of"] = "rule" if fields["every"] and slots["verb"] != "list" else None
    if "number" in slots:
        if not slots["number"].isdigit():
            raise Unclear
        fields["number"] = int(slots["number"])
    if "at" in slots:
        named = Clock.of(slots["at"])
        fields |= {"at": named.time, "either_half": not named.sure}
    if "x" in slots:
        fields |= _described(sentence, slots["x"], fields["of"], "device" in slots)
    if "seconds" in slots:
        fields["edit"] = Edit(seconds=seconds(slots["seconds"]))
    elif "time" in slots:
        if (
            slots.get("of") == "loop"
            and "timed" not in slots
            and slots["time"].keys() == {"hour", "bare"}
            and not _DOTTED.fullmatch(slots["time"]["hour"])
        ):
            raise Unclear
        clock = Clock.of(slots["time"])
        fields["edit"] = Edit(at=clock.time, either_half=not clock.sure)
    elif "amount" in slots:
        amount = slots["amount"]
        # "Change rule 2 to 7" may be about its hour.
        if slots.get("of", "loop") != "loop" or (
            "unit" not in slots and amount["number"] in _HOURS and "minus" not in amount
        ):
            raise Unclear
        fields["edit"] = Edit(number=float(amount["number"]) * (-1 if "minus" in amount else 1))
    elif "rule" in slots:
        fields["edit"] = Edit(rule=compile_(slots["rule"].start))
    return LoopOrder(**fields)


def _date(when: Slots, now: datetime, kind: str | None) -> date:
    # Before bed, tomorrow's alarm is this morning's.
    late = kind == "alarm" and now.hour < 4 and when.get("day") == "1"
    return days_of(when, now.date())[0] - timedelta(late)


def _described(sentence: Sentence, span: range, kind: str | None, device: bool) -> dict[str, Any]:
    language, index = sentence.language, sentence.readers.index
    words = sentence.words[span.start : span.stop]
    if not language.key(words) or sentence.holds("no_name", span) or len(words) > LONGEST_DESCRIPTION:
        raise Unclear
    if kind not in ("reminder", "alarm") and all(map(index.nominal, words)):
        planner = sentence.planner(sentence.situation)
        # Any of the devices that are called so will do: the rules tell which is meant.
        found = planner.find(Frame("look", words), index.entities.keys(), reach="house") or []
        entities = sorted(frozenset[str]().union(*(each.entities for each in found)))
        if 0 < len(entities) <= MOST_WATCHED:
            return {"entities": tuple(entities)}
    odd = any(word in language.hedges or word in language.pronouns for word in words)
    odd = odd and not sentence.holds("sun", span)  # "The sunset rule"
    if device or odd or sentence.holds("timely", span) or sentence.holds("time", span):
        raise Unclear
    start = next(at for at in span if sentence.words[at] not in language.articles)
    return {"words": sentence.written(start, span.stop)}
