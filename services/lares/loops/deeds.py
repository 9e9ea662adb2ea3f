"""What kind of thing a rule, or one of its actions, is."""

from collections.abc import Iterable

from lares_contracts.house import Do, domain
from lares_contracts.loops import Kind
from lares_contracts.rules import Becomes, Changes, Deed, Judge, Notify, Ring, Rule

LATE_SECONDS = 120

_CUMULATIVE = {
    "toggle", "press", "media_play_pause", "media_next_track", "media_previous_track", "volume_up",
    "volume_down", "increase_speed", "decrease_speed", "add_item", "remove_item", "locate", "clean_spot",
}  # fmt: skip
_STOPS = {
    "turn_off", "lock", "close_cover", "close_cover_tilt", "close_valve", "stop_cover", "stop_valve",
    "media_pause", "media_stop", "pause", "stop", "return_to_base", "dock",
}  # fmt: skip
_OFF = {"brightness": 0, "brightness_pct": 0, "percentage": 0, "position": 0, "hvac_mode": "off"}


def verb(action: Do) -> str:
    return action.service.partition(".")[2]


def repeatable(action: Do) -> bool:
    """Doing it twice is the same as doing it once. A scene sets states, so it is."""
    runs = domain(action.service) in ("script", "tool") and verb(action) != "turn_off"
    opens = action.service == "lock.open"
    steps = action.nudge or any("_step" in key for key in action.data)
    return not (runs or opens or steps or verb(action) in _CUMULATIVE)


def stops(action: Do) -> bool:
    """It is right however late it comes."""
    return verb(action) in _STOPS or any(action.data.get(key, ...) == off for key, off in _OFF.items())


def reports(deeds: Iterable[Deed]) -> bool:
    return any(isinstance(deed, Notify) and deed.text is None for deed in deeds)


def speaks(deeds: Iterable[Deed]) -> bool:
    return any(not isinstance(deed, Do) for deed in deeds)


def personal(rule: Rule) -> bool:
    """It holds words of its maker's that were not meant for the whole house."""
    return any(isinstance(deed, Judge) or _reminds(deed) for deed in rule.deeds)


def _reminds(deed: Deed) -> bool:
    return isinstance(deed, Notify) and bool(deed.text) and not deed.verbatim


def kind_of(rule: Rule) -> Kind:
    if all(map(_reminds, rule.deeds)):
        return "reminder"
    scheduled = not isinstance(rule.trigger, Becomes | Changes)
    return "alarm" if scheduled and any(isinstance(deed, Ring) for deed in rule.actions) else "rule"
