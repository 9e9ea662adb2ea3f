"""The grade of one step, from what its device reports."""

from dataclasses import dataclass

from lares.home.goals import Goal, missed
from lares_contracts.house import MOVING, UNSETTLED, Cause, Grade, Reading, Result

STOPPED_BADLY = frozenset({"jammed", "error"})
TRAVELS = ("current_position", "current_tilt_position")
# The address of a picture, or of our own speech, opens it with no login.
PRIVATE = ("access_token", "entity_picture", "entity_picture_local", "media_content_id")


def public(reading: Reading) -> Reading:
    attributes = {key: value for key, value in reading.attributes.items() if key not in PRIVATE}
    return reading.model_copy(update={"attributes": attributes})


def is_interim(result: Result) -> bool:
    return result.cause in UNSETTLED


def grade(goal: Goal, before: Reading, now: Reading, *, accepted: bool, overdue: bool = False) -> Result:
    """`accepted`: the back end has taken the step. `overdue`: the wait is over, so the result is final."""

    def result(grade: Grade, cause: Cause | None = None) -> Result:
        misses = missed(goal, now) if grade == "MISMATCH" else ()
        return Result(entity_id=now.entity_id, grade=grade, cause=cause, reading=public(now), missed=misses)

    waiting = result("UNCONFIRMED", "timeout" if overdue else "silent")
    if not (goal or accepted or overdue) and now.state in MOVING:
        return result("UNCONFIRMED", "moving")
    if not goal or before.attributes.get("assumed_state") or now.attributes.get("assumed_state"):
        return result("UNCONFIRMED", "unreadable") if accepted else waiting
    if now.state == "unavailable":
        return result("FAILED", "unavailable")
    if now.state in MOVING:
        return waiting if overdue else result("UNCONFIRMED", "moving")
    if not missed(goal, now):
        # A state that was so already proves nothing until the back end has had its say.
        fresh = before.state in MOVING or missed(goal, before)
        return result("CONFIRMED") if accepted or fresh else waiting
    if now.state in STOPPED_BADLY and (now.state, now.changed) != (before.state, before.changed):
        return result("MISMATCH")
    if overdue:
        return result("MISMATCH") if accepted and now.state != "unknown" else waiting
    travelled = any(now.attributes.get(key) != before.attributes.get(key) for key in TRAVELS)
    return result("UNCONFIRMED", "moving") if travelled else waiting


@dataclass(frozen=True)
class Pace:
    """Seconds."""

    answer: float = 0.9
    """Until an action is answered, known or not."""
    longest: float = 180
    """Until a device that is still travelling is given up on."""
    poll: float = 0.5
    """Between looks at a list, which sends no news of a renaming."""
    patience: float = 1
    """A factor on each domain's patience."""


PACE = Pace()
