"""The hub asks itself the time aloud, which takes every stage of a spoken turn and touches no device."""

import asyncio
from difflib import SequenceMatcher

from fastapi import APIRouter
from pydantic import BaseModel

from lares.runtime.trouble import Trouble
from lares.web.hub import Hub
from lares.web.recordings import decode
from lares_contracts.base import Language
from lares_contracts.speech import Recite
from lares_contracts.turns import Answer, Ask, AskAloud

QUESTION: dict[Language, str] = {"en": "What time is it?", "es": "¿Qué hora es?", "ca": "Quina hora és?"}
ALIKE = 0.5
"""Loose, since a small Whisper misspells a synthetic voice, and the English one may stand in for another."""


class Selftest(BaseModel):
    said: str
    heard: str
    reply: str


def fault(said: str, typed: Answer, spoken: Answer) -> str | None:
    if typed.route != "command" or not typed.reply:
        return f"The grammar did not answer {said!r}. The reply was {typed.reply!r}."
    if SequenceMatcher(None, said.casefold(), spoken.heard.casefold()).ratio() < ALIKE:
        return f"Lares said {said!r}, and heard {spoken.heard!r}."
    return None


def routes(hub: Hub) -> APIRouter:
    router, alone = APIRouter(), asyncio.Lock()

    @router.post("/selftest")
    async def selftest() -> Selftest:
        """Say "what time is it" to no room, hear it, answer it and speak the answer."""
        if alone.locked():
            raise Trouble("A self-test is running already.", "busy")
        hub.require("dispatcher", "intents", "stt", "tts")
        said = QUESTION[hub.settings.current.language]

        def recorded(what: str) -> bytes:
            if not (file := tape.take()):
                raise Trouble(f"The {what} could not be spoken. See `lares status`.")
            return file

        async with alone:
            with hub.recorder.tape() as tape:
                typed = await hub.bus.ask(Ask(text=said, new=True))
                await hub.bus.ask(Recite(text=said, to=tape.speaker))
                pcm = await asyncio.to_thread(decode, recorded("question"))
                spoken = await hub.bus.ask(AskAloud(pcm=pcm, new=True, speaker=tape.speaker))
                if problem := fault(said, typed, spoken):
                    raise Trouble(problem)
                recorded("reply")
        return Selftest(said=said, heard=spoken.heard, reply=spoken.reply)

    return router
