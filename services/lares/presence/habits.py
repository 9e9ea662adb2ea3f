"""Where each person tends to go next, by room, by quarter of the day, and by weekday or weekend."""

import logging
from collections.abc import Collection
from datetime import datetime
from pathlib import Path

from pydantic import PositiveInt, TypeAdapter, ValidationError

from lares.runtime.files import write_private

log = logging.getLogger(__name__)

FEWEST = 3
"""Moves that make a habit."""
MOST = 200
"""Past this many moves from one room the counts are halved, so that new habits win."""
Counts = dict[str, dict[str, dict[str, PositiveInt]]]
"""By person, occasion and next room."""


def _occasion(room: str, when: datetime) -> str:
    return f"{'weekend' if when.weekday() >= 5 else 'weekday'} {when.hour // 6} {room}"


class Habits:
    def __init__(self, counts: Counts | None = None) -> None:
        self._counts = counts or {}
        self._unsaved = False

    @classmethod
    def load(cls, path: Path) -> "Habits":
        try:
            return cls(TypeAdapter(Counts).validate_json(path.read_bytes()))
        except FileNotFoundError:
            return cls()
        except (OSError, ValidationError):
            log.warning("Cannot read %s, so habits are learnt afresh.", path)
            return cls()

    def save(self, path: Path) -> None:
        if self._unsaved:
            try:
                write_private(path, TypeAdapter(Counts).dump_json(self._counts))
                self._unsaved = False
            except OSError as error:
                log.warning("Cannot write %s: %s", path, error.strerror)

    def learn(self, person: str, room: str, to: str, when: datetime) -> None:
        own, occasion = self._counts.setdefault(person, {}), _occasion(room, when)
        counts = own.setdefault(occasion, {})
        counts[to] = counts.get(to, 0) + 1
        if sum(counts.values()) > MOST:
            own[occasion] = {one: count // 2 for one, count in counts.items() if count > 1}
        self._unsaved = True

    def likeliest(self, person: str, room: str, when: datetime, among: Collection[str]) -> str | None:
        counts = self._counts.get(person, {}).get(_occasion(room, when), {})
        ranked = sorted(((count, to) for to, count in counts.items() if to in among), reverse=True)
        clear = ranked and ranked[0][0] >= FEWEST and (len(ranked) == 1 or ranked[0][0] > ranked[1][0])
        return ranked[0][1] if clear else None

    def keep_only(self, people: Collection[str]) -> bool:
        """Tells whether anyone was forgotten."""
        gone = self._counts.keys() - set(people)
        for person in gone:
            del self._counts[person]
        self._unsaved |= bool(gone)
        return bool(gone)
