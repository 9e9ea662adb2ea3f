"""Talk, Loops and the inbox, in a real browser."""

import json
import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.rig.browser import chromium, visitor
from tests.rig.hub import Hub
from tests.rig.voices import speech

pytestmark = pytest.mark.asyncio(loop_scope="module")
MARKUP = "<img src=x onerror=alert(1)>"
LONG = (
    "remind me tomorrow at noon to water the tomatoes, the roses, the lavender, the ferns, the little lemon "
    "tree by the shed, the geraniums by the gate, the herbs by the stove, and the very thirsty hydrangeas"
)


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    with Hub(tmp_path_factory.mktemp("hub")) as hub:
        yield hub


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser(tmp_path_factory):
    """Its microphone says the same each time that it is opened."""
    expect.set_options(timeout=30_000)
    heard = speech(1.0, "turn on the desk lamp", 3.0).write(tmp_path_factory.mktemp("voice") / "said.wav")
    async with chromium(microphone=heard) as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def page(hub, browser):
    async with visitor(browser, hub, hub.token) as page:
        yield page
    for loop in loops(hub):
        hub.api.delete(f"/loops/{loop['id']}")


def loops(hub):
    return hub.api.get("/loops").json()


def button(place, name):
    return place.get_by_role("button", name=name, exact=True)


def reply(page):
    return page.locator(".theirs").last


async def visit(page, path):
    await page.goto(path)
    await page.wait_for_function("window.did_handshake")


async def say(page, text):
    await page.get_by_label("Message").fill(text)
    await page.get_by_label("Message").press("Enter")


async def choose(page, label, option):
    await page.locator(".q-select").filter(has_text=label).click()
    await page.get_by_role("option", name=option, exact=True).click()


async def test_a_typed_turn_shows_who_answered_and_each_grade(hub, page):
    await visit(page, "/")
    await button(page, "Turn on the kitchen light").click()
    await expect(reply(page).locator(".deed")).to_have_text(re.compile("Kitchen Light.*Confirmed"))
    await expect(reply(page).get_by_role("link", name="Trace")).to_have_attribute(
        "href", f"/traces?turn={hub.trace()['turn']}"
    )

    await choose(page, "Persona", "Kestrel")
    await choose(page, "Room", "Bathroom")
    await say(page, "turn on the light")
    await expect(reply(page)).to_contain_text(re.compile("Bathroom Light.*Kestrel.*you asked for them"))

    await say(page, MARKUP)
    await expect(page.locator(".mine").last).to_have_text(MARKUP)
    await button(page, "New conversation").click()
    await expect(page.locator(".bubble")).to_have_count(0)


async def test_every_suggestion_is_understood(hub):
    for text in hub.api.get("/talk").json()["suggestions"]:
        answer = hub.say(text, new=True)
        assert (answer["route"], answer["asks"]) == ("command", False), answer
    for loop in loops(hub):
        hub.api.delete(f"/loops/{loop['id']}")


async def test_a_spoken_turn(hub, page):
    await visit(page, "/")
    await button(page, "Microphone").click()
    await expect(page.locator(".mine")).to_contain_text("desk lamp", ignore_case=True)
    await expect(reply(page).locator(".deed")).to_have_text(re.compile("Desk Lamp.*Confirmed"))
    assert hub.state("light.desk_lamp") == "on"

    async with page.expect_websocket(lambda socket: "realtime" in socket.url) as opened:
        await button(page, "New conversation").click()
    socket = await opened.value
    async with socket.expect_event("close"):
        await page.get_by_role("link", name="Inbox").click()


async def test_speech_over_a_reply_stops_and_truncates_it(page):
    sent = []
    page.on(
        "websocket",
        lambda socket: (
            "realtime" in socket.url and socket.on("framesent", lambda frame: sent.append(json.loads(frame)))
        ),
    )
    await visit(page, "/")
    await button(page, "Speak replies to typed text").click()
    await say(page, LONG)
    await expect(page.get_by_text("Speaking…")).to_be_visible()
    await button(page, "Microphone").click()
    await expect(page.locator(".theirs").first).to_contain_text("Interrupted")
    await expect(reply(page).locator(".deed")).to_contain_text("Desk Lamp")
    cut = next(event for event in sent if event["type"] == "conversation.item.truncate")
    assert cut["audio_end_ms"] >= 1000
    await expect(page.locator(".trouble")).to_be_hidden()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("delete Navigator.prototype.mediaDevices", "only to a secure page"),
        (
            "navigator.mediaDevices.getUserMedia = () => Promise.reject({name: 'NotAllowedError'})",
            "may not use the microphone",
        ),
    ],
)
async def test_a_microphone_that_cannot_be_had_is_explained(page, script, words):
    await page.add_init_script(script)
    await visit(page, "/")
    await button(page, "Microphone").click()
    await expect(page.locator(".trouble")).to_contain_text(words)
    await expect(button(page, "Microphone")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("aloud", [False, True])
async def test_a_text_that_is_refused_is_given_back(hub, page, aloud):
    hub.api.put("/settings/guard.pin", json={"value": "482913"}).raise_for_status()
    await visit(page, "/")
    if aloud:
        await button(page, "Speak replies to typed text").click()
    await say(page, "unlock it, 482913")
    await expect(page.locator(".trouble")).to_contain_text("holds the PIN")
    await expect(page.get_by_label("Message")).to_have_value("unlock it, 482913")
    await expect(page.locator(".bubble")).to_have_count(0)


async def test_an_unlock_is_confirmed_by_a_yes_or_approved_or_denied(hub, page):
    await visit(page, "/")
    hub.say("lock the front door")
    await say(page, "unlock the front door")
    await button(page, "Yes").click()
    await expect(reply(page).locator(".deed")).to_have_text(re.compile("Front Door.*unlock.*Confirmed"))
    await expect(button(page, "Yes")).to_have_count(0)

    waiting = page.locator(".approvals")
    hub.say("lock the front door")
    hub.say("unlock the front door", room="hall")
    await expect(waiting).to_contain_text(re.compile(r"Unlock: Front Door.*\(Hall\).*\d:\d\d left"))
    await button(page, "Deny").click()
    await expect(waiting).to_be_hidden()
    assert hub.state("lock.front_door") != "unlocked"

    await say(page, "unlock the front door")
    await expect(button(page, "Yes")).to_be_visible()
    await button(page, "Approve").click()
    await expect(button(page, "Yes")).to_have_count(0)
    await expect(page.locator(".decided")).to_contain_text(re.compile("Front Door.*Confirmed"))
    assert hub.state("lock.front_door") == "unlocked"


async def test_a_loop_is_made_from_a_sentence_edited_paused_and_deleted(hub, page):
    await visit(page, "/loops")
    await button(page, "New loop").click()
    dialog, sentence = page.get_by_role("dialog"), page.get_by_label("Sentence")
    for command in ("turn on the floor lamp", "turn on the floor lamp for ten minutes"):
        await sentence.fill(command)
        await sentence.press("Enter")
        await expect(dialog.get_by_role("alert")).to_contain_text("nothing was done")
    assert hub.state("light.floor_lamp") == "off"

    await sentence.fill("when the kitchen temperature goes above 30, turn on the bedroom fan")
    await sentence.press("Enter")
    await expect(dialog.locator(".read-back")).to_contain_text(re.compile("30.*bedroom fan.*last week"))
    assert not loops(hub)
    await button(page, "Save loop").click()

    await page.get_by_role("button", name="Edit loop").click()
    await page.get_by_label("Name").fill(MARKUP)
    await page.get_by_label("Kitchen Temperature above").fill("27.5")
    await page.get_by_label("For at least").fill("5")
    await page.get_by_role("checkbox", name="Sun").click()
    await button(page, "Save").click()
    await expect(page.locator(".loop .name")).to_have_text(MARKUP)
    rule = loops(hub)[0]["rule"]
    assert (rule["trigger"]["conditions"][0]["above"], rule["trigger"]["held"]) == (27.5, 300)
    assert rule["guards"]["days"] == ["mon", "tue", "wed", "thu", "fri", "sat"]

    await page.get_by_role("button", name="Edit loop").click()
    await page.get_by_role("tab", name="YAML").click()
    text = page.get_by_role("textbox", name="YAML")
    written = await text.input_value()
    await text.fill(written.replace("5 min", "soon"))
    await button(page, "Save").click()
    await expect(dialog.get_by_role("alert")).to_contain_text("length of time")
    await text.fill(written.replace("27.5", "26"))
    await button(page, "Save").click()
    await expect(page.locator(".loop")).to_contain_text("26")

    await page.get_by_role("button", name="Pause loop").click()
    await expect(page.locator(".loop")).to_contain_text("Paused")
    await page.get_by_role("button", name="Delete loop").click()
    await button(page, "Delete").click()
    await expect(page.get_by_text("No loops yet")).to_be_visible()


async def test_a_guarded_loop_is_stored_only_once_it_is_allowed(hub, page):
    await visit(page, "/loops")
    await button(page, "New loop").click()
    await page.get_by_label("Sentence").fill("every day at 7 am, unlock the front door")
    await button(page, "Read it back").click()
    await button(page, "Save loop").click()
    question = page.get_by_role("dialog").filter(has_text="Unlock: Front Door")
    await button(question, "Cancel").click()
    await expect(question).to_have_count(0)
    assert not hub.api.get("/approvals").json()
    assert not loops(hub)

    await button(page, "Save loop").click()
    await button(question, "Allow").click()
    await page.get_by_role("button", name="Edit loop").click()
    await page.get_by_label("Time").fill("08:15")
    await page.get_by_label("Time").press("Enter")
    await button(question, "Allow").click()
    await expect(page.locator(".loop")).to_contain_text("08:15")
    assert [loop["state"] for loop in loops(hub)] == ["active"]


async def test_a_guarded_file_is_imported_only_once_it_is_allowed(hub, page):
    await visit(page, "/loops")
    await button(page, "From YAML").click()
    await page.get_by_role("textbox", name="YAML").fill(
        "{trigger: {times: '7:00'}, actions: {service: lock.unlock, entities: lock.front_door}}"
    )
    question = page.get_by_role("dialog").filter(has_text="Unlock: Front Door")
    for answer, stored in (("Cancel", 0), ("Allow", 1)):
        await button(page, "Add").click()
        await button(question, answer).click()
        await expect(question).to_have_count(0)
        await expect(page.locator(".loop")).to_have_count(stored)
        assert len(loops(hub)) == stored


async def test_loops_are_imported_searched_and_exported_beside_the_timers(hub, page):
    file = "".join(
        f"- {{name: chore {n}, trigger: {{times: '7:{n}'}}, actions: notify}}\n" for n in range(10, 35)
    )
    await visit(page, "/loops")
    await button(page, "From YAML").click()
    await page.locator("input[type=file]").set_input_files(
        {"name": "loops.yaml", "mimeType": "text/yaml", "buffer": file.encode()}
    )
    await expect(page.get_by_role("textbox", name="YAML")).to_have_value(file)
    await button(page, "Add").click()
    await button(page, "Next page").click()
    await expect(page.locator(".loop")).to_have_count(5)
    await page.get_by_label("Search").fill("CHORE 7:33")
    await expect(page.locator(".loop .name")).to_have_text(["chore 33"])

    async with page.expect_download() as download:
        await button(page, "Export").click()
    assert (await (await download.value).path()).read_text().count("name: chore") == 25

    async with hub.satellite("kitchen"):
        hub.say("set a timer for 10 minutes", room="kitchen")
        await visit(page, "/loops?id=999999")
        await expect(page.get_by_role("timer")).to_have_text(re.compile(r"9:\d\d left"))
    await expect(page.get_by_text("Loop 999999 is gone")).to_be_visible()
    await page.get_by_role("link", name="Show all loops").click()
    await expect(page.locator(".loop")).to_have_count(20)


async def test_the_inbox_puts_the_unread_first(hub, page):
    for text in (MARKUP, "second"):
        rule = {"trigger": {"kind": "once", "after": 1}, "actions": [{"kind": "notify", "text": text}]}
        hub.api.post("/loops", json={"rule": rule}).raise_for_status()
    await visit(page, "/inbox")
    items = page.locator(".page").get_by_role("listitem")
    await expect(items).to_contain_text(["second", MARKUP])
    await button(items.first, "Mark as read").click()
    await expect(items).to_contain_text([MARKUP, "second"])
    await button(page, "Mark all read").click()
    await expect(page.get_by_text("All read", exact=True)).to_be_visible()
    await button(page, "Clear").click()
    await button(page.get_by_role("dialog"), "Remove").click()
    await expect(page.get_by_text("Nothing in the inbox")).to_be_visible()


async def test_a_resident_talks_and_sees_their_trace_and_nobody_elses_reminder(hub, browser):
    for name in ("Ana", "Ben"):
        hub.api.post("/people", json={"name": name, "role": "resident"}).raise_for_status()
    login = {"name": "ben", "password": "a long enough password"}
    hub.api.put("/logins/ben", json={"password": login["password"]}).raise_for_status()
    token = hub.api.post("/sessions", json=login).raise_for_status().json()["token"]
    hub.say("remind me tomorrow at noon to buy a present", person="ana")
    async with visitor(browser, hub, token) as page:
        await visit(page, "/")
        await say(page, "turn off the hall light")
        await expect(reply(page).locator(".deed")).to_contain_text("Hall Light")
        await expect(page.get_by_role("link", name="Trace", exact=True)).to_have_count(1)
        await page.get_by_role("link", name="Loops").click()
        await expect(page.get_by_text("No loops yet")).to_be_visible()
