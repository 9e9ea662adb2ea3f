"""One update. Before each step that cannot simply be dropped, a journal on disk says what comes next."""

import json
import os
from contextlib import nullcontext, suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from lares.cli.hosting.layout import Layout
from lares.cli.hosting.programs import say
from lares.cli.hosting.proving import excuses_of, prove
from lares.runtime.files import write_private
from lares.runtime.trouble import Trouble

KEPT_BACKUPS = 5
Step = Literal["stop", "switch", "restore", "restart"]


@dataclass(frozen=True)
class Journal:
    step: Step
    old: str
    old_environment: str
    new: str
    new_environment: str
    backup: str
    was_running: bool
    excuses: dict[str, str] = field(default_factory=dict)
    failure: str = ""


class Update:
    def __init__(self, layout: Layout, wait: int) -> None:
        self._layout, self._wait = layout, wait

    def begin(self, commit: str) -> None:
        layout = self._layout
        say(f"Preparing {commit[:7]}. The hub runs on meanwhile.")
        try:
            environment = layout.prepare(commit)
        except (Trouble, OSError) as error:
            self._tidy()
            raise Trouble(f"{commit[:7]} cannot be installed, so nothing was changed. {error}") from error
        old = layout.commit()
        backup = str(layout.backups / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{old[:7]}.tar.gz")
        journal = Journal("stop", old, layout.environment(), commit, environment, backup, layout.running())
        self._go(self._note(replace(journal, excuses=self._excuses())))

    def _excuses(self) -> dict[str, str]:
        """Only a hub that runs can say what is wrong already. One that cannot start may need the update."""
        with suppress(Trouble, OSError):
            if not self._layout.running():
                say("Starting the hub, to see how it stands.")
                self._layout.start()
            return excuses_of(self._layout, self._wait)
        return {}

    def resume(self) -> None:
        journal = Journal(**json.loads(self._layout.journal.read_bytes()))
        say(f"Finishing the update to {journal.new[:7]}, which was cut short.")
        self._layout.clone.forget_crash()
        # The old hub may have run since, at a boot, and then the backup lacks what it was told.
        if journal.step == "switch" and self._layout.environment() != journal.new_environment:
            journal = replace(journal, step="stop")
        self._go(journal)

    def _go(self, journal: Journal) -> None:
        if journal.step == "stop":
            journal = self._back_up(journal)
        if journal.step == "switch":
            try:
                say(f"Starting {journal.new[:7]}.")
                self._layout.switch(journal.new, journal.new_environment)
                self._prove(journal)
            except (Trouble, OSError) as error:
                say(f"{journal.new[:7]} failed: {error}")
                journal = self._note(replace(journal, step="restore", failure=str(error)))
            else:
                self._end(journal)
                say(f"Updated to {journal.new[:7]}. The data from before is in {journal.backup}.")
                return
        if journal.step == "restore":
            self._restore(journal)
            journal = self._note(replace(journal, step="restart"))
        failed = f"The update to {journal.new[:7]} failed: {journal.failure}"
        try:
            self._prove(journal)
        except (Trouble, OSError) as error:
            self._end(journal)
            raise Trouble(
                f"{failed}\n{journal.old[:7]} is back with its data, but fails too: {error}"
            ) from error
        self._end(journal)
        raise Trouble(f"{failed}\n{journal.old[:7]} is back with its data, and answers.")

    def _back_up(self, journal: Journal) -> Journal:
        """After the stop, so that the backup has all that the hub acknowledged."""
        try:
            say("Stopping the hub, and backing up.")
            self._layout.stop()
            self._save(Path(journal.backup))
            return self._note(replace(journal, step="switch"))
        except (Trouble, OSError) as error:
            return self._note(replace(journal, step="restart", failure=f"No backup could be made. {error}"))

    def _save(self, file: Path) -> None:
        file.parent.mkdir(mode=0o700, exist_ok=True)
        draft = file.with_name(f"draft-{file.name}")
        draft.unlink(missing_ok=True)
        try:
            self._layout.backup(draft)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)

    def _restore(self, journal: Journal) -> None:
        say(f"Going back to {journal.old[:7]}.")
        try:
            # The old code goes first: the new one's may not even be able to stop the hub.
            self._layout.switch(journal.old, journal.old_environment)
            self._layout.stop()
            # What the new version was told while it ran is about to go, so it is kept where that can be done.
            failed = Path(journal.backup.replace(".tar.gz", "-failed.tar.gz"))
            with suppress(Trouble, OSError):
                if not failed.exists():
                    self._save(failed)
            self._layout.restore(Path(journal.backup))
        except (Trouble, OSError) as error:
            raise Trouble(
                f"Cannot go back: {error}\nYour data is safe in {journal.backup}. "
                "Mend that, and run `lares update --resume`."
            ) from error

    def _prove(self, journal: Journal) -> None:
        self._layout.start()
        say(prove(self._layout, self._wait, journal.excuses))

    def _note(self, journal: Journal) -> Journal:
        os.sync()  # What the journal takes for done must have reached the disk before it does.
        # A full disk must not stop a rollback, which makes room.
        with suppress(OSError) if journal.failure else nullcontext():
            write_private(self._layout.journal, json.dumps(asdict(journal)))
        os.sync()
        return journal

    def _end(self, journal: Journal) -> None:
        if not journal.was_running:
            self._layout.stop()
            say("The hub was not running before, so it is stopped again.")
        os.sync()
        self._layout.journal.unlink()
        self._tidy()

    def _tidy(self) -> None:
        with suppress(Trouble, OSError):
            self._layout.prune()
            backups = self._layout.backups
            for file in sorted(backups.glob("[0-9]*-failed.tar.gz"))[:-1]:
                file.unlink()
            made = [file for file in backups.glob("[0-9]*.tar.gz") if "-failed" not in file.name]
            for file in sorted(made)[:-KEPT_BACKUPS]:
                file.unlink()
