"""NiceGUI, set up to serve the pages."""

import importlib
import pkgutil
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from fastapi import FastAPI, Request
from nicegui import app, run, ui
from starlette.types import ASGIApp

from lares.web.panel import pages
from lares.web.panel.api import Api
from lares.web.panel.shell import frame

STATIC = Path(__file__).with_name("static")
_running = AsyncExitStack()

for module in pkgutil.iter_modules(pages.__path__):
    importlib.import_module(f"{pages.__name__}.{module.name}")


def _failed() -> None:
    """NiceGUI logs the error itself, and would leave a button looking dead."""
    with suppress(RuntimeError):  # It came from no tab.
        ui.notify("That failed. The log of web has the cause.", type="negative")


async def start(api: ASGIApp) -> ASGIApp:
    async def root(request: Request) -> None:
        await frame(Api(api, request.scope["lares.token"]))

    # Its pool of processes is never used, and any other method would start a process to watch over it.
    run.process_pool_start_method = "fork"
    app.add_static_files("/static", STATIC, max_cache_age=0)
    for sheet in sorted(STATIC.glob("*.css"), key=lambda sheet: (sheet.name != "panel.css", sheet.name)):
        ui.add_head_html(f'<link rel="stylesheet" href="/static/{sheet.name}">', shared=True)
    for field in (ui.input, ui.number, ui.select, ui.textarea):
        field.default_props("outlined dense")
    ui.button.default_props("no-caps unelevated")
    app.on_exception(_failed)
    site = FastAPI(openapi_url=None)
    ui.run_with(
        site,
        root=root,
        title="Lares",
        favicon=STATIC / "lares.svg",
        dark=None,
        language="en-US",
        binding_refresh_interval=None,
        reconnect_timeout=15,
        gzip_middleware_factory=None,
        tailwind=False,  # It is compiled in the browser, on every load.
        show_welcome_message=False,
    )
    await _running.enter_async_context(site.router.lifespan_context(site))
    return site
