"""A git origin that holds this working tree, and commits on top of it."""

import shutil
import subprocess

from tests.rig.installs import ROOT

MIGRATES_THEN_DEAF = {
    "services/lares/web/migrations/999_wipe.sql": "DELETE FROM tokens;\n",
    "services/lares/stt/whisper.py": "\n\nWhisper.decode = lambda *_, **__: Decoding('', -9, 1, False)\n",
}
NEW_COMMAND = {"services/lares/cli/main.py": "\n\napp.command(lambda: print('new'), name='age')\n"}


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@localhost"]
    done = subprocess.run(
        ["git", *identity, *arguments], cwd=folder, check=True, stdout=subprocess.PIPE, text=True
    )
    return done.stdout.strip()


class Origin:
    def __init__(self, folder):
        self.folder = folder
        for name in git(ROOT, "ls-files", "--cached", "--others", "--exclude-standard").splitlines():
            if (ROOT / name).is_file():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, folder / name)
        git(folder, "init", "--quiet", "--initial-branch=main")
        self.first = self.commit("main", {})

    def commit(self, branch, appended):
        """Add text to the end of each file, on main or on a new branch from it."""
        if branch != "main":
            git(self.folder, "switch", "--quiet", "--create", branch)
        for name, text in appended.items():
            with (self.folder / name).open("a") as file:
                file.write(text)
        git(self.folder, "add", "--all")
        git(self.folder, "commit", "--quiet", "--message", f"Change {branch}")
        made = git(self.folder, "rev-parse", "HEAD")
        git(self.folder, "switch", "--quiet", "main")
        return made

    def clone(self, folder):
        git(self.folder, "clone", "--quiet", ".", folder)
        return folder
