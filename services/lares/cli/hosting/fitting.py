"""What a machine has, and which models suit it."""

import os
import platform
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lares.cli.hosting.programs import run
from lares.runtime.trouble import Trouble

LEAST_MEMORY = 1.7
"""GiB. A machine that is sold with 2 GB shows about 1.8."""
OLDEST_DRIVER = 525
"""The first with CUDA 12."""


@dataclass(frozen=True)
class Gpu:
    name: str
    memory: float
    driver: int


@dataclass(frozen=True)
class Machine:
    """Memory is in GiB. `vectors`: it has the instructions that make int8 quick."""

    cores: int
    memory: float
    arm: bool
    vectors: bool
    gpu: Gpu | None = None

    def __str__(self) -> str:
        gpu = f", {self.gpu.name} with {self.gpu.memory:.0f} GB" if self.gpu else ""
        return f"{self.cores} {'Arm' if self.arm else 'x86-64'} cores, {self.memory:.1f} GB of memory{gpu}"


@dataclass(frozen=True)
class Fit:
    whisper: str
    cuda: bool
    why: str
    ollama: str | None


def largest_gpu(listing: str) -> Gpu | None:
    """From nvidia-smi's lines of name, MiB and driver."""
    rows = re.findall(r"(?m)^(.+), (\d+), (\d+)\.[\d.]+$", listing)
    gpus = [Gpu(name, int(memory) / 1024, int(driver)) for name, memory, driver in rows]
    return max(gpus, key=lambda gpu: gpu.memory, default=None)


def this_machine() -> Machine:
    memory, gpu = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"), None
    for limit in ("memory.max", "memory/memory.limit_in_bytes"):  # A container's.
        with suppress(OSError, ValueError):
            memory = min(memory, int(Path("/sys/fs/cgroup", limit).read_text()))
    with suppress(Trouble):
        fields = "--query-gpu=name,memory.total,driver_version"
        gpu = largest_gpu(run("nvidia-smi", fields, "--format=csv,noheader,nounits", seconds=30))
    vectors = not {"avx2", "asimddp"}.isdisjoint(Path("/proc/cpuinfo").read_text().split())
    return Machine(
        len(os.sched_getaffinity(0)), memory / 2**30, platform.machine() == "aarch64", vectors, gpu
    )


def _unusable(machine: Machine, gpu: Gpu) -> str | None:
    if machine.arm:
        return "CTranslate2 has no CUDA on Arm"
    if gpu.driver < OLDEST_DRIVER:
        return f"CUDA 12 needs driver {OLDEST_DRIVER}, and this is {gpu.driver}"
    return "it has under 2 GB" if gpu.memory < 1.9 else None


def _on_the_cpu(machine: Machine) -> tuple[str, str]:
    if machine.memory < 2.8:
        return "openai/whisper-tiny", "a larger one would leave too little memory"
    return "auto", "its size is chosen by a timing at the first start"


def fit(machine: Machine) -> Fit:
    if machine.memory < LEAST_MEMORY:
        raise Trouble(
            f"A hub needs 2 GB of memory, and this has {machine.memory:.1f}. It could be a satellite."
        )
    gpu = machine.gpu
    objection = _unusable(machine, gpu) if gpu else None
    if gpu and not objection:
        # Converting the medium model takes several GB of ordinary memory, once.
        size = "medium" if gpu.memory > 11 and machine.memory > 15 else "small"
        room = gpu.memory - (3 if size == "medium" else 1)
        llms = (("qwen3:14b", 12), ("qwen3:8b", 7.5), ("qwen3:4b-instruct", 4.5))
        ollama = next((name for name, needed in llms if room >= needed), None)
        why = "it fits there" + (", with room for an LLM" if ollama else "")
        return Fit(f"openai/whisper-{size}", True, why, ollama)
    whisper, why = _on_the_cpu(machine)
    strong = not machine.arm and machine.vectors and machine.cores >= 4 and machine.memory > 7
    why += f". The GPU is not used: {objection}" if objection else ""
    return Fit(whisper, False, why, "qwen3:4b-instruct" if strong else None)
