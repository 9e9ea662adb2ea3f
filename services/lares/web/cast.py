"""Which version of each persona plays: no two may answer to the same name."""

import re
from collections.abc import Iterator, Mapping, Sequence

from lares.runtime.folding import fold
from lares.runtime.trouble import Trouble
from lares.web.persona_file import PersonaFile
from lares.web.shaped_yaml import Place
from lares_contracts.personas import MOST_PERSONAS, Cast, Persona
from lares_contracts.settings import DialSettings, Settings

ERAS = ("night", "morning", "afternoon", "evening")
CHOOSERS = {"personas.default": ("random",), "personas.fixed": ()} | {
    f"personas.{era}": ("rotate",) for era in ERAS
}
"""The settings that name a persona, each with the other words that it takes."""


def _calls(persona: Persona) -> Iterator[tuple[tuple[bool, str], str, Place]]:
    """Each way to call a persona: as it is compared, as it is written, and where."""
    written: dict[Place, str | None] = {("name",): persona.name, ("wake_word",): persona.wake_word}
    written |= {("aliases", number): alias for number, alias in enumerate(persona.aliases)}
    for place, call in written.items():
        if call:
            plain = re.sub(r"[\W_]+", "", fold(call))
            yield (place == ("wake_word",), plain), call, place


def settle(
    versions: Sequence[PersonaFile],
) -> tuple[dict[str, PersonaFile], list[tuple[PersonaFile, Trouble]]]:
    """The cast, and each version that was refused.

    `versions` runs from the longest standing to the newest. Each persona plays its last version, unless
    that clashes with one of longer standing.
    """
    left, refused = list(versions), list[tuple[PersonaFile, Trouble]]()
    while True:
        latest = {file.persona.id: file for file in left}
        playing = [file for file in left if latest[file.persona.id] is file]
        if len(latest) > MOST_PERSONAS:
            last = list(latest.values())[-1]
            refusal = last, last.mistake((), f"there are {MOST_PERSONAS} personas already. Remove one.")
        elif clash := _clash(playing):
            refusal = clash
        else:
            return latest, refused
        refused.append(refusal)
        left = [file for file in left if file is not refusal[0]]


def _clash(files: Sequence[PersonaFile]) -> tuple[PersonaFile, Trouble] | None:
    taken: dict[tuple[bool, str], str] = {}
    for file in files:
        for key, call, place in _calls(file.persona):
            if (other := taken.setdefault(key, file.persona.id)) != file.persona.id:
                return file, file.mistake(place, f"{other} answers to {call!r} already. Choose another.")
    return None


def dialled(files: Mapping[str, PersonaFile], turned: Sequence[DialSettings]) -> Cast:
    changes = {each.id: each.model_dump(exclude={"id"}, exclude_none=True) for each in turned}
    personas = (file.persona for file in files.values())
    return Cast(
        personas=tuple(
            each.model_copy(update={"dials": each.dials.model_copy(update=changes.get(each.id))})
            for each in personas
        )
    )


def named(settings: Settings) -> Iterator[tuple[str, str, str]]:
    """Each persona that the settings name, what names it, and the command that clears that."""
    for key, words in CHOOSERS.items():
        if (persona := getattr(settings.personas, key.partition(".")[2])) and persona not in words:
            yield persona, key, f"lares config unset {key}"
    for room in settings.rooms:
        if room.persona:
            yield room.persona, f"The room {room.id}", f"lares rooms set {room.id} --persona auto"
    for person in settings.people:
        if person.persona:
            yield person.persona, f"{person.name}'s favourite", f"lares people set {person.id} --persona auto"
