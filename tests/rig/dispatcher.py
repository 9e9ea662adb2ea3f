"""Plays the dispatcher towards the real `home` service."""

import asyncio

from lares.home import demo, grading
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id
from lares_contracts.diagnosis import Diagnose
from lares_contracts.guard import Challenges, Confirm
from lares_contracts.house import Act, Inventory, Read, Restore, Settled, Undo
from lares_contracts.turns import Context, LookUp
from tests.rig.broker import until


def graded(result):
    return f"{result.grade}/{result.cause}" if result.cause else result.grade


class Dispatcher:
    """Each action is a turn of its own, whose id is left in `turn`."""

    def __init__(self, bus):
        self.bus, self.turn = bus, None
        self.inventories, self.settled, self.looked_up = [], [], []
        self.cancelled = self.question = False
        self.context = {"surface": "text"}
        self.challenges = []
        bus.on(Challenges)(self.challenges.append)
        self.answering = asyncio.Event()
        self.answering.set()
        bus.on(Inventory)(self.inventories.append)
        bus.on(Settled)(self.settled.append)
        bus.answers(LookUp)(self._look_up)

    @classmethod
    async def join(cls, broker):
        dispatcher = cls(broker.bus("dispatcher"))
        await broker.connect(dispatcher.bus)
        return dispatcher

    async def _look_up(self, request):
        self.looked_up.append(request)
        await self.answering.wait()
        if self.cancelled:
            raise Trouble("The turn was cancelled.", "cancelled")
        return Context(**self.context, question=self.question)

    def entities(self):
        return {entity.id: entity for inventory in self.inventories[-1:] for entity in inventory.entities}

    async def read(self, entity, **fields):
        return (await self.bus.ask(Read(entities=(entity,), **fields))).readings[0]

    async def diagnose(self, entity, **fields):
        return (await self.bus.ask(Diagnose(entities=(entity,), **fields))).findings[0]

    async def anew(self, kind, **fields):
        """Send a request in a new turn."""
        self.turn = new_id()
        return await self.bus.ask(kind(turn=self.turn, **fields))

    async def act(self, service, entity, /, **data):
        return (await self.anew(Act, entities=(entity,), service=service, data=data)).results[0]

    async def nudge(self, service, entity, /, **nudge):
        outcome = await self.anew(Act, entities=(entity,), service=service, nudge=nudge)
        return await self.final(outcome.results[0])

    async def challenge(self, service, entity):
        outcome = await self.anew(Act, entities=(entity,), service=service)
        assert graded(outcome.results[0]) == "FAILED/guarded" and outcome.challenge
        return outcome.challenge

    async def confirm(self, *challenges, **fields):
        return await self.anew(Confirm, challenges=challenges, **fields)

    async def undo(self, turn=None):
        return await self.anew(Undo, of_turn=turn or self.turn, of_revision=1)

    async def ending(self, turn=None):
        found = await until(lambda: [one for one in self.settled if one.turn == (turn or self.turn)], 60)
        self.settled.remove(found[0])
        return found[0].outcome.results[0]

    async def final(self, result):
        return await self.ending() if result.cause in ("moving", "silent") else result

    async def finish(self, service, entity, /, **data):
        return await self.final(await self.act(service, entity, **data))

    async def restore(self, turn=None):
        return await self.bus.ask(Restore(turn=turn or self.turn, revision=1))

    async def changes_and_restores(self, service, entity, data, only=None):
        """Assert that an action is confirmed, and that a restore brings back the state and attributes."""

        async def standing():
            reading = await self.read(entity)
            return reading.state, {k: v for k, v in reading.attributes.items() if only is None or k in only}

        before = await standing()
        result = await self.finish(service, entity, **data)
        assert graded(result) == "CONFIRMED", (service, data, result)
        assert await standing() != before, (service, data)
        restored = await self.restore()
        for outcome in restored.outcomes:
            assert graded(await self.final(outcome.results[0])) == "CONFIRMED", (service, outcome)
        assert (restored.stuck, await standing()) == ((), before), (service, data)


async def guarded_demo(broker, monkeypatch, guard):
    """The real `home` with a quick demo house, spoken to from the hall. `web` is a login to approve with."""
    monkeypatch.setattr(demo, "TICK_SECONDS", 0.005)
    monkeypatch.setattr(grading, "PACE", grading.Pace(answer=0.2, patience=0.1))
    dispatcher = await Dispatcher.join(broker)
    dispatcher.context = {"surface": "voice", "room": "hall"}
    await broker.configure(guard=guard)
    dispatcher.service = await broker.serve("home")
    dispatcher.web = await broker.connect(broker.bus("web"))
    return dispatcher
