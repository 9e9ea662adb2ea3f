"""Storing a file's loops: all of them, or none."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel

from lares.runtime.trouble import Trouble
from lares.web.loops.desk import Desk, Objected
from lares.web.loops.file import Entry, Written
from lares.web.loops.rows import Waiting, waiting
from lares.web.shaped_yaml import legible
from lares_contracts.base import now
from lares_contracts.loops import MOST_LOOPS, Loop, Maker, SaveLoop
from lares_contracts.rules import Once, Ring, Rule

AT_ONCE = 8
MOST_NAMED = 5


class Skipped(BaseModel):
    line: int
    why: str


class Guarded(BaseModel):
    line: int
    text: str | None
    rule: Rule
    waiting: list[Waiting]


class Imported(BaseModel):
    """`new` counts the loops that the house lacked, and `added` has their ids once they are stored."""

    new: int
    added: list[int]
    skipped: list[Skipped]
    guarded: list[Guarded]


def saving(entry: Entry, **options: object) -> SaveLoop:
    fields = {"rule": entry.rule, "maker": entry.maker, "said": entry.said, "paused": entry.paused}
    return SaveLoop.model_validate(fields | options)


def _identities(rule: Rule, maker: Maker) -> list[tuple[str, Maker]]:
    """The first is its own. A stored "in ten minutes" is also the rule that it was before it had a time."""
    triggers = [rule.trigger]
    if isinstance(once := rule.trigger, Once) and once.at:
        triggers = [Once(at=once.at.astimezone(UTC)), *([Once(after=once.after)] if once.after else [])]
    return [(rule.model_copy(update={"trigger": each}).digest, maker) for each in triggers]


def sift(
    written: Iterable[Written], loops: Iterable[Loop], at: datetime
) -> tuple[list[Written], list[Skipped]]:
    """What is new, and what is not worth storing."""
    known = {key: f"it is already loop {one.id}" for one in loops for key in _identities(one.rule, one.maker)}
    fresh, skipped = [], []
    for one in written:
        trigger, key = one.entry.trigger, _identities(one.entry.rule, one.entry.maker)[0]
        why = known.get(key)
        if isinstance(trigger, Once) and trigger.at and trigger.at <= at:
            why = "its time is past"
        elif isinstance(trigger, Once) and trigger.at and trigger.after and one.entry.actions == (Ring(),):
            why = "it is a running timer"
        if why:
            skipped.append(Skipped(line=one.line, why=why))
        else:
            known[key] = f"it repeats line {one.line}"
            fresh.append(one)
    return fresh, skipped


class Importing:
    def __init__(self, desk: Desk, path: Path) -> None:
        self._desk, self._path = desk, path
        self._skipped: dict[int, Skipped] = {}
        self._objections: list[tuple[int, str]] = []
        self._guarded: list[Guarded] = []
        self._added: list[int] = []

    async def run(self, written: Sequence[Written], *, yes: bool, check: bool) -> Imported:
        """With a guarded rule and no `yes`, it only checks."""
        loops = await self._desk.every()
        fresh, skipped = await asyncio.to_thread(sift, written, loops, now())
        if len(loops) + len(fresh) > MOST_LOOPS:
            raise self._refusal(f": the house has {len(loops)} loops, and may have {MOST_LOOPS}.")
        await _each(fresh, self._check, AT_ONCE)
        if objections := sorted(self._objections):
            named = " Line ".join(f"{line}: {cause}" for line, cause in objections[:MOST_NAMED])
            more = len(objections) - MOST_NAMED
            raise self._refusal(f", line {named}{f' And {more} more.' if more > 0 else ''}")
        fresh = [one for one in fresh if id(one) not in self._skipped]
        guarded = sorted(self._guarded, key=lambda one: one.line)
        for one, text in zip(guarded, await self._desk.words([one.rule for one in guarded]), strict=True):
            one.text = text
        if not check and (yes or not guarded):
            await self._store(fresh, yes)
        skipped = sorted([*skipped, *self._skipped.values()], key=lambda one: one.line)
        new = sum(id(one) not in self._skipped for one in fresh)
        return Imported(new=new, added=sorted(self._added), skipped=skipped, guarded=guarded)

    def _refusal(self, cause: str) -> Trouble:
        return Trouble(legible(f"{self._path}{cause} Nothing was imported."), "invalid")

    def _needless(self, one: Written, objected: Objected) -> bool:
        if why := {"past": "its time is past", "duplicate": "another loop does that"}.get(objected.reason):
            self._skipped[id(one)] = Skipped(line=one.line, why=why)
        return bool(why)

    async def _check(self, one: Written) -> None:
        try:
            report = await self._desk.save(saving(one.entry, check_only=True, count=False))
        except Objected as objected:
            if not self._needless(one, objected):
                self._objections.append((one.line, str(objected)))
        else:
            if waits := waiting(report.waiting):
                self._guarded.append(Guarded(line=one.line, text=None, rule=one.entry.rule, waiting=waits))

    async def _store(self, fresh: Sequence[Written], yes: bool) -> None:
        async def store(one: Written) -> None:
            try:
                report = await self._desk.save(saving(one.entry, count=False))
            except Objected as objected:
                if self._needless(one, objected):
                    return
                raise Trouble(f"Line {one.line}: {objected}", "invalid") from None
            self._added.append(report.loops[0].id)
            if report.waiting and not yes:
                raise Trouble(f"Line {one.line}: it has just become guarded.", "cancelled")
            await self._desk.confirm(report)

        try:
            # `home` keeps only so many challenges, and drops the oldest.
            crowded = any(len(one.waiting) > 2 for one in self._guarded)
            await _each(fresh, store, 1 if crowded else AT_ONCE)
        except Trouble as trouble:
            left = await self._take_back()
            ending = (
                f"{left or 'Some'} of its loops may be stored. Import it again to add the rest."
                if left or trouble.code == "timeout"
                else "Nothing was imported."
            )
            raise Trouble(legible(f"{self._path}: {trouble} {ending}"), trouble.code) from None

    async def _take_back(self) -> int:
        """Returns how many could not be."""
        with suppress(Trouble):
            while self._added:
                try:
                    await self._desk.delete(self._added[-1])
                except Trouble as trouble:
                    if trouble.code != "unknown":
                        raise
                self._added.pop()
        return len(self._added)


async def _each(written: Sequence[Written], work: Callable[[Written], Awaitable[None]], at_once: int) -> None:
    """A few at a time. After a failure those under way are finished, so that what they stored is known."""
    left, troubles = iter(written), list[Trouble]()

    async def worker() -> None:
        try:
            while not troubles and (one := next(left, None)):
                await work(one)
        except Trouble as trouble:
            troubles.append(trouble)

    await asyncio.gather(*(worker() for _ in range(at_once)))
    if troubles:
        raise troubles[0]
