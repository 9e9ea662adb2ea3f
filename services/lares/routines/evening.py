"""One evening's bedtime as the people meet it: who is going, where they are told, and what they answer."""

import asyncio
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

from lares.routines.deciding import night
from lares.routines.house import House
from lares.routines.voice import Spoken

NIGHT_SECONDS = 6 * 3600
"""Bedtime comes by itself only once in this long."""


class Tonight(BaseModel):
    """What outlasts a restart."""

    going: list[str]
    told: list[str] = []
    """The rooms in which it was heard."""
    lights: list[str] = []
    """Those that stay on until the end."""
    step: int = 0
    due: float = 0
    """When that step is taken, in seconds since 1970."""


class Evening:
    def __init__(
        self, house: House, bedroom: str | None, persona: str | None, late: bool, begun: dict[str, Any] | None
    ) -> None:
        """`late`: it may speak in quiet hours."""
        self._house, self._bedroom = house, bedroom
        self._how: dict[str, Any] = {"persona": persona, "night": late}
        cue, people = house.cue, house.people
        # Whoever asks for it speaks for their room.
        room = (cue.room or people.place(cue.person).room) if house.run.asked else None
        going = {*filter(None, [cue.person]), *people.in_room(room)} or people.ids()
        self.tonight = (
            Tonight(**begun) if begun else Tonight(going=sorted(going), told=[room] if room else [])
        )

    def settle(self) -> None:
        """It does not come by itself again tonight."""
        for person in [self._house.cue.person] if self._house.cue.person else self.tonight.going or [""]:
            self._house.notes.mark(f"settled:{person}", NIGHT_SECONDS)

    def spared(self, also_told: Iterable[str | None] = ()) -> set[str]:
        house, told = self._house, {*self.tonight.told, *filter(None, also_told if self.tonight.told else ())}
        rooms = (room.id for room in house.inventory.rooms)
        return night.spared(
            house.people.whereabouts, rooms, self.tonight.going, told, house.settings.guest_mode
        )

    async def tell(self, key: str, minutes: int = 0) -> bool:
        """Whether someone said "stop" over it."""
        spoken = await asyncio.gather(*(self._say(key, room, minutes) for room in self._audience()))
        return any(each.stopped for each in spoken)

    async def negotiate(self) -> int | None:
        """The most minutes that anyone asks for, or None for "stop"."""

        async def offer(room: str | None) -> int | None:
            answer = await self._house.voice.ask(
                "offer", "duration", room=room, to=await self._to(room), **self._how
            )
            self._note(answer.question)
            if answer.stopped:
                return None
            if minutes := night.granted(answer.yes, answer.seconds, answer.number):
                await self._say("most" if minutes == night.MOST_MINUTES else "granted", room, minutes)
            return minutes

        asked = await asyncio.gather(*map(offer, self._audience()))
        return None if None in asked else max(filter(None, asked), default=0)

    async def stopped(self) -> bool:
        """Wait for a "stop", where it was heard, that was meant for nothing else."""
        async for stop in self._house.voice.stops():
            if stop.room in self.tonight.told and not (stop.ringing or stop.answered):
                break
        return True

    def _audience(self) -> list[str | None]:
        house = self._house
        if house.run.asked:
            return [house.cue.room]
        voiced = house.settings.voiced_rooms - {self._bedroom or ""}
        return [
            *sorted(
                night.audience(house.people.whereabouts, self.tonight.going, not house.cue.person, voiced)
            )
        ]

    async def _say(self, key: str, room: str | None, minutes: int) -> Spoken:
        span = self._house.words(
            "minute" if minutes == 1 else "minutes",
            self._house.cue.language or self._house.settings.language_of(room, self._house.cue.person),
            count=minutes,
        )
        spoken = await self._house.voice.say(
            key, room=room, most_words=30, minutes=span, to=await self._to(room), **self._how
        )
        self._note(spoken)
        return spoken

    async def _to(self, room: str | None) -> str:
        """In company, it says whose bedtime this is."""
        people = self._house.people
        others = set(people.in_room(room)) - set(self.tonight.going)
        return await people.to(self._house.cue.person) if others else ""

    def _note(self, spoken: Spoken) -> None:
        heard = (room for room, fate in spoken.said.rooms.items() if fate in ("played", "interrupted"))
        self.tonight.told = sorted({*self.tonight.told, *heard})
