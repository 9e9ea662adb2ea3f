"""Keeping a process small, and its collector's pauses short."""

import ctypes
import gc


def settle() -> None:
    """After imports, which last as long as the process: the collector need never look at them again."""
    gc.collect()
    gc.freeze()
    release()


def release() -> None:
    """Hand freed memory back to the system, which glibc otherwise keeps for each thread that used it."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
