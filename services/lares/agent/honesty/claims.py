"""Whether a model's sentence claims an action, or a state that the readings do not bear out."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from lares.agent.scene import Device
from lares.runtime.data import packaged

# These stand in for names, so that the patterns are compiled once and hold no user's text.
_NAMED = r"device_\d+"
_ROOM = r"room_\d+"
_ROUNDING = 0.5
_UNREAD = ("unavailable", "unknown")


class _Patterns(NamedTuple):
    claims: list[re.Pattern[str]]
    claims_when_asked: list[re.Pattern[str]]
    description: re.Pattern[str]
    denial: re.Pattern[str]
    level: re.Pattern[str]
    hedge: re.Pattern[str]
    assent: re.Pattern[str]
    statement: re.Pattern[str]


@cache
def _words(language: str) -> Any:
    return packaged(__package__, f"{language}.yaml")


@cache
def patterns(language: str) -> _Patterns:
    given = _words(language)

    def expand(pattern: str) -> str:
        unfolded = pattern.replace("\n", "")
        return re.sub(r"(?<!\?P)<(\w+)>", lambda term: expand(given["terms"][term[1]]), unfolded)

    def build(pattern: str) -> re.Pattern[str]:
        return re.compile(expand(pattern).replace("NAMES", _NAMED).replace("ROOM", _ROOM))

    built: dict[str, Any] = {
        key: [*map(build, given[key])] if isinstance(given[key], list) else build(given[key])
        for key in _Patterns._fields
    }
    return _Patterns(**built)


def _bare(text: str) -> str:
    """As it would be heard: markup inside a claim does not hide it."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'").replace("_", " ")
    text = re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", text)
    text = re.sub(r"<[^<>]*>|\[\S+(?: \S+){0,3}?\]", " ", text)
    text = re.sub(r"\s*(?:[\u2013\u2014(]| - )\s*", ", ", re.sub(r"[*`~]", "", text))
    text = text.replace("¿", "¿ ")
    return " ".join(re.sub(r"[^\w'·.,;:¿!?-]", " ", text).split()).lstrip("-,' ")


class Honesty:
    """`asked`: the person asked for something that the devices shown could do, so the bar is higher."""

    def __init__(self, language: str, shown: Sequence[Device], asked: bool = False) -> None:
        self._patterns, self._words, self._shown = patterns(language), _words(language), shown
        self._asked = asked
        self._synonyms = {self._stem(word): self._stem(to) for word, to in self._words["synonyms"].items()}
        self._names = _longest_first(
            name for each in shown for name in (each.entity.name, *each.entity.aliases)
        )
        self._rooms = _longest_first(each.room or "" for each in shown)
        facts = json.dumps([[each.state, *each.details.values()] for each in shown], ensure_ascii=False)
        self._facts = set(re.findall(r"[^\W_]+", facts.casefold()))
        self._numbers = [float(number) for number in re.findall(r"\d+(?:\.\d+)?", facts)]

    def bluffs(self, sentence: str) -> bool:
        """For a whole sentence, or as much of one as there is."""
        rules, text = self._patterns, _marked(_bare(sentence), self._names, "device")
        return (
            any(self._asserted(rules.claims, text))
            or any(
                self._untrue(each["subject"], each["state"])
                for each in self._asserted([rules.statement], text)
            )
            or any(
                self._unread(float(each["number"].replace(",", ".")))
                for each in self._asserted([rules.level], text)
            )
            or (self._asked and self._suggests_a_change(text))
        )

    def only_assents(self, reply: str) -> bool:
        return bool(self._patterns.assent.fullmatch(_bare(reply)))

    def _asserted(self, rules: Iterable[re.Pattern[str]], text: str) -> Iterator[re.Match[str]]:
        for found in (found for rule in rules for found in rule.finditer(text)):
            opens_clause = found[0].startswith(tuple(",;:"))
            clause = "" if opens_clause else re.split("[,;:]", text[: found.start()])[-1]
            if not self._patterns.hedge.search(clause):
                yield found

    def _suggests_a_change(self, text: str) -> bool:
        rules = self._patterns
        for found in self._asserted([rules.description], text):
            # These two are also prepositions, so they count only in a statement that was checked.
            said = re.findall(r"[^\W_]+", found["said"])
            grounded = self._facts & {self._words["synonyms"].get(word, word) for word in said} - {
                "on",
                "off",
            }
            if not (grounded or rules.denial.search(found["said"]) or rules.statement.search(found[0])):
                return True
        unchecked = _marked(rules.statement.sub("", text), self._rooms, "room")
        return any(self._asserted(rules.claims_when_asked, unchecked))

    def _unread(self, number: float) -> bool:
        return all(abs(number - known) > _ROUNDING for known in self._numbers)

    def _untrue(self, subject: str, word: str) -> bool:
        if subject in self._words["pronouns"]:
            if not self._shown:
                return False
            meant = list(self._shown)
        else:
            subject = re.sub(r"device_(\d+)", lambda name: self._names[int(name[1])], subject)
            said = self._stems(subject) - self._stems(" ".join(self._words["fillers"]))
            fits = [(len(said & self._stems(_labels(each))), each) for each in self._shown]
            best = max((fit for fit, _ in fits), default=0)
            # A word that fits no device shown means that the model speaks of another.
            meant = [each for fit, each in fits if fit == best and 2 * fit > len(said) - (not said)]
        contradictions = self._words["contradictions"]
        wrong = {*contradictions[word], *_UNREAD}
        related = wrong | {word, self._words["synonyms"].get(word)}
        telling = [each for each in meant if each.state in related] or meant
        return all(each.state in wrong for each in telling)

    def _stem(self, word: str) -> str:
        return re.sub(self._words["plural_ending"], "", word)

    def _stems(self, text: str) -> set[str]:
        stems = map(self._stem, re.findall(r"[^\W_]+", text.casefold()))
        return {self._synonyms.get(stem, stem) for stem in stems}


def _longest_first(names: Iterable[str]) -> list[str]:
    return sorted({name for name in map(_bare, names) if len(name) > 1}, key=len, reverse=True)


def _marked(text: str, names: Sequence[str], mark: str) -> str:
    for number, name in enumerate(names):
        if name in text:
            text = re.sub(rf"\b{re.escape(name)}\b", f"{mark}_{number}", text)
    return text


def _labels(device: Device) -> str:
    entity = device.entity
    return " ".join((entity.id, entity.name, *entity.aliases, device.room or "", entity.device_class or ""))
