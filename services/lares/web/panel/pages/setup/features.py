"""Switches for what Lares does, from features.yaml."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from lares.web.panel import forms, parts
from lares.web.panel.api import path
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

    for title, switches in GROUPS.items():
        with parts.card(title):
            for switch in switches:
                on = values[switch["key"]] != _disabled(switch, values)
                schema = {"type": "boolean", "description": switch["about"]}
                forms.field(switch["title"], schema, on, partial(save, switch))
