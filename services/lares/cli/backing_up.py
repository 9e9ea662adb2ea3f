"""Where a backup comes from: the data folder of a stopped hub, or the API of a running one."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from lares.cli.client import Client, Refused
from lares.runtime import holdings, places, tenancy
from lares.runtime.archive import Unpacking, manifest_of, pack
from lares.runtime.sealing import as_file
from lares.runtime.trouble import Trouble

GATHERING_SECONDS = 600


def checked_backup() -> Iterator[bytes]:
    """It is read back as it passes, and raises unless it is whole."""
    passed: list[bytes] = []

    def noted(pieces: Iterable[bytes]) -> Iterator[bytes]:
        for piece in pieces:
            passed.append(piece)
            yield piece

    for _ in Unpacking(as_file(noted(_backup()))).contents():
        yield from passed
        passed.clear()
    yield from passed


def _backup() -> Iterator[bytes]:
    if not (os.environ.get("LARES_URL") or places.kept_login().exists()):
        with suppress(tenancy.Running), tenancy.vacant(places.data()):
            yield from _of_folder(places.data())
            return
    yield from _of_hub(Client.configured())


def _of_folder(data: Path) -> Iterator[bytes]:
    if not any(holdings.kept_files(data / "web")):
        raise Trouble(f"Lares has never run on {data}, so there is nothing to back up.")
    for folder in (data / name for name in holdings.ORDER):
        tenancy.require_whole(folder)
        # A service's own folder holds at least its login. This one is the image's, with no volume over it.
        if folder.is_dir() and not any(folder.iterdir()):
            raise Trouble(f"{folder} is empty. Run `lares init`, and under Compose back up from `init`.")
    with holdings.spool_in(data / "web") as spool:
        taken = [each for name in holdings.ORDER for each in holdings.snapshot(data / name, spool)]
        yield from pack(manifest_of(taken), spool)


def _of_hub(client: Client) -> Iterator[bytes]:
    try:
        yield from client.download("/api/backup", GATHERING_SECONDS)
    except Refused as refused:
        if refused.status != 404:
            raise
        raise Trouble("This hub is too old to back up while it runs. Stop it, and back up there.") from None
