"""The part of a prompt that comes from the memory."""

from collections.abc import Sequence
from dataclasses import dataclass

from lares.agent.words import words


@dataclass(frozen=True)
class Notes:
    """What the memory adds to the last message, a line each, the most telling first."""

    speaker: str = ""
    wishes: Sequence[str] = ()
    facts: Sequence[str] = ()
    vital: int = 0
    """How many of the facts come before history and the details of devices."""
    whispers: Sequence[str] = ()
    room: int = 0
    """Bytes above the cap that the owner has granted to facts."""

    def lines(self, language: str, facts: int, whispers: int = 0) -> list[str]:
        say = words(language)["memory"]
        return [
            *([self.speaker] if self.speaker else []),
            *self.wishes,
            *([say["facts"], *self.facts[:facts]] if facts else []),
            *([say["whispers"], *self.whispers[:whispers]] if whispers else []),
        ]


NO_NOTES = Notes()
