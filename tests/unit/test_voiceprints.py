import io
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.dispatcher.enrolling import is_from
from lares.runtime.trouble import Trouble
from lares.stt import voice_enrolment
from lares.stt.voice_encoder import Utterance, unit
from lares.stt.voice_matching import identify
from lares.stt.voice_model import WIDTH, read_weights
from lares.stt.voice_rooms import CONDITIONS
from lares_contracts import voiceprints
from lares_contracts.voiceprints import MakeVoiceprint, Voiceprint

AXES = np.eye(WIDTH, dtype=np.float32)
ANA, BEN, STRANGER, ROOM = AXES[:4]


def like(voice, likeness, other=STRANGER):
    return likeness * voice + (1 - likeness**2) ** 0.5 * other


def printed(voice, blur=0.75):
    return np.stack([voice, *[like(voice, blur, ROOM)] * (len(CONDITIONS) - 1)])


def clip(voice, seconds=6, model=voice_enrolment.MODEL):
    return Voiceprint(model=model, seconds=seconds, vectors=printed(voice).tolist())


def said(*windows, seconds=2, clarity=25):
    return Utterance(unit(np.stack(windows)), seconds, clarity)


HOUSE = {"ana": printed(ANA), "ben": printed(BEN)}


@pytest.mark.parametrize(
    ("utterance", "prints", "expected"),
    [
        (said(like(ANA, 0.78)), HOUSE, "ana"),
        (said(like(ANA, 0.7)), HOUSE, "no_match"),
        (said(like(ANA, 0.78), clarity=8), HOUSE, "no_match"),
        (said(like(ANA, 0.78), seconds=8), HOUSE, "no_match"),
        (said(like(ANA, 0.78)), {"ana": printed(ANA, blur=0.9)}, "no_match"),
        (said(ANA, seconds=0.8), HOUSE, "too_short"),
        (None, HOUSE, "too_short"),
        (said(ANA, clarity=4), HOUSE, "too_noisy"),
        (said(ANA), {"ana": printed(ANA), "twin": printed(like(ANA, 0.97))}, "too_close"),
        (said(*[ANA] * 8, BEN, seconds=8), HOUSE, "two_voices"),
        (said(*[ANA] * 8, like(ANA, 0.65), seconds=8), HOUSE, "two_voices"),
        (said(BEN), {"ana": np.stack([ANA, ANA, ANA, ANA, BEN, ANA])}, "too_noisy"),
        (said(ANA), {}, "nobody_enrolled"),
    ],
)
def test_a_voice_is_named_only_when_it_is_clear(utterance, prints, expected):
    verdict = identify(utterance, prints)
    assert (verdict.person or verdict.why) == expected


@given(st.floats(0, 1), st.floats(0, 30), st.floats(0, 60))
def test_a_new_resident_never_turns_a_refusal_into_someone_elses_name(likeness, seconds, clarity):
    utterance = said(like(ANA, likeness, BEN), seconds=seconds, clarity=clarity)
    if identify(utterance, {"ana": HOUSE["ana"]}).person is None:
        assert identify(utterance, HOUSE).person != "ana"


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ({"clips": [clip(ANA)]}, "6 seconds of speech, and 10 are needed"),
        ({"clips": [clip(ANA), clip(ANA), clip(BEN)]}, "1 and 3 seem to be of different people"),
        ({"clips": [clip(ANA)] * 5 + [clip(like(ANA, 0.6))] * 5}, "different people"),
        ({"clips": [clip(BEN)], "earlier": clip(ANA)}, "does not sound like"),
        ({"clips": [clip(ANA, 12)], "others": {"eva": clip(like(ANA, 0.95))}}, "too like eva's"),
        ({"clips": [clip(ANA)], "earlier": clip(ANA, model="older")}, "model has changed"),
    ],
)
def test_a_doubtful_enrolment_is_refused(request_, reason):
    with pytest.raises(Trouble, match=reason):
        voice_enrolment.make(MakeVoiceprint(**request_))


def test_what_is_added_counts_by_its_length():
    made = voice_enrolment.make(MakeVoiceprint(clips=[clip(like(ANA, 0.8), 2)], earlier=clip(ANA, 18)))
    assert made.seconds == 20
    assert 0.99 < made.vectors[0][0] < 1


def test_a_checkpoint_cannot_name_a_function():
    with pytest.raises(pickle.UnpicklingError, match="not a tensor"):
        read_weights(io.BytesIO(pickle.dumps(print)))


@pytest.mark.parametrize("name", ["MeasureVoice", "MakeVoiceprint", "AwaitReading", "ReadVoiceprints"])
def test_prints_travel_in_secret(name):
    route = getattr(voiceprints, name).route
    assert route.replies.startswith("lares-secret/")
    assert not route.retain


@pytest.mark.parametrize(
    ("heard", "expected"),
    [
        ("The old fishermen painted his wooden boat, a cheerful shade of yellow.", True),
        ("The old fisherman painted", True),
        ("The old", False),
        ("Paint the kitchen light a shade of yellow", False),
        ("", False),
    ],
)
def test_only_the_sentence_is_taken_for_a_reading(heard, expected):
    assert is_from("The old fisherman painted his wooden boat a cheerful shade of yellow", heard) == expected
