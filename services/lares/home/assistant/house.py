"""Home Assistant as a back end."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import quote

import aiohttp

from lares.home.assistant.almanac import day_of, forecast_kind
from lares.home.assistant.causes import Causes
from lares.home.assistant.connection import Socket, WrongToken
from lares.home.assistant.history import past_in, question
from lares.home.assistant.polling import Polling
from lares.home.assistant.registry import LISTED, Registries, exposed_in, inventory_of, updated
from lares.home.assistant.sensors import sensors_in
from lares.home.assistant.unexposed import unexposed_in
from lares.home.backend import Changer, Data, Failed, Item, Lost, Mirror, Step
from lares.home.guard import GUARD, members
from lares.home.rules import DOMAINS, number
from lares.home.scripts import scene_steps, script_steps
from lares.runtime.checks import Untried
from lares.runtime.service import Report
from lares.runtime.tasks import until_set
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.diagnosis import Change
from lares_contracts.house import Reading, domain

log = logging.getLogger(__name__)

REGISTRIES = ("floor", "area", "device", "entity")
RETRY_SECONDS = 2
WRONG_TOKEN_SECONDS = 600
"""Home Assistant may ban an address after a few failed logins. A new token is tried at once."""
GATHER_SECONDS = 0.25
"""Registry changes come in bursts."""
EXPOSURE_SECONDS = 10
"""No event tells of the exposure of an entity that is in no registry, so it is polled."""
REST_SECONDS = 10
REST_ERRORS = (aiohttp.ClientError, OSError, ValueError, Failed)
MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
HISTORY = timedelta(days=1)
MOST_CALLS = 200
"""At once. Home Assistant drops a client for whom too many messages queue up."""


class HomeAssistant:
    def __init__(self, mirror: Mirror, url: str, token: str) -> None:
        self.mirror = mirror
        self._url, self._token = url, token
        self._connection: tuple[aiohttp.ClientSession, Socket] | None = None
        self._calls = asyncio.Semaphore(MOST_CALLS)
        self._stale = asyncio.Event()
        self._admin = False
        self._degrees = "°C"
        self._platforms: dict[str, str] = {}
        self._causes = Causes()
        self._asks_assist = True
        self._classes: dict[str, str | None] = {}
        self.polling = Polling(self._class_of, self.refresh)

    async def run(self, report: Report) -> None:
        """Keep the mirror true, for ever."""
        while True:
            pause = RETRY_SECONDS
            try:
                async with aiohttp.ClientSession() as session:
                    await self._attend(session, report)
            except Trouble as trouble:
                report("unwell", str(trouble))
                pause = WRONG_TOKEN_SECONDS if isinstance(trouble, WrongToken) else pause
            await asyncio.sleep(pause)

    async def check(self) -> None:
        """A socket may pass its pings while nothing answers on it. One that is down says so by itself."""
        if self._connection is None:
            raise Untried
        try:
            await self._ask("auth/current_user")
        except Failed:
            if self._connection:
                raise Trouble("Home Assistant is connected, but does not answer.") from None

    async def call(self, step: Step) -> None:
        async with self._calls:
            self._causes.called((await self._call(step))["context"])

    async def items(self, entity: str) -> list[Item]:
        every = {"status": ["needs_action", "completed"]}
        answer = await self._call(Step("todo.get_items", entity, every), return_response=True)
        return [
            Item(item.get("uid") or item["summary"], item["summary"], item.get("status") == "completed")
            for item in answer["response"].get(entity, {}).get("items", ())
            if item.get("summary")
        ]

    async def steps(self, entity: str) -> list[Step] | None:
        if domain(entity) == "scene":
            if inside := members(entity, self.mirror):
                return list(scene_steps(inside, await self._scene_states(entity)))
            return [] if self._platforms.get(entity) in GUARD["lighting_scenes"] else None
        # Others are told only which entities a script names outright, so a template could hide a lock.
        if not self._admin:
            raise Failed("guarded", f"Only an administrator's token can inspect {entity}.")
        config = (await self._ask("script/config", entity_id=entity))["config"] or {}
        return list(script_steps(config["sequence"])) if "sequence" in config else None

    async def refresh(self, entity: str) -> None:
        await self._ask(
            "call_service",
            domain="homeassistant",
            service="update_entity",
            service_data={"entity_id": entity},
        )

    async def history(self, entity: str) -> list[Change]:
        """With no recorder, the command is unknown and so `Failed`."""
        found = await self._ask(
            "history/history_during_period",
            start_time=(now() - HISTORY).isoformat(),
            entity_ids=[entity],
            include_start_time_state=False,
            minimal_response=True,
            no_attributes=True,
        )
        return [
            Change(at=datetime.fromtimestamp(one.get("lc", one["lu"]), UTC), state=one["s"])
            for one in found.get(entity, ())
        ]

    async def past(
        self, entities: Mapping[str, tuple[str, ...]], since: datetime, most: int
    ) -> dict[str, list[Reading]] | None:
        path = f"history/period/{quote(since.isoformat())}"
        with suppress(*REST_ERRORS):
            async with self._request("GET", path, params=question(entities)) as response:
                found = await past_in(response, most)
            return found if found.keys() >= entities.keys() else None
        return None

    def changed_by(self, entity: str) -> Changer:
        return self._causes.of(entity)

    async def events(self, entity: str, start: datetime, end: datetime) -> list[dict[str, Any]]:
        span = {"start_date_time": start.isoformat(), "end_date_time": end.isoformat()}
        answer = await self._call(Step("calendar.get_events", entity, span), return_response=True)
        events = answer["response"].get(entity, {}).get("events", ())
        told = [{key: event.get(key, "") for key in ("summary", "start", "end")} for event in events]
        return sorted(told, key=lambda event: event["start"])

    async def forecast(self, entity: str, start: datetime, end: datetime) -> dict[str, Any] | None:
        features = number(self.mirror.reading(entity).attributes.get("supported_features"))
        if not (kind := forecast_kind(int(features or 0))):
            return None
        answer = await self._call(Step("weather.get_forecasts", entity, {"type": kind}), return_response=True)
        return day_of(answer["response"].get(entity, {}).get("forecast") or [], start, end)

    async def speakers(self, language: str) -> dict[str, list[str]]:
        """Each text to speech engine, with its own names for a language, best first."""
        engines = (await self._ask("tts/engine/list", language=language))["providers"]
        return {engine["engine_id"]: engine["supported_languages"] for engine in engines}

    async def dub(self, order: Data) -> tuple[str, str] | None:
        """Where the audio will be: by our address for it, and by its own. It stays off the disk."""
        found = await self._rest("POST", "tts_get_url", {**order, "cache": False})
        return (self._url + found["path"], found["url"]) if found else None

    async def notify(self, phone: str, text: str) -> None:
        """`phone` is a notify entity, or else a service."""
        if phone in self.mirror.readings:
            await self._call(Step("notify.send_message", phone, {"message": text}))
        else:
            service = phone.partition(".")[2]
            await self._ask("call_service", domain="notify", service=service, service_data={"message": text})

    async def _class_of(self, entity: str) -> str | None:
        """How its integration gets news. That of an entity in no registry is not known."""
        if (platform := self._platforms.get(entity)) is None:
            return None
        if platform not in self._classes:
            self._classes[platform] = (await self._ask("manifest/get", integration=platform)).get("iot_class")
        return self._classes[platform]

    async def _scene_states(self, entity: str) -> Data:
        """Known only to an administrator, and only for scenes in the editor's file."""
        if self._admin and (key := self.mirror.reading(entity).attributes.get("id")):
            scene = await self._rest("GET", f"config/scene/config/{quote(str(key), safe='')}")
            return dict(scene.get("entities", {}))
        return {}

    async def _rest(self, method: str, path: str, body: Data | None = None) -> Data:
        """Empty on any failure."""
        with suppress(*REST_ERRORS):
            async with self._request(method, path, json=body) as response:
                return dict(await response.json())
        return {}

    def _request(
        self, method: str, path: str, **options: Any
    ) -> AbstractAsyncContextManager[aiohttp.ClientResponse]:
        if self._connection is None:
            raise Failed("unreachable", "Home Assistant is away.")
        return self._connection[0].request(
            method,
            f"{self._url}/api/{path}",
            headers={"Authorization": f"Bearer {self._token}"},
            allow_redirects=False,
            raise_for_status=True,
            timeout=aiohttp.ClientTimeout(REST_SECONDS),
            **options,
        )

    async def _ask(self, kind: str, /, **fields: Any) -> Any:
        if self._connection is None:
            raise Failed("unreachable", "Home Assistant is away.")
        return await self._connection[1].ask(kind, **fields)

    async def _call(self, step: Step, **options: bool) -> Any:
        return await self._ask(
            "call_service",
            domain=domain(step.service),
            service=step.verb,
            service_data=dict(step.data),
            target={"entity_id": step.entity},
            **options,
        )

    async def _attend(self, session: aiohttp.ClientSession, report: Report) -> None:
        socket = await Socket.connect(session, self._url, self._token)
        self._connection = session, socket
        works = socket.listen(), self._follow(socket, report), self.polling.run()
        tasks = [asyncio.create_task(work) for work in works]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            try:
                for task in done:
                    task.result()
            except Failed as failed:
                if failed.cause == "rejected":
                    advice = "Update it, or use another user's token."
                    raise Trouble(f"Home Assistant would not list the house ({failed}). {advice}") from failed
            except MISSHAPEN as error:
                log.debug("Failed on what Home Assistant sent.", exc_info=True)
                cause = f"Home Assistant sent what Lares cannot read ({type(error).__name__})."
                raise Trouble(f"{cause} Check ha.url, and update both.") from error
            raise Trouble(f"Lost Home Assistant at {self._url}. Check that it is running.")
        finally:
            self._connection = None
            self.mirror.set_live(False)
            for task in tasks:
                task.cancel()

    async def _follow(self, socket: Socket, report: Report) -> None:
        # While it starts, most entities are missing, and the inventory would shrink and grow back.
        while (config := await socket.ask("get_config"))["state"] != "RUNNING":
            report("starting", "Home Assistant is starting.")
            await asyncio.sleep(0.5)
        self._degrees = config["unit_system"]["temperature"]
        self._admin = (await socket.ask("auth/current_user"))["is_admin"]
        for event in ("core_config_updated", *(f"{name}_registry_updated" for name in REGISTRIES)):
            await socket.ask("subscribe_events", lambda _: self._stale.set(), event_type=event)
        self.mirror.readings.clear()
        await socket.ask("subscribe_entities", self._take_states)
        while True:
            self._stale.clear()
            polled = await self._take_stock()
            report("ready", None)
            while not self._stale.is_set():
                await until_set(self._stale, EXPOSURE_SECONDS)
                if await self._polled() != polled:
                    break
            await asyncio.sleep(GATHER_SECONDS)

    async def _polled(self) -> set[str]:
        """Exposed entities, among them all those that are in no registry."""
        if self._admin:
            listed = (await self._ask("homeassistant/expose_entity/list"))["exposed_entities"]
            return {entity for entity, assistants in listed.items() if assistants.get("conversation")}
        # Any user may put a question to Assist, whose answer names only what is exposed to it.
        loose = {
            one for one in self.mirror.readings.keys() - self._platforms.keys() if domain(one) in DOMAINS
        }
        if not loose or not self._asks_assist:
            return set()
        slots = {"domain": sorted({domain(entity) for entity in loose})}
        question = {"name": "HassGetState", "assistant": "conversation", "data": slots}
        answer = await self._rest("POST", "intent/handle", question)
        if answer.get("response_type") == "query_answer":
            return loose & {target["id"] for target in answer["data"]["success"]}
        # The owner has put a script in that intent's place, which must not be run again and again.
        self._asks_assist = answer.get("response_type") != "action_done"
        return set()

    async def _take_stock(self) -> set[str]:
        floors, areas, devices, entities = [await self._ask(f"config/{n}_registry/list") for n in REGISTRIES]
        self._platforms = {entry["entity_id"]: entry["platform"] for entry in entities}
        polled = await self._polled()
        exposed = polled if self._admin else polled | exposed_in(entities)
        entries = await self._ask("config/entity_registry/get_entries", entity_ids=sorted(exposed))
        config = await self._ask("get_config")
        if config["state"] != "RUNNING":
            raise Lost("Home Assistant is stopping.")
        self._degrees = config["unit_system"]["temperature"]
        registries = Registries(floors, areas, devices, entries)
        self.mirror.set_live(True)
        readings = self.mirror.readings
        inventory = inventory_of(registries, readings, config)
        unexposed = unexposed_in(readings, entities, devices, inventory)
        self.mirror.stock(inventory, sensors_in(readings, entities, devices), unexposed)
        return polled

    def _take_states(self, event: Data) -> None:
        for entity, state in event.get("a", {}).items():
            reading = updated(entity, None, state)
            self._causes.saw(entity, state, whole=True)
            if domain(entity) in ("climate", "water_heater", "weather"):
                reading.attributes.setdefault("temperature_unit", self._degrees)
            self.mirror.put(entity, reading)
        for entity, change in event.get("c", {}).items():
            added, removed = change.get("+", {}), change.get("-", {}).get("a", ())
            self._causes.saw(entity, added, whole=False)
            self.mirror.put(entity, updated(entity, self.mirror.readings.get(entity), added, removed))
            if self.mirror.shows(entity) and any(
                key in added.get("a", ()) for key in (*LISTED, "device_trackers")
            ):
                self._stale.set()
        for entity in event.get("r", ()):
            self._causes.forget(entity)
            self.mirror.put(entity, None)
        if "a" in event or "r" in event:
            self._stale.set()
