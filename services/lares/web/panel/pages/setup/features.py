"""Switches for what Lares does, from features.yaml."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from lares.web.panel import forms, parts
from lares.web.panel.api import Refusal, path
from lares.web.panel.pages.routines.card import lacking
from lares.web.panel.visit import Visit

Switch = Mapping[str, Any]
GROUPS: dict[str, list[Switch]] = yaml.safe_load(Path(__file__).with_name("features.yaml").read_bytes())


def _disabled(switch: Switch, values: Mapping[str, Any]) -> Any:
    return values[switch["disabled_as"]] if "disabled_as" in switch else switch.get("disabled", False)


async def features(visit: Visit) -> None:
    values = {row["key"]: row["value"] for row in await visit.api.get("/settings")}

    async def save(switch: Switch, on: bool) -> str | None:
        """Off and on again gives back the value that it had."""
        key, off = switch["key"], _disabled(switch, values)
        value = off if not on else values[key] if values[key] != off else switch.get("enabled", True)
        if on and value == off:
            await visit.api.delete(path("settings", switch["disabled_as"]))
        note = (await visit.api.put(path("settings", key), {"value": value}))["note"]
        return forms.plainly(note) if note else None

    async def turn(routine: str, on: bool) -> str | None:
        lacks = lacking(await visit.api.patch(path("routines", routine), {"enabled": on}))
        return f"{' '.join(lacks)} Its settings are on the Routines page." if on and lacks else None

    enabled = {}
    with suppress(Refusal):  # The rest can be set while `routines` is down.
        enabled = {view["name"]: view["enabled"] for view in await visit.api.get("/routines")}
    for title, every in GROUPS.items():
        if not (switches := [each for each in every if "key" in each or each["routine"] in enabled]):
            continue
        with parts.card(title):
            for switch in switches:
                schema = {"type": "boolean", "description": switch["about"]}
                if routine := switch.get("routine"):
                    forms.field(switch["title"], schema, enabled[routine], partial(turn, routine))
                else:
                    on = values[switch["key"]] != _disabled(switch, values)
                    forms.field(switch["title"], schema, on, partial(save, switch))
