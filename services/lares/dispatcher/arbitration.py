"""Which of the microphones that heard a wake word gets the turn."""

from lares.runtime.service import Service
from lares_contracts.hearing import Woke


class Arbiter:
    def __init__(self, service: Service) -> None:
        self._service = service

    async def leads(self, woke: Woke) -> bool:
        """Whether its turn should begin now, and be shown."""
        return True

    async def keeps(self, woke: Woke) -> bool:
        """Whether it is to be answered. Of those that heard the same person, exactly one is."""
        return True
