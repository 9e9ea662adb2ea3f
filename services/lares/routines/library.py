"""The routines that there are now. The owner's folder is read again whenever they are asked about."""

import asyncio
import os
import threading
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from random import Random

from lares.routines import loader
from lares.routines.choosing import unknown
from lares.routines.loader import MOST_OWN, NAME, Loaded, Stamp
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble

LOAD_SECONDS = 3


class Library:
    def __init__(self, service: Service, random: Random) -> None:
        self._service, self._random, self._folder = service, random, service.folder / "own"
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._built_in = loader.built_in(random)
        self._own: dict[Path, tuple[Stamp, Loaded]] = {}
        self._reading = asyncio.Lock()
        self.routines = dict(self._built_in)
        self.clashes: dict[str, str] = {}
        """For a built-in routine, that a file of the owner's has its name."""

    def get(self, name: str) -> Loaded:
        if name not in self.routines:
            raise Trouble(unknown("routine", name, self.routines), "unknown")
        return self.routines[name]

    async def read(self) -> None:
        async with self._reading:
            files, refused = loader.own_files(self._folder), []
            own: dict[Path, tuple[Stamp, Loaded]] = {}
            self.clashes = {}
            if os.path.lexists(self._folder) and not os.access(self._folder, os.R_OK | os.X_OK):
                refused.append(f"Cannot read {self._folder}. Check that it is a folder, and who may read it.")
            for file, stamp in files.items():
                if file.stem in self._built_in:
                    refused.append(
                        f"own/{file.name} is ignored: a built-in routine has that name. Rename it."
                    )
                    self.clashes[file.stem] = refused[-1]
                elif not NAME.fullmatch(file.stem):
                    refused.append(
                        f"own/{file.name[:60]!a} is ignored: name it with up to 40 of a-z, 0-9 and _."
                    )
                elif len(own) == MOST_OWN:
                    refused.append(f"Only the first {MOST_OWN} files in own/ are read.")
                    break
                elif file in self._own and self._own[file][0] == stamp:
                    own[file] = self._own[file]
                else:
                    own[file] = stamp, await self._load(file)
            self._own = own
            self.routines = self._built_in | {file.stem: loaded for file, (_, loaded) in own.items()}
            self._service.note(self, " ".join(refused[:5]) or None)

    async def _load(self, file: Path) -> Loaded:
        """On a thread that nothing waits for, since the file may never end."""
        loaded: Future[Loaded] = Future()
        loaded.set_running_or_notify_cancel()
        threading.Thread(
            target=lambda: loaded.set_result(loader.own(file, self._random)), daemon=True
        ).start()
        try:
            return await asyncio.wait_for(asyncio.wrap_future(loaded), LOAD_SECONDS)
        except TimeoutError:
            fault = f"{file.name} took over {LOAD_SECONDS} seconds to load. Move its work into a function."
            return loader.broken(file, fault, self._random)
