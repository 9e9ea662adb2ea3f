"""Talk about the routines: orders that name one, and each routine's own cues."""

import logging
import re
from collections.abc import Callable

from lares.intents.cast_words import plain, tidy
from lares.intents.language import read
from lares.intents.responses import responses
from lares.intents.rules.patterns import Patterns, Slots
from lares.intents.words import Words
from lares_contracts.base import Language
from lares_contracts.dialogues import RoutineOrder
from lares_contracts.routines import Callings
from lares_contracts.understanding import Decline, Understanding

log = logging.getLogger(__name__)

LONGEST, LONGEST_WORDS = 400, 500
_WORD = re.compile(r"[^\W_]+")
_ORDERS = ("list", "snooze", "resume", "enable", "disable", "start", "stop")


def _split(text: str) -> Words:
    return tuple(_WORD.findall(plain(text)))


class Calling:
    """One language's. A sentence that the house's grammar has a command for stays that command."""

    def __init__(self, code: Language, callings: Callings, wake_phrase: str = "") -> None:
        said = read(code, "routines")
        self._responses, self._taken = responses(code), set(map(_split, said["taken"]))
        self._articles = frozenset(word for text in said["articles"] for word in _split(text))
        self._names = {
            self._key(_split(name)): each.name
            for each in callings.routines
            for name in (each.name, *each.names.get(code, ()))
        }
        self._off = {each.name for each in callings.routines if not each.enabled}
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

    def otherwise(
        self, text: str, meaning: Understanding, names: Callable[[str], bool]
    ) -> Understanding | None:
        """`names` tells whether a device has a word in its name."""
        if len(text := tidy(text)) > LONGEST:
            return None
        found = list(_WORD.finditer(plain(text)))
        words = tuple(each[0] for each in found)

        def quoted(span: range) -> str:
            return text[found[span.start].start() : found[span.stop - 1].end()]

        commands = bool(meaning.steps) and not (meaning.guessed or isinstance(meaning.steps[0], Decline))
        for slots in self._patterns.whole("order", words):
            # A script may well be called "Bedtime routine".
            outright = "outright" in slots and not (commands and names(slots["outright"]))
            if (outright or not (commands or meaning.aside)) and (order := self._order(slots, words, quoted)):
                return Understanding(steps=(order,), reversible=False)
        cues = (
            []
            if commands
            else [each for each in self._patterns.whole("cue", words) if self._heeded(each, words)]
        )
        if not cues:
            return None
        slots = min(cues, key=lambda each: len(each.get("words", ())))
        about = quoted(slots["words"])[:LONGEST_WORDS] if "words" in slots else None
        return Understanding(
            steps=(RoutineOrder(do="start", routine=slots["routine"], cue=slots["cue"], words=about),),
            reversible=False,
            loose=bool(about),  # The short window is not believed of free words.
            aside="silence" if meaning.aside == "silence" else None,
        )

    def _order(self, slots: Slots, words: Words, quoted: Callable[[range], str]) -> RoutineOrder | None:
        if slots["do"] == "list":
            return RoutineOrder(do="list")
        name = self._key(words[slots["name"].start : slots["name"].stop])
        if name not in self._names or (name in self._taken and "outright" not in slots):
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
    depths = [
        rest[:at].count("(") + rest[:at].count("[") - rest[:at].count(")") - rest[:at].count("]")
        for at in range(len(rest) + 1)
    ]
    sound = not re.search(r"[{}<>;\n]", rest) and min(depths) == depths[-1] == 0
    if sound and not any(Patterns({"cue": wild}, _split).whole("cue", each) for each in ((), ("_",))):
        return wild
    log.warning(
        "A cue of the routine %s is ignored. Give it words, (a|b), [a] and at most one {words}.", routine
    )
    return None
