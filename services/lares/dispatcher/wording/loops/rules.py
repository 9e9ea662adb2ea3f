"""A rule in plain words. It leaves out nothing that the rule would do."""

from collections.abc import Sequence
from datetime import datetime, time, tzinfo
from itertools import groupby

from lares.dispatcher.wording.deeds import Deeds
from lares.dispatcher.wording.naming import Names, Subject
from lares.dispatcher.wording.phrasebook import FEMININE, Phrasebook, classes, exact
from lares.dispatcher.wording.remarks import Remark, gather, remark
from lares.dispatcher.wording.states import States
from lares_contracts.house import Do
from lares_contracts.rules import (
    WEEK,
    Becomes,
    Changes,
    Condition,
    Daily,
    Day,
    Deed,
    Every,
    Guards,
    Hour,
    Judge,
    Notify,
    Once,
    Ring,
    Rule,
    Rung,
    Sun,
)

_SPANS = {WEEK: "every_day", (): "every_day", WEEK[:5]: "weekdays", WEEK[5:]: "weekends"}
_NEAR_DAYS = 300
_PERCENT = ("humidity", "battery", "moisture", "percentage", "position")


class Rules:
    def __init__(self, book: Phrasebook, names: Names, states: States, deeds: Deeds, zone: tzinfo) -> None:
        self._book, self._names, self._states, self._deeds, self._zone = book, names, states, deeds, zone

    def sentences(self, rule: Rule, now: datetime, fresh: bool = False, settled: bool = True) -> str:
        """`fresh`: it was just made, so a delay is read back as it was said."""
        when = ", ".join((self._trigger(rule, now, fresh), *self._guards(rule.guards)))
        said = [
            self._say("will" if settled else "would", when=when, deeds=self.deeds(rule.actions, rule.tainted))
        ]
        for rung, same in groupby(rule.ladder):
            count = len(list(same))
            said += [self._rung(rung, rule), self._say("rungs", count=count)][: min(count, 2)]
        return " ".join(map(self._book.sentence, said))

    def deeds(self, deeds: Sequence[Deed], fully: bool | None = False) -> str:
        acts = ((one, self._act(deed)) for deed in deeds if isinstance(deed, Do) for one in deed.entities)
        # A person's own words come last, where they cannot be taken for more of ours.
        rest = sorted(filter(None, map(self._other, deeds)), key=lambda text: ":" in text)
        name = self._names.fully if fully else self._names.each
        return self._book.join([*gather(self._book, acts, name), *rest])

    def moment(self, at: datetime, now: datetime) -> str:
        local = at.astimezone(self._zone)
        days = (local.date() - now.astimezone(self._zone).date()).days
        key = {0: "today", 1: "tomorrow"}.get(days, "on_date" if abs(days) < _NEAR_DAYS else "in_year")
        return self._say(key, time=self._book.time(local), date=self._book.date(local), year=local.year)

    def _say(self, key: str, **fields: object) -> str:
        return self._book.say("rule", key, None, **fields)

    def _act(self, deed: Do) -> Remark:
        if deed.nudge:
            return remark(self._book["rule"]["raise" if sum(deed.nudge.values()) > 0 else "lower"])
        return self._deeds.deed(deed.service, deed.data)

    def _other(self, deed: Deed) -> str | None:
        match deed:
            case Notify(text=None):
                return self._say("tell")
            case Notify():
                return self._say("say" if deed.verbatim else "remind", text=exact(deed.text))
            case Ring():
                return self._say("ring")
            case Judge():
                return self._say("judge", text=exact(deed.instruction))
        return None

    def _rung(self, rung: Rung, rule: Rule) -> str:
        key = "rung" if isinstance(rule.trigger, Becomes) else "rung_unanswered"
        span = self._book.span(rung.after)
        return self._say(
            "rung_regardless" if rung.regardless else key,
            span=span,
            deeds=self.deeds(rung.actions, rule.tainted),
        )

    def _trigger(self, rule: Rule, now: datetime, fresh: bool) -> str:
        book, opening = self._book, "next_time" if rule.once else "when"
        match trigger := rule.trigger:
            case Becomes():
                said = self._edge(trigger) or self._conditions("becomes", trigger.conditions)
                held = trigger.held and self._say("held", conditions=said, span=book.span(trigger.held))
                return self._say(opening, conditions=held or said)
            case Changes():
                name, form = self._subject(trigger.entities, trigger.attribute, every=False)
                return self._say(opening, conditions=book.say("rule", "changes", form, name=name))
            case Daily():
                times = book.join([book.time(each) for each in trigger.times])
                return self._say("daily", days=self._days(trigger.days), times=times)
            case Sun():
                key = "after_sun" if trigger.offset > 0 else "before_sun" if trigger.offset else "at_sun"
                when = self._say(key, span=book.span(abs(trigger.offset)), event=self._say(trigger.event))
                return self._say("sun", days=self._days(trigger.days), when=when)
            case Every():
                return self._say("every", span=book.span(trigger.seconds))
            case Once(at=datetime() as at) if not (fresh and trigger.after):
                return self.moment(at, now)
        return self._say("in", span=book.span(trigger.after or 0))

    def _guards(self, guards: Guards) -> list[str]:
        said = [self._days(guards.days)] if guards.days else []
        first, last = self._hour(guards.after), self._hour(guards.before)
        if first and last:
            said.append(self._say("between", first=first, last=last))
        elif first or last:
            said.append(self._say("after" if first else "before", hour=first or last))
        if guards.conditions:
            said.append(self._say("if", conditions=self._conditions("stands", guards.conditions)))
        if guards.cooldown:
            said.append(self._say("cooldown", span=self._book.span(guards.cooldown)))
        return said

    def _hour(self, hour: Hour | None) -> str | None:
        return self._book.time(hour) if isinstance(hour, time) else hour and self._say(hour)

    def _days(self, days: Sequence[Day]) -> str:
        ordered = tuple(day for day in WEEK if day in days)
        names = [self._book["rule"]["days"][WEEK.index(day)] for day in ordered]
        return self._say(_SPANS.get(ordered, "on_days"), days=self._book.join(names))

    def _edge(self, trigger: Becomes) -> str | None:
        """ "Opens", where "is open" could be taken for all the while that it is."""
        first, *others = trigger.conditions
        if others or trigger.held or first.attribute or first.every or len(first.states) != 1:
            return None
        state = (
            {"home": "not_home", "not_home": "home"}.get(first.states[0]) if first.other else first.states[0]
        )
        tables = (self._book["edges"].get(key, {}) for key in classes(self._names.entity(first.entities[0])))
        template = next((table[state] for table in tables if state in table), None)
        name, form = self._subject(first.entities, None, every=False)
        return template and self._book.fill(template, form, name=name)

    def _conditions(self, mood: str, conditions: Sequence[Condition]) -> str:
        return self._book.join([self._condition(mood, each) for each in conditions])

    def _condition(self, mood: str, condition: Condition) -> str:
        book, entity = self._book, self._names.entity(condition.entities[0])
        name, form = self._subject(condition.entities, condition.attribute, condition.every)
        if condition.states:
            words = dict.fromkeys(self._states.word(entity, state) for state in condition.states)
            state = book.join(list(words), "or")
            return book.say(mood, "is_not" if condition.other else "is", form, name=name, state=state)
        measure = condition.attribute or entity.device_class or ""
        low, high = (
            None if value is None else self._amount(value, measure)
            for value in (condition.above, condition.below)
        )
        key = "between" if low and high else "above" if low else "below"
        return book.say(mood, key, form, name=name, low=low, high=high)

    def _amount(self, value: float, measure: str) -> str:
        if measure.endswith("temperature"):
            return self._book.degrees(value, None)
        return self._book.measure(value, "%" if measure.endswith(_PERCENT) else None, 2)

    def _subject(self, entities: Sequence[str], attribute: str | None, every: bool) -> Subject:
        name, form = self._names.each(entities)
        if len(entities) > 1 and not every:
            name, form = self._say("one_of", name=self._names.among(entities)), form & FEMININE
        if attribute:
            return Subject(self._say("part", attribute=attribute.replace("_", " "), name=name), 0)
        return Subject(name, form)
