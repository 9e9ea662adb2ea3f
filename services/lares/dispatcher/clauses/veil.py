"""Hides the spans of a stream that are not speech."""

import re
from functools import cache

from lares.runtime.data import packaged
from lares_contracts.base import LANGUAGES

_UNSPOKEN_TAGS = {
    "think", "thinking", "thought", "reasoning", "reflection", "scratchpad", "analysis", "code", "tool_call",
    "tool_calls", "tool_code", "tool_use", "tool_response", "function", "function_call", "function_calls",
    "invoke",
}  # fmt: skip
_NEVER = "\0"
# Chat templates' tokens that open a role's name, reasoning or a call, each with what ends it.
_TOKENS = {
    "<|start|>": "final<|message|>",
    "<|channel|>": "final<|message|>",
    "<|im_start|>": "\n",
    "<start_of_turn>": "\n",
    "<|start_header_id|>": "<|end_header_id|>",
    "<|begin_of_thought|>": "<|end_of_thought|>",
    "<|tool_call|>": _NEVER,
    "<|tool_call_start|>": "<|tool_call_end|>",
    "<|tool▁calls▁begin|>": "<|tool▁calls▁end|>",
    "<|python_tag|>": _NEVER,
    "[tool_calls]": _NEVER,
    "[think]": "[/think]",
}
_TAG = re.compile(r"<[/|]?([A-Za-z_][\w:-]*)[^<>\n]*>")
_TAG_SO_FAR = re.compile(r"<(?:[/|]|[/|]?[A-Za-z_][^<>\n]{0,200})?")
_BRACKETS_SO_FAR = re.compile(r"\[[^\[\]{\n]{0,200}\]?")
_ASIDE_SO_FAR = re.compile(r"\*[^\W\d_][^*\n]{0,100}|\([^\W\d_](?:[^\W\d_]|[ ,]){0,40}")
_FENCE = "```"
_LONGEST_AUDIO_TAG = 4
"""In words. Longer text in square brackets is an aside, and is spoken."""
_AUDIO_TAG = re.compile(r"[^\W\d_]+(?:,? [^\W\d_]+|-[^\W\d_]+)*")
CUE = "\ue000"
"""Stands in the visible text for the next of `Veil.tags`."""


@cache
def _gestures() -> frozenset[str]:
    return frozenset(
        word for code in LANGUAGES for word in packaged(__package__, f"{code}.yaml")["gestures"].split()
    )


class Veil:
    """Hides spans that may hold spaces and full stops: reasoning, tags, JSON, code and stage directions.

    It takes one character at a time, so that where a stream was cut cannot matter.
    """

    def __init__(self) -> None:
        self.tags: list[str] = []
        self._held = ""
        self._until = ""
        self._depth = 0
        self._previous = " "
        self._mid_sentence = False
        self._quoted = self._escaped = False

    def take(self, character: str) -> str:
        """Whatever is now known to be visible."""
        visible = "" if character == CUE else self._take(character.replace("\uff5c", "|"))
        if visible.strip(f" {CUE}"):
            self._mid_sentence = visible.rstrip(f" {CUE}")[-1] not in ".!?…\n"
        self._previous = visible[-1:] or self._previous
        return visible

    def _take(self, character: str) -> str:
        if self._until:
            self._held = (self._held + character.lower())[-len(self._until) :]
            if self._held == self._until:
                self._held = self._until = ""
            return ""
        if self._depth:
            self._skip_json(character)
            return ""
        if self._held:
            return self._extend(character)
        if character in "<[`" or (character in "*(" and self._previous.isspace()):
            self._held = character
        elif character == "{":
            self._depth = 1
        else:
            return character
        return ""

    def finish(self) -> str:
        held, self._held = self._held, ""
        if held.startswith(("*", "(")) and not self._until:
            return self._as_written(held) + self.finish()
        if self._until or re.match(r"<[/|]?[A-Za-z_]*\|?$", held):
            return ""
        return self._unbracketed(held) if held.startswith("[") else held

    def _extend(self, character: str) -> str:
        before, held = self._held, self._held + character
        self._held = ""
        if held == _FENCE:
            self._until = _FENCE
        elif held.lower() in _TOKENS:
            self._until = _TOKENS[held.lower()]
            return " "
        elif held[0] in "*(":
            return self._aside(held)
        elif before.startswith("[") and before.endswith("]"):
            if character != "(":
                self._previous = " "
                return self._unbracketed(before) + self._take(character)
            self._until = ")"
            return before[1:-1]
        elif tag := _TAG.fullmatch(held):
            if tag[1].lower() in _UNSPOKEN_TAGS and held[1] not in "/|" and held[-2] != "/":
                self._until = f"</{tag[1].lower()}>"
            return " "
        elif held == "``" or _TAG_SO_FAR.fullmatch(held) or _BRACKETS_SO_FAR.fullmatch(held):
            self._held = held
        else:
            return self._as_written(held)
        return ""

    def _as_written(self, held: str) -> str:
        """Its first character opened nothing after all, but a later one may."""
        self._previous = held[0]
        return held[0] + "".join(map(self.take, held[1:]))

    def _aside(self, held: str) -> str:
        """A stage direction is a known gesture, or stands between sentences in lower case."""
        if len(held) > 2 and held[0] + held[-1] in ("**", "()"):
            words = held[1:-1]
            if words.lower().replace(",", " ").split()[0] in _gestures():
                return (
                    self._unbracketed(f"[{words.lower()}]")
                    if len(words.split()) <= _LONGEST_AUDIO_TAG
                    else " "
                )
            if held[0] == "*" and words[0].islower() and not self._mid_sentence:
                return " "
        elif _ASIDE_SO_FAR.fullmatch(held):
            self._held = held
            return ""
        return self._as_written(held)

    def _skip_json(self, character: str) -> None:
        if self._escaped:
            self._escaped = False
        elif self._quoted:
            self._escaped, self._quoted = character == "\\", character != '"'
        else:
            self._quoted = character == '"'
            self._depth += (character == "{") - (character == "}")

    def _unbracketed(self, text: str) -> str:
        words = text.strip("[]")
        if len(words.split()) > _LONGEST_AUDIO_TAG:
            return words
        if not (text.endswith("]") and _AUDIO_TAG.fullmatch(words)) or words.isupper():
            return " "
        self.tags.append(f"[{words}]")
        return f" {CUE} "
