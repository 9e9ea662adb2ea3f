"""What processes use, as Linux tells it, and a line for a list of timings."""

import ctypes
import re
import time
from collections import Counter
from pathlib import Path

import numpy as np


def cpu_seconds(pids):
    """To the nanosecond, where `/proc` counts hundredths."""
    total, clock = 0.0, ctypes.c_int()
    for pid in pids:
        if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
            raise ProcessLookupError(pid)
        total += time.clock_gettime(clock.value)
    return total


def megabytes(pid):
    return int(re.search(r"Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]) / 1024


def held(pids):
    """Megabytes by name, each mapped file counted once. It is their PSS if nothing else maps those files."""
    sizes, files = Counter(), Counter()
    for name, pid in pids.items():
        mapped = Counter()
        for area in re.split(r"\n(?=[0-9a-f]+-)", Path(f"/proc/{pid}/smaps").read_text()):
            resident, own = (int(re.search(rf"\n{key}: +(\d+)", area)[1]) for key in ("Rss", "Anonymous"))
            sizes[name] += own / 1024
            mapped[tuple(area.split()[3:5])] += (resident - own) / 1024
        files |= mapped
    return {**sizes, "mapped files": files.total()}


def written(pid):
    """Bytes that it has made the disk write, in whole pages."""
    return int(re.search(r"\nwrite_bytes: (\d+)", Path(f"/proc/{pid}/io").read_text())[1])


def show(label, seconds):
    median, p90 = np.percentile(seconds, [50, 90]) * 1000
    print(f"  {label:<32} median {median:6.1f} ms   p90 {p90:6.1f} ms", flush=True)
