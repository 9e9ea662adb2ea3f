"""`lares up` as a bare process, where nothing else starts and stops it."""

import os
import re
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from lares.runtime.trouble import Trouble


def holder(data: Path) -> int | None:
    """The `lares up` that has this data folder. In a container, even root cannot list its open files."""
    with suppress(FileNotFoundError):
        pattern = rf"(?m)^\d+: FLOCK +\w+ +WRITE +(\d+) \w+:\w+:{(data / 'up.lock').stat().st_ino} "
        for process in re.findall(pattern, Path("/proc/locks").read_text()):
            with suppress(OSError):
                if Path(f"/proc/{process}/cmdline").read_bytes().endswith(b"\0up\0"):
                    return int(process)
    return None


def variables_of(process: int) -> dict[str, str]:
    entries = os.fsdecode(Path(f"/proc/{process}/environ").read_bytes()).split("\0")
    return dict(entry.split("=", 1) for entry in entries if "=" in entry)


def _alive(process: int) -> bool:
    with suppress(OSError):
        return Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


def stop(process: int) -> None:
    """Returns once its services have gone too, so that none can still write."""
    family = [process]
    with suppress(OSError):
        family += map(int, Path(f"/proc/{process}/task/{process}/children").read_text().split())
    for number, told in ((signal.SIGTERM, [process]), (signal.SIGKILL, family)):
        for each in filter(_alive, told):
            with suppress(ProcessLookupError):
                os.kill(each, number)
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            if not any(map(_alive, family)):
                return
            time.sleep(0.1)
    raise Trouble(f"The hub, process {process}, does not stop.")


def start(command: list[str | Path], variables: dict[str, str], data: Path, log: Path) -> int:
    """Returns once it has the data folder, from when `holder` finds it."""
    log.touch(0o600)
    with log.open("ab") as file:
        hub = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=file,
            stderr=file,
            env=variables,
            cwd="/",
            start_new_session=True,
        )
    deadline = time.monotonic() + 120
    while holder(data) != hub.pid:
        if hub.poll() is not None or time.monotonic() > deadline:
            hub.kill()
            raise Trouble(f"`lares up` did not start. See {log}.")
        time.sleep(0.1)
    return hub.pid
