"""Testing one engine."""

import asyncio
import time

from fastapi import APIRouter
from pydantic import BaseModel

from lares.runtime.trouble import Trouble
from lares.web.hub import Hub
from lares_contracts.engines import Engine
from lares_contracts.proposals import ProposeLlm


class Tested(BaseModel):
    """`text` says how much the test proves."""

    text: str
    ms: int


async def _knock(engine: Engine) -> str:
    """Ask for its list of models, which is free. Only `stt` and `tts` can make a metered call."""
    # They bring httpx, which a hub that nobody looks at need not hold.
    from lares.runtime import audio_engines
    from lares.runtime.calling import Failure

    if engine.kind == "elevenlabs":
        url = f"{(engine.url or 'https://api.elevenlabs.io').removesuffix('/v1')}/v1/models"
        login = {"xi-api-key": engine.key or ""}
    else:
        base = (engine.url or "").removesuffix("/audio/speech").removesuffix("/audio/transcriptions")
        url = audio_engines.endpoint(engine.model_copy(update={"url": base}), "models")
        login = audio_engines.login(engine)
    try:
        async with (
            await asyncio.to_thread(audio_engines.client) as client,
            audio_engines.translated(url),
            client.stream("GET", url, headers=login) as response,
        ):
            status = response.status_code
        if status >= 300 and status not in (404, 405, 501):
            raise audio_engines.refusal(status)
    except Failure as failure:
        raise Trouble(f"{engine.id} failed: {failure.cause}", "invalid") from None
    if status >= 300:
        return "A server is there, but lists no models, so its address and key are not proven."
    return "Its server answers. No audio was tried."


def routes(hub: Hub) -> APIRouter:
    router = APIRouter()

    @router.post("/engines/{name}/test")
    async def test_engine(name: str) -> Tested:
        """An LLM is asked for a word, within the budget. An audio server is asked for its models."""
        settings, began = hub.settings.current, time.monotonic()
        engines = (*settings.ranked("llm").ranked, *settings.engines)
        if not (engine := next((one for one in engines if one.id.lower() == name.lower()), None)):
            raise Trouble(f"There is no engine {name[:100]} to test. See `lares engines`.", "unknown")
        if engine.kind == "home_assistant":
            raise Trouble("Test that voice in Home Assistant itself.", "invalid")
        if engine.kind == "llm":
            hub.require("agent")
            await hub.bus.ask(ProposeLlm(engine=engine))
        text = "It answers." if engine.kind == "llm" else await _knock(engine)
        return Tested(text=text, ms=round((time.monotonic() - began) * 1000))

    return router
