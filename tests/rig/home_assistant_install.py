"""Install a peer once, in an environment of its own outside the checkout."""

import fcntl
import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from uv import find_uv_bin

CACHE = Path.home() / ".cache" / "lares-tests"
REQUIREMENTS = Path(__file__).with_name("home_assistant_requirements.txt")
APT_INSTALL = Path(__file__).parents[2] / "deploy" / "apt-install.sh"
PYTHON = "3.14"


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Against other workers, and other runs."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def installed(name: str, requirements: Path, install: Callable[[Path], None]) -> Path:
    """The Python of the environment that `install` builds in FOLDER/venv; a half-built one is redone."""
    folder = CACHE / f"{name}-{hashlib.sha256(requirements.read_bytes()).hexdigest()[:12]}"
    with locked(folder.name):
        if not (folder / "complete").exists():
            print(f"Installing {name} in {folder}", file=sys.stderr)
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            install(folder)
            (folder / "complete").touch()
    return folder / "venv" / "bin" / "python"


def uv(*arguments: str | Path) -> None:
    subprocess.run([find_uv_bin(), "--quiet", "--no-config", *arguments], check=True)


def home_assistant_python() -> Path:
    # Two of its audio libraries are compiled on install, and it converts speech with ffmpeg.
    if missing := [program for program in ("g++", "ffmpeg") if not shutil.which(program)]:
        subprocess.run([APT_INSTALL, *missing], check=True)
    return installed("home-assistant", REQUIREMENTS, _install)


def _install(folder: Path) -> None:
    python: str | Path = PYTHON
    if shutil.which("micromamba"):
        create = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge"]
        subprocess.run([*create, "--prefix", folder / "python", f"python={PYTHON}"], check=True)
        python = folder / "python" / "bin" / "python"
    uv("venv", "--python", python, folder / "venv")
    install = ("pip", "install", "--python", folder / "venv")
    core = next(line for line in REQUIREMENTS.read_text().splitlines() if line.startswith("homeassistant=="))
    uv(*install, "--no-deps", core)
    pins = next(folder.glob("venv/lib/*/site-packages/homeassistant/package_constraints.txt")).read_text()
    # No test opens the frontend, so its version need not be the pinned one.
    constraints = folder / "constraints.txt"
    constraints.write_text("\n".join(pin for pin in pins.splitlines() if "assistant-frontend" not in pin))
    uv(*install, "--requirements", REQUIREMENTS, "--constraints", constraints)
