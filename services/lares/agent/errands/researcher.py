"""The research agent. It knows one question and nothing of the house, and can only search and read."""

import asyncio
import re
from functools import partial

from lares.agent import briefing, form, toolbox
from lares.agent.endpoint import Caller
from lares.agent.errands import pages, searching
from lares.agent.errands.kinds import LONGEST_QUESTION
from lares.agent.errands.searching import Hit
from lares.agent.honesty import without_reasoning
from lares.agent.model import Model
from lares.agent.prompt import Role, flat, quoted
from lares.agent.stage import Stage
from lares.agent.toolbox import Call, Spec
from lares.agent.witness import Witness
from lares.agent.words import words
from lares.runtime.printable import one_line
from lares.runtime.trouble import Trouble
from lares.runtime.verbs import Data, Miscalled
from lares_contracts.base import now

ROUNDS, SECONDS = 3, 45
LONGEST_HIT, LONGEST_PAGE, LONGEST_REPORT = 300, 4000, 800

_SEARCH = Spec("web_search", {"query": {"type": "string"}}, ("query",))
# By number, so that a page cannot have it make up an address, with something secret in it.
_FETCH = Spec("read_page", {"number": {"type": "integer"}}, ("number",))
_REPORT = Spec("report", {"text": {"type": "string"}}, ("text",))


class Researcher:
    def __init__(self, stage: Stage, role: Role, witness: Witness | None) -> None:
        self._stage, self._role, self._language = stage, role, role.manner.language
        self.caller = Caller(stage.bus, role.persona.id, searching.PURPOSE, witness)
        self._say = words(self._language)["research"]
        self._urls: list[str] = []
        self._lines: list[str] = []

    async def report(self, question: str, heard: str) -> str:
        """Any address that the person gave can be read too."""
        self._list([Hit(url=url.rstrip(".,;?!)")) for url in re.findall(r"https?://\S+", heard)[:2]])
        try:
            async with asyncio.timeout(SECONDS):
                await self._search(question)
                for left in reversed(range(ROUNDS)):
                    tools = (_FETCH, _SEARCH, _REPORT) if left else (_REPORT,)
                    calls, prose = await self._stage.roster.first(
                        self._role.model, partial(self._ask, question, tools)
                    )
                    if report := await self._follow(calls[0], tools) if calls else without_reasoning(prose):
                        return one_line(report, LONGEST_REPORT)
        except TimeoutError as error:
            raise Trouble("The research took too long.") from error
        raise Trouble("The LLM wrote no report.")

    async def _ask(self, question: str, tools: tuple[Spec, ...], model: Model) -> tuple[list[Call], str]:
        shapes = [form.call(each.name, each.parameters) for each in tools]
        brief = briefing.Brief(self._language, self._say["rules"], tools, lambda _: shapes, calls=(1, 1))
        closing = [*self._lines, self._say["question"].format(text=question)]
        body = briefing.body(
            brief, self._stage.house.scene(now(), None, ()), closing, bool(model.by_form)
        ).body
        with self._stage.precedence.live(model):
            return await briefing.answer(self.caller, model, body)

    async def _follow(self, call: Call, tools: tuple[Spec, ...]) -> str | None:
        """The report, if that is what it is."""
        try:
            called, arguments = toolbox.opened(call, tools)
            if called is _REPORT:
                return str(arguments.get("text") or "")
            await (self._read(arguments) if called is _FETCH else self._search(str(arguments.get("query"))))
        except Miscalled:
            self._lines.append(self._say["miscalled"])
        return None

    async def _search(self, query: str) -> None:
        query = flat(query, LONGEST_QUESTION)
        self._lines.append(self._say["searched"].format(text=quoted(query, LONGEST_QUESTION)))
        self._list(await searching.search(self._stage.bus, query, self._language))

    def _list(self, hits: list[Hit]) -> None:
        for hit in (each for each in hits if each.url not in self._urls):
            self._urls.append(hit.url)
            self._lines.append(f"{len(self._urls)}. {quoted(hit.url, 100)} {quoted(hit.text, LONGEST_HIT)}")

    async def _read(self, arguments: Data) -> None:
        numbers = {str(number): url for number, url in enumerate(self._urls, 1)}
        if (number := str(arguments.get("number"))) not in numbers:
            raise Miscalled("there is no such result")
        try:
            text = (await pages.read(numbers[number]))[: 4 * LONGEST_PAGE]
        except Trouble as trouble:
            self._lines.append(self._say["unread"].format(number=number, cause=trouble))
        else:
            self._lines.append(self._say["page"].format(number=number, text=quoted(text, LONGEST_PAGE)))
