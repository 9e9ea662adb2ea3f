"""Speaking through the media player that the owner has set for a room. No other can be reached this way."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass

from lares.home.acting import Acting
from lares.home.backend import Backend, Failed, Step
from lares.home.rules import number
from lares.runtime.recent import Recent
from lares.runtime.service import Report, Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.hearing import Link
from lares_contracts.house import Reading, domain
from lares_contracts.media import AwaitPlayer, PlayDropped, PlayerLinks, PlayOnPlayer

PAUSE, PLAY_MEDIA, STOP, ANNOUNCE = 1, 512, 4096, 1 << 20
"""Home Assistant's `supported_features` bits."""
SOUNDING = ("playing", "buffering")
LOOK_SECONDS, LAG_SECONDS = 1, 4
REST_SECONDS = 60
"""For this long after a player has failed, its room's satellite speaks."""


def features(reading: Reading) -> int:
    return int(number(reading.attributes.get("supported_features")) or 0)


def unfit(reading: Reading) -> str | None:
    """Why a player cannot be spoken through."""
    if domain(reading.entity_id) != "media_player":
        return "it is no media player"
    if reading.state == "unavailable":
        return "it is unavailable, or does not exist"
    if not features(reading) & PLAY_MEDIA:
        return "it cannot play media from an address"
    return "it is muted" if reading.attributes.get("is_volume_muted") else None


@dataclass(frozen=True)
class _Play:
    house: Backend
    room: str
    before: Reading
    url: str

    @property
    def shown(self) -> bool:
        """The player is sounding, and with our speech. An announcement over music does not show."""
        now = self.house.mirror.reading(self.before.entity_id)
        content, earlier = (one.attributes.get("media_content_id") for one in (now, self.before))
        from_silence = self.before.state not in SOUNDING and content in (None, "", earlier)
        return now.state in SOUNDING and (self.url in str(content) or from_silence)


class Outputs:
    def __init__(self, service: Service, acting: Acting) -> None:
        self._service, self._acting = service, acting
        self._plays: Recent[str, _Play] = Recent(64)
        self._latest: Recent[str, str] = Recent(256)
        self._resting: Recent[str, float] = Recent(256)
        self._told: PlayerLinks | None = None

    async def follow(self, players: dict[str, str], report: Report) -> None:
        self._resting.clear()
        self._tell()
        report("ready", None)
        while players:
            await asyncio.sleep(LOOK_SECONDS)
            self._tell()

    def speaks_through(self, entity: str) -> bool:
        rooms = self._service.settings.rooms
        return any(room.player == entity and not self._fault(room.id, entity) for room in rooms)

    async def play(self, request: PlayOnPlayer) -> Done:
        house, player = self._acting.house, self._service.settings.room(request.room).player
        if not player:
            raise Trouble(f"The room {request.room} has no player.", "unknown")
        if (fault := self._fault(request.room, player)) or not house:
            self._tell()
            raise Trouble(f"Cannot speak through {player}: {fault}.")
        before = house.mirror.reading(player)
        self._plays[request.play], self._latest[request.room] = (
            _Play(house, request.room, before, request.url),
            request.play,
        )
        media = {"media_content_id": request.url, "media_content_type": "music"}
        announce = {"announce": True} if features(before) & ANNOUNCE else {}
        try:
            await house.call(Step("media_player.play_media", player, {**media, **announce}))
        except Failed as failed:
            words = str(failed).replace(request.url, "the speech")
            raise Trouble(f"{player} would not play: {words}") from None
        return Done()

    async def wait(self, request: AwaitPlayer) -> Done:
        if play := self._plays.get(request.play):
            news = asyncio.Event()
            with suppress(TimeoutError), play.house.mirror.watching(play.before.entity_id, news):
                async with asyncio.timeout(LAG_SECONDS):
                    while play.shown:
                        news.clear()
                        await news.wait()
        return Done()

    def drop(self, dropped: PlayDropped) -> None:
        if play := self._plays.pop(dropped.play, None):
            if dropped.unfetched and any(one.room == play.room for one in self._service.settings.satellites):
                self._resting[play.room] = time.monotonic() + REST_SECONDS
                self._tell()
            self._service.spawn(self._silence(dropped.play, play))

    async def _silence(self, name: str, play: _Play) -> None:
        """Never what else it plays: music, or the speech that took this one's place."""
        able = features(play.house.mirror.reading(play.before.entity_id))
        if self._latest.get(play.room) == name and play.shown and able & (STOP | PAUSE):
            verb = "media_stop" if able & STOP else "media_pause"
            await play.house.call(Step(f"media_player.{verb}", play.before.entity_id))

    def _fault(self, room: str, player: str) -> str | None:
        house = self._acting.house
        if house is None or not house.mirror.reaches(player):
            return "Home Assistant is away"
        if time.monotonic() < self._resting.get(room, 0):
            return "it did not fetch the last speech"
        return unfit(house.mirror.reading(player))

    def _tell(self) -> None:
        faults = {
            room.speaker.device: self._fault(room.id, room.player)
            for room in self._service.settings.rooms
            if room.speaker and room.player
        }
        links = PlayerLinks(
            devices={name: Link(connected=not why, detail=why) for name, why in faults.items()}
        )
        if links != self._told:
            self._told = links
            self._service.tell(links)
