"""Matches a language's `rules.yaml` against words. Unlike hassil, it finds phrases inside a sentence."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Any

from lares.intents.language import Language, read
from lares.intents.words import Words, is_number

Slots = dict[str, Any]
Match = tuple[int, Slots]
"""Where it ends, and what it found."""

_SPANS = {"name": 8, "text": 80}
_ANY, _DIGIT = "*", "#"
_PART = re.compile(r"\{[^}]*\}|<\w+>|[\w'·-]+(?:\([\w|]+\)|\[[\w|]+\])*|\S")
_ENDING = re.compile(r"[^([]+|\([^)]*\)|\[[^]]*\]")


@dataclass
class _Node:
    words: dict[str, list["_Node"]] = field(default_factory=dict)
    slots: list[tuple[str, str, str, "_Node"]] = field(default_factory=list)
    final: bool = False


def _either(nodes: list[_Node]) -> _Node:
    merged = _Node(final=any(node.final for node in nodes))
    for node in nodes:
        merged.slots += node.slots
        for word, following in node.words.items():
            merged.words.setdefault(word, []).extend(following)
    return merged


def _nested(parts: Iterator[str]) -> list[list[Any]]:
    """The alternatives up to the closing bracket, each a list of parts and of further alternatives."""
    ways: list[list[Any]] = [[]]
    for part in parts:
        if part in (")", "]"):
            break
        if part == "|":
            ways.append([])
        else:
            ways[-1].append(_nested(parts) + [[]] * (part == "[") if part in ("(", "[") else part)
    return ways


def _forms(word: str) -> list[str]:
    endings = [
        piece.strip("()[]").split("|") + [""] * piece.startswith("[") for piece in _ENDING.findall(word)
    ]
    return ["".join(pieces) for pieces in product(*endings)]


def _with(slots: Slots, name: str, value: Any) -> Slots:
    return {**slots, name: f"{slots[name]} {value}" if name in slots else value}


class Patterns:
    def __init__(self, rules: Mapping[str, str], split: Callable[[str], Words]) -> None:
        self._spell = cache(lambda word: [split(form) for form in _forms(word)])
        self._ways = {
            name: _nested(iter(_PART.findall("|".join(text.strip().splitlines()))))
            for name, text in rules.items()
        }
        self._roots = {name: self._build(ways, _Node(final=True)) for name, ways in self._ways.items()}
        self._roots |= {name: _Node() for name, text in rules.items() if not text}
        self._firsts = {name: self._starters(root) for name, root in self._roots.items()}

    def at(self, rule: str, words: Words, start: int = 0) -> list[Match]:
        """Every match that starts there, the longest first."""
        firsts, word = self._firsts[rule], words[start] if start < len(words) else ""
        if word not in firsts and _ANY not in firsts and not (_DIGIT in firsts and not word.isalpha()):
            return []
        return sorted(self._walk(self._roots[rule], words, start, {}), key=lambda match: -match[0])

    def whole(self, rule: str, words: Words) -> list[Slots]:
        return [slots for end, slots in self.at(rule, words) if end == len(words)]

    def parted(self, rule: str, words: Words) -> list[Words]:
        """The words on each side of a one-word entry."""
        cut = next((at for at in range(1, len(words) - 1) if self.at(rule, words, at)), None)
        return [words] if cut is None else [words[:cut], *self.parted(rule, words[cut + 1 :])]

    def _starters(self, node: _Node) -> set[str]:
        """The words that a match can start with, so that a plain command pays for no search."""
        found = {*node.words, *([_ANY] if node.final else [])}
        for _, mark, kind, following in node.slots:
            if mark == "=":
                found |= self._starters(following)
            elif kind in self._roots:
                found |= self._starters(self._roots[kind])
            else:
                found.add(_ANY if kind in _SPANS else _DIGIT)
        return found

    def _walk(self, node: _Node, words: Words, at: int, slots: Slots) -> Iterator[Match]:
        if node.final:
            yield at, slots
        for following in node.words.get(words[at], ()) if at < len(words) else ():
            yield from self._walk(following, words, at + 1, slots)
        for name, mark, kind, following in node.slots:
            for end, value in ((at, kind),) if mark == "=" else self._fillings(kind, words, at):
                yield from self._walk(following, words, end, _with(slots, name, value))

    def _fillings(self, kind: str, words: Words, at: int) -> Iterator[tuple[int, Any]]:
        if kind in _SPANS:
            yield from (
                (end, range(at, end)) for end in range(at + 1, min(at + _SPANS[kind], len(words)) + 1)
            )
        elif kind == "number":
            if at < len(words) and is_number(words[at]) and words[at].isascii() and len(words[at]) < 10:
                yield at + 1, words[at]
        elif kind == "nth":
            if at < len(words) and (found := re.fullmatch(r"([0-9]{1,2})(?:st|nd|rd|th)?", words[at])):
                yield at + 1, found[1]
        else:
            yield from self._walk(self._roots[kind], words, at, {})

    def _build(self, ways: list[list[Any]], then: _Node) -> _Node:
        starts = []
        for way in ways:
            node = then
            for part in reversed(way):
                node = self._before(part, node)
            starts.append(node)
        return _either(starts)

    def _before(self, part: str | list[list[Any]], then: _Node) -> _Node:
        if isinstance(part, list):
            return self._build(part, then)
        if part.startswith("<"):
            return self._build(self._ways[part[1:-1]], then)
        if part.startswith("{"):
            name, mark, kind = re.split("([:=])", part[1:-1], maxsplit=1)
            return _Node(slots=[(name, mark, kind, then)])
        starts = []
        for spelling in self._spell(part):
            node = then
            for word in reversed(spelling):
                node = _Node({word: [node]})
            starts.append(node)
        return _either(starts)


@cache
def patterns(language: Language) -> Patterns:
    return Patterns(read(language.code, "rules"), language.split)
