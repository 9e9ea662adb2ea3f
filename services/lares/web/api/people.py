"""Who lives here."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from lares.runtime.slugs import slug
from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.callers import registered
from lares.web.facts.desk import EVERYONE, FactDesk
from lares.web.hub import Hub
from lares.web.residents import with_person, without_person
from lares.web.voiceprints import Voiceprints
from lares_contracts.base import Language
from lares_contracts.facts import Reader
from lares_contracts.house import Action, EntityId, domain
from lares_contracts.personas import Word
from lares_contracts.settings import Person, Role


class PersonChange(Body):
    """What is left out stays as it is. A null `persona` or `language` leaves it to the room and the house."""

    persona: str | None = None
    language: Language | None = None
    role: Role = "resident"
    partner: Slug | None = None
    tracker: EntityId | None = None
    phone: Action | None = None


class NewPerson(PersonChange):
    """With no `role`, the first is the owner."""

    name: Word
    id: Slug | None = None


class AddedPerson(Person):
    """`inherited` counts the facts about "I", told before anyone lived here, that are now theirs.

    It is null if `memory` could not say. They are handed over all the same.
    """

    inherited: int | None = 0


def routes(hub: Hub) -> APIRouter:
    router, desk = APIRouter(prefix="/people"), FactDesk(hub)

    def find(name: str) -> Person:
        return registered(hub.settings.current, name)

    def keep(people: list[Person]) -> None:
        hub.change("people", [person.model_dump() for person in people])

    def store(person: Person, change: PersonChange) -> Person:
        given = change.model_dump(exclude_unset=True, include=set(PersonChange.model_fields))
        if change.partner == person.id:
            raise Trouble("Nobody is their own partner.", "invalid")
        if change.tracker and domain(change.tracker) not in ("person", "device_tracker"):
            raise Trouble("tracker: give one such as person.ana or device_tracker.ana_phone.", "invalid")
        if change.phone and domain(change.phone) != "notify":
            raise Trouble("phone: give a notify service, such as notify.mobile_app_ana.", "invalid")
        if change.partner:
            find(change.partner)
        keep(with_person(hub.settings.current.people, person.model_copy(update=hub.with_persona(given))))
        return find(person.id)

    async def unclaimed() -> int | None:
        try:
            return sum([fact.unclaimed and fact.state != "superseded" async for fact in desk.every(EVERYONE)])
        except Trouble:
            return None

    @router.get("")
    async def list_people() -> list[Person]:
        return list(hub.settings.current.people)

    @router.post("", status_code=201)
    async def add_person(new: NewPerson) -> AddedPerson:
        """`María José` gets the id `maria_jose`."""
        waiting = 0 if hub.settings.current.first_resident else await unclaimed()
        try:
            name = new.id or slug(new.name)
        except ValueError:
            raise Trouble(
                f"No id can be made from {new.name!r}. Give a short name in Latin letters (--id).", "invalid"
            ) from None
        if other := hub.settings.current.person(name):
            raise Trouble(
                f"{other.name} has the id {name} already. Give another short name (--id).", "invalid"
            )
        # Someone of that id may have been taken out of the settings file by hand.
        hub.tokens.revoke_all_of(name)
        role: Role = "resident" if await list_people() else "owner"
        added = store(Person(id=name, name=new.name, role=role), new)
        first = hub.settings.current.first_resident == name
        return AddedPerson(**dict(added), inherited=waiting if first else 0)

    @router.patch("/{name:path}")
    async def set_person(name: Slug, change: PersonChange) -> Person:
        """A `partner` is mutual."""
        return store(find(name), change)

    @router.delete("/{name:path}", response_model=list[Person])
    async def remove_person(name: Slug, yes: bool = False) -> list[Person] | JSONResponse:
        """Erase all that is theirs, and answer with those who remain. 409: they have facts, so say `yes`."""
        person = find(name)
        hub.logins.keep_an_owner(without_person(hub.settings.current.people, person))
        bound = [fact async for fact in desk.every(EVERYONE) if name in (fact.owner, fact.partner)]
        if (own := sum(fact.owner == name for fact in bound)) and not yes:
            detail = (
                f"Removing {person.name} erases their {own} fact{'s' * (own > 1)}, those shared with others"
                " too, and their whispers, messages, tokens, voiceprint and the words of their traces."
            )
            return JSONResponse({"detail": detail, "facts": own}, 409)
        # What a partner shared with them is not for the next person of that id.
        for fact in bound:
            if fact.owner != name:
                await desk.edit(EVERYONE, fact, {"scope": "personal", "partner": None})
        await desk.forget(Reader(person=name), None)
        hub.tokens.revoke_all_of(name)
        hub.traces.forget_person(name)
        Voiceprints(hub).forget(name)
        keep(without_person(hub.settings.current.people, person))
        return await list_people()

    return router
