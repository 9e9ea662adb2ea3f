"""Every setting."""

from lares.web.panel import forms, parts
from lares.web.panel.visit import Visit, page


@page("/settings", "Settings", "settings", order=110)
async def settings(visit: Visit) -> None:
    sections: dict[str, list[dict[str, object]]] = {}
    for row in await visit.api.get("/settings"):
        sections.setdefault(row["key"].rpartition(".")[0] or "house", []).append(row)
    for name, rows in sections.items():
        with parts.card(forms.title(name)), parts.box("grid"):
            for row in rows:
                forms.setting(visit.api, row)
