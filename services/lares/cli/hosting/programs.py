"""Running another program, with a limit on its time and a plain word when it fails."""

import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

from lares.runtime.orphans import die_with_parent
from lares.runtime.trouble import Trouble

LONG = 3600
"""Seconds for a download or a build, on a small machine with a slow line."""


def say(line: str) -> None:
    # A full disk under the log must not stop a rollback.
    with suppress(OSError):
        os.write(1, f"{line}\n".encode())


def run(*command: str | Path, seconds: float = 120, shown: bool = False, **options: Any) -> str:
    """What it printed. With `shown`, it prints to our own output, and may ask the terminal for a password."""
    name = " ".join(Path(word).name for word in command[:3])
    if not shown:
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        options = {**pipes, "start_new_session": True, **options}
    try:
        child = subprocess.Popen(command, preexec_fn=die_with_parent, errors="replace", **options)
    except OSError as error:
        raise Trouble(f"Cannot run {command[0]}: {error.strerror}.") from error
    try:
        printed, complaint = child.communicate(timeout=seconds)
    except subprocess.TimeoutExpired:
        (os.kill if shown else os.killpg)(child.pid, signal.SIGKILL)
        child.wait()
        raise Trouble(f"`{name}` did not finish in {seconds:.0f} seconds.", "timeout") from None
    if child.returncode:
        lines = [line.strip() for line in (complaint or printed or "").splitlines() if line.strip()]
        cause = " ".join(lines[-4:])[-600:] or f"It ended with status {child.returncode}."
        raise Trouble(
            cause.removeprefix("lares: ") if cause.startswith("lares: ") else f"`{name}` failed: {cause}"
        )
    return (printed or "").rstrip()


def works(*command: str | Path, **options: Any) -> bool:
    with suppress(Trouble):
        run(*command, **options)
        return True
    return False
