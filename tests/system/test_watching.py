"""What the real `home` service does for loops, in its demo house. The test plays `loops`."""

import asyncio

import pytest

from lares.home import acting, demo, records
from lares.home.kasa import link
from lares.runtime import pins
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id, now
from lares_contracts.diagnosis import Diagnose, ReadLog
from lares_contracts.guard import Approve, Challenges
from lares_contracts.house import Read
from lares_contracts.watching import Poke, ReadHistory, Retired, Survey, Warrants, Watch, Watching
from tests.rig.broker import until
from tests.rig.dispatcher import graded, guarded_demo
from tests.rig.kasa import Device
from tests.rig.watcher import Watcher, do, rule

DOOR, GARAGE, LAMP = "lock.front_door", "cover.garage_door", "light.workshop_lamp"
SENSOR, HEAT, ALEX = "binary_sensor.back_door", "sensor.kitchen_temperature", "person.alex"
UNLOCK, OPEN, LIGHT = do("lock.unlock", DOOR), do("cover.open_cover", GARAGE), do("light.turn_on", LAMP)
PIN = "90417263"
GUARD = {"pin": pins.hashed(PIN)}


@pytest.fixture
async def home(broker, monkeypatch):
    monkeypatch.setenv("TZ", "Europe/Madrid")
    dispatcher = await guarded_demo(broker, monkeypatch, GUARD)
    dispatcher.poke = lambda entity, state: dispatcher.web.ask(Poke(entity=entity, state=state))
    return dispatcher


@pytest.fixture
async def loops(home, broker):
    watcher = await Watcher.join(broker)
    await watcher.live()
    return watcher


async def fate(loops, action, under=None, **fields):
    outcome = await loops.enact(action, under, **fields)
    assert outcome.challenge is None
    return graded(outcome.results[0])


async def warrant(home, loops, made):
    for waiting in (await loops.vet(made)).waiting:
        verdict = await home.web.ask(Approve(challenge=waiting.challenge))
    assert verdict.warranted == (1,)


async def test_every_watched_change_is_passed_on_in_order_and_no_other(home, loops):
    surveyed = await loops.watch(SENSOR, HEAT, LAMP, "light.nowhere")
    assert (surveyed.epoch, surveyed.missing) == (loops.feeds[-1].epoch, ("light.nowhere",))
    assert [one.attributes for one in surveyed.readings] == [{}, {"unit_of_measurement": "°C"}, {}]
    await asyncio.gather(*(home.poke(SENSOR, state) for state in ["on", "off"] * 20))
    await home.poke(SENSOR, "off")
    await home.poke("binary_sensor.office_window", "off")
    for level in (10, 20):
        await home.act("light.turn_on", LAMP, brightness=level)
    await home.poke(HEAT, "31")
    assert await loops.heard(42) == [*["on", "off"] * 20, "on", "31"]
    assert [one.seq for one in loops.changes] == list(range(surveyed.seq + 1, loops.changes[-1].seq + 1))

    assert (await loops.watch(LAMP, attributes=("brightness",))).seq == loops.changes[-1].seq
    await home.poke(SENSOR, "on")
    await home.act("light.turn_on", LAMP, brightness=30)
    await loops.heard(43)
    assert [one.attributes for one in loops.readings[42:]] == [{"brightness": 30}]


async def test_a_list_of_watches_from_before_a_survey_does_not_end_it(home, loops):
    await loops.bus.ask(Survey(entities={SENSOR: Watch()}))
    loops.bus.tell(Watching())
    seen = await loops.bus.ask(Survey(entities={HEAT: Watch(), ALEX: Watch()}, whole=True))
    assert [one.attributes["friendly_name"] for one in seen.readings] == ["Kitchen Temperature"]
    await home.poke(HEAT, "5")
    await home.poke(SENSOR, "on")
    assert await loops.heard(1) == ["on"]


async def test_the_broker_coming_back_is_a_new_epoch(home, loops, broker):
    before = loops.feeds[-1].epoch
    broker.kill()
    await broker.start()
    await until(lambda: loops.feeds[-1].epoch != before)
    assert (loops.feeds[-1].house, loops.feeds[-1].live) == ("demo", True)


async def test_a_person_can_be_watched_and_nothing_else(home, loops):
    inventory = home.inventories[-1]
    assert ([one.id for one in inventory.people], inventory.location) == ([ALEX, "person.sam"], (40.4, -3.7))
    await loops.watch(ALEX)
    await home.poke(ALEX, "not_home")
    assert await loops.heard(1) == ["not_home"]
    for request in (Read(entities=(ALEX,)), Diagnose(entities=(ALEX,))):
        with pytest.raises(Trouble, match="not exposed"):
            await home.bus.ask(request)
    assert await fate(loops, do("person.reload", ALEX)) == "FAILED/unknown"
    assert (await loops.bus.ask(ReadHistory(entities={ALEX: Watch()}, since=now()))).readings is None
    for entity, state in [
        (DOOR, "unlocked"),
        (HEAT, "warm"),
        (HEAT, "nan"),
        (SENSOR, "ajar"),
        ("sensor.no", "1"),
    ]:
        with pytest.raises(Trouble, match=entity):
            await home.poke(entity, state)


async def test_a_kasa_device_is_looked_at_while_watched_in_a_house_with_no_warrants(
    home, loops, broker, monkeypatch
):
    monkeypatch.setattr(link, "WATCHED_SECONDS", 0.05)
    made = rule(UNLOCK)
    await warrant(home, loops, made)
    async with Device("plug", "Kettle") as plug:
        await broker.configure(kasa_devices=[plug.setting])
        await until(lambda: len(home.entities()) == 1 and loops.feeds[-1].house == "real")
        assert (await loops.watch(*home.entities(), SENSOR)).missing == (SENSOR,)
        plug.on = True
        assert (await loops.heard(1), loops.warrants) == (["on"], {})
        assert home.inventories[-1].location == (40.4, -3.7)
        with pytest.raises(Trouble, match="Only the demo house"):
            await home.poke(SENSOR, "on")


async def test_a_rule_that_could_never_work_is_objected_to(home, loops):
    def when(entity, **test):
        return rule(when={"entities": [entity], **test})

    for made, reason in [
        (when(SENSOR, states=["on", "open"]), None),
        (when(HEAT, above=30), None),
        (when(LAMP, attribute="brightness", above=100), None),
        (when("media_player.tv", attribute="media_title", states=["News"]), None),
        (when(ALEX, states=["home"]), None),
        (rule(do("switch.turn_on", "switch.sprinkler")), None),
        (rule(do("climate.set_temperature", "climate.thermostat", nudge={"temperature": 1})), None),
        (when("sensor.nowhere", above=1), "unknown_device"),
        (rule(do("light.turn_on", "light.nowhere")), "unknown_device"),
        (when(SENSOR, states=["open"]), "impossible"),
        (when(HEAT, states=["hot"]), "impossible"),
        (when(LAMP, above=3), "impossible"),
        (when(LAMP, attribute="humidity", above=3), "impossible"),
        (when(LAMP, attribute="friendly_name", above=3), "impossible"),
        (when("sensor.bathroom_humidity", above=100), "impossible"),
        (when("climate.thermostat", states=["dry"]), "impossible"),
        (when(ALEX, states=["work"]), "impossible"),
        (when(ALEX, attribute="latitude", above=40), "impossible"),
        (rule(do("lock.unlock", LAMP)), "unsupported"),
        (rule(do("light.turn_on", LAMP, data={"color_name": "sparkly"})), "unsupported"),
        (rule(do("light.turn_on", LAMP, nudge={"effect": 1})), "unsupported"),
        (rule(do("climate.set_temperature", "climate.thermostat", data={"temperature": 90})), "unsupported"),
        (rule({"kind": "judge", "instruction": "Look", "entities": [ALEX]}), "unsupported"),
    ]:
        vetted = await loops.vet(made)
        assert (vetted.objection and vetted.objection.reason, vetted.waiting) == (reason, ()), made
    assert not (await home.web.ask(ReadLog())).actions
    home.question = True
    with pytest.raises(Trouble, match="question"):
        await loops.vet(rule(LIGHT), turn=new_id())


async def test_a_rule_has_its_makers_rights(home, loops, broker):
    await broker.configure(entities=[{"id": LAMP, "owner": "ana"}, {"id": HEAT, "tier": "personal"}])
    await broker.reports("home")
    hot = rule(when={"entities": [HEAT], "above": 30})
    for made in (rule(LIGHT), hot):
        assert (await loops.vet(made, "ana", turn=new_id())).objection.reason == "private"
        vetted = await loops.vet(made, "ana")
        assert vetted.private and not vetted.objection
    assert (await loops.vet(rule(LIGHT), "ben")).objection.entities == (LAMP,)
    assert [await fate(loops, LIGHT, person=one) for one in ("ben", "ana")] == ["FAILED/private", "CONFIRMED"]


async def test_the_pin_warrants_that_rule_alone_and_opens_nothing_now(home, loops, broker):
    made = rule(LIGHT, UNLOCK)
    (waiting,) = (await loops.vet(made, turn=new_id())).waiting
    assert await fate(loops, UNLOCK, made) == "FAILED/guarded"
    await home.finish("lock.lock", DOOR)
    (challenge,) = home.challenges[-1].waiting
    assert (challenge.id, challenge.rule, challenge.room) == (waiting.challenge, made, "hall")
    assert (await home.confirm(challenge.id)).verdict == "denied"
    verdict = await home.confirm(challenge.id, pin=PIN)
    assert (verdict.warranted, verdict.outcomes, (await home.read(DOOR)).state) == ((1,), (), "locked")
    assert [type(notice) for notice in loops.notices[-2:]] == [Warrants, Challenges]

    await stop([home.service.running, home.bus.running])
    broker.heartbeats.clear()
    await broker.serve("home")
    assert loops.warrants == {1: (made.digest,)} and not (await loops.vet(made)).waiting
    for action, under, loop in [
        (UNLOCK, None, 1),
        (UNLOCK, rule(UNLOCK), 1),
        (UNLOCK, made, 2),
        (OPEN, made, 1),
        (do("lock.open", DOOR), made, 1),
        (do("lock.unlock", "lock.shed"), made, 1),
    ]:
        assert await fate(loops, action, under, loop=loop) == "FAILED/guarded"
    assert await fate(loops, UNLOCK, made) == "CONFIRMED"
    loops.bus.tell(Retired(loop=1, digest=made.digest))
    await until(lambda: not loops.warrants)
    assert await fate(loops, UNLOCK, made) == "FAILED/guarded"


async def test_a_rule_is_warranted_only_once_all_its_challenges_are_met(home, loops):
    made = rule(UNLOCK, ladder=[{"after": 5, "actions": [OPEN]}])

    async def asked(**fields):
        return [waiting.challenge for waiting in (await loops.vet(made, **fields)).waiting]

    async def answer(challenge, **fields):
        verdict = await home.web.ask(Approve(challenge=challenge, **fields))
        return verdict.verdict, verdict.warranted

    assert await asked(challenge=False) == [None, None]
    first, second = await asked()
    assert [await answer(first, deny=True), await answer(second)] == [("denied", ()), ("lapsed", ())]
    first, second = await asked(turn="taken-back")
    assert await answer(first) == ("accepted", ())
    await home.restore("taken-back")
    assert (await answer(second), await fate(loops, UNLOCK, made)) == (("lapsed", ()), "FAILED/guarded")
    first, _ = await asked()
    loops.bus.tell(Retired(loop=1, digest=made.digest))
    await asked(challenge=False)
    assert await answer(first) == ("lapsed", ())
    assert [await answer(one) for one in await asked()] == [("accepted", ()), ("accepted", (1,))]


async def test_a_warrant_does_not_cover_a_door_added_to_a_script_since(home, loops, monkeypatch):
    steps = [demo.Step("lock.unlock", DOOR)]

    async def held(_, entity):
        return steps

    monkeypatch.setattr(demo.DemoHouse, "steps", held)
    made = rule(run := do("script.turn_on", "script.good_night"))
    await warrant(home, loops, made)
    steps.append(demo.Step("light.turn_on", LAMP))
    assert await fate(loops, run, made) == "UNCONFIRMED/unreadable"
    steps.append(demo.Step("cover.open_cover", GARAGE))
    assert await fate(loops, run, made) == "FAILED/guarded"
    await warrant(home, loops, made)
    assert await fate(loops, run, made) == "UNCONFIRMED/unreadable"


async def test_firings_are_logged_once_each_and_push_nobodys_turn_out(home, loops, monkeypatch):
    monkeypatch.setattr(records, "MOST_ACTIONS", 5)
    challenge = await home.challenge("lock.unlock", DOOR)
    await home.act("light.turn_on", "light.desk_lamp")
    for _ in range(2):
        await loops.enact(do("light.toggle", LAMP), id="the-same")
    assert (await home.read(LAMP)).state == "on"
    await loops.enact(do("lock.lock", DOOR))
    deaf = do("switch.turn_on", "switch.fountain")
    await asyncio.gather(*(loops.enact(deaf, loop=7) for _ in range(2 * acting.REMEMBERED_REVISIONS)))
    await until(lambda: any(one.outcome.results[0].grade == "MISMATCH" for one in loops.settled))
    logged = (await home.web.ask(ReadLog())).actions
    assert [(one.loop, one.surface) for one in logged] == [(7, None)] * 5 + [(None, "voice")] * 2
    assert [one.id for one in home.challenges[-1].waiting] == [challenge]
    assert (await home.undo()).outcomes[0].service == "light.turn_off"
