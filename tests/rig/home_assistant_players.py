"""Stands in for loudspeakers inside a real Home Assistant, which loads this file as a platform.

Each fetches what it is told to play, and keeps it in Home Assistant's folder. Shuffle makes it deaf.
"""

import asyncio
from pathlib import Path

import aiohttp
from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.components.media_player import MediaPlayerEntityFeature as Feature

BYTES_A_SECOND = 12_000


async def async_setup_platform(hass, config, add_entities, discovery_info=None):
    add_entities([Player("Radio", "playing", Feature.MEDIA_ANNOUNCE), Player("Puck", "idle", Feature.STOP)])


class Player(MediaPlayerEntity):
    _attr_should_poll = False
    _attr_volume_level = 0.6
    _playing = None

    def __init__(self, name, state, extra):
        self._attr_name = self._attr_unique_id = name
        self._attr_state = state
        self._attr_supported_features = Feature.PLAY_MEDIA | Feature.VOLUME_SET | Feature.SHUFFLE_SET | extra
        self._attr_extra_state_attributes = {}

    def _note(self, **news):
        self._attr_extra_state_attributes |= news
        self.async_write_ha_state()

    async def async_set_volume_level(self, volume):
        self._attr_volume_level = int(volume * 100) / 100
        self._note()

    async def async_set_shuffle(self, shuffle):
        self._attr_shuffle = shuffle
        self._note()

    async def async_media_stop(self):
        self._playing.cancel()
        self._attr_state = "idle"
        self._note(ended="stopped")

    async def async_play_media(self, media_type, media_id, announce=False, **_):
        if not self._attr_shuffle:
            self._playing = self.hass.async_create_task(self._play(media_id, announce))

    async def _play(self, url, announce):
        if not announce:
            self._attr_state, self._attr_media_content_id = "playing", url
        self._note(ended=None, announced=announce, spoke_at=self._attr_volume_level)
        async with aiohttp.ClientSession() as session, session.get(url, raise_for_status=True) as response:
            audio = await response.read()
        await asyncio.to_thread(Path(self.hass.config.path(f"{self.name}.mp3")).write_bytes, audio)
        await asyncio.sleep(len(audio) / BYTES_A_SECOND)
        self._attr_state = self._attr_state if announce else "idle"
        self._note(ended="played")
