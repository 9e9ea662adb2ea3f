"""Speaker recognition on 2 s clips: `python -m tests.bench.speakers --data FOLDER`.

Each reader enrols from three recordings. Their other recordings are cut into clips, which every household
of two to four hears, whether the reader lives there or not. The thresholds were set on the even-numbered
of those recordings, and the report is on the odd-numbered ones.
The two rules on echo came after a first look at those.
"""

import argparse
import json
import time
from collections import Counter, defaultdict
from itertools import combinations, product
from pathlib import Path

import numpy as np

from lares.stt import voice_model
from lares.stt.voice_encoder import Encoder, without_pauses
from lares.stt.voice_enrolment import make, measure, vectors
from lares.stt.voice_matching import identify
from lares_contracts.hearing import RATE
from lares_contracts.voiceprints import MakeVoiceprint
from tests.bench.recorded import samples_of

ENROLLED = 3
CONDITIONS = {
    "clean": (None, False),
    "noise, 20 dB": (20, False),
    "noise, 10 dB": (10, False),
    "noise, 5 dB": (5, False),
    "reverberant": (None, True),
    "reverberant, 15 dB": (15, True),
}


class Corpus:
    def __init__(self, folder):
        def rows(name):
            lines = (folder / name / "manifest.jsonl").read_text().splitlines()
            return [row | {"path": folder / name / row["file"]} for row in map(json.loads, lines)]

        self.readers = defaultdict(list)
        for row in rows("speakers"):
            self.readers[row["speaker"]].append(read(row["path"]))
        self.passers = [
            read(row["path"])
            for row in rows("wake") + rows("speech")
            if row.get("voice") == "human" and row["path"].parent.name != "noise"
        ]
        self._noises = [read(path) for path in sorted(folder.glob("wake/noise/*.flac"))]
        self._response = read(folder / "wake/rir/seminar_room.flac")
        self._chance = np.random.default_rng(0)

    def clips(self, half, seconds=2):
        """With the reader, or None for those who never enrol. At most three from one recording."""
        size = int(seconds * RATE)
        for reader, recordings in [*self.readers.items(), (None, self.passers)]:
            for audio in recordings[ENROLLED if reader else 0 :][half::2]:
                starts = range(RATE // 2, len(audio) - size, size)[: 3 if reader else 1] or [0]
                yield from ((reader, audio[start : start + size]) for start in starts)

    def spoil(self, clip, snr, reverberant):
        if reverberant:
            size = 1 << (len(clip) + len(self._response)).bit_length()
            heard = np.fft.irfft(np.fft.rfft(clip, size) * np.fft.rfft(self._response, size))
            heard = heard[np.abs(self._response).argmax() :][: len(clip)]
            clip = heard * clip.std() / heard.std()
        if snr is not None:
            noise = self._noises[self._chance.integers(len(self._noises))]
            noise = np.resize(np.roll(noise, self._chance.integers(len(noise))), len(clip))
            clip = clip + noise * clip.std() / (noise.std() + 1e-9) / 10 ** (snr / 20)
        return clip.astype(np.float32)


def read(path):
    return samples_of(path)


def enrol(encoder, recordings):
    return vectors(make(MakeVoiceprint(clips=[measure(encoder, audio) for audio in recordings])))


def hear(encoder, clip):
    speech = without_pauses(clip)
    return encoder.encode(speech) if len(speech) else None


def judge(heard, prints):
    """Each clip before each household. A pair of speakers has no right name."""
    counts = {who: Counter() for who in ("residents", "strangers")}
    for size in (2, 3, 4):
        for household in combinations(prints, size):
            theirs = {name: prints[name] for name in household}
            for speaker, utterance in heard:
                named = identify(utterance, theirs).person
                verdict = "unknown" if not named else "right" if named == speaker else "wrong"
                counts["residents" if speaker in household else "strangers"][verdict] += 1
    return counts


def row(title, heard, prints):
    counts = judge(heard, prints)
    cells = [
        f"{counts[who][verdict] / counts[who].total():.1%}" if counts[who] else "-"
        for who, verdicts in (
            ("residents", ("right", "wrong", "unknown")),
            ("strangers", ("wrong", "unknown")),
        )
        for verdict in verdicts
    ]
    everyone = counts["residents"] + counts["strangers"]
    print(f"| {title} | {len(heard)} | {' | '.join(cells)} | {everyone['wrong'] / everyone.total():.2%} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--tuning", action="store_true", help="Use the half that thresholds are set on.")
    options = parser.parse_args()
    corpus, encoder, half = Corpus(options.data), Encoder(voice_model.ensure()), int(not options.tuning)
    prints = {name: enrol(encoder, audio[:ENROLLED]) for name, audio in corpus.readers.items()}

    def heard(condition, seconds=2):
        clips = corpus.clips(half, seconds)
        return [(who, hear(encoder, corpus.spoil(clip, *CONDITIONS[condition]))) for who, clip in clips]

    print(
        f"{len(prints)} readers, and {len(corpus.passers[half::2])} recordings of people who never enrol.\n"
    )
    print("| Clips | Count | Residents: right | wrong | unknown | Strangers: wrong | unknown | All: wrong |")
    print("|---" * 8 + "|")
    for condition in CONDITIONS:
        row(f"2 s, {condition}", heard(condition), prints)
    there = {
        name: enrol(encoder, [corpus.spoil(audio, None, True) for audio in recordings[:ENROLLED]])
        for name, recordings in corpus.readers.items()
    }
    row("2 s, reverberant, enrolled in that room", heard("reverberant"), there)
    for seconds, condition in product((1.3, 4), ("clean", "noise, 10 dB")):
        row(f"{seconds} s, {condition}", heard(condition, seconds), prints)
    clips = [(who, clip) for who, clip in corpus.clips(half) if who]
    pairs = [(a, b) for (one, a), (two, b) in zip(clips, clips[::-1], strict=True) if one != two]
    pairs = [(None, hear(encoder, np.concatenate([a / a.std(), b / b.std()]) / 20)) for a, b in pairs]
    row("Two readers, 2 s each", pairs, prints)
    began = time.process_time()
    for _, clip in clips:
        identify(hear(encoder, clip), prints)
    print(f"\nCPU for a 2 s clip: {1000 * (time.process_time() - began) / len(clips):.0f} ms.")


if __name__ == "__main__":
    main()
