"""Speech that was made before: any clause in memory, and stock clauses on disk."""

import asyncio
import hashlib
import logging
import os
import sys
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from lares.runtime import memory, places
from lares.runtime.files import write_private
from lares.tts.sound import Stream

log = logging.getLogger(__name__)

MOST_BYTES = 16_000_000
"""In memory: six minutes of speech."""
MOST_FILES = 2000
QUIET_SECONDS = 6

Key = tuple[str | float | None, ...]
"""All that shapes a clause's sound."""


def give_way() -> None:
    if sys.platform == "linux":  # Elsewhere this would slow the whole process, and not just the thread.
        os.nice(19)


class Stock:
    def __init__(self) -> None:
        self.clauses: tuple[str, ...] = ()
        self.background = ThreadPoolExecutor(1, initializer=give_way)
        self._folder = places.models() / "tts" / "stock"
        self._recent: OrderedDict[Key, bytes] = OrderedDict()
        self._size = 0
        self._busy_until = 0.0

    def get(self, key: Key) -> bytes | None:
        if key in self._recent:
            self._recent.move_to_end(key)
            return self._recent[key]
        try:
            os.utime(file := self._file(key))  # Those unused for longest are pruned.
            return file.read_bytes()
        except OSError:
            return None

    def put(self, key: Key, clause: str, pcm: bytes) -> None:
        self._size += len(pcm) - len(self._recent.get(key, b""))
        self._recent[key] = pcm
        while self._size > MOST_BYTES:
            self._size -= len(self._recent.popitem(last=False)[1])
        if clause in self.clauses:
            self.background.submit(self._write, key, pcm)

    def hold(self) -> None:
        """A turn needs the cores."""
        self._busy_until = time.monotonic() + QUIET_SECONDS

    async def fill(self, key: Key, make: Callable[[], Stream]) -> bool:
        """Have a stock clause on disk, making it while the house is quiet. False: the disk will not."""
        with suppress(OSError):
            os.utime(self._file(key))
            return True
        while (pause := self._busy_until - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(pause)
        pcm = b"".join([piece async for piece in make()])
        return await asyncio.get_running_loop().run_in_executor(self.background, self._write, key, pcm)

    def _write(self, key: Key, pcm: bytes) -> bool:
        try:
            write_private(self._file(key), pcm)
            files = list(self._folder.glob("*.pcm"))
            if len(files) > MOST_FILES:
                with suppress(FileNotFoundError):  # Another copy is pruning.
                    for file in sorted(files, key=lambda file: -file.stat().st_mtime)[MOST_FILES * 9 // 10 :]:
                        file.unlink()
        except OSError as error:
            log.warning("Cannot keep stock phrases in %s: %s.", self._folder, error.strerror)
            return False
        memory.release()
        return True

    def _file(self, key: Key) -> Path:
        return self._folder / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:32]}.pcm"
