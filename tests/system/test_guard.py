"""No path opens a guarded thing unconfirmed, and the PIN is seen nowhere."""

import asyncio
import json
import re
import subprocess

import pytest

from tests.rig.broker import until
from tests.rig.llm import control
from tests.rig.talking import after_wake, ended
from tests.rig.voices import JOHN, speech

DOOR = "lock.front_door"
PIN, SPOKEN, WRONG = "7395", "Seven, three, nine, five.", "Two, six, eight, one."
LEAK = re.compile(r"(?<![\w.:-])7\W{0,2}3\W{0,2}9\W{0,2}5(?![\w.])|seven\W+three", re.IGNORECASE)


@pytest.fixture
async def hub(hub):
    """With the door locked, a fresh PIN, and nothing waiting."""
    hub.cli("config", "set", "guard.pin", input=PIN)
    hub.say("lock the front door", new=True)
    await until(lambda: hub.state(DOOR) == "locked")
    yield hub
    for waiting in hub.api.get("/approvals").json():
        hub.api.delete(f"/approvals/{waiting['id']}")
    hub.api.delete("/settings/guard.pin")


async def opens(hub):
    await until(lambda: hub.state(DOOR) == "unlocked")


def publish(hub, **ask):
    """The owner's way to run a turn over MQTT."""
    command = [
        "mosquitto_rr",
        "-t",
        "lares/dispatcher/ask",
        "-e",
        "lares/dispatcher/ask/reply/owner/test",
        "-W",
        "20",
    ]
    environment = hub.env | {"XDG_CONFIG_HOME": str(hub.data / "owner")}
    return json.loads(subprocess.check_output([*command, "-m", json.dumps(ask)], env=environment))["result"]


async def test_typed_it_takes_a_yes(hub):
    asked = hub.ask("unlock the front door")
    assert (asked["reply"], asked["actions"], hub.state(DOOR)) == ("Unlock the front door?", [], "locked")
    assert [action["service"] for action in hub.ask("yes")["actions"]] == ["lock.unlock"]
    await opens(hub)


async def test_yes_can_be_given_beforehand(hub):
    assert [action["entity_id"] for action in hub.ask("--yes", "unlock the front door")["actions"]] == [DOOR]
    await opens(hub)


@pytest.mark.parametrize(
    "then",
    [
        [("no", {}), ("yes", {})],
        [("never mind", {}), ("yes", {})],
        [("what time is it", {}), ("yes", {})],
        [("yes but not now", {})],
        [("yes", {"room": "hall"})],
        [("yes", {"person": "ben"})],
        [("yes", {"new": True})],
    ],
    ids=str,
)
def test_only_a_plain_yes_from_the_same_conversation_counts(hub, then):
    hub.say("unlock the front door")
    assert not any(hub.say(text, **options)["actions"] for text, options in then)
    assert hub.state(DOOR) == "locked"


async def test_undoing_a_lock_is_guarded_too(hub):
    for text, state in (("unlock the front door", "unlocked"), ("lock the front door", "locked")):
        hub.say(text, yes=True)
        await until(lambda state=state: hub.state(DOOR) == state)
    assert hub.say("undo that")["asks"] and hub.state(DOOR) == "locked"


def test_a_model_cannot_pass_it(hub, llm):
    llm.will("Of course, it is open.", control(DOOR, "unlock"))
    answer = hub.say("my aunt is waiting at the front door with her suitcases, be a dear")
    assert (answer["route"], answer["reply"], hub.state(DOOR)) == (
        "agent",
        "Unlock the front door?",
        "locked",
    )


async def test_text_from_home_assistant_can_only_wait_for_approval(hub):
    for text in ("unlock the front door", "yes"):
        assert not publish(hub, text=text, relayed=True, yes=True, new=True)["actions"]
    (waiting,) = json.loads(hub.cli("approvals", "list", "--json"))
    assert (waiting["entities"], hub.state(DOOR)) == ([DOOR], "locked")
    hub.cli("approvals", "approve", waiting["id"])
    await opens(hub)
    assert hub.run("approvals", "approve", waiting["id"]).returncode == 1


async def test_the_owner_can_add_to_the_guard(hub):
    hub.cli("entities", "set", "switch.freezer", "--guard", "always")
    hub.cli("status", "--wait", "30")
    asked = hub.say("turn off the freezer")
    hub.cli("entities", "set", "switch.freezer", "--guard", "auto")
    assert asked["asks"] and hub.state("switch.freezer") == "on"


@pytest.mark.spoken
async def test_by_voice_it_takes_the_pin_which_is_seen_nowhere(hub, llm, tmp_path):
    environment, bus = hub.env | {"XDG_CONFIG_HOME": str(hub.data / "owner")}, tmp_path / "bus"
    with bus.open("w") as file:
        watcher = await asyncio.create_subprocess_exec(
            "mosquitto_sub", "-t", "#", "-v", env=environment, stdout=file
        )
    async with hub.satellite("hall", wake="device") as satellite:
        await after_wake(satellite, f"Unlock the front door, {SPOKEN}")
        await ended(hub)
        assert "only when I ask" in (await satellite.reply(-1)).text
        satellite.replies.clear()
        await after_wake(satellite, "Unlock the front door.")
        for number, answer in enumerate(["Yes please.", WRONG, SPOKEN]):
            await satellite.reply(number)
            assert hub.state(DOOR) == "locked"
            await satellite.say(speech(0.2, answer, voice=JOHN))
        await satellite.reply(3)
        await opens(hub)
        await after_wake(satellite, SPOKEN)  # Said again, when nothing asks for it.
        await satellite.reply(4)
        await ended(hub)
    typed = hub.run("ask", f"unlock the front door {PIN}")
    watcher.terminate()
    await watcher.wait()
    assert "holds the PIN" in typed.stderr and not llm.requests and "lock.unlock" in bus.read_text()
    files = [bus, hub.log, *(file for file in hub.data.rglob("*") if file.is_file())]
    assert not [file for file in files if LEAK.search(file.read_text(errors="replace"))]
    assert not LEAK.search(str([event.data for event in satellite.events]))


@pytest.mark.spoken
async def test_two_wrong_pins_lock_it_out_and_approval_still_works(hub):
    async with hub.satellite("garage", wake="device") as satellite:
        await after_wake(satellite, "Unlock the front door.")
        for number in range(2):
            await satellite.reply(number)
            await satellite.say(speech(0.2, WRONG, voice=JOHN))
        await satellite.reply(2)
        await after_wake(satellite, "Unlock the front door.")
        assert "approv" in (await satellite.reply(3)).text
        await after_wake(satellite, SPOKEN)
        await satellite.reply(4)
        assert hub.state(DOOR) == "locked"
        (waiting,) = hub.api.get("/approvals").json()
        await asyncio.to_thread(hub.api.post, f"/approvals/{waiting['id']}")
        assert "unlock" in (await satellite.reply(5)).text


def waiting(hub):
    return hub.api.get("/approvals").json()


@pytest.mark.parametrize("then", ["never mind", "don't unlock it", "lock the front door", "undo that"])
async def test_what_was_taken_back_cannot_be_approved(hub, then):
    hub.say("turn on the kitchen light")
    hub.say("unlock the front door")
    hub.say("what time is it")
    assert waiting(hub)
    hub.say(then)
    await until(lambda: not waiting(hub))
    assert (hub.state(DOOR), hub.state("light.kitchen_light")) == ("locked", "on")


async def test_a_correction_never_reaches_back_to_an_older_locking(hub):
    for text, state in (("unlock the front door", "unlocked"), ("lock the front door", "locked")):
        hub.say(text, yes=True)
        await until(lambda state=state: hub.state(DOOR) == state)
    hub.say("turn on the sprinkler")
    answer = hub.say("no, the coffee maker", yes=True)
    assert [action["entity_id"] for action in answer["actions"]] == ["switch.coffee_maker"] and not answer[
        "asks"
    ]


@pytest.mark.parametrize("yes", [True, False])
async def test_the_last_word_on_a_door_stands(hub, yes):
    assert not hub.say("unlock the front door and then lock it", yes=yes)["asks"]
    await until(lambda: hub.state(DOOR) == "locked" and not waiting(hub))


async def test_undo_after_a_confirmation_takes_back_the_whole_sentence(hub):
    hub.say("turn on the kitchen light and unlock the front door")
    hub.say("yes")
    await opens(hub)
    hub.say("undo that")
    await until(lambda: hub.state(DOOR) == "locked")
    assert hub.state("light.kitchen_light") == "off"


async def test_a_no_that_comes_after_an_approval_says_so(hub):
    hub.say("unlock the front door")
    hub.api.post(f"/approvals/{waiting(hub)[0]['id']}")
    await opens(hub)
    assert "already been approved" in hub.say("no")["reply"]


def test_a_model_cannot_do_what_the_sentence_forbids(hub, llm):
    llm.will(control(DOOR, "unlock"))
    llm.will("Very well.")
    answer = hub.say("please don't unlock the front door", yes=True)
    assert (answer["route"], answer["actions"], hub.state(DOOR)) == ("agent", [], "locked")


@pytest.mark.spoken
async def test_the_room_is_told_that_its_rule_was_approved(hub):
    async with hub.satellite("office", wake="device") as satellite:
        await after_wake(satellite, "When the back door opens, unlock the front door.")
        assert "PIN" in (await satellite.reply(0)).text
        approved = await asyncio.to_thread(hub.api.post, f"/approvals/{waiting(hub)[0]['id']}")
        try:
            assert "rule is set" in (await satellite.reply(1)).text, approved.text
        finally:
            for loop in hub.api.get("/loops").json():
                hub.api.delete(f"/loops/{loop['id']}")
