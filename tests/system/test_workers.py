"""A hub, and a worker that joins it over TLS. The tests share both, and the last revokes the worker."""

import asyncio
import json
import os
import signal
import subprocess
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from lares.runtime.bus import Bus
from lares.runtime.mqtt import Account, Connection, Packet
from lares.runtime.tasks import stop
from lares.runtime.tickets import Ticket
from lares_contracts.scaling import SCALED
from lares_contracts.understanding import Understand
from tests.rig.broker import free_port, until
from tests.rig.healing import eventually
from tests.rig.hub import LARES, Hub, clean_environment
from tests.rig.llm import Gate, Llm, control
from tests.rig.voices import speech

pytestmark = [pytest.mark.spoken, pytest.mark.timeout(600)]

LIGHT, COMMAND = "light.kitchen_light", "turn on the kitchen light"
ONIONS = "these onions deserve better than this kitchen light is giving them"


class Worker:
    def __init__(self, hub, folder):
        self.hub, self.ticket = hub, hub.cli("workers", "add", "attic", *SCALED).split()[-1]
        self.env = clean_environment() | {"LARES_DATA": str(folder)}
        with hub.log.open("a") as log:
            self.process = subprocess.Popen([LARES, "join"], env=self.env, stdin=subprocess.PIPE, stderr=log)
        with self.process.stdin as typed:
            typed.write(self.ticket.encode())

    async def ready(self, *services):
        """The process id of the first, once it and the hub's own copy are both ready."""

        def doubled():
            rows = self.hub.api.get("/status").json()["services"]
            return {row["name"] for row in rows if (row["status"], row["copies"]) == ("ready", 2)}

        await asyncio.to_thread(eventually, lambda: doubled() >= set(services), 400)
        return Hub.children(self)[services[0]]


@pytest.fixture(scope="module")
def llm():
    with Llm() as llm:
        yield llm


@pytest.fixture(scope="module")
def hub(tmp_path_factory, llm):
    with Hub(
        tmp_path_factory.mktemp("hub"), {"LARES_WORKER_PORT": str(free_port()), **llm.environment}
    ) as hub:
        yield hub


@pytest.fixture(scope="module")
def worker(hub, tmp_path_factory):
    worker = Worker(hub, tmp_path_factory.mktemp("worker"))
    yield worker
    worker.process.terminate()
    worker.process.wait()


@pytest.fixture
async def heard(hub):
    """Each topic under `lares/`, as it stands on the wire, from when the light has been turned off."""
    eventually(lambda: hub.api.get("/status").json()["ready"])
    hub.say("turn off the kitchen light", new=True)
    topics, connected = Counter(), []
    connection = Connection(owner(hub), "watcher", None)
    watching = asyncio.create_task(
        connection.run(["lares/#"], lambda packet: topics.update([packet.topic]), connected.append)
    )
    await until(lambda: connected)
    yield topics
    await stop([watching])


def owner(hub):
    password = (hub.data / "owner" / "broker-password").read_text().strip()
    return Account("127.0.0.1", int(hub.env["LARES_MQTT_PORT"]), "owner", password)


def aloud(hub, recording):
    return hub.api.post("/ask/audio?speak=true", content=recording).raise_for_status().json()


def actions(answer):
    return [(each["entity_id"], each["service"], each["grade"]) for each in answer["actions"]]


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    return speech(0.2, COMMAND, 0.3).write(tmp_path_factory.mktemp("audio") / "command.wav").read_bytes()


async def test_a_worker_joins_with_its_ticket_alone_and_is_given_the_work(hub, worker, heard, recording):
    await worker.ready(*SCALED)
    listed = json.loads(hub.cli("workers", "list", "--json"))
    assert {row["service"]: row["status"] for row in listed} == dict.fromkeys(SCALED, "ready")
    answer = await asyncio.to_thread(aloud, hub, recording)
    assert actions(answer) == [(LIGHT, "light.turn_on", "CONFIRMED")] and answer["audio"]
    assert heard["lares/intents/understand/copy/attic.intents.1"]
    assert heard["lares/tts/synthesize/copy/attic.tts.1"]
    assert "intents/understand" in hub.cli("trace") and "/copy/" not in hub.cli("trace")
    assert not list(Path(worker.env["LARES_DATA"]).rglob("*password*"))


@pytest.mark.parametrize(
    ("service", "sign"),
    [
        ("stt", "lares/dispatcher/began"),  # Audio is out of the owner's sight, and follows this at once.
        ("intents", "lares/intents/understand/copy/attic.intents.1"),
        ("tts", "lares/tts/synthesize/copy/attic.tts.1"),
    ],
)
async def test_a_worker_killed_with_a_request_in_hand_costs_a_retry(
    hub, worker, heard, recording, service, sign
):
    os.kill(pid := await worker.ready(service), signal.SIGSTOP)
    turn = asyncio.create_task(asyncio.to_thread(aloud, hub, recording))
    await until(lambda: heard[sign], 120)
    os.kill(pid, signal.SIGKILL)
    answer = await turn
    assert actions(answer) == [(LIGHT, "light.turn_on", "CONFIRMED")] and answer["audio"]
    assert heard["lares/home/act"] == 1
    assert f"A copy of {service} " in hub.log.read_text()


async def test_a_reply_whose_agent_is_killed_is_carried_on_with_no_clause_twice(hub, worker, heard, llm):
    pid, first = await worker.ready("agent"), "Air scatters blue light the most. "
    llm.will(first, "Sunsets ", "are ", Gate())
    llm.will(first, "That is all there is to it.")
    turn = asyncio.create_task(asyncio.to_thread(hub.say, "why is the sky blue", new=True))
    await until(lambda: heard["lares/agent/drafted"], 120)
    os.kill(pid, signal.SIGKILL)
    assert (await turn)["reply"] == f"{first}That is all there is to it."
    assert first.strip() in llm.requests[-1].said


async def test_a_turn_whose_agent_is_killed_after_acting_is_not_run_again(hub, worker, heard, llm):
    pid, home, gate, calls = await worker.ready("agent"), hub.children()["home"], Gate(), len(llm.requests)
    llm.will(gate, control(LIGHT, "turn_on"))
    turn = asyncio.create_task(asyncio.to_thread(hub.say, ONIONS, new=True))
    await until(lambda: gate.reached, 120)
    os.kill(home, signal.SIGSTOP)
    try:
        gate.set()
        await until(lambda: heard["lares/home/act"])
        os.kill(pid, signal.SIGKILL)
        answer = await turn
    finally:
        with suppress(ProcessLookupError):  # Its warden may have ended it by now.
            os.kill(home, signal.SIGCONT)
    assert answer["reply"] == "Sorry, I couldn't finish that."
    assert (heard["lares/home/act"], len(llm.requests)) == (1, calls + 1)


async def test_a_ticket_gives_neither_secrets_nor_another_services_rights(hub, worker, heard):
    ticket, got, connected = Ticket.read(worker.ticket), [], []
    account = Account(
        ticket.host, ticket.port, "stt", ticket.password, True, ticket.fingerprint, "attic.stt.2"
    )
    seat, asker = Connection(account, "seat", None), Bus(owner(hub))
    running = [
        asyncio.create_task(seat.run(["#"], lambda packet: got.append(packet.topic), connected.append)),
        asyncio.create_task(asker.run()),
    ]
    try:
        await until(lambda: connected and asker.connected.is_set())
        seat.send(Packet("lares/dispatcher/ask", json.dumps({"text": COMMAND}).encode()))
        await seat.flush()
        await asker.ask(Understand(text="hello", secret=True), 30)
        await asyncio.to_thread(hub.say, "what time is it")
    finally:
        await stop(running)
    assert set(got) == {"lares/settings", "lares/personas", "lares/home/inventory"}
    assert hub.state(LIGHT) == "off"


def test_joining_refuses_a_hub_with_another_certificate(hub, worker):
    other = replace(Ticket.read(worker.ticket), fingerprint="0" * 64).written()
    refused = hub.run("join", env=worker.env, input=other)
    assert refused.returncode == 1 and "is not the hub's" in refused.stderr


async def test_a_revoked_worker_is_cut_off_and_the_hub_carries_on(hub, worker, heard):
    await worker.ready("intents")
    hub.cli("workers", "revoke", "attic")
    await until(lambda: "refuses this worker's ticket" in hub.log.read_text(), 60)
    assert {row["copies"] for row in hub.api.get("/status").json()["services"]} == {1}
    assert json.loads(hub.cli("workers", "list", "--json")) == []
    assert actions(hub.say(COMMAND)) == [(LIGHT, "light.turn_on", "CONFIRMED")]
