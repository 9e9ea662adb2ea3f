"""Seconds from harming each process of `lares up` in turn, until a light can be switched again.

python -m tests.bench.healing [--harm killed frozen blocked spinning thread] [--only stt web] [--compose]
"""

import argparse
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.rig.healing import HARMS, MEMBERS, Patient, with_faults
from tests.rig.hub import Hub


@contextmanager
def patient(folder, compose):
    if compose:
        from tests.rig.containers import Stack

        with Stack(Path(folder)) as stack:
            stack.ready()
            yield stack.patient()
    else:
        with Hub(folder, with_faults()) as hub:
            yield Patient(hub.api, hub.children)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--harm", nargs="+", choices=HARMS, default=["killed", "frozen"])
    parser.add_argument("--only", nargs="+", choices=MEMBERS, default=MEMBERS)
    parser.add_argument("--compose", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, patient(folder, options.compose) as hub:
        for kind in options.harm:
            for name in HARMS[kind][1]:
                if name in options.only:
                    print(f"{kind:<9} {name:<11} {hub.harm(kind, [name]):5.1f} s", flush=True)
            hub.forgive()


if __name__ == "__main__":
    main()
