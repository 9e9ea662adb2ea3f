"""Speaking and asking, through the dispatcher."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import time as Clock
from typing import TYPE_CHECKING, Any

from lares.routines.voices import Voices
from lares.runtime.trouble import Trouble
from lares_contracts import dialogues
from lares_contracts.base import Language
from lares_contracts.dialogues import Expected, Hold, Parsed, Question, ReadAnswer, Replied, Retract, Speak
from lares_contracts.features import Priority, Privacy, policy
from lares_contracts.personas import VariantName
from lares_contracts.speech import LONGEST_PROMPT, LONGEST_QUOTE, LONGEST_SAY, Dismissed, Said

if TYPE_CHECKING:
    from lares.routines.house import House

log = logging.getLogger(__name__)

SAY_SECONDS = 120
PLAYING_SECONDS = 180
"""How long a line that began just before it expired may take."""
ANSWER_SECONDS, TYPING_SECONDS = 30, 120
WORDS_A_SECOND = 2.5
LEASE_SECONDS, RENEW_SECONDS = 12, 4


@dataclass(frozen=True)
class Spoken:
    heard: bool = False
    """It was played to its end, or is part of a reply."""
    stopped: bool = False
    text: str | None = field(default=None, repr=False)
    persona: str | None = None
    said: Said = field(default_factory=lambda: Said(rooms={}))

    @property
    def failed(self) -> bool:
        """A speaker or a service gave out. Some of it may have been heard."""
        return "failed" in self.said.rooms.values()


@dataclass(frozen=True)
class Answer:
    """False if none came. "Stop" is an answer, with `stopped`."""

    text: str = field(default="", repr=False)
    yes: bool | None = None
    number: float | None = None
    seconds: float | None = None
    time: Clock | None = None
    person: str | None = None
    stopped: bool = False
    either_half: bool = False
    """`time` may as well be twelve hours later: "at seven"."""
    question: Spoken = Spoken()
    """What became of the question itself."""

    def __bool__(self) -> bool:
        return bool(self.text)


def _answer(text: str, parsed: Parsed, person: str | None, question: Spoken) -> Answer:
    return Answer(text, person=person, question=question, **parsed.model_dump(exclude={"bare"}))


class Voice:
    def __init__(self, shared: Voices, house: "House") -> None:
        self._shared, self._house, self._run, self._bus = shared, house, house.run, house.bus

    async def say(
        self,
        key: str | None = None,
        *,
        text: str | None = None,
        prompt: str | None = None,
        quoted: str | None = None,
        room: str | None = None,
        person: str | None = None,
        persona: str | None = None,
        variant: VariantName | None = None,
        priority: Priority | None = None,
        privacy: Privacy | None = None,
        volume: int | None = None,
        most_words: int | None = None,
        only_composed: bool = False,
        dedup: str | None = None,
        expires: float | None = None,
        among: tuple[str, ...] = (),
        freely: bool = False,
        seat: int = 0,
        night: bool = False,
        **values: object,
    ) -> Spoken:
        """Say a phrase of the routine's, or `text`. With a prompt, a persona words it if one can.

        `among` names who takes part besides `person`. What cannot be said is not `heard`, and raises nothing.
        """
        line = self._line(
            key,
            text=text,
            prompt=prompt,
            quoted=quoted,
            room=room,
            person=person,
            persona=persona,
            variant=variant,
            priority=priority,
            privacy=privacy,
            volume=volume,
            most_words=most_words,
            only_composed=only_composed,
            dedup=dedup,
            expires=expires,
            among=among,
            freely=freely,
            seat=seat,
            night=night,
            **values,
        )
        return self._spoken(line, await self._speak(line))

    async def ask(
        self,
        key: str | None = None,
        expects: Expected = "yes_no",
        wait: float = ANSWER_SECONDS,
        **options: Any,
    ) -> Answer:
        """Put a question, with the options of `say`, and wait so many seconds for its answer to begin."""
        wait = max(wait, TYPING_SECONDS) if self._run.cue.surface in ("text", "relayed") else wait
        question = Question(expects=expects, seconds=min(wait, dialogues.LONGEST_WAIT))
        line = self._line(key, **options)
        if self._followed:
            return await self._ask_follower(line, question)
        with self._shared.expecting(line.id, self._run) as coming:
            sent = await self._speak(line.model_copy(update={"question": question}))
            spoken = self._spoken(line, sent)
            if not spoken.heard:
                return Answer(stopped=spoken.stopped, question=spoken)
            playing = len((sent.text or "").split()) / WORDS_A_SECOND if sent.replied else 0
            try:
                with self._run.being("asking"):
                    async with self._house.clock.within(wait + playing):
                        await asyncio.shield(coming)
            except asyncio.CancelledError:
                self._bus.spawn(self._retract(line))
                raise
            if not coming.done():
                late: set[asyncio.Future[Any]] = {coming, self._bus.spawn(self._retract(line))}
                with self._run.being("asking"):
                    await asyncio.wait(late, return_when=asyncio.FIRST_COMPLETED)
            if not coming.done():
                return Answer(question=spoken)
            return _answer((it := coming.result()).text, it.parsed, it.person, spoken)

    async def compose(
        self, prompt: str | None = None, *, key: str | None = None, **options: Any
    ) -> str | None:
        """Have a persona word something, with no tools, and say nothing. None with no LLM or budget."""
        options["only_composed"] = True
        line = self._line(key, prompt=prompt, **options)
        return (await self._speak(line.model_copy(update={"aloud": False}))).text

    async def read(self, text: str, expects: Expected, language: Language | None = None) -> Answer:
        """Find the yes, number, duration or time in a sentence."""
        if not (text := text.strip()[:LONGEST_SAY]):
            return Answer()
        asked = ReadAnswer(text=text, expects=expects, language=language or self._house.language)
        return _answer(text, await self._bus.ask(asked, tries=2), self._run.cue.person, Spoken())

    @asynccontextmanager
    async def hold(self, room: str | None = None, ringing: bool = False) -> AsyncIterator[None]:
        """Nothing below `alert` but this run speaks in the room, and "stop" there ends the run.

        If it is `ringing`, the run goes on, and gets "stop", "I'm up" and "snooze" from `stops`.
        """
        if not (held := room or self._run.cue.room):
            yield
            return

        async def lease(seconds: float) -> None:
            with suppress(Trouble):
                await self._bus.ask(Hold(run=self._run.talk, room=held, seconds=seconds, ringing=ringing), 2)

        async def renew() -> None:
            # By the real clock, as the dispatcher counts it.
            while True:
                await asyncio.sleep(RENEW_SECONDS)
                await lease(LEASE_SECONDS)

        renewing = self._bus.spawn(renew())
        try:
            with self._shared.holding(held, self._run, ringing):
                await lease(LEASE_SECONDS)
                yield
        finally:
            renewing.cancel()
            self._bus.spawn(lease(0))

    def lull(self, room: str | None) -> float:
        """The seconds since a routine spoke, or a turn was answered, within earshot of the room."""
        return self._shared.lull(self._house.settings.earshot(room) if room else ())

    def replies(self) -> AsyncIterator[Replied]:
        """Each ordinary spoken turn, once its reply has been played."""
        return self._shared.events(Replied, self._run)

    def stops(self) -> AsyncIterator[Dismissed]:
        """Each "stop", with its `room`."""
        return self._shared.events(Dismissed, self._run)

    @property
    def _followed(self) -> bool:
        """Its starter reads its lines, and answers in text."""
        return self._run.cue.surface == "text" and not self._shared.by_turn(self._run)

    def _line(
        self,
        key: str | None,
        *,
        text: str | None = None,
        prompt: str | None = None,
        quoted: str | None = None,
        room: str | None = None,
        person: str | None = None,
        variant: VariantName | None = None,
        only_composed: bool = False,
        dedup: str | None = None,
        expires: float | None = None,
        **more: Any,
    ) -> Speak:
        cue, words = self._run.cue, self._run.words
        given = {name: more.pop(name) for name in _PASSED_ON if name in more}
        room, person = room or cue.room, person or cue.person
        own = cue.language if person == cue.person else None
        language = own or self._house.settings.language_of(room, person)
        if key:
            prompt = prompt or words.prompt(key, language, more)
            text = text or (None if only_composed else words.text(key, language, more))
        if not (prompt or text):
            raise Trouble("A routine has to give a phrase's key, a text or a prompt to say.", "invalid")
        line = Speak(
            run=self._run.talk,
            cue=cue.model_copy(update={"words": None}),
            feature=self._run.feature,
            text="" if only_composed else (text or "")[:LONGEST_SAY],
            prompt=prompt and prompt[:LONGEST_PROMPT],
            quoted=quoted and quoted[:LONGEST_QUOTE],
            language=language,
            room=room,
            person=person,
            variant=variant or "standard",
            key=dedup,
            **given,
        )
        return line.due_in(expires or SAY_SECONDS)

    async def _speak(self, line: Speak) -> dialogues.Spoken:
        try:
            with self._run.being("working"):
                return await self._shared.speak(line, line.seconds_left() + PLAYING_SECONDS)
        except asyncio.CancelledError:
            self._bus.spawn(self._retract(line))
            raise
        except Trouble as trouble:
            if trouble.code in ("invalid", "unknown"):
                raise
            log.warning(
                "%s could not speak: %s", "A run" if self._run.intimate else self._run.routine, trouble
            )
            return dialogues.Spoken(said=Said(rooms={line.room: "failed"} if line.room else {}))

    def _spoken(self, line: Speak, sent: dialogues.Spoken) -> Spoken:
        private = (line.privacy or policy(line.feature, self._house.settings.features).privacy) != "ambient"
        shown = bool(sent.text) and not (private and line.person != self._run.cue.person)
        if shown:
            self._run.record(sent.text, persona=sent.persona, rooms={**sent.said.rooms})
        heard = sent.replied or "played" in sent.said.rooms.values() or (self._followed and shown)
        return Spoken(heard and not sent.stopped, sent.stopped, sent.text, sent.persona, sent.said)

    async def _ask_follower(self, line: Speak, question: Question) -> Answer:
        spoken = self._spoken(line, await self._speak(line))
        if spoken.heard:
            with suppress(TimeoutError):
                async with asyncio.timeout(question.seconds):  # A person types by the real clock.
                    text = await self._run.typed()
                asked = ReadAnswer(text=text, expects=question.expects, language=self._house.language)
                return _answer(text, await self._bus.ask(asked, tries=2), self._run.cue.person, spoken)
        return Answer(stopped=spoken.stopped, question=spoken)

    async def _retract(self, line: Speak) -> None:
        with suppress(Trouble):
            await self._bus.ask(Retract(line=line.id))


_PASSED_ON = (
    "persona",
    "priority",
    "privacy",
    "volume",
    "most_words",
    "among",
    "freely",
    "seat",
    "sound",
    "night",
)
