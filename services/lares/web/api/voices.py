"""Enrolling a voice: each recording is measured into a clip, and the clips are joined into a print."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import yaml
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from lares.runtime.recent import Recent
from lares.runtime.trouble import Trouble
from lares.web.api.bodies import BINARY, Body, Slug
from lares.web.callers import registered
from lares.web.hub import Hub
from lares.web.recordings import decode
from lares.web.voiceprints import Voiceprints
from lares_contracts.base import Id, Language, new_id
from lares_contracts.voiceprints import (
    MOST_CLIPS,
    AwaitReading,
    Identified,
    MakeVoiceprint,
    MeasureVoice,
    ReadVoiceprints,
    TryVoice,
    Voiceprint,
)

SENTENCES = Path(__file__).parents[1] / "voice_sentences.yaml"
CLIP_SECONDS = 1800


class Voice(BaseModel):
    """`seconds` of speech are behind the print. `sentences` are for reading aloud, in their `language`."""

    enrolled: bool
    seconds: float
    language: Language
    sentences: list[str]


class Clip(BaseModel):
    """A measured recording, with its seconds of speech. It is kept for half an hour."""

    id: Id
    seconds: float


class Reading(Body):
    """`sentence` counts from 0."""

    room: Slug
    sentence: Annotated[int, Field(ge=0)]


class Enrol(Body):
    """With `add`, the clips join the print that there is. Without, they replace it."""

    clips: list[Id] = Field(min_length=1, max_length=MOST_CLIPS)
    add: bool = False


def routes(hub: Hub) -> APIRouter:
    router, prints = APIRouter(prefix="/people/{name}/voice"), Voiceprints(hub)
    clips: Recent[tuple[str, str], Voiceprint] = Recent(3 * MOST_CLIPS)
    decoding, changing = asyncio.Lock(), asyncio.Lock()
    hub.bus.answers(ReadVoiceprints)(prints.reveal)
    with suppress(Trouble):  # `stt` reports a file that cannot be read.
        prints.sweep()

    async def audio(name: str, request: Request) -> bytes:
        registered(hub.settings.current, name)
        hub.require("stt")
        async with decoding:
            return await asyncio.to_thread(decode, await request.body())

    def hold(name: str, measured: Voiceprint) -> Clip:
        clip = Clip(id=new_id(), seconds=measured.seconds)
        clips[name, clip.id] = measured
        asyncio.get_running_loop().call_later(CLIP_SECONDS, lambda: clips.pop((name, clip.id), None))
        return clip

    @router.get("")
    async def show_voice(name: Slug, room: Slug | None = None) -> Voice:
        """The print itself is never given out. With `room`, the sentences are in the language heard there."""
        person = registered(hub.settings.current, name)
        language = hub.settings.current.language_of(room, None if room else person.id)
        kept, sentences = prints.by_person().get(name), yaml.safe_load(SENTENCES.read_bytes())[language]
        return Voice(
            enrolled=bool(kept), seconds=kept.seconds if kept else 0, language=language, sentences=sentences
        )

    @router.post("/clips", status_code=201, openapi_extra={"requestBody": BINARY})
    async def measure_recording(name: Slug, request: Request) -> Clip:
        """Measure a recording of up to 30 seconds, in any common format. The sound is not kept."""
        return hold(name, await hub.bus.ask(MeasureVoice(pcm=await audio(name, request))))

    @router.post("/readings", status_code=201)
    async def measure_reading(name: Slug, reading: Reading) -> Clip:
        """Wait up to 45 seconds for the wake word and one of the `sentences` in a room, and measure that."""
        voice = await show_voice(name, reading.room)
        if all(each.room != reading.room for each in hub.settings.current.satellites):
            raise Trouble(f"There is no satellite in {reading.room}. See `lares satellites`.", "unknown")
        if reading.sentence >= len(voice.sentences):
            raise Trouble(f"sentence: there are only {len(voice.sentences)}.", "invalid")
        hub.require("dispatcher", "stt")
        sentence = voice.sentences[reading.sentence]
        asked = AwaitReading(room=reading.room, sentence=sentence)
        return hold(name, await hub.bus.ask(asked))

    @router.put("")
    async def enrol(name: Slug, enrol: Enrol) -> Voice:
        """If it is refused, the print that there was stays."""
        async with changing:
            person, others = registered(hub.settings.current, name), prints.by_person()
            earlier, keys = others.pop(name, None), [(name, clip) for clip in dict.fromkeys(enrol.clips)]
            if enrol.add and not earlier:
                raise Trouble(f"{person.name} is not enrolled, so there is nothing to add to.", "invalid")
            if not all(key in clips for key in keys):
                raise Trouble("A clip has expired, or is somebody else's. Record it again.", "unknown")
            hub.require("stt")
            request = MakeVoiceprint(
                clips=tuple(clips[key] for key in keys), earlier=earlier if enrol.add else None, others=others
            )
            prints.keep(name, await hub.bus.ask(request))
            for key in keys:
                clips.pop(key, None)
        return await show_voice(name)

    @router.delete("")
    async def forget_voice(name: Slug) -> Voice:
        async with changing:
            prints.forget(name)
            for key in [key for key in clips if key[0] == name]:
                del clips[key]
        return await show_voice(name)

    @router.post("/test", openapi_extra={"requestBody": BINARY})
    async def test_voice(name: Slug, request: Request) -> Identified:
        """Whom a turn would take this recording for, among all who are enrolled. It changes nothing."""
        return await hub.bus.ask(TryVoice(pcm=await audio(name, request)))

    return router
