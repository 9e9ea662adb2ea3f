import asyncio
import json
from dataclasses import replace

import pytest

from lares.runtime.bus import MOST_REQUESTS, Bus
from lares.runtime.mqtt import Packet
from lares.runtime.service import Service, account
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id
from lares_contracts.health import Heartbeat
from lares_contracts.hearing import Mic, MicClosed
from lares_contracts.house import Act, Inventory, Outcome
from lares_contracts.revealing import RevealLlm
from lares_contracts.turns import Ask
from lares_contracts.understanding import Understand, Understanding
from tests.rig.broker import until

ACT = Act(turn="t1", entities=("light.lamp",), service="light.turn_on")


async def handler(broker, login, kind, answer, **options):
    bus, seen = broker.bus(login), []

    @bus.answers(kind, **options)
    async def handle(request):
        seen.append(request)
        return await answer(request)

    await broker.connect(bus)
    return bus, seen


async def understood(_):
    return Understanding(question=True)


async def acted(request):
    return Outcome(service=request.service, results=())


async def watcher(broker):
    bus, packets = broker.bus("owner"), []
    bus.observe(packets.append)
    return await broker.connect(bus), packets


async def test_a_request_gets_its_typed_result(broker):
    await handler(broker, "intents", Understand, understood)
    asker = await broker.connect(broker.bus("dispatcher"))
    assert await asker.ask(Understand(text="is it on")) == Understanding(question=True)


@pytest.mark.parametrize(
    ("raised", "code"), [(Trouble("No.", "unknown"), "unknown"), (KeyError("x"), "internal")]
)
async def test_a_failing_handler_gives_a_typed_error_and_lives_on(broker, raised, code):
    async def fail_once(request):
        if request.text == "first":
            raise raised
        return Understanding()

    await handler(broker, "intents", Understand, fail_once)
    asker = await broker.connect(broker.bus("dispatcher"))
    with pytest.raises(Trouble) as caught:
        await asker.ask(Understand(text="first"))
    assert caught.value.code == code
    assert await asker.ask(Understand(text="second")) == Understanding()


async def test_an_unanswered_request_times_out_and_names_the_service(broker):
    asker = await broker.connect(broker.bus("dispatcher"))
    with pytest.raises(Trouble, match="intents service did not answer"):
        await asker.ask(Understand(text="hello"), timeout=0.05)


async def test_copies_share_the_work_and_a_retry_passes_a_stuck_one(broker):
    _, stuck = await handler(broker, "intents", Understand, lambda _: asyncio.Event().wait(), shared=True)
    _, working = await handler(broker, "intents", Understand, understood, shared=True)
    asker = await broker.connect(broker.bus("dispatcher"))
    for _ in range(3):
        assert (await asker.ask(Understand(text="hello"), timeout=0.3, tries=10)).question
    assert stuck and len({request.id for request in working}) == 3


async def test_a_repeated_request_has_its_effect_once(broker):
    _, seen = await handler(broker, "home", Act, acted, once=True)
    asker = await broker.connect(broker.bus("dispatcher"))
    assert await asker.ask(ACT) == await asker.ask(ACT)
    assert len(seen) == 1


async def test_a_flood_is_refused_as_busy(broker):
    _, seen = await handler(broker, "intents", Understand, lambda _: asyncio.Event().wait())
    asker = await broker.connect(broker.bus("dispatcher"))
    for _ in range(MOST_REQUESTS):
        asker.spawn(asker.ask(Understand(text="hello"), timeout=60))
    await until(lambda: len(seen) == MOST_REQUESTS)
    with pytest.raises(Trouble) as caught:
        await asker.ask(Understand(text="one more"))
    assert caught.value.code == "busy"


@pytest.mark.parametrize(
    ("payload", "code", "cause"),
    [
        (b"\xff not json", "invalid", "JSON"),
        (b'{"txt": "hello"}', "invalid", "txt"),
        (b'{"text": "hello", "deadline": "2020-01-01T00:00:00Z"}', "timeout", "deadline"),
    ],
)
async def test_a_bad_request_typed_by_hand_is_answered_with_the_cause(broker, payload, code, cause):
    _, seen = await handler(broker, "intents", Understand, understood)
    owner, packets = await watcher(broker)
    owner._connection.send(Packet("lares/intents/understand", payload))
    reply = await until(
        lambda: next((p for p in packets if p.topic == "lares/intents/understand/reply"), None)
    )
    error = json.loads(reply.payload)["error"]
    assert error["code"] == code and cause in error["message"] and not seen


async def test_a_response_topic_cannot_borrow_the_handlers_rights(broker):
    await handler(broker, "intents", Understand, understood)
    owner, packets = await watcher(broker)
    owner._connection.send(
        Packet("lares/intents/understand", b'{"text": "hi"}', reply_to="lares/health/intents/x")
    )
    await until(lambda: len(packets) == 2)
    assert packets[1].topic == "lares/intents/understand/reply"


async def test_the_broker_holds_each_login_to_its_contracts(broker):
    _, seen = await handler(broker, "home", Act, acted)
    await broker.configure(llm={"model": "openai/any", "key": "sk-secret"})
    spy, overheard = broker.bus("tts"), []
    spy._listeners.append(("#", overheard.append))
    await broker.connect(spy)
    _, watched = await watcher(broker)
    spy._connection.send(Packet(ACT.topic, ACT.model_copy(update={"id": "forged"}).encode()))
    await spy.flush()
    agent = await broker.connect(broker.bus("agent"))
    assert (await agent.ask(RevealLlm())).ranked[0].key == "sk-secret"
    await agent.ask(ACT)
    assert [request.id for request in seen] == [ACT.id]
    assert {packet.topic for packet in overheard} == {"lares/settings", "lares/personas"}
    assert not any(packet.topic.startswith("lares-secret") for packet in watched)
    with pytest.raises(PermissionError):
        spy.tell(MicClosed(turn="t1"))


async def test_a_wrong_password_gets_no_connection(broker, caplog):
    stranger = Bus(replace(account("owner"), password="guess"))
    running = asyncio.create_task(stranger.run())
    await until(lambda: "Not authorized" in caplog.text)
    running.cancel()
    assert not stranger.connected.is_set()


async def test_audio_arrives_whole(broker):
    wake, heard = broker.bus("wake"), []
    wake.on(Mic)(heard.append)
    await broker.connect(wake)
    chunk = Mic(device="hall", room="hall", pcm=b"\n\x00" * 100 + bytes(range(256)))
    (await broker.connect(broker.bus("satellites"))).tell(chunk)
    assert await until(lambda: heard) == [chunk]


async def test_after_a_broker_crash_states_return_and_events_are_not_replayed(broker):
    home, _ = await handler(broker, "home", Act, acted)
    dispatcher = await broker.connect(broker.bus("dispatcher"))
    home.tell(Inventory(demo=True))
    waiting = asyncio.create_task(dispatcher.ask(Understand(text="hello"), timeout=60))
    await asyncio.sleep(0)
    broker.kill()
    with pytest.raises(Trouble, match="broker"):
        await waiting
    dispatcher.tell(MicClosed(turn="stale"))
    await broker.start()
    _, packets = await watcher(broker)
    await until(lambda: home.connected.is_set() and dispatcher.connected.is_set())
    await dispatcher.ask(ACT)
    await until(lambda: any(packet.topic == "lares/home/inventory" for packet in packets))
    assert not any(b"stale" in packet.payload for packet in packets)


async def test_a_service_follows_its_settings_and_reports_why_it_is_unwell(broker):
    await broker.configure(tts={"voice": "broken"})
    service, loaded = Service("tts"), []

    @service.follows(lambda settings: settings.tts.voice)
    async def load(voice, _):
        if voice == "broken":
            raise Trouble("That voice is broken.")
        loaded.append(voice)

    await broker.connect(service)
    assert (await broker.reports("tts", "unwell")).detail == "That voice is broken."
    await broker.configure(tts={"voice": "good"})
    await broker.reports("tts")
    await broker.configure(tts={"voice": "good"}, wake={"threshold": 0.9})
    await broker.reports("tts")
    assert loaded == ["good"]


async def test_a_retry_passes_a_copy_that_is_not_ready(broker):
    async def loading(_):
        raise Trouble("No model yet.")

    await handler(broker, "intents", Understand, loading, shared=True)
    await handler(broker, "intents", Understand, understood, shared=True)
    asker = await broker.connect(broker.bus("dispatcher"))
    for _ in range(3):
        assert (await asker.ask(Understand(text="hello"), tries=2)).question


async def copy_of_intents(broker, answer):
    """It has a heartbeat. `crash` ends it, and sends what its will would."""
    down = Heartbeat(service="intents", instance=new_id(), status="down")
    bus, seen = Bus(account("intents"), down.instance), []

    @bus.answers(Understand, shared=True)
    async def handle(request):
        seen.append(request)
        return await answer(request)

    await broker.connect(bus)
    bus.tell(down.model_copy(update={"status": "ready"}))
    await bus.flush()

    async def crash():
        bus.tell(down)
        await bus.flush()
        await stop([bus.running])

    return crash, seen


async def test_a_request_outlives_the_only_copy_without_waiting_for_its_deadline(broker):
    crash, held = await copy_of_intents(broker, lambda _: asyncio.Event().wait())
    asker, beats = broker.bus("dispatcher"), []
    asker.on(Heartbeat)(beats.append)
    await broker.connect(asker)
    await until(lambda: beats)
    repeated = asyncio.create_task(asker.ask(Understand(text="hello"), timeout=3600))
    unsafe = asyncio.create_task(asker.ask(Understand(text="once"), timeout=3600, again=lambda: None))
    await until(lambda: len(held) == 2)
    await crash()
    with pytest.raises(Trouble, match="intents service did not answer"):
        await unsafe
    _, seen = await copy_of_intents(broker, understood)
    assert (await repeated).question and [request.text for request in seen] == ["hello"]


async def test_what_is_too_large_for_the_broker_is_refused_and_the_connection_stays(broker):
    async def at_length(request):
        return Understanding(rest=request.text * 2_000_000)

    intents, _ = await handler(broker, "intents", Understand, at_length)
    asker, changes = await broker.connect(broker.bus("dispatcher")), []
    intents.on_connection(changes.append)
    with pytest.raises(Trouble, match="The answer is larger than"):
        await asker.ask(Understand(text="hello"), timeout=60)
    with pytest.raises(Trouble, match="lares/home/inventory is larger than"):
        broker.bus("home").tell(Inventory(time_zone="a" * 8_000_000))
    assert (await asker.ask(Understand(text="a"), timeout=60)).rest and not changes


async def test_the_death_of_a_services_only_copy_ends_the_wait_for_its_answer(broker):
    web, dispatcher, asked, beats = broker.bus("web"), broker.bus("dispatcher"), [], []
    web.on(Heartbeat)(beats.append)

    @dispatcher.answers(Ask)
    async def never(request):
        asked.append(request)
        await asyncio.Event().wait()

    await broker.connect(web)
    await broker.connect(dispatcher)
    beat = Heartbeat(service="dispatcher", instance=dispatcher.instance, status="ready")
    dispatcher.tell(beat)
    await until(lambda: beats)
    asking = asyncio.create_task(web.ask(Ask(text="toggle the lamp"), timeout=3600))
    await until(lambda: asked)
    dispatcher.tell(beat.model_copy(update={"status": "down"}))
    await until(asking.done)
    assert asking.exception().code == "timeout" and len(asked) == 1
