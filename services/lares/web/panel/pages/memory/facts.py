"""Finding facts, a page at a time."""

from functools import partial

from nicegui import ui

from lares.web.panel import browsing, editing, forms, names, parts
from lares.web.panel.api import path
from lares.web.panel.names import Row
from lares.web.panel.pages.memory import fact, files
from lares.web.panel.visit import Visit
from lares_contracts.facts import PAGE

STATES = {"active": "In use", "archived": "Archived", "superseded": "Replaced"}


class Shelf:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._api, self._person = visit, visit.api, visit.me.person
        self._groups = dict(fact.GROUPS)
        self._earlier: list[int] = []
        """The last id of each page before this one."""

    async def show(self) -> None:
        with parts.card("Memories", "Say “remember that…” to any persona, or add one here.") as actions:
            with actions:
                ui.button("Add a memory", icon="add", on_click=partial(self._edit, {}))
            with parts.box("line"):
                self._words = browsing.search_box("Search memories")
            with parts.box("pair narrow"):
                self._group = editing.choice("Group", self._groups, None, "All")
                self._state = editing.choice("State", STATES, "active", "All")
            self._refresh = await parts.live(self._load, self._draw)
        for field in (self._words, self._group, self._state):
            field.on_value_change(partial(self._turn_to, []))
        files.card(self._visit, self._refresh)

    async def _turn_to(self, earlier: list[int]) -> None:
        self._earlier = earlier
        await self._refresh()

    async def _load(self) -> Row:
        """One more than a page, if there is one."""
        group, state, words = map(forms.read, (self._group, self._state, self._words))
        inactive, found = state != "active", list[Row]()
        # The API cannot ask for one inactive state, so those are sifted out of large pages.
        most = PAGE if inactive and state else browsing.AT_ONCE + 1
        after, more = self._earlier[-1] if self._earlier else 0, True
        while more and len(found) <= browsing.AT_ONCE:
            if words:
                search = {
                    "text": words,
                    "groups": [group] if group else [],
                    "inactive": inactive,
                    "most": most,
                }
                page = await self._api.post("/memory/search", search, person=self._person)
            else:
                query = {"group": group, "inactive": inactive, "after": after, "most": most}
                page = await self._api.get("/memory", person=self._person, newest=True, **query)
            found += [one for one in page["facts"] if state in (None, one["state"])]
            if more := page["more"] and not words:
                after = page["facts"][-1]["id"]
        return {
            "facts": found[: browsing.AT_ONCE],
            "more": len(found) > browsing.AT_ONCE and not words,
            "earlier": self._earlier,
            "sought": bool(words or group or inactive or self._earlier),
        }

    def _draw(self, page: Row) -> None:
        found, earlier = page["facts"], page["earlier"]
        if new := {one["group"] for one in found} - self._groups.keys():
            self._groups |= {group: names.plain(group) for group in sorted(new)}
            self._group.set_options({forms.AUTOMATIC: "All"} | self._groups)
        if not found and page["sought"]:
            parts.empty("search_off", "Nothing matches", "Try other words, or another group or state.")
        elif not found:
            parts.empty(
                "psychology", "Nothing is remembered yet", "Try “remember that the bins go out on Tuesday”."
            )
        for one in found:
            self._row(one)
        if earlier or page["more"]:
            with parts.box("line end"):
                back = ui.button("Previous", on_click=partial(self._turn_to, earlier[:-1])).props("flat")
                back.set_enabled(bool(earlier))
                on = ui.button("Next", on_click=lambda: self._turn_to([*earlier, found[-1]["id"]])).props(
                    "flat"
                )
                on.set_enabled(page["more"])

    def _row(self, one: Row) -> None:
        text, route, when = one["text"], path("memory", one["id"]), self._visit.when

        async def change(**changes: object) -> None:
            await editing.act(self._api.patch(route, changes, person=self._person), self._refresh)

        about = (
            fact.SCOPES[one["scope"]],
            one["group"] != "general" and self._groups[one["group"]],
            when(one["made"]),
            one["expires"] and f"until {when(one['expires'])}",
        )
        with parts.item(text, " · ".join(filter(None, about))):
            if one["state"] != "active":
                parts.badge(STATES[one["state"]])
                parts.icon_button("restore", f"Restore: {text}", partial(change, state="active"))
            else:
                if one["pinned"]:
                    parts.badge("Pinned", "positive")
                verb = "Unpin" if one["pinned"] else "Pin"
                parts.icon_button("push_pin", f"{verb}: {text}", partial(change, pinned=not one["pinned"]))
            parts.icon_button("edit", f"Edit: {text}", partial(self._edit, one))
            delete = partial(self._api.delete, route, person=self._person)
            ask = partial(
                editing.act_if_sure,
                "Delete this memory for good?",
                "Delete",
                text,
                delete,
                lambda: self._refresh(),
            )
            parts.icon_button("delete", f"Delete: {text}", ask)

    def _edit(self, one: Row) -> None:
        fact.edit(self._visit, one, self._groups, self._refresh)


async def facts(visit: Visit) -> None:
    await Shelf(visit).show()
