"""A whole hub, started and driven as a user does: through the `lares` command."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from functools import cached_property
from pathlib import Path

import httpx

from tests.rig.broker import free_port
from tests.rig.satellite import Satellite

LARES = Path(sys.executable).with_name("lares")


def clean_environment():
    """This machine's, less anything that would point a test at a real house."""
    return {k: v for k, v in os.environ.items() if not k.startswith("LARES_") or k == "LARES_MODELS"}


class Hub:
    def __init__(self, folder, env=None, program=LARES):
        self.folder, self.program = Path(folder), program
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data, self.log = self.folder / "data", self.folder / "up.log"
        self.env = {
            **clean_environment(),
            "LARES_DATA": str(self.data),
            "LARES_WEB_PORT": str(free_port()),
            "LARES_MQTT_PORT": str(free_port()),
            "LARES_AUDIO_PORT": str(free_port()),
            **(env or {}),
        }
        self.url = f"http://127.0.0.1:{self.env['LARES_WEB_PORT']}"

    def start(self, wait=True):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [self.program, "up"],
                env=self.env,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        if wait:
            self.cli("status", "--wait", "400")

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(15)
        except subprocess.TimeoutExpired:
            os.killpg(self.process.pid, signal.SIGKILL)
            raise

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    def run(self, *args, env=None, input=""):
        """Run `lares ...`, and return the finished process whatever its status."""
        command = [self.program, *map(str, args)]
        environment = self.env | (env or {})
        return subprocess.run(
            command, env=environment, cwd=self.folder, input=input, capture_output=True, text=True
        )

    def cli(self, *args, **options):
        """Run `lares ...`, which must succeed, and return what it printed."""
        done = self.run(*args, **options)
        assert done.returncode == 0, f"{done.stdout}{done.stderr}\n{self.log.read_text()[-3000:]}"
        return done.stdout

    def ask(self, *args):
        return json.loads(self.cli("ask", "--json", *args))

    @property
    def token(self):
        return (self.data / "web" / "owner-token").read_text().strip()

    @cached_property
    def api(self):
        headers = {"Authorization": f"Bearer {self.token}"}
        return httpx.Client(base_url=f"{self.url}/api", headers=headers, timeout=120, trust_env=False)

    def say(self, text, **options):
        """As `ask`, without starting a process."""
        return self.api.post("/ask", json={"text": text, **options}).raise_for_status().json()

    def reading(self, entity):
        return self.api.get(f"/house/{entity}").raise_for_status().json()

    def state(self, entity):
        return self.reading(entity)["state"]

    def trace(self, turn="last"):
        return self.api.get(f"/traces/{turn}").raise_for_status().json()

    def no_quiet_hours(self):
        """So that a test does the same by night."""
        self.api.put("/settings/quiet.ends", json={"value": "23:00"}).raise_for_status()

    @asynccontextmanager
    async def satellite(self, room, **options):
        """A stand-in satellite in that room, under a name of its own."""
        self.no_quiet_hours()
        async with Satellite(**options) as satellite:
            name = f"{room}_{satellite.port}"
            await asyncio.to_thread(
                self.cli, "satellites", "add", satellite.url, "--room", room, "--name", name
            )
            await satellite.ready()
            try:
                yield satellite
            finally:
                await asyncio.to_thread(self.api.delete, f"/satellites/{name}")

    def children(self):
        """The process id of the broker and of each service, by name."""
        pids = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text().split()
        names = {}
        for pid in pids:
            with suppress(FileNotFoundError, ProcessLookupError):  # It has just ended.
                names[int(pid)] = Path(f"/proc/{pid}/cmdline").read_text().rstrip("\0").split("\0")[-1]
        return {"broker" if name == "mosquitto.conf" else name: pid for pid, name in names.items()}
