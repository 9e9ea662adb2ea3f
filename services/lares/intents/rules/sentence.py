"""One sentence's words, with the phrases, commands and free text that can be found in them."""

from dataclasses import dataclass, field, replace

from lares.intents.answers import Choice
from lares.intents.clauses import LONGEST_CLAUSE, Reader, TooTangled
from lares.intents.grammar import Grammar
from lares.intents.index import HERE, Index
from lares.intents.manner import Manner
from lares.intents.mishearing import Mender
from lares.intents.rules.patterns import Match, Patterns
from lares.intents.situation import Situation
from lares.intents.steps import Plan, Planner
from lares.intents.words import Token, Words, pause_between, words_of
from lares_contracts.house import Do
from lares_contracts.understanding import Decline

LONGEST_TEXT = 500
_QUOTES = '"“”«»'


@dataclass(frozen=True)
class Readers:
    """What reads one language in one house."""

    grammar: Grammar
    index: Index
    manner: Manner
    mender: Mender
    patterns: Patterns


@dataclass
class Sentence:
    readers: Readers
    text: str
    tokens: list[Token]
    situation: Situation
    choice: Choice | None = None
    _matches: dict[tuple[str, int], list[Match]] = field(default_factory=dict)
    _commands: dict[tuple[object, ...], list[Plan] | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.words, self.language = words_of(self.tokens), self.readers.index.language

    def match(self, rule: str, at: int) -> list[Match]:
        if (rule, at) not in self._matches:
            self._matches[rule, at] = self.readers.patterns.at(rule, self.words, at)
        return self._matches[rule, at]

    def holds(self, rule: str, span: range | None = None) -> bool:
        return any(self.match(rule, at) for at in (range(len(self.words)) if span is None else span))

    @property
    def doubted(self) -> bool:
        """Its question mark makes it a question. That of "¿me avisas cuando...?" does not."""
        asks = self.readers.manner.doubts(self.text, self.words)
        return asks and not any("polite" in slots for _, slots in self.match("tell", 0))

    def planner(self, situation: Situation) -> Planner:
        return Planner(self.readers.index, situation, self.choice)

    def pause(self, at: int) -> bool:
        return 0 < at < len(self.tokens) and pause_between(self.text, self.tokens[at - 1], self.tokens[at])

    def stop(self, at: int) -> bool:
        """A new sentence starts here."""
        return self.pause(at) and self.text[self.tokens[at - 1].end : self.tokens[at].start].strip() != ","

    def joined(self, at: int) -> bool:
        """It follows an "and", a "then" or a pause."""
        return self.pause(at) or bool(self.language.joints.ending(self.words[max(at - 3, 0) : at]))

    def written(self, start: int, end: int) -> str:
        return " ".join(self.text[self.tokens[start].start : self.tokens[end - 1].end].split())

    def quote(self, start: int, end: int) -> str | None:
        """Free text as it was written, if it can end there."""
        if end < len(self.words) and not (self.opens(end) or self.match("thanks", end)):
            return None
        if self.words[end - 1] in self.language.articles or self.match("dangler", end - 1):
            return None
        first, last = self.tokens[start].start, self.tokens[end - 1].end
        # What clings to the first and last words belongs to them: "$5", "(twice)".
        while first and self.text[first - 1] in "$€£#@(":
            first -= 1
        while last < len(self.text) and self.text[last] in "$€£)":
            last += 1
        text = " ".join(self.text[first:last].split())
        inside = sum(self.text[:last].count(mark) for mark in _QUOTES) % 2 and end < len(self.words)
        if inside and not any(mark in self.text[last : self.tokens[end].start] for mark in _QUOTES):
            return None
        return text if 0 < len(text) <= LONGEST_TEXT else None

    def opens(self, at: int) -> bool:
        """Something other than more of a command may start here."""
        if any(self.match(rule, at) for rule in ("time", "tell")):
            return True
        if any(slots["lead"] not in ("and", "or") for _, slots in self.match("lead", at)):
            return True
        after = at + self.language.joints.at(self.words, at)
        after = max((after, *(end for end, _ in self.match("idle", at))))
        return after > at and (
            after == len(self.words) or self.words[after] in self.language.verbs or self.opens(after)
        )

    def command_ends(self, start: int) -> list[int]:
        """Where a command that starts here may end, the latest first."""
        ends: list[int] = []
        if self.match("lead", start) or self.match("ceasing", start):
            return ends
        for end in range(start + 1, min(start + 2 * LONGEST_CLAUSE, len(self.words)) + 1):
            whole = self.words[end - 1] not in self.language.articles
            if whole and (end == len(self.words) or self.opens(end)):
                ends.append(end)
            if (self.match("tell", end) and self.joined(end)) or any(
                s["lead"] in ("when", "if") for _, s in self.match("lead", end)
            ):
                break
        return ends[::-1]

    def command(self, span: range, situation: Situation, verb: range = range(0)) -> list[Plan] | None:
        """`verb` is its first words, where a time parts them from the rest."""
        if HERE in (
            place for _, _, place in self.readers.index.places.find(self.words[span.start : span.stop])
        ):
            situation = replace(situation, room=self.situation.room)
        key = (span, verb, situation.room, frozenset(situation.antecedent), frozenset(situation.about))
        if key not in self._commands:
            try:
                self._commands[key] = self._command(self._spelled(span, verb), situation)
            except TooTangled:
                self._commands[key] = None
        return self._commands[key]

    def _spelled(self, span: range, verb: range) -> str:
        if verb:
            return f"{self.written(verb.start, verb.stop)} {self.written(span.start, span.stop)}"
        start, end = span.start, self.tokens[span.stop - 1].end
        # "Leave the fan on for an hour" is a wish for the fan on.
        lasts = any(slots.keys() & {"for", "ends"} for _, slots in self.match("time", span.stop))
        if len(span) > 2 and (self.match("have", start) or (lasts and self.match("keep", start))):
            wish = " ".join(next(iter(self.language.wishes.meanings)))
            return f"{wish} {self.text[self.tokens[start + 1].start : end]}"
        # It keeps the "I want" before it, which makes a wish of "the blinds closed".
        start -= self.language.requests.ending(self.words[max(start - 5, 0) : start])
        return self.text[self.tokens[start].start if start else 0 : end]

    def _command(self, text: str, situation: Situation) -> list[Plan] | None:
        readers, said = self.readers, self.language.speller.tokens(text)
        tokens = readers.manner.trim(said)
        words = words_of(tokens)
        if not words or readers.manner.opens_question(words) or readers.patterns.at("duty", words_of(said)):
            return None
        reader = Reader(readers.grammar, readers.index, readers.manner, text, self.choice)
        plans = reader.read(tokens, situation)
        if not plans and (guess := readers.mender.mend(tokens)) != tokens:
            plans = [replace(plan, guessed=True) for plan in reader.read(guess, situation) or ()]
            plans = None if any(plan.opens for plan in plans) else plans
        if not plans or any(p.asks or p.felt or not isinstance(p.steps[0], Do | Decline) for p in plans):
            return None
        wished = any(self.language.wishes.find(words_of(said)))
        return plans if wished or not self._news(words, any(plan.loose for plan in plans)) else None

    def _news(self, words: Words, loose: bool) -> bool:
        """ "The lights come on at sunset" orders nothing."""
        language = self.language
        cue = language.cues.meanings.get(words[: language.cues.at(words)])
        if words[0] in language.verbs or not language.determiners.isdisjoint(words[1:2]):
            return False
        if cue and cue.role != "idle" and words[:1] not in language.nouns:
            return False
        return loose or not language.verbs.isdisjoint(words)
