"""Plays the dispatcher, the agent and `web` towards the real `loops` service."""

import asyncio

from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id
from lares_contracts.controls import Declared, Fired
from lares_contracts.house import Read
from lares_contracts.loops import (
    Announce,
    Announced,
    Describe,
    Descriptions,
    LoopOrder,
    Maker,
    ReadInbox,
    SaveLoop,
    Weigh,
    WorkLoop,
)
from lares_contracts.rules import Rule
from lares_contracts.speech import Dismissed, Withdrawn
from lares_contracts.timers import TimerOrder, WorkTimer
from lares_contracts.watching import Poke

SETTINGS = {
    "satellites": [{"id": "one", "url": "wyoming://127.0.0.1:1", "room": "kitchen"}],
    "llm": {"model": "openai/stand-in"},
}
TELL = {"kind": "notify"}


def do(service, *entities, **fields):
    return {"kind": "do", "service": service, "entities": entities, **fields}


def say(text):
    return {"kind": "notify", "text": text}


def when(entity, state, held=0):
    return {"kind": "becomes", "conditions": [{"entities": [entity], "states": [state]}], "held": held}


def after(seconds):
    return {"kind": "once", "after": seconds}


class Household:
    def __init__(self, broker):
        self.broker = broker
        self.announced, self.withdrawn, self.weighed, self.controls, self.events = [], [], [], [], []
        self.fates, self.judgments = [], []
        """What to answer with next. Then: `played`, and an LLM that is down."""
        self.speaking, self.thinking = asyncio.Event(), asyncio.Event()
        self.speaking.set()
        self.thinking.set()
        self.dispatcher, self.agent, self.web = map(broker.bus, ("dispatcher", "agent", "web"))
        self.dispatcher.answers(Announce)(self._announce)
        self.dispatcher.answers(Describe)(self._describe)
        self.dispatcher.on(Withdrawn)(self.withdrawn.append)
        self.agent.answers(Weigh)(self._weigh)
        self.web.on(Declared, service="loops")(self.controls.append)
        self.web.on(Fired, service="loops")(self.events.append)

    async def join(self):
        for bus in (self.dispatcher, self.agent, self.web):
            await self.broker.connect(bus)
        return self

    async def start(self):
        self.broker.heartbeats.pop("loops", None)
        self.loops = await self.broker.serve("loops")

    async def stop(self):
        await self.loops._last_work[0]()
        await stop([self.loops.running, *self.loops._tasks])

    async def save(self, trigger, *actions, person=None, options=None, **fields):
        rule, maker = Rule(trigger=trigger, actions=actions, **fields), Maker(room="kitchen", person=person)
        return await self.web.ask(SaveLoop(rule=rule, maker=maker, **{"count": False, **(options or {})}))

    async def make(self, *parts, **fields):
        report = await self.save(*parts, **fields)
        assert report.outcome == "done", report
        return report.loops[0].id

    async def work(self, verb, asker=None, turn=None, **order):
        return await self.dispatcher.ask(
            WorkLoop(turn=turn, order=LoopOrder(verb=verb, **order), asker=asker)
        )

    async def loop(self, number):
        return next(iter((await self.work("list", number=number)).loops), None)

    async def timer(self, verb, **order):
        work = WorkTimer(turn=new_id(), room="kitchen", order=TimerOrder(verb=verb, **order))
        return await self.dispatcher.ask(work)

    async def inbox(self, **fields):
        return (await self.web.ask(ReadInbox(**fields))).items

    async def poke(self, entity, *states):
        for state in states:
            await self.web.ask(Poke(entity=entity, state=str(state)))

    async def state(self, entity):
        return (await self.web.ask(Read(entities=(entity,)))).readings[0].state

    def dismiss(self, room="kitchen"):
        self.dispatcher.tell(Dismissed(turn=new_id(), room=room))

    async def _announce(self, request):
        self.announced.append(request.item)
        await self.speaking.wait()
        return Announced(rooms={"kitchen": self.fates.pop(0) if self.fates else "played"})

    async def _describe(self, request):
        return Descriptions(loops=tuple(f"When {rule.trigger.kind}" for rule in request.rules))

    async def _weigh(self, request):
        self.weighed.append(request)
        await self.thinking.wait()
        if not self.judgments:
            raise Trouble("The LLM cannot be reached.")
        return self.judgments.pop(0)


async def eventually(look, seconds=20):
    """The first true value of `await look()`."""
    async with asyncio.timeout(seconds):
        while not (value := await look()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return value
