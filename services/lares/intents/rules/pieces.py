"""Parts a sentence into times, conditions and deeds, in every way that accounts for all its words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from lares.intents.clauses import TooTangled
from lares.intents.frame import Frame
from lares.intents.index import Ids
from lares.intents.rules.conditions import Conditions, looked_at
from lares.intents.rules.patterns import Slots
from lares.intents.rules.sentence import Sentence
from lares.intents.rules.states import Test
from lares.intents.situation import Situation
from lares.intents.steps import Plan, declined
from lares_contracts.rules import Notify, Ring
from lares_contracts.understanding import Decline

MOST_TIMES = 8
MOST_TRIES = 200
"""Bounds the work on a sentence. An everyday rule takes about 20."""


@dataclass(frozen=True)
class Piece:
    kind: Literal["time", "test", "watch", "command", "tell", "open"]
    """`open`: a "when" that the sentence ends on."""
    span: range
    slots: Slots = field(default_factory=dict)
    test: Test | None = None
    plan: Plan | None = None
    deed: Notify | Ring | None = None
    names: Ids = frozenset()
    joined: bool = False
    """An "and" or a pause sets it apart from what went before."""
    inner: bool = False
    """It is within a reminder: "remind me at 7 to"."""

    @property
    def acts(self) -> bool:
        return self.kind in ("command", "tell")


Pieces = tuple[Piece, ...]
Found = Iterator[tuple[int, Pieces]]


class Parser:
    def __init__(
        self,
        sentence: Sentence,
        conditions: Callable[[Situation, tuple[Ids, ...]], Conditions],
        room: str | None,
    ) -> None:
        """`room` is where a command that names no place applies."""
        self._sentence, self._conditions, self._room = sentence, conditions, room
        self._words, self._language, self._match = sentence.words, sentence.language, sentence.match
        self._tries = 0

    def parses(self, at: int = 0, before: Pieces = ()) -> Iterator[Pieces]:
        if at == len(self._words):
            yield before
            return
        for find in (self._times, self._tests, self._tellings, self._watches, self._idle, self._commands):
            for end, pieces in find(at, before):
                self._spend()
                yield from self.parses(end, before + pieces)

    def _spend(self, tries: int = 1) -> None:
        self._tries += tries
        if self._tries > MOST_TRIES:
            raise TooTangled

    def _idle(self, at: int, before: Pieces) -> Found:
        language, words = self._language, self._words
        ends = {end for end, _ in self._match("idle", at)}
        ends |= {
            at + phrases.at(words, at) for phrases in (language.joints, language.closers, language.requests)
        }
        yield from ((end, ()) for end in sorted(ends - {at}, reverse=True))

    def _times(self, at: int, before: Pieces) -> Found:
        if sum(piece.kind == "time" for piece in before) >= MOST_TIMES:
            return
        for end, slots in self._match("time", at):
            if "delay" in slots and at and self._match("then", at - 1):
                slots = slots | {"then": ""}
            # "Watch it every 30 seconds" asks for no deed to be repeated.
            if (
                "every" in slots
                and any(p.kind == "watch" for p in before)
                and not any(p.acts for p in before)
            ):
                slots = {"poll": slots["every"]}
            yield end, (Piece("time", range(at, end), slots, joined=self._sentence.joined(at)),)

    def _context(self, before: Pieces) -> tuple[Situation, tuple[Ids, ...]]:
        named = tuple(piece.names for piece in before if piece.names)
        return replace(self._sentence.situation, about=frozenset[str]().union(*named)), named

    def _tests(self, at: int, before: Pieces) -> Found:
        last = next((p for p in reversed(before) if p.kind != "time" or "for" not in p.slots), None)
        for start, lead in self._match("lead", at):
            if lead["lead"] in ("and", "or") and not (last and last.kind in ("test", "time")):
                continue
            if start == len(self._words):
                yield start, (Piece("open", range(at, start)),)
            conditions = self._conditions(*self._context(before))
            matches, joined = self._match("test", start), self._sentence.joined(at)
            for read in (conditions.read, conditions.stranger):
                for end, slots in matches:
                    if ("with" in lead) == ("verbless" in slots) and (test := read(slots, self._words)):
                        names = frozenset(() if isinstance(test.what, Decline) else test.what.entities)
                        yield (
                            end,
                            (Piece("test", range(at, end), lead | slots, test, names=names, joined=joined),),
                        )

    def _watches(self, at: int, before: Pieces) -> Found:
        if any(piece.kind != "time" for piece in before):
            return
        planner = self._sentence.planner(self._sentence.situation)
        for end, slots in self._match("watch", at):
            words = self._words[slots["x"].start : slots["x"].stop]
            if not all(map(planner.index.nominal, words)):
                continue
            if found := planner.find(Frame("look", words), planner.index.entities.keys()):
                # "Watch the front door" need not say whether that is the lock or the sensor.
                missing = declined([each for each in found if each.problem == "no_device"])
                span = range(at, end)
                yield end, tuple(Piece("watch", span, slots, plan=missing, names=f.entities) for f in found)

    def _tellings(self, at: int, before: Pieces) -> Found:
        if before and before[-1].acts and not self._sentence.joined(at):
            return  # "Arm the house alarm at 11" is one order.
        for end, slots in self._match("tell", at):
            deed = Ring() if "ring" in slots else Notify()
            if "text" not in slots:
                yield end, (Piece("tell", range(at, end), slots, deed=deed),)
                continue
            for start, middle in self._asides(end, (*before, Piece("tell", range(at, end)))):
                yield from self._texts(range(at, end), start, slots, middle)

    def _asides(self, at: int, before: Pieces, own: Pieces = ()) -> Found:
        """What may come between "remind me" and "to"."""
        self._spend()
        for find in (self._times, self._tests):
            for end, pieces in find(at, before + own):
                yield from self._asides(
                    end, before, own + tuple(replace(p, joined=True, inner=True) for p in pieces)
                )
        yield at, own

    def _texts(self, head: range, at: int, slots: Slots, middle: Pieces) -> Found:
        starts = [end for end, _ in self._match("about", at)]
        verbatim = slots["text"] == "verbatim"
        if verbatim or not starts:
            starts = [end for end, _ in self._match("that", at)] or [at] * (verbatim or "direct" in slots)
        for start in starts[:1]:
            if start == len(self._words):
                yield start, (*middle, Piece("open", head))
            for end in range(start + 1, len(self._words) + 1):
                if (text := self._sentence.quote(start, end)) is not None:
                    span, deed = range(start, end), Notify(text=text, verbatim=verbatim)
                    yield end, (*middle, Piece("tell", span, slots, deed=deed))

    def _commands(self, at: int, before: Pieces) -> Found:
        if before and before[-1].kind == "command" and before[-1].span.stop == at:
            return
        yield from self._plans(at, before)
        if self._words[at] in self._language.verbs:  # "Apaga en diez minutos la tele"
            for start, time in self._times(at + 1, before):
                if start < len(self._words) and self._words[start] in self._language.determiners:
                    for end, plans in self._plans(start, before, range(at, at + 1)):
                        yield end, time + plans

    def _plans(self, at: int, before: Pieces, verb: range = range(0)) -> Found:
        situation, named = self._context(before)
        done = [piece.plan.steps for piece in before if piece.kind == "command" and piece.plan]
        lasts = [*done[-1:]] or [looked_at(each) for each in dict.fromkeys(map(frozenset, named))]
        situations = [replace(situation, last=each, room=self._room) for each in lasts or [situation.last]]
        for end in self._sentence.command_ends(at):
            self._spend(3)
            span = range(at, end)
            readings = [plans for each in situations if (plans := self._sentence.command(span, each, verb))]
            # With two things that "it" may be, neither is taken.
            if readings and all(plans == readings[0] for plans in readings):
                yield end, tuple(Piece("command", span, plan=plan, names=plan.about) for plan in readings[0])
