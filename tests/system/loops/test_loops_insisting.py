"""`loops` against a `home` that is slow, away or forgetful."""

import pytest

from lares.loops import doing
from lares.runtime.acts import graded
from lares_contracts.base import now
from lares_contracts.house import Reading, Settled
from lares_contracts.loops import Filed, Item
from lares_contracts.watching import Changed, Enact, Feed, Survey, Surveyed, Vet, Vetted
from tests.rig.broker import until
from tests.rig.household import TELL, after, eventually, say, when
from tests.rig.looping import DOOR, OFF, ON, WINDOW, done, gone


@pytest.fixture
async def played(people):
    """The test plays `home`, whose back door stands as `door` says, and which answers with `grades`."""
    home = people.home = people.broker.bus("home")
    people.door, people.seq, people.grades = "off", 0, []

    @home.answers(Survey)
    async def survey(request):
        readings = [Reading(entity_id=one, state=people.door) for one in request.entities]
        return Surveyed(epoch="e", seq=people.seq, readings=readings)

    @home.answers(Vet)
    async def vet(_):
        return Vetted()

    @home.answers(Enact)
    async def enact(request):
        return graded(request.action, *(people.grades.pop(0) if people.grades else ("CONFIRMED", None)), "")

    await people.broker.connect(home)
    home.tell(Feed(epoch="e", house="demo", live=True))
    await people.start()
    return people


async def test_a_slow_device_is_followed_to_its_end_before_it_is_told_of(played):
    played.grades = [("UNCONFIRMED", "moving")]
    await played.make(after(0), ON, TELL)
    (act,) = await until(lambda: played.acts)
    played.home.tell(Settled(turn=act.firing, outcome=graded(act.action, "MISMATCH", None, "")))
    (item,) = await until(lambda: played.announced)
    assert [each.results[0].grade for each in item.outcomes] == ["MISMATCH"]


async def test_an_action_is_tried_for_as_long_as_the_house_is_away(played):
    played.home.tell(Feed(epoch="e", house="demo", live=False))
    played.grades = [("FAILED", "unreachable")] * (doing.DEVICE_TRIES + 2)
    await gone(played, await played.make(after(0), OFF))
    assert len(played.acts) == doing.DEVICE_TRIES + 3 and await played.inbox() == ()


async def test_a_way_back_that_is_still_being_tried_outlives_its_rule(played):
    ladder = [{"after": 60, "actions": [OFF], "regardless": True}]
    number = await played.make(after(0), ON, ladder=ladder)
    await until(lambda: played.acts)
    played.home.tell(Feed(epoch="e", house="demo", live=False))
    played.grades, played.skew = [("FAILED", "unreachable")] * 1000, 61
    await until(lambda: len(played.acts) > 1)
    (heir,) = (await played.work("delete", number=number)).promised
    played.grades = []
    await gone(played, heir.id)
    assert (played.acts[-1].loop, done(played)[-1]) == (heir.id, "light.turn_off")


async def test_a_change_that_was_lost_within_an_epoch_is_found(played):
    await played.make(when(DOOR, "on"), say("door"))
    played.door, played.seq = "on", 2
    played.home.tell(Changed(epoch="e", seq=2, readings=[Reading(entity_id=WINDOW, state="on")]))
    assert [item.text for item in await until(lambda: played.announced)] == ["door"]


async def test_a_full_inbox_drops_what_was_heard_and_then_the_busiest_loops_oldest(played, monkeypatch):
    monkeypatch.setattr("lares.loops.inbox.MOST_ITEMS", 4)
    for text, loop in zip("abcdef", (1, 2, 2, 3, 2, 4), strict=True):
        played.dispatcher.tell(
            Filed(item=Item(at=now(), about="text", text=text, loop=loop, heard=text == "d"))
        )

    async def filed():
        return (items := await played.inbox()) and items[-1].text == "f" and items

    assert [item.text for item in await eventually(filed)] == list("acef")
