"""Lets a model's text through clause by clause, and stops at the first that must not be heard."""

import re
from collections.abc import Sequence
from typing import Literal

from lares.agent import tool
from lares.agent.honesty.claims import Honesty, patterns
from lares.agent.scene import Device

Fault = Literal["empty", "claimed", "leaked", "miscalled", "forbidden"]

LONGEST_REPLY = 4000
_LONGEST_SENTENCE = 160
"""How much of a sentence is read again with its next clause."""
_REASONING = "(?:think|thinking|thought|reasoning)"
_OPENS, _CLOSES = (re.compile(f"<{slash}{_REASONING}>", re.IGNORECASE) for slash in ("", "/"))
_CLOSER_LENGTH = len("</reasoning>")
_LEAK = re.compile(
    rf"\{{|```|{tool.NAME}|tool_calls?|<\|?(?:function|invoke|python_tag)|\b\w+[_.]\w+\(|\b[a-z_]{{3,}}=\S",
    re.IGNORECASE,
)
_TAGS = re.compile(r"\[[^\[\]]*\]|<[^<>]*>")
_PAUSE = re.compile(r"(?:(?P<stop>[.!?…])|[,;:—])[\"'*_)”]*\s|(?P<line>\n)")


def prepare() -> None:
    """Compile every language's patterns, so that no turn waits for that."""
    for language in ("en", "es", "ca"):
        patterns(language)


class Screen:
    def __init__(self, language: str, devices: Sequence[Device], heard: str, may_act: bool) -> None:
        self.holds = may_act and bool(devices)
        """Whether to take nothing until the reply is finished and is known to hold no call."""
        self._honesty = Honesty(language, devices, asked=self.holds)
        self._pending = self._sentence = self._before = ""
        self._reasoning = False
        self._passed = ""
        self._taken = 0
        self.fault: Fault | None = None

    @property
    def full(self) -> bool:
        return len(self._passed) + len(self._pending) > LONGEST_REPLY

    def feed(self, text: str) -> None:
        self._pending += text
        while True:
            if self._reasoning:
                if not (closed := _CLOSES.search(self._pending)):
                    self._pending = self._pending[-_CLOSER_LENGTH:]
                    return
                self._reasoning, self._pending = False, self._before + self._pending[closed.end() :]
            marks = [found for mark in (_OPENS, _CLOSES, _PAUSE) if (found := mark.search(self._pending))]
            if not marks:
                return
            first = min(marks, key=re.Match.start)
            before, self._pending = self._pending[: first.start()], self._pending[first.end() :]
            if first.re is _OPENS:
                self._reasoning, self._before = True, before
            elif first.re is _CLOSES:
                # Some templates open the reasoning themselves, so all that came before was reasoning.
                self._passed, self.fault, self._sentence = self._passed[: self._taken], None, ""
            else:
                self._pass(before + first[0], ends=bool(first["stop"] or first["line"]))

    def take(self) -> str:
        """The whole clauses that are fit to be heard and were not taken before, with the space after them."""
        text, self._taken = self._passed[self._taken :], len(self._passed)
        return text

    def finish(self) -> None:
        rest = self._before if self._reasoning else self._pending
        self._pending = ""
        self._pass(rest, ends=True)
        if not self.fault and not any(map(str.isalnum, _TAGS.sub("", self._passed))):
            self.fault = "empty"
        if not self.fault and self.holds and self._honesty.only_assents(self._passed):
            self.fault = "claimed"

    def _pass(self, clause: str, ends: bool) -> None:
        if self.fault or not (clause.strip() or (clause and self._passed)):
            return
        sentence = self._sentence[-_LONGEST_SENTENCE:] + clause
        if _LEAK.search(clause):
            self.fault = "leaked"
        elif self._honesty.bluffs(sentence):
            self.fault = "claimed"
        else:
            self._passed += clause if self._passed else clause.lstrip()
            self._sentence = "" if ends else sentence
