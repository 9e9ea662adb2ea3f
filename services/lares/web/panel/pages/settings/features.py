"""How urgent, how private and how dear each kind of announcement is."""

from functools import partial

from nicegui import ui

from lares.web.panel import forms, parts
from lares.web.panel.api import path
from lares.web.panel.visit import Visit
from lares_contracts.features import policy

COLUMNS: dict[str, tuple[str, forms.Choices]] = {
    "priority": (
        "Priority",
        {"emergency": "Emergency", "alert": "Alert", "normal": "Normal", "low": "Low", "ambient": "Lowest"},
    ),
    "privacy": ("Privacy", {"ambient": "Anyone may hear", "personal": "Personal", "intimate": "Intimate"}),
    "tier": ("Budget", {"essential": "Essential", "standard": "Standard", "luxury": "Luxury"}),
    "instead": ("If overheard", {"hint": "Give a hint", "phone": "Send to phone", "nothing": "Say nothing"}),
}


async def table(visit: Visit) -> None:
    async def save(feature: str, column: str, value: str | bool | None) -> None:
        await visit.api.patch(path("features", feature), {column: value})

    rows = await visit.api.get("/features")
    about = "A higher priority cuts in. What is personal or intimate is said only where nobody else can hear."
    with parts.card("Kinds of announcement", about), parts.box(""):
        for row in rows:
            usual = policy(row["id"], ())
            with parts.fold() as line:
                with line, parts.box("grow"):
                    ui.label(forms.title(row["id"]))
                    parts.hint(row["about"])
                with parts.box("grid narrow"):
                    for column, (label, choices) in COLUMNS.items():
                        schema, store = {"default": getattr(usual, column)}, partial(save, row["id"], column)
                        forms.field(label, schema, row[column], store, choices=choices, resets=True)
                    schema, store = (
                        {"type": "boolean", "default": usual.night},
                        partial(save, row["id"], "night"),
                    )
                    forms.field("Speaks in quiet hours", schema, row["night"], store, resets=True)
