"""MCP both ways, with the official SDK at the other end."""

import json

import httpx
import pytest
from mcp import Client
from mcp.client.oauth import BearerAuth

from tests.rig import mcp_server
from tests.rig.broker import free_port, until
from tests.rig.llm import call
from tests.rig.talking import grades


def use(name, **arguments):
    return call("use_tool", name=f"notes__{name}", arguments=arguments)


@pytest.fixture
def notes(hub, tmp_path):
    (file := tmp_path / "notes").write_text("The bins go out on Friday.\n")
    hub.cli("mcp", "add", "notes", "--program", mcp_server.install(hub.data, file), "--key", input="s3cret")
    return file


@pytest.fixture
def client(hub):
    token = hub.cli("token", "create", "assistant", "--mcp").split()[-1]
    yield lambda **options: Client(f"{hub.url}/v1/mcp", auth=BearerAuth(token), **options), token
    hub.cli("token", "revoke", "assistant")


def test_a_free_tool_answers_a_question_and_a_guarded_one_waits(hub, llm, notes):
    assert "ask   add_note(text: string): Add a note." in hub.cli("mcp")
    hub.cli("mcp", "tool", "notes", "read_notes", "free")
    llm.will(use("read_notes"))
    llm.will("On Friday.")
    answer = hub.say("When do the bins go out?")
    assert (answer["reply"], grades(answer)) == ("On Friday.", {"tool.notes__read_notes": "CONFIRMED"})
    assert (
        "notes__read_notes(limit?: integer): Read the shared"
        in llm.requests[0].body["messages"][0]["content"]
    )
    assert "The bins go out on Friday." in llm.requests[1].said

    llm.will(use("add_note", text="Buy bags"))
    asked = hub.say("Leave the others a word about bags", new=True)
    assert (
        asked["reply"] == 'Use the notes add note with “{"text": "Buy bags"}”?'
        and "bags" not in notes.read_text()
    )
    assert hub.say("yes")["reply"] == "The notes add note answered: “Noted.”."
    assert "Buy bags" in notes.read_text()


def test_a_question_calls_a_tool_that_may_write_only_after_a_yes(hub, llm, notes):
    hub.cli("mcp", "tool", "notes", "add_note", "free")
    llm.will(use("add_note", text="Why"))
    assert hub.say("Why is the sky blue?")["asks"] and "Why" not in notes.read_text()


def test_a_tool_that_fails_is_not_said_to_have_worked(hub, llm, notes):
    hub.cli("mcp", "tool", "notes", "add_note", "free")
    llm.will(use("add_note", text="fail"))
    llm.otherwise = lambda _: "I've added the note."
    answer = hub.say("Jot that down in the notes")
    assert "failed, and said" in answer["reply"] and "I've added" not in answer["reply"]
    assert grades(answer) == {"tool.notes__add_note": "MISMATCH"}


def test_a_program_gets_its_key_and_nothing_of_the_hubs_and_the_key_is_shown_nowhere(hub, llm, notes):
    assert "s3cret" not in hub.cli("mcp", "--json") + hub.cli("config", "--json") + hub.log.read_text()
    llm.will(use("whoami"))
    assert "“s3cret []”" in hub.say("Check who you are to the notes", yes=True)["reply"]
    hub.cli("mcp", "tool", "notes", "whoami", "off")
    llm.otherwise = lambda _: use("whoami")
    assert hub.say("Check who you are to the notes", yes=True, new=True)["actions"] == []
    assert "notes__whoami" not in json.dumps(llm.requests[-1].body)


def test_a_server_over_http_gets_its_token_and_one_that_is_gone_is_said_to_be(hub, llm, tmp_path):
    llm.otherwise = lambda _: use("whoami")
    with mcp_server.served(tmp_path / "notes", free_port()) as url:
        hub.cli("mcp", "add", "notes", url, "--key", input="t0ken")
        assert "“Bearer t0ken”" in hub.say("Check who you are to the notes", yes=True)["reply"]
    assert (
        hub.say("Check who you are to the notes", yes=True, new=True)["reply"]
        == "I can't reach the notes whoami."
    )


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ((), "either a url or a program"),
        (("--program", "/bin/sh"), "with no folder"),
        (("--program", "sh"), "there is no file"),
        (("http://127.0.0.1:{port}/mcp",), "gave no tools"),
    ],
)
def test_a_server_that_cannot_be_used_is_not_added(hub, args, cause):
    assert cause in hub.run("mcp", "add", "bad", *(each.format(port=free_port()) for each in args)).stderr
    assert hub.api.get("/mcp-servers").json() == []


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_sdks_client_lists_and_calls_our_tools(hub, client, mode):
    async with client[0](mode=mode) as lares:
        assert [tool.name for tool in (await lares.list_tools()).tools] == [
            "list_devices",
            "control_devices",
            "ask",
        ]
        done = await lares.call_tool(
            "control_devices", {"entities": ["light.desk_lamp"], "action": "set_level", "value": 40}
        )
        assert grades(done.structured_content) == {"light.desk_lamp": "CONFIRMED"}
        found = await lares.call_tool("list_devices", {"kind": "light", "room": "office"})
        assert [(each["id"], each["state"]) for each in found.structured_content["devices"]] == [
            ("light.desk_lamp", "on")
        ]
        assert (
            "Yes"
            in (await lares.call_tool("ask", {"text": "is the desk lamp on?"})).structured_content["reply"]
        )
        refused = await lares.call_tool("control_devices", {"entities": ["light.none"], "action": "turn_on"})
        assert refused.is_error and "list_devices" in refused.content[0].text


async def test_a_client_cannot_pass_the_guard_or_reach_what_is_private(hub, client, pc):
    connect, token = client
    hub.say("lock the front door")
    await until(lambda: hub.state("lock.front_door") == "locked")
    hub.cli("entities", "set", "sensor.bedroom_temperature", "--tier", "personal")
    try:
        async with connect() as lares:
            for entity, action in (("lock.front_door", "unlock"), ("switch.pc__power", "turn_on")):
                asked = await lares.call_tool("control_devices", {"entities": [entity], "action": action})
                assert "I need approval" in asked.structured_content["reply"]
            await lares.call_tool("list_devices", {"kind": "lock"})
            assert "bedroom_temperature" not in str(
                (await lares.call_tool("list_devices", {})).structured_content
            )
            waiting = hub.api.get("/approvals").json()[0]["id"]
            headers = {"Authorization": f"Bearer {token}"}
            assert hub.api.post(f"/approvals/{waiting}", headers=headers).status_code == 403
            assert hub.api.post("/ask", json={"text": "hello"}, headers=headers).status_code == 403
            assert (await lares.call_tool("ask", {"text": "yes"})).structured_content["actions"] == []
    finally:
        hub.cli("entities", "set", "sensor.bedroom_temperature", "--tier", "ambient")
    assert hub.state("lock.front_door") == "locked" and not pc.packets


def test_a_stranger_gets_nothing(hub):
    assert httpx.post(f"{hub.url}/v1/mcp", json={}, trust_env=False).status_code == 401
