"""A tab acts with the login that opened it, so nobody else may drive it.

NiceGUI itself obeys whoever knows a tab's id.
"""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import parse_qs

from nicegui import Client, app, core, ui
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from lares.web.gate import UPLOADS

SOCKETS = "/_nicegui_ws/"
MOST_UNOPENED = 32
# Its socket is closed when a session ends, and the tab would go on showing what it held.
LEAVE = """<script>
addEventListener("load", () => window.socket?.on("connect_error", async () => {
  if ((await fetch("/api/me").catch(() => ({}))).status === 401) location.reload();
}));
</script>"""


def _opened_by(scope: Scope, tab: object) -> bool:
    """A tab that is gone is left to NiceGUI, which has the page load again."""
    if not isinstance(tab, str):
        return False
    client = Client.instances.get(tab)
    return client is None or bool(client.request.scope["lares.token"] == scope["lares.token"])


def _make_room() -> None:
    """NiceGUI keeps each page for a minute, in case a browser should connect to it."""
    unopened = [client for client in Client.instances.values() if not client.has_socket_connection]
    for client in unopened[:-MOST_UNOPENED]:
        if not client._delete_tasks:  # It has just closed, and goes by itself.
            client.delete()


def _checked(handler: Callable[..., Any]) -> Callable[..., Awaitable[Any]]:
    async def checked(socket: str, message: Any) -> Any:
        scope = core.sio.get_environ(socket)["asgi.scope"]
        if not (isinstance(message, dict) and _opened_by(scope, message.get("client_id"))):
            return False
        result = handler(socket, message)
        return await result if inspect.isawaitable(result) else result

    return checked


def bound(site: ASGIApp) -> ASGIApp:
    # With polling, each message would come in a request of its own, perhaps under another login.
    app.config.socket_io_js_transports = ["websocket"]
    ui.add_head_html(LEAVE, shared=True)
    handlers = core.sio.handlers["/"]
    for name in handlers.keys() - {"connect", "disconnect"}:
        handlers[name] = _checked(handlers[name])

    def allowed(scope: Scope) -> bool:
        path, socket = scope["path"], scope["type"] == "websocket"
        if socket or path.startswith(SOCKETS):
            query = parse_qs(scope["query_string"].decode("latin-1"))
            fresh = socket and path.startswith(SOCKETS) and "sid" not in query
            return fresh and all(_opened_by(scope, tab) for tab in query.get("client_id", ()))
        return not path.startswith(UPLOADS) or _opened_by(scope, path.removeprefix(UPLOADS).partition("/")[0])

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        refusal = JSONResponse({"detail": "That is not a tab that this login opened."}, 403)
        _make_room()
        await (site if allowed(scope) else refusal)(scope, receive, send)

    return serve
