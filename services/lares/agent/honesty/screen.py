"""Lets a model's text through clause by clause, and stops at the first that must not be heard."""

import re
from collections.abc import Sequence
from typing import Literal

from lares.agent import tool
from lares.agent.honesty.judge import Judge
from lares.agent.honesty.occasion import Occasion
from lares.agent.scene import Device
from lares_contracts.conversation import Converse

Fault = Literal["empty", "claimed", "leaked", "miscalled", "forbidden"]

LONGEST_REPLY = 4000
_LONGEST_SENTENCE, _MOST_PAUSES = 300, 8
"""A sentence is read again with each clause, so one that runs on is taken to end here."""
_REASONING = "(?:think|thinking|thought|reasoning|reflection|scratchpad|analysis)"
_OPENS = re.compile(rf"<{_REASONING}>|\[think\]|<\|channel\|>analysis|<\|begin_of_thought\|>", re.IGNORECASE)
_CLOSES = re.compile(
    rf"</{_REASONING}>|\[/think\]|(?:<\|start\|>assistant)?<\|channel\|>final<\|message\|>|<\|end_of_thought\|>",
    re.IGNORECASE,
)
_LONGEST_MARK = len("<|start|>assistant<|channel|>final<|message|>")
_LEAK = re.compile(
    rf"""
      \{{ | ``` | "[a-z_]+":                                              # JSON or code
    | tool[_▁](?:call|code|use) | <\|?(?:function|invoke|python_tag) | <\|channel\|>commentary
    | \b[^\W_]+[_.][\w.]{{1,60}}\( | \b[a-z_]{{3,}}=\S                     # a call, or its arguments
    | {tool.NAME} | \b(?:turn_on|turn_off|entity_id|set_level|set_temperature)\b
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TAGS = re.compile(r"\[[^\[\]]*\]|<[^<>]*>")
_PAUSE = r"(?:(?P<stop>[.!?…])|[,;:—])[\"'*_)”»]{0,4}\s|(?P<line>\n)"
_MARK = re.compile(f"{_OPENS.pattern}|{_CLOSES.pattern}|{_PAUSE}", re.IGNORECASE)


def without_reasoning(text: str) -> str:
    """Of a whole answer."""
    return _OPENS.split(_CLOSES.split(text)[-1])[0]


class Screen:
    """With no `request` it is an announcement, which only `strict` holds to the readings.

    `occasion` is for a reply that passes on what an errand found, whatever the request seemed to be.
    """

    def __init__(
        self,
        language: str,
        devices: Sequence[Device],
        request: Converse | None = None,
        facts: Sequence[str] = (),
        strict: bool = False,
        occasion: Occasion | None = None,
    ) -> None:
        self._judge = Judge(language, devices, request, facts, strict, occasion)
        may_call = bool(request and request.may_act and devices)
        occasion = self._judge.occasion
        self.holds = occasion is Occasion.REQUEST or (may_call and occasion is not Occasion.TALE)
        """Whether nothing can be taken until the reply is finished."""
        self._pending = self._before = ""
        self._searched = 0
        self._reasoning = self._finished = False
        self._passed = self._sentence = self._doubted = ""
        self._taken = 0
        self.fault: Fault | None = None

    @property
    def full(self) -> bool:
        return len(self._passed) + len(self._pending) > LONGEST_REPLY

    @property
    def keeps(self) -> bool:
        return self._judge.keeps

    def feed(self, text: str) -> None:
        self._pending += text
        while True:
            if self._reasoning:
                if not (closed := _CLOSES.search(self._pending)):
                    self._pending = self._pending[-_LONGEST_MARK:]
                    return
                self._reasoning, self._pending = False, self._before + self._pending[closed.end() :]
            if not (first := self._next_mark()):
                return
            before, self._pending = self._pending[: first.start()], self._pending[first.end() :]
            if _OPENS.fullmatch(first[0]):
                self._reasoning, self._before = True, before
            elif _CLOSES.fullmatch(first[0]):
                # Some templates open the reasoning themselves, so all that came before was reasoning.
                self._passed, self.fault = self._passed[: self._taken], None
                self._sentence = self._doubted = ""
                self._judge.start_again()
            else:
                self._pass(before + first[0], ends=bool(first["stop"] or first["line"]))

    def take(self) -> str:
        """The whole clauses that are fit to be heard and were not taken before, with the space after them."""
        if self._judge.doubtful or (self.holds and (self.fault or not self._finished)):
            return ""
        text, self._taken = self._passed[self._taken :], len(self._passed)
        return text

    def finish(self) -> None:
        rest = self._before if self._reasoning else self._pending
        self._pending, self._finished = "", True
        self._pass(rest, ends=True)
        if self.fault:
            return
        if not any(map(str.isalnum, _TAGS.sub("", self._passed))):
            self.fault = "empty"
        elif not self._judge.satisfied:
            self.fault = "claimed"

    def _next_mark(self) -> re.Match[str] | None:
        found = _MARK.search(self._pending, self._searched)
        self._searched = 0 if found else max(0, len(self._pending) - _LONGEST_MARK)
        return found

    def _pass(self, clause: str, ends: bool) -> None:
        if self.fault:
            return
        if _LEAK.search(clause):
            self.fault = "leaked"
            return
        self._sentence += clause
        self._doubted += clause
        ends |= len(self._sentence) > _LONGEST_SENTENCE or len(_MARK.findall(self._sentence)) > _MOST_PAUSES
        if self.holds and not ends:
            return
        if self._judge.bluffs(self._sentence, whole=ends):
            # The rest of the sentence may yet make an offer of it.
            self.fault = "claimed" if ends else None
            return
        self._passed += self._doubted if self._passed else self._doubted.lstrip()
        self._sentence, self._doubted = "" if ends else self._sentence, ""
