"""What is known around a sentence: where and when it is said, and what went before."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from lares.intents.index import NOTHING, Ids
from lares_contracts import base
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
    now: datetime = field(default_factory=base.now)
    person: str | None = None
    about: Ids = NOTHING
    """What the sentence has already named in full, and may now call "the lamp"."""

    @property
    def antecedent(self) -> Ids:
        """What "it" means."""
        return {entity for step in self.last if isinstance(step, Do | Look | Why) for entity in step.entities}
