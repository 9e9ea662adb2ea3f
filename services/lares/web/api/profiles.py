"""One person's profile, relations and messages from contacts."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from lares.runtime import profile
from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.callers import Caller, Calling, registered
from lares.web.facts.desk import FactDesk
from lares.web.hub import Hub
from lares_contracts.base import Done
from lares_contracts.curating import ContactMessage, NoteMessage, ReadMessages
from lares_contracts.facts import Reader
from lares_contracts.memory import Fact
from lares_contracts.settings import Person


class Profile(Person):
    profile: list[Fact]
    relations: list[Fact]


class ProfileChange(Body):
    """Such as `schedule.bedtime`, or for a relation, `people.sister`. Null or empty forgets an entry."""

    entries: dict[str, str | None] = Field(min_length=1, max_length=100)


def routes(hub: Hub) -> APIRouter:
    router, desk = APIRouter(prefix="/people/{name}"), FactDesk(hub)

    def find(caller: Caller, name: str) -> Person:
        caller.speaking_as(name)
        return registered(hub.settings.current, name)

    async def own(name: str) -> list[Fact]:
        return [fact async for fact in desk.every(Reader(person=name), profile.GROUPS) if fact.owner == name]

    @router.get("")
    async def show_person(name: Slug, caller: Calling) -> Profile:
        person = find(caller, name)
        facts = [fact for fact in await own(name) if fact.state == "active"]
        return Profile(
            **dict(person),
            profile=[fact for fact in facts if fact.group != profile.RELATIONS],
            relations=[fact for fact in facts if fact.group == profile.RELATIONS],
        )

    @router.patch("/profile")
    async def set_profile(name: Slug, change: ProfileChange, caller: Calling) -> Profile:
        language = hub.settings.current.language_of(None, find(caller, name).id)
        values = {key: (value or "").strip() for key, value in change.entries.items()}
        cleared = {profile.place_of(key) for key, value in values.items() if not value}
        if facts := [profile.entry(name, key, value, language) for key, value in values.items() if value]:
            await desk.store(facts)
        if cleared:
            gone = [fact.id for fact in await own(name) if (fact.group, fact.key) in cleared]
            await desk.forget(Reader(person=name), gone)
        return await show_person(name, caller)

    @router.get("/messages")
    async def list_messages(
        name: Slug, caller: Calling, contact: Annotated[str | None, Query(max_length=100)] = None
    ) -> list[ContactMessage]:
        """Recent messages and digests, the latest last."""
        return list((await desk.ask(ReadMessages(person=find(caller, name).id, contact=contact))).messages)

    @router.post("/messages", status_code=201)
    async def note_message(name: Slug, message: ContactMessage, caller: Calling) -> Done:
        person = find(caller, name)
        if not hub.settings.current.memory.messages:
            raise Trouble("Messages are not kept. See `lares config set memory.messages true`.", "invalid")
        if message.digest:
            raise Trouble("digest: only Lares makes those.", "invalid")
        return await desk.ask(NoteMessage(person=person.id, message=message))

    return router
