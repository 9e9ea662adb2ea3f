"""Readying restored loops. The house went on after the backup, so what they owe may have been done."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from lares.loops.deeds import repeatable, stops
from lares.loops.records import Facts, Firing, Kept, Memory, Progress, Record
from lares.runtime.schedule import Place, catch_up
from lares_contracts.base import Value
from lares_contracts.house import Do, Inventory
from lares_contracts.loops import Item
from lares_contracts.rules import Deed, Judge, Notify, Once, Ring

RecordT = TypeVar("RecordT", bound=Record)
FRESH_SECONDS = 3600
"""Of a backup as young as this, such as an update's, what is harmless to repeat is still owed."""


def harmless(deeds: tuple[Deed, ...]) -> bool:
    return all(
        stops(deed) and repeatable(deed) if isinstance(deed, Do) else not isinstance(deed, Judge)
        for deed in deeds
    )


def settled(kept: Kept, progress: Progress, now: float, place: Place) -> tuple[Progress, Firing | None]:
    """The loop with nothing owed from before now, and the one-shot's firing that it has lost by that."""
    memory = Memory(since=dict.fromkeys(progress.memory.since))
    snoozed = progress.snoozed if (progress.snoozed or 0) > now else None
    progress = progress.but(memory=memory, climb=None, snoozed=snoozed)
    if kept.paused or progress.due is None or progress.due > now:
        return progress, None
    at, due = catch_up(kept.rule.trigger, progress.due, now, place)
    if not isinstance(kept.rule.trigger, Once):
        return progress.but(due=due), None
    return progress.but(due=None, spent=True), Firing(kept=kept, deeds=kept.rule.actions, at=at)


def items_of(firing: Firing) -> list[Item]:
    left = [deed for index, deed in enumerate(firing.deeds) if index not in firing.done]
    actions, late = [deed for deed in left if isinstance(deed, Do)], firing.but(late=True)
    told = [late.told("reminder", text=deed.text) for deed in left if isinstance(deed, Notify) and deed.text]
    told += [late.told("ringing") for deed in left if isinstance(deed, Ring)]
    return [late.told("unsure", actions=actions), *told] if actions else told


def mend(folder: Path, made: float, now: float) -> list[str]:
    """Gives what the person should know."""
    if not (path := folder / "loops.db").exists():
        return []
    with closing(sqlite3.connect(path)) as database, database:
        if database.execute("PRAGMA user_version").fetchone()[0] < 2:  # Timers alone.
            return []

        def load(table: str, kind: type[RecordT]) -> dict[int, RecordT]:
            rows = database.execute(f"SELECT id, body FROM {table}").fetchall()
            return {number: kind.model_validate_json(body) for number, body in rows}

        def put(table: str, number: int, value: Value | None) -> None:
            database.execute(f"DELETE FROM {table} WHERE id = ?", (number,))
            if value:
                database.execute(f"INSERT INTO {table} VALUES (?, ?)", (number, value.model_dump_json()))

        facts, fresh = load("facts", Facts).get(0, Facts()), abs(now - made) < FRESH_SECONDS
        place = Place(Inventory(time_zone=facts.zone).zone, facts.location)
        dropped, owing, progresses = [], set(), load("progress", Progress)
        for number, firing in load("firings", Firing).items():
            if fresh and harmless(firing.deeds):
                owing.add(firing.kept.id)
            else:
                dropped.append(firing)
                put("firings", number, None)
        for number, kept in load("loops", Kept).items():
            if fresh and harmless(kept.rule.deeds):
                continue
            progress, lost = settled(kept, progresses[number], now, place)
            dropped += [lost] if lost else []
            over = progress.spent and not progress.snoozed and number not in owing
            put("progress", number, None if over else progress)
            if over:
                put("loops", number, None)
        items = [item for firing in dropped for item in items_of(firing)]
        for number, item in enumerate(items, facts.items + 1):
            put("inbox", number, item.model_copy(update={"id": number}))
        put("facts", 0, facts.but(items=facts.items + len(items)))
    return (
        [f"What fell due since then is not done, but filed: {len(items)} in `lares inbox`."] if items else []
    )
