"""What came of an order about a routine."""

from datetime import datetime, tzinfo

from lares.dispatcher.wording.phrasebook import Phrasebook
from lares_contracts.base import LANGUAGES
from lares_contracts.dialogues import RoutineOrder, Steered
from lares_contracts.routines import Callings

MOST_NAMED = 15


class RoutineWording:
    def __init__(self, book: Phrasebook, language: str, zone: tzinfo, callings: Callings) -> None:
        self._book, self._language, self._zone, self._callings = book, language, zone, callings

    def phrase(self, key: str, **fields: object) -> str:
        return self._book.sentence(self._book.say("routines", key, None, **fields))

    def steered(self, order: RoutineOrder, steered: Steered, now: datetime) -> str:
        if not order.routine:
            on = (
                self.phrase("on", names=self._names(steered.enabled))
                if steered.enabled
                else self.phrase("none")
            )
            return (
                f"{on} {self.phrase('snoozed', names=self._names(steered.snoozed))}"
                if steered.snoozed
                else on
            )
        name = self.name(order.routine)
        name = self._book.say(
            "routines", "definite" if self._book["routines"]["noun"] in name else "named", name=name
        )
        if steered.outcome in ("unknown", "idle", "off", "theirs"):
            return self.phrase(steered.outcome, name=name)
        if steered.lacks:
            lacking = "lacks_enabled" if order.do == "enable" else "lacks"
            return f"{self.phrase(lacking, name=name)} {self._lack(steered)}"
        if steered.until:
            until = steered.until.astimezone(self._zone)
            days = (until.date() - now.astimezone(self._zone).date()).days
            key = ("snooze", "snooze_tomorrow", "snooze_day")[min(days, 2)]
            return self.phrase(key, name=name, time=self._book.time(until), date=self._book.date(until))
        key = "enable" if order.do == "list" else order.do
        return self.phrase(key if steered.outcome == "done" else f"{key}_already", name=name)

    def _lack(self, steered: Steered) -> str:
        """A lack is told in English, so another language names only its setting."""
        if self._language == "en":
            return steered.lacks[0].why
        settings = list(dict.fromkeys(lack.setting for lack in steered.lacks if lack.setting))
        return self.phrase("setting", names=self._book.join(settings)) if settings else self.phrase("panel")

    def _names(self, routines: tuple[str, ...]) -> str:
        return self._book.join([self.name(each) for each in routines], most=MOST_NAMED)

    def name(self, routine: str) -> str:
        names = next((each.names for each in self._callings.routines if each.name == routine), {})
        known = {str(code): each for code, each in names.items()}
        found = (known[code][0] for code in (self._language, *LANGUAGES) if known.get(code))
        return next(found, routine.replace("_", " "))
