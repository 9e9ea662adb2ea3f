"""What is around every page: the menu, the title, and who is logged in."""

import asyncio
import logging
from urllib.parse import urlsplit

from nicegui import PageArguments, ui

from lares.runtime.tasks import until_set
from lares.web.api.me import Me
from lares.web.panel import parts
from lares.web.panel.api import Api, Refusal
from lares.web.panel.visit import PAGES, Page, Visit
from lares_contracts.house import Inventory

log = logging.getLogger(__name__)

APPROVALS_SECONDS = 3
FIRST_PAGE_SECONDS = 0.5
"""A page that is built within this comes with the first response, and need not wait for the socket."""


async def frame(api: Api) -> None:
    me, client, built = Me.model_validate(await api.get("/me")), ui.context.client, asyncio.Event()
    ui.colors(primary="#0b7285", positive="#2b8a3e", negative="#c92a2a", warning="#b35c00", dark="#1c2124")
    with ui.header().classes("bar"):
        ui.link("Skip to the page", "#page").classes("skip").on(
            "click.prevent", js_handler="() => document.querySelector('.page').focus()"
        )
        opener = ui.button(icon="menu", color=None).props('flat round aria-label="Menu"')
        heading = ui.label().classes("heading").props("role=heading aria-level=1")
        await _approvals(api)
        if me.demo:
            parts.badge("Demo house", "warning")
    # With no value, NiceGUI would ask the browser for one, and log a traceback if that is slow to answer.
    with ui.left_drawer(value=False, bordered=True, top_corner=True) as drawer:
        drawer.props("width=232 breakpoint=860 show-if-above")
        links = _menu(me)
    opener.on("click", js_handler=f"() => runMethod({drawer.id}, 'toggle', [])")
    # Only where it lies over the page, as on a phone.
    close = f"() => innerWidth <= 860 && runMethod({drawer.id}, 'hide', [])"
    for link in links.values():
        link.on("click", js_handler=close).on("keydown.esc", js_handler=close)
    opener.on("keydown.esc", js_handler=close)

    async def show(arguments: PageArguments) -> None:
        path = urlsplit(client.sub_pages_router.current_path).path.rstrip("/") or "/"
        page = PAGES.get(path)
        heading.text = page.title if page else "Not found"
        ui.page_title(f"{heading.text} · Lares")
        for target, link in links.items():
            link.props["aria-current"] = "page" if target == path else "false"
        arguments.frame.props["aria-busy"] = "true"
        await _build(page, api, dict(arguments.query_parameters))
        arguments.frame.props.update({"aria-busy": "false", "data-path": path})
        built.set()

    ui.sub_pages({"/": show}, show_404=False).classes("page").props("tabindex=-1")
    await until_set(built, FIRST_PAGE_SECONDS)


def _menu(me: Me) -> dict[str, ui.link]:
    links = {}
    with ui.element("div").classes("brand"):
        ui.element("img").props('src="/static/lares.svg" alt=""')
        ui.label("Lares")
    with ui.element("nav").classes("menu").props('aria-label="Pages"'):
        for each in sorted(PAGES.values(), key=lambda each: each.order):
            if each.icon and each.open_to(me):
                with ui.link(target=each.path) as links[each.path]:
                    ui.icon(each.icon)
                    ui.label(each.title)
    ui.space()
    with (
        ui.element("nav").classes("menu").props('aria-label="Account"'),
        ui.link(target="/account") as links["/account"],
    ):
        ui.icon("account_circle")
        ui.label(me.name)
    return links


async def _approvals(api: Api) -> None:
    with ui.link(target="/").classes("badge negative waiting") as link:
        ui.icon("lock_open")
        label = ui.label().props("aria-live=polite")

    async def count() -> None:
        try:
            waiting = len(await api.get("/approvals"))
        except Refusal as refusal:
            waiting, timer.active = 0, refusal.status not in (401, 403)
        label.text = f"{waiting} to approve" if waiting else ""
        link.set_visibility(bool(waiting))

    timer = ui.timer(APPROVALS_SECONDS, count, immediate=False)
    await count()


async def _build(page: Page | None, api: Api, query: dict[str, str]) -> None:
    if not page:
        parts.empty("explore_off", "There is no such page", "The link may be old, or mistyped.")
        ui.link("Go to the first page", "/").classes("self-center")
        return
    try:
        me = Me.model_validate(await api.get("/me"))
        if page.open_to(me):
            await page.build(Visit(api, me, Inventory(time_zone=me.time_zone).zone, query))
        else:
            parts.empty("lock", "This page is not for your login", "Ask an owner of the house.")
    except Refusal as refusal:
        parts.refused(refusal)
    except Exception:
        log.exception("The page %s failed.", page.path)
        parts.empty("error_outline", "This page failed", "Reload to try again. The log of web has the cause.")
