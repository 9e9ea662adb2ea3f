"""The git clone that a hub comes from."""

import os
import pwd
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from lares.cli.hosting.programs import LONG, run
from lares.runtime.trouble import Trouble


class Clone:
    def __init__(self, folder: Path) -> None:
        if not (folder / ".git").exists():
            raise Trouble(f"{folder} is not a git clone of Lares. Clone it, and run its deploy/install.sh.")
        self.folder, self._as_owner = folder, dict[str, Any]()
        # Root would lack the owner's keys, and would leave files that the owner cannot change.
        if os.getuid() == 0 and (status := folder.stat()).st_uid:
            home = "/"
            with suppress(KeyError):
                home = pwd.getpwuid(status.st_uid).pw_dir
            identity = {"user": status.st_uid, "group": status.st_gid, "extra_groups": []}
            self._as_owner = {**identity, "env": {**os.environ, "HOME": home}}

    def _git(self, *arguments: str, **options: Any) -> str:
        return run("git", *arguments, cwd=self.folder, **self._as_owner, **options)

    def commit(self, ref: str) -> str | None:
        with suppress(Trouble):
            return self._git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
        return None

    def head(self) -> str:
        return self._git("rev-parse", "HEAD")

    def fetch(self) -> None:
        try:
            self._git("fetch", "--quiet", "--all", "--tags", seconds=600, shown=True)
        except Trouble:
            raise Trouble(
                f"Cannot fetch into {self.folder}. Check the network and `git remote -v`."
            ) from None

    def target(self, ref: str | None) -> str:
        """A branch's name means the remote's, since the local one is as old as the last update."""
        for name in (f"refs/remotes/origin/{ref}", ref) if ref else ("@{upstream}", "origin/HEAD"):
            if found := self.commit(name):
                return found
        if ref:
            raise Trouble(f"There is no tag, branch or commit {ref!r}.", "unknown")
        raise Trouble(f"{self.folder} follows no remote branch. Name what to update to with --to.")

    def between(self, old: str, new: str) -> list[str]:
        """The subjects of the commits that `new` has and `old` lacks."""
        return self._git("log", "--no-merges", "--format=%h %s", f"{old}..{new}").splitlines()

    def text(self, commit: str, path: str) -> str:
        with suppress(Trouble):
            return self._git("show", f"{commit}:{path}")
        return ""

    def edited(self) -> list[str]:
        return self._paths("diff", "--name-only", "HEAD")

    def refuse_to_lose_work(self, target: str) -> None:
        coming = self._paths("ls-tree", "-r", "--name-only", target)
        in_the_way = set(self._paths("ls-files", "--others", "--exclude-standard")).intersection(coming)
        if files := [*self.edited(), *sorted(in_the_way)]:
            raise Trouble(
                f"{self.folder} has local changes: {', '.join(files[:5])}{', ...' * (len(files) > 5)}. "
                "Put them away with `git stash --include-untracked`, and update again."
            )
        if self._git("rev-list", "-1", "HEAD", "--not", "--remotes", "--tags", target):
            raise Trouble(
                f"{self.folder} has commits that no remote has. Push or tag them, and update again."
            )

    def _paths(self, command: str, *arguments: str) -> list[str]:
        return [path for path in self._git(command, "-z", *arguments).split("\0") if path]

    def export(self, commit: str, into: Path) -> None:
        shutil.rmtree(into, ignore_errors=True)
        into.mkdir(parents=True)
        with tempfile.TemporaryFile() as archive:
            self._git("-c", "tar.umask=022", "archive", commit, stdout=archive, seconds=LONG)
            archive.seek(0)
            run("tar", "--extract", "--no-same-owner", "--directory", into, stdin=archive, seconds=LONG)

    def forget_crash(self) -> None:
        """A git that lost power leaves its locks behind."""
        for name in ("index", "HEAD", "ORIG_HEAD", self._git("rev-parse", "--symbolic-full-name", "HEAD")):
            (self.folder / self._git("rev-parse", "--git-path", f"{name}.lock")).unlink(missing_ok=True)

    def move(self, commit: str) -> None:
        """An edit that was made while the update ran goes to the stash."""
        if self.edited():
            name = ("-c", "user.name=Lares", "-c", "user.email=lares@localhost")
            self._git(*name, "stash", "push", "--quiet", "--message", "Put away by lares update")
        self._git("reset", "--quiet", "--hard", commit)
