"""Talking to the house."""

import asyncio
import base64
from typing import Annotated

from fastapi import APIRouter, Query, Request

from lares.runtime import pins
from lares.runtime.digits import possible_pins
from lares.runtime.trouble import Trouble
from lares.web.api.bodies import BINARY, Body, Slug
from lares.web.callers import Calling
from lares.web.hub import Hub
from lares.web.recordings import decode
from lares.web.trace_reading import Trace
from lares_contracts.base import Sentence, new_id
from lares_contracts.budget import Tier
from lares_contracts.features import Priority
from lares_contracts.personas import VariantName
from lares_contracts.speech import Said, Say, Speaker
from lares_contracts.turns import Answer, Ask, AskAloud

LONGEST_WORDED = 2000


class Options(Body):
    room: Slug | None = None
    person: Slug | None = None
    persona: str | None = None
    variant: VariantName | None = None
    new: bool = False
    yes: bool = False
    speak: bool = False


class Question(Options):
    text: Sentence


class Announcement(Body):
    text: Sentence
    room: Slug | None = None
    priority: Priority = "normal"
    key: Slug | None = None
    prompt: Sentence | None = None
    persona: str | None = None
    tier: Tier | None = None


class SpokenAnswer(Answer):
    """`name` is the persona's. With `speak`, `audio` is a WAV file in base64. `note` marks a likely slip."""

    name: str
    audio: str | None = None
    note: str | None = None


def routes(hub: Hub) -> APIRouter:
    router, decoding = APIRouter(), asyncio.Semaphore(2)

    async def run(kind: type[Ask | AskAloud], options: Options, **content: object) -> SpokenAnswer:
        hub.require("dispatcher", "intents")
        fields = hub.with_persona(options.model_dump(exclude={"speak"}))
        device, speaker = new_id(), None
        if options.speak:
            hub.require("tts")
            speaker, hub.recorder.files[device] = Speaker(via="web", device=device), None
        try:
            request = kind.model_validate({**fields, **content, "speaker": speaker})
            answer = await hub.bus.ask(request)
        finally:
            file = hub.recorder.files.pop(device, None)
        audio = base64.b64encode(file).decode() if file else None
        name = persona.name if (persona := hub.cast.get(answer.persona)) else answer.persona
        return SpokenAnswer(**dict(answer), name=name, audio=audio, note=hub.doubt_room(options.room))

    @router.post("/ask")
    async def ask(question: Question, caller: Calling) -> SpokenAnswer:
        """Run one turn from text."""
        person = caller.speaking_as(question.person)
        if pin := hub.settings.current.guard.pin:
            for digits in possible_pins(question.text, hub.settings.current.language):
                # Not checked against the hash: that would let a guest try PINs with no lock-out.
                if caller.guest:
                    raise Trouble(
                        "A guest's text with four digits in a row is dropped: it may be the PIN.", "invalid"
                    )
                if await asyncio.to_thread(pins.matches, digits, pin):
                    raise Trouble(
                        "That holds the PIN, so it was not sent. What you type needs only a yes.", "invalid"
                    )
        # As with Home Assistant's text, neither `yes` nor a typed one confirms anything.
        return await run(Ask, question, person=person, relayed=caller.guest)

    @router.post("/ask/audio", openapi_extra={"requestBody": BINARY})
    async def ask_aloud(
        request: Request, options: Annotated[Options, Query()], caller: Calling
    ) -> SpokenAnswer:
        """Run one turn from a recording of up to 30 seconds, in any common format."""
        person = caller.speaking_as(options.person)
        async with decoding:
            pcm = await asyncio.to_thread(decode, await request.body())
        hub.require("stt")
        return await run(AskAloud, options, person=person, pcm=pcm)

    @router.post("/say", response_model_exclude_defaults=True)
    async def say(announcement: Announcement) -> Said:
        """Speak in one room, or in all. Answers once it has been played."""
        hub.require("dispatcher", "tts")
        # Time for the longest text to be played, on top of its wait for the room.
        request = Say.model_validate(hub.with_persona(dict(announcement)))
        wait = request.seconds_left()
        longest = LONGEST_WORDED if announcement.prompt else len(announcement.text)
        return await hub.bus.ask(request.due_in(wait), timeout=wait + 20 + longest / 8)

    @router.get("/traces/{turn}")
    async def trace(turn: str, caller: Calling, person: Slug | None = None) -> Trace:
        """Every message of a turn. `last` names the latest. What is personal shows only to that `person`."""
        reader = caller.speaking_as(person) or hub.settings.current.sole_person
        return hub.traces.find(turn, reader, only_own=caller.person is not None)

    return router
