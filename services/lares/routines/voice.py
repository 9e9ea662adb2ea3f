"""Speaking and asking."""

from typing import TYPE_CHECKING

from lares.runtime.service import Service

if TYPE_CHECKING:
    from lares.routines.house import House


class Voices:
    """Made once."""

    def __init__(self, service: Service) -> None:
        self._service = service


class Voice:
    def __init__(self, shared: Voices, house: "House") -> None:
        self._shared, self._house = shared, house
