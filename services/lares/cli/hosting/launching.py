"""`lares update` at the terminal. A detached copy of this code does the work, so no update changes it."""

import os
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import IO

from lares.cli.hosting.clone import Clone
from lares.cli.hosting.composed import Composed
from lares.cli.hosting.layout import Layout
from lares.cli.hosting.native import Native
from lares.cli.hosting.news import news
from lares.cli.hosting.plain import Plain
from lares.cli.hosting.programs import say
from lares.cli.hosting.updating import Update
from lares.cli.hosting.venvs import PYTHON
from lares.runtime.files import write_private
from lares.runtime.trouble import Trouble

LAYOUTS: dict[str, Callable[[Clone], Layout]] = {"native": Native, "docker": Composed, "clone": Plain}
WAIT_SECONDS = 600
COPY = "updater.pyz"


def update(kind: str, clone: Path, *, check: bool, to: str | None, wait: int | None, resume: bool) -> int:
    if wait is not None and wait < 1:
        raise Trouble("--wait should be a number of seconds, from 1.", "invalid")
    os.umask(0o022)
    layout = LAYOUTS[kind](Clone(clone))
    if check:
        if layout.journal.exists():
            say("An update is running or was cut short. `lares update --resume` finishes it.")
        else:
            _announce(layout, to)
        return 0
    with layout.lock() as lock:
        job = [str(clone), "work", kind, str(wait or WAIT_SECONDS)]
        if layout.journal.exists():
            return _detach(layout, lock, job)
        if resume:
            say("No update was cut short.")
        elif target := _announce(layout, to):
            if not layout.clone.text(target, "services/lares/cli/update.py"):
                raise Trouble(f"{target[:7]} is older than `lares update`, so it cannot be proved.")
            layout.clone.refuse_to_lose_work(target)
            layout.check_room()
            write_private(layout.state / COPY, _packed())
            return _detach(layout, lock, [*job, target])
    return 0


def work(kind: str, clone: Path, wait: int, target: str | None) -> int:
    job = Update(LAYOUTS[kind](Clone(clone)), wait)
    if target:
        job.begin(target)
    else:
        job.resume()
    return 0


def _announce(layout: Layout, ref: str | None) -> str | None:
    """The commit to go to, if there is one."""
    clone, current = layout.clone, layout.commit()
    clone.fetch()
    target = clone.target(ref)
    commits = clone.between(current, target)
    if target == current or not (commits or ref):
        say(f"Lares is up to date, at {current[:7]}.")
        return None
    if commits:
        say(f"From {current[:7]} to {target[:7]}:")
        say(news(commits, clone.text(current, "CHANGELOG.md"), clone.text(target, "CHANGELOG.md")) + "\n")
    else:
        say(f"Back from {current[:7]} to {target[:7]}, which works only if that can open today's data.")
    return target


def _packed() -> bytes:
    package, content = Path(__file__).parents[2], BytesIO()
    patterns = ("__init__.py", "cli/__init__.py", "cli/hosting/*.py", "runtime/*.py")
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("__main__.py", "from lares.cli.hosting.__main__ import main\nmain()\n")
        for pattern in patterns:
            for file in package.glob(pattern):
                archive.writestr(str(file.relative_to(package.parent)), file.read_bytes())
    return content.getvalue()


def _detach(layout: Layout, lock: IO[str], job: list[str]) -> int:
    """Shows the worker's log. The worker has the lock too, and no terminal to lose."""
    log = layout.state / "update.log"
    log.touch(0o600)
    with log.open("ab") as written, log.open("rb") as read:
        read.seek(0, os.SEEK_END)
        worker = subprocess.Popen(
            [PYTHON, "-I", layout.state / COPY, *job],
            stdin=subprocess.DEVNULL,
            stdout=written,
            stderr=written,
            pass_fds=[lock.fileno()],
            start_new_session=True,
        )
        try:
            while True:
                status = worker.poll()
                sys.stdout.buffer.write(read.read())
                sys.stdout.flush()
                if status is not None:
                    break
                time.sleep(0.1)
        except KeyboardInterrupt:
            raise Trouble(f"The update goes on in the background. See {log}.") from None
    if status < 0:
        raise Trouble("The updater was killed. Run `lares update` again to finish.")
    return status
