"""Telephone numbers, which are said digit by digit."""

import re
from typing import Any

_LINES = r"11[0-9]|911|988|999|101|116 \d{3}|\d{5,}"
"""Emergency and crisis lines, and what is too long for a quantity. Those with a leading zero need no rule."""
_GROUPS = r"\d{3,}(?:[ -]\d{2,})*"
_SHAPES = (
    r"\+\d{1,3}(?:[ -]?\d){7,12}|(?:\+?1 )?\(\d{3}\) ?\d{3}[ -]\d{4}"
    r"|911|988|(?=(?:\d ?){9})\d{2,5}(?: \d{2,4}){2,4}(?<! 000)"
)


class Phones:
    def __init__(self, words: dict[str, Any]) -> None:
        names = [*words["units"].values(), *(each["unit"] for each in words["currencies"].values())]
        units = "|".join(
            map(re.escape, [*words["units"], *words["currencies"], *(n for p in names for n in p)])
        )
        start, end = r"(?<![\w.,:$€£-])", rf"(?!\w|[.,:-]\d| ?(?:{units})(?!\w))"
        cue = rf"(?i:\b(?:{words['phone_cues']})\b)"
        self._cue = re.compile(cue)
        self._shaped = re.compile(rf"(){start}({_SHAPES}){end}")
        self._cued = re.compile(rf"({cue}:?(?: (?:{words['phone_links']}))* )({_GROUPS}){end}")
        self._known = re.compile(rf"(){start}({_LINES}){end}")

    def mentioned(self, text: str) -> bool:
        return bool(self._cue.search(text))

    def spaced(self, text: str, mentioned: bool) -> str:
        """With their digits set apart. "112" alone is one only once telephones have been `mentioned`."""
        for pattern in (self._shaped, self._cued, *[self._known] * mentioned):
            text = pattern.sub(_space, text)
        return text


def _space(found: re.Match[str]) -> str:
    groups = ", ".join(" ".join(group) for group in re.findall(r"\d+", found[2]))
    return f"{found[1]}{'+' * found[2].startswith('+')}{groups}"
