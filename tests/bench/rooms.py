"""Which room answers, in simulated houses: the real ears, arbitration and Whisper, on a simulated clock."""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lares.wake import word_models
from lares.wake.ear import Ear
from lares.wake.word import Vocabulary, WakeWord
from lares_contracts.base import new_id
from lares_contracts.hearing import Mic, Resumed, Woke
from lares_contracts.waking import WakeSettings
from tests.bench import rooms_house
from tests.bench.rooms_house import ROOMS, SPEECH_DB, SPOTS, House, Microphone, amplitude, spoken_part
from tests.bench.rooms_turns import Reader, Result, Timeline, arbitrate
from tests.rig.voices import RATE

CHUNK = 1024
THRESHOLD = WakeSettings().threshold
LEAD_SECONDS, SECONDS = 2.0, 9.5
TRIALS_IN_A_HOUSE = 10
OCCASIONS, EARLIER = 2, 19 * CHUNK
"""Each microphone has heard its room twice before, for this many samples, noisy or not."""
WAKERS = {"the hub": 0.0, "the devices": 1.0, "a mix": 0.5}
"""Who hears the wake word, and the share of devices that wake themselves."""


@dataclass(frozen=True)
class Trial:
    rooms: tuple[str, ...]
    """Where people spoke."""
    waker: str
    timeline: Timeline

    @property
    def wakes(self) -> list[Woke]:
        return [message for _, message in self.timeline if isinstance(message, Woke)]


class Simulation:
    def __init__(self, data: Path, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        words = rooms_house.recordings(data, "wake", word="alexa", voice="human")
        commands = rooms_house.recordings(data, "speech", kind="home_command", voice="human")
        self._words, self._commands = list(map(spoken_part, words)), list(map(spoken_part, commands))
        self._noises = rooms_house.recordings(data, "wake", role="noise")
        self._noises += rooms_house.recordings(data, "wake", role="background_speech")[:2]
        folder = word_models.ensure(print)
        self._vocabulary = Vocabulary(folder, WakeWord("alexa", word_models.find("alexa", folder, folder)))

    def trials(self, count: int, people: int) -> Iterator[Trial]:
        for number in range(count):
            if number % TRIALS_IN_A_HOUSE == 0:
                house = House(self._random)
            rooms = self._random.permutation(len(ROOMS))[:people]
            heard = self._recordings(house, rooms)
            earlier = [house.background(self._random, self._noises, EARLIER) for _ in range(OCCASIONS)]
            ways = [
                self._both_ways(each, audio, [each.record(occasion[each]) for occasion in earlier])
                for each, audio in heard.items()
            ]
            for waker, share in WAKERS.items():
                timeline = [each for both in ways for each in both[self._random.random() < share]]
                timeline.sort(key=lambda each: each[0])
                yield Trial(tuple(ROOMS[room] for room in rooms), waker, timeline)

    def _recordings(self, house: House, rooms: np.ndarray) -> dict[Microphone, np.ndarray]:
        random, length, voices = self._random, round(SECONDS * RATE), []
        words, commands = random.permutation(len(self._words)), random.permutation(len(self._commands))
        for room, word, command in zip(rooms, words, commands, strict=False):
            lead, gap = LEAD_SECONDS + random.uniform(0, 0.5), random.uniform(0.1, 0.8)
            parts = [np.zeros(int(lead * RATE)), self._words[word], np.zeros(int(gap * RATE))]
            sound = np.concatenate([*parts, self._commands[command], np.zeros(length)])[:length]
            voices.append((sound * amplitude(random.uniform(*SPEECH_DB)), room, random.integers(SPOTS)))
        noises = house.background(random, self._noises, length)
        return {
            each: each.record(noises[each] + sum(house.carry(*voice, each) for voice in voices))
            for each in house.microphones
        }

    def _both_ways(
        self, microphone: Microphone, audio: np.ndarray, earlier: list[np.ndarray]
    ) -> tuple[Timeline, Timeline]:
        """What `wake` reports if the device streams, and if it wakes itself when the hub would."""
        random = self._random
        starts = np.arange(random.integers(CHUNK), len(audio) - CHUNK, CHUNK)
        delays = random.uniform(0.005, 0.25) + random.exponential(0.02, len(starts))
        if random.random() < 0.1:
            delays[random.integers(len(starts) // 3, 2 * len(starts) // 3)] += random.uniform(0.3, 1.5)
        # As over TCP, what follows a late piece waits behind it.
        arrivals = 500 + np.maximum.accumulate((starts + CHUNK) / RATE + delays)
        hub, device = Ear(microphone.name, self._vocabulary), Ear(microphone.name, self._vocabulary)
        for number, sound in enumerate(earlier):
            mic = Mic(device=microphone.name, room=ROOMS[microphone.room], pcm=sound.tobytes())
            list(hub.hear(mic, 1, 100.0 * number))
            list(device.hear(mic.model_copy(update={"turn": new_id()}), 1, 100.0 * number))
        streamed: Timeline = []
        woken: Timeline = []
        turn = None
        for start, at in zip(starts, arrivals.tolist(), strict=True):
            pcm = audio[start : start + CHUNK].tobytes()
            mic = Mic(device=microphone.name, room=ROOMS[microphone.room], pcm=pcm)
            if turn:
                woken += [(at, each) for each in device.hear(mic.model_copy(update={"turn": turn}), 1, at)]
            messages = list(hub.hear(mic, THRESHOLD, at))
            streamed += [(at, message) for message in messages]
            if not turn and any(isinstance(message, Woke) for message in messages):
                turn = new_id()
        return streamed, woken


def _fault(trial: Trial, result: Result) -> str:
    spoken = {message.turn for _, message in trial.timeline if isinstance(message, Resumed)}
    if not {woke.room for woke in trial.wakes if woke.turn in spoken} >= set(trial.rooms):
        return "no speech found"
    if not {woke.room for woke in result.answered} <= set(trial.rooms):
        return "a third room answered"
    return "appeal refused" if result.appeals > result.upheld else "taken for one voice"


def report(trials: list[Trial], reader: Reader) -> None:
    for waker in WAKERS:
        counts = Counter(dict.fromkeys(("trials", "too many answers", "woke", "right"), 0))
        waits = []
        for trial in (each for each in trials if each.waker == waker):
            wakes, result = trial.wakes, arbitrate(trial.timeline, reader)
            rooms, answered = {woke.room for woke in wakes}, sorted({woke.room for woke in result.answered})
            waits.append(result.wait)
            counts["trials"] += 1
            counts["too many answers"] += len({woke.device for woke in result.answered}) > len(trial.rooms)
            counts["appeals read"] += result.appeals
            counts["appeals upheld"] += result.upheld
            counts["repeats stopped"] += result.repeats
            if not rooms >= set(trial.rooms):
                counts["a speaker's room did not wake"] += 1
                continue
            counts["woke"] += 1
            counts["right"] += (right := answered == sorted(trial.rooms))
            if not right and len(trial.rooms) > 1:
                counts[f"wrong: {_fault(trial, result)}"] += 1
            if len(trial.rooms) == 1:
                counts["contested"] += len(rooms) > 1
                counts["first to arrive"] += wakes[0].room in trial.rooms
                if not WAKERS[waker]:
                    counts["highest score"] += max(wakes, key=lambda woke: woke.score).room in trial.rooms
        print(f"  Woken by {waker}; p95 wait after the pause {np.percentile(waits, 95) * 1000:.0f} ms")
        for name, count in counts.items():
            share = name in ("right", "contested", "first to arrive", "highest score") and counts["woke"]
            print(
                f"    {name:<30}{count:>5}" + (f"{count / counts['woke']:>8.1%}" if share else ""), flush=True
            )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.bench.rooms", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="folder with wake/ and speech/")
    parser.add_argument("--seed", type=int, default=5, help="the rules were chosen on seeds 1 to 4")
    parser.add_argument("--trials", type=int, default=200)
    options = parser.parse_args()
    simulation, reader = Simulation(options.data, options.seed), Reader()
    print("Shares are of the trials in which each speaker's own room woke.\nOne speaker")
    report(list(simulation.trials(options.trials, people=1)), reader)
    print("Two speakers in different rooms, within half a second")
    report(list(simulation.trials(options.trials // 2, people=2)), reader)


if __name__ == "__main__":
    main()
