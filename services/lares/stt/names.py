"""Which of the house's names to remind Whisper of. Each token of the prompt costs time, so few fit."""

from collections.abc import Callable, Sequence
from itertools import chain, zip_longest

from lares_contracts.house import Entity, Inventory, domain

MOST_TOKENS = 96
CAST_TOKENS = 20
"""On top of those, so that no persona takes the place of a device."""


def _worth(entity: Entity, room: str | None) -> tuple[bool, bool]:
    # Sensors are many and seldom named; what stands in the speaker's room is named most.
    return domain(entity.id).endswith("sensor"), room is None or entity.room != room


def _cast(personas: Sequence[str], encode: Callable[[str], list[int]]) -> list[int]:
    tokens: list[int] = []
    for name in personas:
        more = encode(f" {name.lower()},")
        tokens += more if len(tokens) + len(more) <= CAST_TOKENS else []
    return tokens


def prompt(
    inventory: Inventory, room: str | None, encode: Callable[[str], list[int]], personas: Sequence[str] = ()
) -> list[int]:
    entities = sorted(inventory.entities, key=lambda entity: _worth(entity, room))
    things = (name for entity in entities for name in (entity.name, *entity.aliases))
    places = (place.name for place in inventory.rooms)
    tokens: list[int] = []
    known: set[str] = set()
    # In lower case a name takes fewer tokens, and Whisper does not take the list for a style to copy.
    for name in map(str.lower, filter(None, chain.from_iterable(zip_longest(things, places)))):
        words = set(name.split())
        if words <= known:
            continue
        more = encode(f" {name},")
        if len(tokens) + len(more) <= MOST_TOKENS:
            tokens += more
            known |= words
        if len(tokens) > MOST_TOKENS - 3:
            break
    tokens = _cast(personas, encode) + tokens
    return [*tokens[:-1], *encode(".")] if tokens else []
