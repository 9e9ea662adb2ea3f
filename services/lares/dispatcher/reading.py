"""From audio or text to a `Take`. Reading has no effects, so it can be done on speculation."""

import asyncio
import time
from dataclasses import replace

from lares.dispatcher import answers, recognising
from lares.dispatcher.endpoint import Take, Voice
from lares.dispatcher.turn import Turn
from lares.runtime.service import Service
from lares_contracts.base import new_id
from lares_contracts.dialogues import ReadAnswer
from lares_contracts.hearing import Transcribe, Transcript, Window
from lares_contracts.house import domain
from lares_contracts.understanding import (
    Assent,
    Decline,
    ReadPin,
    Understand,
    Understanding,
)

DOORS = ("lock", "cover", "alarm_control_panel")
HIDDEN = "[secret]"


async def read_audio(
    bus: Service, turn: Turn, revision: int, window: Window, pcm: bytes, names: bool = True
) -> Take:
    context, asked = turn.context, turn.past.dialogue
    # One misheard digit costs one of two tries.
    window = "full" if asked and asked.asks == "pin" else window
    request = Transcribe(
        secret=context.secret,
        turn=turn.id,
        revision=revision,
        window=window,
        room=context.room,
        language=turn.occasion.language,
        trim=context.surface == "recording",
        names=names,
        pcm=pcm,
    )
    heard = await bus.ask(request, timeout=3 if window == "short" else 8, tries=4)
    turn.mark("transcribed")
    if heard.withheld:
        turn.context = context.model_copy(update={"secret": True})
        return await read_audio(bus, turn, revision, window, pcm, names)
    if not heard.text:
        return Take(heard, Understanding())
    voice = recognising.begin(bus, turn, revision, pcm)
    take = await (_read_secret if context.secret else _understand)(bus, turn, heard, voice)
    return replace(take, voice=voice)


async def read_recording(bus: Service, turn: Turn, pcm: bytes) -> Take:
    take = await read_audio(bus, turn, 1, "short", pcm)
    return take if take.trusted else await read_audio(bus, turn, 1, "full", pcm, not take.off_topic)


async def read_text(bus: Service, turn: Turn, text: str) -> Take:
    return await _understand(bus, turn, Transcript(text=text, window="full"))


async def _understand(bus: Service, turn: Turn, heard: Transcript, voice: Voice | None = None) -> Take:
    asked = turn.past.dialogue
    question = asked.line.question if asked and asked.line else None
    request = Understand(
        secret=turn.context.secret,
        turn=turn.id,
        text=heard.text,
        rivals=heard.rivals,
        room=turn.context.room,
        person=None if voice else turn.context.person,
        last=(asked.choice,) if asked and asked.choice else () if question else turn.past.steps,
        asked=asked.asks if asked and asked.asks in ("which", "yes_no") else None,
        unfinished=asked.sentence if asked else None,
        language=turn.occasion.language,
        # Whisper is held to that language, so only typed text can be in another.
        any_language=turn.context.surface in ("text", "relayed"),
    )
    understanding = await bus.ask(request, timeout=3, tries=2)
    if voice and Decline(reason="who") in understanding.steps and (person := await asyncio.shield(voice)):
        again = {"id": new_id(), "person": person}
        understanding = await bus.ask(request.model_copy(update=again), 3, 2)
    if asked and asked.line and question:
        read = ReadAnswer(text=heard.text, expects=question.expects, language=asked.language)
        parsed = await bus.ask(read, timeout=3, tries=2)
        understanding = answers.taken(understanding, parsed, question.expects, asked.line.feature)
    turn.mark("understood")
    return Take(heard, understanding)


async def _read_secret(bus: Service, turn: Turn, heard: Transcript, voice: Voice | None) -> Take:
    """The words come into the open only where they cannot be the PIN, or a mishearing of it."""
    pin = await bus.ask(ReadPin(text=heard.text), timeout=3, tries=2)
    expected = bool(turn.past.dialogue and turn.past.dialogue.asks == "pin")
    if not pin.digits and not (pin.refused and expected):
        take = await _understand(bus, turn, heard, voice)
        challenged = time.monotonic() < turn.conversation.secret_until
        about_a_door = any(domain(entity) in DOORS for entity in take.understanding.mentions)
        known = take.understanding.steps or take.understanding.aside == "silence"
        if known or not (expected or (pin.some_digits and (challenged or about_a_door))):
            return take
    # People say digits slowly, and nothing tells which one is the last.
    answer = Understanding(
        steps=(Assent(yes=not pin.refused),), ending="dangling" if pin.digits else "normal", reversible=False
    )
    return Take(Transcript(text=HIDDEN, window="full"), answer, pin.digits or None)
