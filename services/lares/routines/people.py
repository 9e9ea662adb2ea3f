"""Who is where."""

from typing import TYPE_CHECKING

from lares.runtime.service import Service

if TYPE_CHECKING:
    from lares.routines.house import House


class Household:
    """Made once."""

    def __init__(self, service: Service) -> None:
        self._service = service


class People:
    def __init__(self, shared: Household, house: "House") -> None:
        self._shared, self._house = shared, house
