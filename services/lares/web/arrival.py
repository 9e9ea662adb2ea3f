"""How a request arrived and at whose bidding, and what browsers are told in return."""

import re

from starlette.datastructures import Headers
from starlette.requests import cookie_parser
from starlette.types import Scope

from lares.runtime.machine import loopback
from lares.web.callers import OF_THE_API

COOKIE = "lares_session"
IN_PROTOCOL = "openai-insecure-api-key."
"""How a page offers its token, since a browser sets no header on a WebSocket."""
HOST = re.compile(r"(?:([A-Za-z0-9._-]{1,253})|\[([0-9A-Fa-f:.]{2,45})\])(?::\d{1,5})?")
STRICT = "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'self'; object-src 'none'"
BROWSERS = {"Edge": "Edg", "Firefox": "Firefox|FxiOS", "Chrome": "Chrome|CriOS", "Safari": "Safari"}
SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


class Arrival:
    def __init__(self, scope: Scope) -> None:
        self._scope, self.headers = scope, Headers(scope=scope)
        self.method: str = scope.get("method", "SOCKET")
        self.path: str = scope["path"]
        self.address: str = (scope.get("client") or ("",))[0][:64]
        self.secure: bool = scope["scheme"] in ("https", "wss")
        host = HOST.fullmatch(self.headers.get("host", ""))
        self.host, self._name = (host[0].lower(), (host[1] or host[2]).lower()) if host else ("", "")

    @property
    def of_the_api(self) -> bool:
        return self.path.startswith(OF_THE_API)

    @property
    def for_a_page(self) -> bool:
        return self.method == "GET" and not self.path.startswith((*OF_THE_API, "/_nicegui"))

    @property
    def private(self) -> bool:
        """No network can read it. A name that was rebound to this machine is neither secure nor loopback."""
        here = self.of_the_api and self._name == self.address == (self._scope.get("server") or ("",))[0]
        return self.secure or loopback(self._name) or here

    @property
    def foreign(self) -> bool:
        """Another site's page caused it. Following a link to one of our pages is the visitor's own doing."""
        if (origin := self.headers.get("origin")) is not None:
            scheme, port = ("https", ":443") if self.secure else ("http", ":80")
            return origin.lower() != f"{scheme}://{self.host.removesuffix(port)}"
        followed = self.for_a_page and self.headers.get("sec-fetch-mode") == "navigate"
        return self.headers.get("sec-fetch-site") in ("cross-site", "same-site") and not followed

    @property
    def token(self) -> str:
        """One that the caller chose to send, which a cookie is not."""
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return token.strip()
        offered: list[str] = self._scope.get("subprotocols", [])
        return next((each.removeprefix(IN_PROTOCOL) for each in offered if each.startswith(IN_PROTOCOL)), "")

    def cookie(self, name: str = COOKIE) -> str:
        return cookie_parser("; ".join(self.headers.getlist("cookie"))).get(name, "") if self.private else ""

    @property
    def target(self) -> str:
        """The path and query, as they were sent."""
        query: bytes = self._scope["query_string"]
        path: bytes = self._scope.get("raw_path") or b"/"
        return (b"/" + path.lstrip(b"/") + (query and b"?" + query)).decode("latin-1")

    @property
    def device(self) -> str:
        """Enough for someone to tell their sessions apart."""
        agent = self.headers.get("user-agent", "")
        browser = next((name for name, mark in BROWSERS.items() if re.search(mark, agent)), None)
        system = next((name for name in SYSTEMS if name in agent), None)
        return f"{browser} on {system}" if browser and system else agent[:60] or "Unknown"

    def cautions(self, panel: bool) -> dict[str, str]:
        """The panel's scripts are inline and compile templates. Even it may load nothing from elsewhere."""
        loose = (
            "; script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; style-src 'self' 'unsafe-inline'"
            "; img-src 'self' data: blob:; media-src 'self' data: blob:; font-src 'self' data:"
            f"; connect-src 'self' data: blob: ws{'s' * self.secure}://{self.host}"
        )
        return {
            "Content-Security-Policy": STRICT + loose * panel,
            "Cache-Control": "no-store",
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
        }


def own_page(wanted: str) -> str:
    """Where to go after logging in: never to another site."""
    return wanted if re.fullmatch(r"/(?!/)[\w\-./?&=%+~:,]{0,1000}", wanted, re.ASCII) else "/"
