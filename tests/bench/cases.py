"""The clips to play, each with what should come of it."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from tests.bench.recorded import samples_of
from tests.rig.voices import RATE, Clip, silence, speech, to_int16, trimmed

COMMANDS = yaml.safe_load(Path(__file__).with_name("commands.yaml").read_text())
HUMAN, PIPER, PAUSED, TALK = "human", "piper", "paused", "talk"
VOICES = ("en_US-kristin-medium", "en_GB-cori-high")
NOISES = ("dishes", "jazz_guitar", "crowd_cheering")
LONGEST_TALK = 4
LEAD_IN = 0.3
NOISE_SNR_DB = 15
NOISE_TAIL = 4


@dataclass(frozen=True)
class Case:
    """commands.yaml explains the fields after `clip`."""

    text: str
    group: str
    clip: Clip
    changes: dict[str, dict[str, Any]] = field(default_factory=dict)
    reply: str | None = None
    later: bool = False
    timer: dict[str, Any] | None = None
    given: dict[str, str] = field(default_factory=dict)
    typed: list[str] = field(default_factory=list)


def recorded(data: Path) -> list[Case]:
    manifest = data / "speech" / "manifest.jsonl"
    if not manifest.is_file():
        raise SystemExit(f"There is no {manifest}. Give --data the folder that holds speech/.")
    cases = []
    for row in map(json.loads, manifest.read_text().splitlines()):
        if (row["lang"], row["voice"], row["kind"]) != ("en", "human", "home_command"):
            continue
        if row["text"] not in COMMANDS["recorded"]:
            raise SystemExit(f"Add what should come of {row['text']!r} to tests/bench/commands.yaml.")
        samples = to_int16(samples_of(manifest.parent / row["file"]) * 32768)
        clip = Clip(samples, row["speech_end"])
        cases.append(Case(row["text"], HUMAN, clip, **COMMANDS["recorded"][row["text"]]))
    return cases


def synthetic(data: Path | None) -> list[Case]:
    cases = []
    for number, (text, expected) in enumerate(COMMANDS["synthetic"].items()):
        clip = speech(LEAD_IN, text, voice=VOICES[number % 2])
        if number // 2 % 2:
            noisy = _in_a_room(clip, data, number) if data else clip.in_noise(NOISE_SNR_DB, tail=NOISE_TAIL)
            text, clip = f"{text} [noise]", noisy
        cases.append(Case(text, PIPER, clip, **expected))
    return cases


def _in_a_room(clip: Clip, data: Path, number: int) -> Clip:
    """The speech still ends where it did: its echo is the room's, and the wait for it counts."""
    response = samples_of(min((data / "wake" / "rir").glob("*.flac")))
    response = response[np.abs(response).argmax() :]
    dry = np.concatenate([clip.samples, silence(NOISE_TAIL)]).astype(float)
    wet = np.convolve(dry, response)[: len(dry)]
    wet *= dry.std() / wet.std()
    noise = samples_of(data / "wake" / "noise" / f"{NOISES[number % len(NOISES)]}.flac")
    noise = np.resize(np.roll(noise, number * RATE), len(dry))
    level = clip.samples[clip.samples != 0].std() / 10 ** (NOISE_SNR_DB / 20)
    return Clip(to_int16(wet + noise * level / noise.std()), clip.speech_end)


def talk(data: Path | None) -> list[Case]:
    """Questions made by Piper, and people reading short sentences aloud."""
    texts = enumerate(COMMANDS["talk"])
    clips = [(text, speech(LEAD_IN, text, voice=VOICES[number % 2])) for number, text in texts]
    for row in (
        map(json.loads, (data / "speakers" / "manifest.jsonl").read_text().splitlines()) if data else ()
    ):
        if row["seconds"] <= LONGEST_TALK:
            said = trimmed(to_int16(samples_of(data / "speakers" / row["file"]) * 32768))
            samples = np.concatenate([silence(LEAD_IN), said])
            clips.append((row["text"], Clip(samples, len(samples) / RATE)))
    return [Case(text, TALK, clip, reply="that is a good question") for text, clip in clips]


def paused() -> list[Case]:
    cases = []
    for number, entry in enumerate(COMMANDS["paused"]):
        expected = dict(entry)
        parts = expected.pop("say")
        text = " ".join(part if isinstance(part, str) else f"[{part} s]" for part in parts)
        cases.append(Case(text, PAUSED, speech(LEAD_IN, *parts, voice=VOICES[number % 2]), **expected))
    return cases


def warm_up(llm: bool) -> list[Case]:
    texts = [*COMMANDS["warm_up"], *["Tell me a story about a fox."] * llm]
    return [Case(text, PIPER, speech(LEAD_IN, text)) for text in texts]


def spread(cases: list[Case], limit: int) -> list[Case]:
    """At most `limit` of them, evenly spaced, so that a short run has some of each group."""
    count = min(limit, len(cases))
    return [cases[number * len(cases) // count] for number in range(count)]
