"""Putting a backup in place. Each folder may be a volume, so the new and the old both wait inside it."""

import os
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from itertools import groupby
from pathlib import Path
from typing import IO

import lares
from lares.loops.restoring import mend
from lares.runtime import places, tenancy
from lares.runtime.archive import Manifest, Unpacking, damaged, newer
from lares.runtime.holdings import kept_files
from lares.runtime.storage import is_database
from lares.runtime.trouble import Trouble
from lares_contracts.base import SERVICES, new_id

STAGE = ".restoring"
PROGRAMS = "home/mcp/"
"""An archive keeps no modes, and these have to run."""


def restore(source: IO[bytes], data: Path, replace: bool, now: float) -> tuple[Manifest, list[str]]:
    """Also gives what the person should know."""
    unpacking = Unpacking(source)
    manifest = unpacking.manifest
    filled = {each.path.partition("/")[0] for each in manifest.files}
    folders = [data / name for name in SERVICES if name in filled or (data / name).is_dir()]
    with ExitStack() as undo:
        for folder in (*reversed(data.parents), data, *folders):
            if not folder.is_dir():
                folder.mkdir(mode=0o700)
                undo.callback(_remove_if_empty, folder)
        undo.enter_context(tenancy.vacant(data))
        if not replace and _holds_a_house(folders):
            raise Trouble(f"{data} holds a house already. Add --replace to restore over it.")
        for folder in folders:
            shutil.rmtree(folder / STAGE, ignore_errors=True)
        if manifest.size > min(shutil.disk_usage(folder).free for folder in folders):
            raise Trouble(f"The backup unpacks to {manifest.size / 1e6:.0f} MB, and {data} has less room.")
        for folder in folders:
            (folder / STAGE).mkdir(mode=0o700)
            undo.callback(shutil.rmtree, folder / STAGE, ignore_errors=True)
        _stage(unpacking, data)
        for holding in manifest.files:
            _check_schema(data, holding.path)
        try:
            notes = mend(data / "loops" / STAGE, manifest.made.timestamp(), now)
        except (sqlite3.Error, ValueError, KeyError) as error:
            raise damaged("its loops cannot be read by this release") from error
        _swap(folders)
    return manifest, notes


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _holds_a_house(folders: list[Path]) -> bool:
    """What `lares init` made does not count."""
    fresh = {f"web/{path.name}" for path in (places.owner_token(), places.owner_code())}
    return any(set(kept_files(each)) - fresh or any(each.glob(f"{tenancy.ASIDE}*")) for each in folders)


def _staged(data: Path, path: str) -> Path:
    service, _, rest = path.partition("/")
    return data / service / STAGE / rest


def _stage(unpacking: Unpacking, data: Path) -> None:
    for path, pieces in groupby(unpacking.contents(), lambda piece: piece[0]):
        file = _staged(data, path)
        try:
            for folder in reversed(file.relative_to(data).parents):
                (data / folder).mkdir(mode=0o700, exist_ok=True)
            file.touch(mode=0o700 if path.startswith(PROGRAMS) else 0o600, exist_ok=False)
        except FileExistsError:
            raise damaged(f"{path!r} clashes with another of its files") from None
        with file.open("wb") as out:
            out.writelines(content for _, content in pieces)
            out.flush()
            os.fsync(out.fileno())


def _check_schema(data: Path, path: str) -> None:
    if not is_database(file := _staged(data, path)):
        return
    code = Path(lares.__file__).with_name(path.partition("/")[0])
    steps = [*code.glob(f"{file.stem}_migrations/*.sql")] or [*code.glob("migrations/*.sql")]
    try:
        with closing(sqlite3.connect(file)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            sound = database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    except sqlite3.Error:
        sound = False
    if not sound:
        raise damaged(f"{path!r} is not a sound database")
    if version > len(steps):
        raise newer(f"{path!r} is at version {version}")


def _swap(folders: list[Path]) -> None:
    """While any folder has old data aside its service refuses to start, so a crash leaves no mixed house."""
    asides = {folder: folder / f"{tenancy.ASIDE}{new_id()}" for folder in folders}
    with ExitStack() as undo:

        def move(entry: Path, into: Path) -> None:
            undo.callback(entry.rename(into / entry.name).rename, entry)

        for folder, aside in asides.items():
            aside.mkdir(mode=0o700)
            undo.callback(_remove_if_empty, aside)
            _sync(folder)
        for folder, aside in asides.items():
            staying = (STAGE, places.broker_password(folder.name).name)
            for entry in list(folder.iterdir()):
                if entry.name not in staying and not entry.name.startswith(tenancy.ASIDE):
                    move(entry, aside)
            for entry in list((folder / STAGE).iterdir()):
                move(entry, folder)
            _sync(folder)
        undo.pop_all()
    for folder in folders:
        for aside in list(folder.glob(f"{tenancy.ASIDE}*")):
            shutil.rmtree(aside)


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
