"""The Routines page, in Chromium."""

from playwright.async_api import expect

from tests.rig.browser import chromium, visitor
from tests.rig.own_routine import porch


async def choose(page, label, option):
    await page.get_by_role("combobox", name=label, exact=True).last.locator("xpath=..").click()
    await page.get_by_role("option", name=option).first.click()


async def test_an_owner_sets_a_routine_up_and_tries_it(broker, monkeypatch):
    expect.set_options(timeout=30_000)
    async with (
        porch(broker, monkeypatch) as web,
        chromium() as browser,
        visitor(browser, web, await web.add("Ana", "owner")) as page,
    ):
        await page.goto("/routines")
        card = page.locator("section", has=page.get_by_role("heading", name="Porch"))
        await expect(card.get_by_role("button", name="Try it")).to_be_disabled()
        await card.get_by_role("switch").click()
        await expect(card.get_by_role("button", name="Snooze")).to_be_visible()
        await card.get_by_role("link", name="Settings").click()

        await choose(page, "Lamp", "Floor Lamp")
        await expect(page.get_by_text("Choose a lamp.")).to_have_count(0)
        await page.get_by_role("textbox", name="Waits").fill("1, soon")
        await page.keyboard.press("Enter")
        await expect(page.get_by_text("valid integer")).to_be_visible()
        await page.get_by_role("button", name="Add: Callers").click()
        await choose(page, "Person", "Ana")
        await page.get_by_role("dialog").get_by_role("button", name="Add").click()
        await expect(page.get_by_role("dialog")).to_have_count(0)
        await page.get_by_label("Knocks", exact=True).fill("4")
        await page.keyboard.press("Enter")
        await choose(page, "Rooms", "Kitchen")
        await page.keyboard.press("Escape")
        await expect(page.get_by_text("Saved")).to_have_count(3)
        view = (await web.api.get("/routines/porch")).json()
        wanted = {"rooms": ["kitchen"], "waits": [5, 5], "callers": [{"person": "ana", "knocks": 4}]}
        assert view["enabled"] and {key: view["settings"][key] for key in wanted} == wanted

        await page.get_by_role("button", name="Try it").click()
        await page.get_by_role("button", name="Start").click()
        await page.get_by_label("Your answer").fill("yes")
        await page.keyboard.press("Enter")
        for text in ("Shall I light it?", "Confirmed", "You said yes", "Finished"):
            await expect(page.get_by_role("dialog").get_by_text(text)).to_be_visible()
        await expect(page.locator("main img, main b")).to_have_count(0)
