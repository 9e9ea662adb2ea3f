"""Actions on devices, with their grades in plain words."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from nicegui import ui

from lares.web.api.talk import Aftermath, Deed
from lares.web.panel import parts
from lares.web.panel.api import Api, Refusal
from lares_contracts.house import UNSETTLED

MOST_SHOWN, MOST_TOLD, MOST_LOOKS = 8, 500, 180
GRADES: dict[str, tuple[str, parts.Tone]] = {
    "CONFIRMED": ("Confirmed", "positive"),
    "UNCONFIRMED": ("Unconfirmed", "warning"),
    "MISMATCH": ("Did not take", "negative"),
    "FAILED": ("Failed", "negative"),
}


def plain(service: str) -> str:
    """`light.turn_on` reads "turn on", and `cover.close_cover` "close"."""
    kind, _, verb = service.partition(".")
    return verb.removesuffix(f"_{kind}").replace("_", " ")


def _under_way(deed: Deed) -> bool:
    return deed.grade == "UNCONFIRMED" and deed.cause in UNSETTLED


def draw(deeds: Sequence[Deed]) -> None:
    worst_first = sorted(deeds, key=lambda deed: deed.grade == "CONFIRMED")
    for deed in worst_first[:MOST_SHOWN]:
        with parts.box("deed"):
            ui.label(deed.name or deed.entity_id.partition(".")[2].replace("_", " ").title())
            parts.hint(plain(deed.service)).classes("grow")
            parts.badge("Under way…") if _under_way(deed) else parts.badge(*GRADES[deed.grade])
    if len(deeds) > MOST_SHOWN:
        parts.hint(f"And {len(deeds) - MOST_SHOWN} more.")


async def show(api: Api, place: ui.element, turn: str, actions: Sequence[dict[str, Any]]) -> Aftermath:
    """Fill `place`, and keep it up to date while a device is still on its way."""
    told = {"turn": turn, "actions": actions[:MOST_TOLD]}
    found, looks = Aftermath.model_validate({"actions": actions}), iter(range(MOST_LOOKS))

    async def look() -> None:
        nonlocal found
        with suppress(Refusal):
            found = Aftermath.model_validate(await api.post("/talk/aftermath", told))
        if not place.is_deleted:
            with place.clear():
                draw(found.actions)
                if any(map(_under_way, found.actions)) and next(looks, None) is not None:
                    ui.timer(1, look, once=True)

    await look()
    return found
