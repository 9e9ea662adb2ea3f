"""A reply's echo, with the real speech detector and wake word, in simulated time."""

import pytest

from lares_contracts.hearing import Barged, Woke
from tests.rig.echoes import overheard
from tests.rig.voices import JOHN, speech

pytestmark = pytest.mark.spoken

STORY = ("Once upon a time there was a lighthouse.", 0.2, "It stood alone on a rock.")
ROOMS = [{}, {"late": 3.0}, {"echo_db": 0, "rt60": 0.4, "overdrive": 1.5}]


def times(messages, kind):
    return [at for at, message in messages if isinstance(message, kind)]


@pytest.mark.parametrize("room", ROOMS, ids=str)
def test_an_echo_is_no_voice_and_a_word_over_it_is(room):
    assert not times(overheard(speech(*STORY), **room), Barged)
    (noticed,) = times(overheard(speech(*STORY), voice=speech("Stop.", voice=JOHN), at=1.5, **room), Barged)
    assert 1.5 < noticed < 1.9


@pytest.mark.parametrize("room", ROOMS, ids=str)
def test_the_wake_word_is_heard_over_an_echo_and_not_in_it(room):
    assert not times(overheard(speech("Hey Jarvis.", 0.3, *STORY, 0.3, "Hey Jarvis."), **room), Woke)
    assert times(overheard(speech(*STORY), voice=speech("Hey Jarvis."), at=1.5, **room), Woke)
