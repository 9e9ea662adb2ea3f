"""The services that talk to `memory`, played by the test."""

import asyncio

from lares.runtime import places
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id
from lares_contracts.curating import Curate, Summarise
from lares_contracts.facts import ListFacts, Reader, StoreFacts
from lares_contracts.house import Act, Read
from lares_contracts.memory import Forgetting, MemoryOrder, NewFact, Recall, Touched, WorkMemory
from lares_contracts.turns import Context, LookUp

PEOPLE = (
    {"id": "ana", "name": "Ana", "role": "owner", "partner": "ben"},
    {"id": "ben", "name": "Ben", "partner": "ana"},
    {"id": "cy", "name": "Cy", "partner": "ana"},
    {"id": "gus", "name": "Gus", "role": "guest"},
)


def texts(result):
    return [fact.text for fact in result.facts]


def on_disk(folder, word):
    """The files that hold a word, in any case."""
    return [
        path.name
        for path in folder.rglob("*")
        if path.is_file() and word.encode() in path.read_bytes().lower()
    ]


class Callers:
    def __init__(self, broker):
        self.broker, self.folder = broker, places.data() / "memory"
        self.contexts, self.touched, self.forgotten = {}, [], []
        self.model = None
        """Answers `Curate` and `Summarise`. None: there is no LLM."""
        self.dispatcher, self.agent, self.web = map(broker.bus, ("dispatcher", "agent", "web"))

    async def start(self, serve=True, **settings):
        async def look_up(request):
            return self.contexts[request.turn]

        async def think(request):
            if self.model is None:
                raise Trouble("No LLM is set.")
            return self.model(request)

        self.dispatcher.answers(LookUp)(look_up)
        self.agent.answers(Curate)(think)
        self.agent.answers(Summarise)(think)
        self.web.on(Touched)(self.touched.append)
        self.web.on(Forgetting)(lambda state: state.last and self.forgotten.append(state.last))
        for bus in (self.dispatcher, self.agent, self.web):
            await self.broker.connect(bus)
        await self.broker.configure(**{"people": PEOPLE} | settings)
        if serve:
            self.service = await self.broker.serve("memory")
        return self

    async def configure(self, **settings):
        await self.broker.configure(**{"people": PEOPLE} | settings)
        await self.broker.reports("memory")

    def turn(self, person, context=None, turn=None):
        self.contexts[turn := turn or new_id()] = Context(
            **{"surface": "voice", "person": person} | (context or {})
        )
        return turn

    async def work(
        self,
        verb,
        text=None,
        *,
        person="ana",
        context=None,
        turn=None,
        said=None,
        sure=False,
        recent=(),
        **order,
    ):
        order, turn = MemoryOrder(verb=verb, text=text, **order), self.turn(person, context, turn)
        return await self.dispatcher.ask(
            WorkMemory(turn=turn, order=order, proposed_for=said, sure=sure, recent=recent)
        )

    async def recall(self, text, person="ana", context=None, **options):
        return await self.agent.ask(Recall(turn=self.turn(person, context), text=text, **options))

    async def listed(self, person="ana", **options):
        return texts(await self.web.ask(ListFacts(reader=Reader(person=person), **options)))

    async def keeps_in_step(self, entity, there):
        """Items go both ways, and end both ways."""

        async def items():
            return (await self.dispatcher.ask(Read(entities=[entity]))).readings[0].attributes["items"]

        async def on_the_list(service, **data):
            await self.dispatcher.ask(
                Act(turn=self.turn("ana"), entities=[entity], service=service, data=data)
            )

        await on_the_list("todo.add_item", item="Milk")
        await eventually(lambda: self.listed("ben"), [*there, "Milk"])
        secret = NewFact(text="Buy a ring", group="todo", owner="ana", scope="personal")
        await self.web.ask(StoreFacts(facts=[secret, NewFact(text="Fix the tap", group="todo")]))
        await eventually(items, [*there, "Milk", "Fix the tap"])
        await on_the_list("todo.update_item", item="Milk", status="completed")
        await eventually(lambda: self.listed("ben"), [*there, "Fix the tap"])
        assert (await self.work("forget", "fix the tap")).outcome == "forgotten"
        await eventually(items, there)
        assert await self.listed("ben") == there


async def eventually(ask, wanted, seconds=10):
    deadline = asyncio.get_running_loop().time() + seconds
    while (got := await ask()) != wanted:
        assert asyncio.get_running_loop().time() < deadline, got
        await asyncio.sleep(0.02)
