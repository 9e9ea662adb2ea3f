"""Making a sentence agree with a time of day that was put into it."""

import re
from functools import cache

from lares.runtime.data import packaged
from lares_contracts.base import Language


@cache
def _singulars() -> dict[Language, list[tuple[str, str]]]:
    return dict(packaged(__package__, "hours.yaml"))


def agreed(text: str, language: Language) -> str:
    """So that "Son las 1:46" reads "Es la 1:46"."""
    for plural, singular in _singulars()[language]:
        text = re.sub(rf"{plural}(?= 0?1:\d\d)", singular, text)
    return text
