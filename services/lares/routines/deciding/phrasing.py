"""Finding a routine's own words in what a person said, whatever their case, accents and punctuation."""

import re
from collections.abc import Iterable

from lares.runtime.folding import fold


def plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub("['\u2019]", "", fold(text))))


def holds(text: str, phrases: Iterable[str]) -> bool:
    """As whole words. A phrase that ends in * is the start of a word."""
    said = f" {plain(text)} "
    return any(f" {plain(each)}{'' if each.endswith('*') else ' '}" in said for each in phrases)


def only(text: str, phrases: Iterable[str]) -> bool:
    """It is one or more of them, and nothing else."""
    any_one = "|".join(sorted({plain(each) for each in phrases}, key=len, reverse=True))
    return bool(re.fullmatch(f"(?:(?:{any_one}) )++", f"{plain(text)} "))


def after(text: str, openings: Iterable[str]) -> str:
    """What follows the longest of these that it starts with, as it was written."""
    words, known = text.split(), {plain(each) for each in openings}
    starts = (at for at in range(len(words) - 1, 0, -1) if plain(" ".join(words[:at])) in known)
    return " ".join(words[next(starts, 0) :]).strip(" .,!¡")
