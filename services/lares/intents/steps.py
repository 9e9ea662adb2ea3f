"""Holds a frame against the house, and gives the steps that it stands for."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from lares.intents import actions
from lares.intents.answers import MOST_CANDIDATES, Choice
from lares.intents.frame import Frame
from lares.intents.index import NOTHING, Ids, Index
from lares.intents.situation import Situation
from lares.intents.sparing import spare
from lares.intents.targets import Found, Search
from lares.intents.timers import order_of
from lares_contracts.house import Do, domain
from lares_contracts.understanding import Decline, Dismiss, Look, Step, TakeBack, Tell, Why

MOST_TARGETS = 5000
_WAYS_IN = ("lock.unlock", "lock.open", "alarm_control_panel.alarm_disarm")

_ON_OFF = ("light", "switch", "fan", "input_boolean", "binary_sensor", "humidifier", "siren", "remote")
# These are "on" in many ways (playing, heating), so the reply gives their state rather than a yes or no.
_MODAL: dict[str, str | None] = dict.fromkeys(
    ("media_player", "climate", "water_heater", "vacuum", "lawn_mower")
)
_STATES: dict[str, dict[str, str | None]] = {
    # For each state that is asked about: the types that can be in it, and what they call it.
    "on": {**dict.fromkeys(_ON_OFF, "on"), **_MODAL, "valve": "open"},
    "off": {**dict.fromkeys(_ON_OFF, "off"), **_MODAL, "valve": "closed"},
    "open": {"cover": "open", "valve": "open", "binary_sensor": "on"},
    "closed": {"cover": "closed", "valve": "closed", "binary_sensor": "off"},
    "armed": {"alarm_control_panel": None},
    "low": {"binary_sensor.battery": "on", "sensor": None},
    "home": {"person": "home", "device_tracker": "home", "vacuum": "docked", "lawn_mower": "docked"},
    **{state: {"cover": state, "valve": state} for state in ("opening", "closing")},
    **{state: {"lock": state} for state in ("locked", "unlocked")},
    **{state: {"media_player": state} for state in ("playing", "paused")},
    **{state: {"vacuum": state, "lawn_mower": state} for state in ("docked", "cleaning")},
}
_MEASURES = {
    "temperature": ("climate", "water_heater", "weather", "sensor.temperature"),
    "humidity": ("climate", "humidifier", "weather", "sensor.humidity"),
    "weather": ("weather",),
    "items": ("todo",),
    "events": ("calendar",),
}


@dataclass(frozen=True)
class Plan:
    """The steps of one clause."""

    steps: tuple[Step, ...]
    early: bool = True
    reversible: bool = True
    guessed: bool = False
    asks: bool = False
    about: Ids = NOTHING
    """What "it" would mean in the next clause."""
    felt: bool = False
    """It answers a complaint, which beside a command is only a remark."""
    final: bool = False
    """It cannot be put back, and matters more than a skipped song."""
    loose: bool = False
    """No template took it: it was read by its gist."""
    opens: bool = False
    """It unlocks, disarms or opens a way in, so it has to be asked for in so many words."""


UNSUPPORTED = Plan((Decline(reason="unsupported"),))
_FIXED = {
    "dismiss": Plan((Dismiss(),)),
    "time": Plan((Tell(subject="time"),), asks=True),
    "date": Plan((Tell(subject="date"),), asks=True),
    "unsupported": UNSUPPORTED,
    "take_back": Plan((TakeBack(),), early=False, reversible=False),
}


@dataclass(frozen=True)
class Planner:
    index: Index
    situation: Situation
    choice: Choice | None = None

    def plan(self, frame: Frame) -> Plan | None:
        """None if the frame makes no sense in this house."""
        if frame.verb in _FIXED:
            return _FIXED[frame.verb] if not frame.place or frame.verb == "unsupported" else None
        if frame.verb == "timer":
            order = order_of(frame, self.index.language)
            return Plan((order,), asks=order.verb == "status") if order else None
        if frame.verb == "further":
            return self._further()
        return {"look": self._look, "why": self._why}.get(frame.verb, self._do)(frame)

    def find(self, frame: Frame, able: Ids, **options: Any) -> list[Found] | None:
        index, language, antecedent = self.index, self.index.language, self.situation.antecedent
        if frame.domains:
            able = able & index.of_types(frame.domains)
        pronoun = len(frame.target) == 1 and frame.target[0] in language.pronouns
        if pronoun or (not frame.target and frame.verb != "look"):
            if antecedent and antecedent <= able and not (frame.place or frame.spared):
                return [Found(antecedent, named=True)]
            if pronoun and not frame.slots.get("impersonal"):  # As in "make it warmer".
                return None
            frame = replace(frame, target=())
        place = index.places.meanings[language.key(frame.place)] if frame.place else None
        search = Search(index, able, self.situation.room, frame.implied, place, **options)
        noun = language.nouns.get(language.key(frame.target))
        if (
            self.situation.about
            and noun
            and not noun[1]
            and not (place or frame.spared or options.get("reach") == "house")
        ):
            meant = replace(search, able=able & self.situation.about).find(frame.target)
            if meant and not declined(meant):
                return meant
        found = spare(search, frame) if frame.spared else search.find(frame.target)
        if not (found and self.choice):
            return found
        settled = [
            self.choice.settle(index, each, search.room) if each.problem == "ambiguous" else each
            for each in found
        ]
        return [each for each in settled if each] if all(settled) else None

    def _do(self, frame: Frame) -> Plan | None:
        index, like = self.index, frame.slots.get("like")
        able = index.of_types(frame.domains if like else actions.reach(frame.verb, frame.slots))
        if frame.verb in ("up", "down"):  # "Turn the garage down" must move no door.
            able = able - (index.of_types(("cover",)) - self._coverings())
        reach = "plural" if frame.verb == "lock" else "room"
        found = self.find(frame, able, reach=reach, together=frame.verb in ("pause", "mute", "unmute"))
        if found is None:
            return None
        if problem := declined(found):
            return None if "felt" in frame.slots else problem
        # To some, "turn the AC up" means colder.
        cooling = any(each.kind == index.language.kinds["cooling"] for each in found)
        if cooling and frame.verb == "up" and not frame.domains and "step" not in frame.slots:
            return None
        if frame.verb in ("open", "activate", "position", "level") and any(map(self._some_door, found)):
            return None
        by_domain = defaultdict(list)
        for entity in sorted(frozenset().union(*(each.entities for each in found))):
            by_domain[domain(entity)].append(entity)
        steps = [
            like.model_copy(update={"entities": tuple(group)})
            if like
            else actions.call(frame.verb, name, tuple(group), frame.slots)
            for name, group in by_domain.items()
        ]
        return self._weighed([step for step in steps if step], found) if all(steps) else UNSUPPORTED

    def _some_door(self, found: Found) -> bool:
        """ "The door" is not the garage's just because no other door has a motor."""
        index, doors = self.index, self.index.language.kinds["door"]
        near = index.in_room.get(self.situation.room, NOTHING) if self.situation.room else NOTHING
        others = (index.members(doors) & index.of_types(("lock",))) - found.entities
        return found.kind == doors and not found.named and bool(others) and not found.entities <= near

    def _weighed(self, steps: list[Do], found: list[Found]) -> Plan:
        harmless = reversible = True
        opens = final = False
        for step in steps:
            name, service = step.service.split(".")
            solid = set(step.entities) - self._coverings() if name == "cover" else NOTHING
            harmless &= name in ("light", "fan", "media_player", "cover") and not solid
            doors = solid - self.index.members(self.index.language.kinds["window"])
            one_way = actions.one_way(name, service) or bool(doors)
            reversible &= not one_way
            final |= one_way and name != "media_player" and not service.startswith("stop")
            opens |= step.service in _WAYS_IN or (
                bool(doors) and service not in ("close_cover", "stop_cover")
            )
        early = harmless and reversible and all(each.named for each in found)
        about = {entity for step in steps for entity in step.entities}
        guessed = any(each.guessed for each in found)
        return Plan(tuple(steps), early, reversible, guessed, about=about, final=final, opens=opens)

    def _further(self) -> Plan | None:
        """ "A bit more"."""
        last = self.situation.last
        steps = [step for step in last if isinstance(step, Do) and actions.relative(step)]
        known = self.situation.antecedent <= self.index.entities.keys()
        return self._weighed(steps, []) if steps and known and len(steps) == len(last) else None

    def _why(self, frame: Frame) -> Plan | None:
        about = frame.slots["about"]
        if not frame.target or (about == "deed" and frame.target[0] in self.index.language.pronouns):
            return Plan((Why(about=about),), asks=True)
        states = tuple(_STATES.get(frame.slots.get("state", ""), ()))
        everything = self.index.entities.keys()
        found = (states and self.find(frame, self.index.of_types(states))) or self.find(frame, everything)
        if not found:
            return None
        entities = frozenset().union(*(each.entities for each in found))
        # "The light" is the one that was just asked for.
        if meant := entities & self.situation.antecedent:
            entities = frozenset(meant)
        elif problem := declined(found):
            return replace(problem, asks=True)
        why = Why(about=about, entities=tuple(sorted(entities)[:MOST_CANDIDATES]))
        return Plan((why,), guessed=any(each.guessed for each in found), asks=True, about=entities)

    def _day(self, said: str | int | None) -> int | None:
        """`w0` is the coming Monday."""
        if isinstance(said, str) and said.startswith("w"):
            return (int(said[1:]) - self.situation.weekday) % 7
        return None if said is None else int(said)

    def _look(self, frame: Frame) -> Plan | None:
        index, slots = self.index, frame.slots
        about, scope = slots.get("about", "state"), slots.get("scope", "each")
        states = _STATES.get(slots.get("state", ""), {})
        types = tuple(states) or _MEASURES.get(about)
        able = index.of_types(types) if types else index.entities.keys()
        found = self.find(frame, able, reach="room" if scope == "each" else "house")
        if about == "events" and not frame.target:
            found = self.find(frame, able, reach="house")
        if found and not self.choice and any(each.problem == "ambiguous" for each in found):
            found = self.find(frame, able, reach="plural") or found  # Reading all of them does no harm.
        if found is None and scope == "each" and index.language.key(frame.target) in index.names.meanings:
            # "Is the front door open?", of a lock: say how it stands.
            found = self.find(frame, index.entities.keys()) if states else None
        if found is None:
            return None
        if problem := declined(found):
            return replace(problem, early=True, asks=True)

        groups = defaultdict(set)
        for each in found:
            implied = each.kind.about if each.kind and about == "state" and not states else about
            for entity in each.entities:
                asked = implied
                if asked == "state" and not states:
                    asked = {"weather": "weather", "todo": "items", "calendar": "events"}.get(
                        domain(entity), asked
                    )
                typed = f"{domain(entity)}.{index.entities[entity].device_class}"
                state = states.get(typed, states.get(domain(entity)))
                groups[asked, state, "all" if each.every and scope == "each" else scope].add(entity)
        day = self._day(slots.get("day"))
        if day and not all(asked in ("weather", "events") for asked, _, _ in groups):
            return None
        steps = tuple(
            Look(
                entities=tuple(sorted(group)),
                about=asked,
                day=day or (0 if asked == "events" else day if asked == "weather" else None),
                state=state,
                scope=extent if state else "each",
            )
            for (asked, state, extent), group in sorted(groups.items(), key=lambda item: min(item[1]))
        )
        seen = {entity for step in steps for entity in step.entities}
        return Plan(steps, guessed=any(each.guessed for each in found), asks=True, about=seen)

    def _coverings(self) -> Ids:
        kinds = self.index.language.kinds
        return self.index.members(kinds["covering"]) | self.index.members(kinds["awning"])


def declined(found: list[Found]) -> Plan | None:
    for each in found:
        if each.problem:
            candidates = tuple(sorted(each.entities)[:MOST_CANDIDATES])
            return Plan((Decline(reason=each.problem, candidates=candidates),), early=False)
    return UNSUPPORTED if sum(len(each.entities) for each in found) > MOST_TARGETS else None
