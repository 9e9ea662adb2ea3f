"""Speech in real time, through a Wyoming satellite and every service."""

import asyncio
import os
import signal

import pytest

from lares_contracts.hearing import TurnSettings
from tests.rig.broker import until
from tests.rig.llm import Gate, control
from tests.rig.talking import after_wake, ended, sent
from tests.rig.voices import JOHN, speech

pytestmark = pytest.mark.spoken


@pytest.mark.parametrize("gap", [0.05, 0.8])
async def test_the_hub_hears_the_wake_word_and_then_a_command(hub, gap):
    async with hub.satellite("kitchen") as satellite:
        await satellite.say(speech(0.5, "Hey Jarvis.", gap, "Turn on the kitchen light."))
        reply = await satellite.reply()
        trace = await ended(hub)
    assert reply.text == "The kitchen light is on." and reply.seconds > 0.8
    assert hub.state("light.kitchen_light") == "on"
    flow = [event.type for event in satellite.events if event.type not in ("audio-chunk", "ping", "pong")]
    assert flow[:8] == [
        *("describe", "run-satellite", "detect", "detection", "transcribe", "voice-started", "voice-stopped"),
        "transcript",
    ]
    # The microphone closes by the clock, so `detect` comes before a slow reply and during a quick one.
    assert [kind for kind in flow[8:] if kind != "detect"] == ["synthesize", "audio-start", "audio-stop"]
    assert {
        request["window"]
        for request in sent(trace, "stt/transcribe/reply")
        for request in [request["result"]]
    } == {"short"}


async def test_a_device_that_wakes_itself_can_run_turn_after_turn(hub):
    async with hub.satellite("office", wake="device") as satellite:
        await after_wake(satellite, "Turn on the light.")
        await satellite.reply(0)
        await after_wake(satellite, "Is the desk lamp on?")
        assert (await satellite.reply(1)).text.startswith("Yes")


async def test_speech_without_the_wake_word_starts_no_turn(hub):
    before = hub.trace()["turn"]
    async with hub.satellite("kitchen") as satellite:
        await satellite.say(speech("Turn on the kitchen light.", 1.5))
    assert hub.trace()["turn"] == before and not satellite.replies


async def test_a_wake_and_then_silence_gets_no_reply(hub):
    async with hub.satellite("kitchen", wake="device") as satellite:
        await satellite.wake()
        assert (await satellite.event("transcript")).data["text"] == ""
        assert sent(await ended(hub), "dispatcher/ended")[0]["reason"] == "silence" and not satellite.replies


async def test_a_dangling_sentence_waits_for_its_end(hub):
    async with hub.satellite("office", wake="device") as satellite:
        await after_wake(satellite, "Set the desk lamp to", 0.9, "forty percent.")
        trace = await ended(hub)
    assert len(satellite.replies) == len(sent(trace, "home/act")) == 1
    assert hub.reading("light.desk_lamp")["attributes"]["brightness"] == 102


async def amended(hub, room, start, rest):
    """Say the rest of a sentence just as the answer to its start begins."""
    async with hub.satellite(room, wake="device") as satellite:
        await satellite.wake()
        satellite.start_saying(speech(0.3, start, voice=JOHN))
        await satellite.event("audio-start")
        await satellite.say(speech(rest, voice=JOHN))
        trace = await ended(hub)
    assert sent(trace, "dispatcher/hushed")
    return trace


async def test_a_delay_added_after_a_pause_undoes_the_early_action_and_puts_it_off(hub):
    trace = await amended(hub, "kitchen", "Turn on the kitchen light", "in ten minutes.")
    assert sent(trace, "home/act") and not trace["answer"]["actions"]
    assert hub.state("light.kitchen_light") == "off" and "back as it was" in trace["answer"]["reply"]
    (loop,) = trace["answer"]["loops"]
    assert "In 10 minutes" in trace["answer"]["reply"] and hub.api.delete(f"/loops/{loop}").is_success


async def test_a_room_added_after_a_pause_moves_the_action(hub):
    await amended(hub, "kitchen", "Turn on the lights", "in the bedroom.")
    assert (hub.state("light.kitchen_light"), hub.state("light.bedroom_light")) == ("off", "on")


async def test_words_that_change_nothing_do_not_make_the_light_flicker(hub):
    trace = await amended(hub, "kitchen", "Turn on the kitchen light", "please, thank you.")
    assert len(sent(trace, "home/act")) == 1 and not sent(trace, "home/restore")
    assert trace["answer"]["reply"] == "The kitchen light is on."


@pytest.mark.parametrize("flaw", [{"echo_gain": 0.5}, {"mutes_while_playing": True}], ids=["echo", "closed"])
async def test_a_device_that_cannot_listen_while_speaking_plays_its_reply_and_then_waits_longer(hub, flaw):
    async with hub.satellite("kitchen", wake="device", **flaw) as satellite:
        for number, text in enumerate(["Turn on the kitchen light.", "Turn on the desk lamp."]):
            await after_wake(satellite, text)
            await satellite.reply(number)
            trace = await ended(hub)
            assert not sent(trace, "dispatcher/hushed")
    assert trace["answer"]["timings_ms"]["committed"] >= TurnSettings().wait_ms
    assert hub.state("light.kitchen_light") == hub.state("light.desk_lamp") == "on"


async def test_a_deaf_switch_gets_an_interim_reply_and_then_the_bad_news(hub):
    async with hub.satellite("garden", wake="device") as satellite:
        await after_wake(satellite, "Turn on the fountain.")
        interim, late = await satellite.reply(0), await satellite.reply(1, timeout=60)
    assert "is on" not in interim.text and "off" in late.text


async def test_a_persona_is_heard_before_its_model_has_finished_and_the_wake_word_stops_it(hub, llm):
    llm.will("Once upon a time there was a lighthouse. It ", Gate(), "stood alone.")
    llm.will("I was telling you about it.")
    async with hub.satellite("kitchen", wake="device") as satellite:
        await after_wake(satellite, "Tell me a story about the sea.")
        await satellite.event("audio-chunk")
        await after_wake(satellite, "Stop.")
        await until(lambda: llm.requests[0].hung_up)
        assert (await ended(hub))["answer"]["reply"] == ""
    assert len(satellite.replies) == len(llm.requests) == 1


def test_a_model_acts_in_one_call_and_code_words_the_outcome(hub, llm):
    llm.will("All done, it is lovely and bright!", control("light.kitchen_light", "turn_on"))
    answer = hub.say("these onions deserve better than this kitchen light is giving them", room="kitchen")
    assert (answer["route"], answer["llm_calls"], answer["reply"]) == ("agent", 1, "The kitchen light is on.")
    assert hub.state("light.kitchen_light") == "on"


def test_a_conversation_has_a_history_until_it_is_started_afresh(hub, llm):
    for new in (True, False, True):
        llm.will("Quite so.")
        hub.say("my cat is called Biscuit", new=new)
    assert ["Quite so." in str(request.body) for request in llm.requests] == [False, True, False]


async def test_an_alert_cuts_in_and_the_announcement_goes_on_from_its_clause(hub):
    def say(text, **options):
        return asyncio.create_task(asyncio.to_thread(hub.api.post, "/say", json={"text": text, **options}))

    async with hub.satellite("hall", wake="device") as satellite:
        long = say("The washing has finished. It would like to be hung up soon.", key="washing")
        await satellite.event("audio-chunk")
        repeat, alert = say("Washing.", key="washing"), say("Smoke!", priority="alert", room="hall")
        fates = [response.json()["rooms"]["hall"] for response in await asyncio.gather(long, repeat, alert)]
    assert fates == ["played", "repeated", "played"]
    assert [reply.text[:5] for reply in satellite.replies] == ["The w", "Smoke", "The w"]


async def test_a_device_that_never_reports_playback_does_not_hold_the_room(hub):
    async with hub.satellite("hall", wake="device", sends_played=False):
        said = await asyncio.to_thread(hub.api.post, "/say", json={"text": "Hello."})
    assert said.json() == {"rooms": {"hall": "played"}}


async def test_a_satellite_that_drops_or_talks_nonsense_is_dialled_again(hub):
    async with hub.satellite("kitchen", wake="device") as satellite:
        for nonsense in (b"not json\n", b'{"type": "audio-chunk", "payload_length": 99999999999}\n', b"[]\n"):
            calls = len(satellite.received("run-satellite"))
            satellite._hub.write(nonsense)
            await satellite.until(
                lambda calls=calls: len(satellite.received("run-satellite")) > calls, "a new call"
            )
        await after_wake(satellite, "Turn on the kitchen light.")
        assert (await satellite.reply()).text == "The kitchen light is on."


async def test_a_timer_survives_a_crash_and_rings_until_it_is_stopped(hub):
    assert "no satellite" in hub.say("set a timer for five minutes")["reply"]
    async with hub.satellite("kitchen", wake="device") as satellite:
        assert (
            hub.say("set a tea timer for 2 seconds", room="kitchen")["reply"]
            == "The tea timer is set for 2 seconds."
        )
        os.kill(hub.children()["loops"], signal.SIGKILL)
        assert (await satellite.reply(1)).text == "Your tea timer is done."
        await after_wake(satellite, "Stop.")
        await ended(hub)
        assert hub.say("timer status")["reply"] == "There is no such timer."


async def test_a_timer_whose_length_goes_on_after_a_pause_is_set_once(hub):
    await amended(hub, "kitchen", "Set a timer for two hours", "and twenty minutes.")
    status = hub.say("timer status")["reply"]
    assert hub.say("cancel all timers")["reply"] == "The timer is cancelled."
    assert status.startswith("The timer has 2 hours, 19 minutes")


async def test_stop_ends_an_announcement_for_good(hub):
    text = "The washing has finished. It would like to be hung up soon. So would the towels."
    async with hub.satellite("hall", wake="device") as satellite:
        said = asyncio.create_task(asyncio.to_thread(hub.api.post, "/say", json={"text": text}))
        await satellite.event("audio-chunk")
        await after_wake(satellite, "Stop.")
        assert (await said).json() == {"rooms": {"hall": "interrupted"}}
