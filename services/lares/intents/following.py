"""Ellipsis: "and the hall too" is the last step over again, on something else."""

from dataclasses import replace

from lares.intents import actions
from lares.intents.frame import Frame
from lares.intents.index import Ids, Index
from lares.intents.language import Kind
from lares.intents.words import Words
from lares_contracts.house import Do, domain
from lares_contracts.understanding import Look, Step

_CARRIED = (
    "light", "fan", "covering", "window", "thermostat", "thermometer", "humidity", "tv", "player", "lock",
    "sprinkler", "everything",
)  # fmt: skip
"""The kinds that a bare room may stand for. Plugs are not among them: one of them is the freezer's."""


def again(index: Index, last: tuple[Step, ...], target: Words) -> Frame | None:
    """The frame that does to the target what the last steps did. None if they were of several sorts."""
    steps = [step for step in last if isinstance(step, Do | Look)]
    frames = [_frame(step) for step in steps]
    if not frames or frames[0] is None or any(frame != frames[0] for frame in frames):
        return None
    kind = _kind(index, {entity for step in steps for entity in step.entities})
    if isinstance(steps[0], Look) and steps[0].about == "temperature":
        kind = index.language.kinds["temperature"]
    return replace(frames[0], target=target, implied=kind)


def _frame(step: Do | Look) -> Frame | None:
    if isinstance(step, Look):
        slots = {"about": step.about, "scope": step.scope, "state": step.state or "", "day": step.day}
        return Frame("look", slots=slots)
    name, service = step.service.split(".")
    if not step.data and not step.nudge:
        for verb in ("turn_on", "turn_off", "open", "close"):
            if actions.SERVICES[verb].get(name) == service:
                return Frame(verb)
    return Frame("again", domains=(domain(step.service),), slots={"like": step}) if name != "todo" else None


def _kind(index: Index, entities: Ids) -> Kind | None:
    kinds = (index.language.kinds[name] for name in _CARRIED)
    return next((kind for kind in kinds if entities <= index.members(kind)), None)
