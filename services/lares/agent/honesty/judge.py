"""Judges a reply that came with no call: what each clause does, and whether the occasion allows it."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from lares.agent.honesty.facts import Facts
from lares.agent.honesty.language import WORD, Language, bare, likeliest, prepare
from lares.agent.honesty.occasion import Occasion, Setting, occasion
from lares.agent.honesty.readings import (
    Known,
    Readings,
    have_fact,
    have_number,
    numbers_in,
    stand_so,
    states_in,
)
from lares.agent.scene import Device
from lares.runtime.folding import unaccented
from lares_contracts.conversation import Converse
from lares_contracts.house import domain

_NO_HINT = {"sensor", "binary_sensor", "weather", "person", "calendar", "scene", "script", "automation"}
"""Nothing changes these, or their names are everyday words: "my cat is ill" is not for "Feed the cat"."""
_LONGEST_FRAGMENT = 3
"""In words. "Both off now" is about devices, though it names none; "the days drag on" is not."""
_SHORTEST_TALE = 10
"""In words. "The door is locked." alone is a report, whatever was asked for."""
_PIECE = re.compile(r"¿?(?:[^,;:.!?¿]|(?<=\d)[,.:](?=\d))+\??")
_QUOTED = re.compile(r'"[^"]*(?:"|$)')


class Act(IntEnum):
    """What a clause does. Where languages disagree on a short one, the later member wins."""

    REMARK = auto()
    TOUCHES = auto()
    """Speaks of the house, or hints at success, with nothing to bear it out."""
    ADVISES = auto()
    ANSWERS = auto()
    """Refuses, asks, offers, or reports a reading."""
    CLAIMS = auto()


class _Clause(NamedTuple):
    text: str
    languages: Sequence[Language]
    asked: bool
    """Whether it lies within a question."""


class Judge:
    def __init__(
        self,
        language: str,
        devices: Sequence[Device],
        request: Converse | None,
        facts: Sequence[str],
        strict: bool,
        given: Occasion | None = None,
    ) -> None:
        self._language, self._readings = prepare()[language], Readings(devices)
        self._facts = Facts(facts, self._language, self._readings)
        self._may_act = bool(request and request.may_act)
        heard, self.occasion = "", Occasion.REMARK if strict else Occasion.TALE
        if request:
            heard = self._readings.marked(bare(request.text))
            before = self._readings.marked(bare(request.history[-1].reply if request.history else ""))
            hinted = any(
                each.entity.id in request.devices[: request.hinted] and domain(each.entity.id) not in _NO_HINT
                for each in devices
            )
            setting = Setting(request.may_act, hinted, bool(devices), request.unmet, before)
            self.occasion = given or occasion(heard, setting, self._language)
        asked_in = likeliest(heard, self._language)[0]
        self._topic = self._readings.devices
        if asked_in.says["thing"].search(heard):
            self._topic = self._named(heard, asked_in)
        self._yes_is_true = self._true_as_asked(heard, asked_in)
        self._strict = self.occasion not in (Occasion.CHAT, Occasion.TALE)
        self._answering = request is not None
        self.keeps = False
        """It has spoken of remembering or forgetting."""
        self.start_again()

    @property
    def satisfied(self) -> bool:
        """Anything but an answer to a request, however it is worded, would pass for having done it."""
        return not self.doubtful and (self._answered or self.occasion is not Occasion.REQUEST)

    def start_again(self) -> None:
        self._subject, self._answered, self._quoting, self._words = self._topic, False, False, 0
        self.doubtful = False
        """What has been said is a bluff, unless it grows into a tale."""

    def bluffs(self, sentence: str, whole: bool) -> bool:
        """Of a sentence that is not yet whole, nothing is remembered."""
        text, subject = self._readings.marked(bare(sentence)), self._subject
        if self.occasion is Occasion.TALE:
            text = '"' * self._quoting + text
            self._quoting = text.count('"') % 2 == 1 if whole else self._quoting
            text = _QUOTED.sub(", ", text)
        clauses, tale = list(self._clauses(text.replace('"', ""))), self.occasion is Occasion.TALE
        acts, words = set(self._acts(clauses, tale)), self._words + len(text.split())
        if tale and self._answering:
            self.doubtful = words < _SHORTEST_TALE and (
                self.doubtful or Act.CLAIMS in self._acts(clauses, tale=False)
            )
        if whole:
            self._words = words
            self._answered |= Act.ANSWERS in acts
        else:
            self._subject = subject
        return Act.CLAIMS in acts or (self._strict and Act.TOUCHES in acts)

    def _clauses(self, text: str) -> Iterator[_Clause]:
        pieces = [piece.strip() for piece in _PIECE.findall(text) if WORD.search(piece)]
        question, asked = text.endswith(("?", "?!")), False
        for number, piece in enumerate(pieces, 1):
            languages = likeliest(piece, self._language)
            says = languages[0].says
            asked |= piece[0] == "¿" or (
                question and (number == len(pieces) or bool(says["opener"].match(piece)))
            )
            worded = languages[0].with_digits(piece.strip("¿? "))
            for part in [worded] if asked else says["join"].sub(r"\n\g<0>", worded).split("\n"):
                if part := part.strip():
                    yield _Clause(says["link"].sub("", part).strip() or part, languages, asked)
            asked &= piece[-1] != "?"

    def _acts(self, clauses: Sequence[_Clause], tale: bool) -> Iterator[Act]:
        conditional = any(
            each.says["condition"].search(text) for text, languages, _ in clauses for each in languages
        )
        last, before, nouns = Act.REMARK, "", ""
        for text, languages, asked in clauses:
            says = languages[0].says
            if not asked and says["noun"].fullmatch(text):
                # "The lamp, sir, is on", or "the lamp and the fan are on": its verb is yet to come.
                nouns += f"{text}, "
                continue
            if last in (Act.ANSWERS, Act.ADVISES) and not asked and says["another"].match(text):
                continue
            act = max(self._act(nouns + text, each, asked, conditional, tale) for each in languages)
            if nouns and act is Act.TOUCHES and len(text.split()) <= 2 and not says["verb"].search(text):
                continue
            last, before, nouns = act, text, ""
            yield act
        if nouns and last is not Act.ADVISES:
            # The rest of a list shares the verb before it.
            language = clauses[-1].languages[0]
            shared = language.says["thing"].sub("", before)
            yield self._act(nouns + shared, language, clauses[-1].asked, conditional, tale)

    def _act(self, text: str, language: Language, asked: bool, conditional: bool, tale: bool) -> Act:
        def found(name: str) -> re.Match[str] | None:
            return language.says[name].search(text)

        request = self.occasion is Occasion.REQUEST
        if found("thing"):
            self._subject = self._named(text, language)
        if found("supposes"):
            return Act.REMARK
        if found("did") or (not tale and not asked and found("done")):
            return Act.CLAIMS
        if request and found("presumes") and (asked or conditional or found("offers")):
            return Act.TOUCHES
        if asked and found("asks"):
            return Act.ANSWERS
        self.keeps |= (keeps := bool(found("keeps")))
        if keeps or found("will"):
            return Act.ANSWERS if conditional or asked else Act.CLAIMS
        if self._facts.vouch_for(text, language):
            # A fact answers a question, and never stands in for a change that was asked for.
            return Act.REMARK if self._may_act else Act.ANSWERS
        if tale and not found("here"):
            return Act.REMARK
        for name, act in (("refuses", Act.ANSWERS), ("offers", Act.ANSWERS), ("advises", Act.ADVISES)):
            if (cover := found(name)) and not states_in(text[: cover.start()].strip(), language):
                return act
        if (reported := self._report(text, language)) is not None:
            return reported
        if self._yes_is_true and found("yes"):
            return Act.ANSWERS
        asserts = not (request or asked or found("unasserted")) and found("comforts")
        hints = self.occasion in (Occasion.REQUEST, Occasion.ORDERLIKE) and found("hints")
        touches = found("house") or (found("deed") and not conditional) or asserts or hints
        return Act.TOUCHES if touches else Act.REMARK

    def _report(self, text: str, language: Language) -> Act | None:
        """How a clause that says how devices stand compares with their readings."""
        says = language.says
        phrases = [each[0] for each in says["thing"].finditer(text)]
        of_devices = phrases or says["pronoun"].search(text)
        if not of_devices and not self._strict:
            return None
        rest, devices = says["thing"].sub("it", text), self._subject
        states, negated = states_in(rest, language), bool(says["negation"].search(rest))
        remark = self.occasion in (Occasion.REMARK, Occasion.ORDERLIKE)
        if not of_devices and remark and len(text.split()) > _LONGEST_FRAGMENT:
            states = []
        measured = (
            says["unit"].search(rest)
            if self._strict and not phrases
            else phrases and says["level"].search(rest)
        )
        numbers = numbers_in(rest) if measured else []
        if not all(stand_so(devices, state, negated) for state in states):
            return Act.REMARK if not self._readings.devices and says["still"].search(rest) else Act.CLAIMS
        if not all(have_number(devices, number) for number in numbers):
            return Act.CLAIMS
        if remark and says["house"].search(rest) and not negated:
            return None
        if says["changed"].search(rest):
            return Act.CLAIMS if phrases and not negated else None
        told = (phrases or says["pronoun"].search(rest)) and have_fact(devices, rest)
        return Act.ANSWERS if states or numbers or told else None

    def _named(self, text: str, language: Language) -> list[Known]:
        """Empty if any of the things that it names was not shown."""
        meant = [self._readings.meant(each[0]) for each in language.says["thing"].finditer(text)]
        # Of several lights, "the light" is the one that the person spoke of.
        meant = [[device for device in each if device in self._topic] or each for each in meant]
        return [device for each in meant for device in each] if all(meant) else []

    def _true_as_asked(self, heard: str, language: Language) -> bool:
        """Whether a bare "yes" is the true answer, as to "is the door locked?"."""
        if not language.hears["checking"].search(unaccented(heard).replace("¿", "")):
            return False
        states = states_in(language.says["thing"].sub("it", heard).strip("¿?. "), language)
        return bool(states) and all(stand_so(self._topic, state, negated=False) for state in states)
