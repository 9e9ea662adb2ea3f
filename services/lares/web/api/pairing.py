"""Room tokens, for satellites that dial the hub."""

from fastapi import APIRouter
from pydantic import BaseModel

from lares.runtime import places
from lares.runtime.slugs import numbered
from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.hub import Hub
from lares_contracts.settings import Satellite


class Pairing(Body):
    """The `id` of a satellite that was paired before gives it a new token, and ends the old one."""

    room: Slug
    id: Slug | None = None
    chime: bool | None = None
    """Unset: as it was, or on."""


class Paired(BaseModel):
    id: str
    room: str
    token: str
    host: str
    """The address that the hub listens on."""
    note: str | None


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/satellites")

    @router.post("/pair", status_code=201)
    async def pair_satellite(new: Pairing) -> Paired:
        """The token is shown this once. It opens `/v1/satellite`, and nothing else."""
        settings = hub.settings.current
        name = new.id or numbered(new.room, {each.id for each in settings.satellites})
        known = settings.satellite(name)
        if known and known.speaker.via != "web":
            raise Trouble(f"Another satellite is named {name}.", "invalid")
        chime = (not known or known.chime) if new.chime is None else new.chime
        paired = Satellite(id=name, url=f"lares://{name}", room=new.room, chime=chime)
        others = [each for each in settings.satellites if each is not known]
        hub.change("satellites", [each.model_dump() for each in (*others, paired)])
        token, host = hub.tokens.pair(name), places.web_address()[0]
        return Paired(id=name, room=new.room, token=token, host=host, note=hub.doubt_room(new.room))

    return router
