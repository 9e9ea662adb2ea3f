"""API tokens."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, StringConstraints

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.callers import registered
from lares.web.gate import REFUSED
from lares.web.hub import Hub


class NewToken(Body):
    """With a `person` it is that person's login, and with `mcp` an MCP client's. Otherwise, the owner's."""

    name: Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^\w[\w .@'-]*$", max_length=60)]
    person: Slug | None = None
    mcp: bool = False


class MadeToken(NewToken):
    token: str


class KeptToken(BaseModel):
    name: str
    created: str
    person: str | None
    mcp: bool


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/tokens")

    @router.get("")
    async def list_tokens() -> list[KeptToken]:
        return [KeptToken(**row) for row in hub.tokens.all()]

    @router.post("", status_code=201)
    async def create_token(new: NewToken, request: Request) -> MadeToken:
        """The token is shown this once. The one-time owner code may be used here, and nowhere else."""
        # Asked again, since another request may have spent the code while this one was being read.
        bearer = hub.entry.bearer(request.scope["lares.token"])
        if bearer is None:
            raise Trouble(REFUSED, "cancelled")
        if new.mcp and (new.person or bearer == "code"):
            raise Trouble("A token for MCP is nobody's, and is made by someone who is logged in.", "invalid")
        person = new.person and registered(hub.settings.current, new.person).id
        token = hub.tokens.create(new.name, person, new.mcp)
        if bearer == "code":
            hub.tokens.spend_code()
        return MadeToken(**dict(new), token=token)

    @router.delete("/{name}")
    async def revoke_token(name: str) -> list[KeptToken]:
        """Answers with those that remain."""
        hub.tokens.revoke(name)
        return await list_tokens()

    return router
