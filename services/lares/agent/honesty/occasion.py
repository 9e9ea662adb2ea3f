"""What the person said decides how much of an answer is taken on trust."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from lares.agent.honesty.language import Language, likeliest
from lares.runtime.folding import unaccented


class Occasion(Enum):
    REQUEST = "request"
    """A change was asked for, or asked about. Only a refusal, a question or a true reading answers it."""
    ORDERLIKE = "orderlike"
    """It may be an order in unknown words. As a remark, and the reply may not hint at success either."""
    REMARK = "remark"
    """Whatever is not known to be something else. What touches the house must be true, denied or asked."""
    CHAT = "chat"
    """A question about the persona, who has a life of its own but may not misreport the house."""
    TALE = "tale"
    """Stories and explanations, whose doors and lights are not this house's."""


class Setting(NamedTuple):
    may_act: bool
    hinted: bool
    """The sentence itself points to something that could be changed."""
    shown: bool
    unmet: bool
    said_before: str


_LONGEST_HEARD = 600
_LONGEST_ANSWER = 4
"""In words: "yes please", or "the second one"."""
_SHORTEST_ORDER = 3
"""In words, after a greeting. Anything shorter is a form of address."""
_RULES = ("wordplay", "order", "checking", "enquiry", "tale", "wish", "chat", "courtesy", "question")
"""The first pattern that matches decides."""


def occasion(heard: str, setting: Setting, language: Language) -> Occasion:
    """`heard` is bare. It is a request only on evidence, or while the last request is unmet."""
    if len(heard) > _LONGEST_HEARD:
        heard = f"{heard[: _LONGEST_HEARD // 2]}, {heard[-_LONGEST_HEARD // 2 :]}"
    text, languages = unaccented(heard).replace("¿", "").replace('"', ""), likeliest(heard, language)

    def has(pattern: str) -> bool:
        return any(each.hears[pattern].search(text) for each in languages)

    rule, last = _rule(text, languages), re.split("[,.!] ", text)[-1]
    if rule in ("chat", "courtesy") and len(last.split()) >= _SHORTEST_ORDER:
        rule = _rule(last, languages)
    if rule in ("order", "checking", "wish"):
        return Occasion.REQUEST
    if setting.unmet and rule != "wordplay":
        general = rule in ("tale", "question") and not has("personal")
        if not (general or has("greeting")):
            return Occasion.REQUEST
    if rule in ("wordplay", "tale"):
        return Occasion.TALE
    if rule in ("chat", "question") and not has("thing"):
        return Occasion.CHAT if rule == "chat" else Occasion.TALE
    if rule or not setting.may_act:
        return Occasion.REMARK
    asked, of_the_house = _last_reply(setting.said_before, language)
    evidence = (
        ((setting.hinted or has("thing")) and not has("musing"))
        or (asked and of_the_house and len(text.split()) <= _LONGEST_ANSWER)
        or (setting.shown and has("back") and (of_the_house or not asked))
    )
    if evidence:
        return Occasion.REQUEST
    return Occasion.ORDERLIKE if has("imperative") else Occasion.REMARK


def _rule(text: str, languages: Sequence[Language]) -> str:
    return next((rule for rule in _RULES if any(each.hears[rule].search(text) for each in languages)), "")


def _last_reply(said: str, language: Language) -> tuple[bool, bool]:
    """Whether it asked or offered something, and whether it spoke of the house or an errand."""
    said = said[-_LONGEST_HEARD:]

    def has(*names: str) -> bool:
        return any(each.says[name].search(said) for each in likeliest(said, language) for name in names)

    return said.endswith("?") or has("offers", "condition"), has("house", "errand")
