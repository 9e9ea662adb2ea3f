"""What a request must pass before any route sees it: its origin, a login, its rights, and a size limit."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from fnmatch import fnmatchcase
from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lares.runtime.limits import LARGEST_FACTS, LARGEST_JSON, LARGEST_LOOPS, LARGEST_RECORDING
from lares.web.arrival import Arrival
from lares.web.callers import OF_STRANGERS, Caller, listed
from lares.web.entry import Entry
from lares.web.intake import Intake, Refusal
from lares.web.throttle import Throttled
from lares.web.tokens import Bearer

REFUSED = (
    "Lares refused the token. Run `lares login URL`, or make one on the hub with `lares token create NAME`."
)
REVOKED = "The token was revoked, or its rights changed."
FOREIGN = "This came from another site's page, so it was refused. Behind a proxy, see LARES_PROXIES."
PLAIN = "Pages and passwords need https, except at localhost."
WITH_PASSWORDS = ("POST /api/sessions", "PUT /api/me/password", "PUT /api/logins/{name}")
LOOK_SECONDS, FORM_SECONDS = 1, 15
LARGEST_FORM = 10_000
MOST_SOCKETS = 32
"""Of one token or session."""
UPLOADS = "/_nicegui/client/"
LIMITS = {
    "/api/ask/audio": LARGEST_RECORDING,
    "/api/people/*/voice/clips": LARGEST_RECORDING,
    "/api/people/*/voice/test": LARGEST_RECORDING,
    "/api/loops/import": LARGEST_LOOPS,
    "/api/memory/import": LARGEST_FACTS,
}


def _limit(path: str, bearer: Bearer | None) -> int:
    if not isinstance(bearer, Caller):
        return LARGEST_FORM
    if path.startswith(UPLOADS) and not bearer.guest:
        return LARGEST_FACTS
    return next((limit for shape, limit in LIMITS.items() if fnmatchcase(path, shape)), LARGEST_JSON)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


class Gate:
    def __init__(self, app: ASGIApp, entry: Entry) -> None:
        self._app, self._entry, self._intake = app, entry, Intake()
        self._sockets: list[str] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        arrival, bearer = Arrival(scope), None

        async def cautious(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in arrival.cautions(panel=bool(bearer) and not arrival.of_the_api).items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            token, bearer = self._admit(arrival)
            scope = {**scope, "lares.token": token, "lares.caller": bearer}
            if isinstance(bearer, Caller) and arrival.method == "SOCKET":
                if self._sockets.count(token) >= MOST_SOCKETS:
                    raise Refusal(429, f"This login has {MOST_SOCKETS} sockets open. Close a tab first.")
                return await self._while_valid(token, bearer, self._app(scope, receive, send), send)
            limit, seconds = _limit(arrival.path, bearer), None if bearer else FORM_SECONDS
            async with self._intake.body(arrival, receive, limit, seconds) as body:
                return None if body is None else await self._app(scope, _replaying(body, receive), cautious)
        except Refusal as refusal:
            return await refusal.response(scope, receive, cautious)

    def _admit(self, arrival: Arrival) -> tuple[str, Bearer | None]:
        method, path = arrival.method, arrival.path
        needs_privacy = not arrival.of_the_api or listed(WITH_PASSWORDS, method, path)
        if needs_privacy and not arrival.private:
            if method == "SOCKET" or not arrival.host:
                raise Refusal(401, PLAIN)
            raise Refusal(307, PLAIN, {"Location": f"https://{arrival.host}{arrival.target}"})
        public = listed(OF_STRANGERS, method, path)
        token = arrival.token or arrival.cookie()
        # A page elsewhere may use the API with a token that it holds, but never with the visitor's cookie.
        if arrival.foreign and (public or (token and not (arrival.token and arrival.of_the_api))):
            raise Refusal(403, FOREIGN)
        if public:
            return "", None
        try:
            bearer = self._entry.offered(token, arrival.address) if token else None
        except Throttled as throttled:
            if not arrival.for_a_page:
                raise Refusal(429, str(throttled), {"Retry-After": str(throttled.seconds)}) from None
            bearer = None
        if bearer is None or (bearer == "code" and (method, path) != ("POST", "/api/tokens")):
            if arrival.for_a_page:
                wanted = f"?next={quote(arrival.target, safe='/')}" if arrival.target != "/" else ""
                raise Refusal(303, "Log in first.", {"Location": f"/login{wanted}"})
            raise Refusal(401, REFUSED, {"WWW-Authenticate": "Bearer"})
        if bearer != "code" and not bearer.may_call(method, path):
            raise Refusal(403, bearer.refusal())
        return token, bearer

    async def _while_valid(self, token: str, caller: Caller, socket: Awaitable[None], send: Send) -> None:
        """By looking, since a token also ends with a change to a file or to the settings."""
        serving = asyncio.ensure_future(socket)
        self._sockets.append(token)
        try:
            while isinstance(now := self._entry.bearer(token), Caller) and now.rights == caller.rights:
                if (await asyncio.wait([serving], timeout=LOOK_SECONDS))[0]:
                    return serving.result()
        finally:
            self._sockets.remove(token)
            serving.cancel()
            await asyncio.wait([serving])
        with suppress(OSError, RuntimeError, TimeoutError):  # It has closed already, or does not read.
            async with asyncio.timeout(LOOK_SECONDS):
                await send({"type": "websocket.close", "code": 1008, "reason": REVOKED})
        return None
