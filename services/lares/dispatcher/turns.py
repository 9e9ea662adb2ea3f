"""What every turn has in common, spoken or typed: it begins, is read, commits, and ends."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import cache, partial

from lares.dispatcher import recognising
from lares.dispatcher.announcing import Announcing
from lares.dispatcher.answering import Answering
from lares.dispatcher.casting import Casting
from lares.dispatcher.conversation import Conversations
from lares.dispatcher.conversing import take_draft
from lares.dispatcher.ducking import ducked
from lares.dispatcher.endpoint import Take
from lares.dispatcher.floor import until
from lares.dispatcher.hosting import Hosting
from lares.dispatcher.noticing import Noticing
from lares.dispatcher.questioning import Questions
from lares.dispatcher.reading import read_recording, read_text
from lares.dispatcher.saying import Mouth
from lares.dispatcher.steering import Steering
from lares.dispatcher.turn import Attempt, Turn
from lares.dispatcher.wording import Phrase, Wording
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done, Language
from lares_contracts.conversation import Drafted
from lares_contracts.dialogues import RoutineOrder
from lares_contracts.features import privacy_of
from lares_contracts.hearing import Heard, Transcript
from lares_contracts.house import Inventory
from lares_contracts.loops import MarkInbox
from lares_contracts.personas import VariantName
from lares_contracts.speech import Cued, Speaker
from lares_contracts.turns import (
    Answer,
    Ask,
    AskAloud,
    AskLive,
    Began,
    Cancelled,
    Context,
    Ended,
    Instruct,
    Interrupt,
    LookUp,
    Shown,
    Surface,
)
from lares_contracts.understanding import Understanding


class Turns:
    def __init__(self, service: Service) -> None:
        self.service, self.mouth = service, Mouth(service)
        self.casting = Casting(service)
        self.announcing = Announcing(
            service, self.mouth, self.casting, lambda language: self.wording(language)
        )
        self.conversations = Conversations()
        questions = Questions(service, self.mouth, self.conversations)
        self.hosting = Hosting(service, self.mouth, self.casting, self.announcing, questions)
        self.steering = Steering(service, self.hosting, self.announcing)
        self.noticing = Noticing(service, lambda language: self.wording(language))
        self.answering = Answering(service, self.announcing, self.casting, self.steering, self.noticing)
        self._turns: Recent[str, Turn] = Recent(512)
        self._interruptions: Recent[str, asyncio.Event] = Recent(512)
        self.learn(Inventory())

    def learn(self, inventory: Inventory) -> None:
        self.casting.zone = inventory.zone
        self.wording: Callable[[Language], Wording] = cache(lambda language: Wording(language, inventory))

    @contextmanager
    def open(
        self,
        name: str,
        context: Context,
        speaker: Speaker | None,
        new: bool = False,
        wake_word: str | None = None,
        variant: VariantName | None = None,
    ) -> Iterator[Turn]:
        if name in self._turns:
            raise Trouble(f"There has already been a turn {name}. Leave the id out.", "invalid")
        if not context.person and context.surface != "relayed":
            context = context.model_copy(update={"person": self.service.settings.sole_person})
        conversation, clock = self.conversations.of(context, new), time.monotonic()
        past = conversation.past(clock)
        secret = clock < conversation.secret_until or bool(past.dialogue and past.dialogue.asks == "pin")
        conversation.variant = variant or conversation.variant
        privacy = asked.privacy if (asked := conversation.asked(clock)) else "ambient"
        intimate = conversation.variant == "therapy" or privacy == "intimate"
        context = context.model_copy(update={"secret": secret, "intimate": intimate})
        (self.service.conceal if intimate or privacy != "ambient" else self.service.reveal)(name)
        if new:
            self.casting.untie(context)
        occasion = self.casting.occasion(context, wake_word)
        turn = self._turns[name] = Turn(name, context, speaker, conversation, past, occasion)
        conversation.turn_over = turn.over
        self.service.tell(Began(turn=name, context=context))
        if speaker and (likely := self.casting.choose(occasion)).reason != "random":
            self.service.tell(Cued(voicing=likely.voicing))
        try:
            with (
                ducked(self.service, context.room)
                if context.surface == "voice" and context.room
                else nullcontext()
            ):
                yield turn
        except BaseException:
            turn.ending = "failed"
            raise
        finally:
            self.hush(turn)
            turn.mark("total")
            if (attempt := turn.attempt) and attempt.heard:
                self.answering.remembering.exchanged(turn, attempt)
                if not attempt.confided:
                    conversation.note(
                        attempt.heard, attempt.script, time.monotonic(), attempt.worded, attempt.tainted
                    )
            if attempt and attempt.items and attempt.script.heard in (None, len(attempt.script.clauses)):
                self.service.spawn(self.service.ask(MarkInbox(items=attempt.items)))
            self.service.tell(Ended(turn=name, reason=turn.ending, answer=turn.answer()))
            turn.over.set()
            if replied := turn.replied():
                self.service.tell(replied)

    def commit(self, turn: Turn, revision: int, take: Take) -> None:
        """Start to carry out and speak one revision, in place of any earlier one."""
        meaning, conversation = take.understanding, turn.conversation
        turn.answers = bool(turn.past.dialogue and turn.past.dialogue.answered_by(meaning))
        turn.voice = take.voice or turn.voice
        recognising.take(self.service, turn)
        if meaning.claimed and not turn.context.person and turn.context.surface != "relayed":
            if meaning.claimed != conversation.claimed:
                # Someone else has stepped up, and what was said before is not for them.
                conversation.wipe()
                turn.past = replace(turn.past, exchanges=(), facts=())
            conversation.claimed = meaning.claimed
        news = {
            "question": meaning.question,
            "claimed": conversation.claimed,
            "tainted": False,
            "recognised": False,
        }
        turn.context = turn.context.model_copy(update=news)
        orders = (step.routine for step in meaning.steps if isinstance(step, RoutineOrder))
        if any(privacy_of(each, self.service.settings.features) == "intimate" for each in orders if each):
            turn.context = turn.context.model_copy(update={"intimate": True})
            self.service.conceal(turn.id)
        turn.mark("committed")
        self._start(turn, revision, take)
        recognising.report(self.service, turn, revision)
        self.service.tell(Heard(turn=turn.id, revision=revision, text=take.transcript.text))

    def apologise(self, turn: Turn, phrase: Phrase) -> None:
        """The whole sentence is not known, so what was done for its start is put back."""
        self.hush(turn)
        turn.ending = "failed"
        self._start(turn, 0, Take(Transcript(text="", window="full"), Understanding()), phrase)

    def hush(self, turn: Turn) -> None:
        """Stop the reply, and any action that has not been sent."""
        if turn.speaking:
            turn.speaking.cancel()
        if (attempt := turn.attempt) and not attempt.cancelled:
            attempt.cancelled = True
            if attempt.work and not attempt.work.done():
                self.service.tell(Cancelled(turn=turn.id, revision=attempt.revision))

    @staticmethod
    async def finish(turn: Turn) -> None:
        """Wait until the reply has been worded and played."""
        if running := [task for task in (turn.attempt and turn.attempt.work, turn.speaking) if task]:
            await asyncio.wait(running)

    @contextmanager
    def asked(self, request: Ask | AskAloud | AskLive | Instruct) -> Iterator[Turn]:
        relayed = isinstance(request, Instruct) or (not isinstance(request, AskAloud) and request.relayed)
        surface: Surface = "relayed" if relayed else "text" if isinstance(request, Ask) else "recording"
        context = Context(surface=surface, room=request.room)
        if context.logged_in:
            context = context.model_copy(update={"person": request.person, "confirmed": request.yes})
        else:
            context = context.model_copy(update={"guest": request.person})
        named = request.persona and self.casting.known(request.persona).id
        with self.open(request.turn, context, request.speaker, request.new, variant=request.variant) as turn:
            turn.occasion = replace(turn.occasion, named=named)
            yield turn

    async def ask(self, request: Ask | AskAloud | Instruct) -> Answer:
        with self.asked(request) as turn:
            await self.interruptible(turn, self._answer(turn, request))
        return turn.answer()

    async def _answer(self, turn: Turn, request: Ask | AskAloud | Instruct) -> None:
        if isinstance(request, Instruct):
            named = "; ".join(f"{each.service} {' '.join(each.entities)}" for each in request.actions)
            take = Take(Transcript(text=named[:500], window="full"), Understanding(steps=request.actions))
        elif isinstance(request, Ask):
            take = await read_text(self.service, turn, request.text)
        else:
            take = await read_recording(self.service, turn, request.pcm)
        self.commit(turn, 1, take)
        await self.finish(turn)

    async def interruptible(self, turn: Turn, work: Coroutine[object, object, None]) -> None:
        """Run an API caller's turn, until it ends or they `interrupt` it."""
        if not await until(self._interruption(turn.id), asyncio.ensure_future(work)):
            turn.ending = "interrupted"

    def interrupt(self, event: Interrupt) -> None:
        self._interruption(event.turn).set()
        if (turn := self.find(event.turn)) and turn.context.surface == "voice":
            self.hush(turn)

    def _interruption(self, turn: str) -> asyncio.Event:
        return self._interruptions.setdefault(turn, asyncio.Event())

    async def look_up(self, request: LookUp) -> Context:
        return self._live(request)[0].context

    def _live(self, request: LookUp | Shown) -> tuple[Turn, Attempt]:
        turn = self._turns.get(request.turn)
        if (
            not turn
            or not turn.attempt
            or turn.attempt.revision != request.revision
            or turn.attempt.cancelled
        ):
            raise Trouble("That turn has been cancelled, amended or ended.", "cancelled")
        return turn, turn.attempt

    async def shown(self, request: Shown) -> Done:
        turn, attempt = self._live(request)
        if request.acting not in (None, attempt.converse):
            raise Trouble("Another copy of the agent has taken that turn over.", "cancelled")
        attempt.acted |= bool(request.acting)
        attempt.script.private |= request.private
        if request.tainted:
            turn.taint(attempt)
        return Done()

    def find(self, name: str) -> Turn | None:
        return self._turns.get(name)

    def drafted(self, draft: Drafted) -> None:
        if turn := self._turns.get(draft.turn):
            take_draft(turn, draft)

    def _start(self, turn: Turn, revision: int, take: Take, apology: Phrase | None = None) -> None:
        asked, understood = turn.past.dialogue, take.understanding
        language = understood.language or (asked.language if asked else turn.occasion.language)
        character = self.casting.choose(replace(turn.occasion, language=language), understood)
        attempt = Attempt(
            revision, take.transcript.text, understood, language, character, self.wording, take.pin, apology
        )
        attempt.quotes = bool(turn.answers and asked and asked.tainted)
        attempt.script.private = turn.context.secret or turn.context.intimate
        amended, turn.attempt = turn.attempt, attempt
        attempt.work = self.service.spawn(self.answering.run(turn, attempt, amended))
        if turn.speaker:
            if character.reason in ("handoff", "addressed", "topic", "random"):
                self.service.tell(Cued(voicing=character.voicing))
            self.speak(turn)

    def speak(self, turn: Turn) -> None:
        """Play what is still unheard of the reply. Cancel `turn.speaking` to pause it."""
        if turn.attempt and turn.speaker:
            script, started = turn.attempt.script, partial(turn.marks.setdefault, "first_audio")
            room = turn.context.room if turn.context.surface == "voice" else None
            script.volume = min(self.announcing.volume(room), self.hosting.loudest(room))
            if (asked := turn.past.dialogue) and asked.line and asked.line.volume:
                script.volume = min(script.volume, asked.line.volume)  # A whisper is answered in a whisper.
            if script.heard is None:
                turn.marks.pop("first_audio", None)
            speech = self.mouth.speak(script, turn.speaker, turn.id, lambda: started(time.monotonic()))
            turn.speaking = self.service.spawn(speech)
