"""A room of virtual sound devices: a private PulseAudio, whose microphone can hear its speaker."""

import os
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from tests.rig.hub import clean_environment
from tests.rig.voices import RATE

APT = Path(__file__).parents[2] / "deploy" / "apt-install.sh"
PACKAGES = ("pulseaudio", "pulseaudio-utils", "libasound2-plugins", "libportaudio2")
RAW = ("--raw", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=60")
AUDIBLE = 300
ALSA = """
pcm.!default { type pulse }
ctl.!default { type pulse }
"""


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value


class Room:
    """Programs run with `env` have its microphone and speaker as their defaults."""

    def __init__(self):
        subprocess.run([APT, *PACKAGES], check=True)
        self._folder = tempfile.TemporaryDirectory(prefix="lares-sound-")  # A socket's path must be short.
        self.home = Path(self._folder.name)
        (self.home / ".asoundrc").write_text(ALSA)
        self.env = {
            "HOME": str(self.home),
            "XDG_CONFIG_HOME": str(self.home / ".config"),
            "XDG_RUNTIME_DIR": str(self.home),
            "PULSE_SERVER": f"unix:{self.home}/socket",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "air.monitor",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "JACK_NO_START_SERVER": "1",
        }
        self._env = clean_environment() | self.env
        self._played = bytearray()

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()
        self._folder.cleanup()

    def plug_in(self):
        modules = [
            f"module-native-protocol-unix auth-anonymous=1 socket={self.home}/socket",
            *(f"module-null-sink sink_name={name} rate=48000 norewinds=1" for name in ("air", "speaker")),
        ]
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no"]
        self._server = subprocess.Popen(
            ["pulseaudio", *options, *(f"--load={module}" for module in modules)],
            env=self._env,
            stderr=subprocess.DEVNULL,
        )
        wait_for(lambda: "speaker" in self._control("list", "short", "sinks"))
        self._ear = subprocess.Popen(
            ["parec", "--device=speaker.monitor", *RAW], env=self._env, stdout=subprocess.PIPE
        )
        threading.Thread(target=self._listen, args=[self._ear.stdout], daemon=True).start()

    def unplug(self):
        for process in (self._ear, self._server):
            process.terminate()
            process.wait(10)

    def echo(self):
        """From now on the microphone hears the speaker, at full level."""
        # A fixed delay: by default the loopback would bend its rate, as no room does.
        route = ("source=speaker.monitor", "sink=air", "latency_msec=60", "adjust_time=0")
        assert self._control("load-module", "module-loopback", *route).strip().isdecimal()

    def muffle_echo(self):
        """By 10 dB. What `played` holds is that much softer too."""
        self._control("set-source-volume", "speaker.monitor", "0.316")

    def say(self, clip):
        """Returns when it has been said."""
        subprocess.run(
            ["paplay", "--device=air", *RAW], env=self._env, input=clip.samples.tobytes(), check=True
        )

    def recorded(self):
        """Whether a program has the microphone open."""
        return "ALSA Capture" in self._control("list", "source-outputs")

    def forget(self):
        del self._played[: len(self._played) // 2 * 2]

    @property
    def played(self):
        """What has come from the speaker since `forget`."""
        pcm = bytes(self._played)
        return np.frombuffer(pcm, np.int16, len(pcm) // 2)

    @property
    def sounded(self):
        """For how many seconds it was audible."""
        samples = self.played
        frames = samples[: len(samples) // 320 * 320].reshape(-1, 320)
        return float((np.abs(frames.astype(int)).max(axis=1, initial=0) > AUDIBLE).sum() * 320 / RATE)

    def wait_for_silence(self, seconds=1.5):
        size = round(seconds * RATE)
        wait_for(lambda: len(played := self.played) > size and np.abs(played[-size:]).max() < AUDIBLE)

    def _listen(self, stream):
        with stream:
            while pcm := os.read(stream.fileno(), 4096):
                self._played += pcm

    def _control(self, *args):
        return subprocess.run(["pactl", *args], env=self._env, capture_output=True, text=True).stdout
