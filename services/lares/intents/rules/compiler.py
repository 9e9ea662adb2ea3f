"""A sentence in; a rule, an order about rules, or word that it is neither."""

from dataclasses import replace

from pydantic import ValidationError

from lares.intents.answers import Choice
from lares.intents.clauses import TooTangled
from lares.intents.index import Ids
from lares.intents.rules.assembly import AboutNow, Unfinished, assemble
from lares.intents.rules.conditions import Conditions
from lares.intents.rules.managing import order
from lares.intents.rules.pieces import Parser, Pieces
from lares.intents.rules.presence import People
from lares.intents.rules.sentence import Readers, Sentence
from lares.intents.rules.times import Declined, Unclear
from lares.intents.rules.wording import plausible
from lares.intents.situation import Situation
from lares.intents.words import Token, words_of
from lares_contracts.house import Do, Inventory
from lares_contracts.loops import LoopOrder
from lares_contracts.rules import Rule
from lares_contracts.understanding import Arrange, Step, Understanding

LONGEST_RULE = 120
"""In words."""


class Compiler:
    def __init__(self, readers: Readers, inventory: Inventory) -> None:
        self._readers, self._zone = readers, inventory.zone
        self._people = People(readers.index.language, readers.patterns, inventory.people)

    def sentence(self, text: str, said: list[Token], situation: Situation, choice: Choice | None) -> Sentence:
        # Closing words are kept, as they may be a reminder's: "remind me at 7 to say thank you".
        tokens, fillers = self._readers.manner.trim(said), self._readers.index.language.fillers
        if tokens:
            tokens += [each for each in said[said.index(tokens[-1]) + 1 :] if each.word not in fillers]
        tokens = self._unelided(text, tokens) if len(tokens) <= LONGEST_RULE else []
        return Sentence(self._readers, text, tokens, situation, choice)

    def _unelided(self, text: str, tokens: list[Token]) -> list[Token]:
        """ "The door's open" is "the door is open", and not "the doors open"."""
        language, patterns = self._readers.index.language, self._readers.patterns
        words, spelled = words_of(tokens), []
        for at, (word, start, end) in enumerate(tokens):
            elided = language.speller.elides(text[end - 2 : end - 1]) and patterns.at(
                "after_is", words, at + 1
            )
            if elided and word.endswith("s") and not patterns.at("elision", words, at):
                spelled += [Token(word[:-1], start, end - 2), Token(language.copula[0], end - 2, end)]
            else:
                spelled.append(tokens[at])
        return spelled

    def aside(self, said: list[Token], understood: bool) -> str | None:
        """As in `Understanding`. A `weak` one gives way to any other meaning."""
        readers, said = self._readers, said[:LONGEST_RULE]
        ways = (readers.manner.trim(said), said)
        found = (slots for tokens in ways for slots in readers.patterns.whole("aside", words_of(tokens)))
        return next((slots["aside"] for slots in found if not (understood and "weak" in slots)), None)

    def managing(self, sentence: Sentence) -> Understanding | None:
        def rule_from(start: int) -> Rule:
            rest = replace(sentence, tokens=sentence.tokens[start:], _matches={}, _commands={})
            rest.text = " " * rest.tokens[0].start + rest.text[rest.tokens[0].start :]
            meaning = self.compile(rest)
            match meaning.steps if meaning else ():
                case (Arrange(rule=rule),):
                    return rule
            raise Unclear

        closers = sentence.language.closers
        matches = sentence.match("manage", 0)
        for end, slots in sorted(matches, key=lambda match: ("x" in match[1], "rule" in match[1], match[0])):
            while length := closers.at(sentence.words, end):
                end += length
            asks = slots["verb"] in ("list", "explain", "catch_up")
            if end < len(sentence.words) or (not asks and sentence.doubted):
                continue
            try:
                step = order(sentence, slots, rule_from, sentence.situation.now.astimezone(self._zone))
            except Declined as declined:
                return Understanding(steps=(declined.step,), loose=True)
            except (Unclear, ValidationError):
                continue
            exact = not isinstance(step, LoopOrder) or asks
            return Understanding(steps=(step,), question=asks, loose=not exact)
        return None

    def compile(self, sentence: Sentence) -> Understanding | None:
        """With no steps, it tells that the sentence is unfinished, or is about now."""
        if sentence.doubted:
            return None
        try:
            return self._placed(sentence)
        except TooTangled:
            return None

    def _placed(self, sentence: Sentence) -> Understanding | None:
        meaning, pieces = self._first(sentence, sentence.situation.room)
        # "When there's motion in the hall, turn on the light" is about the hall's.
        room = self._room_of(sentence, pieces)
        if room != sentence.situation.room and any(piece.kind == "command" for piece in pieces):
            meaning, _ = self._first(sentence, room)
        return meaning

    def _first(self, sentence: Sentence, room: str | None) -> tuple[Understanding | None, Pieces]:
        readers = self._readers

        def conditions(situation: Situation, named: tuple[Ids, ...]) -> Conditions:
            return Conditions(
                readers.index, readers.patterns, self._people, sentence.planner(situation), named
            )

        failing = None
        for pieces in Parser(sentence, conditions, room).parses():
            if not plausible(sentence, pieces):
                continue
            try:
                return _understood(
                    assemble(pieces, sentence.situation.now.astimezone(self._zone)), pieces
                ), pieces
            except Declined as declined:
                return Understanding(steps=(declined.step,), loose=True), pieces
            except Unfinished:
                failing = failing or Understanding(ending="dangling")
            except AboutNow:
                failing = Understanding()
            except (Unclear, ValidationError):
                continue
        return failing, ()

    def _room_of(self, sentence: Sentence, pieces: Pieces) -> str | None:
        index = self._readers.index
        said = [sentence.words[p.span.start : p.span.stop] for p in pieces if p.kind in ("test", "watch")]
        rooms = {place.room for words in said for _, _, place in index.places.find(index.language.key(words))}
        if len(rooms) == 1 and None not in rooms:
            return rooms.pop()
        # "When I leave, turn off the lights" is hardly about the room that it was said in.
        left = any(p.slots.get("presence") and p.test and p.test.event for p in pieces)
        return None if left else sentence.situation.room


def _understood(steps: tuple[Step, ...], pieces: Pieces) -> Understanding:
    plans = [piece.plan for piece in pieces if piece.plan]
    now = [step for step in steps if isinstance(step, Do)]
    at_once = [plan for plan in plans if plan.steps[0] in now]
    return Understanding(
        steps=steps,
        ending="final" if any(plan.final for plan in at_once) else "normal",
        reversible=all(plan.reversible for plan in at_once),
        guessed=any(plan.guessed for plan in plans),
        loose=True,
    )
