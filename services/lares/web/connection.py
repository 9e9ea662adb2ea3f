"""One HTTP connection. uvicorn alone would take headers of any size, at any pace, and queue any number."""

import asyncio
from http import HTTPStatus

from starlette.responses import JSONResponse
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LARGEST_HEAD = 64_000
HEAD_SECONDS = 15
MOST_PIPELINED = 16


class Connection(HttpToolsProtocol):
    _head = 0
    """Bytes since the last that belonged to a body, or that ended a head."""
    _patience: asyncio.TimerHandle | None = None

    @property
    def waiting(self) -> bool:
        """For its client to send a request, or to read an answer."""
        return self._between_requests or self.cycle.more_body or self.flow.write_paused

    @property
    def _between_requests(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.last_heard = self.loop.time()
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._patience:
            self._patience.cancel()

    def data_received(self, data: bytes) -> None:
        self.last_heard = self.loop.time()
        while data and self._in_charge:
            if not (room := LARGEST_HEAD - self._head):
                return self.refuse(431, f"The address and headers are larger than {LARGEST_HEAD} bytes.")
            piece, data = data[:room], data[room:]
            self._head += len(piece)
            super().data_received(piece)
        return None

    def on_headers_complete(self) -> None:
        self._head = 0
        if len(self.pipeline) >= MOST_PIPELINED:
            self.refuse(429, f"More than {MOST_PIPELINED} requests wait on this connection.")
        else:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._await_head()

    def refuse(self, status: int, detail: str) -> None:
        if not self._in_charge:
            return
        body = bytes(JSONResponse({"detail": detail}).body)
        head = (
            f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(body)}\r\nconnection: close\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        # Closing waits for all to be read, which this client may never do.
        (self.transport.abort if self.transport.get_write_buffer_size() else self.transport.close)()
        self.connections.discard(self)

    @property
    def _in_charge(self) -> bool:
        """It has neither ended nor become a WebSocket."""
        return self in self.connections and not self.transport.is_closing()

    def _await_head(self) -> None:
        if self._patience:
            self._patience.cancel()
        self._patience = self.loop.call_later(HEAD_SECONDS, self._give_up)

    def _give_up(self) -> None:
        if self._between_requests:
            self.refuse(408, f"No request arrived within {HEAD_SECONDS} seconds.")
