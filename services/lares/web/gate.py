"""What a request must pass before any route sees it: a login, its rights, and a limit on its size."""

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lares.runtime.limits import LARGEST_FACTS, LARGEST_JSON, LARGEST_LOOPS, LARGEST_RECORDING
from lares.web.tokens import Tokens

REFUSED = "Lares refused the token. Make one on the hub with `lares token create NAME`."
LIMITS = {
    "/api/ask/audio": LARGEST_RECORDING,
    "/api/loops/import": LARGEST_LOOPS,
    "/api/memory/import": LARGEST_FACTS,
}


class Gate:
    def __init__(self, app: ASGIApp, tokens: Tokens) -> None:
        self._app, self._tokens = app, tokens

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def refuse(status: int, detail: str, **headers: str) -> None:
            await JSONResponse({"detail": detail}, status, headers)(scope, receive, send)

        headers = Headers(scope=scope)
        scheme, _, token = headers.get("authorization", "").partition(" ")
        bearer = self._tokens.bearer(token.strip()) if scheme.lower() == "bearer" else None
        if bearer is None or (
            bearer == "code" and (scope["method"], scope["path"]) != ("POST", "/api/tokens")
        ):
            return await refuse(401, REFUSED, **{"WWW-Authenticate": "Bearer"})
        if bearer != "code" and bearer.person and not bearer.may_call(scope["method"], scope["path"]):
            rights = "only ask, in text" if bearer.guest else "not do that: it takes the owner's rights"
            return await refuse(403, f"This token is {bearer.person.id}'s, and may {rights}.")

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

        return await self._app({**scope, "lares.token": token.strip(), "lares.caller": bearer}, replay, send)
