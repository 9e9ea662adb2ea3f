"""The HTTP server, and how errors are put to its callers."""

import importlib
import pkgutil
import sqlite3
from contextlib import AbstractContextManager, nullcontext
from importlib.metadata import version

import uvicorn
from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer

from lares.runtime.limits import LARGEST_FRAME
from lares.runtime.trouble import Trouble
from lares.web import api
from lares.web.gate import Gate
from lares.web.hub import Hub
from lares.web.panel.loading import Panel
from lares_contracts.base import Code, explain

PING_SECONDS = 10
STATUS: dict[Code, int] = {
    "invalid": 422,
    "unknown": 404,
    "cancelled": 409,
    "busy": 429,
    "internal": 500,
    "unavailable": 503,
    "timeout": 504,
}


def build(hub: Hub, *sockets: APIRouter) -> FastAPI:
    app = FastAPI(
        title="Lares",
        version=version("lares-home"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        # Only declares the scheme in the spec: `Gate` enforces it.
        dependencies=[Depends(HTTPBearer(auto_error=False))],
    )
    app.add_middleware(Gate, tokens=hub.tokens)
    names = [module.name for module in pkgutil.iter_modules(api.__path__)]
    # `people` comes last, since a name in its paths may hold a slash.
    for name in sorted(names, key=lambda name: name == "people"):
        if routes := getattr(importlib.import_module(f"{api.__name__}.{name}"), "routes", None):
            app.include_router(routes(hub), prefix="/api")
    for router in sockets:
        app.include_router(router)
    app.router.default = Panel(app, hub.bus.folder)

    @app.exception_handler(Trouble)
    async def trouble(_: Request, error: Trouble) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, STATUS[error.code])

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        return JSONResponse({"detail": explain(error).replace("body.", "").replace("query.", "")}, 422)

    @app.exception_handler(sqlite3.Error)
    async def storage(_: Request, error: sqlite3.Error) -> JSONResponse:
        return JSONResponse({"detail": f"Storage failed: {error}. Nothing was changed."}, 503)

    return app


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        config = uvicorn.Config(
            app,
            log_config=None,
            lifespan="off",
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=LARGEST_FRAME,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=2 * PING_SECONDS,
            ws_per_message_deflate=False,  # Audio hardly shrinks.
        )
        super().__init__(config)

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """The service handles them."""
        return nullcontext()
