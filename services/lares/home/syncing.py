"""Changing and reading the one to-do list that the memory keeps in step with."""

from lares.home import guard
from lares.home.acting import Acting
from lares.home.attempt import within_reach
from lares.home.backend import Failed, Step
from lares.home.orders import Order, in_time
from lares.home.privacy import NOBODY
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.curating import Listed, ListItem, SyncList
from lares_contracts.house import BLANK, domain


class Syncing:
    def __init__(self, service: Service, acting: Acting) -> None:
        self._service, self._acting = service, acting

    async def sync(self, request: SyncList) -> Listed:
        entity, settings = request.entity, self._service.settings
        if entity != settings.memory.todo or domain(entity) != "todo":
            raise Trouble(f"{entity} is not a to-do list that `memory.todo` names.", "invalid")
        if settings.any_private([entity]):
            raise Trouble(f"{entity} is private, so the household cannot share it.", "invalid")
        steps = [Step("todo.remove_item", entity, {"item": uid}) for uid in request.remove]
        steps += [Step("todo.add_item", entity, {"item": text}) for text in request.add]
        order = Order((request.id, 1), in_time(request, NOBODY), NOBODY)
        try:
            house = within_reach(self._acting.house, entity)
            if house.mirror.reading(entity).state in BLANK:
                raise Failed("unavailable", f"{entity} is unavailable.")
            if steps and await guard.danger(steps[0], house, self._acting.ruled):
                raise Failed("guarded", f"{entity} is guarded, and nobody is there to confirm a change.")
            for step in steps:  # One by one, since each is graded by a count of the list.
                await self._acting.carry_out(order, [[step]])
            items = await house.items(entity)
        except Failed as failed:
            raise Trouble(str(failed)) from failed
        return Listed(items=tuple(ListItem(uid=one.uid, text=one.name, done=one.done) for one in items))
