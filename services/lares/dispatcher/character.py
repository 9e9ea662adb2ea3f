"""A persona at one moment: how it sounds, and its own way to put what code has to say."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from lares_contracts.base import Language
from lares_contracts.house import Outcome
from lares_contracts.personas import Delivery, Persona, Phrases, Voicing
from lares_contracts.turns import Reason

_OUTCOME = "{outcome}"


@dataclass(frozen=True)
class Character:
    persona: Persona
    reason: Reason
    language: Language
    hour: int

    @property
    def voicing(self) -> Voicing:
        delivery = Delivery(**self.persona.block(self.hour).model_dump(include=set(Delivery.model_fields)))
        return Voicing(persona=self.persona.id, language=self.language, delivery=delivery)

    def phrase(self, key: str) -> str | None:
        lines: Sequence[str] = getattr(self._phrases, key, ())
        return random.choice(lines) if lines else None

    def framed(self, sentence: str, outcomes: Sequence[Outcome]) -> str:
        """The sentence is always said whole. What is still in doubt gets no flourish either way."""
        grades = {result.grade for outcome in outcomes for result in outcome.results}
        key = "confirmed" if grades == {"CONFIRMED"} else "failed" if grades & {"MISMATCH", "FAILED"} else ""
        return sentence and (self.phrase(key) or _OUTCOME).replace(_OUTCOME, sentence)

    def stock(self) -> list[str]:
        return [part for _, lines in self._phrases for line in lines for part in line.split(_OUTCOME)]

    @property
    def _phrases(self) -> Phrases:
        return self.persona.phrases.get(self.language) or Phrases()
