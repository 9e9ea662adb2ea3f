"""A hub under Docker Compose. An environment is an image's id."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from lares.cli.hosting.clone import Clone
from lares.cli.hosting.layout import IMPORTS, Layout, require_room
from lares.cli.hosting.programs import LONG, run, works
from lares.runtime.trouble import Trouble

IMAGE_BYTES = 3e9
STOP_SECONDS = 300
"""Docker kills a container after ten seconds, so by then it is Docker that is stuck."""


class Composed(Layout):
    def __init__(self, clone: Clone) -> None:
        super().__init__(clone, clone.folder / ".lares")

    def compose(self, *arguments: str | Path, **options: Any) -> str:
        return run("docker", "compose", *arguments, cwd=self.clone.folder, **{"seconds": LONG, **options})

    def command(self) -> list[str | Path]:
        # From there, Compose reads .env as it does for the owner.
        return ["env", "--chdir", self.clone.folder, "docker", "compose", "exec", "-T", "web", "lares"]

    def _init(self) -> dict[str, Any]:
        """The service that builds the image, and has every volume."""
        described: dict[str, Any] = json.loads(self.compose("config", "--format", "json"))["services"]["init"]
        return described

    def _image(self) -> str:
        """Its name is kept, for when a new compose.yaml cannot be read."""
        kept = self.state / "image"
        if not (self.journal.exists() and kept.exists()):
            kept.write_text(self._init()["image"])
        return kept.read_text()

    def _id(self, image: str) -> str:
        return run("docker", "image", "inspect", "--format", "{{.Id}}", image)

    def environment(self) -> str:
        with suppress(Trouble):
            return self._id(self._image())
        return ""

    def check_room(self) -> None:
        require_room(Path(run("docker", "info", "--format", "{{.DockerRootDir}}")), IMAGE_BYTES)
        last = max((file.stat().st_size for file in self.backups.glob("*")), default=0)
        require_room(self.state, 2e8 + 3 * last)

    def prepare(self, commit: str) -> str:
        image, source = self._image(), self.state / "source"
        self.clone.export(commit, source)
        # Through Compose, since `docker build` may be another builder, with none of the layers.
        plan = {"image": f"{image}-next", "build": self._init()["build"] | {"context": "."}}
        (source / "next.json").write_text(json.dumps({"name": "lares-next", "services": {"init": plan}}))
        self.compose("--file", source / "next.json", "build")
        run("docker", "run", "--rm", "--network=none", f"{image}-next", "python", "-c", IMPORTS, seconds=600)
        if self.environment():
            run("docker", "tag", image, f"{image}-last")  # An image with no tag may be collected.
        return self._id(f"{image}-next")

    def switch(self, commit: str, environment: str) -> None:
        run("docker", "tag", environment, self._image())
        self.clone.move(commit)

    def prune(self) -> None:
        shutil.rmtree(self.state / "source", ignore_errors=True)
        for suffix in ("next", "last"):
            works("docker", "image", "rm", f"{self._image()}-{suffix}")

    def running(self) -> bool:
        return bool(self.compose("ps", "--quiet"))

    def stop(self) -> None:
        self.compose("down", "--remove-orphans", seconds=STOP_SECONDS)

    def start(self) -> None:
        self.compose("up", "--detach", "--no-build", "--remove-orphans")

    def _once(self, *arguments: str, **options: Any) -> None:
        self.compose("run", "--rm", "--no-deps", "-T", "init", "lares", *arguments, **options)

    def backup(self, file: Path) -> None:
        with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as archive:
            self._once("backup", "-", stdout=archive)

    def restore(self, file: Path) -> None:
        with file.open("rb") as archive:
            self._once("restore", "-", "--replace", stdin=archive)
