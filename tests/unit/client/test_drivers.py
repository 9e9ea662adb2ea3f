import subprocess
import sys

HANGS_ONCE = """
import os, time
from lares.client import drivers

drivers.REVIVE_SECONDS = 0.05
if not os.environ.get("AGAIN"):
    os.environ["AGAIN"] = "1"
    with drivers.guarded(revive=True):
        time.sleep(50)
    print("it was left to hang")
print("running")
"""


def test_a_satellite_whose_driver_hangs_starts_afresh():
    done = subprocess.run([sys.executable, "-c", HANGS_ONCE], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("running\n", "The sound driver has hung. Starting afresh.\n")
