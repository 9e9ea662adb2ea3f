"""Plain states, such as `open` for a door's sensor, in Home Assistant's terms."""

from collections.abc import Sequence
from dataclasses import dataclass

from lares.agent.compiling.mistakes import Declined, Mistake
from lares.agent.compiling.schema import ANYONE, ME, Test
from lares.agent.scene import Device
from lares.runtime import verbs
from lares_contracts.house import Entity, domain
from lares_contracts.rules import Condition
from lares_contracts.understanding import Decline

NO_DEVICE = Decline(reason="no_device")
Meaning = tuple[tuple[str, ...], bool]
"""The states, and whether it is any but those."""


def _same(*states: str) -> dict[str, Meaning]:
    return {state: ((state,), False) for state in states}


def _all_mean(state: str, *words: str) -> dict[str, Meaning]:
    return dict.fromkeys((state, *words), ((state,), False))


_SWITCHED = ("light", "switch", "fan", "input_boolean", "siren", "remote", "humidifier", "script")
_FIXED: dict[str, dict[str, Meaning]] = {
    **dict.fromkeys(_SWITCHED, _same("on", "off")),
    **dict.fromkeys(("cover", "valve"), _same("open", "closed", "opening", "closing")),
    "binary_sensor": _all_mean("on", "open", "unlocked", "detected", "occupied", "wet", "home")
    | _all_mean("off", "closed", "locked", "clear", "dry", "away"),
    "lock": _all_mean("locked", "closed") | _all_mean("unlocked", "open") | _same("jammed"),
    "person": _same("home") | dict.fromkeys(("away", "not_home"), (("home",), True)),
}
# These have further states, which `home` checks.
_SOME: dict[str, dict[str, Meaning]] = {
    **{kind: {"on": (("off",), True)} for kind in ("climate", "water_heater")},
    "media_player": {"on": (("off", "standby"), True), "off": (("off", "standby"), False)},
    "vacuum": _all_mean("cleaning", "on") | _all_mean("docked", "off", "home"),
    "alarm_control_panel": dict.fromkeys(
        ("on", "armed"), (("armed_away", "armed_home", "armed_night", "armed_vacation"), False)
    )
    | _all_mean("disarmed", "off"),
}
# The attribute that a number is about, and how many of its units make one of those said.
_MEASURES: dict[str, tuple[str | None, float]] = {
    **dict.fromkeys(("sensor", "number", "input_number", "counter", "todo"), (None, 1)),
    **dict.fromkeys(("climate", "water_heater"), ("current_temperature", 1)),
    **dict.fromkeys(("cover", "valve"), ("current_position", 1)),
    "weather": ("temperature", 1),
    "humidifier": ("current_humidity", 1),
    "fan": ("percentage", 1),
    "light": ("brightness", 2.55),
    "media_player": ("volume_level", 0.01),
}


@dataclass(frozen=True)
class Known:
    """All that a rule may name."""

    devices: Sequence[Device] = ()
    people: Sequence[Entity] = ()
    speaker: str | None = None

    def named(self, names: Sequence[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(one for name in names for one in self._one(name.strip().casefold())))

    def _one(self, name: str) -> list[str]:
        if name in (ME, ANYONE, "everyone"):
            if not self.people:
                raise Declined(NO_DEVICE)
            return [self._me()] if name == ME else [each.id for each in self.people]
        try:
            return [verbs.find(name, [*(each.entity for each in self.devices), *self.people])]
        except verbs.Unshown:
            raise Mistake("device", NO_DEVICE) from None

    def _me(self) -> str:
        called = [each for each in self.people if self.speaker in _names(each)] or self.people
        if len(called) != 1:
            raise Declined(Decline(reason="who"))
        return called[0].id


def _names(person: Entity) -> set[str]:
    names = [name.casefold() for name in (person.id.partition(".")[2], person.name, *person.aliases)]
    return {*names, *(name.split(" ")[0] for name in names)}


def changes(test: Test) -> bool:
    return test.state.strip().lower() in ("changes", "change", "changed")


def condition(test: Test, known: Known) -> Condition:
    entities, state = known.named(test.entities), test.state.strip()
    every = test.all or "everyone" in test.entities
    unfit = Mistake("state", Decline(reason="unsupported", candidates=entities))
    side, _, number = state.lower().partition(" ")
    if side in ("above", "below"):
        measures = {_MEASURES.get(domain(one)) for one in entities}
        if len(measures) > 1 or not (measure := measures.pop()):
            raise unfit
        try:
            limit = round(verbs.number(number or test.value) * measure[1], 6)
        except verbs.Miscalled:
            raise Mistake("state") from None
        above, below = (limit, None) if side == "above" else (None, limit)
        return Condition(entities=entities, attribute=measure[0], above=above, below=below, every=every)
    if changes(test):
        raise Mistake("state")
    negated = side == "not"
    meanings = [_meaning(domain(one), state[len("not ") :] if negated else state) for one in entities]
    found = [each for each in meanings if each]
    if len(found) < len(meanings):
        raise unfit
    # Beside a player, a lamp's "on" is "not off" too.
    if any(other for _, other in found):
        found = [(("off",), True) if each == (("on",), False) else each for each in found]
    if len({other for _, other in found}) > 1:
        raise unfit
    states = tuple(dict.fromkeys(one for some, _ in found for one in some))
    return Condition(entities=entities, states=states, other=found[0][1] != negated, every=every)


def _meaning(kind: str, state: str) -> Meaning | None:
    plain = state.lower()
    if kind in _FIXED:
        return (_FIXED[kind] | _same("unavailable")).get(plain)
    return _SOME[kind].get(plain, ((plain,), False)) if kind in _SOME else ((state,), False)
