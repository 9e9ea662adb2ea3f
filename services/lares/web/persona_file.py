"""One persona's YAML, read by the shape of `Persona`, so that every mistake has a line."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from lares.runtime.files import text_of
from lares.runtime.limits import LARGEST_PERSONA
from lares.runtime.slugs import slug
from lares.runtime.trouble import Trouble
from lares.web.shaped_yaml import Place, Reader, mistake
from lares_contracts.personas import Persona

SUFFIXES = (".yaml", ".yml")
RESERVED = ("auto", "random", "rotate")


@dataclass(frozen=True)
class PersonaFile:
    path: Path
    text: str
    persona: Persona
    lines: dict[Place, int]

    def mistake(self, place: Place, cause: str) -> Trouble:
        return mistake(self.path, self.lines, place, cause)


def id_of(path: Path) -> str:
    try:
        name = slug(path.stem)
    except ValueError:
        raise Trouble(
            f"{path}: name the file with letters and digits, such as rosa.yaml.", "invalid"
        ) from None
    if name in RESERVED or len(name) > 60:
        raise Trouble(f"{path}: {name} cannot be a persona's id. Rename the file.", "invalid")
    return name


def parse(path: Path, content: bytes) -> PersonaFile:
    name, reader = id_of(path), _Reader(path, LARGEST_PERSONA)
    text = text_of(path, content, LARGEST_PERSONA)
    try:
        persona = Persona.model_validate({**(reader.load(text, Persona) or {}), "id": name})
    except ValidationError as error:
        raise reader.refusal(error) from None
    for number, block in enumerate(persona.blocks):
        if any(block.starts == earlier.starts for earlier in persona.blocks[:number]):
            raise reader.mistake(("blocks", number, "starts"), "another block starts at that hour.")
    return PersonaFile(path, text, persona, reader.lines)


class _Reader(Reader):
    def keys(self, kind: Any) -> dict[str, Any]:
        return {name: each for name, each in super().keys(kind).items() if name != "id"}

    def hint(self, name: str, keys: list[str]) -> str:
        return "The id is the file name." if name == "id" else super().hint(name, keys)

    def scalar(self, text: str, kind: Any, place: Place) -> str:
        if place[-1] == "starts":
            if not (hour := re.fullmatch(r"(\d\d?)(:00)?", text)):
                raise self.mistake(place, "it should be a whole hour, such as 9 or 21:00.")
            return hour[1]
        if place[0] == "phrases":
            told = place[2] in ("confirmed", "failed")
            if told and text.count("{outcome}") != 1:
                raise self.mistake(place, "it should hold {outcome} once, so that what happened is said.")
            if re.search("[{}]", text.replace("{outcome}", "") if told else text):
                raise self.mistake(place, "only {outcome} is filled in, and only in confirmed and failed.")
        return text
