"""Talk about the routines: orders that name one, and each routine's own cues."""

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

from lares.intents.cast_words import plain, tidy
from lares.intents.language import read
from lares.intents.responses import responses
from lares.intents.rules.patterns import Patterns, Slots
from lares.intents.words import Words
from lares_contracts.base import Language
from lares_contracts.dialogues import RoutineOrder
from lares_contracts.house import Do, domain
from lares_contracts.loops import LoopOrder
from lares_contracts.routines import Callings
from lares_contracts.understanding import Decline, Understanding

log = logging.getLogger(__name__)

LONGEST, LONGEST_WORDS = 400, 500
_WORD = re.compile(r"[^\W_]+")
_ORDERS = ("list", "snooze", "resume", "enable", "disable", "start", "stop")


def _split(text: str) -> Words:
    return tuple(_WORD.findall(plain(text)))


@dataclass(frozen=True)
class Call:
    order: RoutineOrder
    outright: bool
    """It has the word "routine"."""
    name: Words = ()

    def over(self, meaning: Understanding, names: Callable[[str], bool]) -> Understanding | None:
        """None where the house's own command stands. `names`: whether a device has a word in its name."""
        steps = () if meaning.guessed else [step for step in meaning.steps if not isinstance(step, Decline)]
        acts = [one for step in steps if isinstance(step, Do) for one in step.entities]
        # A script keeps its name, but the house's only one is not every "routine".
        if any(domain(one) in ("script", "scene", "automation") for one in acts) and all(
            map(names, self.name)
        ):
            return None
        # Any unknown name passes for a rule's.
        vague = meaning.loose or all(
            isinstance(step, LoopOrder) and step.of in (None, "rule") for step in steps
        )
        if not (self.outright or vague):
            return None
        return Understanding(
            steps=(self.order,),
            reversible=False,
            loose=bool(self.order.words),  # The short window is not believed of free words.
            aside="silence" if meaning.aside == "silence" and not self.outright else None,
        )


class Calling:
    """One language's."""

    def __init__(self, code: Language, callings: Callings, wake_phrase: str = "") -> None:
        said = read(code, "routines")
        self._responses, self._taken = responses(code), set(map(_split, said["taken"]))
        self._nouns = frozenset(said["nouns"])
        self._articles = self._nouns | {word for text in said["articles"] for word in _split(text)}
        self._names = {
            self._key(_split(name)): each.name
            for each in callings.routines
            for name in (each.name, *each.names.get(code, ()))
        }
        self._off = {each.name for each in callings.routines if not each.heeded}
        rules = {**said["terms"], "wake": " ".join(_split(wake_phrase)) or "lares"}
        cues = [
            f"({wild}) {{routine={each.name}}} {{cue={cue}}}"
            for each in callings.routines
            for cue, templates in each.cues.get(code, {}).items()
            for template in templates
            if (wild := _usable(each.name, template))
        ]
        orders = [f"({'|'.join(said[order].strip().splitlines())}) {{do={order}}}" for order in _ORDERS]
        for name, ways in (("order", orders), ("cue", cues)):
            rules[name] = (
                f"[<before>] [<before>] [<before>] ({'|'.join(ways)}) [<after>] [<after>]" if ways else ""
            )
        self._patterns = Patterns(rules, _split)

    def hear(self, text: str) -> Call | None:
        if len(text := tidy(text)) > LONGEST:
            return None
        found = list(_WORD.finditer(plain(text)))
        words = tuple(each[0] for each in found)
        outright = not self._nouns.isdisjoint(words)

        def quoted(span: range) -> str:
            return text[found[span.start].start() : found[span.stop - 1].end()]

        cues = [each for each in self._patterns.whole("cue", words) if self._heeded(each, words)]
        exact = any("words" not in each for each in cues)
        for slots in () if exact else self._patterns.whole("order", words):
            if order := self._order(slots, words, quoted, outright):
                name = slots.get("name", range(0))
                return Call(order, outright, self._key(words[name.start : name.stop]))
        if not cues:
            return None
        slots = min(cues, key=lambda each: len(each.get("words", ())))
        about = quoted(slots["words"])[:LONGEST_WORDS] if "words" in slots else None
        return Call(RoutineOrder(do="start", routine=slots["routine"], cue=slots["cue"], words=about), False)

    def _order(
        self, slots: Slots, words: Words, quoted: Callable[[range], str], outright: bool
    ) -> RoutineOrder | None:
        if "name" not in slots:
            return RoutineOrder(do="list")
        name = self._key(words[slots["name"].start : slots["name"].stop])
        if name not in self._names or (name in self._taken and not outright):
            return None
        seconds = self._responses.seconds(quoted(slots["for"])) if "for" in slots else slots.get("seconds")
        if "for" in slots and not seconds:
            return None
        return RoutineOrder(do=slots["do"], routine=self._names[name], seconds=seconds)

    def _heeded(self, slots: Slots, words: Words) -> bool:
        """ "Good night" is no order to a bedtime routine that is off."""
        said = f" {' '.join(self._key(words))} "
        own = (name for name, routine in self._names.items() if routine == slots["routine"])
        return slots["routine"] not in self._off or any(f" {' '.join(name)} " in said for name in own)

    def _key(self, words: Words) -> Words:
        return tuple(word for word in words if word not in self._articles)


def _usable(routine: str, template: str) -> str | None:
    """As `Patterns` reads it. One that is unsound, or would fit any sentence, is passed over."""
    wild, rest = template.replace("{words}", "{words:text}", 1), template.replace("{words}", "", 1)
    depths = [0, *accumulate((mark in "([") - (mark in ")]") for mark in rest)]
    sound = not re.search(r"[{}<>;\n]", rest) and min(depths) == depths[-1] == 0
    if sound and not any(Patterns({"cue": wild}, _split).whole("cue", each) for each in ((), ("_",))):
        return wild
    log.warning(
        "A cue of the routine %s is ignored. Give it words, (a|b), [a] and at most one {words}.", routine
    )
    return None
