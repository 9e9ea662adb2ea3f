"""What a routine remembers across restarts."""

import json
from typing import Any

from lares.routines.store import Store
from lares.runtime import clock
from lares.runtime.trouble import Trouble
from lares_contracts.rules import DAY

MOST_NOTES, LONGEST_NOTE = 2000, 100_000
LONGEST_REST = 400 * DAY


class Notes:
    """JSON by key. A try-out reads the real notes, but what it writes ends with it."""

    def __init__(self, store: Store, demo: bool, routine: str, quick: bool = False) -> None:
        self._store, self._whose = store, (demo, routine)
        self._trial: dict[str, str] | None = {} if quick else None

    def get(self, key: str, default: Any = None) -> Any:
        if self._trial is not None and key in self._trial:
            value = json.loads(self._trial[key])
        else:
            value = self._store.read(*self._whose, key)
        return default if value is None else value

    def put(self, key: str, value: object, seconds: float | None = None) -> None:
        """Forgotten after `seconds`."""
        if len(body := json.dumps(value)) > LONGEST_NOTE:
            raise Trouble(f"A note may hold {LONGEST_NOTE} characters at most.", "invalid")
        if self._trial is not None:
            self._trial[key] = body
            return
        if value is not None and len(keys := self.keys()) >= MOST_NOTES and key not in keys:
            raise Trouble(f"A routine may keep {MOST_NOTES} notes at most.", "invalid")
        self._store.write(*self._whose, key, value, None if seconds is None else clock.wall() + seconds)

    def drop(self, key: str) -> None:
        self.put(key, None)

    def keys(self, prefix: str = "") -> list[str]:
        return [key for key in self._store.keys(*self._whose) if key.startswith(prefix)]

    def mark(self, key: str, seconds: float = LONGEST_REST) -> None:
        """Start a cooldown. Where keys come and go, give the longest that it need be remembered."""
        self.put(f"marked:{key}", clock.wall(), seconds)

    def rested(self, key: str, seconds: float) -> bool:
        """Whether so long has passed since `mark`. A try-out heeds only its own marks."""
        key = f"marked:{key}"
        marked = self.get(key) if self._trial is None or key in self._trial else None
        return marked is None or abs(clock.wall() - marked) >= seconds
