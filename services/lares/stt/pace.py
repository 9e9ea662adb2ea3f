"""Which Whisper and which windows suit this CPU, from a timing that is made once and kept with the models."""

import logging
import os
import platform
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import ctranslate2
import numpy as np

from lares.runtime import models
from lares.runtime.trouble import Trouble
from lares.stt import checkpoint

log = logging.getLogger(__name__)

USUAL, SMALLER = "openai/whisper-base", "openai/whisper-tiny"
MOST_THREADS = 4
TIMED_FRAMES = 1000
BRISK_MS, SLOW_MS = 25, 400
"""For the encoder on a 10 s window. A whole pass takes two to four times as long."""


@dataclass(frozen=True)
class Windows:
    """In seconds, at the least. On 6 s, one command in ten comes out as another."""

    short: int
    full: int


NARROW, WIDE = Windows(short=10, full=15), Windows(short=15, full=30)


def threads() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_THREADS)


def windows(ms: float | None) -> Windows:
    return WIDE if ms is not None and ms <= BRISK_MS else NARROW


def too_slow(ms: float | None) -> bool:
    """The smaller model mishears half as much again, so it is for machines on which waiting is worse."""
    return ms is not None and ms > SLOW_MS


def suitable(progress: models.Progress) -> str:
    """The model that `auto` stands for on the CPU."""
    if not too_slow(timing(checkpoint.ensure(USUAL, progress), progress)):
        return USUAL
    try:
        checkpoint.ensure(SMALLER, progress)
    except Trouble as trouble:
        log.warning("%s is slow on this machine, and is used until the next start. %s", USUAL, trouble)
        return USUAL
    return SMALLER


def timing(model: Path, progress: models.Progress) -> float | None:
    """The encoder's ms on all the cores. None where it cannot be timed, or the result not kept."""
    name = f"{_processor()}:{model}"
    if not models.place(name, measure).is_dir():
        progress("Timing speech to text on this machine. This happens once.")
    try:
        return float((models.prepare(name, measure) / "ms").read_text()) / threads()
    except (Trouble, OSError, ValueError) as error:
        log.warning("Speech to text was not timed, so the usual model and windows apply. %s", error)
        return None


def measure(name: str, into: Path) -> None:
    """CPU time on one thread, which the other services' starting does not stretch."""
    model = ctranslate2.models.Whisper(name.partition(":")[2], compute_type="int8", intra_threads=1)
    features = ctranslate2.StorageView.from_array(np.zeros((1, model.n_mels, TIMED_FRAMES), np.float32))
    spent = []
    for _ in range(3):
        began = time.process_time()
        model.encode(features)
        spent.append(time.process_time() - began)
    (into / "ms").write_text(f"{min(spent) * 1000:.1f}")


def _processor() -> str:
    """So that a card which is moved to another board is timed again."""
    with suppress(OSError):
        if found := re.search(r"(?m)^(?:model name|CPU part)\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            return re.sub(r"\W+", "-", found[1])
    return platform.machine()
