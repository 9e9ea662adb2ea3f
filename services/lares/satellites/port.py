"""The Wyoming port."""

from collections.abc import AsyncIterator

from lares.runtime.service import Service
from lares_contracts.speech import Speech


class Port:
    def __init__(self, service: Service) -> None:
        self._service = service

    def owns(self, device: str) -> bool:
        return False

    async def play(self, device: str, pieces: AsyncIterator[Speech]) -> None:
        raise NotImplementedError
