"""ElevenLabs, through its SDK, which is imported only where it is configured."""

from contextlib import aclosing
from typing import cast
from urllib.parse import quote

import httpx
from elevenlabs import VoiceSettings
from elevenlabs.core.api_error import ApiError
from elevenlabs.core.client_wrapper import AsyncClientWrapper
from elevenlabs.environment import ElevenLabsEnvironment
from elevenlabs.text_to_speech.client import AsyncTextToSpeechClient

from lares.runtime import audio_engines
from lares.runtime.calling import Failure
from lares.tts.orders import Order
from lares.tts.sound import RATE, Stream
from lares_contracts.engines import Engine

QUOTA_REST = 3600
CHUNK_BYTES = 4096


def refusal(error: ApiError) -> Failure:
    detail = error.body.get("detail") if isinstance(error.body, dict) else None
    reasons = (detail.get("status"), detail.get("code")) if isinstance(detail, dict) else ()
    if "quota_exceeded" in reasons:  # It comes as a 401, like a bad key.
        return Failure("the account's credits are spent. It is tried again each hour.", rest=QUOTA_REST)
    if error.status_code == 402:
        cause = "the account's plan does not cover this voice. Choose one of your own, or change the plan."
        return Failure(cause, rest=QUOTA_REST, particular=True)
    return audio_engines.refusal(error.status_code or 500)


def wrapped(client: httpx.AsyncClient, engine: Engine) -> AsyncClientWrapper:
    """The SDK's whole client would load its five other APIs as well."""
    url = (engine.url or ElevenLabsEnvironment.PRODUCTION.value).removesuffix("/v1")
    return AsyncClientWrapper(api_key=engine.key, base_url=url, httpx_client=client)


async def speak(client: httpx.AsyncClient, order: Order) -> Stream:
    wrapper = wrapped(client, order.engine)
    given = {"stability": order.stability, "speed": order.speed}
    settings = {name: value for name, value in given.items() if value is not None}
    chunks = AsyncTextToSpeechClient(client_wrapper=wrapper).stream(
        quote(order.voice or "", safe=""),
        text=order.text,
        model_id=order.model,
        output_format=f"pcm_{RATE}",
        voice_settings=VoiceSettings.model_validate(settings) if settings else None,
        request_options={"chunk_size": CHUNK_BYTES},
    )
    try:
        async with audio_engines.translated(wrapper.get_base_url()), aclosing(cast(Stream, chunks)) as stream:
            async for chunk in stream:
                yield chunk
    except ApiError as error:
        raise refusal(error) from error
