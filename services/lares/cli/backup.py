"""`lares backup` and `lares restore`."""

import getpass
import os
import sys
import time
from pathlib import Path

from lares.cli.options import File, Flag
from lares.runtime.trouble import Trouble

VARIABLE = "LARES_BACKUP_PASSPHRASE"


def _asked(prompt: str) -> str:
    try:
        with open("/dev/tty"):  # noqa: PTH123
            return getpass.getpass(prompt)
    except (OSError, EOFError):
        raise Trouble(f"This takes a passphrase. Set {VARIABLE}, or use a terminal.") from None


def _new_passphrase(wanted: bool) -> str | None:
    from lares.runtime.sealing import SHORTEST_PASSPHRASE

    if not (passphrase := os.environ.get(VARIABLE)):
        if not wanted:
            return None
        if (passphrase := _asked("Passphrase: ")) != _asked("Again: "):
            raise Trouble("The two differ. No backup was made.")
    if len(passphrase) < SHORTEST_PASSPHRASE:
        raise Trouble(f"A passphrase takes at least {SHORTEST_PASSPHRASE} characters.")
    return passphrase


def backup(file: File = Path(), /, *, passphrase: Flag = False) -> None:
    """Write all that the house has stored to one file, whether Lares is running or not.

    Parameters
    ----------
    file
        A file, a folder to make a dated one in, or `-` for standard output.
    passphrase
        Ask for one, and encrypt the file. LARES_BACKUP_PASSPHRASE does so without asking.
    """
    from lares.cli.backing_up import checked_backup
    from lares.runtime.archive import file_name
    from lares.runtime.files import write_private
    from lares.runtime.sealing import seal

    piped = str(file) in ("-", "/dev/stdout")
    if piped and sys.stdout.isatty():
        raise Trouble("A backup is not text. Send it to a file, and under Compose use `exec -T`.")
    if not piped and not (file.is_dir() or file.is_file() or (file.parent.is_dir() and not file.exists())):
        raise Trouble(f"Cannot write {file}: it should be a file in a folder that exists.")
    secret = _new_passphrase(passphrase)
    pieces = seal(checked_backup(), secret) if secret else checked_backup()
    if piped:
        sys.stdout.buffer.writelines(pieces)
        sys.stdout.buffer.flush()
        return
    file = file / file_name(bool(secret)) if file.is_dir() else file
    write_private(file.resolve(), pieces)
    care = (
        "Without its passphrase it is lost." if secret else "It holds the house's secrets: keep it private."
    )
    print(f"Wrote {file} ({max(file.stat().st_size / 1e6, 0.1):.1f} MB). {care}")


def restore(file: File, /, *, replace: Flag = False) -> None:
    """Put a backup into the data folder, while Lares is stopped.

    Parameters
    ----------
    file
        `-` is standard input.
    replace
        Replace the house that is there.
    """
    from itertools import chain

    from lares.cli import restoring
    from lares.cli.launch import require_hub
    from lares.runtime import places, sealing

    require_hub()
    with sys.stdin.buffer if str(file) == "-" else file.open("rb") as source:
        if (head := source.read(len(sealing.MAGIC))) == sealing.MAGIC:
            pieces = sealing.unseal(source, os.environ.get(VARIABLE) or _asked("Passphrase: "))
        else:
            pieces = chain([head], iter(lambda: source.read(65536), b""))
        manifest, notes = restoring.restore(sealing.as_file(pieces), places.data(), replace, time.time())
    made = f"{manifest.made.astimezone():%Y-%m-%d %H:%M}"
    print(f"Restored the house as it was on {made} into {places.data()}. Start Lares now.", *notes, sep="\n")
