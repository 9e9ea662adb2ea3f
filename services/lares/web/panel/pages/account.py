"""One's own password and sessions. For an owner, also everyone's logins and the API's tokens."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from nicegui import ui

from lares.web.panel import parts
from lares.web.panel.api import Refusal, path
from lares.web.panel.visit import Visit, page
from lares.web.passwords import SHORTEST

Rows = list[dict[str, Any]]
MCP, FOR_MCP = "(mcp)", "For an MCP client"
ADVICE = f"At least {SHORTEST} characters. A few words make a good one."
RIGHTS = {"owner": "Owner", "resident": "Resident", "guest": "Guest"}


def _password(label: str, kind: str = "new") -> ui.input:
    return ui.input(label, password=True, password_toggle_button=True).props(f"autocomplete={kind}-password")


def _finish(window: ui.dialog, verb: str, send: Callable[[], Awaitable[Any]], last: ui.input) -> None:
    """A refusal is shown in the dialog, which keeps what was typed."""
    error = ui.label().classes("note negative").props("role=alert")

    async def submit() -> None:
        try:
            window.submit(await send() or True)
        except Refusal as refusal:
            error.text = str(refusal)

    last.on("keydown.enter", submit)
    with parts.box("line end"):
        ui.button("Cancel", on_click=window.close).props("flat")
        ui.button(verb, on_click=submit)


@page("/account", "Account", rights="guest")
async def account(visit: Visit) -> None:
    me = visit.me
    with parts.card(
        me.name, RIGHTS[me.rights] + ("" if me.password else ", logged in with a token")
    ) as actions:
        with actions:
            if me.password:
                ui.button("Change password", on_click=partial(_change_password, visit)).props("flat")
            with ui.element("form").props("method=post action=/logout"):
                ui.button("Log out", icon="logout").props("outline type=submit")
        if me.password:
            await _sessions(visit)
    if visit.owner:
        await _logins(visit)
        await _tokens(visit)


async def _change_password(visit: Visit) -> None:
    with parts.dialog("Change your password") as window:
        current, new = _password("Current password", "current").props("autofocus"), _password("New password")
        parts.hint(f"{ADVICE} You are then logged out everywhere.")
        _finish(
            window,
            "Change",
            lambda: visit.api.put("/me/password", {"current": current.value, "password": new.value}),
            new,
        )
    if await window:
        ui.run_javascript("location.assign('/login')")


async def _sessions(visit: Visit) -> None:
    async def end(session: str) -> None:
        await parts.attempt(visit.api.delete(path("me", "sessions", session)), "Logged out there")
        await refresh()

    def draw(rows: Rows) -> None:
        for row in rows:
            with parts.item(
                row["device"], f"From {row['address']}, last used {visit.when(row['used'])}", "devices"
            ):
                if row["current"]:
                    parts.badge("This one", "positive")
                else:
                    parts.icon_button("logout", f"Log out {row['device']}", partial(end, row["id"]))

    refresh = await parts.live(partial(visit.api.get, "/me/sessions"), draw)


async def _logins(visit: Visit) -> None:
    async def give(row: dict[str, Any]) -> None:
        with parts.dialog(f"A password for {row['name']}") as window:
            new = _password("Password").props("autofocus")
            parts.hint(f"{ADVICE} They log in as {row['name']}, and can then change it.")
            _finish(
                window,
                "Save",
                lambda: visit.api.put(path("logins", row["person"]), {"password": new.value}),
                new,
            )
        if await window:
            await refresh()

    async def remove(row: dict[str, Any]) -> None:
        detail = "They are logged out everywhere. What Lares knows of them stays, and so do their tokens."
        if await parts.confirm(f"Remove {row['name']}'s login?", "Remove", detail):
            await parts.attempt(visit.api.delete(path("logins", row["person"])), "Removed")
            await refresh()

    def draw(rows: Rows) -> None:
        if not rows:
            parts.empty(
                "group", "Nobody lives here yet", "Add people under People, then give them logins here."
            )
        for row in rows:
            state = f"password set {visit.when(row['changed'])}" if row["changed"] else "no login"
            with parts.item(row["name"], f"{RIGHTS[row['role']]}, {state}", "person"):
                if visit.me.password and row["person"] == visit.me.person:
                    parts.badge("You")
                    continue
                verb = "Reset password" if row["changed"] else "Give a login"
                ui.button(verb, on_click=partial(give, row)).props("flat")
                if row["changed"]:
                    parts.icon_button("delete", f"Remove {row['name']}'s login", partial(remove, row))

    with parts.card("Logins", "Owners run the house. Residents see what is theirs. Guests can only talk."):
        refresh = await parts.live(partial(visit.api.get, "/logins"), draw)


async def _tokens(visit: Visit) -> None:
    async def make() -> None:
        people = {row["id"]: row["name"] for row in await parts.attempt(visit.api.get("/people")) or ()}
        with parts.dialog("A new token") as window:
            name = ui.input("What it is for").props("autofocus")
            whose = ui.select(
                {"": "Nobody's: it can do everything", **people, MCP: FOR_MCP}, label="Whose it is", value=""
            )
            _finish(
                window,
                "Make",
                lambda: visit.api.post(
                    "/tokens",
                    {"name": name.value}
                    | ({"mcp": True} if whose.value == MCP else {"person": whose.value or None}),
                ),
                name,
            )
        if made := await window:
            with parts.dialog(f"The token {made['name']}") as shown:
                ui.label(made["token"]).classes("mono")
                parts.hint("Keep it now: it cannot be shown again.")
                with parts.box("line end"):
                    ui.button("Copy", on_click=lambda: ui.clipboard.write(made["token"])).props("flat")
                    ui.button("Done", on_click=shown.close)
            await refresh()

    async def revoke(name: str) -> None:
        if await parts.confirm(f"Revoke {name}?", "Revoke", "Whatever uses it stops working."):
            await parts.attempt(visit.api.delete(path("tokens", name)), "Revoked")
            await refresh()

    def draw(rows: Rows) -> None:
        if not rows:
            parts.empty("key", "No tokens", "A script or an app needs one to use the API.")
        for row in rows:
            whose = f"{row['person']}'s" if row["person"] else FOR_MCP if row["mcp"] else "Can do everything"
            with parts.item(row["name"], f"{whose}, made {visit.when(row['created'])}", "key"):
                parts.icon_button("delete", f"Revoke {row['name']}", partial(revoke, row["name"]))

    with parts.card("API tokens", "For scripts, apps and the command line on other machines.") as actions:
        with actions:
            ui.button("New token", icon="add", on_click=make).props("flat")
        refresh = await parts.live(partial(visit.api.get, "/tokens"), draw)
