"""The services that talk to `memory`, played by the test."""

from lares.runtime import places
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id
from lares_contracts.curating import Curate, Summarise
from lares_contracts.facts import ListFacts, Reader
from lares_contracts.memory import Forgetting, MemoryOrder, Recall, Touched, WorkMemory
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
