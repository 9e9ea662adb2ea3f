"""Lares built and installed as its users get it."""

import sys
from pathlib import Path

from tests.rig.home_assistant_install import uv

ROOT = Path(__file__).parents[2]


def build_wheel(folder):
    """Built by way of the source distribution, so that one must be whole too."""
    uv("build", "--python", sys.executable, "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def install(folder, requirement):
    """The `lares` command of a new environment. As for a user, the lock file has no say."""
    uv("venv", "--python", sys.executable, folder)
    uv("pip", "install", "--python", folder, "--compile-bytecode", requirement)
    return folder / "bin" / "lares"
