"""A reply whose end never comes must not hold its speaker."""

import pytest

from lares.runtime import playback
from lares_contracts.health import Heartbeat
from lares_contracts.speech import Speech
from tests.rig.broker import until


@pytest.mark.parametrize("lost", ["dispatcher", "broker"])
async def test_a_reply_ends_with_what_it_has_when_its_sender_is_lost(broker, lost):
    satellites, tts, dispatcher = map(broker.bus, ("satellites", "tts", "dispatcher"))
    played = []

    async def play(_, pieces):
        async for piece in pieces:
            played.append(piece.pcm)
        played.append("ended")

    playback.attach(satellites, "satellites", play)
    for bus in (satellites, tts, dispatcher):
        await broker.connect(bus)
    tts.tell(Speech(via="satellites", device="one", say="a", seq=0, part=0, last=True, rate=16000, pcm=b"12"))
    await until(lambda: played)
    if lost == "broker":
        broker.kill()
    else:
        dispatcher.tell(Heartbeat(service="dispatcher", instance=dispatcher.instance, status="down"))
    await until(lambda: played == [b"12", "ended"])
