"""Reading and working the house's devices."""

from typing import TYPE_CHECKING

from lares.runtime.service import Service

if TYPE_CHECKING:
    from lares.routines.house import House


class Home:
    """Made once."""

    def __init__(self, service: Service) -> None:
        self._service = service


class Devices:
    def __init__(self, shared: Home, house: "House") -> None:
        self._shared, self._house = shared, house
