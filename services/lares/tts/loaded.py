"""The few Piper voices that are in memory."""

import asyncio
from pathlib import Path

from lares.runtime import memory
from lares.runtime.bus import Bus
from lares.runtime.trouble import Trouble
from lares.tts.library import Choice
from lares.tts.voice import Voice

MOST = 3
IDLE_SECONDS = 360
"""A little longer than a persona keeps a conversation."""


def _load(choice: Choice) -> Voice:
    voice = Voice(choice.folder)
    voice.gain(choice.part.speaker)
    memory.release()
    return voice


class Loaded:
    def __init__(self, bus: Bus) -> None:
        self.kept: dict[str, Path] = {}
        """By why they are never unloaded."""
        self._bus = bus
        self._voices: dict[Path, tuple[asyncio.Task[Voice | None], asyncio.TimerHandle]] = {}
        self._one_at_a_time = asyncio.Lock()

    async def voice(self, choice: Choice) -> Voice:
        folder = choice.folder
        if known := self._voices.pop(folder, None):
            known[1].cancel()
        loading = known[0] if known else self._bus.spawn(self._load(choice))
        self._voices[folder] = loading, self._timer(folder)
        spare = [other for other in self._voices if other != folder and other not in self.kept.values()]
        for other in spare[: max(0, len(self._voices) - MOST)]:
            self._unload(other)
        if voice := await asyncio.shield(loading):
            return voice
        self._unload(folder)
        raise Trouble(f"The voice in {folder} is damaged. Delete that folder to have it fetched again.")

    def clear(self) -> None:
        """Each is loaded again when it is next wanted."""
        for folder in list(self._voices):
            self._unload(folder)

    async def _load(self, choice: Choice) -> Voice | None:
        async with self._one_at_a_time:
            try:
                return await asyncio.to_thread(_load, choice)
            except Exception:  # The errors of onnxruntime have no narrower base.
                return None

    def _timer(self, folder: Path) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(IDLE_SECONDS, self._idle, folder)

    def _idle(self, folder: Path) -> None:
        if folder in self.kept.values():
            self._voices[folder] = self._voices[folder][0], self._timer(folder)
        else:
            self._unload(folder)

    def _unload(self, folder: Path) -> None:
        if known := self._voices.pop(folder, None):
            known[1].cancel()
            asyncio.get_running_loop().call_soon(memory.release)
