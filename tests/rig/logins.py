"""Passwords for a hub's people, and the real `web` served inside the test."""

import importlib
import os
from contextlib import AsyncExitStack

import httpx

from lares.runtime import places
from lares.runtime.service import Service
from lares.web import service as web_service
from lares.web.app import build
from tests.rig.broker import free_port, until

PASSWORD = "crème brûlée 🏠 at six"


def session(hub, person):
    """Give a person of a running hub a login. Returns what goes in the cookie, or after `Bearer`."""
    hub.api.put(f"/logins/{person}", json={"password": PASSWORD}).raise_for_status()
    opened = hub.api.post("/sessions", json={"name": person, "password": PASSWORD})
    return opened.raise_for_status().json()["token"]


class Web(AsyncExitStack):
    """`app` and `hub` are the service's own. `api` holds the owner's token."""

    def __init__(self, broker, monkeypatch):
        super().__init__()
        self._broker, self.port = broker, free_port()
        self.url, self.secure = f"http://127.0.0.1:{self.port}", f"https://127.0.0.1:{self.port}"
        for name in [name for name in os.environ if name.startswith("LARES_")]:
            if name not in ("LARES_DATA", "LARES_MQTT_PORT", "LARES_MODELS"):
                monkeypatch.delenv(name)
        monkeypatch.setenv("LARES_WEB_PORT", str(self.port))

        def noted(hub, *sockets):
            self.hub, self.app = hub, build(hub, *sockets)
            return self.app

        monkeypatch.setattr(web_service, "build", noted)

    async def __aenter__(self):
        await self._wire("web")
        self.code = places.owner_code().read_text().strip()
        self.token = places.owner_token().read_text().strip()
        self.api = self.client(self.token, "/api")
        return self

    async def _wire(self, name):
        service = Service(name)
        importlib.import_module(f"lares.{name}.service").wire(service)
        await self._broker.connect(service)

    async def serve(self, *names):
        for name in names:
            await self._wire(name)
        await self.settled(*names)

    async def settled(self, *names):
        await until(
            lambda: {*names} <= {each.name for each in self.hub.standings() if each.status == "ready"}, 60
        )

    def client(self, token=None, prefix="", secure=False, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        client = httpx.AsyncClient(
            base_url=(self.secure if secure else self.url) + prefix,
            headers=headers | ({"Authorization": f"Bearer {token}"} if token else {}),
            trust_env=False,
            verify=False,
            timeout=60,
        )
        self.push_async_callback(client.aclose)
        return client

    async def add(self, name, role):
        """A person with a login. Returns the token of a session."""
        person = (await self.api.post("/people", json={"name": name, "role": role})).raise_for_status().json()
        (await self.api.put(f"/logins/{person['id']}", json={"password": PASSWORD})).raise_for_status()
        opened = await self.api.post("/sessions", json={"name": name, "password": PASSWORD})
        return opened.raise_for_status().json()["token"]
