"""Reading a request's body, within its size, its time and the room that all bodies share."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic_core import from_json
from starlette.responses import JSONResponse, Response
from starlette.types import Receive

from lares.runtime.limits import DEEPEST, LARGEST_FACTS, LARGEST_JSON, LARGEST_RECORDING
from lares.runtime.nesting import too_deep
from lares.web.arrival import Arrival

SILENT_SECONDS = 60
MOST_HELD = 2 * LARGEST_FACTS + LARGEST_RECORDING
"""Bytes. The panel holds an upload while it passes it to the API."""


class Refusal(Exception):
    def __init__(self, status: int, detail: str, headers: dict[str, str] | None = None) -> None:
        self.response: Response = JSONResponse({"detail": detail}, status, headers)


class Intake:
    def __init__(self) -> None:
        self._held = 0

    @asynccontextmanager
    async def body(
        self, arrival: Arrival, receive: Receive, limit: int, seconds: float | None
    ) -> AsyncIterator[bytes | None]:
        """None if the caller has left. A file takes up room until the block ends."""
        declared = int(arrival.headers.get("content-length", 0))
        if declared > limit:
            raise _too_large(limit)
        room = (declared or limit) if limit > LARGEST_JSON else 0
        if self._held + room > MOST_HELD:
            raise Refusal(429, "Too many files are being sent at once. Try again.", {"Retry-After": "5"})
        self._held += room
        try:
            body = await _read(receive, limit, seconds)
            typed = "json" in arrival.headers.get("content-type", "").lower()
            if body and typed and not room and arrival.path.startswith("/api/"):
                _check_json(body)
            yield body
        finally:
            self._held -= room


def _too_large(limit: int) -> Refusal:
    return Refusal(413, f"The request is larger than {limit} bytes.")


async def _read(receive: Receive, limit: int, seconds: float | None) -> bytes | None:
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(seconds):
            while more:
                async with asyncio.timeout(SILENT_SECONDS):
                    message = await receive()
                if message["type"] == "http.disconnect":
                    return None
                body += message.get("body", b"")
                if len(body) > limit:
                    raise _too_large(limit)
                more = message.get("more_body", False)
    except TimeoutError:
        raise Refusal(408, "The request took too long to arrive.") from None
    return bytes(body)


def _check_json(body: bytes) -> None:
    """Python's own parser takes what no message can carry: half a character, NaN, and any depth."""
    try:
        value = from_json(body.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(422, f"The request is not JSON: {error}.") from None
    if too_deep(value):
        raise Refusal(422, f"The request is nested more than {DEEPEST} deep.")
