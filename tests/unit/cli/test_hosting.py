"""The installer's choices, and an update that loses power at each of its steps."""

import errno
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

import lares
from lares.cli.hosting import env_files, proving, updating
from lares.cli.hosting.clone import Clone
from lares.cli.hosting.fitting import Gpu, Machine, fit, largest_gpu
from lares.cli.hosting.layout import require_room
from lares.cli.hosting.programs import run
from lares.runtime.trouble import Trouble
from tests.rig.origins import git


@pytest.mark.parametrize(
    ("machine", "size", "cuda", "ollama"),
    [
        (Machine(4, 1.9, True, True), "tiny", False, None),
        (Machine(4, 7.8, True, True), "auto", False, None),
        (Machine(4, 15.4, False, True), "auto", False, "qwen3:4b-instruct"),
        (Machine(8, 15.4, False, True, Gpu("A", 4, 550)), "small", True, None),
        (Machine(8, 31, False, True, Gpu("A", 12, 550)), "medium", True, "qwen3:8b"),
        (Machine(2, 31, False, True, Gpu("A", 12, 470)), "auto", False, None),
        (Machine(6, 7.4, True, True, Gpu("A", 8, 550)), "auto", False, None),
    ],
)
def test_the_models_suit_the_machine(machine, size, cuda, ollama):
    chosen = fit(machine)
    assert (chosen.whisper.removeprefix("openai/whisper-"), chosen.cuda, chosen.ollama) == (
        size,
        cuda,
        ollama,
    )


def test_too_little_memory_or_disk_is_refused(tmp_path):
    with pytest.raises(Trouble, match="2 GB"):
        fit(Machine(4, 0.9, True, True))
    with pytest.raises(Trouble, match="Make room"):
        require_room(tmp_path / "not/yet", 1e18)


def test_the_largest_gpu_counts():
    assert largest_gpu("A, 4096, 550.1\nB, 8192, 550.1.2\nC, [N/A], 550.1") == Gpu("B", 8, 550)


def test_the_owners_variables_stay_unless_asked():
    text = env_files.merged('# mine\nA="1"\nB=2 # why\n', {"A": "9", "C": "a b"}, {"B": "3"})
    assert text.startswith('# mine\nA="1"\n') and env_files.parsed(text) == {"A": "1", "B": "3", "C": "a b"}


def test_it_runs_with_the_standard_library_alone():
    command = [sys.executable, "-S", "-m", "lares.cli.hosting", ".", "install", "--check"]
    assert b"suits it" in subprocess.check_output(command, cwd=Path(lares.__file__).parents[1])


def test_a_program_that_hangs_is_ended():
    with pytest.raises(Trouble, match="did not finish"):
        run("sh", "-c", "sleep 60; true", seconds=0.1)


def test_local_work_is_never_overwritten(tmp_path):
    git(tmp_path, "init", "--quiet")
    commits = []
    for name in "ab":
        (tmp_path / name).write_text("theirs")
        git(tmp_path, "add", name)
        git(tmp_path, "commit", "--quiet", "--message", name)
        commits.append(git(tmp_path, "rev-parse", "HEAD"))
    clone = Clone(tmp_path)
    with pytest.raises(Trouble, match="no remote has"):
        clone.refuse_to_lose_work(commits[0])
    clone.move(commits[0])
    clone.refuse_to_lose_work(commits[1])
    for name in "ab":
        (tmp_path / name).write_text("mine")
    with pytest.raises(Trouble, match="local changes: a, b"):
        clone.refuse_to_lose_work(commits[1])


AWAY = {"home": ("unwell", "Home Assistant is away.")}
CRASHING = {"home": ("down", "It keeps failing.")}
DEAF = {"stt": ("unwell", "No model.")}


class PowerCut(BaseException):
    pass


class House:
    """Its new version migrates the data as it starts."""

    def __init__(self, folder, good, cut):
        self.journal, self.backups = folder / "update.json", folder / "backups"
        self.clone = SimpleNamespace(forget_crash=lambda: None)
        self.version, self.data, self.up, self.good, self.left = "old", "facts", True, good, cut
        self.ailing = {"old": AWAY, "new": AWAY}

    def _did(self, **changes):
        vars(self).update(changes, left=self.left - 1)
        if not self.left:
            raise PowerCut

    def commit(self):
        return self.version

    environment = commit

    def prepare(self, commit):
        return commit

    def running(self):
        return self.up

    def prune(self):
        pass

    def switch(self, commit, environment):
        self._did(version=environment)

    def stop(self):
        self._did(up=False)

    def start(self):
        self._did(up=True, data=self.data.upper() if self.version == "new" else self.data)

    def backup(self, file):
        assert not self.up
        file.write_text(self.data)
        self._did()

    def restore(self, file):
        assert not self.up
        self._did(data=file.read_text())

    def standings(self):
        found = dict.fromkeys(("home", *proving.SPOKEN_TURN), ("ready", None))
        return found | self.ailing.get(self.version, {})

    def lares(self, command):
        self._did()
        if self.version == "new" and not self.good:
            raise Trouble("It is deaf.")
        return "Heard."


@pytest.mark.parametrize(
    ("good", "cut"), [(True, n) for n in range(1, 6)] + [(False, n) for n in range(1, 12)]
)
def test_a_power_cut_at_any_step_loses_nothing(tmp_path, monkeypatch, good, cut):
    monkeypatch.setattr(updating.os, "sync", lambda: None)
    house = House(tmp_path, good, cut)
    with pytest.raises(PowerCut):
        updating.Update(house, 1).begin("new")
    house.start()
    expected = "facts"
    if cut < 3:  # The old hub boots, and is told more.
        house.data = expected = "more facts"
    if good:
        updating.Update(house, 1).resume()
    else:
        with pytest.raises(Trouble, match=r"It is deaf\.\nold is back"):
            updating.Update(house, 1).resume()
    assert (house.version, house.data) == (("new", expected.upper()) if good else ("old", expected))
    assert house.up and not house.journal.exists()


def test_a_disk_that_the_backup_fills_does_not_leave_the_hub_stopped(tmp_path, monkeypatch):
    def write_private(file, text):
        if any(house.backups.glob("*")):
            raise OSError(errno.ENOSPC, "No space left on device")
        file.write_text(text)

    monkeypatch.setattr(updating.os, "sync", lambda: None)
    monkeypatch.setattr(updating, "write_private", write_private)
    house = House(tmp_path, good=True, cut=0)
    with pytest.raises(Trouble, match=r"No space left on device\nold is back"):
        updating.Update(house, 1).begin("new")
    assert (house.version, house.up, house.journal.exists()) == ("old", True, False)


@pytest.mark.parametrize("running", [True, False])
@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        (AWAY, AWAY, "new"),
        (AWAY, {}, "new"),
        (CRASHING, CRASHING, "new"),
        (CRASHING, AWAY, "new"),
        (DEAF, DEAF, "new"),
        ({}, AWAY, "old"),
        (AWAY, CRASHING, "old"),
        (AWAY, AWAY | DEAF, "old"),
        (AWAY, {"home": ("starting", None)}, "old"),
    ],
)
def test_only_what_got_worse_counts_against_an_update(tmp_path, monkeypatch, running, old, new, kept):
    monkeypatch.setattr(updating.os, "sync", lambda: None)
    house = House(tmp_path, good=new != DEAF, cut=0)
    house.ailing, house.up = {"old": old, "new": new}, running
    with pytest.raises(Trouble, match="and answers") if kept == "old" else nullcontext():
        updating.Update(house, 0).begin("new")
    assert (house.version, house.up) == (kept, running)
