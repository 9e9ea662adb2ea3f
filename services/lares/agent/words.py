"""Each language's words for a model."""

from functools import cache
from typing import Any

from lares.runtime.data import packaged


@cache
def words(language: str) -> dict[str, Any]:
    return dict(packaged(__package__, f"{language}.yaml"))
