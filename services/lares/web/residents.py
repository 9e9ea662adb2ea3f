"""Changes to the list of people, which keep partners mutual."""

from collections.abc import Iterable

from lares_contracts.settings import Person


def with_person(people: Iterable[Person], person: Person) -> list[Person]:
    """Added or replaced. Whoever had them, or their new partner, as a partner no longer does."""

    def changed(other: Person) -> Person:
        if other.id == person.partner:
            return other.model_copy(update={"partner": person.id})
        left = other.partner in (person.id, person.partner)
        return other.model_copy(update={"partner": None}) if left else other

    return list(({other.id: changed(other) for other in people} | {person.id: person}).values())


def without_person(people: Iterable[Person], person: Person) -> list[Person]:
    single = person.model_copy(update={"partner": None})
    return [other for other in with_person(people, single) if other.id != person.id]
