"""Asks `memory` for the facts of a prompt. One that is slow or away costs a turn next to nothing."""

import asyncio
import logging
import time
from dataclasses import dataclass
from datetime import datetime, tzinfo

from lares.agent import tact
from lares.agent.notes import Notes
from lares.agent.prompt import flat, quoted
from lares.agent.words import words
from lares.runtime.preferences import KnownPreferences
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.conversation import Converse
from lares_contracts.memory import Fact, Recall, Recalled, Whisper
from lares_contracts.settings import MemorySettings

log = logging.getLogger(__name__)

WAIT_SECONDS, GRACE_SECONDS = 0.4, 0.03
"""How long a turn waits; and how long once `memory` has been late, until it answers in time again."""
BEST_MATCHES = 3
_BYTES_A_TOKEN = 4
_LONGEST_FACT, _LONGEST_QUOTE, _MOST_TOPICS = 500, 100, 4


class Memory:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._punctual = True
        self.preferences = KnownPreferences(service)

    async def recall(self, request: Recall, patient: bool = False) -> Recalled:
        """Nothing, if no answer comes in time. `patient` waits for as long as the request lasts."""
        answer: asyncio.Future[Recalled] = asyncio.get_running_loop().create_future()
        # It outlives the wait, so as to learn when `memory` is back.
        self._service.spawn(self._ask(request, answer))
        seconds = request.seconds_left() if patient else WAIT_SECONDS if self._punctual else GRACE_SECONDS
        await asyncio.wait([answer], timeout=seconds)
        if answer.done():
            return answer.result()
        if self._punctual:
            log.warning("The memory service is late, so the model is shown no facts. See `lares status`.")
        self._punctual = False
        return Recalled()

    async def _ask(self, request: Recall, answer: asyncio.Future[Recalled]) -> None:
        began = time.monotonic()
        try:
            answer.set_result(await self._service.ask(request))
        except Trouble as trouble:
            log.debug("Nothing was recalled: %s", trouble.code)
            answer.set_result(Recalled())
        else:
            self._punctual |= time.monotonic() - began < WAIT_SECONDS

    def notes(
        self, recalled: Recalled, language: str, zone: tzinfo | None, speaker: str | None = None
    ) -> Notes:
        settings = self._service.settings
        lines = _Lines(words(language)["memory"], zone, {each.id: each.name for each in settings.people})
        name = lines.names.get(speaker or "")
        return Notes(
            speaker=lines.say["speaker"].format(name=flat(name)) if name else "",
            wishes=tact.wishes(self.preferences.of(speaker), language, topics=not recalled.overheard),
            facts=tuple(map(lines.fact, recalled.facts)),
            vital=min(len(recalled.facts), sum(fact.pinned for fact in recalled.facts) + BEST_MATCHES),
            whispers=tuple(map(lines.whisper, recalled.whispers)),
            room=_BYTES_A_TOKEN * max(0, settings.memory.tokens - MemorySettings().tokens),
        )

    def only_for(self, person: str | None, facts: tuple[Fact, ...]) -> bool:
        """Whether someone else in the house might hear what is not for them."""
        alone = person is not None and person == self._service.settings.sole_person
        return not alone and any(fact.scope != "household" for fact in facts)


class Recollection:
    """What one turn has recalled: asked for once, while the devices are read."""

    def __init__(self, memory: Memory, turn: Converse) -> None:
        self._memory = memory
        self._request = Recall(
            turn=turn.turn, revision=turn.revision, text=turn.text, persona=turn.manner.persona
        )
        self._asked: asyncio.Task[Recalled] | None = None
        self._found: Recalled | None = None

    @property
    def searched(self) -> bool:
        return self._found is not None

    def begin(self) -> asyncio.Task[Recalled]:
        self._asked = self._asked or asyncio.create_task(self._memory.recall(self._request))
        return self._asked

    async def search(self, query: str) -> Recalled:
        asked = self._request.model_dump(include={"turn", "revision", "persona"})
        self._found = await self._memory.recall(Recall(**asked, text=query, search=True), patient=True)
        return self._found

    async def recalled(self) -> Recalled:
        """With what a search found first."""
        recalled = await self.begin()
        facts = {fact.id: fact for fact in (*(self._found or Recalled()).facts, *recalled.facts)}
        return recalled.model_copy(update={"facts": tuple(facts.values())})


@dataclass(frozen=True)
class _Lines:
    say: dict[str, str]
    zone: tzinfo | None
    names: dict[str, str]

    def fact(self, fact: Fact) -> str:
        teller = flat(self.names.get(fact.owner or "") or fact.owner or self.say["someone"])
        return f"- {teller}, {self._local(fact.made):%Y-%m-%d}: {quoted(fact.text, _LONGEST_FACT)}"

    def whisper(self, whisper: Whisper) -> str:
        parts = {
            "mood": whisper.mood and self.say[whisper.mood],
            "topics": whisper.topics and quoted(", ".join(whisper.topics[:_MOST_TOPICS]), _LONGEST_QUOTE),
            "heard": whisper.heard and quoted(whisper.heard, _LONGEST_QUOTE),
            "reply": whisper.reply and quoted(whisper.reply, _LONGEST_QUOTE),
        }
        told = "; ".join(self.say[name].format(value) for name, value in parts.items() if value)
        return f"- {whisper.persona}, {self._local(whisper.at):%m-%d %H:%M}: {told}"

    def _local(self, moment: datetime) -> datetime:
        try:
            return moment.astimezone(self.zone)
        except OverflowError:
            return moment
