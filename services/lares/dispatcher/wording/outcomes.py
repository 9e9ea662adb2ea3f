"""From grades to a sentence. Success is spoken for CONFIRMED alone."""

from collections.abc import Iterable

from lares.dispatcher.wording.naming import Names
from lares.dispatcher.wording.phrasebook import Phrasebook
from lares.dispatcher.wording.remarks import Remark, gather, remark
from lares.dispatcher.wording.states import States
from lares_contracts.house import BLANK, MOVING, Outcome, Reading, Result, domain

_TRAVELLING = {*MOVING, "returning"}
_AT_REST = {"on", "off", "open", "closed", "locked", "unlocked", "docked", "disarmed"}
_LONGEST_OUTPUT = 400
# Actions that set something which their data does not name.
_IMPLIED = {
    "media_player.volume_up": "volume_level",
    "media_player.volume_down": "volume_level",
    "fan.increase_speed": "percentage",
    "fan.decrease_speed": "percentage",
    "cover.open_cover_tilt": "tilt_position",
    "cover.close_cover_tilt": "tilt_position",
}


def is_news(result: Result) -> bool:
    """Whether a late result is worth telling."""
    return bool(result.output) or (result.grade != "CONFIRMED" and result.cause != "unreadable")


def _keys(outcome: Outcome) -> list[str]:
    return [*outcome.data, _IMPLIED.get(outcome.service, "")]


class Outcomes:
    def __init__(self, book: Phrasebook, names: Names, states: States) -> None:
        self._book, self._names, self._states = book, names, states

    def sentence(self, graded: Iterable[tuple[Outcome, Result]]) -> str:
        good, bad = list[tuple[str, Remark]](), list[tuple[str, Remark]]()
        for outcome, result in graded:
            if outcome.challenge and result.cause == "guarded":
                continue
            if result.output:
                well, output = result.grade == "CONFIRMED", result.output
                output = f"{output[:_LONGEST_OUTPUT]}…" if len(output) > _LONGEST_OUTPUT else output
                told = remark(self._book["outcomes"]["output" if well else "complained"], text=output)
                (good if well else bad).append((result.entity_id, told))
            elif result.grade == "CONFIRMED":
                good.append((result.entity_id, self._confirmed(outcome, result)))
            elif result.grade == "MISMATCH":
                bad.append((result.entity_id, self._mismatch(outcome, result)))
            elif result.grade == "FAILED":
                failed = self._book["causes"].get(result.cause or "", self._book["outcomes"]["failed"])
                bad.append((result.entity_id, remark(failed)))
            else:
                fine = result.cause in ("moving", "unreadable")
                (good if fine else bad).append((result.entity_id, self._unconfirmed(outcome, result)))
        halves = gather(self._book, good, self._names.briefly), gather(self._book, bad, self._names.each)
        return self._book.sentence(self._book.join([self._book.join(x, "also") for x in halves if x], "but"))

    def _confirmed(self, outcome: Outcome, result: Result) -> Remark:
        if template := self._book["confirmed"].get(outcome.service):
            item = outcome.data.get("item") or outcome.data.get("summary") or ""
            items = item if isinstance(item, list) else [item]
            return remark(template, item=self._book.join([str(each) for each in items]))
        if not (reading := result.reading):
            return remark(self._book["outcomes"]["done"])
        # A light that is off may go on reporting its brightness, but a thermostat's target is news even so.
        dark = reading.state == "off" and domain(reading.entity_id) in ("light", "fan")
        aspects = "" if dark else self._states.aspects(reading, _keys(outcome), outcome.data)
        return self._stands("is", aspects or self._plain(reading))

    def _mismatch(self, outcome: Outcome, result: Result) -> Remark:
        if not (reading := result.reading) or domain(outcome.service) in ("todo", "calendar"):
            return remark(self._book["outcomes"]["missed"])
        if reading.state in BLANK:
            return self._stands("is", self._plain(reading))
        if result.missed and "state" not in result.missed:
            if aspects := self._states.aspects(reading, result.missed):
                return self._stands("instead", aspects)
            # "On" would sound like success when it is the brightness that did not take.
            if reading.state in ("on", "open", "playing"):
                return remark(self._book["outcomes"]["missed"])
        elif outcome.service in self._book["confirmed"] or outcome.service in _IMPLIED:
            return remark(self._book["outcomes"]["missed"])
        state = self._states.full(self._names.entity(reading.entity_id), reading)
        if reading.state in _AT_REST and state == self._plain(reading):
            return self._stands("still", state)
        return self._stands("instead", state if reading.state == "open" else self._plain(reading))

    def _unconfirmed(self, outcome: Outcome, result: Result) -> Remark:
        reading = result.reading
        if reading and reading.state in _TRAVELLING and result.cause in ("moving", "timeout"):
            return self._stands("is" if result.cause == "moving" else "still", self._plain(reading))
        if template := self._book["causes"].get(result.cause or ""):
            return remark(template)
        return remark(self._book["sent"].get(domain(outcome.service), self._book["outcomes"]["unconfirmed"]))

    def _plain(self, reading: Reading) -> str:
        return self._states.plain(self._names.entity(reading.entity_id), reading)

    def _stands(self, how: str, state: str) -> Remark:
        return remark(self._book["outcomes"][how], state=state)
