"""How a persona sounds."""

from fastapi import APIRouter, Response

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body
from lares.web.hub import Hub
from lares_contracts.base import Language
from lares_contracts.personas import Line, Phrases
from lares_contracts.speech import Recite

WAV = {"content": {"audio/wav": {"schema": {"type": "string", "format": "binary"}}}}


class Preview(Body):
    """With no `text`, it says its greeting."""

    persona: str
    text: Line | None = None
    language: Language | None = None


def routes(hub: Hub) -> APIRouter:
    router = APIRouter()

    @router.post("/previews", response_class=Response, responses={200: WAV})
    async def preview_voice(preview: Preview) -> Response:
        """A line in a persona's voice, as WAV. It is played in no room."""
        persona = hub.cast.get(hub.persona(preview.persona, code="unknown")) or hub.cast.house
        language = preview.language or persona.language or hub.settings.current.language
        text = preview.text or max(
            persona.phrases.get(language, Phrases()).greeting, key=len, default=f"{persona.name}."
        )
        hub.require("dispatcher", "tts")
        with hub.recorder.tape() as tape:
            await hub.bus.ask(Recite(text=text, persona=persona.id, language=language, to=tape.speaker))
        if not (file := tape.take()):
            raise Trouble("No speech was made. See `lares doctor`.")
        return Response(file, media_type="audio/wav")

    return router
