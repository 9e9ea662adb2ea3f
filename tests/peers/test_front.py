"""The first run, logging in and the account page, in Chromium."""

import asyncio
import json
import os
import re
from pathlib import Path

import httpx
import pytest
from playwright.async_api import expect
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.rig.browser import DESKTOP, PHONE, chromium, visitor
from tests.rig.hub import Hub
from tests.rig.logins import PASSWORD, session

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    with Hub(tmp_path_factory.mktemp("hub")) as hub:
        yield hub


def member(hub, name, role):
    hub.api.post("/people", json={"name": name, "role": role}).raise_for_status()
    return session(hub, name.lower())


async def send(page, name, password):
    await page.keyboard.type(name)
    await page.keyboard.press("Tab")
    await page.keyboard.type(f"{password}\n")


async def picture(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        for size, scheme in ((PHONE, "dark"), (DESKTOP, "light")):
            await page.set_viewport_size(size)
            await page.emulate_media(color_scheme=scheme)
            await page.wait_for_timeout(600)
            await page.screenshot(path=Path(folder) / f"{name}-{scheme}.png")


async def test_from_the_printed_link_to_a_new_password(hub):
    link = re.search(r"http://\S+/welcome#\S+", hub.log.read_text())[0].replace("http:", "https:")
    hub_url, name = link.partition("/welcome")[0], "Ana <b>"
    async with chromium() as browser, visitor(browser, hub) as page:
        await page.goto(link)
        await expect(page.get_by_label("Your name")).to_be_focused()
        await picture(page, "welcome")
        await send(page, name, PASSWORD)
        await page.wait_for_url("**/setup")

        hub.api.post("/people", json={"name": "Bo"})
        await page.goto(f"{hub_url}/account")
        await page.get_by_role("button", name="Give a login").click()
        await page.get_by_label("Password", exact=True).fill("short")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("10 to 256")
        await page.get_by_label("Password", exact=True).fill(PASSWORD)
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("button", name="Reset password")).to_be_visible()
        await page.get_by_role("button", name="New token").click()
        await page.get_by_label("What it is for").fill("laptop")
        await page.keyboard.press("Enter")
        await expect(page.get_by_text(re.compile("^lares_"))).to_be_visible()
        await page.get_by_role("button", name="Done").click()
        await expect(page.get_by_role("heading", name=name)).to_be_visible()
        await picture(page, "account")

        await page.get_by_role("button", name="Change password").click()
        await page.get_by_label("Current password").fill(PASSWORD)
        await page.get_by_label("New password").fill("a newer one still")
        await page.keyboard.press("Enter")
        await expect(page).to_have_url(re.compile("/login"), timeout=30_000)
        await page.goto(f"{hub_url}/account")
        await send(page, name, PASSWORD)
        await expect(page.get_by_role("alert")).to_contain_text("do not match")
        await picture(page, "login")
        await page.get_by_label("Password", exact=True).fill("a newer one still")
        await page.keyboard.press("Enter")
        await page.get_by_role("button", name="Log out", exact=True).click()
        await page.wait_for_url("**/login")
        assert (await page.request.get(f"{hub_url}/api/me")).status == 401


async def test_every_page_refuses_those_below_its_rights(hub, monkeypatch, tmp_path):
    monkeypatch.setenv("NICEGUI_STORAGE_PATH", str(tmp_path))
    from lares.web.panel import site, visit

    assert site and {"/account", "/settings"} <= visit.PAGES.keys()
    for path in visit.PAGES:
        for headers in ({}, {"Cookie": "lares_session=wrong"}):
            answer = httpx.get(hub.url + path, headers=headers, trust_env=False)  # noqa: ASYNC210
            assert answer.headers["location"].startswith("/login"), path
    member(hub, "Flo", "owner")
    async with chromium() as browser:
        for name, role in (("Cy", "resident"), ("Di", "guest")):
            above = visit.RIGHTS[visit.RIGHTS.index(role) + 1 :]
            async with visitor(browser, hub, member(hub, name, role)) as page:
                for path in [path for path, each in visit.PAGES.items() if each.rights in above]:
                    await page.goto(path)
                    await expect(page.get_by_text("This page is not for your login")).to_be_visible()
                await page.goto("/account")
                await expect(page.get_by_text("This one")).to_be_visible()
                await expect(page.get_by_text("API tokens")).to_have_count(0)
                hub.api.delete(f"/logins/{name}").raise_for_status()
                await expect(page).to_have_url(re.compile("/login"), timeout=30_000)


async def test_a_tab_obeys_only_the_login_that_opened_it(hub):
    guest = {"Authorization": f"Bearer {member(hub, 'Ed', 'guest')}"}
    address = f"ws{hub.url.removeprefix('http')}/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
    async with chromium() as browser, visitor(browser, hub, hub.token) as page:
        sent = []
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
        await page.goto("/account")
        await page.get_by_role("button", name="New token").click()
        await page.get_by_role("button", name="Cancel").click()
        await expect(page.get_by_label("What it is for")).to_have_count(0)
        tab, click = await page.evaluate("clientId"), next(each for each in sent if '"event"' in each)

        with pytest.raises(InvalidStatus, match="403"):
            await connect(f"{address}&client_id={tab}", additional_headers=guest, proxy=None)
        upload = await asyncio.to_thread(
            hub.api.post, f"{hub.url}/_nicegui/client/{tab}/upload/1", headers=guest
        )
        assert upload.status_code == 403
        async with connect(address, additional_headers=guest, proxy=None) as socket:
            await socket.recv()
            await socket.send("40")
            await socket.recv()
            joining = json.dumps(["handshake", {"client_id": tab, "tab_id": "a", "document_id": "b"}])
            for number, message in enumerate([joining, click.removeprefix("42")]):
                await socket.send(f"42{number}{message}")
                assert await socket.recv() == f"43{number}[false]"
