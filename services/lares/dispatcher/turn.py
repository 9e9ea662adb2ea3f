"""The record of one turn."""

import asyncio
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from lares.dispatcher.character import Character
from lares.dispatcher.conversation import Conversation, Past
from lares.dispatcher.dialogue import Dialogue
from lares.dispatcher.endpoint import Voice
from lares.dispatcher.routing import Occasion
from lares.dispatcher.script import Script
from lares.dispatcher.wording import Phrase, Wording
from lares_contracts.base import Language
from lares_contracts.dialogues import Replied
from lares_contracts.house import Outcome
from lares_contracts.personas import HOUSE_PERSONA
from lares_contracts.settings import Settings
from lares_contracts.speech import Speaker
from lares_contracts.turns import Answer, Context, Ending, Graded, Route
from lares_contracts.understanding import Decline, Dismiss, Understanding


@dataclass
class Attempt:
    """An answer to one revision of what was said."""

    revision: int
    heard: str
    understanding: Understanding
    language: Language
    """The person's. The character may answer in another."""
    character: Character
    wordings: Callable[[Language], Wording]
    pin: str | None = field(default=None, repr=False)
    apology: Phrase | None = None
    """Why nothing was heard."""
    route: Route = "none"
    failure: Phrase | None = None
    """Why the agent gave no answer."""
    shown: tuple[str, ...] = ()
    outcomes: list[Outcome] = field(default_factory=list)
    consulted: list[Outcome] = field(default_factory=list)
    """As in `Conversed`."""
    quotes: bool = False
    """Its words may hold an outsider's, apart from any output among its outcomes."""
    waiting: list[Outcome] = field(default_factory=list)
    """Those with guarded entities that are still to be confirmed."""
    later: list[Outcome] = field(default_factory=list)
    """Those of them that belong to a rule."""
    dialogue: Dialogue | None = None
    """The question that the reply ends in."""
    cancelled: bool = False
    """It may have no more effects."""
    whole: bool = False
    """Every step was carried out."""
    effects: int | None = None
    """The revision under which `home` knows what was done, if anything may have been."""
    loops: int | None = None
    """The same, for `loops`."""
    memory: int | None = None
    """The same, for `memory`."""
    confided: bool = False
    """It was for the memory, so its words are kept nowhere else."""
    facts: tuple[int, ...] = ()
    """Those that it was about."""
    made: list[int] = field(default_factory=list)
    loop: int | None = None
    """The one that it was about."""
    items: tuple[int, ...] = ()
    """Those of the inbox that it reads out."""
    drafts: dict[int, str] = field(default_factory=dict)
    drafts_written: int = 0
    converse: str | None = None
    """The id of the one request to the agent that may act."""
    acted: bool = False
    """It has begun to, so it is not asked again."""
    work: asyncio.Task[None] | None = None

    def __post_init__(self) -> None:
        self.script = Script(self.character.voicing)

    @property
    def wording(self) -> Wording:
        return self.wordings(self.character.language)

    @property
    def proposes(self) -> bool:
        return bool(self.dialogue and self.dialogue.proposal)

    @property
    def worded(self) -> bool:
        """Code, and not a model, had the last word."""
        return not self.drafts or bool(
            self.outcomes or self.waiting or self.failure or self.made or self.confided or self.proposes
        )

    @property
    def tainted(self) -> bool:
        return self.quotes or any(result.tainted for outcome in self.outcomes for result in outcome.results)

    @property
    def smooth(self) -> bool:
        grades = {result.grade for outcome in self.outcomes for result in outcome.results}
        refused = any(isinstance(step, Decline | Dismiss) for step in self.understanding.steps)
        answered = self.whole or (self.route == "agent" and bool(self.drafts or self.outcomes or self.made))
        hitch = self.failure or self.understanding.aside == "silence" or grades & {"FAILED", "MISMATCH"}
        return answered and not (refused or hitch or self.script.asks)

    def say(self, sentence: str) -> None:
        self.script.add_sentence(sentence)

    def phrase(self, key: Phrase) -> None:
        """In the persona's own words, if it has some for this."""
        key = self.wording.fitting(key)
        self.say(self.character.phrase(key) or self.wording.phrase(key))

    def report(self, outcomes: Sequence[Outcome]) -> None:
        sentence = self.wording.outcomes(outcomes) if outcomes else ""
        self.say(sentence if self.waiting else self.character.framed(sentence, outcomes))

    def recast(self, character: Character) -> None:
        self.character = character
        self.script.recast(character.voicing)

    def keep_in(self, entities: Iterable[str], settings: Settings) -> None:
        """A reply that may tell of a private entity is not given to a voice outside the house."""
        self.script.private |= settings.any_private(entities)

    def adopt(self, earlier: "Attempt") -> None:
        """Take over what was done and said for the start of the sentence."""
        self.route, self.outcomes, self.waiting = earlier.route, earlier.outcomes, earlier.waiting
        self.effects, self.loops, self.dialogue = earlier.effects, earlier.loops, earlier.dialogue
        self.later, self.made, self.loop, self.items = (
            earlier.later,
            earlier.made,
            earlier.loop,
            earlier.items,
        )
        self.memory, self.confided, self.facts = earlier.memory, earlier.confided, earlier.facts
        self.whole, self.script.private, self.quotes = True, earlier.script.private, earlier.quotes
        self.say(earlier.script.text)


@dataclass
class Turn:
    id: str
    context: Context
    speaker: Speaker | None
    conversation: Conversation
    past: Past
    occasion: Occasion
    attempt: Attempt | None = None
    speaking: asyncio.Task[None] | None = None
    ending: Ending = "answered"
    interrupted_speech: bool = False
    """It began over something that Lares was saying, so "stop" wants silence."""
    voice: Voice | None = None
    """Who said the words that it has committed to."""
    voices: dict[int, Voice] = field(default_factory=dict)
    """The same for each revision that was read."""
    answers: bool = False
    """It is no more than the answer to a question."""
    llm_calls: int = 0
    over: asyncio.Event = field(default_factory=asyncio.Event)
    origin: float = field(default_factory=time.monotonic)
    """The last speech, or else the request."""
    marks: dict[str, float] = field(default_factory=dict)

    def taint(self, attempt: Attempt) -> None:
        """A yes that was given beforehand cannot have been meant for what an outsider's text leads to."""
        attempt.quotes = True
        self.context = self.context.model_copy(update={"tainted": True, "confirmed": False})

    def mark(self, stage: str) -> None:
        self.marks[stage] = time.monotonic()

    def replied(self) -> Replied | None:
        """For the routines, if it is an ordinary spoken turn that was answered to its end."""
        attempt, context = self.attempt, self.context
        if not attempt or context.surface != "voice" or not context.room or self.ending != "answered":
            return None
        script = attempt.script
        discreet = context.secret or context.intimate or script.private or attempt.confided or attempt.items
        whole = attempt.heard and script.clauses and script.heard == len(script.clauses)
        if (
            discreet
            or not whole
            or attempt.dialogue
            or attempt.waiting
            or (self.past.dialogue and self.past.dialogue.line)
        ):
            return None
        return Replied(
            room=context.room,
            person=context.person,
            persona=attempt.character.persona.id,
            language=attempt.character.language,
            heard=attempt.heard,
            reply=script.text,
            by=attempt.route,
            smooth=attempt.smooth,
        )

    def answer(self) -> Answer:
        attempt = self.attempt
        timings = sorted((at - self.origin, stage) for stage, at in self.marks.items() if at >= self.origin)
        return Answer(
            turn=self.id,
            heard=attempt.heard if attempt else "",
            reply=attempt.script.text if attempt else "",
            persona=attempt.character.persona.id if attempt else HOUSE_PERSONA,
            reason=attempt.character.reason if attempt else "default",
            route=attempt.route if attempt else "none",
            llm_calls=self.llm_calls,
            actions=tuple(
                Graded(entity_id=result.entity_id, service=outcome.service, grade=result.grade)
                for outcome in ((*attempt.consulted, *attempt.outcomes) if attempt else ())
                for result in outcome.results
            ),
            loops=tuple(attempt.made) if attempt else (),
            asks=bool(attempt and attempt.dialogue),
            timings_ms={stage: round(seconds * 1000, 1) for seconds, stage in timings},
        )
