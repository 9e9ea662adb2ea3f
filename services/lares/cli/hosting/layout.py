"""What the installer and the updater need of each way to run a hub."""

import fcntl
import json
import os
import shutil
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO

from lares.cli.hosting.clone import Clone
from lares.cli.hosting.programs import run
from lares.runtime.trouble import Trouble

IMPORTS = """
import importlib, lares.cli.main, lares_contracts.base as base
for name in base.SERVICES:
    importlib.import_module(f"lares.{name}.service")
"""
"""Run by a new version before the old one is stopped."""
Standings = dict[str, tuple[str, str | None]]
"""Each service's status and its detail."""


def require_room(folder: Path, needed: float) -> None:
    there = next(each for each in (folder, *folder.parents) if each.exists())
    if (free := shutil.disk_usage(there).free) < needed:
        raise Trouble(f"{there} has {free / 1e9:.1f} GB free, and this needs {needed / 1e9:.1f}. Make room.")


def local_variables(variables: Mapping[str, str]) -> dict[str, str]:
    """Less what would point a command at another hub, or at other code, or would lock a backup."""
    foreign = ("LARES_URL", "LARES_TOKEN", "LARES_FINGERPRINT", "LARES_BACKUP_PASSPHRASE", "PYTHONPATH")
    return {name: value for name, value in variables.items() if name not in foreign}


class Layout(ABC):
    """An `environment` is a name for the installed code and packages of one version."""

    def __init__(self, clone: Clone, state: Path) -> None:
        self.clone, self.state = clone, state
        self.journal, self.backups = state / "update.json", state / "backups"

    def lock(self) -> IO[str]:
        """Held for as long as any process has the file open."""
        self.state.mkdir(exist_ok=True)
        (self.state / ".gitignore").write_text("*\n")
        (self.state / "lock").touch(0o600)
        lock = (self.state / "lock").open()
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            lock.close()
            log = self.state / "update.log"
            raise Trouble(f"An update or the installer is running already. See {log}.", "busy") from None
        return lock

    def commit(self) -> str:
        return self.clone.head()

    def variables(self) -> dict[str, str]:
        return local_variables(os.environ)

    def lares(self, *arguments: str | Path, seconds: float = 120) -> str:
        return run(*self.command(), *arguments, seconds=seconds, env=self.variables())

    def standings(self) -> Standings:
        """Empty while the hub does not answer."""
        # `status` fails until all are ready, and prints its report all the same.
        command = ("sh", "-c", '"$@" status --wait 3 --json; true', "sh", *self.command())
        with suppress(Trouble, ValueError):
            services = json.loads(run(*command, env=self.variables()))["services"]
            return {each["name"]: (each["status"], each["detail"]) for each in services}
        return {}

    @abstractmethod
    def command(self) -> list[str | Path]:
        """The `lares` that talks to this hub."""

    @abstractmethod
    def environment(self) -> str: ...

    @abstractmethod
    def check_room(self) -> None:
        """For a second environment, two backups and a restore."""

    @abstractmethod
    def prepare(self, commit: str) -> str:
        """Build an environment, and leave the hub alone."""

    @abstractmethod
    def switch(self, commit: str, environment: str) -> None:
        """Safe to repeat. The environment changes first, and in one step."""

    @abstractmethod
    def prune(self) -> None:
        """Remove every environment but the one in use."""

    @abstractmethod
    def running(self) -> bool: ...

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def backup(self, file: Path) -> None: ...

    @abstractmethod
    def restore(self, file: Path) -> None: ...
