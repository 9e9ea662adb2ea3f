"""One logged-in connection to Home Assistant's WebSocket API."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import aiohttp

from lares.home.backend import Failed, Lost
from lares.runtime.trouble import Trouble

CONNECT_SECONDS = 5
ANSWER_SECONDS = 60
PING_SECONDS = 10
LARGEST_MESSAGE = 128_000_000


class WrongToken(Trouble):
    """Trying again soon will not help."""


class Socket:
    def __init__(self, connection: aiohttp.ClientWebSocketResponse[Any]) -> None:
        self._connection = connection
        self._numbers = itertools.count(1)
        self._waiting: dict[int, asyncio.Future[dict[str, Any]]] = {}
        self._listeners: dict[int, Callable[[Any], None]] = {}
        self._sending = asyncio.Lock()
        self._open = True

    @classmethod
    async def connect(cls, session: aiohttp.ClientSession, url: str, token: str) -> "Socket":
        stranger = Trouble(f"What answers at {url} is not Home Assistant, or is not ready. Check ha.url.")
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                connection = await session.ws_connect(
                    f"{url}/api/websocket", heartbeat=PING_SECONDS, max_msg_size=LARGEST_MESSAGE
                )
                if (await connection.receive_json())["type"] != "auth_required":
                    raise stranger
                await connection.send_json({"type": "auth", "access_token": token})
                verdict = (await connection.receive_json())["type"]
        except aiohttp.ClientSSLError as error:
            raise Trouble(f"No trusted TLS connection to {url}. Check ha.url and its certificate.") from error
        except (aiohttp.ClientResponseError, ValueError, TypeError, KeyError) as error:
            raise stranger from error
        except (aiohttp.ClientError, OSError) as error:
            raise Trouble(
                f"Cannot reach Home Assistant at {url}. Check ha.url, and that it is running."
            ) from error
        if verdict != "auth_ok":
            raise WrongToken(
                "Home Assistant refused the token. Make a new one under Profile > Security, and set ha.token."
            )
        return cls(connection)

    async def ask(self, kind: str, listener: Callable[[Any], None] | None = None, /, **fields: Any) -> Any:
        """A command's result. The events of a subscription go to `listener`."""
        answered: asyncio.Future[dict[str, Any]] = asyncio.get_running_loop().create_future()
        number = 0
        try:
            # Home Assistant refuses ids that arrive out of order.
            async with self._sending:
                if not self._open:
                    raise Failed("unreachable", "Home Assistant is away.")
                number = next(self._numbers)
                self._waiting[number] = answered
                if listener:
                    self._listeners[number] = listener
                await self._connection.send_json({"id": number, "type": kind, **fields})
            async with asyncio.timeout(ANSWER_SECONDS):
                answer = await answered
        except (aiohttp.ClientError, OSError) as error:
            raise Lost("Home Assistant did not answer.") from error
        finally:
            self._waiting.pop(number, None)
        if not answer:
            raise Lost("Home Assistant went away before it answered.")
        if not answer["success"]:
            raise Failed("rejected", str(answer["error"].get("message")))
        return answer["result"]

    async def listen(self) -> None:
        """Deliver answers and events until the connection ends."""
        try:
            async for frame in self._connection:
                if frame.type is not aiohttp.WSMsgType.TEXT:
                    break
                message = frame.json()
                if message["type"] == "event":
                    self._listeners[message["id"]](message["event"])
                elif (answered := self._waiting.get(message["id"])) and not answered.done():
                    answered.set_result(message)
        finally:
            self._open = False
            for answered in self._waiting.values():
                if not answered.done():
                    answered.set_result({})


@asynccontextmanager
async def visiting(url: str, token: str) -> AsyncIterator[Socket]:
    """A connection of its own, for a question or two."""
    async with aiohttp.ClientSession() as session:
        socket = await Socket.connect(session, url, token)
        listening = asyncio.create_task(socket.listen())
        try:
            yield socket
        finally:
            listening.cancel()
            await asyncio.gather(listening, return_exceptions=True)
