"""A clone that `make run` runs. Its `.venv` becomes a link to the version's own."""

import json
import os
from pathlib import Path

from lares.cli.hosting import processes
from lares.cli.hosting.clone import Clone
from lares.cli.hosting.layout import local_variables
from lares.cli.hosting.venvs import Venvs, relink
from lares.runtime.files import write_private
from lares.runtime.trouble import Trouble

MADE = "made"
"""The name of the venv that `make` made."""


class Plain(Venvs):
    def __init__(self, clone: Clone) -> None:
        state = clone.folder / ".lares"
        self._link, self._kept = clone.folder / ".venv", state / "variables.json"
        # An update that was cut short goes on with the hub that it began with.
        resumed = (state / "update.json").exists() and self._kept.exists()
        self._variables = json.loads(self._kept.read_bytes()) if resumed else local_variables(os.environ)
        shared = self._variables.get("XDG_DATA_HOME") or "~/.local/share"
        data = Path(self._variables.get("LARES_DATA") or f"{shared}/lares").expanduser().absolute()
        super().__init__(clone, state, data)
        self._supervised = False
        if not resumed and (process := processes.holder(data)):
            self._variables = local_variables(processes.variables_of(process))
            self._supervised = self._variables.get("SYSTEMD_EXEC_PID") == str(process)
        self._variables["LARES_DATA"] = str(data)

    def command(self) -> list[str | Path]:
        return [self._link / "bin/lares"]

    def variables(self) -> dict[str, str]:
        return self._variables

    def environment(self) -> str:
        return self._link.readlink().parent.name if self._link.is_symlink() else MADE

    def prepare(self, commit: str) -> str:
        if self._supervised:
            raise Trouble("A systemd unit of your own runs this hub. Stop it, update, and start it again.")
        write_private(self._kept, json.dumps(self._variables))
        name = super().prepare(commit)
        # It has been tried on a copy of the source. From now on it runs the clone's.
        for paths in (self.releases / name).glob("venv/lib/*/site-packages/*lares*.pth"):
            text = paths.read_text().replace(str(self.releases / name / "source"), str(self.clone.folder))
            paths.unlink()  # It is a link into uv's cache.
            paths.write_text(text)
        return name

    def switch(self, commit: str, environment: str) -> None:
        if self._link.is_dir() and not self._link.is_symlink():
            (self.releases / MADE).mkdir(exist_ok=True)
            self._link.rename(self.releases / MADE / "venv")
        relink(self._link, self.releases / environment / "venv")
        self.clone.move(commit)

    def prune(self) -> None:
        self._kept.unlink(missing_ok=True)
        super().prune()
