"""Reads what surrounds a command: a correction, a remark, or a reference to the last one."""

from dataclasses import replace
from itertools import pairwise

from lares.intents.clauses import Reader, TooTangled
from lares.intents.following import again
from lares.intents.index import Index
from lares.intents.manner import Manner
from lares.intents.remarks import Remarks
from lares.intents.situation import Situation
from lares.intents.steps import Plan
from lares.intents.words import Token, Words, is_number, pause_between, words_of
from lares_contracts.house import Do
from lares_contracts.understanding import TakeBack

Plans = list[Plan] | None
TAKE_BACK = Plan((TakeBack(),), early=False, reversible=False)


class Reviser:
    """Reads one sentence as it was said, politeness and all."""

    def __init__(self, reader: Reader, index: Index, manner: Manner, text: str) -> None:
        self._reader, self._index, self._language = reader, index, index.language
        self._manner, self._text = manner, text
        self._remarks = Remarks(reader, index, manner, text)

    def read(self, said: list[Token], situation: Situation, doubts: bool) -> Plans:
        try:
            return (
                self._elliptic(said, situation)
                or self._plain(said, situation, doubts)
                or self._corrected(said, situation, doubts)
                or self._wrapped(said, situation, doubts)
            )
        except TooTangled:
            return None

    def _plain(self, said: list[Token], situation: Situation, doubts: bool = False) -> Plans:
        tokens, language = self._manner.trim(said), self._language
        if (
            doubts
            and tokens
            and tokens[0].word not in language.verbs
            and not self._manner.opens_question(words_of(tokens))
        ):
            first = tokens[0].word
            if first in language.articles or first in language.pronouns or self._index.knows(first):
                tokens = [Token(word, 0, 0) for word in language.copula] + tokens
        plans = self._reader.read(tokens, situation)
        return None if plans and doubts and any(isinstance(p.steps[0], Do) for p in plans) else plans

    def _elliptic(self, said: list[Token], situation: Situation) -> Plans:
        """ "And the hall too", "what about tomorrow?"."""
        language, words = self._language, words_of(said)
        if not situation.last or not any(language.likewise.find(words)):
            return None
        if any(language.corrections.find(words)):
            return None
        words = words_of(self._manner.trim(said))
        while length := language.likewise.at(words):
            words = words[length:]
        return self._retargeted(words[: len(words) - language.likewise.ending(words)], situation)

    def _retargeted(self, words: Words, situation: Situation) -> Plans:
        if not words or self._manner.opens_question(words):
            return None
        frame = again(self._index, situation.last, words)
        if frame and frame.verb == "look" and (day := self._language.days.get(words)) is not None:
            frame = replace(
                frame, target=tuple(self._language.pronouns)[:1], slots={**frame.slots, "day": day}
            )
        plan = frame and self._reader.planner(situation).plan(frame)
        return [plan] if plan and not plan.opens else None

    def _corrected(self, said: list[Token], situation: Situation, doubts: bool) -> Plans:
        language, words = self._language, words_of(said)
        marks = [(start, end) for start, end, _ in language.corrections.find(words)]
        if not marks:
            return None
        start, end = marks[0]
        for following, further in marks[1:]:
            end = further if following == end else end
        before, after = self._manner.trim(said[:start]), self._manner.trim(said[end:])
        if not after or any(language.likewise.find(words[-2:])):
            return None
        # "No lights on" corrects nothing.
        if words[start:end] in language.bare_noes.meanings and not (
            pause_between(self._text, said[end - 1], said[end])
            or (before and words[end] in language.articles and not language.negations.at(words, start))
        ):
            return None
        if is_number(after[0].word):  # "Make that 21"
            after = [Token(word, 0, 0) for word in sorted(language.towards)[:1]] + after
        if not before:
            moved = self._retargeted(words_of(after), situation)
            if moved and isinstance(moved[0].steps[0], Do):
                return [TAKE_BACK, *moved]
            return moved or self._plain(after, situation, doubts)

        first = self._plain(before, situation, doubts)
        if first and first[-1].about and not any(language.conjunctions.find(words_of(before)[-4:])):
            then = replace(situation, last=first[-1].steps)
            if plans := self._retargeted(words_of(after), then):
                return first[:-1] + plans
            if plans := self._plain(after, then, doubts):
                # Which of several commands a whole new one replaces is anyone's guess.
                return plans if len(first) == 1 or plans[0].about == first[-1].about else None
        return self._spliced(before, after, situation, doubts)

    def _spliced(self, before: list[Token], after: list[Token], situation: Situation, doubts: bool) -> Plans:
        """The correction takes the place of the last thing named: "turn the hall, no, the den light off"."""
        language, cut = self._language, len(before)
        while cut and self._names(before[cut - 1].word):
            cut -= 1
        if cut == len(before) or not self._names(after[0].word):
            return None
        if language.key(words_of(after)) in self._index.places.meanings and any(
            language.noun_phrases.find(words_of(before[cut:]))
        ):
            return None  # The kind of device would be lost.
        return self._plain(before[:cut] + after, situation, doubts)

    def _names(self, word: str) -> bool:
        language = self._language
        plain = word not in language.glue and word not in language.verbs and not is_number(word)
        return word in language.articles or (plain and self._index.knows(word))

    def _wrapped(self, said: list[Token], situation: Situation, doubts: bool) -> Plans:
        """A command after a remark, or before one: "I'm off to bed, lights out"."""
        forms = self._language.statements
        for at in range(len(said) - 1, 0, -1):
            paused = pause_between(self._text, said[at - 1], said[at])
            for remark, command in ((said[:at], said[at:]), (said[at:], said[:at])):
                leads = remark[0] is said[0]
                starts = words_of(command if leads else remark)
                apart = paused or forms["reasons"].at(starts) or (not leads and forms["purposes"].at(starts))
                if not (apart or self._starts_afresh(starts, leads)):
                    continue
                made = self._remarks.known(remark, leads, situation)
                if apart and not made and not self._crosses(remark):
                    made = self._remarks.free(remark, words_of(command), leads, situation)
                if made and (plans := self.read(command, made.then, doubts)) and made.allows(plans):
                    return plans
        return None

    def _crosses(self, remark: list[Token]) -> bool:
        """It holds several clauses, each of which has to pass for a remark by itself."""
        return any(pause_between(self._text, *pair) for pair in pairwise(self._manner.trim(remark)))

    def _starts_afresh(self, words: Words, command: bool) -> bool:
        language = self._language
        if not command:
            return bool(language.remark_clauses.at(words))
        return words[0] in language.verbs or bool(language.openers.at(words) or language.nouns.get(words[:1]))
