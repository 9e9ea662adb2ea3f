"""Reading and working the house's devices."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from lares.routines.fields import Fits
from lares.runtime.service import Service
from lares_contracts.routines import Suggestion

if TYPE_CHECKING:
    from lares.routines.house import House


class Home:
    """Made once."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self.listeners: list[Callable[[], None]] = []
        """Called when an entity comes or goes."""

    def has(self, entity: str) -> bool:
        return True

    def fitting(self, fits: Fits) -> list[Suggestion]:
        return []


class Devices:
    def __init__(self, shared: Home, house: "House") -> None:
        self._shared, self._house = shared, house
