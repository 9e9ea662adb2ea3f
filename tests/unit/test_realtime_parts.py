"""The parts of a Realtime session that need no hub."""

import asyncio
import base64
from contextlib import suppress
from types import SimpleNamespace

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openai.types.realtime import RealtimeSessionCreateRequest

from lares.web.realtime import line
from lares.web.realtime.buffer import BURST, IN_A_TURN, KEPT_BEFORE, SECOND, Buffer
from lares.web.realtime.events import Refused
from lares.web.realtime.items import Items
from lares.web.realtime.response import Response
from lares.web.realtime.setup import Setup, changed
from lares.web.realtime.sound import Incoming, compress, expand
from lares_contracts.speech import Speech

WORDS = st.sampled_from([
    "type", "audio", "input", "output", "format", "voice", "id", "rate", "model", "turn_detection", "text",
    "server_vad", "audio/pcm", "audio/pcmu", "output_modalities", "create_response", "interrupt_response",
])  # fmt: skip
VALUES = st.recursive(
    WORDS | st.none() | st.booleans() | st.integers(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3),
)


@given(st.dictionaries(WORDS, VALUES, max_size=3))
def test_any_update_is_refused_or_leaves_a_valid_session(fields):
    with suppress(Refused):
        RealtimeSessionCreateRequest.model_validate(changed(Setup(), fields, str).setup.shown())


def test_a_session_as_shown_can_be_sent_back():
    setup = Setup(False, "audio/pcmu", "audio/pcma", True, False, "marvin")
    change = changed(Setup(), setup.shown(), str)
    assert (change.setup, change.unsupported) == (setup, [])


def test_nothing_is_dropped_in_silence():
    detection = {"type": "server_vad", "threshold": 0.9}
    audio = {"input": {"turn_detection": detection}, "output": {"voice": "alloy"}}
    change = changed(Setup(), {"audio": audio, "tools": [{}], "instructions": ""}, str)
    assert change.ignored == ["audio.input.turn_detection.threshold", "audio.output.voice"]
    assert change.unsupported == ["tools"]
    detection["create_response"] = False
    with pytest.raises(Refused, match="turn_detection to null"):
        changed(Setup(), {"audio": audio}, str)


@pytest.mark.parametrize(("kind", "codec"), [("audio/pcmu", "pcm_mulaw"), ("audio/pcma", "pcm_alaw")])
def test_g711_agrees_with_ffmpeg(kind, codec):
    decoder = av.CodecContext.create(codec, "r")
    decoder.sample_rate, decoder.layout = 8000, "mono"
    pcm = decoder.decode(av.Packet(bytes(range(256))))[0].to_ndarray().tobytes()
    assert expand(bytes(range(256)), kind) == pcm == expand(compress(pcm, kind), kind)


def test_audio_may_be_split_in_the_middle_of_a_sample():
    tone = (8000 * np.sin(np.arange(24_000) / 9)).astype("<i2").tobytes()
    incoming, pieces = Incoming("audio/pcm"), [tone[at : at + 333] for at in range(0, len(tone), 333)]
    pcm = b"".join(incoming.read(base64.b64encode(piece).decode()) for piece in pieces) + incoming.read(
        "", True
    )
    assert len(pcm) == SECOND and abs(np.frombuffer(pcm, "<i2")).max() < 8500


def test_a_turn_is_streamed_near_real_time_and_silence_is_not_kept():
    buffer = Buffer()
    buffer.append(bytes(20 * SECOND), 60)
    for tick in range(201):
        buffer.next_piece(100 + tick / 50, in_a_turn=True)
    assert 4 * SECOND < buffer.streamed <= BURST + 4 * IN_A_TURN * SECOND
    for tick in range(300):
        buffer.next_piece(104 + tick / 50, in_a_turn=False)
    assert (buffer.ahead, len(buffer.held)) == (0, KEPT_BEFORE)


async def test_speech_over_a_reply_that_was_all_sent_reports_what_has_played():
    told, sent = [], []
    response = Response(
        SimpleNamespace(tell=told.append), sent.append, Items(sent.append), Setup(), "turn", {}
    )
    response.say, response.clauses = "say", {0: "Yes.", 1: "And a long one."}

    async def pieces():
        for seq, samples in enumerate((100, 16_000 * 30)):
            yield Speech(
                via="web",
                device="d",
                say="say",
                seq=seq,
                part=0,
                last=True,
                rate=16_000,
                pcm=bytes(2 * samples),
            )

    await response.play(pieces())
    response.complete({"reply": "Yes. And a long one."})
    response.cancel("turn_detected")
    assert told[-1].clauses == 1
    assert [event["response"]["status"] for event in sent if event["type"] == "response.done"] == [
        "completed"
    ]


async def test_a_client_that_is_idle_or_does_not_read_is_hung_up_on(monkeypatch):
    monkeypatch.setattr(line, "IDLE_SECONDS", 0.01)
    monkeypatch.setattr(line, "STALL_SECONDS", 0.01)
    never = asyncio.Event().wait
    stalled = line.Line(SimpleNamespace(receive=never, send_text=lambda _: never()))
    stalled.send({})
    assert "sent nothing" in await stalled.read(None)
    assert "does not read" in await stalled.write()
    flooded = line.Line(None)
    flooded.send({"delta": "x" * line.MOST_UNSENT})
    assert "does not read" in await flooded.write()
