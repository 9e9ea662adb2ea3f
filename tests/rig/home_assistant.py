"""A real, onboarded Home Assistant on a free loopback port, with its demo devices placed in areas.

with HomeAssistant(tmp_path) as ha:
    ha.call("light.turn_on", entity_id="light.bed_light")
    ha.wait_for_state("light.bed_light", "on")
"""

import asyncio
import secrets
import subprocess
import time
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiohttp
import httpx
import yaml

from tests.rig.broker import free_port
from tests.rig.home_assistant_install import home_assistant_python

LAUNCHER = Path(__file__).with_name("home_assistant_launcher.py")
# The demo's locks and players are in no registry, so they can have neither an area nor an alias.
AREAS = {
    "Kitchen": ("light.kitchen_lights", "cover.kitchen_window"),
    "Bedroom": ("light.bed_light", "fan.ceiling_fan"),
    "Living Room": ("light.ceiling_lights", "fan.living_room_fan", "cover.living_room_window"),
    "Office": ("light.office_rgbw_lights",),
    "Hall": ("cover.hall_window",),
    "Garage": ("cover.garage_door",),
}


class Refused(Exception):
    """Home Assistant answered with an error."""


class HomeAssistant:
    """`token` is the owner's and `user_token` a non-admin's. Area ids are the names in snake case.

    `config` adds top-level keys to configuration.yaml. Plain methods block, and work inside a coroutine too.
    """

    def __init__(
        self,
        folder: Path,
        *,
        areas: Mapping[str, Iterable[str]] = AREAS,
        config: Mapping[str, Any] | None = None,
    ) -> None:
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.token = self.user_token = ""
        self.log = folder / "output.log"
        self._areas = areas
        self._config = config or {}
        self._process: subprocess.Popen | None = None

    def __enter__(self) -> Self:
        self._http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        try:
            self._configure()
            self.start()
            self.add_entry("shopping_list", {})
            for area, entities in self._areas.items():
                self.place(area, *entities)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._http.close()

    def start(self) -> None:
        """Start it, on the same port and with the same tokens each time, and wait until it is running."""
        command = [home_assistant_python(), "-P", LAUNCHER, self.folder, str(self.port)]
        with self.log.open("a") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=subprocess.STDOUT)
        if not self.token:
            self.wait_until(lambda: self.rest("GET", "/api/onboarding"), "onboarding", 180)
            self._onboard()
        self.wait_until(lambda: self.rest("GET", "/api/config")["state"] == "RUNNING", "start-up", 180)

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()

    @property
    def pid(self) -> int:
        return self._process.pid

    def restart(self) -> None:
        self.stop()
        self.start()

    def rest(self, method: str, path: str, body: Any = None, *, token: str | None = None, **options) -> Any:
        token = token or self.token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        response = self._http.request(method, path, json=body, headers=headers, **options)
        if response.is_error:
            raise Refused(f"{method} {path}: {response.status_code} {response.text}")
        return response.json()

    def ws(self, command: str, /, *, token: str | None = None, **fields: Any) -> Any:
        """The result of one WebSocket command."""
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, self._ws({"type": command, **fields}, token)).result()

    def call(self, service: str, /, **data: Any) -> None:
        self.rest("POST", f"/api/services/{service.replace('.', '/')}", data)

    def states(self) -> dict[str, dict]:
        return {state["entity_id"]: state for state in self.rest("GET", "/api/states")}

    def state(self, entity_id: str) -> str:
        return self.rest("GET", f"/api/states/{entity_id}")["state"]

    def attributes(self, entity_id: str) -> dict[str, Any]:
        return self.rest("GET", f"/api/states/{entity_id}")["attributes"]

    @asynccontextmanager
    async def changes(
        self, note: Callable[[dict], Any] = lambda change: (time.monotonic(), change["entity_id"])
    ) -> AsyncIterator[list]:
        """A list that grows by a note whenever a state changes."""
        seen: list = []

        async def collect(connection: aiohttp.ClientWebSocketResponse) -> None:
            async for message in connection:
                seen.append(note(message.json()["event"]["data"]))

        async with self._commanded({"type": "subscribe_events", "event_type": "state_changed"}) as (
            _,
            events,
        ):
            collecting = asyncio.create_task(collect(events))
            try:
                yield seen
            finally:
                collecting.cancel()

    def wait_for_state(self, entity_id: str, state: str, timeout: float = 30) -> None:
        self.wait_until(lambda: self.state(entity_id) == state, f"{entity_id} to be {state}", timeout)

    def wait_until(self, ready: Callable[[], Any], what: str, timeout: float = 30) -> Any:
        """Poll until `ready` returns something true; a refused call counts as not yet."""
        deadline = time.monotonic() + timeout
        last_error = None
        while time.monotonic() < deadline and self._process and self._process.poll() is None:
            try:
                if result := ready():
                    return result
            except (httpx.TransportError, Refused) as error:
                last_error = error
            time.sleep(0.05)
        raise TimeoutError(f"Gave up waiting for {what}:\n{self.log.read_text()[-3000:]}") from last_error

    def expose(self, *entity_ids: str, exposed: bool = True) -> None:
        """Show entities to voice assistants, or hide them. Locks start hidden."""
        self.ws(
            "homeassistant/expose_entity",
            assistants=["conversation"],
            entity_ids=entity_ids,
            should_expose=exposed,
        )

    def update_entity(self, entity_id: str, **changes: Any) -> None:
        """Change its registry entry: `aliases` (None stands for its own name), `new_entity_id`..."""
        self.ws("config/entity_registry/update", entity_id=entity_id, **changes)

    def rename(self, entity_id: str, name: str) -> None:
        """A device's name goes before its entity's, so an entity that has a device is renamed through it."""
        if device := self._device(entity_id):
            self.ws("config/device_registry/update", device_id=device, name_by_user=name)
        else:
            self.update_entity(entity_id, name=name)

    def place(self, area: str, *entity_ids: str) -> str:
        """Put entities, with their devices, in the area of that name, made if need be. Returns its id."""
        known = {entry["name"]: entry for entry in self.ws("config/area_registry/list")}
        area_id = (known.get(area) or self.ws("config/area_registry/create", name=area))["area_id"]
        for entity_id in entity_ids:
            if device := self._device(entity_id):
                self.ws("config/device_registry/update", device_id=device, area_id=area_id)
            else:
                self.update_entity(entity_id, area_id=area_id)
        return area_id

    def add_entry(self, integration: str, *answers: Mapping[str, Any]) -> str:
        """Answer each form of an integration's set-up in turn. Returns the config entry's id."""
        flows = "/api/config/config_entries/flow"
        step = self.rest("POST", flows, {"handler": integration})
        for answer in answers:
            step = self.rest("POST", f"{flows}/{step['flow_id']}", answer)
        if step["type"] != "create_entry":
            raise Refused(f"Setting up {integration} stopped at {step}")
        return step["result"]["entry_id"]

    def add_wyoming(self, port: int) -> str:
        """The service must be answering already, so from its own event loop use `asyncio.to_thread`."""
        return self.add_entry("wyoming", {"host": "127.0.0.1", "port": port})

    def add_mqtt(self, port: int, **login: str) -> str:
        """`login` is `username` and `password`, if the broker wants them."""
        other = {"set_client_cert": False, "set_ca_cert": "off", "transport": "tcp"}
        broker = {"broker": "127.0.0.1", "port": port, "protocol": "5", "other_settings": other}
        return self.add_entry("mqtt", broker | login)

    def _device(self, entity_id: str) -> str | None:
        return self.ws("config/entity_registry/get", entity_id=entity_id)["device_id"]

    def _configure(self) -> None:
        core = {"name": "Test house", "time_zone": "UTC", "unit_system": "metric", "country": "ES"}
        config = {"homeassistant": core | {"internal_url": self.url}}
        config |= {name: {} for name in ("api", "websocket_api", "demo", "conversation", "assist_pipeline")}
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / "configuration.yaml").write_text(yaml.safe_dump({**config, **self._config}))

    def _onboard(self) -> None:
        # Only the first step: the later ones start integrations that call outside.
        client = {"client_id": f"{self.url}/"}
        owner = {"username": "owner", "password": secrets.token_hex()}
        made = self.rest(
            "POST", "/api/onboarding/users", client | owner | {"name": "Owner", "language": "en"}
        )
        self.token = self._lasting_token(client, made["auth_code"])

        resident = {"username": "resident", "password": secrets.token_hex()}
        user = self.wait_until(
            lambda: self.ws("config/auth/create", name="Resident", group_ids=["system-users"]), "user set-up"
        )
        self.ws("config/auth_provider/homeassistant/create", user_id=user["user"]["id"], **resident)
        provider = {"handler": ["homeassistant", None], "redirect_uri": client["client_id"]}
        login = self.rest("POST", "/auth/login_flow", client | provider)
        code = self.rest("POST", f"/auth/login_flow/{login['flow_id']}", client | resident)["result"]
        self.user_token = self._lasting_token(client, code)

    def _lasting_token(self, client: dict[str, str], code: str) -> str:
        grant = client | {"grant_type": "authorization_code", "code": code}
        brief = self.rest("POST", "/auth/token", data=grant)["access_token"]
        return self.ws("auth/long_lived_access_token", token=brief, client_name="Lares", lifespan=30)

    async def _ws(self, command: dict[str, Any], token: str | None) -> Any:
        async with self._commanded(command, token) as (result, _):
            return result

    @asynccontextmanager
    async def _commanded(self, command: dict[str, Any], token: str | None = None) -> AsyncIterator[tuple]:
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{self.url}/api/websocket") as connection,
        ):
            async with asyncio.timeout(60):
                await connection.receive_json()
                await connection.send_json({"type": "auth", "access_token": token or self.token})
                answer = await connection.receive_json()
                if answer["type"] == "auth_ok":
                    await connection.send_json({"id": 1, **command})
                    while (answer := await connection.receive_json())["type"] != "result":
                        pass
            if not answer.get("success"):
                raise Refused(f"{command['type']}: {answer.get('error', answer)}")
            yield answer["result"], connection
