"""From live readings to the answer to a question."""

from collections.abc import Mapping, Sequence

from lares.dispatcher.wording.naming import MOST_LISTED, Names
from lares.dispatcher.wording.phrasebook import FEMININE, Phrasebook
from lares.dispatcher.wording.remarks import Remark, gather, remark
from lares.dispatcher.wording.states import States, numeric
from lares_contracts.house import BLANK, Reading, domain
from lares_contracts.understanding import Look

MOST_ITEMS = 15


def _readable(reading: Reading) -> bool:
    # A list may have no state, and be read all the same.
    return reading.state not in BLANK or (
        reading.state == "unknown" and not reading.attributes.keys().isdisjoint(("items", "events"))
    )


class Answers:
    def __init__(self, book: Phrasebook, names: Names, states: States) -> None:
        self._book, self._names, self._states = book, names, states

    def sentence(self, look: Look, readings: Sequence[Reading]) -> str:
        given = {reading.entity_id: reading for reading in readings}
        asked = [
            given.get(each) or Reading(entity_id=each, state="unavailable")
            for each in dict.fromkeys(look.entities)
        ]
        known = [each for each in asked if _readable(each)]
        blank = self._describe([each for each in asked if not _readable(each)], "state")
        if known and look.state and look.about == "state":
            text = self._judge(look, look.state, known, sure=not blank)
        else:
            text = self._describe(known, look.about, look.day)
        return self._book.sentence(self._book.join([part for part in (text, blank) if part], "but"))

    def _judge(self, look: Look, state: str, known: list[Reading], sure: bool) -> str:
        """Never a yes or a no that a device which cannot be read could overturn."""
        book, hits, misses = self._book, list[Reading](), list[Reading]()
        for reading in known:
            matches = self._states.matches(self._names.entity(reading.entity_id), reading, state)
            (hits if matches else misses).append(reading)
        word = self._states.word(self._names.entity(known[0].entity_id), state)
        if look.scope in ("each", "all"):
            if not misses:
                text = self._describe(hits, "state", briefly=True)
                return book.say("answers", "yes", text=text) if sure else text
            if hits and look.scope == "each":
                return self._describe(known, "state")
            return book.say("answers", "no", text=self._describe(misses, "state"))
        whole, form = self._names.whole(each.entity_id for each in known)
        gender = form & FEMININE
        if hits and look.scope == "count":
            return book.say("answers", "count", gender + (len(hits) > 1), count=len(hits), state=word)
        if hits:
            text = self._describe(hits, "state")
        elif not sure:
            return book.say("answers", "none_seen", gender, state=word)
        elif len(misses) == 1:
            text = self._describe(misses, "state")
        else:
            text = book.say("answers", "none", gender, name=whole, state=word)
        return book.say("answers", "yes" if hits else "no", text=text) if look.scope == "any" else text

    def _describe(
        self, readings: list[Reading], about: str, day: int | None = None, briefly: bool = False
    ) -> str:
        remarks = [(each.entity_id, self._remark(each, about, day)) for each in readings]
        clauses = gather(self._book, remarks, self._names.briefly if briefly else self._names.each)
        return self._book.join(clauses, "also", most=MOST_LISTED)

    def _remark(self, reading: Reading, about: str, day: int | None) -> Remark:
        kind = domain(reading.entity_id)
        if _readable(reading):
            if kind == "weather" and (day or (day == 0 and reading.attributes.get("forecast"))):
                return self._forecast(reading, day)
            if isinstance(events := reading.attributes.get("events"), list):
                return self._events([each for each in events if isinstance(each, dict)], day)
            if kind == "weather":
                return self._weather(reading, about)
            if kind == "todo" or "items" in reading.attributes:
                return self._items(reading)
            if kind == "calendar":
                return self._event(reading)
            if about in ("temperature", "humidity") and numeric(reading.state) is None:
                value = self._measured(reading, about, f"current_{about}")
                return self._answer("reads", value=value) if value else self._answer(f"no_{about}")
        state = self._states.full(self._names.entity(reading.entity_id), reading)
        if kind == "sensor" and _readable(reading):
            return self._answer("value", value=state)
        return remark(self._book["outcomes"]["is"], state=state)

    def _measured(self, reading: Reading, about: str, attribute: str) -> str | None:
        if (value := numeric(reading.attributes.get(attribute))) is None:
            return None
        if about == "humidity":
            return self._book.percent(value)
        return self._book.degrees(value, reading.attributes.get("temperature_unit"))

    def _weather(self, reading: Reading, about: str) -> Remark:
        if about in ("temperature", "humidity"):
            value = self._measured(reading, about, about)
            return self._answer(f"{about}_outside", value=value) if value else self._answer(f"no_{about}")
        condition = self._book["weather"].get(reading.state, reading.state)
        value = self._measured(reading, "temperature", "temperature")
        return self._answer("weather" if value else "condition", value=value or "", condition=condition)

    def _forecast(self, reading: Reading, day: int) -> Remark:
        book, forecast, details = self._book, reading.attributes.get("forecast"), []
        if not isinstance(forecast, dict):
            forecast = {}
        for key in ("temperature", "templow", "precipitation_probability"):
            if (value := numeric(forecast.get(key))) is None:
                continue
            if key.startswith("temp"):
                said = book.degrees(value, reading.attributes.get("temperature_unit"))
                details.append(book.say("forecast", key, value=said))
            elif value:
                details.append(book.say("forecast", key, value=book.percent(value)))
        condition = str(forecast.get("condition") or "")
        key = ("none", "details", "condition", "both")[2 * bool(condition) + bool(details)]
        condition = book["weather"].get(condition, condition)
        return remark(
            book["forecast"][key], day=self._day(day), condition=condition, details=book.join(details)
        )

    def _day(self, day: int) -> str:
        return self._book.say("clock", {0: "today", 1: "tomorrow"}.get(day, "days_ahead"), count=day)

    def _events(self, events: Sequence[Mapping[str, object]], day: int | None) -> Remark:
        book, said = self._book, []
        for event in events:
            item = str(event.get("summary") or book.say("answers", "untitled"))
            start = str(event.get("start") or "")
            if ":" in start:
                item = book.say("answers", "event_at", item=item, when=self._states.when(start, day is None))
            elif start and day is None:
                item = book.say("answers", "event_on", item=item, when=self._states.when(start))
            said.append(item)
        items = book.join(said, most=MOST_LISTED)
        if day is None:
            return self._answer("items" if said else "no_event", items=items)
        return self._answer("events" if said else "free_day", items=items, day=self._day(day))

    def _items(self, reading: Reading) -> Remark:
        items = reading.attributes.get("items")
        if not isinstance(items, list):
            phrase = {"0": "no_items", "1": "one_item"}.get(reading.state, "item_count")
            return self._answer(phrase, count=reading.state)
        wanted = [
            str(item.get("summary", "") if isinstance(item, dict) else item)
            for item in items
            if not (isinstance(item, dict) and item.get("status") == "completed")
        ]
        if not wanted:
            return self._answer("no_items")
        return self._answer("items", items=self._book.join(wanted, most=MOST_ITEMS))

    def _event(self, reading: Reading) -> Remark:
        summary, start = reading.attributes.get("message"), str(reading.attributes.get("start_time") or "")
        if not (summary and start):
            return self._answer("no_event")
        when = self._states.when(start[:10] if reading.attributes.get("all_day") else start)
        return self._answer("event", item=str(summary), when=when)

    def _answer(self, key: str, **fields: str) -> Remark:
        return remark(self._book["answers"][key], **fields)
