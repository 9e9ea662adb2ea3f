"""Things to try saying, about devices that this house really has."""

from collections.abc import Sequence

from lares_contracts.house import Entity, domain

OPENINGS = ("door", "window", "garage_door")
GENERAL = ("Who else is there?", "What time is it?")


def suggestions(entities: Sequence[Entity]) -> list[str]:
    """None of them works anything guarded."""

    def first(kind: str, *classes: str) -> str | None:
        fitting = (one for one in entities if domain(one.id) == kind and len(one.name) <= 40)
        return next((one.name.lower() for one in fitting if not classes or one.device_class in classes), None)

    light, opening = first("light"), first("binary_sensor", *OPENINGS)
    lock, thermometer = first("lock"), first("sensor", "temperature")
    own = (
        light and f"Turn on the {light}",
        lock and f"Is the {lock} locked?",
        thermometer and f"What is the {thermometer}?",
        opening and f"Tell me when the {opening} opens",
    )
    return [*filter(None, own), *GENERAL]
