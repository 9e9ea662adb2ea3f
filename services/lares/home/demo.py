"""The demo house: `data/demo.yaml`, moved about as Home Assistant would move real devices."""

import asyncio
import math
import os
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from lares.home import light
from lares.home.assistant.sensors import sensors_in
from lares.home.backend import Data, Failed, Item, Mirror, Step
from lares.home.locating import location_of
from lares.home.possible import state_fault
from lares.home.rules import rule_for
from lares.home.tables import table
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id, now
from lares_contracts.house import Entity, Inventory, Reading, domain
from lares_contracts.minding import Phone, Unexposed

TICK_SECONDS = 0.3
"""A cover travels a tenth of its way in this time, and a lock turns."""
POKED = ("sensor", "binary_sensor", "person")
DARK = dict.fromkeys(("brightness", "color_mode", "color_temp_kelvin", "hs_color"))
GREENWICH = (51.5, 0.0)
"""Where the demo house stands when the machine's zone names no city."""


def machine_time_zone() -> str:
    named = os.environ.get("TZ", "").lstrip(":")
    for name in (named, str(Path("/etc/localtime").resolve())):
        try:
            return ZoneInfo(name.rpartition("zoneinfo/")[2]).key
        except (KeyError, ValueError, OSError):
            continue
    return "UTC"


def _booked(events: Any) -> list[tuple[datetime, Data]]:
    try:
        told = [{key: str(event[key]) for key in ("summary", "start", "end")} for event in events]
        return [(datetime.fromisoformat(event["start"]), event) for event in told]
    except (KeyError, TypeError, ValueError):
        raise Trouble(
            "Each of `events` needs a summary, and a start and an end in ISO 8601.", "invalid"
        ) from None


def _next(clock: str) -> str:
    here = now().astimezone(ZoneInfo(machine_time_zone()))
    today = datetime.combine(here, time.fromisoformat(clock), here.tzinfo)
    return (today + timedelta(days=today <= here)).astimezone(UTC).isoformat()


class DemoHouse:
    def __init__(self, mirror: Mirror) -> None:
        self.mirror = mirror
        plan = table("demo")
        self._plans: dict[str, dict[str, Any]] = plan.pop("entities")
        self._attributes: dict[str, dict[str, Any]] = {}
        self._lists: dict[str, list[Item]] = {}
        self._motors: dict[str, asyncio.Task[None]] = {}
        entities = []
        for entity, made in self._plans.items():
            attributes = self._attributes[entity] = {
                "friendly_name": made["name"],
                **made.get("attributes", {}),
            }
            self._lists[entity] = [Item(new_id(), name) for name in made.get("items", ())]
            self._set(entity, _next(made["rings"]) if "rings" in made else made["state"])
            named = {key: made[key] for key in ("name", "aliases", "room") if key in made}
            shape, features = attributes.get("device_class"), attributes.get("supported_features", 0)
            entities.append(Entity(id=entity, device_class=shape, features=features, **named))
        plan["people"] = [one for one in entities if domain(one.id) == "person"]
        hidden = [one for one in entities if self._plans[one.id].get("hidden")]
        plan["entities"] = [one for one in entities if domain(one.id) != "person" and one not in hidden]
        self._phones = tuple(Phone(**phone) for phone in plan.pop("phones"))
        sensed = {one: mirror.reading(one) for one, made in self._plans.items() if made.get("sensed", True)}
        mirror.set_live(True)
        mirror.stock(
            Inventory(
                demo=True,
                time_zone=(zone := machine_time_zone()),
                location=location_of(zone) or GREENWICH,
                **plan,
            ),
            sensors_in(sensed, [{"entity_id": one.id, "area_id": one.room} for one in entities], []),
            Unexposed(entities=tuple(hidden), phones=self._phones),
        )

    def poke(self, entity: str, state: str, attributes: Data | None = None) -> None:
        if entity not in self._plans:
            raise Trouble(f"{entity} is not in the demo house.", "unknown")
        if domain(entity) not in POKED and attributes is None:
            raise Trouble(f"{entity} is no sensor or person. Ask Lares to change it.", "invalid")
        changes = dict(attributes or {})
        if any(entity in (phone.posted, phone.removed) for phone in self._phones):
            changes = {"android.text": state, "post_time": int(now().timestamp() * 1000)} | changes
        elif "rings" not in self._plans[entity]:
            state = state.strip().casefold()
        if fault := state_fault(self.mirror.reading(entity), None, (state,)):
            raise Trouble(fault, "invalid")
        if "events" in changes:
            self._plans[entity]["booked"] = _booked(changes.pop("events"))
        self._set(entity, state, **changes)

    async def items(self, entity: str) -> list[Item]:
        return list(self._lists[entity])

    async def steps(self, entity: str) -> list[Step]:
        return [Step(*step) for step in self._plans[entity]["steps"]]

    async def events(self, entity: str, start: datetime, end: datetime) -> list[dict[str, Any]]:
        if (booked := self._plans[entity].get("booked")) is not None:
            return [event for begins, event in booked if begins.date() == start.date()]
        found = []
        for event in self._plans[entity]["events"]:
            if start.isoweekday() in event["weekdays"]:
                if "at" in event:
                    begins = datetime.combine(start, time.fromisoformat(event["at"]), start.tzinfo)
                    span = begins.isoformat(), (begins + timedelta(minutes=event["minutes"])).isoformat()
                else:
                    span = start.date().isoformat(), end.date().isoformat()
                found.append({"summary": event["summary"], "start": span[0], "end": span[1]})
        return found

    async def forecast(self, entity: str, start: datetime, end: datetime) -> dict[str, Any] | None:
        days = self._plans[entity]["forecast"]
        ahead = (start.date() - now().astimezone(start.tzinfo).date()).days
        return dict(days[ahead]) if ahead < len(days) else None

    async def call(self, step: Step) -> None:
        if self._plans[step.entity].get("deaf"):
            return
        match domain(step.entity):
            case "light":
                self._light(step)
            case "fan" if step.verb != "oscillate":
                self._fan(step)
            case "cover" | "lock":
                self._drive(step)
            case "media_player" if domain(step.service) == "music_assistant":
                self._queue(step)
            case "remote" if step.verb == "send_command":
                for inner in self._plans[step.entity]["commands"].get(step.data["command"].casefold(), ()):
                    await self.call(Step(*inner))
            case "todo":
                self._write(step)
            case "scene" | "script" if step.verb == "turn_on":
                for inner in await self.steps(step.entity):
                    await self.call(inner)
            case _:
                self._plain(step)

    def _set(self, entity: str, state: str | None = None, /, **changes: Any) -> None:
        old = self.mirror.reading(entity)
        state = state or old.state
        self._attributes[entity] |= changes
        # A lamp that is off remembers how it shone, and does not report it.
        shown = self._attributes[entity] | (DARK if domain(entity) == "light" and state == "off" else {})
        changed = old.changed if state == old.state else now()
        self.mirror.put(entity, Reading(entity_id=entity, state=state, attributes=shown, changed=changed))

    def _plain(self, step: Step) -> None:
        rule, has = rule_for(step), self._attributes[step.entity]
        changes = {rule.fields[key].reads or key: value for key, value in step.data.items()}
        state = changes.pop("state", rule.state[0] if rule.state else None)
        if not changes.keys() <= has.keys():
            raise Failed("rejected", f"{step.entity} does not support that.")
        if rule.not_state and self.mirror.reading(step.entity).state in rule.not_state:
            state = "heat" if "hvac_modes" in has else "on"
        if rule.nudges:
            attribute, way = rule.nudges
            changes[attribute] = min(1, max(0, round(has[attribute] + way / 10, 2)))
        if "temperature" in changes:
            changes["temperature"] = round(changes["temperature"] * 2) / 2
        self._set(step.entity, "docked" if state == "returning" else state, **changes)

    def _queue(self, step: Step) -> None:
        source = step.data.get("source_player")
        if any(
            "mass_player_type" not in self._attributes[one] for one in (step.entity, source or step.entity)
        ):
            raise Failed("rejected", "That is no Music Assistant player.")
        playing = {"media_title": step.data.get("media_id"), "media_artist": None}
        if source:
            playing = {key: self._attributes[source].get(key) for key in playing}
            self._set(source, "idle")
        self._set(step.entity, "playing", **playing)

    def _light(self, step: Step) -> None:
        has, changes = self._attributes[step.entity], dict[str, Any]()
        level = light.brightness(step.data, self.mirror.reading(step.entity))
        if step.verb == "turn_off" or level == 0:
            return self._set(step.entity, "off")
        if level and "brightness" in has:
            changes["brightness"] = level
        for key in light.COLOUR_KEYS:
            if key in step.data and "hs_color" in has:
                kelvin = step.data.get("color_temp_kelvin")
                changes["hs_color"] = list(light.colour(key, step.data))
                changes |= {"color_temp_kelvin": kelvin, "color_mode": "color_temp" if kelvin else "hs"}
        return self._set(step.entity, "on", **changes)

    def _fan(self, step: Step) -> None:
        rule, has = rule_for(step), self._attributes[step.entity]
        if step.data.keys() - {"percentage", "percentage_step"}:
            raise Failed("rejected", f"{step.entity} does not support that.")
        asked = step.data.get("percentage", 0 if step.verb == "turn_off" else has["percentage"] or 66)
        if rule.nudges:
            asked = has["percentage"] + rule.nudges[1] * step.data.get("percentage_step", 33)
        speeds = round(100 / has["percentage_step"])
        speed = min(speeds, max(0, math.ceil(asked * speeds / 100)))
        self._set(step.entity, "on" if speed else "off", percentage=100 * speed // speeds)

    def _drive(self, step: Step) -> None:
        entity, placed = step.entity, "current_position" in self._attributes[step.entity]
        if "tilt" in step.verb or (not placed and step.verb in ("set_cover_position", "stop_cover")):
            raise Failed("rejected", f"{entity} does not support that.")
        if motor := self._motors.get(entity):
            motor.cancel()
        end = next(iter(rule_for(step).state), None)
        if placed:
            here = self._attributes[entity]["current_position"]
            there = step.data.get("position", {"open_cover": 100, "close_cover": 0}.get(step.verb, here))
            self._motors[entity] = asyncio.create_task(self._travel(entity, here, int(there)))
        elif end and self.mirror.reading(entity).state != end:
            self._motors[entity] = asyncio.create_task(self._turn(entity, end))

    async def _travel(self, entity: str, here: int, there: int) -> None:
        while here != there:
            self._set(entity, "opening" if there > here else "closing", current_position=here)
            await asyncio.sleep(TICK_SECONDS)
            here += min(10, max(-10, there - here))
        self._set(entity, "open" if here else "closed", current_position=here)

    async def _turn(self, entity: str, end: str) -> None:
        self._set(entity, f"{end.removesuffix('ed')}ing")
        await asyncio.sleep(TICK_SECONDS * (1 if domain(entity) == "lock" else 10))
        self._set(entity, "jammed" if end == "locked" and self._plans[entity].get("jams") else end)

    def _write(self, step: Step) -> None:
        items, named = self._lists[step.entity], step.data["item"]
        if step.verb == "add_item":
            items.append(Item(new_id(), named))
        for index, item in enumerate(items):
            if item.uid == named:
                done = step.data["status"] == "completed" if "status" in step.data else item.done
                changed = Item(item.uid, step.data.get("rename", item.name), done)
                items[index : index + 1] = [] if step.verb == "remove_item" else [changed]
        self._set(step.entity, str(sum(not item.done for item in items)))
