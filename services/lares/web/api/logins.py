"""Everyone's logins, for an owner to give and take."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from lares.runtime import machine
from lares.web.api.bodies import Body, Slug
from lares.web.callers import Calling, registered
from lares.web.hub import Hub
from lares.web.invitation import invitation, links
from lares_contracts.settings import Person, Role

Password = Annotated[str, Field(max_length=1000, repr=False, json_schema_extra={"writeOnly": True})]


class NewPassword(Body):
    password: Password


class Login(BaseModel):
    """`changed` is when the password was set. It is null for someone who has no login."""

    person: str
    name: str
    role: Role
    changed: datetime | None
    sessions: int


class Invitation(BaseModel):
    """`text` has the links with the certificate's fingerprint, ready to print."""

    links: list[str]
    text: str


class Reach(BaseModel):
    """`fingerprint` is the certificate's SHA-256. `made_here` is false for the owner's own."""

    addresses: list[str]
    fingerprint: str
    made_here: bool


def routes(hub: Hub) -> APIRouter:
    router = APIRouter()

    def shown(person: Person) -> Login:
        row = hub.logins.all().get(person.id)
        return Login(
            person=person.id,
            name=person.name,
            role=person.role,
            changed=datetime.fromtimestamp(int(row["changed"]), hub.inventory.zone) if row else None,
            sessions=len(hub.logins.sessions(person.id)),
        )

    @router.get("/logins")
    async def list_logins() -> list[Login]:
        """Everyone who lives here, with a login or without."""
        return [shown(person) for person in hub.settings.current.people]

    @router.get("/logins/{name}")
    async def show_login(name: Slug) -> Login:
        return shown(registered(hub.settings.current, name))

    @router.put("/logins/{name}")
    async def give_login(name: Slug, new: NewPassword) -> Login:
        """Set or reset their password. Their sessions end. An owner's spends the one-time code."""
        registered(hub.settings.current, name)
        hashed = await hub.entry.hashed(new.password)
        person = registered(hub.settings.current, name)  # They may have been removed meanwhile.
        hub.logins.give(person.id, hashed)
        if person.role == "owner":
            hub.tokens.spend_code()
        return shown(person)

    @router.delete("/logins/{name}")
    async def remove_login(name: Slug, caller: Calling) -> Login:
        """The person and their tokens stay. The last owner's can be removed only with a token."""
        person = registered(hub.settings.current, name)
        if caller.login:
            hub.logins.keep_an_owner(each for each in hub.settings.current.people if each.id != name)
        hub.logins.remove(name)
        return shown(person)

    @router.post("/invitation", status_code=201)
    async def invite() -> Invitation:
        """A new one-time owner code, in place of any other."""
        code = hub.tokens.renew_code()
        return Invitation(links=links(code), text="\n".join(invitation(code, hub.certificates)))

    @router.get("/certificate")
    async def certificate() -> Reach:
        current = hub.certificates.current
        return Reach(
            addresses=machine.addresses(), fingerprint=current.fingerprint, made_here=current.made_here
        )

    return router
