"""Simulated houses: three rooms in a row, joined by doors, with a microphone or two in each."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyroomacoustics
from scipy.signal import butter, fftconvolve, lfilter

from tests.bench.recorded import samples_of
from tests.rig.voices import RATE, to_int16

ROOMS = ("kitchen", "hall", "study")
SPOTS = 3
"""Places in each room where someone may stand. Its noise comes from one more."""
DOORWAY = 0.175
"""Leaves the next room 10 dB quieter on average, as diffuse-field theory has it for a door of 1.8 m²."""
SPEECH_DB, FULL_SCALE_DB = (56, 68), 105
"""Sound pressure: of speech at 1 m, and of a full-scale signal at a gain of 0 dB."""
NOISE_DB, HUM_DB, NOISY_SHARE = (32, 50), (24, 36), 0.6
MOST_REFLECTIONS = 36


def recordings(data: Path, folder: str, **wanted: str) -> list[np.ndarray]:
    rows = map(json.loads, (data / folder / "manifest.jsonl").read_text().splitlines())
    files = [row["file"] for row in rows if all(row.get(key) == value for key, value in wanted.items())]
    if not files:
        raise SystemExit(f"{data / folder} has no recording with {wanted}.")
    return [samples_of(data / folder / file) for file in files]


def spoken_part(audio: np.ndarray) -> np.ndarray:
    """Without the silence around it, and at a level of 1."""
    levels = audio[: len(audio) // 160 * 160].reshape(-1, 160).std(axis=1)
    loud = np.flatnonzero(levels > levels.max() / 15)
    return audio[max(0, loud[0] - 5) * 160 : (loud[-1] + 8) * 160] / np.sqrt(np.mean(levels[loud] ** 2))


def amplitude(decibels: float) -> float:
    return 10 ** (decibels / 20)


@dataclass(frozen=True)
class Microphone:
    room: int
    index: int
    gain_db: float
    tilt: float
    """Unlike microphones are brighter or duller, by up to 5 dB from bass to treble."""

    @property
    def name(self) -> str:
        return f"{ROOMS[self.room]}_{self.index}"

    def record(self, pressure: np.ndarray) -> np.ndarray:
        coloured = lfilter([1, self.tilt], [1], pressure)
        return to_int16(coloured * amplitude(self.gain_db - FULL_SCALE_DB) * 32768)


Pressures = dict[Microphone, np.ndarray]


class House:
    def __init__(self, random: np.random.Generator) -> None:
        self._responses = [self._room(random) for _ in ROOMS]
        self._shut = random.random(len(ROOMS) - 1) < 0.25
        self._hums = 10 ** (random.uniform(*HUM_DB, len(ROOMS)) / 20)
        places = [(room, 0) for room in range(len(ROOMS))]
        places += [(int(random.integers(len(ROOMS))), 1)] * (random.random() < 0.3)
        self.microphones = [
            Microphone(*place, random.uniform(-10, 10), random.uniform(-0.28, 0.28)) for place in places
        ]

    def carry(self, sound: np.ndarray, room: int, spot: int, to: Microphone) -> np.ndarray:
        """What reaches a microphone. Between rooms, a doorway is heard in one and sounds in the next."""
        length, source = len(sound), 2 + spot
        while room != to.room:
            onward = int(to.room > room)
            sound = DOORWAY * fftconvolve(sound, self._responses[room][onward][source])[:length]
            if self._shut[room - 1 + onward]:
                sound = amplitude(-12) * lfilter(*butter(1, 1000, fs=RATE), sound)
            room, source = room + 2 * onward - 1, 1 - onward
        return fftconvolve(sound, self._responses[room][2 + to.index][source])[:length]

    @staticmethod
    def _room(random: np.random.Generator) -> list[list[np.ndarray]]:
        """Responses by listener, then source. The first two of each are the doors."""
        size = np.array([random.uniform(3, 6), random.uniform(3, 5), 2.6])
        absorption, order = pyroomacoustics.inverse_sabine(random.uniform(0.3, 0.6), size)
        room = pyroomacoustics.ShoeBox(
            size, RATE, materials=pyroomacoustics.Material(absorption), max_order=min(order, MOST_REFLECTIONS)
        )

        def anywhere(height: float) -> list[float]:
            return [*random.uniform(0.4, size[:2] - 0.4), height]

        doors = [[x, random.uniform(0.6, size[1] - 0.6)] for x in (0.1, size[0] - 0.1)]
        for source in [*([*door, 1.2] for door in doors), *(anywhere(1.6) for _ in range(SPOTS + 1))]:
            room.add_source(source)
        room.add_microphone_array(np.array([*([*door, 1.1] for door in doors), anywhere(0.9), anywhere(1)]).T)
        room.compute_rir()
        return room.rir

    def background(self, random: np.random.Generator, noises: list[np.ndarray], length: int) -> Pressures:
        """A hum in each room, and in most a noise as well, which the others hear too."""
        sources = []
        for room in np.flatnonzero(random.random(len(ROOMS)) < NOISY_SHARE):
            noise = noises[random.integers(len(noises))]
            noise = np.resize(np.roll(noise, random.integers(len(noise))), length) / noise.std()
            sources.append((noise * amplitude(random.uniform(*NOISE_DB)), room, SPOTS))
        hums = lfilter([1], [1, -0.9], random.normal(size=(len(ROOMS), length)))
        hums *= self._hums[:, None] / hums.std()
        return {
            each: hums[each.room] + sum(self.carry(*source, each) for source in sources)
            for each in self.microphones
        }
