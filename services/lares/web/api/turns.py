"""Talking to the house."""

import asyncio
import base64
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from lares.web.api.bodies import BINARY, Body, Slug
from lares.web.asking import Asker, Seat, SpokenAnswer
from lares.web.callers import Calling, registered
from lares.web.hub import Hub
from lares.web.recordings import decode
from lares.web.tracing.reading import Trace
from lares_contracts.base import Sentence
from lares_contracts.budget import Tier
from lares_contracts.features import Priority, Privacy
from lares_contracts.speech import Said, Say
from lares_contracts.turns import Ask, AskAloud

LONGEST_WORDED = 2000


class Options(Seat):
    yes: bool = False
    speak: bool = False


class Question(Options):
    text: Sentence


class Announcement(Body):
    text: Sentence
    room: Slug | None = None
    person: Slug | None = None
    priority: Priority | None = None
    privacy: Privacy | None = None
    volume: int | None = Field(default=None, ge=1, le=100)
    key: Slug | None = None
    prompt: Sentence | None = None
    persona: str | None = None
    tier: Tier | None = None


def routes(hub: Hub) -> APIRouter:
    router, decoding = APIRouter(), asyncio.Semaphore(2)

    async def run(
        kind: type[Ask | AskAloud], asker: Asker, options: Options, **content: object
    ) -> SpokenAnswer:
        hub.require("dispatcher", "intents")
        if options.speak:
            hub.require("tts")
        with hub.recorder.tape() as tape:
            speaker = tape.speaker if options.speak else None
            answer = await asker.ask(asker.request(kind, yes=options.yes, speaker=speaker, **content))
        file = tape.take()
        return asker.shown(answer, base64.b64encode(file).decode() if file else None)

    @router.post("/ask")
    async def ask(question: Question, caller: Calling) -> SpokenAnswer:
        """Run one turn from text."""
        asker = Asker(hub, caller, question)
        await asker.check_typed(question.text)
        return await run(Ask, asker, question, text=question.text)

    @router.post("/ask/audio", openapi_extra={"requestBody": BINARY})
    async def ask_aloud(
        request: Request, options: Annotated[Options, Query()], caller: Calling
    ) -> SpokenAnswer:
        """Run one turn from a recording of up to 30 seconds, in any common format."""
        asker = Asker(hub, caller, options)
        async with decoding:
            pcm = await asyncio.to_thread(decode, await request.body())
        hub.require("stt")
        return await run(AskAloud, asker, options, pcm=pcm)

    @router.post("/say", response_model_exclude_defaults=True)
    async def say(announcement: Announcement) -> Said:
        """Speak in one room, or in all. Answers once it has been played."""
        hub.require("dispatcher", "tts")
        if announcement.person:
            registered(hub.settings.current, announcement.person)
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
