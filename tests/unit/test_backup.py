"""Backups of a stopped hub, and all that a restore refuses."""

import gzip
import hashlib
import io
import json
import os
import shutil
import sqlite3
import tarfile
import time
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.cli import backup as commands
from lares.cli import broker, restoring
from lares.loops.records import Facts, Firing, Kept, Memory, Progress
from lares.loops.restoring import mend
from lares.loops.store import _open
from lares.memory.store import Store
from lares.runtime import sealing, tenancy
from lares.runtime.archive import Unpacking
from lares.runtime.holdings import ORDER, kept_files
from lares.runtime.trouble import Trouble
from lares_contracts.loops import Item
from lares_contracts.memory import NewFact
from lares_contracts.rules import Rule

FILES = {
    "web/settings.yaml": b"ha:\n  token: sekret\n",
    "web/personas/señora.yaml": b"name: Rosa\n",
    "wake/words/hey_rosa.onnx": os.urandom(200_000),
    "stt/what/a/later/release/stores": b"",
}
REBUILT = ("memory/index/a/chroma.sqlite3", "memory/memory.db.v2", "home/ducking.db", "web/.settings.yaml.x1")


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("LARES_DATA", str(data := tmp_path / "data"))
    for variable in ("LARES_URL", commands.VARIABLE):
        monkeypatch.delenv(variable, raising=False)
    broker.init()
    for path, content in (FILES | dict.fromkeys(REBUILT, b"rebuilt")).items():
        (data / path).parent.mkdir(parents=True, exist_ok=True)
        (data / path).write_bytes(content)
    return data


@pytest.fixture
def file(data, tmp_path):
    commands.backup(file := tmp_path / "house.tar.gz")
    return file


def tree(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def restore(content, folder, replace=False):
    return restoring.restore(io.BytesIO(content), folder, replace, time.time())


def archive(files, /, *, listed=None, kind=tarfile.REGTYPE, **manifest):
    entries = [
        {"path": path, "size": len(content), "sha256": hashlib.sha256(content).hexdigest()}
        for path, content in (listed or files).items()
    ]
    manifest = {"format": 1, "lares": "0.3.0", "made": "2026-01-01T00:00:00Z", "files": entries} | manifest
    with tarfile.open(fileobj=(out := io.BytesIO()), mode="w:gz") as tar:
        for path, content in ({"manifest.json": json.dumps(manifest).encode()} | files).items():
            member = tarfile.TarInfo(path)
            member.size, member.type = len(content), tarfile.REGTYPE if path == "manifest.json" else kind
            tar.addfile(member, io.BytesIO(content))
    return out.getvalue()


def database(version):
    with closing(sqlite3.connect(":memory:")) as made:
        made.execute(f"PRAGMA user_version = {version}")
        return made.serialize()


def test_all_but_the_rebuildable_comes_back_and_stays_private(data, file, tmp_path):
    restore(file.read_bytes(), new := tmp_path / "new")
    back = {path: content for path, content in tree(new).items() if content is not False}
    assert back == {path: (data / path).read_bytes() for name in ORDER for path in kept_files(data / name)}
    assert {*FILES, "web/owner-token"} <= back.keys() and back.keys().isdisjoint(REBUILT)
    assert not any("password" in path for path in back)
    assert not any(path.stat().st_mode & 0o077 for path in (file, new, *new.rglob("*")))


def test_a_database_in_use_is_copied_whole_and_without_deleted_words(data, tmp_path):
    store = Store(data / "memory")
    with closing(store.database), store.database as rows:
        rows.execute("PRAGMA secure_delete=OFF")
        for number, word in enumerate(("zanzibar", "marmalade"), 1):
            store.add(NewFact(text=f"The word is {word}"))
            rows.execute("INSERT INTO search_words (rowid, terms) VALUES (?, ?)", (number, word))
            rows.execute("INSERT INTO search_shelved VALUES (?, 'shelf')", (number,))
        rows.commit()
        store.delete([1])
        rows.commit()
        store.add(NewFact(text="uncommitted"))
        commands.backup(file := tmp_path / "house.tar.gz")
    content = gzip.decompress(file.read_bytes())
    assert b"marmalade" in content and b"anzibar" not in content and b"uncommitted" not in content


ONE = {"web/settings.yaml": b"language: es\n"}
HUGE = [{"path": "web/a", "size": 10**12, "sha256": "0" * 64}]
BAD = {
    "empty": (b"", "another kind of file"),
    "text": (b"language: es\n" * 99, "another kind of file"),
    "no manifest": (gzip.compress(bytes(2048)), "no manifest"),
    "cut short": (archive(ONE)[:-4], "cut short"),
    "altered": (archive(ONE, listed={"web/settings.yaml": b"language: en\n"}), "fails its checksum"),
    "a file missing": (archive(ONE, listed=ONE | {"web/b": b""}), "is not there"),
    "a file too many": (archive(ONE | {"web/b": b""}, listed=ONE), "more than its manifest"),
    "upwards": (archive({"web/../../escaped": b"x"}), "leads out"),
    "absolute": (archive({"/web/escaped": b"x"}), "leads out"),
    "a login": (archive({"web/broker-password": b"x"}), "no backup holds"),
    "a file under a file": (archive({"web/a": b"x", "web/a/b": b"x"}), "clashes"),
    "symbolic link": (archive({"web/a": b""}, kind=tarfile.SYMTYPE), "is a link"),
    "hard link": (archive({"web/a": b""}, kind=tarfile.LNKTYPE), "is a link"),
    "declared bomb": (archive(ONE, files=HUGE), "more than 8 GB"),
    "bomb in a header": (archive({"web/" + "a" * 1_000_000: b""}, listed=ONE), "more than its manifest"),
    "bomb at the end": (archive(ONE) + gzip.compress(bytes(1_000_000)), "more than its manifest"),
    "newer format": (archive(ONE, format=2, novelty=1), "Update Lares"),
    "newer schema": (archive({"memory/memory.db": database(99)}), "Update Lares"),
    "newer service": (archive({"garden/beds.json": b""}), "Update Lares"),
    "no database": (archive({"memory/memory.db": b"x" * 4096}), "not a sound database"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_archive_is_refused_and_changes_nothing(data, tmp_path, name):
    (content, cause), before = BAD[name], tree(tmp_path)
    for folder in (data, tmp_path / "new" / "data"):
        with pytest.raises(Trouble, match=cause):
            restore(content, folder, replace=True)
    assert tree(tmp_path) == before


WHOLE = archive(ONE | {"wake/words/a.onnx": bytes(range(256)) * 9})


@given(st.integers(0, len(WHOLE) - 1), st.integers(0, 255))
def test_damage_anywhere_is_refused_or_changes_no_content(at, mask):
    broken = WHOLE[:at] + (bytes([WHOLE[at] ^ mask]) + WHOLE[at + 1 :] if mask else b"")
    try:
        contents = list(Unpacking(io.BytesIO(broken)).contents())
    except Trouble:
        return
    assert mask and contents == list(Unpacking(io.BytesIO(WHOLE)).contents())


def test_a_house_is_replaced_only_when_asked_and_keeps_its_broker_logins(data, file):
    (data / "budget" / "later.json").write_text("{}")
    password = (data / "web" / "broker-password").read_text()
    with pytest.raises(Trouble, match="--replace"):
        commands.restore(file)
    commands.restore(file, replace=True)
    assert not any((data / path).exists() for path in ("budget/later.json", *REBUILT))
    assert (data / "web" / "broker-password").read_text() == password and not list(data.rglob(".*"))


def test_a_folder_that_has_only_been_initialised_counts_as_empty(data, file, tmp_path, monkeypatch):
    monkeypatch.setenv("LARES_DATA", str(new := tmp_path / "new"))
    broker.init()
    commands.restore(file)
    assert (new / "web" / "owner-token").read_text() == (data / "web" / "owner-token").read_text()


def test_a_house_from_before_the_routines_is_backed_up_and_restored(data, tmp_path):
    shutil.rmtree(data / "routines")
    commands.backup(file := tmp_path / "old.tar.gz")
    broker.init()
    (data / "routines" / "routines.db").touch()
    commands.restore(file, replace=True)
    assert [each.name for each in (data / "routines").iterdir()] == ["broker-password"]


def test_a_swap_that_fails_puts_the_old_house_back(data, file, monkeypatch):
    (data / "wake" / "later").write_text("mine")
    before, rename = tree(data), Path.rename

    def failing(path, target):
        if path.parent == data / "web" / restoring.STAGE and path.name == "settings.yaml":
            raise OSError(5, "Input/output error")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", failing)
    with pytest.raises(OSError, match="Input/output"):
        commands.restore(file, replace=True)
    assert tree(data) == before


def test_after_a_crash_in_the_swap_nothing_starts_until_it_is_run_again(data, file):
    (data / "loops" / f"{tenancy.ASIDE}1").mkdir()
    for attempt in (lambda: tenancy.require_whole(data / "loops"), lambda: commands.backup(file)):
        with pytest.raises(Trouble, match="cut short"):
            attempt()
    commands.restore(file, replace=True)
    assert not list(data.rglob(".*"))


def test_a_backup_that_fails_leaves_the_last_one(data, file):
    before = file.read_bytes()
    (data / "memory" / "memory.db").write_bytes(b"x" * 4096)
    with pytest.raises(Trouble, match=r"memory\.db: file is not a database"):
        commands.backup(file)
    assert file.read_bytes() == before and sorted(file.parent.iterdir()) == [data, file]


def test_a_volume_that_is_not_mounted_fails_the_backup(data, tmp_path):
    (data / "loops" / "broker-password").unlink()
    with pytest.raises(Trouble, match="loops is empty"):
        commands.backup(tmp_path)


def test_a_passphrase_hides_the_secrets_and_is_needed(data, tmp_path, monkeypatch):
    monkeypatch.setenv(commands.VARIABLE, "se\u00f1or caballo")
    commands.backup(tmp_path)
    (file,) = tmp_path.glob("lares-*.tar.gz.enc")
    whole = file.read_bytes()
    monkeypatch.setenv("LARES_DATA", str(new := tmp_path / "new"))
    at_a_boundary = whole[: len(sealing.MAGIC) + 16 + 2 * (65536 + 16)]
    for passphrase, content, cause in (
        ("another", whole, "passphrase is wrong"),
        ("sen\u0303or caballo", at_a_boundary, "cut short"),
    ):
        monkeypatch.setenv(commands.VARIABLE, passphrase)
        file.write_bytes(content)
        with pytest.raises(Trouble, match=cause):
            commands.restore(file)
    file.write_bytes(whole)
    commands.restore(file)
    assert FILES.items() <= tree(new).items() and FILES["wake/words/hey_rosa.onnx"][9000:9032] not in whole


MADE = 1_800_000_000
TOGGLE, LOCK, UNLOCK = (
    {"kind": "do", "service": service, "entities": [f"{service.split('.')[0]}.door"]}
    for service in ("switch.toggle", "lock.lock", "lock.unlock")
)
HOME = {"kind": "becomes", "conditions": [{"entities": ["person.ana"], "states": ["home"]}]}


def mended(folder, trigger, action, progress, age, owing=False):
    """The loop's progress, if it is still there, its open firings and the inbox."""
    rule = Rule.model_validate({"trigger": trigger, "actions": [action]})
    kept = Kept(id=1, kind="rule", rule=rule, made=0)
    rows = {"loops": kept, "progress": progress}
    rows |= {"firings": Firing(id=1, kept=kept, deeds=rule.actions, at=MADE)} if owing else {}
    with closing(_open(folder / "loops.db")) as store:
        with store:
            for table, row in rows.items():
                store.execute(f"INSERT INTO {table} VALUES (1, ?)", (row.model_dump_json(),))
        mend(folder, MADE, MADE + age)

        def read(table, kind):
            return [kind.model_validate_json(row[0]) for row in store.execute(f"SELECT body FROM {table}")]

        inbox, left = read("inbox", Item), read("progress", Progress)
        assert read("facts", Facts)[0].items == len(inbox) and len(read("loops", Kept)) == len(left)
        return left[0] if left else None, read("firings", Firing), [item.about for item in inbox]


@pytest.mark.parametrize(
    ("action", "age", "filed"),
    [
        (TOGGLE, 60, "unsure"),
        (UNLOCK, 60, "unsure"),
        (LOCK, 60, None),
        (LOCK, 86400, "unsure"),
        ({"kind": "notify", "text": "Bins"}, 60, None),
        ({"kind": "notify", "text": "Bins"}, 86400, "reminder"),
        ({"kind": "ring"}, 86400, "ringing"),
    ],
)
@pytest.mark.parametrize("owing", [False, True])
def test_what_was_owed_is_filed_unless_it_is_recent_and_harmless(tmp_path, action, age, filed, owing):
    progress = Progress(spent=True) if owing else Progress(due=MADE + 10)
    left, firings, inbox = mended(tmp_path, {"kind": "once", "after": 10}, action, progress, age, owing)
    assert (left, len(firings), inbox) == ((None, 0, [filed]) if filed else (progress, owing, []))


def test_a_schedule_goes_on_from_now_and_what_is_ahead_stays(tmp_path):
    every, once = {"kind": "every", "seconds": 100}, {"kind": "once", "after": 900}
    assert mended(tmp_path / "a", every, TOGGLE, Progress(due=MADE + 10), 250)[0].due == MADE + 310
    assert mended(tmp_path / "b", once, TOGGLE, Progress(due=MADE + 900), 250)[0].due == MADE + 900


def test_coming_home_since_the_backup_is_no_news(tmp_path):
    away = Progress(memory=Memory(fits={"0:person.ana": 0}))
    assert mended(tmp_path, HOME, UNLOCK, away, 60) == (Progress(), [], [])


def test_the_program_of_an_mcp_server_can_still_be_run(data, file, tmp_path):
    (data / "home" / "mcp").mkdir(parents=True)
    (data / "home" / "mcp" / "notes").write_text("#!/bin/sh\n")
    commands.backup(file)
    restore(file.read_bytes(), new := tmp_path / "new")
    assert (new / "home" / "mcp" / "notes").stat().st_mode & 0o777 == 0o700
