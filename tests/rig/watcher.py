"""Plays `loops` towards the real `home` service."""

from lares_contracts.base import new_id
from lares_contracts.guard import Challenges
from lares_contracts.house import Do, Settled
from lares_contracts.loops import Maker
from lares_contracts.rules import Rule
from lares_contracts.watching import Changed, Enact, Feed, Survey, Vet, Warrants, Watch, Watching
from tests.rig.broker import until


def do(service, *entities, **fields):
    return Do(service=service, entities=entities, **fields)


def rule(*actions, when=None, **fields):
    """Every minute, unless `when` gives a condition."""
    trigger = {"kind": "becomes", "conditions": [when]} if when else {"kind": "every", "seconds": 60}
    return Rule(trigger=trigger, actions=actions or [{"kind": "notify"}], **fields)


class Watcher:
    def __init__(self, bus):
        self.bus = bus
        self.feeds, self.changes, self.settled, self.notices = [], [], [], []
        bus.on(Feed)(self.feeds.append)
        bus.on(Changed)(self.changes.append)
        bus.on(Settled)(self.settled.append)
        bus.on(Warrants)(self.notices.append)
        bus.on(Challenges)(self.notices.append)

    @classmethod
    async def join(cls, broker):
        watcher = cls(broker.bus("loops"))
        await broker.connect(watcher.bus)
        return watcher

    @property
    def readings(self):
        return [reading for change in self.changes for reading in change.readings]

    @property
    def warrants(self):
        return [notice.loops for notice in self.notices if isinstance(notice, Warrants)][-1]

    async def live(self):
        return await until(lambda: self.feeds and self.feeds[-1].live and self.feeds[-1], 60)

    async def watch(self, *entities, **watch):
        watches = dict.fromkeys(entities, Watch(**watch))
        self.bus.tell(Watching(entities=watches))
        return await self.bus.ask(Survey(entities=watches))

    async def heard(self, count):
        """The states passed on, once there are so many."""
        await until(lambda: len(self.readings) >= count)
        return [reading.state for reading in self.readings]

    async def vet(self, rule, person=None, loop=1, **fields):
        return await self.bus.ask(Vet(loop=loop, rule=rule, maker=Maker(person=person), **fields))

    async def enact(self, action, under=None, person=None, loop=1, **fields):
        maker, digest = Maker(person=person, room="hall"), under and under.digest
        request = Enact(firing=new_id(), loop=loop, digest=digest, maker=maker, action=action, **fields)
        return await self.bus.ask(request)
