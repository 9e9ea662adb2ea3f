"""The frame, and the Settings, Budget, Traces and Health pages, in Chromium. The tests share one house."""

import asyncio
import re

import pytest
import pytest_asyncio
from nicegui import Client, ui
from playwright.async_api import expect

from lares.web.panel import forms, shell
from lares.web.panel.pages.settings.grouping import GROUPS, grouped
from lares.web.panel.visit import Page
from tests.rig import mcp_server
from tests.rig.broker import until
from tests.rig.browser import PHONE, chromium, visitor
from tests.rig.hub import Hub
from tests.rig.llm import KEY, Llm, control
from tests.rig.logins import session
from tests.rig.machine import Pc

pytestmark = pytest.mark.asyncio(loop_scope="module")
MARKUP = "<img src=x onerror=boom()><b>{{7*7}}</b>"


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    with Llm() as llm, Hub(tmp_path_factory.mktemp("panel-settings"), llm.environment) as hub:
        hub.llm = llm
        yield hub


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    expect.set_options(timeout=20_000)
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def page(browser, hub):
    async with visitor(browser, hub, hub.token) as page:
        yield page
        await expect(page.locator("main img, main b, .dialog img, .dialog b")).to_have_count(0)
    assert "Traceback" not in hub.log.read_text()


async def press(within, name):
    await within.get_by_role("button", name=name, exact=True).click()


async def enter(page, label, text):
    await page.get_by_label(label, exact=True).fill(text)
    await page.get_by_label(label, exact=True).press("Enter")


def setting(hub, key):
    return hub.api.get(f"/settings/{key}").json()["value"]


async def test_every_setting_is_in_a_group_and_a_new_one_needs_no_listing(hub):
    shown = [key for group in GROUPS.values() for key in group.keys]
    assert sorted(shown) == sorted(row["key"] for row in hub.api.get("/settings").json())
    assert forms.WORDS["settings"].keys() <= set(shown)
    groups = grouped(["garden.hose", "llm.heat", "pets"], forms.WORDS["groups"])
    assert [groups[name].keys for name in ("garden", "thinking", "general")] == [
        ["garden.hose"],
        ["llm.heat"],
        ["pets"],
    ]


async def test_a_page_whose_builder_fails_says_so():
    class Api:
        async def get(self, _):
            return {"person": None, "name": "Owner", "rights": "owner", "time_zone": "UTC", "demo": True}

    async def broken(_):
        raise KeyError("quince")

    with Client(ui.page("/broken")) as client:
        await shell._build(Page("/broken", "Broken", None, 0, "owner", broken), Api(), {})
    texts = " ".join(each.text for each in client.elements.values() if isinstance(each, ui.label))
    assert "This page failed" in texts and "quince" not in texts


async def test_a_setting_is_found_refused_saved_and_put_back(page, hub):
    usual = setting(hub, "wake.threshold")
    await page.goto("/settings")
    await page.get_by_label("Search the settings").fill("false wakes")
    await enter(page, "Wake threshold", "7")
    await expect(page.locator(".note.negative")).to_contain_text("less than")
    await enter(page, "Wake threshold", "0.7")
    await expect(page.locator(".note.positive, .note.warning")).to_be_visible()
    assert setting(hub, "wake.threshold") == 0.7
    await press(page, "Back to the default: Wake threshold")
    await expect(page.get_by_label("Wake threshold", exact=True)).to_have_value(str(usual))
    assert setting(hub, "wake.threshold") == usual


async def test_pickers_store_what_was_picked(page, hub):
    await page.goto("/settings?key=quiet.starts")
    await enter(page, "Quiet hours start", "22:15")
    await expect(page.locator(".note.positive, .note.warning")).to_be_visible()
    await page.goto("/settings?key=personas.night")
    await page.locator(".q-select", has_text="At night").click()
    await page.get_by_role("option", name="Another each day").click()
    await expect(page.locator(".note.positive, .note.warning")).to_be_visible()
    assert (setting(hub, "quiet.starts"), setting(hub, "personas.night")) == ("22:15", "rotate")


async def test_secrets_are_write_only_and_variables_lock(page, hub):
    await page.goto("/settings?group=thinking")
    await expect(page.get_by_label("Main model", exact=True)).to_be_disabled()
    await expect(page.get_by_text("LARES_LLM_KEY")).to_be_visible()
    assert KEY not in await page.content()
    await page.goto("/settings?key=kasa.password")
    await enter(page, "TP-Link password", "quince-jam")
    await expect(page.get_by_placeholder("Set, and never shown")).to_have_value("")
    await page.reload()
    assert "quince-jam" not in await page.content()
    await press(page, "Remove: TP-Link password")
    await press(page.get_by_role("dialog"), "Remove")
    await expect(page.get_by_placeholder("Not set")).to_be_visible()
    assert setting(hub, "kasa.password") is None


async def test_engines_are_added_tested_ranked_and_removed(page, hub):
    await page.goto("/settings?group=thinking")
    for name in ("one", "two"):
        await press(page, "Add an engine")
        form = page.get_by_role("dialog")
        await enter(form, "Name", name)
        await expect(form.get_by_role("alert")).to_contain_text("needs a model")
        await form.get_by_label("Address").fill(hub.llm.url)
        await enter(form, "Model", hub.llm.settings["model"])
        await expect(form).to_have_count(0)
    await press(page, "Move two up")
    await expect(page.get_by_text("2. two")).to_be_visible()
    hub.llm.will("OK")
    await press(page, "Test two")
    await expect(page.get_by_text("It answers.")).to_be_visible()
    for name in ("one", "two"):
        await press(page, f"Remove {name}")
        await press(page.get_by_role("dialog"), "Remove")
        await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.get_by_text(re.compile(r"\d\. (one|two)"))).to_have_count(0)
    assert [row["id"] for row in hub.api.get("/engines").json()] == ["main", "whisper", "piper"]


async def test_an_audio_server_is_asked_for_its_models(hub):
    hub.llm.routes["/v1/models"] = {"data": []}
    hub.api.post(
        "/engines", json={"id": "ears", "kind": "transcription", "url": hub.llm.url}
    ).raise_for_status()
    tested = hub.api.post("/engines/ears/test")
    hub.api.delete("/engines/ears")
    assert "Its server answers" in tested.json()["text"]
    assert hub.api.post("/engines/ears/test").status_code == 404


async def test_a_kind_of_announcement_is_changed_and_files_download(page, hub):
    await page.goto("/settings?group=announcements")
    ringing = page.locator("details", has_text="A timer or an alarm")
    await ringing.locator("summary").click()
    await ringing.locator(".q-select", has_text="Priority").click()
    await page.get_by_role("option", name="Emergency").click()
    await expect(ringing.get_by_text("Saved")).to_be_visible()
    assert {row["id"]: row["priority"] for row in hub.api.get("/features").json()}["ringing"] == "emergency"
    for group, text in (("backup", "Download a backup"), ("home-assistant", "Download the dashboard")):
        await page.goto(f"/settings?group={group}")
        async with page.expect_download() as download:
            await page.get_by_text(text).click()
        assert (await (await download.value).path()).stat().st_size > 500


async def test_a_turn_shows_on_the_bus_in_traces_and_in_the_budget(page, hub):
    await page.goto("/health?tab=bus")
    await page.get_by_label("Filter").fill("ended")
    hub.llm.will(control("light.kitchen_light", "turn_on"))
    await asyncio.to_thread(hub.say, f"I cannot see my quince by the kitchen light {MARKUP}")
    await expect(page.locator(".tail tbody tr")).to_have_count(1)
    await expect(page.locator(".tail tbody tr")).to_contain_text("route: agent")
    assert "quince" not in hub.api.get("/bus").text
    await press(page, "Pause")
    await expect(page.get_by_role("button", name="Resume")).to_be_visible()

    await page.get_by_role("link", name="Traces").click()
    await page.get_by_role("link", name=MARKUP).click()
    for text in ("so it went to the LLM", "The model called control_devices", "Where the time went"):
        await expect(page.get_by_text(text)).to_be_visible()
    await expect(page.locator(".badge", has_text="Confirmed")).to_be_visible()
    await expect(page.locator("details", has_text="To the model")).to_contain_text(MARKUP)
    assert KEY not in await page.content()

    await page.get_by_role("link", name="Budget").click()
    await expect(page.get_by_text("100% left")).to_be_visible()
    await expect(page.locator(".columns .free")).to_have_count(1)
    await page.get_by_text("The figures").last.click()
    await expect(page.get_by_role("cell", name="(thinking)")).to_be_visible()


async def test_the_frame_fits_a_phone_and_counts_approvals(browser, hub):
    async with visitor(browser, hub, hub.token, PHONE) as page:
        await page.goto("/nowhere")
        await expect(page.get_by_text("There is no such page")).to_be_visible()
        await page.keyboard.press("Tab")
        await expect(page.get_by_role("link", name="Skip to the page")).to_be_focused()
        await page.keyboard.press("Enter")
        await expect(page.locator(".page")).to_be_focused()
        await press(page, "Menu")
        await page.get_by_role("link", name="Health").click()
        await expect(page.get_by_role("heading", level=1)).to_have_text("Health")
        await expect(page).to_have_title("Health · Lares")
        await expect(page.locator(".brand")).not_to_be_in_viewport()
        await asyncio.to_thread(hub.say, "unlock the front door", room="hall")
        await expect(page.get_by_role("link", name="1 to approve")).to_be_visible()
        assert await page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


async def test_a_service_is_repaired_at_the_owners_wish(page):
    await page.goto("/health")
    presence = page.locator("details", has_text="Presence")
    await presence.locator("summary").click()
    await press(presence, "Repair")
    await press(page.get_by_role("dialog"), "Repair")
    await expect(presence.get_by_text("Tried to restart")).to_be_visible(timeout=60_000)


async def test_a_resident_has_none_of_it(browser, hub):
    for name in ("Alex", "Sam"):
        hub.api.post("/people", json={"name": name}).raise_for_status()
    _, token = session(hub, "alex"), session(hub, "sam")
    async with visitor(browser, hub, token) as page:
        for address in ("/settings", "/budget", "/health?tab=bus"):
            await page.goto(address)
            await expect(page.get_by_text("This page is not for your login")).to_be_visible()
        assert (await page.request.get("/api/bus")).status == 403


async def test_a_machine_and_its_command_are_set_up_and_then_obey(page, hub, tmp_path):
    with Pc(tmp_path) as pc:
        await page.goto("/settings?group=machines")
        await press(page, "Add a machine")
        given = {"Name, as you say it": "Games PC", "Address": "127.0.0.1", "SSH port": str(pc.port)}
        for label, text in (given | {"SSH user": "gamer", "MAC address, to wake it": "nope"}).items():
            await page.get_by_label(label, exact=True).fill(text)
        await press(page, "Test and save")
        await expect(page.get_by_text("should be a MAC address")).to_be_visible()
        await page.get_by_label("MAC address, to wake it").fill("")
        await press(page, "Test and save")
        await expect(page.get_by_role("dialog").get_by_text(pc.host_key.get_fingerprint())).to_be_visible()
        pc.authorized.append(await page.get_by_text("ssh-ed25519 ").inner_text())
        await press(page, "Done")
        await press(page, "Add a command to Games PC")
        await page.get_by_label("Name, as you say it").fill("Game")
        await page.get_by_label("Command line").fill(f"true '{MARKUP}'")
        await page.get_by_text("Its owner's recognised voice is enough").click()
        await press(page, "Save")
        await expect(page.get_by_text("Trusted", exact=True)).to_be_visible()
        owner = hub.api.get("/machines").json()[0]["owner"]
        assert "game has started" in hub.say("start the game", person=owner)["reply"]
        await press(page, "Remove Games PC")
        await press(page.get_by_role("dialog"), "Remove")
        await expect(page.get_by_text("No machines")).to_be_visible()


async def test_an_mcp_server_is_added_and_a_tool_is_freed(page, hub, tmp_path):
    await page.goto("/settings?group=reach")
    await press(page, "Add a server")
    await page.get_by_label("Name", exact=True).fill("Notes")
    await page.get_by_label("Address, or a program").fill(mcp_server.install(hub.data, tmp_path / "notes"))
    await press(page, "Fetch its tools and save")
    await expect(page.get_by_text("Read the shared notes.")).to_be_visible()
    await page.get_by_label("Use of read_notes").click()
    await page.get_by_role("option", name="Free").click()
    await until(lambda: hub.api.get("/mcp-servers").json()[0]["tools"][0]["use"] == "free")
    hub.api.delete("/mcp-servers/notes").raise_for_status()
