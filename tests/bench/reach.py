"""Snippets, machines, research and MCP: the time of a whole turn over HTTP, and what each adds."""

import asyncio
import tempfile
import time
from pathlib import Path

from mcp import Client
from mcp.client.oauth import BearerAuth

from tests.bench.gauges import megabytes, show
from tests.rig import mcp_server
from tests.rig.broker import free_port
from tests.rig.hub import Hub
from tests.rig.llm import Llm, call
from tests.rig.machine import Pc, adopt
from tests.rig.web import Site

TIMES = 20
SWITCH = 'control([d["id"] for d in devices("light") if d["room"] != "Garage"], "turn_off")'


def turns(hub, llm, label, sentence, *replies):
    seconds = []
    for _ in range(TIMES):
        for reply in replies:
            llm.will(reply)
        began = time.perf_counter()
        answer = hub.say(sentence, new=True)
        seconds.append(time.perf_counter() - began)
        assert answer["llm_calls"] == len(replies), answer
        assert all(each["grade"] == "CONFIRMED" for each in answer["actions"]), answer
    show(label, seconds)


def weigh(hub, llm, label):
    llm.will("Once upon a time there was a lighthouse.")
    hub.say("Tell me a story", new=True)
    sizes = {name: round(megabytes(hub.children()[name])) for name in ("agent", "home", "web")}
    print(f"{label}: a request of {llm.requests[-1].size} bytes; PSS in MB {sizes}", flush=True)


async def as_a_client(hub):
    async with Client(f"{hub.url}/v1/mcp", auth=BearerAuth(hub.token)) as client:
        seconds = []
        for number in range(TIMES):
            began, action = time.perf_counter(), ("turn_on", "turn_off")[number % 2]
            done = await client.call_tool(
                "control_devices", {"entities": ["light.desk_lamp"], "action": action}
            )
            seconds.append(time.perf_counter() - began)
            assert not done.is_error
    show("An MCP client switches a lamp", seconds)


def measure(folder):
    with Llm() as llm, Hub(folder / "hub", llm.environment) as hub, Pc(folder) as pc, Site() as site:
        time.sleep(20)  # Stock phrases are still being synthesised.
        weigh(hub, llm, "Nothing set up")
        hub.cli("config", "set", "snippets", "true")
        turns(hub, llm, "A snippet switches 8 lights", "Tidy up", call("run_python", code=SWITCH))
        for label, code in (("An endless loop", "while True: pass"), ("A 10 GB string", "'a' * 10**10")):
            turns(hub, llm, label, "Tidy up", call("run_python", code=code), "I can't do that.")
        weigh(hub, llm, "With snippets")
        adopt(hub, pc)
        hub.cli("machines", "command", "pc", "game", "true", "--trusted")
        turns(hub, llm, "A command over SSH", "Start the game")
        weigh(hub, llm, "And a machine")
        hub.cli("config", "set", "research.url", site.url)
        turns(
            hub,
            llm,
            "Research, with no page",
            "Look it up",
            call("research", question="?"),
            "Six.",
            "At six.",
        )
        weigh(hub, llm, "And research")
        (notes := folder / "notes").write_text("On Friday.")
        with mcp_server.served(notes, free_port()) as url:
            hub.cli("mcp", "add", "notes", url)
            hub.cli("mcp", "tool", "notes", "read_notes", "free")
            read = call("use_tool", name="notes__read_notes", arguments={})
            turns(hub, llm, "An MCP tool over HTTP", "When is it?", read, "On Friday.")
        asyncio.run(as_a_client(hub))
        weigh(hub, llm, "And MCP both ways")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="lares-bench-") as scratch:
        measure(Path(scratch))
