"""What is known around a sentence: where and when it is said, and what went before."""

from dataclasses import dataclass
from typing import Literal

from lares.intents.index import Ids
from lares_contracts.house import Do
from lares_contracts.understanding import Look, Step, Why


@dataclass(frozen=True)
class Situation:
    room: str | None = None
    last: tuple[Step, ...] = ()
    asked: Literal["which", "yes_no"] | None = None
    unfinished: str | None = None
    weekday: int = 0
    """Today's, with Monday as 0."""

    @property
    def antecedent(self) -> Ids:
        """What "it" means."""
        return {entity for step in self.last if isinstance(step, Do | Look | Why) for entity in step.entities}
