"""One ducked player, which the rest of `home` goes on seeing at its real volume."""

import asyncio
import time
from contextlib import ExitStack

from lares.home.acting import Acting
from lares.home.backend import Data, Mirror
from lares.home.duck import Duck
from lares.home.grading import is_interim
from lares.home.rules import number

VOLUME = "volume_level"


class _Shown(float):
    """Our own figure, which a report of other attributes carries along."""


class DuckedPlayer(asyncio.Event):
    """A watcher: a mirror sets those before it tells anyone else, so answers and loops never see the dip."""

    def __init__(self, acting: Acting, mirror: Mirror, entity: str, duck: Duck) -> None:
        super().__init__()
        self.duck, self.mirror = duck, mirror
        self._acting, self._entity = acting, entity
        self._heeded = acting.latest.get(entity)
        self._watch = ExitStack()
        self._watch.enter_context(mirror.watching(entity, self))
        self.set()

    @property
    def there(self) -> bool:
        """A player that is off or away reports no volume."""
        return self.mirror.live and self.mirror.reading(self._entity).attributes.get(VOLUME) is not None

    def set(self) -> None:
        attributes = self.mirror.reading(self._entity).attributes
        if (level := number(attributes.get(VOLUME))) is None:
            return
        if not isinstance(attributes[VOLUME], _Shown):
            self._heed()
            stepped = level != self.duck.level and self._command("volume_up", "volume_down") is not None
            self.duck.saw(level, time.monotonic(), stepped)
        attributes[VOLUME] = _Shown(self.duck.shown)

    def next(self, share: float | None) -> float | None:
        self._heed()
        level = self.duck.next(share, time.monotonic())
        reading = self.mirror.reading(self._entity)
        if reading.attributes[VOLUME] != self.duck.shown:
            attributes = reading.attributes | {VOLUME: _Shown(self.duck.shown)}
            self.mirror.put(self._entity, reading.model_copy(update={"attributes": attributes}))
        return level

    def close(self) -> None:
        self._watch.close()
        attributes = self.mirror.reading(self._entity).attributes
        if isinstance(attributes.get(VOLUME), _Shown):
            attributes[VOLUME] = self.duck.level

    def _heed(self) -> None:
        if (data := self._command("volume_set")) and (level := number(data.get(VOLUME))) is not None:
            self.duck.told(float(level), time.monotonic())

    def _command(self, *verbs: str) -> Data | None:
        """The data of Lares's own latest step on the player, if it is one of these. Each is given once."""
        latest = self._acting.latest.get(self._entity)
        if not latest or latest is self._heeded or latest[1].step.verb not in verbs:
            return None
        self._heeded, attempt = latest, latest[1]
        # A step that asks for the volume which is shown is confirmed before the player has it.
        return (
            attempt.step.data if is_interim(attempt.result) or attempt.result.grade == "CONFIRMED" else None
        )
