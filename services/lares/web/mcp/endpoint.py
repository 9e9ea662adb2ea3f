"""The route. The SDK is loaded by the first request, so that a house with no client is spared its memory."""

import asyncio

from fastapi import APIRouter
from starlette.types import ASGIApp, Receive, Scope, Send

from lares.runtime.importing import imported
from lares.web.hub import Hub


class Endpoint:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._app: asyncio.Future[ASGIApp] | None = None

    def routes(self) -> APIRouter:
        router = APIRouter()
        router.add_route("/v1/mcp", self, methods=["POST", "GET", "DELETE"], include_in_schema=False)  # type: ignore[arg-type]
        return router

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._app:
            self._app = asyncio.get_running_loop().create_future()
            self._hub.bus.spawn(self._serve(self._app))
        await (await asyncio.shield(self._app))(scope, receive, send)

    async def _serve(self, ready: "asyncio.Future[ASGIApp]") -> None:
        await imported(f"{__package__}.tools")
        from lares.web.mcp.tools import sessions_for

        async with (sessions := sessions_for(self._hub)).run():
            ready.set_result(sessions.handle_request)
            await asyncio.Future()
