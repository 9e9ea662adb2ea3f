"""What there is to say, which may still be growing while its start is spoken."""

import asyncio
from collections.abc import AsyncIterator

from lares.dispatcher.clauses import Clause, Clauses, readable
from lares_contracts.budget import Purpose
from lares_contracts.music import Sound
from lares_contracts.personas import Voicing

Line = tuple[Clause, Voicing]


class Script:
    def __init__(self, voicing: Voicing) -> None:
        self.voicing, self.purpose = voicing, Purpose()
        self.private = False
        """It is spoken by this machine alone."""
        self.secret = False
        """It tells what an outsider wrote, or is an intimate routine's, so it stays off the open topics."""
        self.volume = 100
        self.clauses: list[Line] = []
        """Cleaned and split, for speaking."""
        self.heard: int | None = None
        """How many clauses a speaker has played. None if it was never sent to one."""
        self._worded = self._drafted = ""
        self._splitter, self._complete, self._news = Clauses(voicing.language), False, asyncio.Event()

    @property
    def text(self) -> str:
        """For reading. A model's words lose their markup; ours hold names, which stay as they are."""
        return " ".join(filter(None, (self._worded, self._drafted and readable(self._drafted))))

    @property
    def asks(self) -> bool:
        return self.text.rstrip("\"')”»").endswith("?")

    @property
    def cut_short(self) -> bool:
        return self.heard is not None and self.heard < len(self.clauses)

    def draft(self, text: str) -> None:
        """The next piece of a model's words."""
        self._drafted += text
        self._add(self._splitter.feed(text))

    def add_sentence(self, text: str) -> None:
        if text:
            self._end_draft()
            self._worded = f"{self._worded} {text}".strip()
            # The space lets it be spoken without waiting for what follows.
            self._add(self._splitter.feed(f"{text} "))

    def extend(self, other: "Script", speaker: str | None = None) -> None:
        """Go on with the whole of another. A reader is told the name of a new `speaker`."""
        self.recast(other.voicing)
        self._worded = " ".join(filter(None, (self._worded, speaker and f"{speaker}:", other.text)))
        self._add([clause for clause, _ in other.clauses])

    def add_sound(self, sound: Sound, name: str) -> None:
        """A clause of its own, and no part of the text."""
        self.recast(self.voicing)
        self._add([Clause(name, sound=sound)])

    def recast(self, voicing: Voicing) -> None:
        """What follows is in another voice."""
        self._end_draft()
        self._add(self._splitter.finish())
        self.voicing, self._splitter = voicing, Clauses(voicing.language)

    def finish(self) -> None:
        self._complete = True
        self._add(self._splitter.finish())

    async def unheard(self) -> AsyncIterator[Line]:
        at = self.heard or 0
        while at < len(self.clauses) or not self._complete:
            if at < len(self.clauses):
                yield self.clauses[at]
                at += 1
            else:
                self._news.clear()
                await self._news.wait()

    def _end_draft(self) -> None:
        """So that markup which a model left open cannot swallow what code says next."""
        if self._drafted:
            self._worded, self._drafted = self.text, ""
            self._add(self._splitter.finish())

    def _add(self, clauses: list[Clause]) -> None:
        self.clauses += [(clause, self.voicing) for clause in clauses]
        self._news.set()


def written(text: str, voicing: Voicing) -> Script:
    script = Script(voicing)
    script.add_sentence(text)
    script.finish()
    return script
