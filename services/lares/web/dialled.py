"""Satellites that dial the hub."""

from collections.abc import AsyncIterator

from fastapi import APIRouter

from lares.web.hub import Hub
from lares_contracts.speech import Speech


class Dialled:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    def routes(self) -> APIRouter:
        return APIRouter()

    def owns(self, device: str) -> bool:
        return False

    async def play(self, device: str, pieces: AsyncIterator[Speech]) -> None:
        """Returns once the say has been heard."""
