"""`docker compose up`, for real. The tests share one stack, and each leaves it running."""

import asyncio
import base64
import io
import json
import re
import socket
import subprocess
import wave
from contextlib import ExitStack

import httpx
import pytest

from lares_contracts.base import SERVICES, new_id
from tests.rig.broker import free_port
from tests.rig.containers import AS_ROOT, IMAGE, ROOT, Stack, docker
from tests.rig.healing import HARMS, eventually
from tests.rig.llm import KEY, Llm
from tests.rig.logins import PASSWORD
from tests.rig.satellite import Satellite
from tests.rig.voices import speech

LIGHT = "light.kitchen_light"
COMMAND = "turn on the kitchen light"
LONG_RUNNING = ("broker", *SERVICES)


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("compose")) as stack:
        stack.ready()
        yield stack


@pytest.fixture
def recording(stack, tmp_path):
    """Of the command, with the light off."""
    stack.ask("turn off the kitchen light")
    return speech(0.2, COMMAND, 0.3).write(tmp_path / "command.wav").read_bytes()


def turned_on(answer):
    return [(a["entity_id"], a["service"], a["grade"]) for a in answer["actions"]] == [
        (LIGHT, "light.turn_on", "CONFIRMED")
    ]


def new_token(stack):
    return stack.cli("token", "create", f"test-{new_id()}").split()[-1]


def health(stack, service):
    return stack.inspect(service)[0]["State"]["Health"]


async def speak_through_a_satellite(stack):
    def cli(*arguments):
        return asyncio.to_thread(stack.cli, *arguments)

    clip = speech(1.5, "hey jarvis", 0.3, COMMAND)
    await cli("ask", "turn off the kitchen light")
    async with Satellite() as satellite:
        await cli("satellites", "add", satellite.url, "--room", "kitchen")
        try:
            await satellite.ready()
            await satellite.say(clip)
            reply = await satellite.reply(timeout=60)
        finally:
            await cli("satellites", "remove", "kitchen")
    assert reply.seconds > 0.3
    assert turned_on(json.loads(await cli("trace", "--json"))["answer"])


def test_init_ends_and_every_other_container_is_healthy(stack):
    assert stack.inspect("init")[0]["State"]["Status"] == "exited"
    assert {c.Service: c.Health for c in stack.get_containers()} == dict.fromkeys(LONG_RUNNING, "healthy")


def test_the_printed_link_opens_the_panel_over_https(stack):
    link, code = re.search(r"(http\S+/welcome)#(\S+)", stack.compose("logs", "init")).groups()
    assert httpx.get(link, trust_env=False, timeout=120).status_code == 200
    secure = stack.url.replace("http:", "https:")
    options = {"verify": False, "trust_env": False, "follow_redirects": True, "timeout": 120}
    with httpx.Client(base_url=secure, headers={"Origin": secure}, **options) as browser:
        form = {"code": code, "name": "Ada", "password": PASSWORD}
        wizard = browser.post("/welcome", data=form).raise_for_status()
        assert wizard.url.path.startswith("/setup")
        files = set(re.findall(r'"(/[^"\s]+\.(?:js|css|svg))"', wizard.text + browser.get("/").text))
        assert files and [file for file in files if not browser.get(file).is_success] == []


def test_the_image_holds_every_file_of_the_packages(stack):
    tracked = subprocess.check_output(["git", "ls-files", "contracts", "services"], cwd=ROOT, text=True)
    listing = "cd /opt/lares/lib/*/site-packages; find lares lares_contracts -type f"
    held = stack.exec_in_container(["sh", "-ec", listing], "web")[0].splitlines()
    assert {name.partition("/")[2] for name in tracked.splitlines()} - set(held) == set()


def test_a_recording_sent_to_the_api_turns_on_the_light_and_is_answered_aloud(stack, recording):
    assert stack.api("POST", "/api/ask/audio", "wrong", content=recording).status_code == 401
    answer = stack.api("POST", "/api/ask/audio?speak=true", new_token(stack), content=recording).json()
    assert turned_on(answer)
    with wave.open(io.BytesIO(base64.b64decode(answer["audio"]))) as reply:
        assert reply.getnframes() / reply.getframerate() > 0.3


async def test_a_wake_word_and_a_command_at_a_satellite_turn_on_the_light(stack):
    await speak_through_a_satellite(stack)


def test_the_bus_lines_in_the_manual_run_a_turn_and_show_it(stack):
    (publish,) = re.findall(r"exec broker (mosquitto_pub .*)", (ROOT / "docs" / "docker.md").read_text())
    stack.ask("turn off the kitchen light")
    # The retained settings come first, and show that the subscription is in place.
    watch = "mosquitto_sub -t lares/settings -t lares/dispatcher/ask/reply -C 2 -W 60"
    printed = stack.compose("exec", "-T", "broker", "sh", "-c", f"{watch} | (read -r _; {publish}; cat)")
    assert turned_on(json.loads(printed)["result"])


@pytest.mark.parametrize("service", LONG_RUNNING)
def test_a_container_is_unprivileged_and_holds_only_its_own_secrets(stack, service):
    status = stack.exec_in_container(["cat", "/proc/self/status"], service)[0]
    fields = {name: value.split() for name, _, value in (line.partition(":") for line in status.splitlines())}
    assert "0" not in fields["Uid"] + fields["Gid"]
    assert (int(fields["CapBnd"][0], 16), fields["NoNewPrivs"]) == (0, ["1"])
    files = stack.exec_in_container(["find", "/data", "-type", "f"], service)[0].split()
    assert {file.split("/")[2] for file in files} == (
        {"broker", "owner"} if service == "broker" else {service}
    )


def test_ports_are_published_on_loopback_alone(stack):
    published = {
        (service, binding["HostIp"], binding["HostPort"])
        for service in LONG_RUNNING
        for bindings in (stack.inspect(service)[0]["HostConfig"]["PortBindings"] or {}).values()
        for binding in bindings
    }
    web, broker = stack.env["LARES_WEB_PORT"], stack.env["LARES_MQTT_PORT"]
    assert published == {("web", "127.0.0.1", web), ("broker", "127.0.0.1", broker)}


def test_ollama_is_a_pinned_option_on_loopback_alone(stack):
    assert "ollama" not in stack.compose("config", "--services").split()
    services = json.loads(stack.compose("--profile", "ollama", "config", "--format", "json"))["services"]
    assert re.fullmatch(r"ollama/ollama:[\d.]+", services["ollama"]["image"])
    assert [port["host_ip"] for port in services["ollama"]["ports"]] == ["127.0.0.1"]


@pytest.mark.parametrize("service", ["agent", "stt", "tts"])
def test_an_engine_on_localhost_is_within_reach(stack, service):
    with socket.create_server(("127.0.0.1", 0)) as server:
        reach = f"import socket; socket.create_connection(('localhost', {server.getsockname()[1]}))"
        assert stack.exec_in_container(["python", "-c", reach], service)[2] == 0


def test_the_image_holds_no_secret_and_no_downloaded_model(stack):
    assert docker("run", "--rm", "--network=none", IMAGE, "find", "/data", "/models", "-type", "f") == ""


@pytest.mark.parametrize("service", ["stt", "broker"])
def test_a_container_whose_warden_is_killed_comes_back(stack, recording, service):
    # `docker kill` would count as the owner's wish, and so stay in force.
    (before,) = stack.inspect(service)
    docker("exec", "--detach", before["Id"], "sh", "-c", "kill -9 $(cat /proc/1/task/1/children)")
    eventually(lambda: stack.inspect(service)[0]["State"]["StartedAt"] != before["State"]["StartedAt"])
    stack.ready()
    # Web may be back on the bus a moment before the rest, and still hold their earlier heartbeats.
    for name in SERVICES:
        check = ["docker", "exec", stack.inspect(name)[0]["Id"], "lares-healthy"]
        eventually(lambda check=check: subprocess.run(check).returncode == 0)
    assert turned_on(stack.ask("--audio", "/dev/stdin", input=recording))


@pytest.mark.parametrize("kind", ["killed", "frozen", "blocked", "thread"])
def test_every_service_is_mended_inside_its_container(stack, kind):
    patient = stack.patient()
    patient.survives(kind, HARMS[kind][1])
    patient.forgive()


def test_a_crash_loop_opens_the_breaker_and_alerts_once(stack):
    def in_budget(script):
        stack.exec_in_container(["sh", "-ec", f"cd /data/budget; {script}"], "budget")

    patient = stack.patient()
    in_budget("mv budget.db kept; mkdir budget.db")
    try:
        stack.cli("doctor", "--repair", "budget")
        eventually(lambda: patient.alerts("budget"))
        assert "budget.db" in patient.api.get("/doctor").text
    finally:
        in_budget("rmdir budget.db; mv kept budget.db")
        eventually(lambda: patient.api.delete("/health/budget/breakers").is_success)
        stack.ready()
    assert len(patient.alerts("budget")) == 1


def test_a_service_that_cannot_work_turns_unhealthy_and_says_why(stack):
    token = new_token(stack)
    stack.api("PUT", "/api/settings/wake.word", token, json={"value": "/no/such/word.onnx"})
    try:
        eventually(lambda: health(stack, "wake")["Status"] == "unhealthy")
        assert "wake.word should be" in health(stack, "wake")["Log"][-1]["Output"]
    finally:
        stack.cli("config", "unset", "wake.word")
    eventually(lambda: health(stack, "wake")["Status"] == "healthy")


async def test_both_copies_of_stt_and_tts_take_work_when_scaled(stack, recording):
    def traffic(service, way):
        # They share the host's network, so each copy's own connections are counted.
        sockets = subprocess.check_output([*AS_ROOT, "ss", "-tinpHO"], text=True).splitlines()

        def moved(copy):
            pids = docker("top", copy["Id"], "-o", "pid").split()[1:]
            own = "".join(line for line in sockets if any(f"pid={pid}," in line for pid in pids))
            return sum(map(int, re.findall(rf"bytes_{way}:(\d+)", own)))

        return [moved(copy) for copy in stack.inspect(service)]

    def audio_moved():
        return traffic("stt", "received") + traffic("tts", "sent")

    stack.compose("up", "--detach", "--scale", "stt=2", "--scale", "tts=2")
    try:
        stack.ready(stt=2, tts=2)
        token, before = new_token(stack), audio_moved()
        for _ in range(4):
            stack.ask("turn off the kitchen light")
            assert turned_on(stack.api("POST", "/api/ask/audio?speak=true", token, content=recording).json())
        # Only audio is this large, and it goes to, or comes from, the copy that does the work.
        assert [after - start > 30_000 for start, after in zip(before, audio_moved(), strict=True)] == [
            True
        ] * 4
        await speak_through_a_satellite(stack)
    finally:
        stack.compose("up", "--detach", "--scale", "stt=1", "--scale", "tts=1")
        stack.ready()


def test_an_llm_on_localhost_is_reached_and_only_web_is_given_its_key(stack, monkeypatch):
    with Llm() as llm:
        with monkeypatch.context() as patch:
            patch.setattr(stack, "env", stack.env | llm.environment)
            stack.compose("up", "--detach")
        try:
            stack.ready()
            llm.will("Because of scattering.")
            assert stack.ask("why is the sky blue")["reply"] == "Because of scattering."
            assert llm.requests[-1].authorization == f"Bearer {KEY}"
            assert [name for name in ("init", *LONG_RUNNING) if KEY in str(stack.inspect(name))] == ["web"]
        finally:
            stack.compose("up", "--detach")
            stack.ready()


def test_settings_tokens_and_models_survive_down_and_up(stack, recording):
    token = new_token(stack)
    stack.cli("config", "set", "turn.wait_ms", "700")
    stack.compose("down")
    assert stack.get_containers(include_all=True) == []
    stack.compose("up", "--wait")
    assert stack.api("GET", "/api/settings/turn.wait_ms", token).json()["value"] == 700
    assert turned_on(stack.api("POST", "/api/ask/audio", token, content=recording).json())
    assert "Preparing" not in stack.get_logs("wake", "stt", "tts")[0]


def test_a_worker_on_another_network_joins_over_tls_and_is_revoked(stack, recording):
    def workers(*arguments):
        return stack.compose("exec", "-T", "broker", "lares", "workers", *arguments)

    def statuses():
        return [row["status"] for row in json.loads(workers("list", "--json"))]

    name = f"{stack.env['COMPOSE_PROJECT_NAME']}-worker"
    with ExitStack() as undo, pytest.MonkeyPatch.context() as patch:
        docker("network", "create", name)
        undo.callback(docker, "network", "rm", name)
        hub = json.loads(docker("network", "inspect", name))[0]["IPAM"]["Config"][0]["Gateway"]
        undo.callback(stack.ready)
        undo.callback(stack.compose, "up", "--detach", "broker")
        patch.setattr(
            stack, "env", stack.env | {"LARES_WORKER_HOST": hub, "LARES_WORKER_PORT": str(free_port())}
        )
        stack.compose("--file", str(ROOT / "deploy" / "compose.workers.yaml"), "up", "--detach", "broker")
        ticket = workers("add", "attic", "intents").split()[-1]
        options = [f"--name={name}", f"--network={name}", f"--env=LARES_TICKET={ticket}", "--init"]
        docker("run", "--detach", *options, IMAGE, "lares", "join")
        undo.callback(docker, "rm", "--force", name)
        stack.ready(intents=2)
        assert statuses() == ["ready"]
        assert turned_on(stack.ask("--audio", "/dev/stdin", input=recording))
        workers("revoke", "attic")
        stack.ready()
        assert statuses() == []


def test_the_overlay_lets_home_assistant_find_lares_on_our_broker(stack):
    port = str(free_port())
    overlay = ["--file", str(ROOT / "deploy" / "compose.discovery.yaml")]
    stack.env["LARES_DISCOVERY_PORT"] = port
    try:
        stack.compose(*overlay, "up", "--detach")
        stack.ready()
        login = dict(
            re.findall(r"(\w+): +(\S+)", stack.compose("exec", "-T", "broker", "lares", "discovery-login"))
        )
        watch = [
            "mosquitto_sub",
            "-p",
            port,
            "-u",
            login["Username"],
            "-P",
            login["Password"],
            "-C",
            "1",
            "-W",
            "60",
        ]
        found = subprocess.check_output([*watch, "-h", "127.0.0.1", "-t", "homeassistant/device/+/config"])
        assert json.loads(found)["components"]
    finally:
        del stack.env["LARES_DISCOVERY_PORT"]
        stack.compose("up", "--detach")
        stack.ready()
