"""What the house's rooms, people and personas are called, by their ids."""

from typing import Any

from lares.web.panel.api import Api

Row = dict[str, Any]
LANGUAGES = {"en": "English", "es": "Spanish", "ca": "Catalan"}


class Names(dict[str, str]):
    def __missing__(self, key: str) -> str:
        return plain(key)


def plain(word: str) -> str:
    return word.replace("_", " ").capitalize()


def of(rows: list[Row]) -> Names:
    return Names({row["id"]: row["name"] for row in rows})


async def rooms(api: Api, house: Row | None = None) -> Names:
    """With those that only a satellite or a setting names."""
    known = of((house or await api.get("/house"))["rooms"])
    return Names({room["id"]: known[room["id"]] for room in await api.get("/rooms")})


async def people(api: Api) -> Names:
    return of(await api.get("/people"))


async def personas(api: Api) -> Names:
    return of((await api.get("/personas"))["personas"])
