"""Home Assistant's media players as speakers."""

from collections.abc import AsyncIterator

from lares.runtime.service import Service
from lares.satellites.streams import Streams
from lares_contracts.speech import Speech


class Players:
    def __init__(self, service: Service, streams: Streams) -> None:
        self._service = service

    def owns(self, device: str) -> bool:
        return False

    async def play(self, device: str, pieces: AsyncIterator[Speech]) -> None:
        raise NotImplementedError
