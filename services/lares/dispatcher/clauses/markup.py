"""What is written for the eye or for a machine, and is never spoken."""

import re
import unicodedata

_UNSPOKEN_TAGS = {"think", "thinking", "thought", "reasoning", "tool_call", "tool_calls", "function", "code"}
_TAG = re.compile(r"<[/|]?([A-Za-z_][\w:-]*)[^<>\n]*>")
_TAG_SO_FAR = re.compile(r"<(?:[/|]|[/|]?[A-Za-z_][^<>\n]{0,200})?")
_BRACKETS_SO_FAR = re.compile(r"\[[^\[\]{\n]{0,200}\]?")
_FENCE = "```"
_LONGEST_AUDIO_TAG = 4
"""In words. Longer text in square brackets is an aside, and is spoken."""
_AUDIO_TAG = re.compile(r"[^\W\d_]+(?:,? [^\W\d_]+|-[^\W\d_]+)*")
CUE = "\ue000"
"""Stands in the visible text for the next of `Veil.tags`."""


class Veil:
    """Hides spans that may hold spaces and full stops: reasoning, tags, JSON, code and links' addresses.

    It takes one character at a time, so that where a stream was cut cannot matter.
    """

    def __init__(self) -> None:
        self.tags: list[str] = []
        self._held = ""
        self._until = ""
        self._depth = 0
        self._quoted = self._escaped = False

    def take(self, character: str) -> str:
        """Whatever is now known to be visible."""
        if character == CUE:
            return ""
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
        if character in "<[`":
            self._held = character
        elif character == "{":
            self._depth = 1
        else:
            return character
        return ""

    def finish(self) -> str:
        held, self._held = self._held, ""
        if self._until or re.match("<[/|]?[A-Za-z_]*$", held):
            return ""
        return self._unbracketed(held) if held.startswith("[") else held

    def _extend(self, character: str) -> str:
        before, held = self._held, self._held + character
        self._held = ""
        if held == _FENCE:
            self._until = _FENCE
        elif before.startswith("[") and before.endswith("]"):
            if character != "(":
                return self._unbracketed(before) + self.take(character)
            self._until = ")"
            return before[1:-1]
        elif tag := _TAG.fullmatch(held):
            if tag[1].lower() in _UNSPOKEN_TAGS and held[1] not in "/|" and held[-2] != "/":
                self._until = f"</{tag[1].lower()}>"
            return " "
        elif held == "``" or _TAG_SO_FAR.fullmatch(held) or _BRACKETS_SO_FAR.fullmatch(held):
            self._held = held
        else:
            return before + self.take(character)
        return ""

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


_DEBRIS = re.compile(
    r"""
      \b(?:[a-z][a-z0-9+]{1,15}://|www\.)\S*[^\s.,;:!?)]     # an address
    | \b[a-z]\w*[_.]\w+\([^()]*\)                            # a call
    | \b[a-z_]\w+=(?:"[^"]*"|'[^']*'|[^\s,;]*[^\s,;.!?])     # name=value
    | \b[a-z_]{3,}\.[a-z0-9]+_\w+                            # an entity id
    | \b(?:light|switch|fan|cover|lock|climate|sensor|binary_sensor|media_player|scene|script)\.[a-z]\w+
    | ^\s*(?:(?:[-*+•>]|\#+)\s+)+                            # a bullet, quotation or heading
    | [-=]{3,}
    """,
    re.VERBOSE,
)
_LAYOUT = str.maketrans(dict.fromkeys("*`~#\\^", "") | dict.fromkeys("_|[]{}", " "))
_UNSEEN = {"So", "Sk", "Cf", "Cc", "Co", "Cs", "Cn", "Me"}


def without_debris(text: str) -> str:
    return _DEBRIS.sub(" ", re.sub(r"\*\*|__|`", "", text))


def tidy(text: str, keep: str = "") -> str:
    """Without emphasis or emoji, and empty unless there is something to pronounce."""
    text = "".join(
        " "
        if each not in keep and (unicodedata.category(each) in _UNSEEN or each in "\ufe0e\ufe0f")
        else each
        for each in text.translate(_LAYOUT)
    )
    text = re.sub(r" (?=[.,;:!?]+(?: |$))", "", " ".join(re.sub(r"\(\s*\)", "", text).split()))
    return text.lstrip(".,;:!?-— ") if any(map(str.isalnum, text)) else ""


def readable(text: str) -> str:
    """A whole reply, fit to read: cleaned as for speech, but with its digits, units and lines."""
    veil = Veil()
    visible = "".join(map(veil.take, text)) + veil.finish()
    lines = (tidy(without_debris(line), keep="°℃℉") for line in visible.splitlines())
    return "\n".join(filter(None, lines))
