"""The panel is loaded at its first visit, so that a hub which nobody looks at does not hold it."""

import asyncio
import os
from pathlib import Path

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from lares.runtime.importing import imported
from lares.web.callers import OF_THE_API


class Panel:
    """Serves all that no route of the API does."""

    def __init__(self, api: ASGIApp, folder: Path) -> None:
        self._api, self._folder = api, folder
        self._site: asyncio.Task[ASGIApp] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"].startswith(OF_THE_API):
            return await JSONResponse({"detail": "Not Found"}, 404)(scope, receive, send)
        self._site = self._site or asyncio.create_task(self._load())
        return await (await asyncio.shield(self._site))(scope, receive, send)

    async def _load(self) -> ASGIApp:
        os.environ["NICEGUI_STORAGE_PATH"] = str(self._folder / "panel")
        site = await imported("lares.web.panel.site")
        from lares.web.panel.binding import bound

        return bound(await site.start(self._api))
