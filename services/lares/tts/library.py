"""The Piper voices on this machine: which one a persona gets now, and fetching better ones meanwhile."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lares.runtime import models
from lares.runtime.files import write_private
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares.tts import casting, voice_models
from lares.tts.casting import Wish
from lares.tts.stock import give_way
from lares.tts.voice import Part, configuration
from lares_contracts.base import Language
from lares_contracts.personas import HOUSE_PERSONA, Cast, Voices

RETRY_SECONDS = 3600


@dataclass(frozen=True)
class Choice:
    folder: Path
    part: Part


def _marker(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}.failed")


class Library:
    def __init__(self, service: Service) -> None:
        self.cast = Cast()
        self.changed = asyncio.Event()
        """Set when a persona may have another voice than before."""
        self._service = service
        self._thread = ThreadPoolExecutor(1, initializer=give_way)
        self._house: Choice | None = None
        self._found: dict[Wish, Choice] = {}
        self._broken: dict[Path, str] = {}
        self._seeking: dict[tuple[str, Language], asyncio.Task[None]] = {}

    async def house(self, progress: models.Progress) -> Choice:
        """Waits for a download only if none of the house's voices is here, or the first was never tried."""
        *better, last = casting.house(self._service.settings)
        self._found.clear()
        self._broken.clear()
        for wish in better:
            with suppress(Trouble):
                retry = None if voice_models.place(last.net).is_dir() else 0
                await asyncio.to_thread(self._fetch, wish, retry, progress)
                return self._find(wish)
        await asyncio.to_thread(voice_models.ensure, last.net, progress)
        return self._find(last)

    def open(self, house: Choice) -> None:
        """The house has its voice, so the others may be fetched."""
        self._house = house
        self.meet(self.cast)

    def meet(self, cast: Cast) -> None:
        self.cast = cast
        for key, task in self._seeking.items():
            task.cancel()
            self._service.note((self, key), None)
        self._seeking.clear()
        language = self._service.settings.language
        for persona in cast.personas:
            self._seek(persona.id, persona.language or language, None)
        self._seek(HOUSE_PERSONA, language, None)
        self.changed.set()

    def voices(self, persona: str) -> Voices:
        known = self.cast.get(persona)
        return known.voices if known else Voices()

    def choose(self, persona: str, language: Language, used: bool = True) -> Choice:
        """The best that is here now. If it is `used`, better ones are tried for again."""
        wishes = self._wishes(persona, language)
        for wish in wishes:
            with suppress(Trouble):
                choice = self._find(wish)
                if used and wish != wishes[0]:
                    self._seek(persona, language, RETRY_SECONDS)
                return choice
        # The house's new voice is still on its way, so its last one carries on.
        if self._house and self._house.folder not in self._broken:
            return self._house
        raise Trouble("Text to speech has no voice yet. See `lares status`.")

    def discard(self, folder: Path, cause: str) -> None:
        self._broken[folder] = cause
        self._found.clear()
        self.meet(self.cast)

    def _wishes(self, persona: str, language: Language) -> list[Wish]:
        return casting.wishes(self.cast.get(persona), language, self._service.settings)

    def _find(self, wish: Wish) -> Choice:
        if wish not in self._found:
            folder = voice_models.place(wish.net)
            if folder in self._broken:
                raise Trouble(self._broken[folder])
            try:
                config = configuration(folder)
            except (OSError, ValueError, KeyError, TypeError) as error:
                raise Trouble(f"Cannot read {folder / 'voice.json'}.") from error
            numbers = {str(number): number for number in range(config.num_speakers)}
            speaker = {**numbers, **config.speaker_id_map}.get(wish.speaker)
            if wish.speaker and speaker is None:
                raise Trouble(f"{wish.net} has no speaker {wish.speaker!r}.")
            foreign = config.espeak_voice.partition("-")[0] != wish.language
            self._found[wish] = Choice(folder, Part(speaker, wish.language if foreign else None))
        return self._found[wish]

    def _seek(self, persona: str, language: Language, retry: float | None) -> None:
        key = persona if self.cast.get(persona) else HOUSE_PERSONA, language
        if self._house and (key not in self._seeking or self._seeking[key].done()):
            self._seeking[key] = self._service.spawn(self._get_the_best(*key, retry))

    async def _get_the_best(self, persona: str, language: Language, retry: float | None) -> None:
        note, causes = None, list[str]()
        for wish in self._wishes(persona, language):
            try:
                if not voice_models.place(wish.net).is_dir():
                    await asyncio.get_running_loop().run_in_executor(self._thread, self._fetch, wish, retry)
                    self.changed.set()
                accent = ", with a foreign accent" if self._find(wish).part.language else ""
            except Trouble as trouble:
                causes.append(str(trouble))
            else:
                note = (
                    f"The persona {persona} speaks with {wish.name}{accent}. {causes[0]}" if causes else None
                )
                break
        self._service.note((self, (persona, language)), note)

    def _fetch(self, wish: Wish, retry: float | None, progress: models.Progress = lambda line: None) -> None:
        """Blocks. A failure stands for `retry` seconds, or if that is None, for good."""
        folder = voice_models.place(wish.net)
        if folder.is_dir():
            return
        marker = _marker(folder)
        with suppress(OSError):
            if time.time() - marker.stat().st_mtime < (float("inf") if retry is None else retry):
                raise Trouble(marker.read_text(encoding="utf-8"))
        try:
            voice_models.ensure(wish.net, progress)
        except Trouble as trouble:
            with suppress(OSError):
                write_private(marker, str(trouble))
            raise
        marker.unlink(missing_ok=True)
