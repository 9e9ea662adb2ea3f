"""Hubs without Docker: each version has a folder with its source and its venv, and a link picks one."""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from lares.cli.hosting import processes
from lares.cli.hosting.clone import Clone
from lares.cli.hosting.layout import IMPORTS, Layout, require_room
from lares.cli.hosting.programs import LONG, run, say, works

PYTHON = Path(sys.executable).resolve()
"""The system's own, which no switch of venv moves."""
VENV_BYTES = 1.5e9


def relink(link: Path, target: Path) -> None:
    draft = link.with_name(f"{link.name}.draft")
    draft.unlink(missing_ok=True)
    draft.symlink_to(target)
    draft.replace(link)


class Venvs(Layout):
    def __init__(self, clone: Clone, state: Path, data: Path) -> None:
        super().__init__(clone, state)
        self.data, self.releases = data, state / "releases"

    def check_room(self) -> None:
        size = int(run("du", "--summarize", "--bytes", self.data).split()[0]) if self.data.exists() else 0
        require_room(self.state, VENV_BYTES + 3 * size)
        require_room(self.data, 2 * size)

    def _uv(self, source: Path) -> str | Path:
        """It links packages from its cache, so a second venv takes seconds and little room."""
        if found := shutil.which("uv"):
            return found
        tools = self.state / "tools"
        if not works(tools / "bin/uv", "--version"):
            run(PYTHON, "-m", "venv", "--clear", tools, seconds=LONG)
            pin = re.search(r"(?m)^uv==.*(\n +--hash.*)+", (source / "tests/requirements.lock").read_text())
            (tools / "uv.lock").write_text(pin[0] if pin else "uv")
            run(tools / "bin/pip", "install", "--quiet", "-r", tools / "uv.lock", seconds=LONG)
        return tools / "bin/uv"

    def prepare(self, commit: str) -> str:
        self.releases.mkdir(exist_ok=True)
        release = Path(tempfile.mkdtemp(prefix=f"{commit[:12]}-", dir=self.releases))
        release.chmod(0o755)
        source, venv = release / "source", release / "venv"
        self.clone.export(commit, source)
        (release / "commit").write_text(commit)
        run(PYTHON, "-m", "venv", "--without-pip", venv)
        install = (self._uv(source), "pip", "install", "--quiet", "--python", venv, "--no-deps")
        locked = ("--require-hashes", "-r", source / "deploy/requirements.lock")
        compiling = {"UV_COMPILE_BYTECODE": "1", **os.environ}  # The hub's user cannot write bytecode.
        run(*install, "--only-binary", ":all:", *locked, seconds=LONG, cwd=source, env=compiling)
        run(*install, "--editable", source, seconds=LONG, cwd=source)
        run(PYTHON, "-m", "compileall", "-q", source / "contracts", source / "services", seconds=600)
        run(venv / "bin/python", "-I", "-c", IMPORTS, seconds=600)
        return release.name

    def prune(self) -> None:
        for release in self.releases.glob("*"):
            if release.name != self.environment():
                shutil.rmtree(release)

    def running(self) -> bool:
        return processes.holder(self.data) is not None

    def stop(self) -> None:
        if process := processes.holder(self.data):
            processes.stop(process)

    def start(self) -> None:
        if not self.running():
            log = self.state / "hub.log"
            process = processes.start([*self.command(), "up"], self.variables(), self.data, log)
            say(f"The hub runs in the background as process {process}, and logs to {log}.")

    def backup(self, file: Path) -> None:
        self.lares("backup", file, seconds=LONG)

    def restore(self, file: Path) -> None:
        self.lares("restore", file, "--replace", seconds=LONG)
