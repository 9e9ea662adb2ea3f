"""How often a rule would have fired, by running the past through the same steps as the present."""

import time
from collections.abc import Sequence

from lares.loops.records import Kept, Progress
from lares.loops.stepping import Scene, on_change, on_time, wakes
from lares.runtime.schedule import Place, next_due
from lares_contracts.house import BLANK, Reading


def replay(
    kept: Kept, past: Sequence[Reading], start: float, end: float, place: Place, seconds: float = 0.5
) -> int | None:
    """None if it takes longer than `seconds` to work out."""
    kept = kept.but(paused=False, rule=kept.rule.model_copy(update={"once": False, "ladder": ()}))
    progress, deadline = Progress(due=next_due(kept.rule.trigger, start, place)), time.monotonic() + seconds
    known: dict[str, Reading] = {}
    for reading in (*past, None):
        now = end if reading is None else max(start, reading.changed.timestamp() if reading.changed else 0)
        while (at := wakes(kept, progress)) is not None and at <= now and time.monotonic() < deadline:
            progress, _ = on_time(kept, progress, Scene(at, known, place))
        if time.monotonic() >= deadline:
            return None
        if reading:
            if reading.state not in BLANK:
                known[reading.entity_id] = reading
            progress, _ = on_change(kept, progress, [reading], Scene(now, known, place))
    return progress.firings
