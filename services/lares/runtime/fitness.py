"""What a worker must find true before it is given work. Until then it is unwell, and says why."""

from collections.abc import Iterator
from functools import partial
from urllib.parse import urlsplit

from lares.runtime import machine
from lares.runtime.bus import Bus
from lares.runtime.service import Report, Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.engines import Stage
from lares_contracts.scaling import ReadBearings, edition
from lares_contracts.settings import Settings

MOST_DRIFT = 0.5
"""Seconds. The shortest deadline is one."""
ANY_CLOCK = 50 * 365 * 86400
STAGES: dict[str, Stage] = {"agent": "llm", "stt": "stt", "tts": "tts"}


async def _in_step(bus: Bus) -> None:
    before = now()
    hub = await bus.ask(ReadBearings().due_in(ANY_CLOCK), timeout=5)
    if hub.edition != edition():
        raise Trouble(f"{bus.instance} runs another version of Lares than the hub. Update it.")
    if (drift := max(before - hub.now, hub.now - now()).total_seconds()) > MOST_DRIFT:
        raise Trouble(f"The clock of {bus.instance} is {drift:.1f} s from the hub's. Turn on NTP on both.")


def _at_localhost(service: str, settings: Settings) -> Iterator[str]:
    """What this service uses at `localhost`, which on a worker would be another machine."""
    for engine in settings.ranked(STAGES[service]).ranked if service in STAGES else ():
        url = settings.ha.url if engine.kind == "home_assistant" else engine.url
        if machine.loopback(urlsplit(url).hostname) if url else engine.usually_at_localhost:
            yield f"the {engine.stage} engine {engine.id}"
    if service == "agent" and machine.loopback(urlsplit(settings.research.url or "").hostname):
        yield "research.url"


def attach(service: Service, hub: str) -> None:
    @service.follows(lambda settings: next(_at_localhost(service.name, settings), None))
    async def qualify(unreachable: str | None, _: Report) -> None:
        if unreachable and not machine.loopback(hub):
            raise Trouble(f"A worker cannot use {unreachable} at localhost. Give it an address on the LAN.")
        await _in_step(service)

    # An update of the hub restarts its broker.
    service.on_connection(lambda connected: service.again(qualify) if connected else None)
    service.checks.add("hub", partial(_in_step, service), every=600, first=600)
