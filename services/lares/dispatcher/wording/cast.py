"""What the personas say of themselves, and of the budget."""

from collections.abc import Sequence

from lares.dispatcher.wording.phrasebook import Phrasebook
from lares_contracts.budget import Noticed
from lares_contracts.personas import Dial, Persona
from lares_contracts.understanding import SmallTalk

MOST_NAMED = 8


class CastWording:
    def __init__(self, book: Phrasebook) -> None:
        self._book = book

    def greeting(self, persona: Persona) -> str:
        return self._book.say("cast", "greeting", name=persona.name)

    def introduction(self, persona: Persona) -> str:
        return self._book.say("cast", "introduction", name=persona.name)

    def others(self, personas: Sequence[Persona]) -> str:
        names = self._book.join([persona.name for persona in personas], "or", MOST_NAMED)
        return self._book.say("cast", "others" if names else "alone", names=names)

    def small_talk(self, kind: SmallTalk) -> str:
        return self._book.say("cast", kind)

    def variant(self, variant: str) -> str:
        return self._book.say("cast", variant)

    def dial(self, dial: Dial, value: int) -> str:
        return self._book.say("cast", dial, value=self._book.percent(value))

    def out_of_range(self) -> str:
        return self._book.say("cast", "out_of_range")

    def notice(self, notice: Noticed) -> str:
        return self._book.say("budget", notice.about, spent=self._book.number(notice.spent, 2))
