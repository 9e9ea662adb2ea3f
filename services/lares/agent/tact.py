"""What a person's preferences ask of a model, and whether its words keep to them."""

import re
from collections.abc import Iterable

from lares.agent.prompt import quoted
from lares.agent.words import words
from lares.runtime.folding import fold
from lares_contracts.base import LANGUAGES
from lares_contracts.confiding import Preferences

_STEM, _LONGEST_TOPICS = 5, 300


def wishes(wished: Preferences, language: str, topics: bool = True) -> list[str]:
    """Lines for the last message, which leave the prompt's prefix as it is."""
    say = words(language)["preferences"]
    lines = [say["nickname"].format(name=quoted(wished.nickname, 60))] if wished.nickname else []
    if wished.verbosity != "normal":
        lines.append(say[wished.verbosity])
    if topics and wished.off_limits:
        lines.append(say["off_limits"].format(topics=quoted(", ".join(wished.off_limits), _LONGEST_TOPICS)))
    return lines


def brings_up(text: str, topics: Iterable[str], given: str) -> bool:
    """Whether it has a word of any of these topics that was not in what the model was given to say."""
    slight = _stems(" ".join(words(each)["preferences"]["slight"] for each in LANGUAGES))
    return bool((_stems(" ".join(topics)) - slight - _stems(given)) & _stems(text))


def _stems(text: str) -> set[str]:
    """So that "politics" finds "political", and "diet" "diets"."""
    return {word.removesuffix("s")[:_STEM] for word in re.findall(r"\w\w+", fold(text))}
