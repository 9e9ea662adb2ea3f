"""From recordings to a print, or the reason why they will not do."""

from collections.abc import Sequence

import numpy as np

from lares.runtime.pcm import Samples
from lares.runtime.trouble import Trouble
from lares.stt.voice_encoder import Encoder, unit, without_pauses
from lares.stt.voice_matching import has_two_voices
from lares.stt.voice_model import WIDTH
from lares.stt.voice_rooms import CONDITIONS, in_each_room
from lares_contracts.hearing import RATE
from lares_contracts.voiceprints import ENOUGH_SECONDS, MakeVoiceprint, Voiceprint

MODEL = "resemblyzer-0.1.4/1"
"""Its last number rises with any change to how vectors are made, which outdates every print."""
SHORTEST_CLIP = 1.5
NOISIEST_CLIP = 9.0
SAME_PERSON = 0.75
SAME_PAIR = 0.64
"""Lower, since two short clips differ more than one does from the average of several."""
TOO_ALIKE = 0.89


def usable(voiceprint: Voiceprint) -> bool:
    return voiceprint.model == MODEL and list(map(len, voiceprint.vectors)) == [WIDTH] * len(CONDITIONS)


def vectors(voiceprint: Voiceprint) -> Samples:
    return unit(np.array(voiceprint.vectors, np.float32))


def measure(encoder: Encoder, audio: Samples) -> Voiceprint:
    speech = without_pauses(audio)
    seconds = len(speech) / RATE
    if not seconds:
        raise Trouble("There is no speech in it. Check the microphone.", "invalid")
    if seconds < SHORTEST_CLIP:
        raise Trouble(f"It holds only {seconds:.1f} seconds of speech. Say a whole sentence.", "invalid")
    heard = [encoder.encode(version) for version in in_each_room(speech)]
    if heard[0].clarity < NOISIEST_CLIP:
        raise Trouble("It is too noisy. Make the room quiet, or come closer to the microphone.", "invalid")
    if has_two_voices(heard[0]):
        raise Trouble("It seems to hold more than one voice. Record one person alone.", "invalid")
    return _voiceprint(np.stack([each.vector for each in heard]), seconds)


def make(request: MakeVoiceprint) -> Voiceprint:
    clips, earlier = request.clips, request.earlier
    if not all(map(usable, [*clips, earlier] if earlier else clips)):
        raise Trouble("The speaker model has changed since that was recorded. Enrol afresh.", "invalid")
    whole = _joined(clips)
    if not earlier and whole.seconds < ENOUGH_SECONDS:
        raise Trouble(
            f"That is {int(whole.seconds)} seconds of speech, and {ENOUGH_SECONDS} are needed. Record more.",
            "invalid",
        )
    if len(clips) > 1:
        fits = [_alike(clip, _joined([*clips[:at], *clips[at + 1 :]])) for at, clip in enumerate(clips)]
        # Two people who gave half of the clips each would both fit the average.
        pairs = [
            (_alike(a, b), i, j) for j, b in enumerate(clips, 1) for i, a in enumerate(clips[: j - 1], 1)
        ]
        least, first, second = min(pairs)
        if min(fits) < SAME_PERSON or least < SAME_PAIR:
            raise Trouble(
                f"Recordings {first} and {second} seem to be of different people. Give one person's alone,"
                " from one microphone.",
                "invalid",
            )
    if earlier and _alike(whole, earlier) < SAME_PERSON:
        raise Trouble(
            "That does not sound like the voice that is enrolled. Enrol afresh to replace it.", "invalid"
        )
    for person, other in request.others.items():
        if usable(other) and _alike(whole, other) > TOO_ALIKE:
            raise Trouble(
                f"That voice is too like {person}'s to tell the two apart. If {person} was enrolled from the"
                f" wrong voice, run `lares people enrol {person} --forget`.",
                "invalid",
            )
    return _joined([whole, earlier]) if earlier else whole


def _alike(one: Voiceprint, other: Voiceprint) -> float:
    """As either was recorded, since one may come from a phone and the other from across a room."""
    ours, theirs = vectors(one), vectors(other)
    return float(max((ours @ theirs[0]).max(), (theirs @ ours[0]).max()))


def _joined(prints: Sequence[Voiceprint]) -> Voiceprint:
    weighted = np.sum([vectors(each) * each.seconds for each in prints], axis=0)
    return _voiceprint(unit(weighted), sum(each.seconds for each in prints))


def _voiceprint(rows: Samples, seconds: float) -> Voiceprint:
    return Voiceprint(model=MODEL, seconds=round(seconds, 2), vectors=rows.astype(float).round(5).tolist())
