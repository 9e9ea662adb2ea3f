"""`lares up`: the broker and every service as child processes, restarted when they die or wedge."""

import fcntl
import logging
import signal
import socket
import sys
import threading
import time
from contextlib import nullcontext, suppress
from functools import partial

from lares.cli import broker
from lares.cli.client import Client
from lares.cli.launch import require_hub
from lares.cli.warden import Warden
from lares.runtime import places
from lares.runtime.orphans import die_with_parent
from lares.runtime.ports import listen
from lares.runtime.trouble import Trouble
from lares_contracts.base import SERVICES

log = logging.getLogger(__name__)


def as_child() -> None:
    die_with_parent()
    # Ctrl-C reaches the whole group, but they should stop in order: the broker last.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _broker_listens() -> bool:
    with suppress(OSError), socket.create_connection(places.broker_address(), timeout=1):
        return True
    return False


def _announce(code: str | None) -> None:
    client = Client.local()
    while True:
        time.sleep(0.5)
        with suppress(Trouble):
            if (status := client.call("GET", "/api/status"))["ready"]:
                break
    log.info("Lares is ready at %s, with %s.", client.url, status["house"])
    log.info(
        'Try: %s ask "turn on the kitchen light"', sys.argv[0] if sys.argv[0].endswith("lares") else "lares"
    )
    from lares.web.invitation import invitation

    for line in invitation(code):
        log.info("%s", line)


def _supervise(code: str | None) -> None:
    with Warden(partial(log.warning, "%s"), as_child) as warden:
        warden.keep(["broker"], until=_broker_listens)
        threading.Thread(target=_announce, args=[code], daemon=True).start()
        warden.keep(SERVICES)


def up() -> None:
    require_hub()
    broker.binary()
    places.data().mkdir(mode=0o700, parents=True, exist_ok=True)
    with (places.data() / "up.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Trouble(f"Lares is already running on {places.data()}.") from None
        guest, workers = places.discovery_address(), places.worker_address()
        with (
            listen(places.broker_address(), "LARES_MQTT_PORT"),
            listen(places.web_address(), "LARES_WEB_PORT"),
            listen(guest, "LARES_DISCOVERY_PORT") if guest else nullcontext(),
            listen(workers, "LARES_WORKER_PORT") if workers else nullcontext(),
        ):
            pass
        check_settings()
        _supervise(broker.init())


def running() -> bool:
    """Whether a `lares up` holds this data folder."""
    try:
        with (places.data() / "up.lock").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def check_settings() -> None:
    """Bad settings get one line now, and not a `web` that restarts for ever."""
    from lares.web.settings import SettingsFile

    SettingsFile(places.data() / "web")
