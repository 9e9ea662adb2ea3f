"""`/v1/realtime`, through the official `openai` client and the running hub."""

import asyncio
import json
from contextlib import AsyncExitStack
from itertools import groupby

import numpy as np
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from lares.runtime.limits import LARGEST_FRAME
from lares.runtime.wav import to_wav
from lares.web.realtime.sessions import MOST_SESSIONS
from tests.rig.llm import Gate
from tests.rig.realtime import SECOND, at_24k, calling
from tests.rig.residents import living, login
from tests.rig.voices import speech

TEXT = {"output_modalities": ["text"]}
MANUAL = {"audio": {"input": {"turn_detection": None}}}
STORY = "The lighthouse stood alone on the rock. ", "Its keeper counted the ships every night. "


def token_of(hub, person):
    return login(hub, person)["Authorization"].removeprefix("Bearer ")


def socket(hub, path="/v1/realtime", **options):
    return connect(hub.url.replace("http", "ws") + path, proxy=None, **options)


async def refused(opening):
    with pytest.raises(InvalidStatus) as refusal:
        async with opening:
            pass
    return refusal.value.response.status_code


def history(llm):
    return json.dumps(llm.requests[-1].body["messages"])


async def test_text_is_answered_in_the_protocols_order_with_the_grades(running_hub):
    async with calling(running_hub, room="kitchen") as call:
        response = await call.ask("turn on the lights", **TEXT, metadata={"mine": "1"})
    assert [event.type for event in call.events[1:]] == [
        "conversation.item.added", "conversation.item.done", "response.created", "response.output_item.added",
        "conversation.item.added", "response.content_part.added", "response.output_text.delta",
        "response.output_text.done", "response.content_part.done", "response.output_item.done",
        "conversation.item.done", "response.done",
    ]  # fmt: skip
    assert (response.status, response.metadata) == ("completed", {"mine": "1"})
    assert response.output[0].content[0].text == response.lares["reply"]
    [action] = response.lares["actions"]
    assert action["grade"] == "CONFIRMED" and running_hub.state(action["entity_id"]) == "on"
    assert "kitchen" in action["entity_id"]


async def test_bad_events_are_named_and_the_session_goes_on(running_hub):
    item = {"type": "message", "role": "user", "content": [{"type": "input_text", "text": "x" * 2001}]}
    cases = [
        ({"type": "nonsense"}, "invalid_event"),
        ({"type": "input_audio_buffer.append", "audio": "é!"}, "invalid_value"),
        ({"type": "input_audio_buffer.append", "audio": "AAAA" * 980_000}, "input_audio_buffer_full"),
        ({"type": "input_audio_buffer.commit"}, "input_audio_buffer_commit_empty"),
        ({"type": "response.create"}, "invalid_value"),
        ({"type": "response.create", "response": {"instructions": "Be rude"}}, "unknown_parameter"),
        ({"type": "response.cancel"}, "response_cancel_not_active"),
        ({"type": "conversation.item.retrieve", "item_id": "none"}, "item_not_found"),
        ({"type": "conversation.item.create", "item": item}, "invalid_value"),
        ({"type": "conversation.item.create", "item": item | {"role": "system"}}, "invalid_event"),
        ({"type": "session.update", "session": {"audio": {"output": {"voice": "nobody"}}}}, "invalid_value"),
    ]
    async with calling(running_hub) as call:
        for number, (event, code) in enumerate(cases):
            await call.connection.send_raw(json.dumps({"event_id": f"e{number}", **event}))
            error = await call.refusal()
            assert (error.event_id, error.code) == (f"e{number}", code)
        for frame in ("{", "[]", b"\xff\x00", "[" * 5000):
            await call.connection.send_raw(frame)
            assert (await call.refusal()).code == "invalid_event"
        session = await call.update(instructions="Be brief", **TEXT)
        assert (session.instructions, session.output_modalities) == (None, ["text"])
        assert (await call.refusal()).param == "instructions"
        await call.write("turn on all the lights", id="regret")
        await call.connection.conversation.item.delete(item_id="regret")
        assert (await call.ask("what time is it")).lares["heard"] == "what time is it"


async def test_floods_are_refused(running_hub):
    async with AsyncExitStack() as stack:
        calls = [await stack.enter_async_context(calling(running_hub)) for _ in range(MOST_SESSIONS)]
        assert await refused(calling(running_hub)) == 429
        for _ in range(101):
            await calls[0].connection.input_audio_buffer.clear()
        assert (await calls[0].refusal()).code == "rate_limit_exceeded"
        with pytest.raises(ConnectionClosed):
            await calls[1].connection.send_raw("x" * (LARGEST_FRAME + 1))
            await calls[1].refusal()


async def test_only_a_token_opens_a_session_and_only_as_its_person(running_hub):
    hub = running_hub
    assert await refused(socket(hub)) == await refused(calling(hub, "lares_wrong")) == 401
    assert await refused(calling(hub, model="nobody")) == await refused(calling(hub, yes="true")) == 422
    owner = {"Authorization": f"Bearer {hub.token}"}
    assert await refused(socket(hub, "/v1/satellite", additional_headers=owner)) == 403
    with living(hub, "Ana", "Bo"):
        token = token_of(hub, "bo")
        assert await refused(calling(hub, token, person="ana")) == 403
        async with socket(hub, subprotocols=["realtime", f"openai-insecure-api-key.{token}"]) as page:
            assert (page.subprotocol, json.loads(await page.recv())["type"]) == (
                "realtime",
                "session.created",
            )
            hub.api.delete("/tokens/phone of bo").raise_for_status()
            await asyncio.wait_for(page.wait_closed(), 20)
            assert page.close_code == 1008


@pytest.mark.spoken
async def test_a_guest_confirms_nothing_and_nobody_types_the_pin(hub):
    with living(hub, "Ana", {"name": "Gus", "role": "guest"}):
        hub.say("lock the front door")
        async with calling(hub, token_of(hub, "gus")) as call:
            assert "approval" in (await call.ask("unlock the front door", **TEXT)).lares["reply"]
            await call.ask("yes", **TEXT)
            await call.append(bytes(SECOND))
            await call.connection.input_audio_buffer.commit()
            assert "guest" in (await call.refusal()).message
        assert hub.state("lock.front_door") == "locked"
    hub.api.put("/settings/guard.pin", json={"value": "739184"}).raise_for_status()
    try:
        async with calling(hub) as call:
            await call.write("it is 739184")
            assert "PIN" in (await call.refusal()).message
            assert "739184" not in str(call.events)
    finally:
        hub.api.delete("/settings/guard.pin").raise_for_status()


@pytest.mark.spoken
async def test_a_spoken_turn_with_barge_in(hub, llm):
    llm.will(STORY[0], "And ", Gate(), "never said.")
    async with calling(hub) as call, call.microphone():
        call.say(speech(0.3, "tell me a story about a lighthouse"))
        heard = await call.next("conversation.item.input_audio_transcription.completed")
        assert "lighthouse" in heard.transcript
        await call.next("response.output_audio.delta")
        call.say(speech(1.5, "turn on the kitchen lights"))
        story = await call.done()
        assert (story.status, story.status_details.reason) == ("cancelled", "turn_detected")
        command = await call.done()
    assert command.status == "completed" and command.lares["actions"][0]["grade"] == "CONFIRMED"
    assert command.lares["heard"].lower().startswith("turn on the kitchen")
    assert hub.state(command.lares["actions"][0]["entity_id"]) == "on"
    assert llm.requests[0].hung_up
    turn = ["speech_started", "speech_stopped", "committed"]
    assert [each.type.split(".")[1] for each in call.events if each.type.startswith("input_")] == turn * 2
    speakers = [
        name for name, _ in groupby(each.response_id for each in call.of("response.output_audio.delta"))
    ]
    assert speakers == [story.id, command.id]
    # What came out is speech at 24 kHz: the hub itself understands it.
    echo = hub.api.post("/ask/audio?new=true", content=to_wav(call.audio(command), 24_000)).json()
    assert "kitchen" in echo["heard"].lower()


@pytest.mark.spoken
async def test_the_rest_of_a_sentence_amends_an_early_answer(hub):
    async with calling(hub, room="bedroom") as call, call.microphone():
        call.say(speech(0.3, "turn on the lights", 0.8, "in the kitchen"))
        while (response := await call.done()).status != "completed":
            assert response.status_details.reason == "turn_detected"
    assert all("kitchen" in action["entity_id"] for action in response.lares["actions"])
    assert response.lares["actions"] and call.audio(response)
    assert len(call.of("conversation.item.deleted")) == len(call.of("response.done")) - 1


@pytest.mark.spoken
async def test_sessions_that_send_faster_than_real_time_keep_apart(hub):
    async def hold(room, tail):
        async with calling(hub) as call:
            await call.append(at_24k(speech(4.0, f"turn on the {room} lights", tail)))
            response = await call.done()
            assert room in response.output[0].content[0].transcript.lower()
            assert np.frombuffer(call.audio(response), "<i2").std() > 300

    await asyncio.gather(hold("kitchen", 2.0), hold("bedroom", 0.0))


@pytest.mark.spoken
@pytest.mark.parametrize("session", [MANUAL, {}], ids=["manual", "detecting"])
async def test_committed_audio_is_answered_when_asked(hub, session):
    async with calling(hub) as call:
        await call.update(**session)
        await call.append(at_24k(speech("turn on the kitchen lights")))
        await call.connection.input_audio_buffer.commit()
        await call.connection.response.create(
            response={"audio": {"output": {"format": {"type": "audio/pcmu"}}}}
        )
        response = await call.done()
        await call.connection.conversation.item.retrieve(
            item_id=call.of("input_audio_buffer.committed")[0].item_id
        )
        item = (await call.next("conversation.item.retrieved")).item
    assert response.status == "completed" and "kitchen" in item.content[0].transcript
    assert 0.5 < len(call.audio(response)) / 8000 < 5


@pytest.mark.spoken
async def test_cancel_stops_the_model_and_the_next_turn_is_answered(hub, llm):
    llm.will(STORY[0], "And ", Gate(), "never said.")
    async with calling(hub) as call:
        await call.write("tell me a story")
        await call.connection.response.create()
        await call.next("response.output_audio.delta")
        await call.connection.response.create()
        assert (await call.refusal()).code == "conversation_already_has_active_response"
        await call.connection.response.cancel()
        response = await call.done()
        assert (response.status_details.reason, response.output[0].status) == (
            "client_cancelled",
            "incomplete",
        )
        assert (await call.ask("what time is it")).status == "completed"
    assert llm.requests[0].hung_up


@pytest.mark.spoken
@pytest.mark.parametrize("cut", [False, True])
async def test_the_history_ends_where_a_reply_is_truncated(hub, llm, cut):
    llm.will(*STORY)
    llm.will("Nothing more.")
    async with calling(hub) as call:
        story = await call.ask("tell me a story")
        item, ms = story.output[0], 1000 * len(call.audio(story)) // SECOND
        assert item.content[0].transcript == "".join(STORY).strip()
        await call.connection.conversation.item.truncate(
            item_id=item.id, content_index=0, audio_end_ms=ms + 500
        )
        assert (await call.refusal()).param == "audio_end_ms"
        end = ms - 700 * cut
        await call.connection.conversation.item.truncate(item_id=item.id, content_index=0, audio_end_ms=end)
        await call.next("conversation.item.truncated")
        assert (await call.ask("tell me more of the story", **TEXT)).lares["route"] == "agent"
    assert "stood alone" in history(llm)
    assert ("every night" in history(llm)) is not cut


@pytest.mark.spoken
async def test_speech_waits_for_a_reply_that_is_not_to_be_interrupted(hub, llm):
    llm.will(STORY[0], "And ", gate := Gate(), "that is all.")
    async with calling(hub) as call:
        await call.update(
            audio={"input": {"turn_detection": {"type": "server_vad", "interrupt_response": False}}}
        )
        await call.write("tell me a story")
        await call.connection.response.create()
        await call.next("response.output_audio.delta")
        await call.append(at_24k(speech("what time is it", 1.0)))
        await call.update()
        gate.set()
        assert (await call.done()).status == "completed"
        assert not call.of("input_audio_buffer.speech_started")
        assert "time" in (await call.done()).lares["heard"]


@pytest.mark.spoken
async def test_speech_is_heard_after_more_than_a_minute_of_silence(hub):
    async with calling(hub) as call:
        await call.append(bytes(55 * SECOND))
        late = at_24k(speech(12.0, "what time is it", 1.0))
        while True:  # Until the buffer has room for it.
            await call.append(late)
            await call.connection.session.update(session={"type": "realtime"})
            if (await call.next("error", "session.updated")).type != "error":
                break
            await call.next("session.updated")
            await asyncio.sleep(1)
        assert (await call.next("input_audio_buffer.speech_started")).audio_start_ms > 66_000
        assert "time" in (await call.done()).lares["heard"]
