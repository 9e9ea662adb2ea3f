"""cuBLAS 12, the one CUDA library that CTranslate2's wheel loads besides the driver's own."""

import ctypes
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from lares.runtime import models

RELEASE = "nvidia-cublas-cu12==12.8.4.1"
SHA256 = "8ac4e771d5a348c551b2a426eda6193c19aa630236b418086020df5ba9667142"
"""Of the x86-64 wheel. CTranslate2's Arm wheels have no CUDA."""
LIBRARIES = ("libcublasLt.so.12", "libcublas.so.12")


def load(may_fetch: bool, progress: models.Progress) -> None:
    """The system's, or else NVIDIA's wheel's. Once loaded, it is what CTranslate2 finds under that name."""
    with suppress(OSError):
        ctypes.CDLL(LIBRARIES[-1])
        return
    if may_fetch or models.place(RELEASE, fetch).is_dir():
        folder = models.prepare(RELEASE, fetch, progress)
        for name in LIBRARIES:
            ctypes.CDLL(str(folder / name))


def fetch(release: str, into: Path) -> None:
    # 600 MB would not fit in a container's /tmp.
    tempfile.tempdir = os.environ["TMPDIR"] = str(into)
    print("Downloading cuBLAS, about 600 MB.")
    with models.wheel(release, SHA256) as wheel:
        for name in LIBRARIES:
            with wheel.open(f"nvidia/cublas/lib/{name}") as packed, (into / name).open("wb") as file:
                shutil.copyfileobj(packed, file)
