"""What the person said decides how much of an answer is taken on trust."""

import re
from collections.abc import Sequence
from enum import Enum

from lares.agent.honesty.language import Language, likeliest, unaccented


class Occasion(Enum):
    REQUEST = "request"
    """A change was asked for, or asked about. Only a refusal, a question or a true reading answers it."""
    HOUSE = "house"
    """Near the house, like "goodnight". Whatever touches the house must be true, denied or asked."""
    THANKS = "thanks"
    """As strict, since what is being thanked for may have failed, but the answer streams."""
    CHAT = "chat"
    """Greetings and feelings. The house may be mentioned, but not misreported."""
    TALE = "tale"
    """Stories and explanations, whose doors and lights are not this house's."""


_LONGEST_HEARD = 600
_LONGEST_ANSWER = 4
"""In words: "yes please", or "the second one"."""
_SHORTEST_ORDER = 3
"""In words, after a greeting. Anything shorter is a form of address."""
# The first pattern that matches decides.
_RULES = {
    "order": Occasion.REQUEST,
    "checking": Occasion.REQUEST,
    "enquiry": Occasion.HOUSE,
    "tale": Occasion.TALE,
    "wish": Occasion.REQUEST,
    "routine": Occasion.HOUSE,
    "consent": None,
    "thanks": Occasion.THANKS,
    "chat": Occasion.CHAT,
    "question": Occasion.TALE,
    "remark": Occasion.CHAT,
}


def occasion(heard: str, said_before: str, may_act: bool, language: Language) -> Occasion:
    """Both texts are bare. Words that fit no pattern may be an order, so they are taken for one."""
    if not heard:
        return Occasion.CHAT
    if len(heard) > _LONGEST_HEARD:
        heard = f"{heard[: _LONGEST_HEARD // 2]}, {heard[-_LONGEST_HEARD // 2 :]}"
    text, languages = unaccented(heard).replace("¿", "").replace('"', ""), likeliest(heard, language)
    rule, last = _rule(text, languages), re.split("[,.!] ", text)[-1]
    if rule in ("thanks", "chat") and len(last.split()) >= _SHORTEST_ORDER:
        rule = _rule(last, languages)
    if rule in ("thanks", "chat", "question", "remark") and _has("thing", text, languages):
        # To speak of a device is to hint at a change, unless it is only a memory or an opinion.
        hint = may_act and rule == "remark" and not _has("musing", text, languages)
        return Occasion.REQUEST if hint else Occasion.HOUSE
    if found := _RULES.get(rule):
        return found
    if len(text.split()) <= _LONGEST_ANSWER and _asked_of_other_things(said_before, language):
        return Occasion.CHAT
    if (
        not rule
        and text.endswith("?")
        and not any(_has(each, text, languages) for each in ("asking", "thing"))
    ):
        return Occasion.HOUSE
    return Occasion.REQUEST if may_act or rule else Occasion.HOUSE


def _has(pattern: str, text: str, languages: Sequence[Language]) -> bool:
    return any(each.hears[pattern].search(text) for each in languages)


def _rule(text: str, languages: Sequence[Language]) -> str:
    return next((rule for rule in _RULES if _has(rule, text, languages)), "")


def _asked_of_other_things(said: str, language: Language) -> bool:
    said = said[-_LONGEST_HEARD:]
    return said.endswith("?") and not any(
        each.says[name].search(said) for each in likeliest(said, language) for name in ("house", "errand")
    )
