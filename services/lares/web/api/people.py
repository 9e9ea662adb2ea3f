"""Who lives here."""

from fastapi import APIRouter

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.hub import Hub
from lares.web.slugs import slug
from lares_contracts.base import Language
from lares_contracts.personas import Word
from lares_contracts.settings import Person


class PersonChange(Body):
    """What is left out stays as it is. Null leaves it to the room and the house."""

    persona: str | None = None
    language: Language | None = None


class NewPerson(PersonChange):
    name: Word
    id: Slug | None = None


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/people")

    def find(name: str) -> Person:
        if not (person := hub.settings.current.person(name)):
            raise Trouble(f"There is no person {name}. See `lares people list`.", "unknown")
        return person

    def store(name: str, entry: dict[str, object] | None) -> None:
        people = {person.id: person.model_dump() for person in hub.settings.current.people} | {name: entry}
        hub.change("people", [each for each in people.values() if each])

    @router.get("")
    async def list_people() -> list[Person]:
        return list(hub.settings.current.people)

    @router.post("", status_code=201)
    async def add_person(new: NewPerson) -> Person:
        """`María José` gets the id `maria_jose`."""
        try:
            name = new.id or slug(new.name)
        except ValueError:
            raise Trouble(
                f"No id can be made from {new.name!r}. Give one in Latin letters with --id.", "invalid"
            ) from None
        if other := hub.settings.current.person(name):
            raise Trouble(f"{other.name} has the id {name} already. Give another with --id.", "invalid")
        store(name, hub.with_persona({**dict(new), "id": name}))
        return find(name)

    @router.patch("/{name:path}")
    async def set_person(name: Slug, change: PersonChange) -> Person:
        store(name, {**dict(find(name)), **hub.with_persona(change.model_dump(exclude_unset=True))})
        return find(name)

    @router.delete("/{name:path}")
    async def remove_person(name: Slug) -> list[Person]:
        """Answers with those who remain."""
        store(find(name).id, None)
        return await list_people()

    return router
