"""From a name as people write it to an id."""

import re
from collections.abc import Container
from itertools import count

from lares.runtime.folding import unaccented

# Letters and marks that Unicode does not take apart.
PLAIN = str.maketrans(
    {
        "ß": "ss",
        "æ": "ae",
        "œ": "oe",
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "þ": "th",
        "·": "",
        "\u2019": "'",
    }
)


def slug(name: str) -> str:
    """`Living Room` is `living_room`, as Home Assistant would make it."""
    plain = unaccented(name.strip().lower()).translate(PLAIN)
    made = re.sub(r"[\s']+", "_", plain)
    if not re.fullmatch(r"\w[\w.-]*", made, re.ASCII):
        raise ValueError("should be letters, digits, spaces and underscores, such as living_room")
    return made


def numbered(stem: str, taken: Container[str]) -> str:
    """The first of `hall`, `hall_2`, `hall_3` that is free."""
    names = (stem if number == 1 else f"{stem[:90]}_{number}" for number in count(1))
    return next(name for name in names if name not in taken)
