"""A week of two residents with every routine on, and services killed at random.

`WEEK_SEED=7 pytest -s` lives another week, and prints all that was said.
"""

import asyncio
import json
import os
import random
import re
from contextlib import suppress
from datetime import datetime, time, timedelta

import pytest

from lares_contracts.budget import Balance
from tests.rig.llm import Counted
from tests.rig.simulated import MONDAY, SERVICES, ZONE

pytestmark = pytest.mark.spoken

BED, TV, RADIO = "binary_sensor.bed", "media_player.tv", "media_player.kitchen_speaker"
PHONE = "binary_sensor.phone_interactive"
MONEY = 0.02
SECRETS = {"alex": "walrus", "sam": "pelican"}
"""A word that is in each of their messages, and nowhere else."""
EVENING = "19:30 kitchen, 20:15 living_room"
WORKDAY = {
    "alex": f"07:05 bathroom, 07:20 kitchen, 08:30 office, 13:00 kitchen, 13:45 office, {EVENING}",
    "sam": f"07:25 bathroom, 07:45 kitchen, 08:15 hall, 08:17 out, 17:40 hall, 17:42 living_room, {EVENING}",
}
WEEKEND = {
    "alex": f"08:40 bathroom, 09:00 kitchen, 11:00 out, 15:00 hall, 15:02 living_room, {EVENING}",
    "sam": f"09:10 bathroom, 09:30 kitchen, 11:00 out, 15:00 hall, 15:02 office, {EVENING}",
}
NIGHT = {"alex": "23:12 bathroom, 23:19 bedroom", "sam": "23:20 bathroom, 23:26 bedroom"}
REMARKS = ("what time is it", "turn on the light", "what's the temperature outside", "why is the sky blue")
ANSWERS = ("yes", "no", "five minutes", None, None)
SETTINGS = {
    "notifications": {
        "phones": [{"sensor": f"sensor.{who}_phone_last_notification", "person": who} for who in SECRETS]
    },
    "bedtime": {"at": "23:00", "rooms": ["living_room", "kitchen", "office"], "tv": TV},
    "winddown": {"awake": [PHONE], "waits": [10, 15, 7, 5]},
    "alarm": {"person": "alex", "bed": BED, "days": ["mon", "tue", "wed", "thu", "fri"]},
    "focus": {"beds": [BED]},
}


def moment(day, clock, dice):
    start = datetime.combine(MONDAY + timedelta(days=day), time.fromisoformat(clock), ZONE)
    return start + timedelta(seconds=dice.uniform(0, 90))


async def live(sim, who, dice):
    for day in range(7):
        for step in f"{(WORKDAY if day < 5 else WEEKEND)[who]}, {NIGHT[who]}".split(", "):
            clock, room = step.split()
            await sim.until(moment(day, clock, dice))
            await sim.walk(who, None if room == "out" else room)
            await sim.set(BED, "on" if "bedroom" in sim.places.values() else "off")
            if clock == "20:15":
                await sim.set(TV, "playing")
            if room == "bedroom":
                await sim.set("light.bedroom_light", "on")
        await sim.advance(minutes=8)
        await sim.set(PHONE, "on")
        await sim.advance(minutes=6)
        await sim.set(PHONE, "off")
        await sim.set("light.bedroom_light", "off")


async def get_messages(sim, who, dice):
    while True:
        await sim.advance(minutes=dice.expovariate(1 / 150))
        text = f"The {SECRETS[who]} is at number {dice.randrange(100)}"
        shown = {"android.title": dice.choice(("Robin", "Mum")), "android.text": text}
        posted = int(sim.now.timestamp() * 1000)
        await sim.set(f"sensor.{who}_phone_last_notification", text, post_time=posted, **shown)


async def chat(sim, dice):
    while True:
        await sim.advance(minutes=dice.expovariate(1 / 120))
        who = dice.choice(list(SECRETS))
        if (room := sim.places.get(who)) in ("kitchen", "living_room", "office"):
            with suppress(TimeoutError):  # The dispatcher was killed.
                await sim.speak(room, dice.choice(REMARKS), who)


async def crash(sim, dice, killed):
    """Half of the time while something is being said, when there is most to lose."""
    while True:
        await sim.advance(minutes=dice.expovariate(1 / 180))
        if dice.random() < 0.5:
            await sim.rooms.sounds()
            await sim.advance(seconds=dice.uniform(0, 2))
        killed.append((f"{sim.now:%a %H:%M:%S}", name := dice.choice(SERVICES)))
        await sim.restart(name, seconds=dice.choice((1, 5, 60)))


def reword(request):
    """It repeats whatever private word it was given, as a real model may."""
    given = json.dumps(request.body["messages"])
    words = [word for word in SECRETS.values() if word in given]
    return f"A word in character{''.join(f', about the {word}' for word in words)}.", Counted(500, 20)


async def test_a_week_with_everything_on(sim):
    seed, killed, balances = int(os.environ.get("WEEK_SEED", "1")), [], []
    dice = [random.Random(seed * 10 + number) for number in range(8)]
    sim.add(PHONE, "off")
    sim.watch(Balance, balances.append)
    prices = {"price_in": 1, "price_out": 5}
    await sim.start("05:00", people=tuple(SECRETS), llm=prices, budget={"money": MONEY}, seed=seed)
    sim.llm.otherwise = reword

    def answer(question):
        text, there = dice[0].choice(ANSWERS), sorted(sim.in_earshot(question.room))
        return text and there and (text, there[0])

    sim.answering = answer
    for who in SECRETS:
        await sim.walk(who, "bedroom")
    await sim.set(BED, "on")
    views = [await sim.enable(view.name, **SETTINGS.get(view.name, {})) for view in await sim.routines()]
    assert [(view.name, view.lacks) for view in views if view.lacks] == []

    meanwhile = [get_messages(sim, "alex", dice[1]), get_messages(sim, "sam", dice[2]), chat(sim, dice[3])]
    async with asyncio.TaskGroup() as group:
        others = [group.create_task(work) for work in (*meanwhile, crash(sim, dice[4], killed))]
        await asyncio.gather(live(sim, "alex", dice[5]), live(sim, "sam", dice[6]))
        for task in others:
            task.cancel()
    for name in set(SERVICES) - set(sim.services):
        await sim.revive(name)
    await sim.advance(hours=1)
    print(
        len(sim.transcript),
        "lines. Killed:",
        killed,
        "Most spent:",
        max(each.spent.money for each in balances),
    )

    lines = sim.transcript
    overheard = [line for line in lines if line.private and not line.reply and len(line.hearers) > 1]
    overheard += [
        line for line in lines for who, word in SECRETS.items() if word in line.text and line.hearers - {who}
    ]
    assert overheard == [] and any(word in line.text for line in lines for word in SECRETS.values())

    at_night = [
        line for line in lines if sim.broker.settings.quiet.covers(line.time.time()) and not line.reply
    ]
    # The wind-down's lines are intimate, and so carry no name. Those two routines are meant for the night.
    allowed = [line for line in at_night if line.feature in ("alarm", "bedtime") or line.volume <= 40]
    assert [line for line in at_night if line not in allowed] == []
    assert [line for line in at_night if re.match(r"0[0-6]", f"{line.time:%H}")] == []

    assert [line for line in sim.said("alarm") if "alex" not in line.hearers and not line.cut] == []
    assert sim.overlaps == []
    assert 0 < max(each.spent.money for each in balances) <= MONEY
    assert (sim.state(RADIO, "volume_level"), sim.state(TV, "volume_level")) == (0.4, 0.3)
    assert any("volume" in service for _, service, _, _ in sim.calls)
    assert {line.time.weekday() for line in sim.said("alarm")} == {0, 1, 2, 3, 4}
    assert [(view.name, view.trouble) for view in await sim.routines() if view.trouble] == []
    assert len(killed) > 20
