"""Typed sentences about loops, through the real dispatcher, `intents`, `loops` and `home`."""

import time
from datetime import timedelta

import pytest

from lares.loops import doing, warranting
from lares.runtime import clock
from lares.runtime.tasks import stop
from lares_contracts.base import now
from lares_contracts.guard import Approve, Challenges
from lares_contracts.house import Read
from lares_contracts.loops import LoopOrder, Maker, SaveLoop, WorkLoop
from lares_contracts.rules import Rule
from lares_contracts.turns import Ask
from lares_contracts.watching import Poke
from tests.rig.broker import until
from tests.rig.household import SETTINGS, eventually

LOCK, LAMP = "lock.front_door", "light.desk_lamp"


class Talk:
    def __init__(self, broker):
        self.broker, self.web, self.skew, self.challenges = broker, broker.bus("web"), 0, []
        self.web.on(Challenges)(self.challenges.append)

    async def __call__(self, text, **fields):
        return (await self.web.ask(Ask(text=text, room="kitchen", **fields))).reply

    async def loops(self, state=None):
        found = (await self.web.ask(WorkLoop(order=LoopOrder(verb="list")))).loops
        return [loop for loop in found if state in (None, loop.state)]

    async def state(self, entity):
        return (await self.web.ask(Read(entities=(entity,)))).readings[0].state

    async def stands(self, entity, state):
        async def look():
            return await self.state(entity) == state

        await eventually(look)

    async def none(self, state=None):
        async def look():
            return not await self.loops(state)

        await eventually(look)

    async def rings(self):
        rule = Rule(trigger={"kind": "once", "after": 0}, actions=[{"kind": "ring"}])
        await self.web.ask(SaveLoop(rule=rule, maker=Maker(room="kitchen")))
        await eventually(lambda: self.loops("ringing"))

    async def stop_loops(self):
        await self.service._last_work[0]()
        await stop([self.service.running, *self.service._tasks])
        self.broker.heartbeats.pop("loops", None)


@pytest.fixture
async def talk(broker, monkeypatch):
    talk, elapsed = Talk(broker), clock._elapsed
    monkeypatch.setattr(doing, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(warranting, "GRACE_SECONDS", 0.3)
    monkeypatch.setattr(clock, "LONGEST_SLEEP", 0.02)
    monkeypatch.setattr(clock, "wall", lambda: time.time() + talk.skew)
    monkeypatch.setattr(clock, "_elapsed", lambda: elapsed() + talk.skew)
    people = [{"id": name.lower(), "name": name} for name in ("Ana", "Ben")]
    await broker.configure(satellites=SETTINGS["satellites"], people=people)
    await broker.connect(talk.web)
    await broker.serve("home")
    talk.service = await broker.serve("loops")
    for name in ("intents", "dispatcher"):
        await broker.serve(name)
    return talk


async def test_a_while_counts_from_the_confirmation_and_lapses_without_one(talk):
    await talk("lock the front door")
    await talk.stands(LOCK, "locked")
    await talk("open the garage door for 20 minutes")
    await talk("no")
    await talk.none()
    assert (await talk("unlock the front door for 5 minutes")).endswith("Unlock the front door?")
    talk.skew = 400
    await talk("yes")
    await talk.stands(LOCK, "unlocked")
    (relock,) = await eventually(lambda: talk.loops("active"))
    assert relock.next == relock.rule.trigger.at > now() + timedelta(seconds=650)
    talk.skew = 800
    await talk.stands(LOCK, "locked")
    await talk.none()

    await talk("unlock the front door and lock it in 5 minutes")
    (waiting,) = await until(lambda: talk.challenges[-1].waiting)
    await talk.stop_loops()
    await talk.web.ask(Approve(challenge=waiting.id))
    await talk.stands(LOCK, "unlocked")
    await talk.broker.serve("loops")
    await eventually(lambda: talk.loops("active"))
    talk.skew = 1200
    await talk.stands(LOCK, "locked")


async def test_nothing_is_unlocked_for_a_while_that_cannot_be_locked_again(talk, monkeypatch):
    await talk("lock the front door")
    await talk.stands(LOCK, "locked")
    monkeypatch.setattr("lares.loops.saving.MOST_LOOPS", 0)
    assert "too many" in await talk("unlock the front door for 5 minutes", yes=True)
    await until(lambda: not talk.challenges[-1].waiting)
    assert await talk.state(LOCK) == "locked"


async def test_only_what_was_switched_is_switched_back_and_the_last_word_stands(talk):
    await talk("turn off the sprinkler for an hour")
    assert "won't turn it on" in await talk("keep the desk lamp off for 3 minutes")
    assert await talk.loops() == []
    await talk("turn on the bedroom fan for 10 minutes")
    await talk("keep it on for another 30 minutes")
    await talk("turn off the hall light for 10 minutes")
    await talk("keep the hall light off for another 20 minutes")
    assert [(loop.rule.trigger.after, loop.rule.actions[0].service) for loop in await talk.loops()] == [
        (1800, "fan.turn_off"),
        (1200, "light.turn_on"),
    ]
    await talk("undo that")
    await talk("delete all my rules")
    assert [loop.rule.trigger.after for loop in await talk.loops()] == [1800, 600]


async def test_a_rule_that_is_stopped_still_switches_back(talk):
    for order in ("pause rule {}", "change rule {} to 9 minutes", "delete rule {}"):
        await talk("when the back door opens, turn on the desk lamp for 5 minutes")
        (rule,) = await talk.loops()
        for state in ("off", "on"):
            await talk.web.ask(Poke(entity="binary_sensor.back_door", state=state))
        await talk.stands(LAMP, "on")
        assert (await talk(order.format(rule.id))).endswith("M, I'll turn off the desk lamp.")
        talk.skew += 301
        await talk.stands(LAMP, "off")
        await talk(f"delete rule {rule.id}")
        await talk.none()


async def test_what_rings_is_stopped_in_any_words_and_under_any_question(talk):
    for words in ("stop the alarm", "turn off the alarm", "para la alarma", "atura l'alarma"):
        await talk.rings()
        await talk(words)
        await talk.none()
    assert await talk("turn off the alarm") != "Okay."
    for words in ("alarm off", "stop"):
        await talk.rings()
        await talk("unlock the front door")
        await talk(words)
        await talk.none()


async def test_an_order_touches_no_more_than_it_names(talk):
    await talk("when the back door opens, turn on the hall light")
    assert "nothing like that" in await talk("stop telling me about the hall light")
    await talk("when the back door opens, lock the front door and tell me")
    assert "won't tell you" in await talk("stop telling me about the back door")
    assert [[deed.kind for deed in loop.rule.deeds] for loop in await talk.loops()] == [["do"], ["do"]]

    hour = (now().hour + 6) % 24
    right, wrong = (f"{hour % 12 or 12}:45 {half}" for half in (("am", "pm"), ("pm", "am"))[hour >= 12])
    await talk(f"set an alarm for {right} every day")
    assert "nothing like that" in await talk(f"cancel the {wrong} alarm")
    assert "isn't ringing" in await talk("snooze the alarm")
    day = now() + timedelta(days=2)
    assert "skip it on" in await talk(f"cancel my alarm for {day:%A}")
    assert "skip it until" in await talk(f"pause the alarm until {day:%A}")
    assert (await talk.loops())[-1].next.date() == (day + timedelta(days=1)).date()
    talk.skew = 2 * 86400 + (23 - now().hour) * 3600 + (58 - now().minute) * 60
    await talk("when the office window closes, tell me")
    assert [loop.firings for loop in await talk.loops()] == [0] * 4
    assert "deleted" in await talk(f"cancel the {right} alarm")


async def test_what_was_just_made_can_be_taken_back_and_a_list_goes_on(talk):
    for made, words in [
        ("turn on the coffee maker at 9 pm", "cancel that"),
        ("set a timer for 5 minutes", "never mind"),
        ("remind me at 9 pm to read", "scratch that"),
    ]:
        await talk(made)
        assert "cancelled" in await talk(words)
        assert await talk.loops() == []
    for hour in range(1, 10):
        await talk(f"turn on the coffee maker every day at {hour} pm")
    for words in ("stop", "never mind"):
        assert await talk(words) == "Okay."
    assert (await talk("list my rules")).endswith("There are 5 more.")
    assert (await talk("what else")).endswith("8:00 PM, I'll turn on the coffee maker. There is 1 more.")
    assert (await talk("go on")).endswith("9:00 PM, I'll turn on the coffee maker.")
    assert "can't find that device" in await talk("when the back door opens, turn on the jacuzzi")


async def test_a_reminder_within_a_rule_is_its_makers_alone(talk):
    said = "when the back door opens, turn on the hall light and remind me to hide the present"
    await talk(said, person="ana")
    await talk.web.ask(Poke(entity="binary_sensor.back_door", state="on"))

    async def missed():
        return "present" in await talk("explain rule 1", person="ana") and (await talk.loops())[0].firings

    await eventually(missed)
    for words in ("explain rule 1", "list my rules", "what did I miss"):
        assert "present" not in await talk(words, person="ben")
    assert "present" in await talk("what did I miss", person="ana")
