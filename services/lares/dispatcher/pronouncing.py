"""People's names as they sound. Only what is synthesised changes, and nothing that is written."""

import re
from collections.abc import Iterable, Mapping

from lares_contracts.confiding import Preferences
from lares_contracts.settings import Person

LONGEST_CLAUSE = 2000


def pronounced(text: str, people: Iterable[Person], preferences: Mapping[str, Preferences]) -> str:
    """Case counts, so that Will and Rosa leave "will" and "rosa" alone."""
    sounds: dict[str, str] = {}
    for person in people if preferences else ():
        if (wished := preferences.get(person.id)) and (sound := wished.pronunciation):
            sounds[person.name if " " in sound else person.name.partition(" ")[0]] = sound
    if not sounds:
        return text
    names = "|".join(map(re.escape, sorted(sounds, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda found: sounds[found[0]], text)[:LONGEST_CLAUSE]
