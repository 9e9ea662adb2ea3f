"""Whose voice a spoken turn is. It is asked beside the reply, and waited for only where it matters."""

import asyncio
import time
from dataclasses import replace

from lares.dispatcher import discretion
from lares.dispatcher.endpoint import Voice
from lares.dispatcher.turn import Attempt, Turn
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.house import Do
from lares_contracts.presence import Spoke
from lares_contracts.reach import is_outpost
from lares_contracts.settings import Settings
from lares_contracts.timers import TimerOrder
from lares_contracts.turns import Recognised
from lares_contracts.understanding import Dismiss, Look, Tell, Understanding
from lares_contracts.voiceprints import Identify

WAIT_SECONDS = 1.5
STILL_THERE_SECONDS = 20
"""An unknown voice this soon after a reply was there to hear it. Short sentences are often unknown."""


def begin(service: Service, turn: Turn, revision: int, pcm: bytes) -> Voice | None:
    """Called once a revision has been transcribed, so that Whisper has had the cores to itself."""
    settings = service.settings
    if turn.context.surface != "voice":
        return None

    async def identify() -> str | None:
        request = Identify(secret=turn.context.secret, turn=turn.id, pcm=pcm)
        try:
            return (await service.ask(request, WAIT_SECONDS)).person
        except Trouble:
            return None

    if revision not in turn.voices and any(person.voice for person in settings.people):
        turn.voices[revision] = service.spawn(identify())
    # Whoever lives alone is the speaker in any case, and only `presence` gains by the voice.
    return None if settings.sole_person else turn.voices.get(revision)


def matters(meaning: Understanding, settings: Settings) -> bool:
    """Any private entity counts, since a group or a scene may hold it."""
    anyones = Tell | Dismiss | TimerOrder
    if not any(rules.private for rules in settings.entities):
        return not meaning.steps or not all(isinstance(step, anyones | Do | Look) for step in meaning.steps)
    return not meaning.steps or not all(isinstance(step, anyones) for step in meaning.steps)


def _may_reach_a_machine(meaning: Understanding) -> bool:
    named = (one for step in meaning.steps if isinstance(step, Do | Look) for one in step.entities)
    return not meaning.steps or any(map(is_outpost, named))


def take(service: Service, turn: Turn) -> None:
    """Put the voice into the turn's context, if it is known by now."""
    if not turn.voice or not turn.voice.done() or turn.voice.cancelled():
        return
    conversation = turn.conversation
    person = turn.voice.result() if service.settings.person(turn.voice.result()) else None
    before, recent = turn.past.voice, time.monotonic() - turn.past.spoke < STILL_THERE_SECONDS
    if (asked := turn.past.dialogue) and not person and turn.answers:
        person = asked.asker  # A bare answer only completes the request that its asker made.
    if (
        asked
        and (asked.request or asked.proposal or (asked.challenges and asked.asker))
        and asked.asks == "yes_no"
        and person
        and person != asked.asker
    ):
        # Or else Ben's yes to Ana's "forget everything about me" would erase Ben.
        turn.past = replace(turn.past, dialogue=None)
    if before and person != before and (person or not recent):
        conversation.wipe()
        turn.past = replace(turn.past, exchanges=(), facts=(), voice=None)
    conversation.voice = person or turn.past.voice
    if person != turn.context.person:
        turn.context = turn.context.model_copy(update={"person": person})
        turn.occasion = replace(turn.occasion, person=person)
        service.tell(Recognised(turn=turn.id, person=person))


async def settle(service: Service, turn: Turn, attempt: Attempt) -> None:
    """Before anything is done or said."""
    meaning, voice = attempt.understanding, turn.voices.get(attempt.revision)
    if voice and service.settings.machines and _may_reach_a_machine(meaning):
        await asyncio.wait([voice])
        take(service, turn)
        known = not voice.cancelled() and voice.result() is not None and voice.result() == turn.context.person
        turn.context = turn.context.model_copy(update={"recognised": known})
    if turn.voice and matters(meaning, service.settings):
        await asyncio.wait([turn.voice])
        take(service, turn)
    context = turn.context
    if turn.voice and context.person and context.room and not meaning.steps:
        doubted = await discretion.doubt(service, context.room, context.person, "personal", present=True)
        turn.context = turn.context.model_copy(update={"overheard": bool(doubted)})


def report(service: Service, turn: Turn, revision: int) -> None:
    """Tell `presence` that someone is in the room, and who, once that is known."""

    def tell(voice: Voice | None = None) -> None:
        take(service, turn)
        known = voice.result() if voice and not voice.cancelled() else None
        if turn.context.room:
            service.tell(Spoke(room=turn.context.room, person=known))

    if turn.context.surface == "voice":
        voice = turn.voice or turn.voices.get(revision)
        voice.add_done_callback(tell) if voice else tell()
