"""What is kept of our own voice."""

import weakref

from lares.wake.sounds import Sounds
from lares_contracts.speech import Speech


def test_old_speech_is_let_go_though_no_microphone_streams():
    sounds, piece = Sounds(), {"seq": 0, "part": 0, "last": True, "rate": 16_000, "pcm": bytes(32_000)}
    sounds.add(Speech(via="satellites", device="den", say="first", **piece), "den", 0)
    first = weakref.ref(sounds.audible(0)[0])
    sounds.add(Speech(via="satellites", device="hall", say="second", **piece), "hall", 2)
    assert first()
    sounds.add(Speech(via="satellites", device="hall", say="third", **piece), "hall", 60)
    assert not first()
