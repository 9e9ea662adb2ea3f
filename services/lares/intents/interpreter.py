"""A sentence in, its meaning out. Pure and synchronous."""

from dataclasses import replace

from lares.intents.answers import Choice, assent
from lares.intents.clauses import Reader
from lares.intents.grammar import grammar
from lares.intents.index import Index
from lares.intents.language import language
from lares.intents.manner import Manner
from lares.intents.mentions import Mentions
from lares.intents.mishearing import Mender
from lares.intents.revising import Reviser
from lares.intents.rivalry import Rival, settled
from lares.intents.rules.compiler import Compiler
from lares.intents.rules.deferring import deferred, sign_of_a_rule, stranger
from lares.intents.rules.patterns import patterns
from lares.intents.rules.sentence import Readers
from lares.intents.situation import Situation
from lares.intents.steps import Plan
from lares.intents.targets import Found
from lares.intents.words import Token, words_of
from lares_contracts.house import Inventory
from lares_contracts.understanding import Assent, Decline, Understanding

LONGEST_SENTENCE = 48
"""In words. A longer one is no command."""


class Interpreter:
    """Understands one language in one house. Slow to make, quick to ask."""

    def __init__(self, inventory: Inventory, language_code: str = "en", wake_phrase: str = "") -> None:
        self._language = language(language_code)
        self._grammar = grammar(self._language)
        self._index = Index(self._language, inventory)
        self._manner = Manner(self._index, wake_phrase)
        self._mender = Mender(self._index, self._grammar.words)
        self._mentions = Mentions(self._index, self._grammar.words)
        readers = Readers(self._grammar, self._index, self._manner, self._mender, patterns(self._language))
        self._compiler = Compiler(readers, inventory)
        for sentence in self._language.warm_up:
            self.understand(sentence)

    def names(self, word: str) -> bool:
        return any(map(self._index.knows, self._language.split(word)))

    def weigh(self, text: str, rivals: tuple[str, ...], situation: Situation) -> Understanding:
        """Understand what was heard, in the light of the other readings of the same speech."""
        best = self.follow(text, situation)
        if not rivals:
            return best
        split = self._language.split
        others = [Rival(split(rival), self.follow(rival, situation)) for rival in rivals]
        return settled(
            Rival(split(text), best), others, self._language.deciding, answers=bool(situation.asked)
        )

    def understand(self, text: str, room: str | None = None) -> Understanding:
        """A sentence with nothing before it. `room` is where the speaker is."""
        return self.follow(text, Situation(room))

    def follow(self, text: str, situation: Situation) -> Understanding:
        said = self._language.speller.tokens(text)
        answer = self._answer(text, said[:LONGEST_SENTENCE], situation) if situation.asked else None
        meaning = answer or self._afresh(text, said, situation)
        aside = self._compiler.aside(said, bool(meaning.steps))
        return meaning.model_copy(update={"aside": aside}) if aside else meaning

    def _answer(self, text: str, said: list[Token], situation: Situation) -> Understanding | None:
        if situation.asked == "yes_no":
            yes = assent(self._language, text, self._manner.unaddressed(words_of(said)))
            return None if yes is None else Understanding(steps=(Assent(yes=yes),))
        offered = next((step.candidates for step in situation.last if isinstance(step, Decline)), ())
        if not situation.unfinished or not offered:
            return None
        tokens, before = self._manner.trim(said), self._language.speller.tokens(situation.unfinished)
        for guessed, heard in enumerate((tokens, self._mender.mend(tokens))):
            choice = Choice(words_of(heard), offered)
            if choice.settle(self._index, Found(set(self._index.entities)), situation.room):
                afresh = replace(situation, last=(), asked=None, unfinished=None)
                answer = self._afresh(situation.unfinished, before, afresh, choice)
                if answer.steps:
                    return answer.model_copy(update={"guessed": answer.guessed or bool(guessed)})
        return None

    def _afresh(
        self, text: str, said: list[Token], situation: Situation, choice: Choice | None = None
    ) -> Understanding:
        sentence = self._compiler.sentence(text, said, situation, choice)
        if order := self._compiler.managing(sentence):
            return order
        sign = sign_of_a_rule(sentence)
        rule = self._compiler.compile(sentence) if sign > 1 else None
        if rule and rule.steps:
            return rule
        command = self._command(text, said, situation, choice)
        if command.steps:
            return command
        rule = self._compiler.compile(sentence) if sign == 1 else rule
        if rule and rule.steps:
            return rule
        dangling = rule is not None and rule.ending == "dangling"
        later = (dangling or not rule) and deferred(sentence, command.question)
        ending = "dangling" if dangling else command.ending
        command = command.model_copy(update={"stranger": later and stranger(sentence)})
        return command.model_copy(
            update={"ending": ending, "deferred": later, "question": command.question and not later}
        )

    def _command(
        self, text: str, said: list[Token], situation: Situation, choice: Choice | None
    ) -> Understanding:
        tokens = self._manner.trim(said[:LONGEST_SENTENCE]) + said[LONGEST_SENTENCE:]
        reader = Reader(self._grammar, self._index, self._manner, text, choice)
        reviser = Reviser(reader, self._index, self._manner, text)
        words = mended = words_of(tokens)
        doubts = self._manner.doubts(text, words)

        if len(said) <= LONGEST_SENTENCE:
            if plans := reviser.read(said, situation, doubts):
                return _understood(plans, guessed=False)
            guess = self._mender.mend(tokens)
            plans = reviser.read(guess, situation, doubts) if guess != tokens else None
            if plans and not any(plan.opens for plan in plans):
                return _understood(plans, guessed=True)
            mended = words_of(guess)

        last = words_of(said[-LONGEST_SENTENCE:])
        unfinished = self._manner.unfinished(last, mended[-LONGEST_SENTENCE:], reader.names_something)
        return Understanding(
            ending="dangling" if unfinished else "normal",
            question=self._manner.asks(text, tokens) or self._manner.forbids(words_of(tokens)),
            mentions=self._mentions.find(mended, situation.room),
        )


def _understood(plans: list[Plan], guessed: bool) -> Understanding:
    question = all(plan.asks for plan in plans)
    # Half of a sentence is not carried out.
    plans = [plan for plan in plans if isinstance(plan.steps[0], Decline)][:1] or plans
    early = all(plan.early and (plan.asks or not plan.loose) for plan in plans)
    return Understanding(
        steps=tuple(step for plan in plans for step in plan.steps),
        ending="early" if early else "final" if any(plan.final for plan in plans) else "normal",
        reversible=all(plan.reversible for plan in plans),
        guessed=guessed or any(plan.guessed for plan in plans),
        loose=any(plan.loose and not plan.asks for plan in plans),
        question=question,
    )
