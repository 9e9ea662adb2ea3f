"""What a routine can see and do in the house, as an owner's own routine would find it."""

import asyncio
from contextlib import asynccontextmanager
from datetime import time
from typing import Annotated

import pytest

from lares.routines import service
from lares.routines.devices import confirmed
from lares.routines.fields import Fits
from lares.routines.house import House
from lares.routines.run import Run
from lares.runtime.trouble import Trouble
from lares_contracts.diagnosis import ReadLog
from lares_contracts.fields import Section
from lares_contracts.house import Do, Read
from lares_contracts.loops import Maker
from lares_contracts.routines import Cue
from lares_contracts.watching import Enact, Poke
from tests.rig.broker import free_port

BED, PHONE = "binary_sensor.bed", "sensor.alex_phone_last_notification"
SPEAKER, OTHER = "media_player.bedroom_speaker", "media_player.kitchen_speaker"


class Options(Section):
    bed: Annotated[str, Fits("binary_sensor")] = BED


@pytest.fixture
def house(sim, monkeypatch):
    """Makes the `house` of a run, or with options, of a watcher."""
    stages, build = [], service.Stage
    monkeypatch.setattr(service, "Stage", lambda *parts: stages.append(build(*parts)) or stages[-1])
    return lambda options=None, **cue: House(stages[-1], Run("trial", Cue(**cue), None), options)


@asynccontextmanager
async def collecting(sim, stream):
    async def collect():
        async for each in stream:
            seen.append(each)

    seen, task = [], asyncio.create_task(collect())
    await sim.settle()
    yield seen
    task.cancel()


async def test_an_unexposed_sensor_is_watched_through_pulses_and_outages(house, sim):
    await sim.start()
    devices = house().devices
    assert devices.fitting(Fits("binary_sensor", ("occupancy",), ("bed",)))[0].id == BED
    with pytest.raises(Trouble, match="not exposed"):
        await sim.web.ask(Read(entities=(BED,)))

    async with collecting(sim, devices.changes(BED)) as seen:
        for state in ("on", "off", "unavailable", "off"):
            await sim.set(BED, state)
        await sim.kill("home")
        await sim.set(BED, "on")
        await sim.revive("home")
        await sim.wait(lambda: len(seen) == 3, 0.2)
    assert [each.state for each in seen] == ["on", "off", "on"]

    held = asyncio.create_task(devices.until(lambda now: now[BED].state == "on", BED, held=60))
    await sim.advance(seconds=50)
    await sim.restart("home", seconds=20)
    await sim.advance(seconds=50)
    assert not held.done()
    await sim.wait(held.done, 0.5)


async def test_notifications_come_once_each_with_their_removal_and_never_under_lares(house, sim):
    await sim.start()
    overheard, owner = [], sim.broker.bus("owner")
    owner.observe(overheard.append)
    await sim.broker.connect(owner)
    async with collecting(sim, house().devices.notifications(PHONE)) as seen:
        for sensor in (PHONE, PHONE, PHONE.replace("last", "last_removed")):
            await sim.web.ask(
                Poke(entity=sensor, state="Dinner at Nine?", attributes={"android.title": "Mum"})
            )
            await sim.advance(seconds=1)
    assert [(each.title, each.text, each.removed) for each in seen] == [
        ("Mum", "Dinner at Nine?", removed) for removed in (False, False, True)
    ]
    assert overheard and not any(b"Nine" in packet.payload for packet in overheard)


async def test_a_private_entity_is_for_its_owner_and_for_the_watcher_that_it_was_given_to(house, sim):
    rules = [{"id": entity, "owner": "alex"} for entity in (BED, OTHER)]
    await sim.start(people=("alex", "sam"), entities=rules)
    assert await house(person="alex").devices.read(BED)
    assert not await house(person="sam").devices.read(BED)
    async with (
        collecting(sim, house(Options()).devices.changes(BED)) as given,
        collecting(sim, house(person="sam").devices.changes(BED)) as others,
    ):
        await sim.set(BED, "on")
    assert (len(given), others) == (1, [])
    act = house(person="sam").devices.act
    for outcome in (
        await act(OTHER, "turn_off"),
        await act(SPEAKER, "music_assistant.transfer_queue", source_player=OTHER),
    ):
        assert outcome.results[0].cause == "private"
    assert not sim.calls


async def test_a_machine_is_watched_only_for_its_owner(house, sim):
    machine = {"id": "pc", "name": "PC", "host": "127.0.0.1", "port": free_port(), "owner": "alex"}
    await sim.start(people=("alex", "sam"), machines=[machine])
    power = "switch.pc__power"
    await house(person="alex").devices.until(lambda now: now[power].state == "off", power)
    assert (await house(person="sam").devices.until(bool, power))[power].state == "unavailable"


async def test_acts_are_guarded_graded_and_logged(house, sim):
    sim.add("scene.airy", "unknown", plan={"steps": [["cover.open_cover", "cover.garage_door"]]})
    sim.add("script.airy", "off", plan={"steps": [["scene.turn_on", "scene.airy"]]})
    await sim.start()
    act = house().devices.act

    async def came_of(*arguments, **data):
        (result,) = (await act(*arguments, **data)).results
        return result.grade, result.cause

    assert await came_of("cover.garage_door", "cover.open_cover") == ("FAILED", "guarded")
    assert await came_of("remote.ir_blaster", "send_command", command="open", device="gate") == (
        "FAILED",
        "guarded",
    )
    assert [await came_of(each, "turn_on") for each in ("scene.airy", "script.airy")] == [
        ("FAILED", "guarded")
    ] * 2
    assert not sim.calls
    assert await came_of("remote.ir_blaster", "send_command", command="power") == (
        "UNCONFIRMED",
        "unreadable",
    )
    assert await came_of("switch.fountain", "turn_on") == ("MISMATCH", None)
    assert await came_of(SPEAKER, "music_assistant.transfer_queue", source_player=OTHER) == (
        "CONFIRMED",
        None,
    )
    assert await came_of(SPEAKER, "music_assistant.play_media", media_id="Rain") == (
        "UNCONFIRMED",
        "unreadable",
    )
    assert confirmed(await act([SPEAKER, "light.hall_light"], "turn_off"))
    assert {(each.routine, each.loop) for each in (await sim.web.ask(ReadLog())).actions} == {("trial", None)}


async def test_a_profile_is_read_back_as_given_and_a_dead_presence_knows_nothing(house, sim):
    await sim.start(people=({"id": "alex", "language": "ca"}, "sam"), exact=True)
    people, entries = house().people, {"schedule.bedtime": "23:30", "work.job": "baker", "media.film": "Up"}
    await people.note("alex", entries)
    assert (await people.profile("alex"), await people.profile("sam")) == (entries, {})
    assert await people.bedtime("alex") == time(23, 30)

    await sim.walk("alex", "office")
    assert (people.in_room("office"), people.room("kitchen").state) == (("alex",), "vacant")
    await sim.kill("presence")
    await sim.advance(seconds=80)
    assert (people.in_room("office"), people.room("kitchen").state) == ((), "unknown")


async def test_a_remotes_commands_are_for_routines_alone(sim):
    await sim.start()
    press = Do(entities=("remote.ir_blaster",), service="remote.send_command", data={"command": "power"})
    outcome = await sim.services["loops"].ask(Enact(firing="f", loop=1, maker=Maker(), action=press))
    assert outcome.results[0].cause == "unsupported" and not sim.calls
