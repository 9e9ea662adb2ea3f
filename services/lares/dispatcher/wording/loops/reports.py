"""The answer to making a loop, or to an order about some."""

from datetime import datetime, time, tzinfo

from lares.dispatcher.wording.loops.items import Items, label
from lares.dispatcher.wording.loops.rules import Rules
from lares.dispatcher.wording.naming import Names
from lares.dispatcher.wording.phrasebook import Phrasebook
from lares_contracts.loops import Inbox, Item, Loop, LoopOrder, LoopReport, Objection

MOST_READ = 4


class Reports:
    def __init__(self, book: Phrasebook, names: Names, rules: Rules, items: Items, zone: tzinfo) -> None:
        self._book, self._names, self._rules, self._items, self._zone = book, names, rules, items, zone

    def made(self, report: LoopReport, now: datetime, settled: bool) -> str:
        """`settled`: it waits for no confirmation."""
        if report.objection:
            return self._objection(report.objection)
        if not report.loops:
            return self._say("was_off")
        said = [self._rules.sentences(report.loops[0].rule, now, fresh=True, settled=settled)]
        if report.holds:
            said.append(self._say("holds"))
        if report.last_week is not None:
            said.append(self._say("would_have" if report.last_week else "never_fired", report.last_week))
        return " ".join(said)

    def ordered(
        self, order: LoopOrder, report: LoopReport, now: datetime, settled: bool, skip: int = 0
    ) -> str:
        """`skip`: how many of a list have been read already."""
        promised = (self._rules.sentences(loop.rule, now) for loop in report.promised[:MOST_READ])
        return " ".join((self._ordered(order, report, now, settled, skip), *promised))

    def _ordered(self, order: LoopOrder, report: LoopReport, now: datetime, settled: bool, skip: int) -> str:
        loops, total = report.loops, max(report.total - skip, len(report.loops))
        if report.outcome == "refused" or (report.outcome == "done" and order.verb == "edit"):
            return self.made(report, now, settled)
        if report.edited:
            return " ".join((*[self._say("untold")] * settled, self.made(report, now, settled)))
        if report.outcome == "skipped" and (day := order.until or order.day):
            date = self._book.date(datetime.combine(day, time()))
            return self._say("skipped_until" if order.until else "skipped", total, date=date)
        if report.outcome in ("uneditable", "idle"):
            return self._say(report.outcome)
        if not loops:
            return self._say("nothing_listed" if order.verb == "list" else "nothing")
        if report.outcome == "silenced" or order.verb == "silence":
            return self._say("silenced")
        if report.outcome == "ambiguous" or order.verb in ("list", "explain"):
            said = [self._entry(loop, now) for loop in loops[:MOST_READ]]
            if total > len(said):
                said.append(self._say("more", total - len(said)))
            if report.outcome == "ambiguous":
                said.append(self._say("ambiguous"))
            elif order.verb == "explain" and total == 1:
                said += self._record(loops[0], now)
            return " ".join(said)
        if total > 1:
            return self._book.sentence(self._say(f"{order.verb}_many", total))
        loop = loops[0]
        return self._book.sentence(
            self._say(
                "muted" if report.until else order.verb,
                label=label(self._book, loop.kind, loop.id),
                text=self._rules.sentences(loop.rule, now),
                time=self._book.time((report.until or loop.next or now).astimezone(self._zone)),
            )
        )

    def inbox(self, inbox: Inbox, now: datetime) -> str:
        said = [self._items.dated(item, now) for item in inbox.items]
        return " ".join([*said, self._say("more", inbox.more)] if inbox.more else said) or self._say(
            "caught_up"
        )

    def warranted(self) -> str:
        return self._say("warranted")

    def taken_back(self) -> str:
        return self._say("taken_back")

    def stranger(self) -> str:
        return self._book.say("objections", "unknown_device")

    def unreversed(self, sent: bool) -> str:
        return self._say("unreversed" if sent else "unstarted")

    def _say(self, key: str, count: int = 1, **fields: object) -> str:
        return self._book.say("loops", key, count != 1, count=count, **fields)

    def _objection(self, objection: Objection) -> str:
        if objection.reason == "past":
            return self._book.say("declines", "past_time")
        name, form = self._names.each(objection.entities or [""])
        return self._book.sentence(self._book.say("objections", objection.reason, form, name=name))

    def _entry(self, loop: Loop, now: datetime) -> str:
        key = "entry" if loop.state == "active" else f"entry_{loop.state}"
        text = self._rules.sentences(loop.rule, now)
        return self._book.sentence(self._say(key, label=label(self._book, loop.kind, loop.id), text=text))

    def _record(self, loop: Loop, now: datetime) -> list[str]:
        last = loop.last and self._say("fired", loop.firings, when=self._rules.moment(loop.last, now))
        said = [last or self._say("unfired")]
        if loop.next and loop.rule.trigger.kind != "once":
            said.append(self._say("next", when=self._rules.moment(loop.next, now)))
        if loop.ailment:
            item = Item(at=now, about="ailing", loop=loop.id, kind=loop.kind, ailment=loop.ailment)
            said.append(self._book.sentence(self._items.ailment(item)))
        return said
