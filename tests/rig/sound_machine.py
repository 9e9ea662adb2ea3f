"""A computer with Lares's base install, in a room of virtual sound devices."""

import subprocess
from contextlib import contextmanager
from itertools import count

import numpy as np
import soxr

from tests.rig.hub import clean_environment
from tests.rig.sound import wait_for

NUMBERS = count()
ECHO = """
import asyncio, sys
from lares.client.sound import Hardware, opened

async def main():
    with opened(Hardware(echo_cancel=sys.argv[1] == "True"), 16000) as sound:
        done = asyncio.Event()
        sound.playlist.add(sys.stdin.buffer.read())
        sound.playlist.mark(done.set)
        while not done.is_set():
            sys.stdout.buffer.write(await sound.hear())

asyncio.run(main())
"""


class Machine:
    """It stands in the kitchen."""

    def __init__(self, program, room, hub):
        self.program, self.hub, self.log = program, hub, room.home / "log"
        self.env = clean_environment() | room.env

    def run(self, *args, input=""):
        return subprocess.run(
            [self.program, *args], env=self.env, input=input, capture_output=True, text=True
        )

    @contextmanager
    def started(self, *args, **env):
        with (
            self.log.open("w") as log,
            subprocess.Popen(
                [self.program, *args],
                env=self.env | env,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                bufsize=0,
            ) as process,
        ):
            try:
                yield process
                process.terminate()
                process.wait(10)
            finally:
                process.kill()
                print(self.log.read_text())

    @contextmanager
    def satellite(self, *options):
        name = f"pi_{next(NUMBERS)}"
        words = self.hub.cli("satellites", "pair", "--room", "kitchen", "--name", name).split()
        joined = self.run("satellite", "--join", words[words.index("--join") + 1], input=words[-1])
        assert f"Joined as {name}, in kitchen" in joined.stdout, joined.stderr
        try:
            with self.started("satellite", *options) as process:
                self.wait_for_log("Connected")
                yield process
            assert process.returncode == 0
            assert words[-1] not in self.log.read_text() and "Traceback" not in self.log.read_text()
        finally:
            self.hub.api.delete(f"/satellites/{name}")

    def wait_for_log(self, text, times=1):
        wait_for(lambda: self.log.read_text().count(text) >= times)

    def echo_db(self, clip, cancel):
        """The level of its microphone while it plays a clip, after the first third."""
        heard = subprocess.check_output(
            [self.program.with_name("python"), "-c", ECHO, str(cancel)],
            env=self.env,
            input=soxr.resample(clip.samples, 16000, 24000).tobytes(),
        )
        samples = np.frombuffer(heard, np.int16)
        return 20 * np.log10(samples[len(samples) // 3 :].std() + 1e-3)
