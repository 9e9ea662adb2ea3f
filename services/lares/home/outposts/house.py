"""The machines and tools in the settings, as one house."""

import asyncio
from collections.abc import Callable, Iterable, Mapping

from lares.home.backend import Listener, Mirror, Receipt, Step
from lares.home.outposts.machines import Machines
from lares.home.outposts.tools import Tools, list_tools
from lares.runtime.service import Report, Service
from lares_contracts.house import Inventory, domain
from lares_contracts.reach import ListMcpTools, Machine, MeetMachine, Met
from lares_contracts.settings import CurrentSettings

WATCH_SECONDS = 30


class Outposts:
    """A machine is looked at only when it is asked about, or while a loop watches it."""

    def __init__(self, service: Service, announce: Callable[[Inventory], None], listener: Listener) -> None:
        self.mirror = Mirror(announce, listener)
        self.mirror.live = True
        self._machines, self._tools = Machines(service, self.mirror), Tools(service, self.mirror)
        self._configured: object = ((), ())
        self._watched: Mapping[str, int | None] = {}
        self._repaced = asyncio.Event()
        service.on(CurrentSettings)(self._configure)
        service.follows(lambda settings: settings.machines)(self._attend)
        service.answers(MeetMachine)(self._meet)
        service.answers(ListMcpTools)(list_tools)

    async def call(self, step: Step) -> Receipt | None:
        return await (self._tools if domain(step.entity) == "tool" else self._machines).call(step)

    async def catch_up(self, entities: Iterable[str], seconds: float, *, strict: bool) -> None:
        await self._machines.look(entities)

    def pace(self, watched: Mapping[str, int | None]) -> None:
        self._watched = watched
        self._repaced.set()

    def _configure(self, current: CurrentSettings) -> None:
        machines, servers = wanted = current.settings.machines, current.settings.mcp_servers
        if wanted == self._configured:
            return
        self._configured = wanted
        entities, tools = self._machines.configure(machines), self._tools.configure(servers)
        for gone in self.mirror.readings.keys() - {each.id for each in (*entities, *tools)}:
            self.mirror.put(gone, None)
        self.mirror.stock(Inventory(entities=tuple(entities), tools=tuple(tools)))

    async def _attend(self, machines: tuple[Machine, ...], report: Report) -> None:
        if not machines:
            return
        await self._machines.look(switches := [each.switch for each in machines])
        if any(each.user for each in machines):
            await self._machines.ssh()
        report("ready", None)
        while True:
            self._repaced.clear()
            paces = {one: self._watched[one] or WATCH_SECONDS for one in switches if one in self._watched}
            try:
                await asyncio.wait_for(self._repaced.wait(), min(paces.values(), default=None))
            except TimeoutError:
                await self._machines.look(paces)

    async def _meet(self, request: MeetMachine) -> Met:
        met = await (await self._machines.ssh()).meet(request.machine)
        if not met.problem:
            self._machines.mended(request.machine)
        return met
