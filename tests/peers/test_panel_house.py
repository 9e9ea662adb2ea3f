"""The pages for people, rooms, devices, personas and memory, in Chromium. The tests share one house."""

import asyncio
import json

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.rig.browser import chromium, visitor
from tests.rig.hub import Hub
from tests.rig.kasa import Device
from tests.rig.logins import session
from tests.rig.satellite import Satellite
from tests.rig.voices import speech

pytestmark = pytest.mark.asyncio(loop_scope="module")
MARKUP = "<img src=x onerror=boom()><b>{{7*7}}</b>"
SLOW = 60_000
SENTENCE = "The quick brown fox jumps over the lazy dog, and then it runs home."


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    with Hub(tmp_path_factory.mktemp("panel-house")) as hub:
        hub.no_quiet_hours()
        for name in ("Alex", "Sam"):
            hub.api.post("/people", json={"name": name}).raise_for_status()
        hub.sessions = {person: session(hub, person) for person in ("alex", "sam")}
        yield hub


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser(hub):
    async with chromium(speech(SENTENCE).write(hub.folder / "microphone.wav")) as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def page(browser, hub):
    expect.set_options(timeout=15_000)
    async with visitor(browser, hub, hub.sessions["alex"]) as page:
        yield page
        await expect(page.locator("main img, main b, .dialog img, .dialog b")).to_have_count(0)
    assert "lares/web/panel" not in hub.log.read_text(), "A page raised."


async def press(within, name):
    await within.get_by_role("button", name=name, exact=True).click()


async def finish(page, verb):
    await press(page.get_by_role("dialog").last, verb)
    await expect(page.get_by_role("dialog")).to_have_count(0, timeout=SLOW)


async def choose(page, label, option):
    await page.get_by_role("combobox", name=label, exact=True).locator("xpath=..").click()
    await page.get_by_role("option", name=option, exact=True).click()
    await expect(page.get_by_role("listbox")).to_have_count(0)


async def upload(page, button, name, content):
    async with page.expect_file_chooser() as chooser:
        await press(page, button)
    await (await chooser.value).set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def row(page, text):
    return page.get_by_role("listitem").filter(has_text=text)


def texts(hub, **query):
    return [fact["text"] for fact in hub.api.get("/memory", params=query).json()["facts"]]


async def test_a_memory_stays_text_and_is_deleted_only_after_a_yes(page, hub):
    await page.goto("/memory")
    await press(page, "Add a memory")
    await page.get_by_label("Memory", exact=True).fill(MARKUP)
    await page.keyboard.press("Enter")
    await press(page, f"Pin: {MARKUP}")
    await expect(row(page, MARKUP)).to_contain_text("Pinned")
    await press(page, f"Delete: {MARKUP}")
    await expect(page.get_by_role("dialog")).to_contain_text(MARKUP)
    await finish(page, "Cancel")
    assert MARKUP in texts(hub, person="alex")
    await press(page, f"Delete: {MARKUP}")
    await finish(page, "Delete")
    await expect(row(page, MARKUP)).to_have_count(0)
    assert MARKUP not in texts(hub, everyone=True, inactive=True)


async def test_each_sees_their_own_memories_and_the_households(page, browser, hub):
    for person, text in (
        ("alex", "I collect stamps"),
        ("sam", "I fear geese"),
        (None, "Bins go out on Monday"),
    ):
        hub.api.post("/memory", json={"text": text}, params=person and {"person": person}).raise_for_status()
    async with visitor(browser, hub, hub.sessions["sam"]) as sams:
        for tab, own, other in ((page, "stamps", "geese"), (sams, "geese", "stamps")):
            await tab.goto("/memory")
            await expect(row(tab, own)).to_be_visible()
            await expect(row(tab, "Bins")).to_be_visible()
            await expect(row(tab, other)).to_have_count(0)
        await expect(sams.get_by_text("Read as")).to_have_count(0)
        for owners in ("/people", "/rooms", "/devices", "/personas"):
            await sams.goto(owners)
            await expect(sams.get_by_text("not for your login")).to_be_visible()


async def test_memories_are_imported_paged_found_restored_and_exported(page):
    rows = [{"text": f"Box {number} holds screws"} for number in range(60)]
    rows.append({"text": "The old piano went to Marta", "state": "archived"})
    await page.goto("/memory")
    await upload(page, "Import", "facts.json", json.dumps(rows).encode())
    await expect(page.get_by_text("Added 61.")).to_be_visible()
    await press(page, "Next")
    await expect(row(page, "Box 0 ")).to_be_visible()
    await choose(page, "State", "Archived")
    await press(page, "Restore: The old piano went to Marta")
    await expect(page.get_by_text("Nothing matches")).to_be_visible()
    await choose(page, "State", "In use")
    await page.get_by_label("Search memories").fill("piano")
    await expect(page.get_by_role("listitem").first).to_contain_text("Marta")
    async with page.expect_download() as download:
        await press(page, "Export")
    exported = {fact["text"] for fact in json.loads((await (await download.value).path()).read_text())}
    assert exported >= {each["text"] for each in rows}


async def test_a_person_is_added_changed_and_removed(page, hub):
    await page.goto("/people")
    await press(page, "Add a person")
    await page.get_by_label("Name", exact=True).fill(MARKUP)
    await press(page.get_by_role("dialog"), "Add")
    await expect(page.get_by_role("alert")).to_contain_text("No id can be made")
    await page.get_by_text("More", exact=True).click()
    await page.get_by_label("Short name").fill("mal")
    await finish(page, "Add")
    await press(page, "Edit Sam")
    await choose(page, "Partner", MARKUP)
    await finish(page, "Save")
    await expect(row(page, f"partner of {MARKUP}")).to_contain_text("Sam")
    await press(row(page, "Owner"), "Profile")
    await page.get_by_label("About").fill("bedtime")
    await page.get_by_label("Value").fill("23:00")
    await page.keyboard.press("Enter")
    await expect(row(page, "My bedtime is 23:00.")).to_be_visible()
    await finish(page, "Close")
    await press(page, f"Remove {MARKUP}")
    await finish(page, "Remove")
    await expect(row(page, MARKUP)).to_have_count(0)
    assert [person["id"] for person in hub.api.get("/people").json()] == ["alex", "sam"]


async def test_a_voice_is_enrolled_from_a_satellite_the_microphone_and_a_recording(page, hub):
    async with hub.satellite("kitchen") as satellite:
        await page.goto("/people")
        await press(row(page, "Owner"), "Voice")
        await choose(page, "Listen with", "The satellite in Kitchen")
        shown = await page.locator(".dialog .copyable").inner_text()
        reading = await asyncio.to_thread(speech, "hey jarvis", 0.3, shown)
        await press(page, "Listen")
        await expect(page.get_by_text("Say the wake word")).to_be_visible()
        await satellite.say(reading)
        await expect(page.get_by_text("That reading is good.")).to_be_visible(timeout=SLOW)
    await choose(page, "Listen with", "This browser's microphone")
    await press(page, "Record")
    await expect(page.get_by_text("then press Stop")).to_be_visible()
    await page.wait_for_timeout(4000)  # The sentence is being read.
    await press(page, "Stop")
    await expect(page.get_by_text("That recording is good.")).to_be_visible(timeout=SLOW)
    recording = speech(SENTENCE, 0.2, SENTENCE).write(hub.folder / "long.wav")
    async with page.expect_file_chooser() as chooser:
        await press(page, "Use recordings")
    await (await chooser.value).set_files(recording)
    await expect(page.get_by_role("dialog").get_by_role("status")).to_have_text("long.wav is good.")
    await finish(page, "Enrol")
    await expect(row(page, "Owner")).to_contain_text("voice enrolled")


async def test_presence_follows_the_demo_house_and_gives_the_gates_reason(page, hub):
    await page.goto("/people?tab=presence")
    await expect(page.get_by_role("status")).to_contain_text("It would be said")
    await page.goto("/devices?tab=demo")
    await choose(page, "Sam", "At home")
    await expect(page.get_by_text("Saved")).to_be_visible()
    await page.goto("/people?tab=presence")
    await expect(row(page, "Sam")).to_contain_text("At home")
    await expect(page.get_by_role("status")).to_contain_text("WithheldSam")
    await page.get_by_role("tab", name="Sensors").click()
    await press(page, "Rules for Hall Motion")
    await page.get_by_role("switch").click()
    await finish(page, "Save")
    await expect(row(page, "Hall Motion")).to_contain_text("Ignored")


async def test_a_satellite_is_added_heard_moved_and_removed(page, hub):
    await page.goto("/rooms")
    async with Satellite() as satellite:
        await press(page, "Add a satellite")
        await choose(page, "Kind", "A Wyoming satellite")
        await page.get_by_label("Address").fill(f"127.0.0.1:{satellite.port}")
        await choose(page, "Room", "Office")
        await page.get_by_label("Name", exact=True).fill("Desk")
        await finish(page, "Add")
        await expect(row(page, "Desk").get_by_text("Connected", exact=True)).to_be_visible()
        await press(page, "Announce in Office")
        await finish(page, "Say it")
        assert (await satellite.reply()).seconds > 0.3
        await press(page, "Edit Desk")
        await choose(page, "Room", "Hall")
        await finish(page, "Save")
        await press(page, "Mute Hall")
        await expect(page.get_by_text("Muted")).to_be_visible()
    await press(page, "Settings of Hall")
    await page.get_by_label("Or another player").fill("media_player.hidden")
    await finish(page, "Save")
    await press(page, "Remove Desk")
    await finish(page, "Remove")
    await expect(row(page, "Desk")).to_have_count(0)
    (hall,) = (room for room in hub.api.get("/rooms").json() if room["muted"])
    assert hall["player"] == "media_player.hidden"


async def test_pairing_shows_the_command(page, hub):
    await page.goto("/rooms")
    await press(page, "Add a satellite")
    await choose(page, "Kind", "A Raspberry Pi or another computer")
    await press(page.get_by_role("dialog"), "Add")
    await expect(page.get_by_text(f"lares satellite --join {hub.url}")).to_be_visible()


async def test_a_persona_is_heard_dialled_and_mended_with_nothing_typed_lost(page, hub):
    await page.goto("/personas")
    await press(page, "Listen to Lares")
    await page.wait_for_function("() => document.querySelector('audio')?.duration > 0.5", timeout=SLOW)
    text = f"name: Zed\nabout: '{MARKUP}'\nprompt: You are Zed.\ndials: {{humour: 500}}\n"
    await upload(page, "Upload a persona", "zed.yaml", text.encode())
    await press(page.get_by_role("dialog"), "Save")
    await expect(page.get_by_role("alert")).to_contain_text("line 4")
    await expect(page.get_by_label("YAML", exact=True)).to_have_value(text)
    await page.get_by_label("YAML", exact=True).fill(text.replace("500", "5"))
    await finish(page, "Save")
    card = page.locator("section").filter(has_text=MARKUP)
    await card.get_by_role("slider", name="Humour").click()
    await press(page, "Delete Zed")
    await expect(page.get_by_role("dialog")).to_be_visible()
    assert 40 < hub.api.get("/personas/zed").json()["dials"]["humour"] < 60
    await finish(page, "Delete")
    await expect(card).to_have_count(0)


async def test_a_piece_is_composed_heard_approved_and_deleted(page, hub):
    async def music(*words):
        return await asyncio.to_thread(hub.cli, "music", *words)

    await page.goto("/personas")
    await page.get_by_text("Music", exact=True).click()
    await press(page, "Compose")
    await press(page, "Listen to the theme of Lares")
    await page.wait_for_function("() => document.querySelector('audio')?.duration > 8", timeout=SLOW)
    await press(page, "Approve")
    await expect(page.get_by_text("In use")).to_be_visible()
    (stinger,) = json.loads(await music("compose", "toby", "stinger", "--json"))
    async with hub.satellite("office"):
        assert await music("play", stinger["id"], "--room", "office") == "office: played\n"
    await music("play", stinger["id"], "--out", "stinger.wav")
    assert (hub.folder / "stinger.wav").stat().st_size > 80_000
    await music("delete", stinger["id"])
    assert [(each["kind"], each["approved"]) for each in json.loads(await music("--json"))] == [
        ("theme", True)
    ]
    await press(page, "Delete the theme of Lares")
    await finish(page, "Delete")
    await expect(page.get_by_text("No music yet")).to_be_visible()


async def test_a_device_shows_its_state_its_rules_and_what_was_done(page, hub):
    await page.goto("/devices")
    await page.get_by_label("Search devices").fill("freez")
    await expect(page.get_by_role("listitem")).to_have_count(1)
    await press(page, "Open Freezer")
    await expect(page.get_by_role("dialog").get_by_text("On", exact=True)).to_be_visible()
    hub.say("turn off the freezer")
    await expect(page.get_by_role("dialog").get_by_text("Off", exact=True)).to_be_visible()
    await choose(page, "Needs confirming", "Always")
    await finish(page, "Save")
    await page.get_by_role("tab", name="Guard").click()
    await expect(row(page, "Freezer")).to_contain_text("You guard")
    await expect(row(page, "Front Door could be unlocked")).to_be_visible()
    await expect(row(page, "Garage Light")).to_have_count(0)
    await page.get_by_role("tab", name="Log").click()
    await expect(row(page, "Freezer")).to_contain_text("Confirmed")


async def test_a_door_like_plug_waits_for_review_and_its_name_stays_text(page, hub):
    """Last, since a real device ends the demo house."""
    name = f"{MARKUP} gate"
    async with Device("plug", name) as plug:
        await page.goto("/devices?tab=kasa")
        await press(page, "Add")
        await page.get_by_label("Address").fill(f"{plug.host}:{plug.port}")
        await finish(page, "Test and save")
        await expect(row(page, name)).to_contain_text("Connected")
        await page.get_by_role("tab", name="Devices").click()
        await expect(page.get_by_role("button", name=f"Open {name}")).to_be_visible()
        await page.get_by_role("tab", name="Guard").click()
        await expect(row(page, name)).to_contain_text("may work a door")
        await press(page, "It is harmless")
        await finish(page, "Stop guarding")
        await expect(page.get_by_text("Cleared by you")).to_be_visible()
        assert [entity["guard"] for entity in hub.api.get("/entities").json()] == ["never"]


async def test_an_owner_sees_what_is_personal_to_others_only_by_asking(browser, hub, page):
    for person, errand in [("sam", "wrap the present"), ("alex", "oil the hinge")]:
        await asyncio.to_thread(hub.say, f"remind me to {errand} in 1 second", person=person, new=True)
        await asyncio.to_thread(hub.say, f"remind me to {errand} in 30 hours", person=person, new=True)
    async with visitor(browser, hub, hub.sessions["sam"]) as sams:
        for address in ("/inbox", "/loops", "/traces"):
            await page.goto(address)
            await expect(row(page, "oil the hinge").first).to_be_visible()
            await expect(row(page, "wrap the present")).to_have_count(0)
            await page.get_by_role("link", name="Everyone's").click()
            await expect(row(page, "wrap the present").first).to_be_visible()
            await sams.goto(f"{address}?whose=everyone")
            await expect(row(sams, "wrap the present").first).to_be_visible()
            await expect(row(sams, "oil the hinge")).to_have_count(0)
        await row(sams, "wrap the present").first.click()
        await expect(sams.get_by_text("Where the time went")).to_be_visible()


async def test_a_tab_outlasts_a_reload_and_the_latest_memory_comes_first(hub, page):
    hub.api.post("/memory", json={"text": "The ladder is in the loft"}).raise_for_status()
    await page.goto("/memory")
    await expect(page.get_by_role("listitem").first).to_contain_text("ladder")
    await page.get_by_role("tab", name="Whispers").click()
    await page.wait_for_url("**?tab=whispers")
    await page.reload()
    await expect(page.get_by_role("heading", name="Whispers")).to_be_visible()
