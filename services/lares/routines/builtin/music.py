"""The personas' own pieces, and Music Assistant's music following people about."""

from datetime import time
from functools import partial
from itertools import product
from typing import get_args

from pydantic import Field

from lares.routines import recital
from lares.routines.deciding.music import deserted, moved
from lares.routines.fields import PersonaId, PersonId, RoomId
from lares.routines.house import House
from lares.routines.routine import Routine
from lares_contracts.fields import Section
from lares_contracts.music import PieceKind
from lares_contracts.personas import Line
from lares_contracts.rules import DAY

KINDS: tuple[PieceKind, ...] = get_args(PieceKind)
SOUNDING = ("playing", "buffering")
TRAIL_SECONDS, CLEARING_SECONDS, STOPPED_SECONDS = 600, 120, DAY / 2


class Autoplay(Section):
    room: RoomId
    media: Line
    """A playlist, album, artist or station, as Music Assistant names it."""
    person: PersonId | None = None
    """Unset: any resident."""
    starts: time = time(8)
    ends: time = time(21)


class Options(Section):
    follow: bool = True
    """Music Assistant's music goes with a person from room to room."""
    settle: int = Field(default=15, ge=1, le=600)
    """Seconds in a room before it counts as more than passing through."""
    autoplay: tuple[Autoplay, ...] = Field(default=(), max_length=50)
    """What starts when someone comes into a silent room."""
    cooldown: int = Field(default=180, ge=1, le=10_080)
    """Minutes between two autoplays in a room."""
    refresh: bool = True
    """Compose new candidates each week."""
    personas: tuple[PersonaId, ...] = Field(default=(), max_length=50)
    """Whose. Unset: the house's own, and those with an approved piece."""


routine = Routine("music", Options, about="The personas' themes and chimes, and music that follows you.")


@routine.watches
async def accompany(house: House, options: Options) -> None:
    settled: dict[str, str | None] = {}
    while options.follow or options.autoplay:
        seen = moved(settled, await house.people.until(partial(moved, settled)))
        await house.clock.sleep(options.settle)
        before, stayed = dict(settled), dict(seen.items() & moved(settled, house.people.whereabouts).items())
        settled |= stayed
        # Whoever is seen for the first time, as after a restart, has not just come in.
        for person in stayed.keys() & before.keys():
            if not (room := stayed[person]):
                house.notes.drop(f"left:{person}")
                continue
            for player in await house.music.players(before[person]) if before[person] else ():
                if player.state in SOUNDING and options.follow:
                    house.notes.put(f"left:{person}", (player.entity_id, before[person]), TRAIL_SECONDS)
            house.notes.put(f"from:{person}", origin := before[person] or "out", TRAIL_SECONDS)
            company = {
                who for who in before if origin in (before[who] or "out", house.notes.get(f"from:{who}"))
            }
            if not await follow(house, person, room, company):
                await autoplay(house, options, person, room, company)


async def follow(house: House, person: str, room: str, company: set[str]) -> bool:
    source, left = house.notes.get(f"left:{person}", (None, None))
    if not source or not await house.music.players(room):
        return False
    house.notes.drop(f"left:{person}")
    if left == room or house.people.in_room(left, 0) or not await free_player(house, person, room, company):
        return False
    everyone = [each.id for each in house.settings.people]
    async with house.clock.within(CLEARING_SECONDS) as limit:  # A sensor is slow to find a room empty.
        await house.people.until(
            lambda known: deserted(left, known, everyone) or known.sure_room(person) != room
        )
    playing, target = await house.devices.read(source), await free_player(house, person, room, company)
    if limit.expired or not (target and playing and playing.state in SOUNDING):
        return False
    await house.music.transfer(source, target)
    return True


async def autoplay(house: House, options: Options, person: str, room: str, company: set[str]) -> None:
    rules = (each for each in options.autoplay if each.room == room and each.person in (None, person))
    rule = next((each for each in rules if house.clock.between(each.starts, each.ends)), None)
    due = house.notes.rested(room, 60 * options.cooldown) and house.notes.rested(
        f"stopped:{room}", STOPPED_SECONDS
    )
    resident = any(each.id == person for each in house.people.residents)
    if rule and due and resident and (player := await free_player(house, person, room, company)):
        house.notes.mark(room)
        await house.music.play(player, rule.media)


async def free_player(house: House, person: str, room: str, company: set[str]) -> str | None:
    """The room's, if they are surely there, nothing plays, and nobody else would be disturbed."""
    settings, devices = house.settings, house.devices
    if house.snoozed or settings.do_not_disturb or settings.quiet.covers(house.clock.now().time()):
        return None
    if house.people.whereabouts.sure_room(person) != room or not company.issuperset(
        house.people.in_room(room)
    ):
        return None
    if any(
        one.state in SOUNDING for one in (await devices.readings(devices.find("media_player", room))).values()
    ):
        return None
    return next((one.entity_id for one in await house.music.players(room)), None)


@routine.watches
async def heed_stops(house: House, options: Options) -> None:
    """Music that ends while someone is there to hear it was most likely stopped."""
    rooms = {
        player: each.room
        for each in options.autoplay
        for player in house.devices.find("media_player", each.room)
    }
    if not rooms:
        return
    states = {name: one.state for name, one in (await house.devices.readings(rooms)).items()}
    async for player in house.devices.changes(*rooms, attributes=("mass_player_type",)):
        was, states[player.entity_id], room = (
            states.get(player.entity_id),
            player.state,
            rooms[player.entity_id],
        )
        ours = "mass_player_type" in player.attributes
        if ours and was in SOUNDING and player.state not in SOUNDING and house.people.in_room(room, 0):
            house.notes.mark(f"stopped:{room}")


@routine.watches
async def refresh(house: House, options: Options) -> None:
    pieces = house.music.pieces
    if options.refresh:
        async for _ in house.clock.every(7 * DAY):
            wanted = options.personas or (
                house.cast.house.id,
                *(each.persona for each in pieces.all if each.approved),
            )
            for persona, kind in product(house.cast.personas, KINDS):
                if persona.id in wanted and not house.snoozed:
                    # Nothing is bought while the last that was bought waits to be heard.
                    waiting = [each for each in pieces.of(persona.id, kind) if not each.approved]
                    if all(each.by == "fluidsynth" for each in waiting):
                        await pieces.compose(persona, kind)


routine.performs()(partial(recital.play, "theme"))
routine.performs("list")(recital.tell)
routine.performs("approve")(partial(recital.judge, "approve"))
routine.performs("delete")(partial(recital.judge, "delete"))
for _kind in KINDS:
    routine.performs(f"play_{_kind}")(partial(recital.play, _kind))
    routine.performs(f"compose_{_kind}")(partial(recital.compose, _kind))
