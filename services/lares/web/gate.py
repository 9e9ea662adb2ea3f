"""What a request must pass before any route sees it: a login, its rights, and a limit on its size."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from starlette.datastructures import Headers
from starlette.requests import cookie_parser
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lares.runtime.limits import LARGEST_FACTS, LARGEST_JSON, LARGEST_LOOPS, LARGEST_RECORDING
from lares.web.callers import Caller
from lares.web.tokens import Tokens

REFUSED = "Lares refused the token. Make one on the hub with `lares token create NAME`."
REVOKED = "The token was revoked, or its rights changed."
IN_PROTOCOL = "openai-insecure-api-key."
"""How a page offers its token, since a browser sets no header on a WebSocket."""
COOKIE = "lares_session"
LOOK_SECONDS = 1
LIMITS = {
    "/api/ask/audio": LARGEST_RECORDING,
    "/api/loops/import": LARGEST_LOOPS,
    "/api/memory/import": LARGEST_FACTS,
}


def _token(scope: Scope, headers: Headers) -> str:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    if headers.get("origin", own := f"//{headers.get('host')}").endswith(own) and (
        session := cookie_parser(headers.get("cookie", "")).get(COOKIE)
    ):
        return session
    offered: list[str] = scope.get("subprotocols", [])
    return next((each.removeprefix(IN_PROTOCOL) for each in offered if each.startswith(IN_PROTOCOL)), "")


class Gate:
    def __init__(self, app: ASGIApp, tokens: Tokens) -> None:
        self._app, self._tokens = app, tokens

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def refuse(status: int, detail: str, **headers: str) -> None:
            await JSONResponse({"detail": detail}, status, headers)(scope, receive, send)

        headers = Headers(scope=scope)
        token, method = _token(scope, headers), scope.get("method", "SOCKET")
        bearer = self._tokens.bearer(token) if token else None
        if bearer is None or (bearer == "code" and (method, scope["path"]) != ("POST", "/api/tokens")):
            return await refuse(401, REFUSED, **{"WWW-Authenticate": "Bearer"})
        scope = {**scope, "lares.token": token, "lares.caller": bearer}
        if bearer != "code":
            if not bearer.may_call(method, scope["path"]):
                return await refuse(403, bearer.refusal())
            if method == "SOCKET":
                return await self._while_valid(token, bearer, self._app(scope, receive, send), send)

        limit = LIMITS.get(scope["path"], LARGEST_JSON)
        body, more = bytearray(), int(headers.get("content-length", 0)) <= limit
        while more and len(body) <= limit:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            if not message.get("more_body") and len(body) <= limit:
                break
        else:
            return await refuse(413, f"The request is larger than {limit} bytes.")
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, replay, send)

    async def _while_valid(self, token: str, caller: Caller, socket: Awaitable[None], send: Send) -> None:
        """By looking, since a token also ends with a change to a file or to the settings."""
        serving = asyncio.ensure_future(socket)
        try:
            while isinstance(now := self._tokens.bearer(token), Caller) and now.rights == caller.rights:
                if (await asyncio.wait([serving], timeout=LOOK_SECONDS))[0]:
                    return serving.result()
        finally:
            serving.cancel()
            await asyncio.wait([serving])
        with suppress(OSError, RuntimeError, TimeoutError):  # It has closed already, or does not read.
            async with asyncio.timeout(LOOK_SECONDS):
                await send({"type": "websocket.close", "code": 1008, "reason": REVOKED})
        return None
