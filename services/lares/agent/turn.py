"""One persona turn: ask the model, then let its words through or carry out its calls."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from lares.agent import honesty, prompt, toolbox
from lares.agent.compiling.compiler import Compiled, Compiler, answers_a_question
from lares.agent.compiling.mistakes import Mistake
from lares.agent.endpoint import Caller
from lares.agent.errands.kinds import NO_MEANS, Errand, Research, means
from lares.agent.errands.running import Ending, Errands, told
from lares.agent.errands.tab import Tab
from lares.agent.failures import Unreachable
from lares.agent.honesty import Fault, Screen
from lares.agent.memory_tool import Search
from lares.agent.model import Model
from lares.agent.prompt import Offer, Role
from lares.agent.recalling import Recollection
from lares.agent.scene import Scene
from lares.agent.spoken import Spoken
from lares.agent.stage import Stage
from lares.agent.toolbox import Call, Deed, Forbidden, Handoff, Later, Reach
from lares.agent.witness import Witness
from lares.agent.words import words
from lares.runtime.metering import Unaffordable
from lares.runtime.trouble import Trouble
from lares.runtime.verbs import Miscalled, Order
from lares_contracts.budget import Purpose
from lares_contracts.conversation import Converse, Conversed, Drafted
from lares_contracts.memory import MemoryOrder

log = logging.getLogger(__name__)

T = TypeVar("T")
Decided = list[Deed] | Compiled | Fault
TRIES = 2
SPARE_SECONDS = 1
"""Kept back from the deadline, so that the answer still finds someone waiting."""


class Turn:
    def __init__(self, stage: Stage, request: Converse, traced: bool = False) -> None:
        self._stage, self.request = stage, request
        self._witness = Witness(stage.bus, request) if traced else None
        self._caller = Caller(stage.bus, request.manner.persona, Purpose(), self._witness)
        self._spoken = Spoken(request.said)
        self._recollection = Recollection(stage.memory, request)
        self._engine: str | None = None
        self._tab = Tab(stage.bus, request, self._witness)
        self._errands = Errands(stage, self._tab, self._recollection, self._witness)
        self._ending: Ending | None = None
        self._may_act = request.may_act
        self._thinking: asyncio.Task[Decided] | None = None

    def cancel(self) -> None:
        """Stop the model, and any action not yet sent. One that was sent is still read back."""
        self._tab.cancelled = True
        if self._thinking:
            self._thinking.cancel()

    async def run(self) -> Conversed:
        thinking = self._thinking = asyncio.create_task(self._think())
        try:
            decided = await thinking
        except asyncio.CancelledError:
            if self._tab.cancelled:
                raise Trouble("The turn was cancelled.", "cancelled") from None
            raise
        except (Unreachable, Unaffordable, TimeoutError) as error:
            log.info("The LLM gave no answer: %s", str(error) or "it ran past the turn's deadline.")
            if isinstance(error, Unaffordable):
                return self._conversed(failure="spent" if error.spent else "unpaid")
            return self._conversed(failure="unreachable")
        if isinstance(decided, str):
            return self._conversed(failure="empty" if decided == "empty" else "bluffed")
        if isinstance(decided, Compiled):
            return self._conversed(rule=decided.rule, declined=decided.declined)
        if not await self._do(decided) or self._ending in ("unfinished", "unsearched"):
            return self._conversed(failure=self._ending or "unfinished")
        handoff = next((deed.persona for deed in decided if isinstance(deed, Handoff)), None)
        return self._conversed(answered=not (decided or self._ending), handoff=handoff)

    async def _do(self, deeds: list[Deed]) -> bool:
        """False if they were too many."""
        self._errands.memory += [deed for deed in deeds if isinstance(deed, MemoryOrder)]
        with suppress(Miscalled):
            await self._tab.act([deed for deed in deeds if isinstance(deed, Order)])
            return True
        return False

    def _conversed(self, answered: bool = False, **ending: Any) -> Conversed:
        """`answered`: the model had the last word, so what its errands brought back need not be read out."""
        request, errands, outcomes = self.request, self._errands, self._tab.outcomes
        own = bool(errands.memory) and honesty.first_person(request.text, request.manner.language)
        if ending.get("failure") in ("empty", "bluffed"):
            # "I haven't done anything" would be untrue, and what was found can be told without the model.
            if errands.report or any(map(told, outcomes)):
                ending = {"report": errands.report}
            elif outcomes or errands.memory or errands.rule:
                ending = {"failure": "unfinished"}
        return Conversed(
            drafts=len(self._spoken.drafts),
            llm_calls=self._caller.calls + errands.llm_calls,
            engine=self._engine,
            outcomes=tuple(each for each in outcomes if not (answered and told(each))),
            consulted=tuple(each for each in outcomes if answered and told(each)),
            memory=tuple(each.model_copy(update={"own": own}) for each in dict.fromkeys(errands.memory)),
            **{"rule": errands.rule, **ending},
        )

    async def _think(self) -> Decided:
        request = self.request
        async with asyncio.timeout(request.seconds_left() - SPARE_SECONDS):
            role, later = await self._stage.casting.role(request.manner), Later()
            if not (request.may_act and (request.deferred or answers_a_question(request))):
                decided = await self._talk(role)
                if isinstance(decided, str) or not decided or not isinstance(decided[0], Later):
                    return decided
                later = decided[0]
            if (compiled := await self._compile(role, later)) != Compiled():
                return compiled
            # It may have been meant for later all the same.
            self._may_act = False
            return await self._talk(role)

    async def _talk(self, role: Role) -> list[Deed] | Fault:
        self._recollection.begin()
        while not self._ending:
            decided = await self._twice(role, partial(self._try, role))
            if isinstance(decided, str):
                return decided
            if decided and isinstance(decided[0], Search):
                await self._recollection.search(decided[0].query)
            elif errands := [deed for deed in decided if isinstance(deed, Errand)]:
                if any(isinstance(each, Research) for each in errands) and not self._spoken.drafts:
                    self._draft(f"{words(role.manner.language)['errands']['moment']} ")
                # What was decided beside them comes first, before they can bring outside text.
                done = await self._do(decided)
                self._ending = await self._errands.run(errands, role, self._may_act) if done else "unfinished"
            else:
                return decided
        return []

    async def _compile(self, role: Role, later: Later) -> Compiled | Fault:
        compiler = Compiler(self._caller, self.request, self._stage.house.people)
        compiled = await self._twice(role, compiler.attempt)
        if isinstance(compiled, Mistake):
            return Compiled(declined=compiled.decline) if compiled.decline else "miscalled"
        if compiled.question:
            self._draft(compiled.question)
        elif compiled.also_now or (later.also_now and compiled.rule):
            self._draft(f"{words(self.request.manner.language)['compile']['not_now']} ")
        return compiled

    async def _twice(self, role: Role, work: Callable[[Model, Scene, Any], Awaitable[T]]) -> T:
        """A `Fault` or a `Mistake` is given to the next try."""
        earlier = None

        async def attempt(model: Model) -> T:
            with self._stage.precedence.live(model):
                # Read for each try, since the one before may have taken half a minute.
                scene = await self._stage.scene(self.request)
                if self._witness:
                    self._witness.private |= scene.private
                await self._tab.show(tainted=scene.tainted)
                decided = await work(model, scene, earlier)
            self._engine = model.engine_id
            return decided

        for _ in range(TRIES):
            decided = await self._stage.roster.first(role.model, attempt)
            if not isinstance(decided, str | Mistake):
                break
            earlier = decided
            log.info("The model's answer was set aside: %s", earlier)
        return decided

    def _closing(self, reach: Reach, earlier: Fault | None) -> list[str]:
        said = words(self.request.manner.language)
        lines = [] if reach.may_act else [said["prompt"]["words_only"]]
        if reach.others and not reach.may_hand_off:
            lines.append(said["prompt"]["yourself"])
        if self._recollection.searched:
            lines.append(said["memory"]["searched"])
        if earlier:
            lines.append(said["corrections"][earlier])
        if self._spoken.drafts:
            lines.append(said["corrections"]["carry_on"].format(said=self._spoken.text[-300:]))
        return [*lines, said["prompt"]["heard"].format(text=self.request.text)]

    async def _try(self, role: Role, model: Model, scene: Scene, earlier: Fault | None) -> list[Deed] | Fault:
        request = self.request
        recalled = await self._recollection.recalled()
        notes = self._stage.memory.notes(recalled, role.manner.language, scene.time.tzinfo, request.person)
        await self._tab.show(tainted=any(fact.tainted for fact in recalled.facts))
        # A form tempts a small model to use whatever it has room for.
        may_search = not (earlier or self._recollection.searched or (model.by_form and not recalled.facts))
        # So a sentence about devices leaves it room for those alone. One for later comes as `deferred`.
        wide = not (model.by_form and request.hinted)
        reach = Reach(
            scene.devices,
            role.others,
            may_act=self._may_act,
            may_hand_off=request.may_hand_off and wide,
            may_arrange=self._may_act and wide,
            may_keep=self._may_act and wide,
            may_search=may_search,
            means=NO_MEANS if request.confined else means(self._stage.bus.settings),
            may_send=self._errands.open,
        )
        # A tool is described even where it cannot be used, which keeps the prefix cached, until that fails.
        described = toolbox.allowed(reach) if earlier and not model.by_form else toolbox.offered(reach)
        offer = Offer(described, reach if model.by_form else None, reach.means, self._errands.findings)
        closing = self._closing(reach, earlier)
        body, shown, room_for = prompt.body(role, scene, offer, closing, request.history, notes)
        # After a sentence that came to no rule, a bare "okay" would pass for having made one.
        asked = request if self._may_act == request.may_act else request.model_copy(update={"unmet": True})
        facts = [fact.text for fact in recalled.facts[:room_for]]
        screen = Screen(
            role.manner.language, (*shown, *self._errands.seen), asked, facts, occasion=self._errands.occasion
        )
        calls: list[Call] = []
        self._spoken.start_again()
        async with aclosing(self._caller.stream(model, body)) as stream:
            async for piece in stream:
                if isinstance(piece, Call):
                    calls.append(piece)
                    continue
                screen.feed(piece)
                self._draft(screen.take())
                # A claim is often followed by the very call that makes it true.
                hopeful = screen.holds or (request.may_act and (shown or screen.keeps))
                if screen.full or (screen.fault and not hopeful):
                    break
        if calls:
            try:
                return toolbox.deeds(calls, replace(reach, devices=shown))
            except (Miscalled, Forbidden) as error:
                log.info("A tool call was refused: %s", error)
                return "forbidden" if isinstance(error, Forbidden) else "miscalled"
        screen.finish()
        if screen.fault:
            return screen.fault
        self._draft(screen.take())
        return []

    def _draft(self, text: str) -> None:
        request = self.request
        seq = request.first_draft + len(self._spoken.drafts)
        if fresh := self._spoken.add(text):
            self._stage.bus.tell(Drafted(turn=request.turn, revision=request.revision, seq=seq, text=fresh))
