"""What "the back door opens" or "it's over 30 degrees" is, as a condition on this house."""

from dataclasses import dataclass, replace

from lares.intents.frame import Frame
from lares.intents.index import Ids, Index
from lares.intents.language import Kind
from lares.intents.rules.patterns import Patterns, Slots
from lares.intents.rules.presence import People
from lares.intents.rules.states import KINDS, QUANTITIES, STATES, Test, attribute_of, types_in
from lares.intents.rules.times import Unclear
from lares.intents.steps import Planner, declined
from lares.intents.targets import Found
from lares.intents.words import Words
from lares_contracts.house import domain
from lares_contracts.rules import Changes, Condition
from lares_contracts.understanding import Decline, Look

MOST_WATCHED = 500
_RESTING = ("off", "closed", "locked", "still", "docked")


@dataclass(frozen=True)
class Conditions:
    index: Index
    patterns: Patterns
    people: People
    planner: Planner
    named: tuple[Ids, ...]
    """What the sentence has named so far, in order."""

    def read(self, slots: Slots, words: Words) -> Test | None:
        """None if the words name nothing that can be so."""
        subject, place = (words[s.start : s.stop] if (s := slots.get(key)) else () for key in ("x", "place"))
        if place and self.index.language.key(place) not in self.index.places.meanings:
            return None
        if "presence" in slots:
            return self.people.test(slots, subject, self.planner.situation.person)
        if "person" in slots and self.index.language.key(place) in self.index.language.everywhere:
            return None  # "Nobody is in the house" is no matter for motion sensors.
        anyone = self.patterns.at("any", subject)
        subject = subject[anyone[0][0] :] if anyone else subject
        if (anyone and not subject) or self.patterns.whole("clock_alarm", subject):
            return None
        for types, kind in self._ways(slots):
            found = self._find(subject, place, types, kind, bool(anyone))
            if found and "state" not in slots and not anyone:
                found = self._hygrometer(subject, place, found) or found
                found = [self._one_gauge(each) for each in found]
            if found and (problem := declined(found)) and isinstance(problem.steps[0], Decline):
                return Test(problem.steps[0], "event" in slots)
            if found:
                return self._test(slots, found, bool(anyone))
        return None

    def stranger(self, slots: Slots, words: Words) -> Test | None:
        """ "The cellar door" is plainly a device, and there is none."""
        language, span = self.index.language, slots.get("x")
        said = words[span.start : span.stop] if span and "presence" not in slots else ()
        key = language.key(said)
        if not 0 < len(key) <= 3 or said[0] not in language.articles or "place" in slots:
            return None
        odd = language.hedges | language.verbs | language.glue | language.pronouns
        switched = slots.get("state") in ("on", "off") and "event" in slots
        if not (switched or (key[language.head],) in language.nouns) or not odd.isdisjoint(key):
            return None
        if self.planner.find(Frame("look", said), self.index.entities.keys()):
            return None
        return Test(Decline(reason="no_device"), "event" in slots)

    def _ways(self, slots: Slots) -> list[tuple[tuple[str, ...], Kind | None]]:
        """The types that may be meant, and what a bare room stands for, the likeliest first."""
        kinds = self.index.language.kinds
        if "state" in slots:
            return [(types_in(slots["state"]), KINDS.get(slots["state"]))]
        if "changes" in slots:
            return [((), None)]
        # With no unit, "the bedroom is over 25" is about its temperature.
        meant = (
            [slots["quantity"]]
            if "quantity" in slots
            else ["any", "temperature"][: 1 + ("unit" not in slots)]
        )
        return [(QUANTITIES[quantity], kinds.get(quantity)) for quantity in meant]

    def _find(
        self, subject: Words, place: Words, types: tuple[str, ...], kind: Kind | None, anyone: bool
    ) -> list[Found] | None:
        index, language = self.index, self.index.language
        able = index.of_types(types) if types else index.entities.keys()
        if not subject or (len(subject) == 1 and subject[0] in language.pronouns):
            earlier = self.named or (self.planner.situation.antecedent,)
            fitting = {frozenset(each) for each in earlier if each and each <= able}
            if fitting and not place and (subject or not kind or self.named):
                return [Found(fitting.pop())] if len(fitting) == 1 else None
            if kind is None:
                return None
            subject = ()
            if kind.about == "temperature" and language.key(place) in language.outdoors:
                kind, place = language.kinds["outdoor_temperature"], ()
        planner = replace(self.planner, situation=replace(self.planner.situation, last=()))
        found: list[Found] = []
        for part in self.patterns.parted("or", subject):
            frame = Frame("look", part, kind, place=place)
            each = planner.find(frame, able, reach="house" if anyone else "room")
            if each and not anyone and not planner.choice and declined(each):
                each = planner.find(frame, able, reach="plural") or each
            if not each or (len(each) > 1 and part != subject):
                return None
            found += [replace(one, every=True) for one in each] if len(each) > 1 else each
        return found

    def _hygrometer(self, subject: Words, place: Words, found: list[Found]) -> list[Found] | None:
        """A thermostat may not measure humidity, so a sensor in another room comes before it."""
        kind = self.index.language.kinds["humidity"]
        if found[0].kind != kind or found[0].entities <= self.index.members(kind):
            return None
        sensors = self._find(subject, place, kind.types, kind, anyone=False)
        return sensors if sensors and sensors[0].entities else None

    def _one_gauge(self, found: Found) -> Found:
        """The kitchen's temperature is not that of the freezer which stands in it."""
        index, language = self.index, self.index.language
        if (
            len(found.entities) < 2
            or found.every
            or found.problem
            or not (found.kind and found.kind.together)
        ):
            return found
        names = {one: language.key(language.split(index.entities[one].name)) for one in found.entities}
        own = {one for one, name in names.items() if index.places.without(name) in language.nouns}
        if len(own) == 1:
            return replace(found, entities=own)
        choice, asked = self.planner.choice, replace(found, problem="ambiguous")
        return (choice and choice.settle(index, asked, self.planner.situation.room)) or asked

    def _test(self, slots: Slots, found: list[Found], anyone: bool) -> Test | None:
        entities = tuple(sorted(frozenset[str]().union(*(each.entities for each in found))))
        if len(entities) > MOST_WATCHED:
            return Test(Decline(reason="unsupported"), True)
        state, event = slots.get("state"), "event" in slots
        kind = next((each.kind.about for each in found if each.kind and each.kind.about != "state"), None)
        try:
            if state:
                # "The lights are off" means all of them, and "the lights are on" any.
                resting = (state in _RESTING) != ("not" in slots)
                every = any(each.every for each in found) or (resting and not anyone and not event)
                every |= state == "still"
                condition = self._in_state(entities, state, "not" in slots)
                condition = condition.model_copy(update={"every": every and len(entities) > 1})
                return Test(condition, event, resting)
            quantity = slots.get("quantity") or kind
            if not quantity and "unit" not in slots and "changes" not in slots:
                quantity = "temperature"
            attribute = attribute_of(entities, kind or quantity, "changes" in slots)
            if "changes" in slots:
                return Test(Changes(entities=entities, attribute=attribute), True)
            above, below = (_amount(slots.get(key)) for key in ("above", "below"))
            if above is not None and below is not None:
                above, below = sorted((above, below))
            every = len(entities) > 1 and any(each.every for each in found)
            condition = Condition(
                entities=entities, attribute=attribute, above=above, below=below, every=every
            )
            return Test(condition, event)
        except (Unclear, ValueError):
            return None

    def _in_state(self, entities: tuple[str, ...], state: str, negated: bool) -> Condition:
        table = STATES[state]
        typed = ((f"{domain(one)}.{self.index.entities[one].device_class}", domain(one)) for one in entities)
        tests = sorted({table.get(shape) or table[name] for shape, name in typed})
        if len({test.startswith("!") for test in tests}) > 1:
            if state != "on":
                raise Unclear
            tests = ["!off"]
        states = tuple(dict.fromkeys(word for test in tests for word in test.lstrip("!").split()))
        return Condition(entities=entities, states=states, other=tests[0].startswith("!") != negated)


def _amount(slots: Slots | None) -> float | None:
    return None if slots is None else float(slots["number"]) * (-1 if "minus" in slots else 1)


def looked_at(entities: Ids) -> tuple[Look, ...]:
    """As `Situation.last`, it makes "it" mean these."""
    return (Look.model_construct(entities=tuple(entities)),)
