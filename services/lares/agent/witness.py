"""Tells a turn's trace of each call of a model, once the call is over, so that no word waits for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from lares.agent.prompt import Body
from lares.agent.toolbox import Call
from lares.runtime.bus import Bus
from lares_contracts.conversation import Converse
from lares_contracts.prompting import Prompted, PromptPart, ToolCall

LONGEST_WRITTEN, LONGEST_ARGUMENTS, MOST_CALLS = 4000, 1000, 12


def _cut(text: str, longest: int) -> str:
    """A model can send half a surrogate pair, which JSON cannot carry."""
    return text[:longest].encode(errors="replace").decode()


@dataclass
class Witness:
    bus: Bus
    request: Converse
    private: bool = False
    """The model has been shown a private entity."""

    def saw(
        self, model: str, body: Body, pieces: Sequence[str | Call], first_ms: float | None, took_ms: float
    ) -> None:
        calls = [piece for piece in pieces if isinstance(piece, Call)][:MOST_CALLS]
        self.bus.tell(
            Prompted(
                turn=self.request.turn,
                revision=self.request.revision,
                model=model,
                prompt=tuple(PromptPart(**message) for message in body["messages"]),
                tools=tuple(tool["function"]["name"] for tool in body.get("tools", ())),
                wrote=_cut("".join(piece for piece in pieces if isinstance(piece, str)), LONGEST_WRITTEN),
                calls=tuple(
                    ToolCall(name=_cut(call.name, 100), arguments=_cut(call.arguments, LONGEST_ARGUMENTS))
                    for call in calls
                ),
                first_ms=first_ms,
                took_ms=took_ms,
                private_to=self.request.person if self.private else None,
            )
        )
