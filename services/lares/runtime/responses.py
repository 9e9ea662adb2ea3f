"""How much an HTTP server may answer. httpx would hold a body, or one line of a stream, of any length."""

from collections.abc import AsyncIterator

import httpx

LARGEST_RESPONSE, LONGEST_ERROR = 16_000_000, 8000


class _Bounded(httpx.AsyncByteStream):
    def __init__(self, stream: httpx.AsyncByteStream, failed: bool) -> None:
        self._stream, self._failed = stream, failed

    async def __aiter__(self) -> AsyncIterator[bytes]:
        room = LONGEST_ERROR if self._failed else LARGEST_RESPONSE
        async for piece in self._stream:
            yield piece[:room]
            if (room := room - len(piece)) < 0:
                if self._failed:
                    return
                raise httpx.ReadError(f"its answer ran past {LARGEST_RESPONSE} bytes")

    async def aclose(self) -> None:
        await self._stream.aclose()


async def bound(response: httpx.Response) -> None:
    """A client's `response` hook. An error's body is cut, and any other that is too long is an error."""
    assert isinstance(response.stream, httpx.AsyncByteStream)
    response.stream = _Bounded(response.stream, response.is_error)
