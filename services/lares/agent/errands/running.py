"""Running a turn's errands, and putting their results into words for its model."""

import logging
from typing import Literal

from lares.agent.errands.house import House
from lares.agent.errands.kinds import Consult, Errand, Research, Snippet, declared
from lares.agent.errands.tab import Tab
from lares.agent.honesty.occasion import Occasion
from lares.agent.prompt import Role, quoted
from lares.agent.recalling import Recollection
from lares.agent.scene import MOST_DEVICES, Device
from lares.agent.stage import Stage
from lares.agent.witness import Witness
from lares.agent.words import words
from lares.runtime.importing import imported
from lares.runtime.trouble import Trouble
from lares_contracts.house import Outcome, domain
from lares_contracts.memory import MemoryOrder
from lares_contracts.rules import Rule

log = logging.getLogger(__name__)

Ending = Literal["done", "unfinished", "unsearched"]
"""The model is not asked again: code words what was done, or that it could not be."""
MOST_ROUNDS = 3
LONGEST_FINDING = 2000
_IMPORTS = "from typing import Any, TypedDict\n"


class Errands:
    def __init__(self, stage: Stage, tab: Tab, recollection: Recollection, witness: Witness | None) -> None:
        self._stage, self._tab, self._recollection, self._witness = stage, tab, recollection, witness
        self._rounds, self._failed = 0, False
        self.findings: list[str] = []
        """Lines for the next prompt."""
        self.seen: tuple[Device, ...] = ()
        """The devices that a snippet's output may be about."""
        self.occasion: Occasion | None = None
        """How far the honesty check holds the reply to the house's readings."""
        self.report: str | None = None
        self.rule: Rule | None = None
        self.memory: list[MemoryOrder] = []
        self.llm_calls = 0

    @property
    def open(self) -> bool:
        return self._rounds < MOST_ROUNDS

    async def run(self, errands: list[Errand], role: Role, may_act: bool) -> Ending | None:
        """None: the model is to go on from `findings`."""
        self._rounds += 1
        say, endings = words(role.manner.language)["errands"], []
        for errand in errands:
            match errand:
                case Snippet():
                    endings.append(await self._snippet(errand, say, may_act))
                case Research():
                    endings.append(await self._research(errand, say, role))
                case Consult():
                    endings.append(await self._consult(errand, say))
        if any(outcome.challenge for outcome in self._tab.outcomes):
            return "done"
        failed = next((each for each in endings if each not in (None, "done")), None)
        return failed or ("done" if all(endings) else None)

    def _reported(self) -> Occasion:
        """The doors in a report are not this house's, unless the person spoke of its devices."""
        return Occasion.CHAT if self._tab.request.hinted or self.seen else Occasion.TALE

    async def _snippet(self, snippet: Snippet, say: dict[str, str], may_act: bool) -> Ending | None:
        await imported("lares.agent.errands.sandbox")
        from lares.agent.errands import sandbox

        house, before = House(self._stage, self._tab, self._recollection, may_act), len(self._tab.outcomes)
        ran = await sandbox.run(
            snippet.code, _IMPORTS + declared(), house.functions(), str(self._stage.house.inventory.zone)
        )
        if ran.error:
            log.info("A snippet failed.")
            if self._failed:
                return "unfinished"
            self._failed = True
            self.findings.append(
                say["error"].format(code=quoted(snippet.code, 1000), error=quoted(ran.error, 600))
            )
            return None
        self.rule, self.memory = house.rule or self.rule, [*self.memory, *house.memory]
        effects = [each for each in self._tab.outcomes[before:] if not (ran.printed and told(each))]
        if effects or house.rule or house.memory or (self._failed and before and not ran.printed):
            return "done"
        named = [
            each for key, each in house.seen.items() if key in ran.printed or each.entity.name in ran.printed
        ]
        self.seen = tuple(named or house.seen.values())[: 4 * MOST_DEVICES]
        self.occasion = self._reported()
        self.findings.append(say["printed"].format(text=quoted(ran.printed, LONGEST_FINDING)))
        return None

    async def _research(self, research: Research, say: dict[str, str], role: Role) -> Ending | None:
        await imported("lares.agent.errands.researcher")
        from lares.agent.errands.researcher import Researcher

        await self._tab.show(tainted=True)
        researcher = Researcher(self._stage, role, self._witness)
        try:
            report = await researcher.report(research.question, self._tab.request.text)
        except Trouble as trouble:
            log.info("Nothing was looked up: %s", trouble)
            return "unsearched"
        finally:
            self.llm_calls += researcher.caller.calls
        self.report, self.occasion = report, self._reported()
        self.findings.append(say["report"].format(text=quoted(report, LONGEST_FINDING)))
        return None

    async def _consult(self, consult: Consult, say: dict[str, str]) -> Ending | None:
        (outcome,) = await self._tab.act([consult.order])
        (result,) = outcome.results
        if result.grade not in ("CONFIRMED", "MISMATCH") or not (output := await self._tab.output(outcome)):
            return "done"
        self.occasion = self._reported()
        line = say["answered" if result.grade == "CONFIRMED" else "refused"]
        self.findings.append(
            line.format(name=result.entity_id.partition(".")[2], text=quoted(output, LONGEST_FINDING))
        )
        return None


def told(outcome: Outcome) -> bool:
    """It went well, and what it has to tell is its output."""
    return domain(outcome.service) in ("tool", "script") and all(
        each.grade == "CONFIRMED" and each.output for each in outcome.results
    )
