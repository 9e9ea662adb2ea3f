"""The first run, in a real browser, with a real Home Assistant and its broker."""

import asyncio
import os
import re
from contextlib import AsyncExitStack
from pathlib import Path

from playwright.async_api import expect

from lares.web.panel.pages.setup.features import GROUPS
from lares.web.panel.pages.setup.llm import KINDS, kind_of
from lares.web.settings import KEYS
from tests.rig.browser import DESKTOP, PHONE, chromium, visitor
from tests.rig.discovery import LOGIN, TheirBroker
from tests.rig.home_assistant import HomeAssistant
from tests.rig.hub import Hub
from tests.rig.llm import KEY, Llm, Refusal
from tests.rig.logins import PASSWORD
from tests.rig.satellite import Satellite
from tests.rig.voices import speech

expect.set_options(timeout=90_000)
MARKUP = "<img src=x onerror=alert(1)>"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settings(hub):
    return {row["key"]: row["value"] for row in hub.api.get("/settings").json()}


async def picture(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        for size, scheme in [(PHONE, "dark"), (DESKTOP, "light")]:
            await page.set_viewport_size(size)
            await page.emulate_media(color_scheme=scheme)
            await page.wait_for_timeout(500)
            await page.screenshot(path=Path(folder) / f"{name}-{scheme}.png")


async def at(page, title):
    await expect(page.locator(".setup-title")).to_have_text(title)
    await expect(button(page, "Skip")).to_be_visible()
    await page.wait_for_function("window.did_handshake")


async def onward(page, title):
    await picture(page, (await page.locator(".setup-title").inner_text()).replace(" ", "-"))
    await button(page, "Continue").click()
    await at(page, title)


async def tried(page, verdict, fields):
    for label, text in fields.items():
        await page.get_by_label(label, exact=True).fill(text)
    await button(page, "Test and save").click()
    await expect(page.locator(".setup-verdict")).to_contain_text(re.compile(verdict))


async def welcomed(page, hub):
    page.set_default_timeout(90_000)
    await page.goto(re.search(r"http://\S+/welcome#\S+", hub.log.read_text())[0])
    await page.get_by_label("Your name").fill("Ana")
    await page.keyboard.press("Tab")
    await page.keyboard.type(f"{PASSWORD}\n")
    await at(page, "Connect Home Assistant")


async def test_from_the_printed_link_through_every_step_to_a_typed_and_a_spoken_turn(tmp_path):
    heard = speech(1.0, "turn off the kitchen lights", 3.0).write(tmp_path / "said.wav")
    async with AsyncExitStack() as stack:
        hub = Hub(tmp_path / "hub")
        hub.start(wait=False)
        stack.callback(hub.stop)
        ha, llm = stack.enter_context(HomeAssistant(tmp_path / "ha")), stack.enter_context(Llm())
        theirs = await stack.enter_async_context(TheirBroker(tmp_path / "theirs"))
        ha.add_mqtt(theirs.port, **LOGIN)
        ha.expose("lock.front_door")
        hub.cli("status", "--wait", "400")
        satellite = await stack.enter_async_context(Satellite())
        browser = await stack.enter_async_context(chromium(microphone=heard))
        page = await stack.enter_async_context(visitor(browser, hub))
        await welcomed(page, hub)

        before = settings(hub)
        await tried(page, "Not saved.*refused the token", {"Address": ha.url, "Access token": "wrong"})
        assert settings(hub) == before
        await picture(page, "refused")
        await tried(page, "Saved.*Test house", {"Access token": ha.token})
        await onward(page, "Check what Lares may reach")
        await expect(page.get_by_text("Demo house")).to_have_count(0)
        await expect(page.get_by_text("Front Door", exact=True)).to_be_visible()
        await page.get_by_role("tab", name="All devices").click()
        await page.get_by_label("Search devices").fill("bed light")
        await expect(page.get_by_role("listitem")).to_have_text([re.compile("Bed Light")])

        await onward(page, "Show Lares in Home Assistant")
        login = {"Broker's address": theirs.url, "User name": LOGIN["username"], "Password": "wrong"}
        await tried(page, "Not saved.*refused the login", login)
        assert settings(hub)["discovery.url"] is None
        await tried(page, "Saved", {"Password": LOGIN["password"]})
        await asyncio.to_thread(ha.wait_for_state, "switch.lares_do_not_disturb", "off")

        await onward(page, "Choose an LLM")
        await page.get_by_role("radio", name="Anthropic").click()
        await expect(page.get_by_text("This leaves the house")).to_be_visible()
        await page.get_by_role("radio", name="An OpenAI-style server").click()
        await expect(page.get_by_label("Address", exact=True)).to_be_visible()
        llm.will(Refusal(401, f"{MARKUP} is no key"))
        await tried(page, "Not saved.*<img src=x", {"Address": llm.url, "Model": "small", "API key": KEY})
        llm.will("OK")
        await tried(page, "Saved.*small answers", {})

        await onward(page, "Choose a language and a voice")
        await button(page, "Listen to Lares").click()
        await page.wait_for_function("document.querySelector('audio')?.duration > 0.3")
        await expect(page.locator("audio")).to_be_visible()

        await onward(page, "Who lives here?")
        await button(page, "Add a person").click()
        await page.get_by_label("Name", exact=True).fill("Bo")
        await button(page, "Add").click()
        await expect(page.get_by_text("Bo", exact=True)).to_be_visible()
        await page.get_by_label("PIN", exact=True).fill("4711")
        await page.get_by_label("PIN", exact=True).press("Enter")
        await expect(page.get_by_text("Saved", exact=True)).to_be_visible()

        await onward(page, "Give rooms a voice")
        await page.get_by_role("link", name="Finish later").click()
        await expect(page.get_by_text("Set-up is not finished")).to_be_visible()
        await picture(page, "banner")
        await page.get_by_role("link", name="Continue").click()
        await at(page, "Give rooms a voice")
        await add_satellite(page, satellite)
        await expect(page.get_by_text("Connected", exact=True)).to_be_visible()

        await onward(page, "Choose what Lares does")
        for count, name in enumerate(("Quiet hours", "Lower the music", "Choose who answers by topic"), 1):
            await page.get_by_role("switch", name=name).click()
            await expect(page.locator(".note:not(:empty)")).to_have_count(count)
        now = settings(hub)
        assert (now["quiet.ends"], now["media.duck"], now["personas.by_topic"]) == ("23:00", 100, True)
        assert now["guard.pin"] and now["llm.model"] == "openai/small"

        await onward(page, "Say something")
        llm.will("Because air scatters blue light the most.")
        await page.get_by_label("Message").fill("why is the sky blue?")
        await page.get_by_label("Message").press("Enter")
        await expect(page.locator(".theirs").last).to_contain_text("scatters blue light")
        assert ha.state("light.kitchen_lights") == "on"
        await button(page, "Microphone").click()
        await expect(page.locator(".deed")).to_have_text(re.compile("Kitchen Lights.*Confirmed"))
        assert ha.state("light.kitchen_lights") == "off"
        await picture(page, "talk")
        await button(page, "Finish").click()
        await page.wait_for_url(f"{hub.url}/")

        progress = hub.api.get("/setup").json()
        assert (progress["status"], [*progress["steps"].values()]) == ("finished", ["done"] * 9)
        assert not [secret for secret in (ha.token, KEY, LOGIN["password"]) if secret in hub.log.read_text()]


async def add_satellite(page, satellite):
    await button(page, "Add a satellite").click()
    await page.locator(".q-select").filter(has_text="Kind").click()
    await page.get_by_role("option", name="A Wyoming satellite").click()
    await page.get_by_label("Address").fill(satellite.url)
    await button(page, "Add").click()


def test_the_tables_fit_the_settings():
    assert {switch["key"] for group in GROUPS.values() for switch in group if "key" in switch} <= {*KEYS}
    for name, kind in KINDS.items():
        assert kind_of(kind.prefix + kind.model, kind.url) == name


async def test_a_run_that_skips_everything_changes_nothing_and_can_be_run_again(tmp_path):
    with Hub(tmp_path / "hub", {"LARES_LLM_KEY": KEY}) as hub:
        async with chromium() as browser, visitor(browser, hub, size=PHONE) as page:
            await welcomed(page, hub)
            before = settings(hub)
            for number in range(1, 8):
                await expect(page.get_by_text(f"Step {number} of 7")).to_be_visible()
                await expect(button(page, "Skip")).to_be_in_viewport()
                assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
                if number == 2:
                    await page.get_by_role("radio", name="Anthropic").click()
                    await expect(page.get_by_label("API key")).to_be_disabled()
                await button(page, "Skip").click()
            await page.wait_for_url(f"{hub.url}/")
            await button(page, "Turn on the kitchen light").click()
            await expect(page.locator(".deed")).to_contain_text("Confirmed")
            await expect(page.locator(".setup-banner")).to_have_count(0)
            assert settings(hub) == before

            await page.goto("/setup")
            await expect(page.get_by_text("Skipped")).to_have_count(7)
            await page.wait_for_function("window.did_handshake")
            await picture(page, "summary")
            await button(page, "Run it again").click()
            await at(page, "Connect Home Assistant")
            await page.get_by_role("link", name="Finish later").click()
            await button(page, "Hide this reminder").click()
            await expect(page.locator(".setup-banner")).to_be_hidden()
            assert hub.api.get("/setup").json() == {"status": "dismissed", "steps": {}}
