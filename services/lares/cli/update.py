"""`lares update` and `lares selftest`."""

import sys
from pathlib import Path

from lares.cli.client import Client
from lares.cli.options import Flag
from lares.runtime.trouble import Trouble


def selftest() -> None:
    """Have the hub ask itself the time aloud, and answer. It plays nothing and touches no device."""
    turn = Client.configured().call("POST", "/api/selftest")
    print(f'Heard "{turn["heard"]}" and answered "{turn["reply"]}"')


def update(
    *, check: Flag = False, to: str | None = None, wait: int | None = None, resume: Flag = False
) -> None:
    """Back up, update and prove a spoken turn. If that fails, put code and data back.

    Parameters
    ----------
    check
        Show what is new, and change nothing.
    to
        A tag, branch or commit, in place of the newest on the clone's branch.
    wait
        Seconds that the hub has to become ready, new models included. The default is 600.
    resume
        Only finish an update that was cut short.
    """
    from lares.cli.hosting import launching

    # An installed hub never gets here: deploy/lares runs the updater itself.
    clone = Path(__file__).parents[3]
    if not (clone / ".git").exists():
        raise Trouble("This Lares does not run from a git clone. Update it as you installed it, with pip.")
    sys.exit(launching.update("clone", clone, check=check, to=to, wait=wait, resume=resume))
