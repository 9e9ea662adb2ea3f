"""The request of a call that has one job and tools of its own. Nothing in its answer is streamed."""

from collections.abc import Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from lares.agent import form, prompt
from lares.agent.endpoint import Caller
from lares.agent.model import Model
from lares.agent.notes import NO_NOTES, Notes
from lares.agent.prompt import MOST_BYTES, Body, Fitted
from lares.agent.scene import Device, Scene
from lares.agent.toolbox import Call, Spec
from lares.agent.words import words
from lares.runtime.verbs import Data


@dataclass(frozen=True)
class Brief:
    language: str
    rules: str
    tools: Sequence[Spec]
    shapes: Callable[[Sequence[Device]], Sequence[Data]]
    """For the form: the calls that can be made with these devices."""
    calls: tuple[int, int]
    """The fewest and the most that the form admits."""


def body(
    brief: Brief, scene: Scene, closing: Sequence[str], by_form: bool, notes: Notes = NO_NOTES
) -> Fitted:
    """With as many of the devices and facts as fit."""
    language, say = brief.language, words(brief.language)["prompt"]
    rules = [brief.rules]
    if by_form:
        rules += [say["form_alone"], *(prompt.described(each, language, form.alone) for each in brief.tools)]

    def draft(devices: int, detailed: int, facts: int) -> Body:
        shown = scene.devices[:devices]
        lines = [
            *prompt.setting(language, scene),
            *notes.lines(language, facts),
            *prompt.listing(language, shown, detailed),
            *closing,
        ]
        messages = [prompt.message("system", "\n".join(rules)), prompt.message("user", "\n".join(lines))]
        if by_form:
            return {"messages": messages, "response_format": form.of_calls(brief.shapes(shown), *brief.calls)}
        return {"messages": messages, "tools": [each.function(language) for each in brief.tools]}

    shown = len(scene.devices)
    kept = {"devices": min(shown, 1), "detailed": 0, "facts": 0}
    wishes = (("facts", notes.vital), ("devices", shown), ("facts", len(notes.facts)), ("detailed", shown))
    prompt.grow(draft, kept, wishes, MOST_BYTES + notes.room)
    return Fitted(draft(**kept), scene.devices[: kept["devices"]], kept["facts"])


async def answer(caller: Caller, model: Model, request: Body) -> tuple[list[Call], str]:
    """The calls, and whatever was written beside them."""
    async with aclosing(caller.stream(model, request)) as stream:
        pieces = [piece async for piece in stream]
    text = "".join(piece for piece in pieces if isinstance(piece, str))
    return [piece for piece in pieces if isinstance(piece, Call)], text
