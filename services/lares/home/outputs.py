"""Speaking through the media player that the owner has set for a room. No other can be reached this way."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass

from lares.home import resuming
from lares.home.acting import Acting
from lares.home.backend import Backend, Failed, Step
from lares.home.rules import number
from lares.runtime.recent import Recent
from lares.runtime.service import Report, Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done, now
from lares_contracts.hearing import Link
from lares_contracts.house import Reading, domain
from lares_contracts.media import AwaitPlayer, PlayDropped, PlayerLinks, PlayOnPlayer

log = logging.getLogger(__name__)

PAUSE, PLAY_MEDIA, STOP, ANNOUNCE = 1, 512, 4096, 1 << 20
"""Home Assistant's `supported_features` bits."""
SOUNDING = ("playing", "buffering")
LOOK_SECONDS, LAG_SECONDS = 1, 4
RESUME_SECONDS = 2
"""In which more speech may come."""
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
    way_back: list[Step]
    """To what speech has displaced. Emptied once it is taken, or given up."""

    def ours(self, reading: Reading) -> bool:
        return self.url in str(reading.attributes.get("media_content_id"))

    @property
    def shown(self) -> bool:
        """The player is sounding, and with our speech. An announcement over music does not show."""
        current = self.house.mirror.reading(self.before.entity_id)
        content, earlier = (one.attributes.get("media_content_id") for one in (current, self.before))
        from_silence = self.before.state not in SOUNDING and content in (None, "", earlier)
        return current.state in SOUNDING and (self.ours(current) or from_silence)


class Outputs:
    def __init__(self, service: Service, acting: Acting) -> None:
        self._service, self._acting = service, acting
        self._plays: Recent[str, _Play] = Recent(64)
        self._last: Recent[str, _Play] = Recent(256)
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
        way_back = self._way_back(request.room, before)
        self._plays[request.play] = self._last[request.room] = _Play(
            house, request.room, before, request.url, way_back
        )
        media = {"media_content_id": request.url, "media_content_type": "music"}
        announce = {"announce": True} if features(before) & ANNOUNCE else {}
        try:
            await house.call(Step("media_player.play_media", player, {**media, **announce}))
        except Failed as failed:
            way_back.clear()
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
            if play.way_back:
                self._service.spawn(self._resume(play))
        return Done()

    def drop(self, dropped: PlayDropped) -> None:
        if play := self._plays.pop(dropped.play, None):
            if dropped.unfetched and any(one.room == play.room for one in self._service.settings.satellites):
                self._resting[play.room] = time.monotonic() + REST_SECONDS
                self._tell()
            play.way_back.clear()  # Whoever stops the speech may well want silence.
            self._service.spawn(self._silence(play))

    def _way_back(self, room: str, before: Reading) -> list[Step]:
        if features(before) & ANNOUNCE or not self._service.settings.media.resume:
            return []
        last = self._last.get(room)
        if last and (
            before.state not in SOUNDING or any(one.ours(before) for one in (last, *self._plays.values()))
        ):
            return list(last.way_back) if last.before.entity_id == before.entity_id else []
        return resuming.steps(before, now())

    async def _resume(self, play: _Play) -> None:
        """Not if more speech has come, or someone has turned the player off or put something else on."""
        await asyncio.sleep(RESUME_SECONDS)
        steps, reading = list(play.way_back), play.house.mirror.reading(play.before.entity_id)
        play.way_back.clear()
        free = reading.state in ("idle", "paused", "standby", "on") or (
            reading.state in SOUNDING and play.ours(reading)
        )
        if free and self._last.get(play.room) is play:
            try:
                for step in steps:
                    await play.house.call(step)
            except Failed as failed:
                log.warning(
                    "%s would not go back to what it was playing: %s.", reading.entity_id, failed.cause
                )

    async def _silence(self, play: _Play) -> None:
        """Never what else it plays: music, or the speech that took this one's place."""
        able = features(play.house.mirror.reading(play.before.entity_id))
        if self._last.get(play.room) is play and play.shown and able & (STOP | PAUSE):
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
