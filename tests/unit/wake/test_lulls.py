from lares.wake.ear import Ear
from lares.wake.sounds import Sounds
from lares_contracts.hearing import Mic
from lares_contracts.speech import Speech
from tests.rig.echoes import vocabulary
from tests.rig.voices import RATE, speech

FRAME, HUSH = 512, bytes(1024)


def test_going_on_after_a_lull_is_told_at_once_though_an_echo_is_possible():
    sounds, reply = Sounds(), speech("The kitchen light is on.").samples.tobytes()
    sounds.add(
        Speech(via="satellites", device="den", say="s", seq=0, part=0, last=True, rate=RATE, pcm=reply),
        "den",
        0,
    )
    ear, words = Ear("den", vocabulary(), sounds), speech(0.5, "Turn on the yellow wall lamp now.").samples
    frames = [words[at : at + FRAME].tobytes() for at in range(0, len(words) - FRAME, FRAME)]

    def told(*pieces):
        mics = (Mic(device="den", room="den", turn="t", pcm=piece) for piece in pieces)
        return [type(message).__name__ for mic in mics for message in ear.hear(mic, 0.5, 3)]

    levels = [words[at * FRAME :][:FRAME].std() for at in range(len(frames))]
    middle = max(range(35, 55), key=lambda at: min(levels[at - 2 : at + 2]))
    told(*frames[:middle])
    assert "Paused" in told(HUSH, HUSH)
    assert "Resumed" in told(*frames[middle : middle + 2])
