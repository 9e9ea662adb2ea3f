"""One persona turn: ask the model, then let its words through or carry out its calls."""

import asyncio
import logging
from contextlib import aclosing
from typing import Any

from lares.agent import tool
from lares.agent.endpoint import Endpoint, Unreachable
from lares.agent.honesty import Fault, Screen
from lares.agent.prompt import messages
from lares.agent.scene import House, Scene
from lares.agent.tool import Call, Miscalled, Order
from lares.agent.words import Persona, words
from lares.runtime.acts import graded, perform
from lares.runtime.bus import Bus
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.conversation import Converse, Conversed, Drafted
from lares_contracts.house import Act, Outcome, Read, Reading

log = logging.getLogger(__name__)

TRIES = 2
_READ_SECONDS = 2
_SPARE_SECONDS = 1
"""Kept back from the deadline, so that the answer still finds someone waiting."""


class Turn:
    def __init__(self, bus: Bus, request: Converse, persona: Persona, language: str) -> None:
        self._bus, self.request, self._persona, self._language = bus, request, persona, language
        self._drafts: list[str] = []
        self._calls = 0
        self._cancelled = False
        self._thinking: asyncio.Task[list[Order] | Fault] | None = None

    def cancel(self) -> None:
        """Stop the model, and any action not yet sent. One that was sent is still read back."""
        self._cancelled = True
        if self._thinking:
            self._thinking.cancel()

    async def run(self, endpoint: Endpoint, house: House) -> Conversed:
        thinking = self._thinking = asyncio.create_task(self._think(endpoint, house))
        try:
            decided = await thinking
        except asyncio.CancelledError:
            if self._cancelled:
                raise Trouble("The turn was cancelled.", "cancelled") from None
            raise
        except (Unreachable, TimeoutError) as error:
            log.warning("The LLM gave no answer: %s", str(error) or "it ran past the turn's deadline.")
            return self._conversed(failure="unreachable")
        if isinstance(decided, str):
            return self._conversed(failure="empty" if decided == "empty" else "bluffed")
        done = [await asyncio.gather(*map(self._act, wave)) for wave in tool.waves(decided)]
        return self._conversed(outcomes=tuple(outcome for wave in done for outcome in wave))

    def _conversed(self, **ending: Any) -> Conversed:
        return Conversed(drafts=len(self._drafts), llm_calls=self._calls, **ending)

    async def _think(self, endpoint: Endpoint, house: House) -> list[Order] | Fault:
        async with asyncio.timeout(self.request.seconds_left() - _SPARE_SECONDS):
            await endpoint.opened()
            scene = house.scene(now(), self.request.room, await self._read(house))
            fault: Fault | None = None
            for _ in range(TRIES):
                decided = await self._try(endpoint, scene, fault)
                if not isinstance(decided, str):
                    break
                fault = decided
                log.info("The model's answer was set aside: %s", fault)
            return decided

    async def _read(self, house: House) -> list[Reading]:
        if not (ids := house.reachable(self.request.devices)):
            return []
        try:
            answer = await self._bus.ask(Read(turn=self.request.turn, entities=ids), _READ_SECONDS)
            readings = {reading.entity_id: reading for reading in answer.readings}
        except Trouble as trouble:
            log.warning("The model is shown no states: %s", trouble)
            readings = {}
        return [readings.get(each) or Reading(entity_id=each, state="unknown") for each in ids]

    async def _try(self, endpoint: Endpoint, scene: Scene, earlier: Fault | None) -> list[Order] | Fault:
        acting = self.request.may_act and bool(scene.devices)
        corrections = words(self._language)["corrections"]
        notes = [corrections[earlier]] if earlier else []
        if self._drafts:
            notes.append(corrections["carry_on"].format(said="".join(self._drafts)))
        # The tool is offered even where it cannot be used, which keeps the prefix cached, until that fails.
        tools = [tool.schema(self._language)] if acting or not earlier else []
        screen = Screen(self._language, scene.devices, self.request.text, self.request.may_act)
        calls: list[Call] = []
        self._calls += 1
        prompt = messages(self._language, self._persona, self.request, scene, notes)
        async with aclosing(endpoint.stream(prompt, tools)) as stream:
            async for piece in stream:
                if isinstance(piece, Call):
                    calls.append(piece)
                    continue
                screen.feed(piece)
                if not screen.holds:
                    self._draft(screen.take())
                if screen.full or (screen.fault and not screen.holds):
                    break
        if calls and not acting:
            return "forbidden"
        if calls:
            try:
                return tool.orders(calls, scene.devices)
            except Miscalled as error:
                log.info("A tool call was refused: %s", error)
                return "miscalled"
        screen.finish()
        if screen.fault:
            return screen.fault
        self._draft(screen.take())
        return []

    def _draft(self, text: str) -> None:
        if text:
            turn, revision = self.request.turn, self.request.revision
            self._bus.tell(Drafted(turn=turn, revision=revision, seq=len(self._drafts), text=text))
            self._drafts.append(text)

    async def _act(self, order: Order) -> Outcome:
        act = Act(
            turn=self.request.turn,
            revision=self.request.revision,
            entities=order.entities,
            service=order.service,
            data=order.data,
        )
        if self._cancelled or not order.possible:
            return graded(act, "FAILED", "cancelled" if self._cancelled else "unsupported")
        return await perform(self._bus, act)
