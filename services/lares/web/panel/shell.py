"""What is around every page: the menu, the title, and who is logged in."""

from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from nicegui import PageArguments, ui

from lares.web.api.me import Me
from lares.web.panel import parts
from lares.web.panel.api import Api, Refusal
from lares.web.panel.visit import PAGES, Page, Visit
from lares_contracts.house import Inventory


async def frame(api: Api) -> None:
    me = Me.model_validate(await api.get("/me"))
    ui.colors(primary="#0b7285", positive="#2b8a3e", negative="#c92a2a", warning="#b35c00", dark="#1c2124")
    with ui.left_drawer(bordered=True, top_corner=True).props("width=232 breakpoint=860") as drawer:
        links = _menu(me)
    with ui.header().classes("bar"):
        ui.button(icon="menu", on_click=drawer.toggle, color=None).props('flat round aria-label="Menu"')
        with ui.element("h1"):
            heading = ui.label()
        ui.space()
        if me.demo:
            parts.badge("Demo house", "warning")

    def show(address: str) -> None:
        current = PAGES.get(urlsplit(address).path.rstrip("/") or "/")
        heading.text = current.title if current else "Not found"
        ui.context.client.title = heading.text
        for path, link in links.items():
            link.props("aria-current=page") if current and path == current.path else link.props(
                remove="aria-current"
            )

    router = ui.context.client.sub_pages_router
    router.on_path_changed(show)
    show(router.current_path)
    ui.sub_pages({each.path: _builder(each, api) for each in PAGES.values()}).classes("page")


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


def _builder(page: Page, api: Api) -> Callable[[PageArguments], Awaitable[None]]:
    async def build(arguments: PageArguments) -> None:
        try:
            me = Me.model_validate(await api.get("/me"))
            if not page.open_to(me):
                return parts.empty("lock", "This page is not for your login", "Ask an owner of the house.")
            ui.page_title(f"{page.title} · Lares")
            zone = Inventory(time_zone=me.time_zone).zone
            await page.build(Visit(api, me, zone, dict(arguments.query_parameters)))
        except Refusal as refusal:
            parts.refused(refusal)
        return None

    return build
