"""The HTTP API, called in this process with the visitor's own login."""

from typing import Any
from urllib.parse import quote

import httpx
from starlette.types import ASGIApp

from lares.web.panel import advice


class Refusal(Exception):
    """Its text is the API's own, made fit to be shown."""

    def __init__(self, status: int, detail: str) -> None:
        super().__init__(advice.quoted(advice.reworded(detail)))
        self.status = status


def path(*levels: object) -> str:
    """`path("people", name)`, with each level staying one level whatever it holds."""
    return "".join(f"/{quote(str(level), safe='').replace('.', '%2E')}" for level in levels)


class Api:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self._client = httpx.AsyncClient(
            transport=httpx.ASGITransport(app, raise_app_exceptions=False),
            base_url="http://localhost/api",
            headers={"Authorization": f"Bearer {token}"},
            trust_env=False,
        )

    async def call(self, method: str, route: str, body: object = None, **query: Any) -> Any:
        """A body of bytes is sent as it is. JSON comes back parsed, and anything else as bytes."""
        response = await self._client.request(
            method,
            route,
            content=body if isinstance(body, bytes) else None,
            json=None if isinstance(body, bytes) else body,
            params={name: value for name, value in query.items() if value is not None},
        )
        parsed = response.headers.get("content-type", "").startswith("application/json")
        if response.is_error:
            detail = response.json().get("detail") if parsed else None
            raise Refusal(response.status_code, str(detail or "Lares failed. See the log of web."))
        return response.json() if parsed else response.content

    async def get(self, route: str, **query: Any) -> Any:
        return await self.call("GET", route, **query)

    async def post(self, route: str, body: object = None, **query: Any) -> Any:
        return await self.call("POST", route, body, **query)

    async def put(self, route: str, body: object = None, **query: Any) -> Any:
        return await self.call("PUT", route, body, **query)

    async def patch(self, route: str, body: object = None, **query: Any) -> Any:
        return await self.call("PATCH", route, body, **query)

    async def delete(self, route: str, **query: Any) -> Any:
        return await self.call("DELETE", route, **query)
