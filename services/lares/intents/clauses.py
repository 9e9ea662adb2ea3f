"""Parts a sentence into clauses, and reads each one."""

from collections.abc import Iterator
from dataclasses import replace

from lares.intents.actions import SERVICES
from lares.intents.answers import Choice
from lares.intents.following import again
from lares.intents.frame import Frame
from lares.intents.gist import Gist
from lares.intents.grammar import Grammar, Spans, Templates
from lares.intents.index import Index
from lares.intents.manner import Manner
from lares.intents.situation import Situation
from lares.intents.sparing import exceptions
from lares.intents.steps import Plan, Planner
from lares.intents.targets import Search
from lares.intents.words import Token, Words, is_number, pause_between, words_of
from lares_contracts.house import Do
from lares_contracts.understanding import Decline, Dismiss, Step

LONGEST_CLAUSE = 24
MOST_EFFORT = 900
"""Bounds the work on a sentence, in words and runs of words tried. An everyday command takes about 20."""
SPARING = {*SERVICES, "look"}
_RUN_BY_NAME = ("scene", "script")


class TooTangled(Exception):
    """The sentence can be read in too many ways."""


class Reader:
    """Reads the clauses of one sentence."""

    def __init__(
        self, grammar: Grammar, index: Index, manner: Manner, text: str, choice: Choice | None = None
    ) -> None:
        self._grammar, self._index, self._language = grammar, index, index.language
        self._manner, self._text, self._choice = manner, text, choice
        said = self._language.split(text)
        # In "the gate closed, can you check", the wish comes too late to make an order of the news.
        done = (start for start, _, cue in self._language.cues.find(said) if cue.role == "done")
        self._wished = any(self._language.wishes.find(said[: next(done, len(said))]))
        self._intends = any(self._language.intentions.find(said))
        pleaded = self._wished or any(self._language.pleas.find(said))
        self._gist = Gist(self._language, index.nominal, pleaded)
        self._effort = 0

    def planner(self, situation: Situation) -> Planner:
        return Planner(self._index, situation, self._choice)

    def named(self, words: Words, situation: Situation) -> tuple[Step, ...]:
        """A look at what the words name, if they do."""
        plan = self.planner(situation).plan(Frame("look", words)) if words else None
        return plan.steps if plan and plan.about else ()

    def names_something(self, words: Words) -> bool:
        """The words are a target, and nothing more."""
        if not 0 < len(words) <= LONGEST_CLAUSE or not all(map(self._index.nominal, words)):
            return False
        light = self._language.kinds["light"]
        return Search(self._index, self._index.entities.keys(), None, light).find(words) is not None

    def read(self, tokens: list[Token], situation: Situation) -> list[Plan] | None:
        """A plan for each clause, or None unless every word is accounted for."""
        language, words, verbs = self._language, words_of(tokens), self._language.verbs
        joints = [(end, start) for end, start, _ in language.joints.find(words) if end]
        contrasts = [(end, start) for end, start, _ in language.contrasts.find(words) if end]
        pauses = [
            (at, at)
            for at in range(2, len(words) - 1)
            if pause_between(self._text, tokens[at - 1], tokens[at])
            and not language.corrections.at(words, at)
            and (words[at] in verbs or self._ends_a_command(words[at - 1]) or language.openers.at(words, at))
        ]
        # "And" before a verb nearly always starts a clause. Elsewhere it more often joins targets.
        for end, start in sorted(joints + contrasts):
            if verbs.intersection(words[start : start + 1]):
                first = self.read(self._manner.trim(tokens[:end]), situation)
                if first and (plans := self._followed(first, tokens[start:], situation)):
                    return plans
                joints = pauses = []
                break
        if whole := self._sparing(tokens, situation):
            return [whole]
        for end, start in sorted(joints + pauses):
            clause = self._sparing(self._manner.trim(tokens[:end]), situation)
            if clause and (plans := self._followed([clause], tokens[start:], situation, start > end)):
                return plans
        return None

    def _ends_a_command(self, word: str) -> bool:
        cue = self._language.cues.meanings.get((word,))
        return cue is not None and cue.role == "order" and word not in self._language.verbs

    def _followed(
        self, first: list[Plan], tokens: list[Token], situation: Situation, joined: bool = False
    ) -> list[Plan] | None:
        then, tokens = replace(situation, last=first[-1].steps), self._manner.trim(tokens)
        rest = self.read(tokens, then)
        if rest is None and joined and tokens and (frame := again(self._index, then.last, words_of(tokens))):
            plan = self.planner(then).plan(frame)  # "Turn the lamp off, and the fan"
            rest = [plan] if plan and not plan.opens else None
        if rest is None or any(isinstance(plan.steps[0], Dismiss) or plan.felt for plan in first + rest):
            return None
        if joined and len(tokens) == 1 and self._ends_a_command(tokens[0].word):  # "On and off"
            services = [
                {step.service for step in plan.steps if isinstance(step, Do)} for plan in first + rest
            ]
            if services[-1] != services[-2]:
                return None
        # After "is the lamp on", "and the fan off" is no command.
        if any(plan.asks for plan in first) and not all(plan.asks for plan in rest):
            return None
        return first + rest

    def _sparing(self, tokens: list[Token], situation: Situation) -> Plan | None:
        """One clause, which may hold an exception."""
        if plan := self._clause(tokens, situation):
            return plan
        for command, spared in exceptions(self._language, self._text, tokens):
            plan = self._clause(self._manner.trim(command), situation, spared) if spared else None
            if plan and plan.about:
                return plan
        return None

    def _clause(self, tokens: list[Token], situation: Situation, spared: Words = ()) -> Plan | None:
        if not 0 < len(tokens) <= LONGEST_CLAUSE:
            return None
        self._spend(len(tokens))
        words, planner = words_of(tokens), self.planner(situation)
        asks = self._manner.opens_question(words)
        if self._manner.states(self._text, tokens):
            return None
        named = self._index.names.meanings.get(self._language.key(words))
        if named and named <= self._index.of_types(_RUN_BY_NAME) and not asks and not spared:
            return planner.plan(Frame("turn_on", words))

        readings = [(rest, place, self._spans(rest)) for rest, place in self._without_place(words)]
        loose = (frame for rest, place, _ in readings for frame in self._gist.frames(rest, place, asks))
        own, theirs, last = (self._frames(layer, readings) for layer in self._grammar.layers)
        declined = None
        for layer in (own, theirs, loose, last):
            # Where our templates find no such device, wider ones must not find another.
            for frame in () if declined and layer is not loose else layer:
                if spared and not (frame.target and frame.verb in SPARING):
                    continue
                if layer is loose and self._intends and not asks and not self._names_a_thing(frame):
                    continue
                plan = planner.plan(replace(self._quoted(frame, tokens), spared=spared))
                if plan is None or not self._meant(plan, frame, words, asks):
                    continue
                step = plan.steps[0]
                if not (isinstance(step, Decline) and step.reason != "ambiguous"):
                    return replace(plan, loose=layer is loose or layer is last, felt="felt" in frame.slots)
                declined = declined or plan
        return declined

    def _names_a_thing(self, frame: Frame) -> bool:
        return bool(frame.target) and self._language.key(frame.target) not in self._index.places.meanings

    def _meant(self, plan: Plan, frame: Frame, words: Words, asks: bool) -> bool:
        if plan.asks:  # "Let's get some lights on" is no question.
            return asks or not (self._wished and frame.verb == "look" and "state" in frame.slots)
        if frame.verb == "unsupported":
            return True
        if frame.verb == "arm_away" and any(self._language.staying.find(words)):
            return False
        if "felt" in frame.slots and frame.place in self._language.outdoors:
            return False
        # "Garage door open" may be news.
        told = words if self._wished or words[0] in self._language.verbs else words[:-1]
        return not (
            asks or self._too_bare(frame, words) or (plan.opens and self._language.explicit.isdisjoint(told))
        )

    def _frames(self, layer: Templates, readings: list[tuple[Words, Words, Spans]]) -> Iterator[Frame]:
        for words, place, spans in readings:
            self._spend(len(words) + sum(map(len, spans["target"])) // 3)
            for frame in layer.frames(words, spans):
                self._spend(3 * len(frame.target))
                if not (place and frame.place):
                    yield replace(frame, place=frame.place or place)

    def _spend(self, effort: int) -> None:
        self._effort += effort
        if self._effort > MOST_EFFORT:
            raise TooTangled

    def _too_bare(self, frame: Frame, words: Words) -> bool:
        """A template took it, and yet it does not say what to do."""
        language, key = self._language, self._language.key(words)
        has_verb = words[0] in language.verbs and frame.target[:1] != words[:1]
        # "Kitchen light" may yet end in "off".
        if frame.target and not has_verb and key in self._index.names.meanings:
            return True
        cue = language.cues.meanings.get(frame.target)
        if cue and cue.role == "carrier" and frame.target == words[:1]:  # "Switch off" names no switch.
            return True
        if frame.verb == "activate" and not has_verb:
            return self.names_something(words)
        if "value" not in frame.slots or not any(map(is_number, words)):
            return False
        # "Increase the fan speed 20%" does not mean "to 20%".
        if language.relative.intersection(words).difference(frame.target) and language.towards.isdisjoint(
            words
        ):
            return True
        # "Set the bedroom to 21" may be about its lights or its heating.
        only_a_room = (
            language.key(frame.target) in self._index.places.meanings if frame.target else frame.place
        )
        unmeasured = language.units.isdisjoint(words) and language.measures.isdisjoint(words)
        return bool(only_a_room) and unmeasured and not frame.slots.get("impersonal")

    def _without_place(self, words: Words) -> Iterator[tuple[Words, Words]]:
        """The clause whole, then without an "in the kitchen" at either end."""
        yield words, ()
        language, places = self._language, self._index.places.meanings
        for at in range(1, len(words)):
            for rest, aside in ((words[:at], words[at:]), (words[at:], words[:at])):
                if aside[0] in language.prepositions and aside[-1] not in language.articles:
                    if (place := language.key(aside[1:])) in places:
                        yield rest, place
                elif aside == words[at:] and aside in places and words[at - 1] not in language.articles:
                    yield rest, aside
        key = language.key(words)
        for start, end, _ in self._index.places.find(key):  # "Make it in the den a bit warmer"
            if start > 1 and end < len(key) and key[start - 1] in language.within:
                yield key[: start - 1] + key[end:], key[start:end]

    def _spans(self, words: Words) -> Spans:
        """The runs of words that may name something. Only those that a template takes are looked up."""
        language, index = self._language, self._index
        nominal = [index.nominal(word) for word in words]
        runs: dict[Words, None] = {(word,): None for word in words if word in language.pronouns}
        for start in range(len(words)):
            for end in range(start, len(words)):
                if not nominal[end]:
                    break
                run = words[start : end + 1]
                if words[end] not in language.glue or (
                    words[end] not in language.articles and language.key(run) in index.names.meanings
                ):
                    runs[run] = None
        places = [run for run in runs if language.key(run) in index.places.meanings]
        names = [run for run in runs if run not in places or language.key(run) in index.names.meanings]
        return {"target": list(runs), "name": names, "area": places, "floor": places}

    def _quoted(self, frame: Frame, tokens: list[Token]) -> Frame:
        """Give a list's item as it was written."""
        if "item" not in frame.slots:
            return frame
        words, item = words_of(tokens), frame.slots["item"]
        start = next(at for at in (*range(1, len(words)), 0) if words[at : at + len(item)] == item)
        written = self._text[tokens[start].start : tokens[start + len(item) - 1].end]
        return replace(frame, slots={**frame.slots, "item": " ".join(written.split())})
