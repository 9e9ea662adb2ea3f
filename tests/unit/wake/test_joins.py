"""An open microphone is a chain of turns."""

import numpy as np
import pytest

from lares.wake.ear import Ear
from lares_contracts.hearing import Mic, Paused
from tests.rig.echoes import CHUNK, vocabulary
from tests.rig.voices import RATE, speech


@pytest.mark.parametrize("unheard", [True, False])
def test_words_that_begin_as_a_silent_turn_closes_are_heard_whole_in_the_next(unheard):
    ear, sound, pauses = Ear("den", vocabulary()), speech(2.0, "Turn on the light.", 1.0), []
    for first in range(0, len(sound.samples), CHUNK):
        now = first / RATE
        if now > 2.2:
            ear.close("first", unheard)
        turn, pcm = "first" if now < 2.6 else "second", sound.samples[first : first + CHUNK].tobytes()
        heard = ear.hear(Mic(device="den", room="den", turn=turn, invited=True, pcm=pcm), 0.5, now)
        pauses += [each for each in heard if isinstance(each, Paused) and each.turn == "second"]
    energies = (
        np.sum(each.astype(float) ** 2) for each in (np.frombuffer(pauses[-1].pcm, np.int16), sound.samples)
    )
    assert (next(energies) > 0.99 * next(energies)) == unheard
