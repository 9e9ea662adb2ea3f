"""A PC that is woken and given commands: a real SSH server and a wake-on-LAN listener, on loopback."""

import json

import pytest

from tests.rig.broker import until
from tests.rig.llm import Llm, Refusal, call, control
from tests.rig.machine import Pc
from tests.rig.talking import grades

SENTENCE = "Turn on my PC and start the game"
PC, GAME = "switch.pc__power", "script.pc__game"


def logged(hub, entity):
    latest = hub.api.get("/log", params={"entity_id": entity}).json()[0]
    return latest["grade"], latest["cause"]


def declare(hub, name, run, **more):
    hub.api.put(f"/machines/pc/commands/{name}", json={"run": run, **more}).raise_for_status()


async def test_it_is_woken_waited_for_and_then_given_the_command_with_no_llm(hub, pc):
    hub.cli("machines", "command", "pc", "game", "touch played", "--trusted")
    pc.stop()
    answer = hub.say(SENTENCE)
    assert (answer["reply"], answer["llm_calls"]) == ("The PC and the game are starting.", 0)
    assert grades(answer) == {PC: "UNCONFIRMED", GAME: "UNCONFIRMED"} and not pc.lines
    await until(lambda: logged(hub, GAME) == logged(hub, PC) == ("CONFIRMED", None), 20)
    assert pc.lines == ["touch played"] and (pc.folder / "played").exists()
    assert hub.say("is the PC on?")["reply"] == "Yes, the PC is on."


async def test_one_that_does_not_wake_is_not_said_to_be_on(hub, pc):
    hub.cli("machines", "set", "pc", "--wake-seconds", "1")
    declare(hub, "game", "touch played", trusted=True)
    pc.stop()
    pc.boot_seconds = None
    hub.say(SENTENCE)
    await until(
        lambda: (logged(hub, PC)[0], logged(hub, GAME)) == ("MISMATCH", ("FAILED", "unreachable")), 20
    )
    assert len(pc.packets) > 1
    assert hub.say("start the game")["reply"] == "I can't reach the game."


async def test_a_command_is_graded_by_how_it_ends(hub, pc):
    declare(hub, "game", "sleep 3.5", trusted=True)
    declare(hub, "backup", "exit 3", trusted=True)
    assert hub.say("run the backup")["reply"] == "The backup didn't do that."
    assert hub.say("start the game")["reply"] == "The game is starting."
    await until(lambda: logged(hub, GAME) == ("CONFIRMED", None))
    await until(lambda: pc.ended == 2)


def test_a_command_that_is_not_trusted_takes_a_yes_and_its_output_is_told_only_if_wanted(hub, pc):
    declare(hub, "report", r"printf 'disk \033[31m42%%\n\nfree'", tells=True)
    declare(hub, "game", "echo noise")
    assert (hub.say("run the report")["reply"], pc.lines) == ("Run the report?", [])
    assert hub.say("yes")["reply"] == "The report answered: “disk [31m42% free”."
    assert hub.say("start the game", yes=True)["reply"] == "The game has started."


async def test_turning_it_off_runs_its_off_command_and_waits_until_it_is(hub, pc):
    assert hub.say("turn off the PC", yes=True)["reply"] == "The PC can't do that."
    declare(hub, "off", "halt-the-stand-in")
    assert hub.say("shut down my PC")["asks"] and pc.on
    hub.say("yes")
    await until(lambda: logged(hub, PC) == ("CONFIRMED", None))
    assert hub.state(PC) == "off"


def test_it_is_no_part_of_everything(hub, pc):
    declare(hub, "off", "halt-the-stand-in", trusted=True)
    for sentence in ("turn off everything", "turn off all the switches"):
        assert PC not in grades(hub.say(sentence)) and pc.on


@pytest.mark.parametrize("kind", ["ssh-ed25519", "ecdsa-sha2-nistp256"])
def test_a_changed_host_key_is_refused_until_the_owner_pins_it(hub, pc, kind):
    declare(hub, "game", "touch played", trusted=True)
    pc.reinstall(kind)
    answer = hub.say("start the game")
    assert "can't be sure that the machine is yours" in answer["reply"] and grades(answer) == {GAME: "FAILED"}
    assert "lares machines pin pc" in hub.run("doctor").stdout
    assert "does not show its pinned host key" in hub.cli("machines", "set", "pc", "--name", "PC")
    assert hub.run("machines", "pin", "pc", "--fingerprint", "SHA256:other").returncode == 1
    assert grades(hub.say("start the game")) == {GAME: "FAILED"} and not pc.lines
    hub.cli("machines", "pin", "pc", "--fingerprint", pc.host_key.get_fingerprint())
    assert grades(hub.say("start the game")) == {GAME: "CONFIRMED"}


def test_one_that_was_off_when_it_was_added_gets_nothing_until_it_is_pinned(hub, tmp_path):
    with Pc(tmp_path) as pc:
        pc.stop()
        assert "Once it is on, run `lares machines pin pc`" in hub.cli("machines", "add", "pc", *pc.options)
        declare(hub, "game", "true", trusted=True)
        pc.start()
        assert grades(hub.say("start the game")) == {GAME: "FAILED"}


@pytest.mark.parametrize(
    "value",
    [
        "x; touch hacked",
        "$(touch hacked)",
        "`touch hacked`",
        'x" && touch "hacked',
        "x\ntouch hacked",
        "-rf",
        "../x",
        "%PATH%",
        "x & calc",
    ],
)
def test_a_spoken_argument_never_becomes_shell_syntax(hub, llm, pc, value):
    declare(hub, "game", "printf %s {value} > chosen", trusted=True)
    llm.will(control(GAME, "turn_on", value))
    assert grades(hub.say("I fancy something new on my PC")) == {GAME: "FAILED"} and not pc.lines


def test_an_ordinary_argument_arrives_as_one_word(hub, llm, pc):
    declare(hub, "game", "printf '[%s]' {value} > chosen")
    llm.will(control(GAME, "turn_on", "Baldur's Gate 3"))
    assert hub.say("I fancy Baldur's Gate 3 on my PC")["reply"] == "Run the game with “Baldur's Gate 3”?"
    assert grades(hub.say("yes")) == {GAME: "CONFIRMED"}
    assert (pc.folder / "chosen").read_text() == "[Baldur's Gate 3]"


def test_the_shell_is_opt_in_and_its_command_is_shown_before_any_yes_counts(hub, llm, pc):
    line = "echo $((6 * 7)) | tr 4 5 # *_x_*."
    llm.otherwise = lambda _: control("script.pc__shell", "turn_on", line)
    assert hub.say("Work out that sum on my PC", yes=True)["actions"] == []
    hub.cli("machines", "set", "pc", "--shell")
    assert hub.run("entities", "set", "script.pc__shell", "--guard", "never").returncode == 1
    assert (
        hub.say("Work out that sum on my PC", yes=True, new=True)["reply"]
        == f"Run the PC shell with “{line}”?"
    )
    assert hub.api.get("/approvals").json()[0]["data"] == {"value": line} and not pc.lines
    assert hub.say("yes")["reply"] == "The PC shell answered: “52”."


def test_it_obeys_its_owner_alone(hub, pc):
    declare(hub, "game", "true", trusted=True)
    declare(hub, "backup", "true")
    for name in ("Ana", "Ben"):
        hub.cli("people", "add", name)
    try:
        for person in ("ben", None):
            assert grades(hub.say(SENTENCE, person=person, yes=True)) == {PC: "FAILED", GAME: "FAILED"}
        assert not (pc.lines or pc.packets)
        assert grades(hub.say(SENTENCE, person="ana")) == {PC: "CONFIRMED", GAME: "CONFIRMED"}
    finally:
        for person in ("ana", "ben"):
            hub.api.delete(f"/people/{person}").raise_for_status()


def test_a_rule_needs_confirming_even_for_a_trusted_command(hub, pc):
    declare(hub, "game", "true", trusted=True)
    assert hub.say("start the game in ten minutes")["asks"] and hub.api.get("/loops").json() == []
    hub.say("yes")
    assert [loop["state"] for loop in hub.api.get("/loops").json()] == ["active"]


def test_a_snippet_acts_on_a_commands_output_only_after_a_yes(hub, llm, pc):
    hub.api.put("/settings/snippets", json={"value": True}).raise_for_status()
    declare(hub, "load", "echo busy", trusted=True, tells=True)
    llm.will(
        call(
            "run_python",
            code='if run("script.pc__load") == "busy":\n    control(["light.desk_lamp"], "turn_on")',
        )
    )
    answer = hub.say("Light something up for me in case my PC is working hard")
    assert answer["reply"].endswith("Turn on the desk lamp?") and hub.state("light.desk_lamp") == "off"


async def test_the_preferred_llm_is_used_again_once_its_machine_is_woken(hub, llm, pc):
    with Llm() as second:
        hub.api.post("/engines", json={"id": "second", "kind": "llm", **second.settings}).raise_for_status()
        try:
            hub.cli("status", "--wait", "60")
            pc.stop()
            # Unlike a closed port, such a failure is rested for 15 s, and twice as long each time.
            llm.otherwise = lambda _: Refusal(503, "Going to sleep.")
            second.otherwise = lambda _: "Second here."
            assert hub.say("Tell me a story")["reply"] == "Second here."
            llm.otherwise = lambda _: "Preferred here."
            assert hub.say("Tell me a story")["reply"] == "Second here."
            hub.say("turn on my PC")
            await until(lambda: logged(hub, PC) == ("CONFIRMED", None))
            assert hub.say("Tell me a story")["reply"] == "Preferred here."
        finally:
            hub.api.delete("/engines/second")
            hub.cli("status", "--wait", "60")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("add", "nas"), "host"),
        (("add", "nas", "ssh://nas"), "a name or an address"),
        (("add", "nas", "127.0.0.1", "--mac", "nope"), "MAC address"),
        (("set", "pc", "--owner", "zoe"), "no person zoe"),
        (("command", "nas", "x", "true"), "no machine nas"),
        (("command", "pc", "x", "sh -c 'echo {value}'"), "outside any quotes"),
        (("command", "pc", "x", "true; {value}"), "argument of a program"),
        (("command", "pc", "shell", "true"), "named shell"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(hub, pc, args, cause):
    before = json.loads(hub.cli("machines", "--json"))
    assert cause in hub.run("machines", *args).stderr
    assert json.loads(hub.cli("machines", "--json")) == before


async def test_a_command_that_is_removed_while_its_machine_starts_is_not_run(hub, pc):
    declare(hub, "game", "touch played", trusted=True)
    pc.stop()
    pc.boot_seconds = None
    hub.say(SENTENCE)
    hub.api.delete("/machines/pc/commands/game").raise_for_status()
    await until(lambda: hub.api.get(f"/house/{GAME}").is_error)
    pc.start()
    await until(lambda: logged(hub, GAME)[0] == "FAILED")
    assert not pc.lines


async def test_its_output_is_in_no_trace_for_anyone_else(hub, pc):
    declare(hub, "report", "echo Quibbleton", trusted=True, tells=True)
    declare(hub, "backup", "echo Quibbleton", tells=True)
    for name in ("Ana", "Ben"):
        hub.cli("people", "add", name)
    try:
        hub.cli("machines", "set", "pc", "--owner", "ben")
        turns = [hub.say(f"run the {name}", person="ben", new=True)["turn"] for name in ("report", "backup")]
        hub.api.post(f"/approvals/{hub.api.get('/approvals').json()[-1]['id']}").raise_for_status()

        def readers(turn):
            traces = {one: hub.api.get(f"/traces/{turn}", params={"person": one}) for one in ("ana", "ben")}
            return [one for one, trace in traces.items() if "Quibbleton" in trace.text]

        await until(lambda: [*map(readers, turns)] == [["ben"], ["ben"]])
    finally:
        hub.api.delete("/machines/pc")
        for person in ("ana", "ben"):
            hub.api.delete(f"/people/{person}").raise_for_status()
