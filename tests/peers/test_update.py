"""`lares update` in a clone with a running hub, from a local origin."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from lares.cli.hosting import processes
from tests.rig.healing import eventually
from tests.rig.home_assistant_install import uv
from tests.rig.hub import Hub
from tests.rig.origins import MIGRATES_THEN_DEAF, NEW_COMMAND, Origin, git


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    return Origin(tmp_path_factory.mktemp("origin"))


@pytest.fixture(scope="module")
def clone(origin, tmp_path_factory):
    folder = origin.clone(tmp_path_factory.mktemp("home") / "lares")
    uv("venv", "--python", sys.executable, folder / ".venv")
    locked = ("-r", folder / "deploy/requirements.lock", "--editable", folder)
    uv("pip", "install", "--python", folder / ".venv", "--no-deps", *locked)
    return folder


@pytest.fixture(scope="module")
def hub(clone):
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    variables = {"PYTHONPATH": "", "UV_COMPILE_BYTECODE": "0", "PATH": path}
    hub = Hub(clone.parent / "hub", variables, clone / ".venv/bin/lares")
    try:
        hub.start()
        hub.cli("token", "create", "precious")
        yield hub
    finally:
        if process := processes.holder(hub.data):
            processes.stop(process)


def test_check_shows_the_steps_and_changes_nothing(origin, clone, hub):
    origin.commit("news", {"CHANGELOG.md": "\n## 9.0.0\n\nTo upgrade, feed the cat.\n"})
    shown = hub.cli("update", "--check", "--to", "news")
    assert "Change news" in shown and "feed the cat" in shown and "The first release" not in shown
    assert git(clone, "rev-parse", "HEAD") == origin.first and not (clone / ".lares").exists()


def test_a_commit_that_migrates_and_cannot_answer_is_rolled_back(origin, clone, hub):
    origin.commit("deaf", MIGRATES_THEN_DEAF)
    done = hub.run("update", "--to", "deaf")
    assert done.returncode == 1, done.stdout + done.stderr
    assert "and heard ''" in done.stdout and "is back with its data, and answers" in done.stdout, done.stdout
    assert "precious" in hub.cli("token", "list")
    assert git(clone, "rev-parse", "HEAD") == origin.first and not git(clone, "diff", "HEAD")


@pytest.mark.parametrize(
    ("branch", "file", "text"),
    [
        ("unimportable", "services/lares/budget/service.py", "import lares.nowhere\n"),
        (
            "uninstallable",
            "deploy/requirements.lock",
            f"./nowhere-1-py3-none-any.whl --hash=sha256:{'0' * 64}\n",
        ),
    ],
    ids=["import", "dependencies"],
)
def test_a_commit_that_cannot_be_installed_never_stops_the_hub(origin, clone, hub, branch, file, text):
    origin.commit(branch, {file: text})
    process, done = processes.holder(hub.data), hub.run("update", "--to", branch)
    assert done.returncode == 1 and "nothing was changed" in done.stdout and "nowhere" in done.stdout, (
        done.stdout
    )
    assert processes.holder(hub.data) == process and git(clone, "rev-parse", "HEAD") == origin.first


def test_a_good_commit_goes_through_a_dropped_terminal_and_a_kill(origin, clone, hub):
    new = origin.commit("main", NEW_COMMAND)
    terminal = subprocess.Popen([hub.program, "update"], env=hub.env, stdout=subprocess.PIPE, text=True)
    next(line for line in terminal.stdout if line.startswith("Preparing"))
    worker = int(Path(f"/proc/{terminal.pid}/task/{terminal.pid}/children").read_text())
    terminal.send_signal(signal.SIGHUP)
    terminal.wait()
    assert "running already" in hub.run("update").stderr

    eventually(lambda: git(clone, "rev-parse", "HEAD") == new, 600)
    os.kill(worker, signal.SIGKILL)
    assert f"Updated to {new[:7]}" in hub.cli("update")
    assert hub.cli("age") == "new\n" and "precious" in hub.cli("token", "list")
    assert len(list((clone / ".lares/releases").iterdir())) == 1
    assert "up to date" in hub.cli("update")
