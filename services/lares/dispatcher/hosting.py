"""The routines' lines. Each is the reply to a turn that waits on its run, or is only written, or is a Say."""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from lares.dispatcher import discretion, manners
from lares.dispatcher.announcing import Announcing
from lares.dispatcher.attending import Audience
from lares.dispatcher.casting import Casting
from lares.dispatcher.composing import Composer
from lares.dispatcher.questioning import Questions
from lares.dispatcher.saying import Mouth
from lares.dispatcher.script import Script
from lares.dispatcher.turn import Attempt, Turn
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares_contracts.base import Done
from lares_contracts.dialogues import Hold, Retract, Speak, Spoken, Yielded
from lares_contracts.features import Policy, policy, rules_of
from lares_contracts.personas import Voicing
from lares_contracts.presence import LIKELY, Doubt, Whereabouts
from lares_contracts.speech import Said

ATTENTION_SECONDS = 60
"""For so long after their last turn with a run, whoever asked for it is taken to be there, listening."""
STOPPED_SECONDS = 3
"""A line that was on its way when they said "stop" is stopped too."""


class Hosting:
    def __init__(
        self, service: Service, mouth: Mouth, casting: Casting, announcing: Announcing, questions: Questions
    ) -> None:
        self.questions = questions
        self._service, self._mouth, self._casting, self._announcing = service, mouth, casting, announcing
        self._composer = Composer(service, casting)
        self._audiences: Recent[str, Audience] = Recent(64)
        self._speaking: dict[str, asyncio.Task[Spoken]] = {}
        self._ringing: dict[str, tuple[str, float]] = {}
        self._volumes: Recent[str, int] = Recent(64)

    @contextmanager
    def audience(self, run: str, turn: Turn, attempt: Attempt) -> Iterator[Audience]:
        # A line may hold an outsider's words, which must not reach a model that has tools.
        attempt.confided = True
        audience = self._audiences[run] = Audience(turn, attempt)
        try:
            yield audience
        finally:
            audience.close()

    def yielded(self, event: Yielded) -> None:
        if (audience := self._audiences.get(event.run)) and audience.open:
            audience.failed = event.failed
            audience.close()

    def guard(self, whereabouts: Whereabouts) -> None:
        """An intimate reply breaks off when someone else comes within earshot."""
        for audience in self._audiences.values():
            turn, line = audience.turn, audience.intimate
            if line and turn.speaking and turn.context.room:
                near = self._service.settings.earshot(turn.context.room)
                if discretion.intruder(whereabouts, near, line, "intimate"):
                    turn.speaking.cancel()

    async def hold(self, request: Hold) -> Done:
        self._mouth.floors[request.room].hold(request.run, request.seconds)
        if request.ringing:
            self._ringing[request.run] = request.room, time.monotonic() + request.seconds
        return Done()

    def rings(self, room: str | None) -> bool:
        """Whether a routine's alarm is ringing, or snoozing, there."""
        return bool(self._ringing_in(room))

    def loudest(self, room: str | None) -> int:
        """A reply is no louder than the alarm that rings there, since another may be asleep."""
        return min((self._volumes.get(run, 100) for run in self._ringing_in(room)), default=100)

    def _ringing_in(self, room: str | None) -> list[str]:
        now = time.monotonic()
        self._ringing = {run: lease for run, lease in self._ringing.items() if lease[1] > now}
        return [run for run, (where, _) in self._ringing.items() if where == room]

    async def retract(self, request: Retract) -> Done:
        if task := self._speaking.get(request.line):
            task.cancel()
        await self.questions.withdraw(request.line)
        return Done()

    async def speak(self, line: Speak) -> Spoken:
        if line.persona:
            self._casting.known(line.persona)
        if line.volume:
            self._volumes[line.run] = line.volume
        task = self._speaking[line.id] = self._service.spawn(self._speak(line))
        await asyncio.wait([task])
        del self._speaking[line.id]
        return Spoken() if task.cancelled() else task.result()

    async def _speak(self, line: Speak) -> Spoken:
        terms, audience = manners.terms(line, self._service.settings), self._audiences.get(line.run)
        if line.night and rules_of(line.feature, self._service.settings.features).night is None:
            terms = terms.model_copy(update={"night": True})
        if terms.privacy != "ambient" and not line.person:
            line = line.model_copy(update={"person": self._service.settings.sole_person})
        if not line.aloud:
            with audience.wording() if audience else nullcontext():
                return _spoken(await self._word(line, terms))
        if audience and audience.open and (spoken := await self._reply(audience, line, terms)):
            return spoken
        if audience and (turn := audience.turn).context.surface == "voice":
            await turn.over.wait()
            stopped = self._announcing.dismissed.get(turn.context.room, -math.inf)
            if stopped > max(audience.began, time.monotonic() - STOPPED_SECONDS):
                return Spoken(stopped=True)
        if line.cue.surface in (None, "voice"):
            return await self._announce(line, terms)
        script = await self._word(line, terms)
        return _spoken(script, said=await self._also_aloud(line, terms, script))

    async def _reply(self, audience: Audience, line: Speak, terms: Policy) -> Spoken | None:
        """None: it is no part of the reply."""
        turn, attempt, private = audience.turn, audience.attempt, terms.privacy != "ambient"
        context, aloud = turn.context, turn.context.surface == "voice"
        elsewhere = line.room not in (None, context.room)
        if not line.cue.surface and (
            elsewhere or (line.person not in (None, context.person) and not line.room)
        ):
            return None
        if aloud and (elsewhere or (audience.persona and line.persona not in (None, audience.persona))):
            # Another speaker or voice takes its turn once this reply has been played.
            audience.served = True
            audience.close()
            return None
        if line.sound and not aloud:
            return await self._announce(line, terms) if line.room else Spoken()
        if private and (why := await self._doubt(turn, line, terms)):
            audience.withheld = True
            return Spoken(said=Said(rooms={context.room: "withheld"} if context.room else {}, why=why))
        if private or line.quoted:
            self._service.conceal(turn.id)
        own = attempt.character.persona
        named = line.persona or (own.id if own.language in (None, line.language) else None)
        with audience.wording():
            script = await self._word(line.model_copy(update={"persona": named}), terms)
            said = await self._also_aloud(line, terms, script) if elsewhere else Said(rooms={})
        if not script.clauses:
            return Spoken()
        if not audience.open:
            return Spoken(stopped=True) if attempt.cancelled and not turn.over.is_set() else None
        self._add(audience, script, private)
        if aloud and terms.privacy == "intimate":
            audience.intimate = line
        if line.question:
            attempt.dialogue = self.questions.put(turn.conversation, line, terms.privacy)
            audience.close()
        if aloud and context.room:
            said = Said(rooms={context.room: "played"})
        return _spoken(script, said=said, replied=True)

    def _add(self, audience: Audience, script: Script, private: bool) -> None:
        attempt, voicing = audience.attempt, script.voicing
        persona = self._casting.cast.get(voicing.persona) or self._casting.cast.house
        attempt.script.private |= private
        if not audience.persona:
            attempt.recast(self._casting.play(persona, attempt.character.reason, voicing.language))
        attempt.script.extend(script, persona.name if audience.persona not in (None, persona.id) else None)
        audience.served, audience.persona = True, persona.id

    async def _doubt(self, turn: Turn, line: Speak, terms: Policy) -> Doubt | None:
        """Whoever is known can ask for their own things aloud. What they did not ask for passes the gate."""
        context = turn.context
        if not context.person or context.person not in (line.person, *line.among):
            return "unsure"
        if context.surface != "voice" or not context.room:
            return None
        if line.cue.surface:
            return discretion.intruder(
                self._announcing.whereabouts,
                self._service.settings.earshot(context.room),
                line,
                terms.privacy,
            )
        return await discretion.doubt(self._service, context.room, line.person, terms.privacy, present=True)

    async def _word(self, line: Speak, terms: Policy) -> Script:
        script, deadline = Script(Voicing()), time.monotonic() + line.seconds_left()
        if not await self._composer.compose(script, line, terms, line.room, deadline):
            self._composer.read(script, line, line.room)
        return script

    async def _also_aloud(self, line: Speak, terms: Policy, script: Script) -> Said:
        """What is written for a person at a keyboard is spoken only in a room that the run means."""
        place = self._announcing.whereabouts.people.get(line.person or "")
        room = line.room or (place.room if place and place.confidence >= LIKELY else None)
        if "intimate" in (terms.privacy, policy(line.feature, ()).privacy):
            room = line.room  # They may have typed it so as not to be heard.
        if not room or not script.clauses or (line.cue.surface == "relayed" and room != line.cue.room):
            return Said(rooms={})
        worded = {
            "text": script.text or line.text,
            "prompt": None,
            "persona": script.voicing.persona,
            "room": room,
        }
        plain = line.model_copy(update={**worded, "language": script.voicing.language})
        return (await self._announce(plain, terms.model_copy(update={"instead": "nothing"}))).said

    async def _announce(self, line: Speak, terms: Policy) -> Spoken:
        audience = self._audiences.get(line.run)
        context = audience.turn.context if audience else None
        since = audience.turn.marks.get("total", math.inf) if audience else -math.inf
        attended = bool(
            context
            and line.cue.surface == "voice"
            and (context.room, context.person) == (line.cue.room, line.person)
            and line.person
            and time.monotonic() - since < ATTENTION_SECONDS
        )
        spoken = await self._announcing.utter(line, terms, attended)
        for room, fate in spoken.said.rooms.items() if line.question else ():
            if fate == "played":
                self.questions.put_to_room(room, line, terms.privacy)
        return spoken


def _spoken(script: Script, said: Said | None = None, replied: bool = False) -> Spoken:
    if not script.clauses:
        return Spoken()
    return Spoken(
        said=said or Said(rooms={}), text=script.text, persona=script.voicing.persona, replied=replied
    )
