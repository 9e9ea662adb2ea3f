"""Whether a hub works at least as well as it did."""

import time
from collections.abc import Callable, Mapping

from lares.cli.hosting.layout import Layout, Standings
from lares.runtime.trouble import Trouble

Excuses = Mapping[str, str]
"""For each service that need not be ready, the status that it may have."""

SPOKEN_TURN = ("dispatcher", "intents", "stt", "tts")
SETTLING_SECONDS = 120
SILENT = "The hub does not answer. docs/install.md says where its log is."


def watch(layout: Layout, seconds: float, until: Callable[[Standings], bool]) -> Standings:
    """The first standings that satisfy `until`, or else the last ones."""
    deadline = time.monotonic() + seconds
    while not ((found := layout.standings()) and until(found)) and time.monotonic() < deadline:
        time.sleep(1)
    return found


def faults(found: Standings, excuses: Excuses) -> list[str]:
    """The unwell come first, since the rest may be waiting for them."""
    return [
        f"{name}: {detail or status}"
        for name, (status, detail) in sorted(found.items(), key=lambda each: each[1][0] != "unwell")
        if status != "ready" and not (name in excuses and status in ("unwell", excuses[name]))
    ]


def excuses_of(layout: Layout, wait: int) -> dict[str, str]:
    """What is wrong with the running hub, once it has had time to start."""
    found = watch(layout, min(wait, SETTLING_SECONDS), _settled)
    return {name: status for name, (status, _) in found.items() if status != "ready"}


def _settled(found: Standings) -> bool:
    """A service that is down with no reason given may only be late."""
    return all(s in ("ready", "unwell") or (s == "down" and detail) for s, detail in found.values())


def prove(layout: Layout, wait: int, excuses: Excuses) -> str:
    found = watch(layout, wait, lambda found: _settled(found) and not faults(found, excuses))
    if not found:
        raise Trouble(SILENT)
    if wrong := faults(found, excuses):
        raise Trouble(f"Not ready. {wrong[0]}")
    lines = [f"Not ready, and not counted. {fault}" for fault in faults(found, {})]
    if lacking := [name for name in SPOKEN_TURN if found[name][0] != "ready"]:
        return "\n".join([*lines, f"No spoken turn can be tried without {', '.join(lacking)}."])
    return "\n".join([*lines, layout.lares("selftest")])
