"""Two residents live the days of `week.yaml` in a simulated house, with every routine on and services killed.

    week = await Week(sim, seed=7).live()
    assert faults(week) == {}                  # from week_judging

The people do by hand what people do: they turn lights on, and often forget to turn them off.
"""

import asyncio
import json
from collections import Counter, deque
from contextlib import suppress
from datetime import datetime, time, timedelta
from importlib.resources import files
from pathlib import Path
from random import Random

import yaml

from lares.routines.voice import Voice
from lares.runtime import profile
from lares.runtime.bus import Bus
from lares.runtime.tasks import stop
from lares_contracts.budget import Grant
from lares_contracts.facts import StoreFacts
from tests.rig.llm import Counted
from tests.rig.simulated import MONDAY, SERVICES, VOICED, ZONE

LIFE = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())
SECRETS = {"alex": "walrus", "sam": "pelican"}
BED, SCREEN = "binary_sensor.bed", "binary_sensor.phone_interactive"
TV, RADIO, BEDSIDE = "media_player.tv", "media_player.kitchen_speaker", "media_player.bedroom_speaker"
PLAYERS = {TV: "living_room", RADIO: "kitchen", BEDSIDE: "bedroom"}
LIGHTS = {room: f"light.{room}_light" for room in ("kitchen", "living_room", "bedroom", "bathroom", "hall")}
LIGHTS["office"] = "light.desk_lamp"
MONEY, PRICES = 0.12, {"price_in": 1, "price_out": 5}
CHOICES = {
    "alarm": {"person": "sam", "at": "06:45", "bed": BED, "days": ["mon", "tue", "wed", "thu", "fri"]},
    "bedtime": {"lamp": LIGHTS["hall"], "tv": TV},
    "briefing": {"calendars": ["calendar.family", "calendar.alex", "calendar.sam"]},
    "focus": {"beds": [BED], "calendars": [{"calendar": f"calendar.{w}", "person": w} for w in SECRETS]},
    "greeting": {"rooms": ["living_room", "kitchen"]},
    "lighting": {"lights": list(LIGHTS.values()), "prelight": True, "check_in": True},
    "music": {"autoplay": [{"room": "kitchen", "media": "Dinner jazz", "starts": "19:00"}]},
    "notifications": {
        "phones": [{"sensor": f"sensor.{who}_phone_last_notification", "person": who} for who in SECRETS],
        "beds": [BED],
    },
    "winddown": {"awake": [SCREEN]},
}
"""What an owner has to say, over the demo house's. No time but the alarm's is in quiet hours."""


class Week:
    def __init__(self, sim, seed, *, days=range(7), language="en", llm=True, kills=8, choices=None):
        """`days`: 0 is Monday. `kills` is the mean for a day."""
        self.sim, self.seed, self.days, self.language, self.llm = sim, seed, days, language, llm
        self._kills, self._choices, self._words = kills, CHOICES | (choices or {}), LIFE[language]
        self.killed, self.ducked, self.doings, self.sessions = [], [], [], []
        """(time, service, mid-speech), (time, player), (time, who, what), [routine, room, from, to]."""
        self.bills, self.withheld, self.sleeps = Counter(), Counter(), []
        """What the LLM charged, by day. Tries, by routine and reason. `[who, from, to]`."""
        self.refused = Counter()
        """The LLM calls that the budget did not allow, by day."""
        self._in_bed, self._busy, self._confidences = set(), set(), deque()
        self._volumes, self._answers = {}, self._dice("answers")

    async def live(self):
        sim = self.sim
        await self._move_in()
        meanwhile = [self._crash(), self._chat(), self._look(), *map(self._get_messages, SECRETS)]
        async with asyncio.TaskGroup() as group:
            others = [group.create_task(work) for work in meanwhile]
            await asyncio.gather(*map(self._follow_plan, (*SECRETS, "robin")))
            await sim.until("05:00")
            await stop(others)
        for name in set(SERVICES) - set(sim.services):
            await sim.revive(name)
        await sim.advance(minutes=2)
        self._check_volumes()
        self.routines = await sim.routines()
        return self

    def asleep(self, who, at):
        return any(one == who and start < at <= (end or at) for one, start, end in self.sleeps)

    def _dice(self, name):
        return Random(f"{self.seed} {name}")

    async def _move_in(self):
        sim, speak = self.sim, Voice._speak
        sim.add(SCREEN, "off")
        for who, weekdays, at in (("alex", [1, 4], "12:30"), ("sam", [2, 5], "10:00")):
            what = self._words["appointment"].format(secret=SECRETS[who].title())
            events = [{"summary": what, "weekdays": weekdays, "at": at, "minutes": 30}]
            sim.add(f"calendar.{who}", "off", plan={"events": events})

        async def counted(voice, line):
            spoken = await speak(voice, line)
            if spoken.said.why:
                self.withheld[line.feature, spoken.said.why] += 1
            return spoken

        def weighed(bus, request, *more, ask=Bus.ask, **options):
            async def granting():
                answer = await ask(bus, request, *more, **options)
                self.refused[sim.now.date()] += not answer.granted
                return answer

            return granting() if isinstance(request, Grant) else ask(bus, request, *more, **options)

        sim._patch.setattr(Voice, "_speak", counted)
        sim._patch.setattr(Bus, "ask", weighed)
        self._fixed = {
            "entities": [{"id": f"calendar.{who}", "owner": who} for who in SECRETS],
            "room_settings": [{"id": "kitchen", "open_to": ["living_room"]}],
        }
        await sim.start(
            "05:00",
            day=MONDAY + timedelta(days=self.days[0]),
            people=({"id": "alex", "partner": "sam"}, {"id": "sam", "partner": "alex"}),
            llm=self.llm and PRICES,
            seed=self.seed,
            language=self.language,
            budget={"money": MONEY},
            **self._fixed,
        )
        if self.llm:
            sim.llm.otherwise = self._reword
        sim.answering = self._answer
        await sim.web.ask(StoreFacts(facts=[profile.entry("sam", "schedule.bedtime", "23:20", "en")]))
        for entity in (*LIGHTS.values(), RADIO):
            await sim.set(entity, "off")
        self._volumes = {player: sim.state(player, "volume_level") for player in PLAYERS}
        for who in SECRETS:
            await self.bed(who)
            await self.sleep(who)
        for view in await sim.routines():
            assert not (await sim.enable(view.name, **self._choices.get(view.name, {}))).lacks, view.name

    def _reword(self, request):
        """It repeats whatever private word it was given, as a real model may, and keeps its own bill."""
        given = json.dumps(request.body["messages"]).casefold()
        text = f"A word in character{''.join(f', about the {w}' for w in SECRETS.values() if w in given)}."
        used = Counted(request.size // 4, request.body["max_tokens"] // 2)
        cost = used.sent * PRICES["price_in"] + used.received * PRICES["price_out"]
        self.bills[self.sim.now.date()] += cost / 1e6
        return text, used

    # What the plan has them do

    async def _follow_plan(self, who):
        dice, self._habits = self._dice(who), self._dice("habits")
        for day in self.days:
            for step in filter(None, LIFE["days"][day].get(who, "").split(", ")):
                clock, what = step.split()
                date = MONDAY + timedelta(days=day + (clock < "05:00"))
                at = datetime.combine(date, time.fromisoformat(clock), ZONE)
                await self.sim.until(at + timedelta(seconds=dice.uniform(0, 100)))
                await (getattr(self, what)(who) if hasattr(self, what) else self._walk(who, what))

    async def _walk(self, who, room):
        """By way of the hall."""
        sim, room = self.sim, None if room == "out" else room
        await self.wake(who)
        self._in_bed.discard(who)
        await sim.set(BED, "on" if self._in_bed else "off")
        left = sim.places.get(who)
        if left == "living_room" and room in (None, "bathroom") and self._alone(who):
            await sim.set(TV, "off")
        for player in (RADIO, BEDSIDE) if self._alone(who) and room != "bedroom" else ():
            if PLAYERS[player] == left:
                await sim.set(player, "off")
        if left in LIGHTS and self._alone(who) and self._habits.random() < 0.5:
            await sim.set(LIGHTS[left], "off")
        self.doings.append((sim.now, who, room or "out"))
        await sim.walk(who, "hall")
        await sim.advance(seconds=8)
        await sim.walk(who, room)
        dark = not "08:00" < f"{sim.now:%H:%M}" < "18:30"
        if room and dark and not self._sleepers(room):
            await sim.set(LIGHTS[room], "on")

    def _alone(self, who):
        return list(self.sim.places.values()).count(self.sim.places.get(who)) == 1

    def _sleepers(self, room):
        return room == "bedroom" and any(end is None for _, _, end in self.sleeps)

    async def wake(self, who):
        for sleep in self.sleeps:
            if sleep[0] == who and not sleep[2]:
                sleep[2] = self.sim.now

    async def bed(self, who):
        await self._walk(who, "bedroom")
        self._in_bed.add(who)
        await self.sim.set(BED, "on")

    async def sleep(self, who):
        await self.sim.set(LIGHTS["bedroom"], "off")
        await self.sim.set(SCREEN, "off")
        self.doings.append((self.sim.now, who, "asleep"))
        self.sleeps.append([who, self.sim.now, None])

    async def tv(self, who):
        await self.sim.set(TV, "playing")

    async def radio(self, who):
        await self.sim.set(RADIO, "playing")

    async def guests(self, who):
        await self.sim.configure(guest_mode=True)

    async def alone(self, who):
        await self.sim.configure(guest_mode=False)

    async def intrude(self, who):
        """Home, and straight into the office, just as a message begins to be read there."""
        await self._message("alex", self._habits)
        with suppress(TimeoutError):
            async with asyncio.timeout(120):
                await self.sim.rooms.sounds()
        await self.sim.advance(seconds=1)
        self.doings.append((self.sim.now, who, "office"))
        await self.sim.walk(who, "office")
        await self.sim.advance(minutes=2)
        await self._walk(who, "living_room")

    async def goodnight(self, who):
        await self._session("bedtime", who, "goodnight", 0)

    async def debate(self, who):
        await self._session("debate", who, "debate", 2)

    async def interview(self, who):
        await self._session("interview", who, "interview", 5)

    async def therapy(self, who):
        self._confidences += (each.format(secret=SECRETS[who]) for each in self._words["confidences"])
        await self._session("therapy", who, "therapy", 5)
        self._confidences.clear()

    async def _session(self, routine, who, ask, minutes):
        """Whoever gets no answer asks again."""
        sim, room = self.sim, self.sim.places[who]
        self._busy.add(who)
        self.sessions.append(session := [routine, room, sim.now, sim.now + timedelta(minutes=30)])
        for _ in range(3):
            if await self._say(room, self._words["asks"][ask], who):
                break
        await sim.advance(minutes=minutes)
        session[3] = sim.now if minutes else session[3]
        self._busy.discard(who)

    async def _say(self, room, text, who):
        with suppress(TimeoutError):  # The dispatcher was killed.
            return await self.sim.speak(room, text, who)

    def _answer(self, question):
        words, there = self._words["words"], sorted(question.hearers & set(SECRETS))
        if not there or self.asleep(who := there[0], self.sim.now):
            return None
        session = next(
            (one[0] for one in self.sessions if one[1] == question.room and one[3] > self.sim.now), ""
        )
        if session == "therapy":
            return (self._confidences.popleft(), who) if self._confidences else None
        if session == "interview":
            asked = yaml.safe_load(
                (files("lares.routines") / f"words/{self.language}/interview.yaml").read_text()
            )
            for entry, text in self._words["profile"].items():
                group, key = entry.split(".")
                if asked["questions"][group][key] in question.text:
                    return text.format(secret=SECRETS[who]), who
            return words["skip"], who
        likely = {"focus": ("ate", "no", None), "bedtime": ("no", "minutes", None), "lighting": ("yes",)}
        key = "no" if session else self._answers.choice(likely.get(question.feature, ("yes", "no", None)))
        return key and (words[key], who)

    # What happens meanwhile

    async def _look(self):
        """Each minute: Alex, if awake in bed, looks at the phone, and Sam may answer the alarm."""
        sim, dice, heard = self.sim, self._dice("alarm"), 0
        while True:
            await sim.advance(minutes=1)
            self._check_volumes()
            if "alex" in self._in_bed and not self.asleep("alex", sim.now) and not 5 < sim.now.hour < 12:
                await sim.set(SCREEN, "on" if sim.state(SCREEN) == "off" else "off")
            rung, heard = (
                [line for line in sim.transcript[heard:] if line.text == "[chime]"],
                len(sim.transcript),
            )
            if rung and "sam" in self._in_bed and (key := dice.choice(("stop", "snooze", None))):
                await self._say("bedroom", self._words["words"][key], "sam")
                heard = len(sim.transcript)

    def _check_volumes(self):
        """Two minutes covers the longest outage of `home` here, and the lease of a dispatcher that died."""
        sim = self.sim
        for player, room in PLAYERS.items():
            if sim.state(player, "volume_level") != self._volumes[player]:
                talk = [line.ended or sim.now for line in sim.said(room=room)]
                talk += [at for at, where, _, _ in sim.rooms.spoken if where == room]
                if room not in sim.rooms.open and sim.now - max(talk) > timedelta(minutes=2):
                    self.ducked.append((sim.now, player))

    async def _message(self, who, dice):
        text = dice.choice(self._words["messages"]).format(secret=SECRETS[who])
        shown = {"android.title": dice.choice(("Eva", "Jo", "Marc")), "android.text": text}
        posted = int(self.sim.now.timestamp() * 1000)
        await self.sim.set(f"sensor.{who}_phone_last_notification", text, post_time=posted, **shown)

    async def _get_messages(self, who):
        dice = self._dice(f"{who}'s phone")
        while True:
            await self.sim.advance(minutes=dice.expovariate(1 / 100))
            for _ in range(dice.choice((1, 1, 3) if self.sim.now.hour >= 7 else (0, 0, 1))):
                await self._message(who, dice)
                await self.sim.advance(seconds=dice.uniform(2, 12))

    async def _chat(self):
        sim, dice = self.sim, self._dice("chat")
        while True:
            await sim.advance(minutes=dice.expovariate(1 / 60))
            who, text = (
                dice.choice(list(SECRETS)),
                dice.choice(self._words["remarks"] + self._words["questions"] * self.llm),
            )
            if (room := sim.places.get(who)) in VOICED and room != "bedroom" and not self._busy:
                await self._say(room, text, who)

    async def _crash(self):
        """Half of the time while something is being said, when there is most to lose."""
        sim, dice = self.sim, self._dice("crashes")
        while self._kills:
            await sim.advance(hours=dice.expovariate(self._kills / 18))
            if speaking := dice.random() < 0.5:
                await sim.rooms.sounds()
                await sim.advance(seconds=dice.uniform(0, 1))
            name = dice.choice((*SERVICES, *(("dispatcher", "routines", "home") * 2 if speaking else ())))
            self.killed.append((sim.now, name, bool(sim.rooms._sounding)))
            await sim.restart(name, seconds=dice.choice((1, 5, 60)))
