"""An item in words, for speaking when it happens or for reading later."""

from datetime import datetime, tzinfo

from lares.dispatcher.wording.loops.rules import Rules
from lares.dispatcher.wording.naming import MOST_NAMED, Names
from lares.dispatcher.wording.outcomes import Outcomes
from lares.dispatcher.wording.phrasebook import Phrasebook
from lares.dispatcher.wording.remarks import gather, remark
from lares.dispatcher.wording.states import States
from lares_contracts.house import Do
from lares_contracts.loops import Item, Kind
from lares_contracts.rules import Becomes, Notify


def label(book: Phrasebook, kind: Kind | None, number: int | None) -> str:
    return book.say("labels", kind or "rule", number=number or "").strip()


class Items:
    def __init__(
        self, book: Phrasebook, names: Names, states: States, outcomes: Outcomes, rules: Rules, zone: tzinfo
    ) -> None:
        self._book, self._names, self._states, self._zone = book, names, states, zone
        self._outcomes, self._rules = outcomes, rules

    def sentences(self, item: Item, now: datetime) -> str:
        book = self._book
        parts = [
            self._say("again") if item.again else "",
            *self._body(item),
            self._say("repeated", count=item.count) if item.count > 1 and item.about != "ailing" else "",
            self._say("late", when=self._rules.moment(item.due, now)) if item.due else "",
        ]
        return " ".join(book.sentence(part) for part in parts if part)

    def dated(self, item: Item, now: datetime) -> str:
        when = self._rules.moment(item.at, now)
        return self._book.sentence(self._say("dated", when=when, text=self.sentences(item, now)))

    def waiting(self) -> str:
        return self._say("waiting")

    def ailment(self, item: Item) -> str:
        ids = [reading.entity_id for reading in item.readings]
        name, form = self._names.each(ids or [""])
        if item.count > max(len(ids), 1):
            name, form = self._say("devices", count=item.count), 1
        named = label(self._book, item.kind, item.loop)
        return self._book.say("ailments", item.ailment or "failing", form, name=name, label=named)

    def _say(self, key: str, **fields: object) -> str:
        return self._book.say("items", key, None, **fields)

    def _body(self, item: Item) -> list[str]:
        graded = self._outcomes.sentence((each, result) for each in item.outcomes for result in each.results)
        deeds = item.rule.deeds if item.rule else ()
        match item.about:
            case "fired":
                causes = self._causes(item)
                ran = self._say("ran", label=label(self._book, item.kind, item.loop))
                return [causes, graded] if causes and not graded else [ran, causes, graded]
            case "reminder" if Notify(text=item.text, verbatim=True) not in deeds:
                return [self._say("reminder", text=item.text), graded]
            case "ringing":
                name, key = item.rule and item.rule.name, "timer" if item.kind == "timer" else "alarm"
                time = self._book.time(item.at.astimezone(self._zone))
                return [self._say(f"{key}_named" if name else key, name=name, time=time)]
            case "missed" | "unsure":
                undone = item.actions or [deed for deed in deeds if isinstance(deed, Do)]
                return [self._say(item.about, deeds=self._rules.deeds(undone)), graded]
            case "ailing":
                return [self.ailment(item), graded]
        return [item.text or "", graded]

    def _causes(self, item: Item) -> str:
        """How a device stood is left out where the loop has since changed it."""
        changed = {result.entity_id for outcome in item.outcomes for result in outcome.results}
        held = item.rule.trigger.held if item.rule and isinstance(item.rule.trigger, Becomes) else 0
        template = self._book["items"]["held"] if held else self._book["outcomes"]["is"]
        remarks = [
            (entity.id, remark(template, state=self._states.plain(entity, each), span=self._book.span(held)))
            for each in item.readings
            if (entity := self._names.entity(each.entity_id)).id not in changed
        ]
        return self._book.join(gather(self._book, remarks, self._names.each), "also", MOST_NAMED)
