"""Sounds and music."""

from typing import TYPE_CHECKING

from lares.runtime.service import Service

if TYPE_CHECKING:
    from lares.routines.house import House


class Jukebox:
    """Made once."""

    def __init__(self, service: Service) -> None:
        self._service = service


class Music:
    def __init__(self, shared: Jukebox, house: "House") -> None:
        self._shared, self._house = shared, house
