"""The real aioesphomeapi client, in the `satellites` service, against a stand-in device."""

import asyncio
import time

import httpx
import pytest
from aioesphomeapi import APIClient

from lares.runtime import ailments
from lares.runtime.tasks import stop
from lares_contracts.base import new_id
from lares_contracts.hearing import Heard, Invited, Links, Mic, MicClosed
from lares_contracts.settings import RoomSettings, Satellite
from lares_contracts.speech import Hushed, Played, Speaker, Speech, Voiced
from lares_contracts.timers import TimerOrder, WorkTimer
from lares_contracts.turns import Answer, Began, Context, Ended, Worded
from tests.rig.broker import free_port, until
from tests.rig.esphome import KEY, SPEAKER, Esphome

TO = Speaker(via="satellites", device="pe")
slow = pytest.mark.spoken


class Stage:
    """Plays the dispatcher, `wake` and `tts`."""

    def __init__(self, broker):
        self.broker, self.link, self.mics, self.played = broker, None, [], {}

    async def open(self):
        self.dispatcher, wake, self.tts = map(self.broker.bus, ("dispatcher", "wake", "tts"))
        self.dispatcher.on(Links)(lambda links: setattr(self, "link", links.devices.get("pe")))
        self.dispatcher.on(Played)(lambda played: self.played.update({played.say: played.clauses}))
        wake.on(Mic)(self.mics.append)
        await asyncio.gather(*map(self.broker.connect, (self.dispatcher, wake, self.tts)))
        self.service = await self.broker.serve("satellites")
        return self

    async def add(self, device, key=None, **settings):
        satellite = Satellite(id="pe", url=device.url, room="kitchen", key=key)
        await self.broker.configure(satellites=(satellite,), **settings)
        return await until(lambda: self.link)

    async def begin(self, earlier=None):
        mic = await until(lambda: next((m for m in self.mics[::-1] if m.turn not in (None, earlier)), None))
        self.dispatcher.tell(Began(turn=mic.turn, context=Context(surface="voice", room="kitchen")))
        return mic

    async def hear(self, device):
        device.wake()
        turn = (await self.begin()).turn
        await until(lambda: "STT_START" in device.flow)
        self.dispatcher.tell(Heard(turn=turn, revision=1, text="Hello"))
        await device.reaches("thinking")
        return turn

    def speak(self, seconds=0.1, say=None, seq=0, last=True, caption="Hi."):
        say, pcm = say or new_id(), b"\x10\x10" * int(seconds * 22_050)
        self.tts.tell(
            Speech(**dict(TO), say=say, seq=seq, part=0, last=True, rate=22_050, pcm=pcm, caption=caption)
        )
        if last:
            self.dispatcher.tell(Voiced(say=say, to=TO, clauses=seq + 1))
        return say

    async def heard(self, say):
        await until(lambda: say in self.played)
        return self.played[say]

    def end(self, turn, reason="answered"):
        answer = Answer(turn=turn, heard="", reply="", persona="lares", route="none")
        self.dispatcher.tell(Ended(turn=turn, reason=reason, answer=answer))


@pytest.fixture
async def stage(broker, monkeypatch):
    monkeypatch.setenv("LARES_AUDIO_PORT", str(free_port()))
    monkeypatch.setattr("lares.satellites.esphome_link.RETRY_SECONDS", 0.05)
    return await Stage(broker).open()


async def other_hub(device):
    async def nothing(*_):
        return 0

    client = APIClient("127.0.0.1", device.port, client_info="Home Assistant 2026.12", provide_time=False)
    await client.connect()
    release = client.subscribe_voice_assistant(handle_start=nothing, handle_stop=nothing)
    await until(lambda: device.subscriber)
    return client, release


@pytest.mark.parametrize("key", [None, KEY])
async def test_a_turn_is_answered_from_an_address_that_then_expires(stage, key):
    async with Esphome(key=key) as device:
        assert (await stage.add(device, key)).connected
        await stage.hear(device)
        assert await stage.heard(stage.speak(0.3)) == 1
        reply = await device.played()
    assert stage.mics[0].word == "okay_nabu" and not stage.mics[0].invited
    assert (reply.sound, reply.text, reply.ending) == (("flac", 48_000, 1), "Hi.", "played")
    assert reply.seconds >= 0.29
    assert device.flow == [
        *("RUN_START", "STT_START", "STT_VAD_END", "STT_END", "INTENT_START", "INTENT_END", "TTS_START"),
        *("TTS_END", "RUN_END"),
    ]
    async with httpx.AsyncClient(trust_env=False) as http:
        assert (await http.get(reply.url)).status_code == 404


@pytest.mark.parametrize(
    ("options", "key", "cause"),
    [
        ({"key": KEY}, None, ailments.NEEDS_KEY),
        ({"key": KEY}, "A" * 43 + "=", ailments.WRONG_KEY),
        ({}, KEY, ailments.NEEDLESS_KEY),
        ({"features": 0}, None, ailments.NO_VOICE),
        ({"features": 1}, None, ailments.OLD),
    ],
)
async def test_the_link_says_what_is_wrong(stage, options, key, cause):
    async with Esphome(**options) as device:
        link = await stage.add(device, key)
    assert (link.connected, link.detail) == (False, cause)


@pytest.mark.parametrize(
    "options",
    [
        {},
        pytest.param({"logger": False}, marks=slow),
        pytest.param({"logger": False, "wake": "hub"}, marks=slow),
        pytest.param({"version": "2025.5.0", "wake": "hub"}, marks=slow),
    ],
)
async def test_a_device_that_another_hub_holds_is_taken_over_once_it_is_free(stage, options):
    async with Esphome(**options) as device:
        client, release = await other_hub(device)
        link = await stage.add(device)
        assert not link.connected and link.detail.startswith(ailments.HELD)
        assert ("Home Assistant 2026.12 (127.0.0.1)" in link.detail) == device.logger
        release()
        await until(lambda: stage.link.connected)
        assert device.subscriber.name == "Lares" and stage.link.detail is None
        await client.disconnect()


@slow
async def test_a_device_that_cannot_say_who_holds_it_is_not_claimed_to_work(stage):
    async with Esphome(version="2025.5.0", wake="hub", logger=False) as device:
        client, _ = await other_hub(device)
        assert (await stage.add(device)).detail == ailments.UNSURE
        await client.disconnect()


@slow
async def test_a_reply_plays_while_its_next_clause_is_awaited(stage):
    async with Esphome() as device:
        await stage.add(device)
        await stage.hear(device)
        say = stage.speak(0.2, last=False)
        size = len(await until(lambda: device.playbacks and device.playbacks[0].audio))
        await until(lambda: len(device.playbacks[0].audio) > size)
        stage.speak(0.2, say, seq=1)
        assert await stage.heard(say) == 2 and (await device.played()).seconds > 0.4


@slow
@pytest.mark.parametrize("features", [None, SPEAKER])
@pytest.mark.parametrize("late", [False, True])
async def test_the_run_after_a_question_is_an_invited_turn(stage, features, late):
    async with Esphome(**({"features": features} if features else {})) as device:
        await stage.add(device)
        turn = await stage.hear(device)
        if not late:
            stage.dispatcher.tell(Worded(turn=turn, asks=True))
        say = stage.speak(1)
        await device.reaches("speaking")
        stage.dispatcher.tell(Worded(turn=turn, asks=True))
        await stage.heard(say)
        if late:
            await device.reaches("listening")
        stage.dispatcher.tell(Invited(device="pe"))
        stage.end(turn)
        mic = await stage.begin(turn)
        await until(lambda: device.flow.count("STT_START") == 2)
        assert mic.invited and mic.word is None and device.state == "listening"
        assert len(device.playbacks) == 1 and not device.overflows
        assert device.playbacks[0].seconds == pytest.approx(1, abs=0.25)


@slow
@pytest.mark.parametrize("ended", [False, True])
async def test_a_question_that_another_speaker_played_opens_the_microphone(stage, ended):
    async with Esphome() as device:
        await stage.add(device)
        turn = await stage.hear(device)
        if ended:
            stage.end(turn)
            await device.reaches("idle")
        stage.dispatcher.tell(Invited(device="pe"))
        stage.end(turn)
        assert (await stage.begin(turn)).invited and device.playbacks[0].announced == ended


@pytest.mark.parametrize("lost", [False, True])
async def test_a_turn_with_no_reply_lets_the_device_go_quietly(stage, lost):
    async with Esphome() as device:
        await stage.add(device)
        device.wake()
        turn = (await stage.begin()).turn
        await until(lambda: "STT_START" in device.flow)
        stage.dispatcher.tell(MicClosed(turn=turn, lost=lost))
        stage.end(turn, "silence")
        await until(lambda: "RUN_END" in device.flow)
    assert dict(device.events)["ERROR"]["code"] == (
        "duplicate_wake_up_detected" if lost else "stt-no-text-recognized"
    )


async def test_a_chime_does_not_close_the_microphone(stage):
    async with Esphome(wake="hub") as device:
        await stage.add(device)
        await until(lambda: stage.mics)
        await stage.heard(stage.speak(caption=None))
        assert device.state == "listening" and not device.playbacks


async def test_a_muted_room_is_not_heard_and_a_muted_device_says_so(stage):
    async with Esphome() as device:
        await stage.add(device, rooms=(RoomSettings(id="kitchen", muted=True),))
        device.wake()
        await until(lambda: "RUN_END" in device.flow)
        assert device.state == "idle" and not stage.mics
        device.mute(True)
        await until(lambda: stage.link.detail == ailments.MUTED)


@slow
@pytest.mark.parametrize("by", ["hub", "device", "drop"])
async def test_a_stopped_announcement_is_not_counted_as_heard_and_the_next_plays(stage, by):
    async with Esphome() as device:
        await stage.add(device)
        say = stage.speak(20)
        await until(lambda: device.playbacks and device.playbacks[0].seconds)
        if by == "hub":
            stage.dispatcher.tell(Hushed(say=say, to=TO))
        else:
            device.press() if by == "device" else device.drop()
        assert await stage.heard(say) == 0
        if by == "drop":
            await until(lambda: not stage.link.connected)
            device.state = "speaking"
            device.press()
            await until(lambda: stage.link.connected)
        assert (await device.played()).ending == "stopped"
        assert await stage.heard(stage.speak(0.3)) == 1
        assert (await device.played(1)).ending == "played"


@slow
async def test_a_report_from_a_player_that_is_still_draining_is_no_stop(stage):
    async with Esphome() as device:
        await stage.add(device)
        device.reports_early = 0.8
        assert await stage.heard(stage.speak(1)) == 1


@slow
async def test_a_turn_that_is_stopped_at_the_device_says_no_more(stage):
    async with Esphome() as device:
        await stage.add(device)
        turn = await stage.hear(device)
        device.press()
        await device.reaches("idle")
        await stage.heard(stage.speak())
        stage.dispatcher.tell(Invited(device="pe"))
        stage.end(turn)
        await stage.dispatcher.flush()
        assert await stage.heard(stage.speak(0.5)) == 1
        assert len(device.playbacks) == 1 and device.runs == 1


@slow
async def test_a_device_that_does_not_fetch_or_report_frees_the_room(stage):
    async with Esphome(reports=False) as device:
        await stage.add(device)
        device.fetches = False
        await stage.heard(stage.speak())
        await until(lambda: "LARES_AUDIO_URL" in (stage.link.detail or ""))
        device.fetches = True
        assert await stage.heard(stage.speak()) == 1
        await until(lambda: stage.link.detail is None)


@slow
async def test_timers_are_shown_kept_in_step_across_a_restart_and_rung_once(stage, broker):
    async def order(verb, room="kitchen", **fields):
        request = WorkTimer(turn=new_id(), room=room, order=TimerOrder(verb=verb, **fields))
        return await stage.dispatcher.ask(request)

    def shown():
        return {timer.name: timer.is_active for timer in device.timers.values()}

    async with Esphome() as device:
        await stage.add(device)
        await broker.serve("loops")
        for room, name in (("hall", "wash"), ("kitchen", "tea"), ("kitchen", "rice")):
            await order("start", room, seconds=600, name=name)
        await order("pause", name="tea")
        await until(lambda: shown() == {"tea": False, "rice": True})
        await stop([stage.service.running])
        await until(lambda: not device.subscriber)
        await order("cancel", name="rice")
        await order("resume", name="tea")
        await broker.serve("satellites")
        await until(lambda: shown() == {"tea": True})
        await order("start", seconds=1, name="egg")
        await until(lambda: device.rung)
        deadline = time.monotonic() + 10
        while (await order("status", name="egg")).timers:
            assert time.monotonic() < deadline, "the hub rings it too"
        assert [timer.name for timer in device.rung] == ["egg"] and shown() == {"tea": True}
