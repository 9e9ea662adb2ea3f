"""Who makes a piece: ElevenLabs where it is set up and the budget allows, or else FluidSynth."""

import asyncio
import base64

from lares.runtime.calling import Failure, calling
from lares.runtime.importing import imported
from lares.runtime.memory import release
from lares.runtime.metering import Unaffordable
from lares.runtime.pcm import to_samples
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares.tts.composing import score
from lares.tts.composing.rendering import RENDER_SECONDS, mastered, render
from lares_contracts.budget import Call, Purpose, Usage
from lares_contracts.engines import Engine
from lares_contracts.features import policy
from lares_contracts.music import SECONDS, ComposePiece, Composition, Maker

PRICE_OF_A_MINUTE = 1
"""A cautious guess, since it depends on the account's plan."""
BRIEFS = {
    "theme": "A short signature tune with a clear melody and a proper ending",
    "chime": "A gentle, bright chime to wake someone, which starts at once",
    "stinger": "A brief, lively fanfare that starts at once and ends on one chord",
}
"""A wake chime is far shorter than the three seconds that are ElevenLabs's least."""


async def compose(service: Service, engines: list[Engine], request: ComposePiece) -> Composition:
    engine = next((each for each in engines if each.kind == "elevenlabs"), None)
    why = ""
    try:
        if engine and request.paid and request.kind in BRIEFS:
            try:
                return _made(await _buy(service, engine, request), "elevenlabs", request.style)
            except Unaffordable as refusal:
                why = f". Not by ElevenLabs: {refusal}"
            except Failure as failure:
                why = f". ElevenLabs failed: {failure.cause}"
        written = score.write(request.style, request.kind, request.seed)
        if not (pcm := mastered(await render(written), request.kind)):
            raise Trouble("FluidSynth made no sound. Check that its SoundFont is a General MIDI one.")
        return _made(pcm, "fluidsynth", written.about + why)
    finally:
        asyncio.get_running_loop().call_later(1, release)


def _made(pcm: bytes, by: Maker, about: str) -> Composition:
    return Composition(base64=base64.b64encode(pcm).decode(), by=by, about=about)


async def _buy(service: Service, engine: Engine, request: ComposePiece) -> bytes:
    eleven = await imported(f"{__package__}.eleven")
    seconds, purpose = (
        SECONDS[request.kind],
        Purpose(feature="music", tier=policy("music", service.settings.features).tier),
    )
    call = Call(stage="tts", model="music", persona=request.persona, purpose=purpose)
    usage = Usage(seconds=seconds, money=seconds / 60 * PRICE_OF_A_MINUTE)
    until = asyncio.get_running_loop().time() + request.seconds_left() - RENDER_SECONDS
    async with calling(service, call, usage, engine.free, until):
        audio = await eleven.compose(engine, f"{BRIEFS[request.kind]}. Style: {request.style}.", seconds)
        if not (pcm := mastered(to_samples(audio), request.kind)):
            raise Failure("it sent only silence.", taken=True)
    return pcm
