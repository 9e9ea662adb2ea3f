"""All that a snippet can reach. `house.pyi.txt` declares it, to the model and to the type checker alike."""

from collections.abc import Awaitable, Callable
from itertools import pairwise
from typing import Annotated, Any

from pydantic import Field, validate_call

from lares.agent.errands.tab import Tab
from lares.agent.recalling import Recollection
from lares.agent.scene import Device
from lares.agent.stage import Stage
from lares.runtime import outside, verbs
from lares.runtime.trouble import Trouble
from lares.runtime.verbs import Order
from lares_contracts.base import Sentence, now
from lares_contracts.house import Read, Reading, domain
from lares_contracts.memory import MemoryOrder, Text
from lares_contracts.reach import is_outpost
from lares_contracts.rules import DAY, Deed, Notify, Once, Rule, Rung

MOST_DEVICES, MOST_FACTS = 500, 3
Ids = Annotated[list[Text], Field(max_length=MOST_DEVICES)]
Minutes = Annotated[float, Field(gt=0, le=366 * DAY / 60)]
Setting = Text | float | None


def _rule(timed: dict[int, list[Deed]]) -> Rule:
    first, *_ = times = sorted(timed)
    rungs = (Rung(after=at - last, actions=tuple(timed[at]), regardless=True) for last, at in pairwise(times))
    return Rule(trigger=Once(after=first), actions=tuple(timed[first]), ladder=tuple(rungs))


class House:
    """What is for the memory, or for later, is only gathered here: the dispatcher has it done."""

    def __init__(self, stage: Stage, tab: Tab, recollection: Recollection, may_act: bool) -> None:
        self._stage, self._tab, self._recollection, self._may_act = stage, tab, recollection, may_act
        self._done_before = len(tab.orders)
        self._timed: dict[int, list[Deed]] = {}
        self.rule: Rule | None = None
        self.memory: list[MemoryOrder] = []
        self.seen: dict[str, Device] = {}

    def functions(self) -> dict[str, Callable[..., Awaitable[object]]]:
        own = (
            self.devices,
            self.control,
            self.text,
            self.run,
            self.recall,
            self.remember,
            self.later,
            self.remind,
        )
        # A snippet can get round its types with `Any`.
        return {each.__name__: validate_call(each) for each in own}

    async def devices(self, kind: str = "", room: str = "") -> list[dict[str, Any]]:
        inventory = self._stage.house.inventory
        found = [
            each for each in inventory.entities if kind.casefold() in ("", domain(each.id), each.device_class)
        ]
        if room:
            names = {
                name.casefold(): each.id
                for each in inventory.rooms
                for name in (each.id, each.name, *each.aliases)
            }
            if room.casefold() not in names:
                raise ValueError(
                    f"There is no such room. There are: {', '.join(each.id for each in inventory.rooms[:40])}"
                )
            found = [each for each in found if each.room == names[room.casefold()]]
        if len(found) > MOST_DEVICES:
            raise ValueError(f"That is more than {MOST_DEVICES} devices. Give a kind or a room.")
        readings = [*map(outside.blanked, await self._read([each.id for each in found]))]
        devices = self._stage.house.scene(now(), None, readings).devices
        self.seen |= {each.entity.id: each for each in devices}
        return [
            {
                "id": device.entity.id,
                "name": device.entity.name,
                "room": device.room or "",
                "kind": domain(device.entity.id),
                "state": device.state,
                "minutes": round((now() - (reading.changed or now())).total_seconds() / 60, 1),
                "details": {"device_class": device.entity.device_class, **device.details},
            }
            for device, reading in zip(devices, readings, strict=True)
        ]

    async def text(self, id: Text) -> str:
        readings = await self._read([verbs.find(id, self._stage.house.inventory.entities)])
        lines = [line for reading in readings for line in outside.texts(reading)]
        await self._tab.show(tainted=bool(lines))
        return "\n".join(lines)

    async def control(self, ids: Ids, action: Text, value: Setting = None) -> dict[str, str]:
        outcomes = await self._tab.act(self._orders(ids, action, value), self._done_before)
        return {result.entity_id: result.grade for outcome in outcomes for result in outcome.results}

    async def run(self, id: Text, value: str = "") -> str:
        if not (is_outpost(id) and domain(id) == "script"):
            raise ValueError("That is no machine's command. Use control.")
        (outcome,) = await self._tab.act(self._orders([id], "turn_on", value), self._done_before)
        return await self._tab.output(outcome)

    async def recall(self, query: Sentence) -> list[str]:
        facts = (await self._recollection.search(query)).facts
        await self._tab.show(tainted=any(fact.tainted for fact in facts))
        return [fact.text for fact in facts]

    async def remember(self, fact: Text) -> None:
        self._writes()
        if len(self.memory) >= MOST_FACTS:
            raise ValueError(f"At most {MOST_FACTS} facts can be kept at once.")
        self.memory.append(MemoryOrder(verb="remember", text=fact))

    async def later(self, minutes: Minutes, ids: Ids, action: Text, value: Setting = None) -> None:
        self._put_off(minutes, [order.deed for order in self._orders(ids, action, value)])

    async def remind(self, minutes: Minutes, text: Text) -> None:
        self._put_off(minutes, [Notify(text=text)])

    def _put_off(self, minutes: float, deeds: list[Deed]) -> None:
        self._writes()
        if deeds:
            seconds = max(1, round(60 * minutes))
            timed = self._timed | {seconds: [*self._timed.get(seconds, ()), *deeds]}
            self.rule, self._timed = _rule(timed), timed

    def _writes(self) -> None:
        if not self._may_act:
            raise ValueError("Nothing can be changed for this message. Only read, and print.")

    def _orders(self, ids: list[str], action: str, value: str | float | None) -> list[Order]:
        self._writes()
        if action not in verbs.VERBS:
            raise ValueError(f"The action should be one of: {', '.join(verbs.VERBS)}")
        called: verbs.Data = {"entities": [*ids], "action": action, "value": value}
        return verbs.orders(called, self._stage.house.inventory.entities) if ids else []

    async def _read(self, ids: list[str]) -> tuple[Reading, ...]:
        """Less what this speaker may not be told of."""
        if not ids:
            return ()
        request = self._tab.request
        try:
            found = await self._stage.bus.ask(
                Read(turn=request.turn, revision=request.revision, entities=tuple(ids))
            )
        except Trouble as trouble:
            raise ValueError(str(trouble)) from trouble
        await self._tab.show(private=self._stage.private(found.readings))
        return found.readings
