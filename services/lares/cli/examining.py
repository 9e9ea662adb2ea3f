"""What `lares doctor` can find on this machine while the hub does not answer."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from lares.cli import broker, supervisor
from lares.cli.launch import require_hub
from lares.runtime import places, vitals
from lares.runtime.breaker import HOUR, Record
from lares.runtime.ports import listen
from lares.runtime.trouble import Trouble
from lares_contracts.base import SERVICES

Finding = dict[str, str]
ROOM_FOR_MODELS = 1_500_000_000


def finding(level: str, subject: str, text: str) -> Finding:
    return {"level": level, "subject": subject, "text": text}


def examine() -> Iterator[Finding]:
    for subject, probe in _probes():
        try:
            probe()
        except Trouble as trouble:
            yield finding("fault", subject, str(trouble))
        except OSError as error:
            yield finding("fault", subject, f"{error.filename}: {error.strerror}.")
    yield from crashes()
    if not _contained() and not _has_models():
        text = f"{places.models()} has none yet. The first start downloads them, and needs the internet."
        yield finding("note", "models", text)


def crashes() -> Iterator[Finding]:
    """The last failure of each, if it was within the hour."""
    for name in ("broker", *SERVICES):
        now = time.time()
        tries = Record(places.data() / name).read()
        if failures := [each for each in tries if each.remedy == "restart" and each.counts(now)]:
            times = "once" if len(failures) == 1 else f"{len(failures)} times"
            text = f"It failed {times} in the last {HOUR // 60} minutes. {failures[-1].cause}"
            yield finding("fault" if failures[-1].tripped else "note", name, text)


def _contained() -> bool:
    """A container sees neither the others' folders nor the machine's ports."""
    return places.health_file() is not None


def _has_models() -> bool:
    return any(not folder.name.startswith(".") for folder in places.models().glob("*/*"))


def _probes() -> Iterator[tuple[str, Callable[[], object]]]:
    yield "clock", vitals.clock
    try:
        require_hub()
    except Trouble:
        return
    yield "settings", supervisor.check_settings
    yield "data", _folders
    if not _contained():
        yield "broker", broker.binary
        yield "models", partial(vitals.disk, places.models(), 0 if _has_models() else ROOM_FOR_MODELS)
        yield "ports", partial(_port, places.broker_address, "LARES_MQTT_PORT")
        yield "ports", partial(_port, places.web_address, "LARES_WEB_PORT")
        yield "ports", partial(_port, places.discovery_address, "LARES_DISCOVERY_PORT")
        yield "ports", partial(_port, places.worker_address, "LARES_WORKER_PORT")


def _folders() -> None:
    for name in ("web",) if _contained() else ("", "broker", *SERVICES):
        vitals.disk(places.data() / name)
        vitals.databases(vitals.databases_in(places.data() / name))


def _port(address: Callable[[], tuple[str, int] | None], variable: str) -> None:
    if (wanted := address()) and not supervisor.running():
        listen(wanted, variable).close()
