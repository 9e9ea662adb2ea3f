"""Which steps could let someone in. It goes by effect, so it looks inside groups, scenes and scripts."""

import re
import unicodedata
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from typing import Any

from lares.home.backend import ANYTHING, Backend, Failed, Mirror, Step
from lares.home.rules import DOMAINS
from lares.home.scripts import OPAQUE
from lares.home.tables import table
from lares_contracts.house import domain
from lares_contracts.reach import is_outpost
from lares_contracts.settings import EntityRules

Ruled = Mapping[str, EntityRules]
"""What the owner has said, by entity."""

GUARD = table("guard")
MOST_LOOKS = 2000
SHUTTING = frozenset({"close", "close_cover", "close_cover_tilt", "stop", "stop_cover", "stop_cover_tilt"})


@dataclass(frozen=True)
class Effect:
    """A step, and the groups, scenes and scripts that it was found in."""

    step: Step
    inside: tuple[str, ...] = ()
    opaque: str | None = None
    """Why what it does in turn is not known."""


async def effects(step: Step, house: Backend) -> AsyncIterator[Effect]:
    """A step, and every step that it leads to."""
    waiting = [Effect(step)]
    for _ in range(MOST_LOOKS):
        if not waiting:
            return
        yield (effect := waiting.pop())
        one = effect.step
        if one.entity in effect.inside:
            continue
        inner: list[Step] | None = []
        reason = f"What {one.entity} does cannot be inspected."
        if domain(one.entity) not in ("scene", "script"):
            inner = [Step(one.service, member, one.data) for member in members(one.entity, house.mirror)]
        elif one.verb != "turn_off":
            try:
                inner = await house.steps(one.entity)
            except Failed as failed:
                if failed.cause not in ("guarded", "rejected"):
                    raise
                inner, reason = None, str(failed)
        if inner is None:
            yield Effect(one, effect.inside, reason)
        waiting += [Effect(found, (*effect.inside, one.entity)) for found in inner or ()]
    yield Effect(OPAQUE, (step.entity,), "It holds too much to inspect.")


def rules_on(step: Step, ruled: Ruled) -> list[EntityRules]:
    """A target that is not named outright may be any entity that the service can work."""
    if step.entity != ANYTHING:
        return [ruled[step.entity]] if step.entity in ruled else []
    theirs = (rules for rules in ruled.values() if not is_outpost(rules.id))
    return [rules for rules in theirs if domain(step.service) in (domain(rules.id), "homeassistant")]


async def danger(step: Step, house: Backend, ruled: Ruled) -> str | None:
    """Why a step is guarded, if it is."""
    async for _, reason in dangers(step, house, ruled):
        return reason
    return None


async def dangers(step: Step, house: Backend, ruled: Ruled) -> AsyncIterator[tuple[Effect, str]]:
    """Each guarded effect, and why. The owner's `always` holds even inside what they have cleared."""
    async for effect in effects(step, house):
        for rules in rules_on(effect.step, ruled):
            if rules.guard == "always":
                yield effect, f"The owner guards {rules.id}."
        if any(one in ruled and ruled[one].guard == "never" for one in (*effect.inside, effect.step.entity)):
            continue
        if reason := effect.opaque or _own_danger(effect.step, house.mirror):
            yield effect, reason


def members(entity: str, mirror: Mirror) -> list[str]:
    attributes: Any = mirror.readings[entity].attributes if entity in mirror.readings else {}
    lists = (attributes.get(key) for key in ("entity_id", "group_entities"))
    return [str(member) for found in lists if isinstance(found, list) for member in found]


def door_like(name: str) -> bool:
    plain = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))
    words = re.findall("[a-z]+", plain.encode("ascii", "ignore").decode().lower())
    for language in GUARD["words"].values():
        nouns = [word for word in words if word not in language["fillers"]]
        door = any(word in language["doors"] for word in nouns)
        if door and nouns[0 if language["head"] == "first" else -1] not in language["others"]:
            return True
    return False


def _own_danger(step: Step, mirror: Mirror) -> str | None:
    kind, unknown = domain(step.entity or step.service), step.entity == ANYTHING
    reading, subject = mirror.readings.get(step.entity), step.entity or f"The target of {step.service}"
    attributes = reading.attributes if reading else {}
    if kind == "lock":
        return None if step.verb == "lock" else f"{subject} could be unlocked."
    if kind == "alarm_control_panel":
        # Going from one armed mode to another can switch sensors off.
        raising = step.verb == "alarm_arm_away" or (
            step.verb.startswith("alarm_arm_")
            and reading is not None
            and reading.state in ("disarmed", step.verb.replace("alarm_arm", "armed"))
        )
        return None if raising else f"{subject} could be disarmed."
    if kind == "cover":
        if step.verb in SHUTTING or (step.verb == "set_cover_position" and step.data.get("position") == 0):
            return None
        shape = attributes.get("device_class")
        door = shape in GUARD["door_classes"] if shape else unknown or _named_as_door(step.entity, mirror)
        return f"{subject} may be a door, and could be opened." if door else None
    if step.verb == "send_command" and any(
        door_like(str(step.data.get(key))) for key in ("device", "command")
    ):
        return f"{subject} may work a door."
    if kind in GUARD["judged_by_name"]:
        return f"{subject} may work a door." if unknown or _named_as_door(step.entity, mirror) else None
    if kind in ("scene", "script", "group"):
        inspectable = reading is not None and reading.state != "unavailable"
    else:
        inspectable = kind in DOMAINS or kind in GUARD["harmless"]
    return None if inspectable else f"What {step.entity or step.service} does cannot be inspected."


def _named_as_door(entity: str, mirror: Mirror) -> bool:
    names = [entity.partition(".")[2]]
    if reading := mirror.readings.get(entity):
        names.append(str(reading.attributes.get("friendly_name", "")))
    if listed := mirror.entities.get(entity):
        names += [listed.name, *listed.aliases]
    return any(map(door_like, names))
