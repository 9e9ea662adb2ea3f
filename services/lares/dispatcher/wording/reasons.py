"""Answers to "why?". They give the evidence, and no cause that it does not show."""

from collections.abc import Callable
from datetime import datetime

from lares.dispatcher.wording.deeds import Deeds
from lares.dispatcher.wording.naming import MOST_NAMED, Names
from lares.dispatcher.wording.phrasebook import Phrasebook
from lares.dispatcher.wording.remarks import Remark, gather, remark
from lares.dispatcher.wording.states import States
from lares_contracts.diagnosis import Diagnosis, Finding, Logged
from lares_contracts.house import BLANK
from lares_contracts.understanding import Why


def _troubled(finding: Finding) -> bool:
    return finding.reading.state in BLANK or any(last.grade != "CONFIRMED" for last in finding.ours[-1:])


def _overtaken(finding: Finding) -> bool:
    """Whether its latest change is known not to be ours."""
    changed = finding.reading.changed
    return finding.changed_by in ("user", "automation") and bool(changed and changed > finding.ours[-1].at)


class Reasons:
    def __init__(
        self, book: Phrasebook, names: Names, states: States, deeds: Deeds, called: Callable[[str], str]
    ) -> None:
        """`called` gives what people call a routine."""
        self._called = called
        self._book, self._names, self._states, self._deeds = book, names, states, deeds

    def sentences(self, step: Why, diagnosis: Diagnosis, now: datetime) -> str:
        """`now` is in the house's zone."""
        book, findings = self._book, list(diagnosis.findings)
        if not findings:
            return book.say("phrases", "private") if diagnosis.withheld else book.say("why", "no_evidence")
        if step.about == "failure":
            findings = list(filter(_troubled, findings)) or findings
        told = [(each.reading.entity_id, self._evidence(step, each, now)) for each in findings]
        first, second = (
            gather(book, ((each, said[n]) for each, said in told if said[n:]), self._names.each)
            for n in (0, 1)
        )
        # With several stories to tell, each gets one clause.
        parts = [book.join(first, "also", MOST_NAMED), *(second if len(first) == len(second) == 1 else ())]
        return " ".join(map(book.sentence, parts))

    def _evidence(self, step: Why, finding: Finding, now: datetime) -> list[Remark]:
        standing = self._standing(finding, now, explained=step.about in ("state", "deed"))
        if step.about in ("state", "check"):
            return [standing]
        if not finding.ours:
            never = remark(self._book["why"]["never"])
            return [standing, never] if finding.reading.state in BLANK else [never, standing]
        last = finding.ours[-1]
        if step.about == "failure":
            key = "obeyed" if last.grade == "CONFIRMED" else "tried"
            return [self._attempt(key, last, now), self._standing(finding, now, _overtaken(finding))]
        if last.grade == "FAILED":
            return [self._attempt("tried", last, now), standing]
        key = "ruled" if last.loop else "asked_in" if self._names.room(last.room) else "asked"
        asked = self._attempt("routine" if last.routine else key, last, now)
        return [asked, standing] if _overtaken(finding) else [asked]

    def _attempt(self, key: str, last: Logged, now: datetime) -> Remark:
        deed, endings = self._deeds.deed(last.service, {}), self._book["endings"]
        return remark(
            self._book["why"][key].replace("{deed}", deed.template),
            when=self._when(last.at, now),
            room=self._names.room(last.room) or "",
            number=str(last.loop),
            routine=self._routine(last),
            ending=endings.get(last.cause or last.grade, ""),
            **dict(deed.fields),
        )

    def _standing(self, finding: Finding, now: datetime, explained: bool) -> Remark:
        book, reading = self._book, finding.reading
        state = self._states.full(self._names.entity(reading.entity_id), reading)
        if reading.changed and reading.state == "unavailable":
            return remark(book["why"]["unavailable"], when=self._when(reading.changed, now))
        if reading.changed and explained and reading.state not in BLANK:
            # The time is that of the state alone, and not of a level or a title.
            state = self._states.plain(self._names.entity(reading.entity_id), reading)
            before = [one for one in finding.ours if one.at <= reading.changed and one.grade != "FAILED"]
            routine = self._routine(before[-1]) if before and finding.changed_by == "lares" else ""
            change = book["changes"]["routine" if routine else finding.changed_by]
            return remark(change, state=state, when=self._when(reading.changed, now), routine=routine)
        return remark(book["outcomes"]["is"], state=state)

    def _routine(self, line: Logged) -> str:
        """Its name without the word "routine", which the phrases have."""
        words = self._called(line.routine or "").split()
        return " ".join(word for word in words if word != self._book["why"]["routine_word"])

    def _when(self, at: datetime, now: datetime) -> str:
        local = at.astimezone(now.tzinfo)
        return self._book.time(local) if local.date() == now.date() else self._book.moment(local)
