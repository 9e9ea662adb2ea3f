"""ElevenLabs's music API, whose part of the SDK is imported only when a piece is bought."""

import asyncio
from contextlib import aclosing
from typing import cast

import httpx
from elevenlabs.core.api_error import ApiError
from elevenlabs.music.client import AsyncMusicClient

from lares.runtime import audio_engines
from lares.runtime.calling import Failure
from lares.runtime.pcm import to_pcm, to_samples
from lares.tts.eleven import refusal, wrapped
from lares.tts.sound import Stream
from lares_contracts.engines import Engine
from lares_contracts.music import PIECE_RATE


async def compose(engine: Engine, prompt: str, seconds: float) -> bytes:
    """The caller bounds the wait, which is far longer than for speech."""
    audio, wanted = bytearray(), 2 * int(seconds * PIECE_RATE)
    async with await asyncio.to_thread(httpx.AsyncClient, trust_env=False, timeout=None) as client:
        wrapper = wrapped(client, engine)
        chunks = AsyncMusicClient(client_wrapper=wrapper).compose(
            prompt=prompt,
            music_length_ms=int(seconds * 1000),
            force_instrumental=True,
            output_format=f"pcm_{PIECE_RATE}",
            request_options={"max_retries": 0},
        )
        try:
            async with (
                audio_engines.translated(wrapper.get_base_url()),
                aclosing(cast(Stream, chunks)) as stream,
            ):
                async for chunk in stream:
                    audio += chunk
                    if len(audio) > 3 * wanted:
                        break
        except ApiError as error:
            if error.status_code in (402, 403):
                raise Failure("the account's plan, or the key, does not cover music.") from error
            raise refusal(error) from error
    return _mono(bytes(audio), wanted)


def _mono(pcm: bytes, wanted: int) -> bytes:
    """Raw audio does not say how many channels it has, but two make it twice as long as was asked for."""
    if len(pcm) < 1.5 * wanted:
        return pcm[: len(pcm) & ~1]
    return to_pcm(to_samples(pcm[: len(pcm) & ~3]).reshape(-1, 2).mean(axis=1))
