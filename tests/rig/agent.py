"""The real agent on a real broker, with the test playing `dispatcher`, `home` and `memory`."""

import asyncio

from lares_contracts.base import Done, new_id
from lares_contracts.conversation import Converse, Drafted
from lares_contracts.house import Act, Entity, Inventory, Outcome, Read, Reading, Readings, Result, Room
from lares_contracts.memory import Recall, Recalled
from lares_contracts.personas import Cast
from lares_contracts.turns import Cancelled, Shown
from tests.rig.broker import until

LAMP, FAN, DOOR, CLOCK = "light.porch", "fan.attic", "binary_sensor.door", "sensor.alarm"
CROWD = [Entity(id=f"light.l{n}", name=f"Reading Lamp {n}", room="hall") for n in range(1500)]
HOUSE = Inventory(
    time_zone="Europe/Berlin",
    rooms=[Room(id="hall", name="Hall"), Room(id="attic", name="Attic")],
    entities=[
        Entity(id=LAMP, name="Porch Light"),
        Entity(id=FAN, name="Attic Fan", room="attic"),
        Entity(id=DOOR, name="Back Door", device_class="door"),
        Entity(id=CLOCK, name="Next Alarm", device_class="timestamp"),
        *CROWD,
    ],
    people=[Entity(id="person.ana", name="Ana Puig"), Entity(id="person.bo", name="Bo")],
)


class Stage:
    def __init__(self, broker):
        self.broker = broker
        self.states, self.acts, self.drafts, self.reads = {}, [], [], []
        self.home_answers = asyncio.Event()
        self.home_answers.set()
        self.home_trouble = None
        self.recalled = self.found = Recalled()
        self.recalls = []
        self.memory_answers = asyncio.Event()
        self.memory_answers.set()

    async def start(self, house=HOUSE, **settings):
        home = self.home = self.broker.bus("home")
        self.dispatcher = self.broker.bus("dispatcher")
        home.answers(Read)(self._read)
        home.answers(Act)(self._act)
        self.dispatcher.on(Drafted)(self.drafts.append)
        self.dispatcher.answers(Shown)(self._shown)
        self.memory = self.broker.bus("memory")
        self.memory.answers(Recall)(self._recall)
        await self.broker.connect(self.memory)
        await self.broker.connect(home)
        await self.broker.connect(self.dispatcher)
        home.tell(house)
        await home.flush()
        await self.broker.configure(**settings)
        self.agent = await self.broker.serve("agent")
        return self

    async def configure(self, **settings):
        await self.broker.configure(**settings)
        await self.broker.reports("agent")

    async def tell(self, bus, message):
        """Returns once the agent has heard."""
        heard = []
        self.agent.on(type(message))(heard.append)
        bus.tell(message)
        await until(lambda: message in heard)

    async def recast(self, *personas):
        self.broker.cast = Cast(personas=personas)
        await self.tell(self.broker._web, self.broker.cast)

    @property
    def notes(self):
        return " ".join(self.broker.heartbeats["agent"].notes)

    async def _shown(self, _):
        return Done()

    async def _read(self, read):
        self.reads.append(read)
        attributes = {"brightness": 128, "entity_picture": "/proxy?token=private"}
        readings = [
            Reading(entity_id=each, state=self.states.get(each, "off"), attributes=attributes)
            for each in read.entities
        ]
        return Readings(readings=readings)

    async def _recall(self, recall):
        self.recalls.append(recall)
        await self.memory_answers.wait()
        return self.found if recall.search else self.recalled

    async def _act(self, act):
        self.acts.append(act)
        await self.home_answers.wait()
        if self.home_trouble:
            raise self.home_trouble
        return Outcome(
            service=act.service, results=[Result(entity_id=e, grade="CONFIRMED") for e in act.entities]
        )

    async def converse(self, text="Hello", **fields):
        self.drafts.clear()
        answer = await self.dispatcher.ask(Converse(**{"turn": new_id(), "text": text, **fields}))
        await until(lambda: len(self.drafts) == answer.drafts)
        return answer

    async def cancel(self, turn, revision=1):
        await self.tell(self.dispatcher, Cancelled(turn=turn, revision=revision))

    @property
    def said(self):
        return "".join(draft.text for draft in self.drafts)
