"""The clips to play, each with what should come of it."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from tests.bench.recorded import samples_of
from tests.rig.voices import JOHN, LJSPEECH, Clip, speech, to_int16

COMMANDS = yaml.safe_load(Path(__file__).with_name("commands.yaml").read_text())
HUMAN, PIPER, PAUSED = "human", "piper", "paused"
VOICES = (LJSPEECH, JOHN)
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


def synthetic() -> list[Case]:
    cases = []
    for number, (text, expected) in enumerate(COMMANDS["synthetic"].items()):
        clip = speech(LEAD_IN, text, voice=VOICES[number % 2])
        if number % 3 == 2:
            text, clip = f"{text} [noise]", clip.in_noise(NOISE_SNR_DB, tail=NOISE_TAIL, seed=number)
        cases.append(Case(text, PIPER, clip, **expected))
    return cases


def paused() -> list[Case]:
    cases = []
    for number, entry in enumerate(COMMANDS["paused"]):
        expected = dict(entry)
        parts = expected.pop("say")
        text = " ".join(part if isinstance(part, str) else f"[{part} s]" for part in parts)
        cases.append(Case(text, PAUSED, speech(LEAD_IN, *parts, voice=VOICES[number % 2]), **expected))
    return cases


def warm_up() -> list[Case]:
    return [Case(text, PIPER, speech(LEAD_IN, text)) for text in COMMANDS["warm_up"]]


def spread(cases: list[Case], limit: int) -> list[Case]:
    """At most `limit` of them, evenly spaced, so that a short run has some of each group."""
    count = min(limit, len(cases))
    return [cases[number * len(cases) // count] for number in range(count)]
