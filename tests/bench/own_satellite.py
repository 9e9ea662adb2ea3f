"""What `lares satellite` costs, from the base install: `python -m tests.bench.own_satellite`."""

import os
import re
import tempfile
import time
from pathlib import Path

from tests.rig.hub import Hub
from tests.rig.installs import build_wheel, install
from tests.rig.sound import Room
from tests.rig.sound_machine import Machine
from tests.rig.voices import JOHN, speech

TEXT = "The washing machine has finished, and the back door is still open. " * 3


def cpu(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def share(process, work, *args):
    used, began = cpu(process), time.monotonic()
    work(*args)
    return (cpu(process) - used) / (time.monotonic() - began)


def measure(machine, room, *options):
    def announce():
        machine.hub.api.post("/say", json={"text": TEXT}).raise_for_status()

    with machine.satellite(*options) as process:
        start = cpu(process)
        # Under noise, since digital silence is cheaper than any real room.
        listening = share(process, room.say, speech("good morning").in_noise(20, tail=10))
        speaking = share(process, announce)
        peak = int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1000
    return (
        f"{' '.join(options) or 'default':<18} {start:.2f} s of CPU to connect, {peak:.0f} MB at most, "
        f"{listening:.1%} of a core listening, {speaking:.1%} speaking"
    )


def main():
    with tempfile.TemporaryDirectory() as name, Hub(Path(name, "hub")) as hub, Room() as room:
        hub.no_quiet_hours()
        machine = Machine(install(Path(name, "venv"), build_wheel(Path(name, "dist"))), room, hub)
        lines = [measure(machine, room, "--no-echo-cancel")]
        room.echo()
        lines.append(measure(machine, room))
        raw, cancelled = (machine.echo_db(speech(TEXT, voice=JOHN), cancel) for cancel in (False, True))
        print(*lines, f"Echo removed: {raw - cancelled:.0f} dB", sep="\n")


if __name__ == "__main__":
    main()
