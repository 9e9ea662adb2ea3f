"""The installer's hub without Docker: root's code in /opt/lares-hub, run by the user `lares`."""

from pathlib import Path

from lares.cli.hosting.clone import Clone
from lares.cli.hosting.programs import run, works
from lares.cli.hosting.venvs import Venvs, relink

STATE, DATA, MODELS = Path("/opt/lares-hub"), Path("/var/lib/lares"), Path("/var/cache/lares")
COMMAND, UNITS = Path("/usr/local/bin/lares"), Path("/etc/systemd/system")


def has_systemd() -> bool:
    return Path("/run/systemd/system").is_dir()


def put(source: Path, target: Path, mode: int = 0o644) -> None:
    """In one step, so that a shell that is reading the old file is not disturbed."""
    draft = target.with_name(f".{target.name}.draft")
    target.parent.mkdir(parents=True, exist_ok=True)
    draft.write_bytes(source.read_bytes())
    draft.chmod(mode)
    draft.replace(target)


class Native(Venvs):
    def __init__(self, clone: Clone) -> None:
        super().__init__(clone, STATE, DATA)
        self._link = STATE / "current"

    def command(self) -> list[str | Path]:
        return [COMMAND]

    def commit(self) -> str:
        return (self._link / "commit").read_text()

    def environment(self) -> str:
        return self._link.readlink().name if self._link.is_symlink() else ""

    def switch(self, commit: str, environment: str) -> None:
        self.use(environment)
        self.clone.move(commit)

    def use(self, environment: str) -> None:
        relink(self._link, self.releases / environment)
        deploy = self._link / "source/deploy"
        put(deploy / "lares", COMMAND, 0o755)
        for unit in ("lares.service", "lares-resume.service"):
            put(deploy / unit, UNITS / unit)
        if has_systemd():
            run("systemctl", "daemon-reload")

    def running(self) -> bool:
        # A unit between two restarts counts: it is meant to run.
        state = (
            run("systemctl", "show", "--value", "--property=ActiveState", "lares") if has_systemd() else ""
        )
        return state in ("active", "activating") or super().running()

    def stop(self) -> None:
        if has_systemd():
            run("systemctl", "stop", "lares")
        super().stop()

    def start(self) -> None:
        if has_systemd():
            works("systemctl", "reset-failed", "lares")
            run("systemctl", "start", "lares")
        else:
            super().start()
