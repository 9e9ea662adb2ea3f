"""Reaching an ESPHome device, and becoming the one hub that its voice assistant talks to."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import aioesphomeapi as api
from aioesphomeapi import VoiceAssistantFeature as Feature
from aioesphomeapi import core
from aioesphomeapi.client import APIClient

from lares.runtime import ailments
from lares.satellites.encoding import MEDIA_TYPES, Sound
from lares_contracts.settings import Satellite

TIMEOUT, KEEPALIVE, LOG_SECONDS, RETRY_SECONDS = 10, 4, 0.3, 3
ECHOES_SINCE = (2026, 6)
"""The oldest firmware that is known to list a wake word which its hub offers."""
_OFFER = api.VoiceAssistantExternalWakeWord.from_dict(
    {"id": "lares", "wake_word": "Lares", "model_type": "micro", "model_size": 0}
    | {"trained_languages": [], "model_hash": "", "url": ""}
)
_CAUSES: tuple[tuple[type[Exception], str], ...] = (
    (core.RequiresEncryptionAPIError, ailments.NEEDS_KEY),
    (core.EncryptionPlaintextAPIError, ailments.NEEDLESS_KEY),
    (core.InvalidEncryptionKeyAPIError, ailments.WRONG_KEY),
    (core.InvalidAuthAPIError, ailments.PASSWORD),
    (core.ResolveAPIError, "its name is not known"),
    (core.ProtocolAPIError, "it does not speak ESPHome"),
    (core.TimeoutAPIError, "it does not answer"),
)


@dataclass(frozen=True)
class Build:
    """What a device is made of."""

    features: Feature
    version: tuple[int, ...]
    sound: Sound
    player: api.MediaPlayerInfo | None
    """Set if it can be told to stop an announcement. On linux-voice-assistant that would stop the music."""
    mute: int | None


@asynccontextmanager
async def dial(satellite: Satellite, key: str | None) -> AsyncIterator[APIClient]:
    """The body is cancelled, and ConnectionError raised, when the connection ends."""
    address = urlsplit(satellite.url)
    host, port = address.hostname or "", address.port or ailments.ESPHOME_PORT
    client = APIClient(
        host, port, client_info="Lares", keepalive=KEEPALIVE, noise_psk=key, provide_time=False
    )
    dropped = asyncio.Event()

    async def on_stop(_: bool) -> None:
        dropped.set()

    async def watch() -> None:
        await dropped.wait()
        raise ConnectionError("it hung up")

    try:
        async with asyncio.timeout(TIMEOUT):
            await client.connect(on_stop, login=True, log_errors=False)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(watch())
            yield client
    except* core.APIConnectionError as group:
        error = group.exceptions[0]
        cause = next((cause for kind, cause in _CAUSES if isinstance(error, kind)), None)
        if cause is None and isinstance(error.__cause__, OSError):
            raise error.__cause__ from None
        raise ConnectionError(cause or "it hung up, or does not speak ESPHome") from None
    finally:
        with suppress(core.APIConnectionError):
            await client.disconnect(force=True)


async def inspect(client: APIClient) -> Build:
    async with asyncio.timeout(TIMEOUT):
        info = await client.device_info()
        entities, _ = await client.list_entities_services()
    features = Feature(info.voice_assistant_feature_flags_compat(client.api_version or api.APIVersion()))
    if Feature.VOICE_ASSISTANT not in features:
        raise ConnectionError(ailments.NO_VOICE)
    if Feature.API_AUDIO not in features:
        raise ConnectionError(ailments.OLD)
    players = (each for each in entities if isinstance(each, api.MediaPlayerInfo) and each.supported_formats)
    player = next(players, None)
    switches = (each for each in entities if isinstance(each, api.SwitchInfo))
    mute = next((each.key for each in switches if each.name.casefold() == "mute"), None)
    version = tuple(int(part) for part in re.findall(r"\d{1,4}", info.esphome_version)[:2])
    return Build(features, version, _sound(player), player, mute)


def _sound(player: api.MediaPlayerInfo | None) -> Sound:
    """A player with one pipeline lists no format for announcements."""
    announcement = api.MediaPlayerFormatPurpose.ANNOUNCEMENT
    for each in sorted(
        player.supported_formats if player else (), key=lambda one: one.purpose != announcement
    ):
        for container in MEDIA_TYPES:
            if container == each.format:
                return Sound(container, each.sample_rate or 48_000, each.num_channels or 1)
    return Sound("mp3") if player else Sound("wav", 22_050)


async def take_over(
    client: APIClient,
    build: Build,
    subscribe: Callable[[], Callable[[], None]],
    held: Callable[[str], None],
) -> bool:
    """Subscribe until the device is ours. False if it only seems to be.

    A second subscriber gets no error. But the firmware lists its wake words to its subscriber alone, with
    any that the subscriber offers, and it logs whom it serves when it turns another away.
    """
    logged = bytearray()

    def take(line: Any) -> None:
        logged.extend(line.message[: max(0, 4096 - len(logged))])

    async def lists_words(*offered: api.VoiceAssistantExternalWakeWord) -> bool:
        words = await client.get_voice_assistant_configuration(TIMEOUT / 2, list(offered))
        return bool(words.max_active_wake_words or words.available_wake_words)

    sure = False
    deafen = client.subscribe_logs(take, api.LogLevel.LOG_LEVEL_ERROR)
    while True:
        logged.clear()
        unsubscribe = subscribe()
        with suppress(core.TimeoutAPIError):  # Old firmware does not know the question.
            if sure := await lists_words() or await lists_words(_OFFER):
                break
        await asyncio.sleep(LOG_SECONDS)
        if b"Multiple API Clients" not in logged and build.version < ECHOES_SINCE:
            break
        unsubscribe()
        holder = re.search(rb"Current client: ([ -~]{1,100})", logged)
        held(f"{ailments.HELD}: {holder[1].decode()}" if holder else ailments.HELD)
        await asyncio.sleep(RETRY_SECONDS)
    deafen()
    client.subscribe_logs(take, api.LogLevel.LOG_LEVEL_NONE)()
    return sure
