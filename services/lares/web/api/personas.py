"""The cast, its files and its dials."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, StringConstraints

from lares.runtime.limits import LARGEST_PERSONA
from lares.web.api.bodies import Body, Slug
from lares.web.hub import Hub
from lares_contracts.base import Language
from lares_contracts.personas import Dials, Setting
from lares_contracts.settings import DialSettings


class Listed(BaseModel):
    """`file` is unset for one that comes with Lares."""

    id: str
    name: str
    about: str | None
    aliases: tuple[str, ...]
    language: Language | None
    dials: Dials
    file: Path | None


class Shown(Listed):
    """`text` is its file, without the dials that were turned since."""

    text: str


class Listing(BaseModel):
    personas: list[Listed]
    mistakes: list[str]
    folder: Path


class NewPersona(Body):
    """`file` is the file's name, which gives the id."""

    file: Annotated[str, StringConstraints(pattern=r"^[^/\\]+$", max_length=255)]
    text: Annotated[str, StringConstraints(max_length=LARGEST_PERSONA)]
    replace: bool = False


class DialChange(Body):
    """What is left out stays as it is. Null goes back to the file's setting."""

    humour: Setting | None = None
    honesty: Setting | None = None
    directness: Setting | None = None


class Removed(BaseModel):
    """`shipped` says that the one which comes with Lares is back."""

    kept_as: Path
    shipped: bool


def routes(hub: Hub) -> APIRouter:
    router, folder = APIRouter(prefix="/personas"), hub.personas

    def shown() -> dict[str, Shown]:
        hub.read_personas()
        found = {}
        for persona in hub.cast.personas:
            file = folder.playing[persona.id]
            path = None if file is folder.shipped.get(persona.id) else file.path
            found[persona.id] = Shown(**dict(persona), file=path, text=file.text)
        return found

    @router.get("")
    async def list_personas() -> Listing:
        """The cast, and each mistake in the owner's files."""
        personas: list[Listed] = [*shown().values()]
        return Listing(personas=personas, mistakes=list(folder.mistakes.values()), folder=folder.path)

    @router.post("", status_code=201)
    async def add_persona(new: NewPersona) -> Shown:
        """A file with a mistake is refused, and nothing is stored."""
        hub.read_personas()
        name = folder.save(new.file, new.text, replace=new.replace)
        return shown()[hub.persona(name)]

    @router.get("/{name:path}")
    async def show_persona(name: str) -> Shown:
        return shown()[hub.persona(name, code="unknown")]

    @router.delete("/{name:path}")
    async def remove_persona(name: Slug) -> Removed:
        """Its file is renamed, and so is not lost."""
        hub.read_personas()
        removed = Removed(kept_as=folder.remove(name), shipped=name in folder.shipped)
        hub.read_personas()
        return removed

    @router.patch("/{name:path}/dials")
    async def turn_dials(name: str, change: DialChange) -> Shown:
        name = hub.persona(name, code="unknown")
        hub.amend("dials", DialSettings, name, change.model_dump(exclude_unset=True))
        return shown()[name]

    return router
