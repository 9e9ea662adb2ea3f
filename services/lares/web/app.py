"""The routes, and how errors are put to its callers."""

import importlib
import pkgutil
import sqlite3
from importlib.metadata import version

from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer

from lares.runtime.trouble import Trouble
from lares.web import api
from lares.web.front import forms
from lares.web.gate import Gate
from lares.web.hub import Hub
from lares.web.panel.loading import Panel
from lares.web.throttle import Throttled
from lares_contracts.base import Code, explain

STATUS: dict[Code, int] = {
    "invalid": 422,
    "unknown": 404,
    "cancelled": 409,
    "busy": 429,
    "internal": 500,
    "unavailable": 503,
    "disk_full": 503,
    "timeout": 504,
}


def build(hub: Hub, *others: APIRouter) -> FastAPI:
    app = FastAPI(
        title="Lares",
        version=version("lares-home"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        # Only declares the scheme in the spec: `Gate` enforces it.
        dependencies=[Depends(HTTPBearer(auto_error=False))],
    )
    app.add_middleware(Gate, entry=hub.entry)
    names = [module.name for module in pkgutil.iter_modules(api.__path__)]
    # `people` comes last, since a name in its paths may hold a slash.
    for name in sorted(names, key=lambda name: name == "people"):
        if routes := getattr(importlib.import_module(f"{api.__name__}.{name}"), "routes", None):
            app.include_router(routes(hub), prefix="/api")
    for router in (forms.routes(hub), *others):
        app.include_router(router)
    app.router.default = Panel(app, hub.bus.folder)

    @app.exception_handler(Trouble)
    async def trouble(_: Request, error: Trouble) -> JSONResponse:
        headers = {"Retry-After": str(error.seconds)} if isinstance(error, Throttled) else None
        return JSONResponse({"detail": str(error)}, STATUS[error.code], headers)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        return JSONResponse({"detail": explain(error).replace("body.", "").replace("query.", "")}, 422)

    @app.exception_handler(sqlite3.Error)
    async def storage(_: Request, error: sqlite3.Error) -> JSONResponse:
        return JSONResponse({"detail": f"Storage failed: {error}. Nothing was changed."}, 503)

    return app
