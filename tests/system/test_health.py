"""Self-checks, repairs, alerts, metrics, and the doctor of a hub that is down."""

import asyncio
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

from lares.health import reviewing
from lares.runtime import alerts, checks, playbook
from lares.runtime import service as runtime
from lares.runtime.breaker import Record
from lares.runtime.roll import Roll
from lares.runtime.scoring import assess
from lares.runtime.service import Service
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.health import Health
from lares_contracts.loops import Filed
from lares_contracts.speech import Said, Say
from tests.rig.broker import free_port, until
from tests.rig.healing import eventually
from tests.rig.hub import Hub


@pytest.fixture
async def house(broker, monkeypatch):
    """The real `health`, in a hurry, and what it tells the owner."""
    monkeypatch.setattr(runtime, "PULSE_SECONDS", 0.02)
    monkeypatch.setattr(reviewing, "REVIEW_SECONDS", 0.02)
    monkeypatch.setattr(playbook, "BETWEEN_TRIES", 0.1)
    await broker.configure(satellites=[{"id": "hall", "room": "hall", "url": "wyoming://127.0.0.1:1"}])
    broker.filed, broker.said, broker.scores = [], [], []
    carriers = {name: Service(name) for name in ("loops", "dispatcher", "tts", "satellites")}
    carriers["loops"].on(Filed)(lambda filed: broker.filed.append(filed.item.text))

    @carriers["dispatcher"].answers(Say)
    async def say(request):
        broker.said.append(request.text)
        return Said(rooms={})

    owner = broker.bus("owner")
    owner.on(Health)(broker.scores.append)
    await asyncio.gather(*map(broker.connect, (owner, *carriers.values())))
    broker.health = await broker.serve("health")
    return broker


def ailing(name, cures=None, **options):
    """A service whose check fails until it has been mended `cures` times."""
    service = Service(name)
    service.tries = 0

    def probe():
        if service.tries != cures:
            raise Trouble("It gives nonsense.")

    service.checks.add("model", probe, mend=lambda: setattr(service, "tries", service.tries + 1), **options)
    return service


async def test_a_failed_check_is_mended_and_the_owner_is_left_in_peace(house):
    stt = await house.connect(ailing("stt", cures=2, remedy="reload"))
    await until(lambda: stt.tries == 2)
    beat = await house.reports("stt")
    assert [(each.remedy, each.cause) for each in beat.repairs] == [("reload", "It gives nonsense.")] * 2
    assert not house.filed


async def test_after_three_tries_the_breaker_opens_and_the_owner_is_told_once(house):
    stt = await house.connect(ailing("stt", remedy="reload"))
    await until(lambda: house.filed and house.said)
    await stop([house.health.running])
    house.scores.clear()
    await house.serve("health")
    await until(lambda: any(each.breakers for score in house.scores for each in score.services))
    await house.connect(ailing("wake", remedy="reload"))
    await until(lambda: len(house.filed) > 1 and len(house.said) > 1)
    assert stt.tries == 3
    assert [text.split()[1] for text in house.filed + house.said] == ["stt", "wake"] * 2
    assert house.filed[0].endswith("It gives nonsense.")


async def test_what_has_no_remedy_goes_to_the_inbox_if_it_lasts(house, monkeypatch):
    stt = await house.connect(ailing("stt"))
    await house.reports("stt", "unwell")
    assert not house.filed
    monkeypatch.setattr(alerts, "PATIENCE_SECONDS", 0)
    await until(lambda: "My stt service needs attention. It gives nonsense." in house.filed)
    assert (stt.tries, house.said) == (0, [])


async def test_a_thread_at_long_work_is_left_alone(house):
    stt, done = Service("stt"), threading.Event()
    looks = []

    def work():
        while not done.is_set():
            sum(range(1000))

    with ThreadPoolExecutor(1) as thread:
        thread.submit(work)
        stt.checks.watch("thread", lambda job: looks.append(thread.submit(job)))
        try:
            await house.connect(stt)
            await until(lambda: len(looks) > 2 * checks.WORKER.asleep)
        finally:
            done.set()
    assert stt.record.read() == []


async def test_background_work_that_dies_calls_for_a_restart(house):
    async def work():
        raise KeyError

    stt = Service("stt")
    stt.spawn(work())
    await house.connect(stt)
    (restart, *_) = await until(stt.record.read)
    assert restart.remedy == "restart" and "KeyError" in restart.cause


async def test_a_satellite_that_is_away_lowers_the_score_until_it_is_removed(broker, monkeypatch):
    monkeypatch.setattr(runtime, "PULSE_SECONDS", 0.02)
    await broker.configure(
        satellites=[{"id": "hall", "room": "hall", "url": f"wyoming://127.0.0.1:{free_port()}"}]
    )
    await broker.serve("satellites")

    def standing():
        (roll := Roll()).note(broker.heartbeats["satellites"], 0)
        health = assess(roll, broker.heartbeats["satellites"].settings, 0)
        return next(each for each in health.services if each.name == "satellites")

    await until(lambda: standing().score == 0.8)
    assert standing().status == "ready" and "hall" in alerts.ailment(standing())
    await broker.configure(satellites=[])
    await until(lambda: standing().score == 1)


def test_a_sound_hub_passes_its_checks_and_refuses_a_remedy_that_does_not_fit(hub):
    services = {each["name"]: each for each in hub.api.get("/health").json()["services"]}
    assert not [check for each in services.values() for check in each["checks"] if check["ok"] is False]
    assert {"database", "disk", "thread"} <= {check["name"] for check in services["loops"]["checks"]}
    refused = hub.api.post("/health/budget/repair", json={"remedy": "rebuild"})
    assert (refused.status_code, refused.json()["detail"]) == (422, "The budget service can only restart.")


def test_metrics_parse_count_a_turn_and_name_nothing_in_the_house(hub):
    def scrape():
        text = hub.api.get("/metrics").raise_for_status().text
        samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
        return text, {(each.name, *sorted(each.labels.values())): each.value for each in samples}

    def counted():
        return [scrape()[1].get(key, 0) for key in keys]

    keys = [
        ("lares_turns_total", "answered", "command"),
        ("lares_actions_total", "CONFIRMED"),
        ("lares_turn_stage_seconds_bucket", "+Inf", "command", "understood"),
    ]
    before = counted()
    hub.say("turn on the kitchen light", room="kitchen", person="ana")
    eventually(lambda: all(after > was for was, after in zip(before, counted(), strict=True)), 20)
    text, values = scrape()
    assert values["lares_service_status", "home", "ready"] == 1 and ("lares_spent_today",) in values
    assert "kitchen" not in text and '"ana"' not in text
    assert hub.api.get("/metrics", headers={"Authorization": ""}).status_code == 401


def test_the_doctor_examines_the_machine_when_the_hub_is_down(tmp_path):
    hub = Hub(tmp_path, {"LARES_MODELS": str(tmp_path / "models")})
    (hub.data / "web").mkdir(parents=True)
    (hub.data / "web" / "settings.yaml").write_text("langauge: en\n")
    (hub.data / "web" / "web.db").write_text("rubbish" * 100)
    for _ in range(4):
        Record(hub.data / "stt").spend("restart", "It crashed: Illegal instruction.")
    with socket.create_server(("127.0.0.1", int(hub.env["LARES_MQTT_PORT"]))):
        done = hub.run("doctor", "--json")
    told = " ".join(f"{each['subject']}: {each['text']}" for each in json.loads(done.stdout))
    assert done.returncode == 1
    for words in ("Did you mean language?", "not a database", "LARES_MQTT_PORT", "4 times", "has none yet"):
        assert words in told
