"""A Piper voice that streams."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from piper import PiperConfig, PiperVoice

from lares.runtime.onnx import session
from lares.runtime.pcm import Samples, to_pcm
from lares_contracts.personas import Delivery

FIRST_FRAMES, LATER_FRAMES = 24, 96
CONTEXT_FRAMES = 14
"""With fewer than 12 on each side the seams can be heard."""


@dataclass(frozen=True)
class Part:
    """What one net is asked to be."""

    speaker: int | None = None
    language: str | None = None
    """Has it pronounce another language than its own, as well as it can."""


OWN, PLAIN = Part(), Delivery()


def configuration(folder: Path) -> PiperConfig:
    return PiperConfig.from_dict(json.loads((folder / "voice.json").read_bytes()))


class Voice:
    def __init__(self, folder: Path) -> None:
        self._piper = PiperVoice(session(folder / "frames.onnx"), configuration(folder))
        self._vocoder = session(folder / "vocoder.onnx")
        self.rate = self._piper.config.sample_rate
        self._gains: dict[int | None, np.float32] = {}

    def gain(self, speaker: int | None) -> np.float32:
        """Piper scales each sentence by its own peak, which a stream cannot know in time."""
        if speaker not in self._gains:
            peak = max(float(np.abs(piece).max()) for piece in self._samples("1, 5, 9, 38.", Part(speaker)))
            self._gains[speaker] = np.float32(0.7 / max(peak, 0.05))
        return self._gains[speaker]

    def speak(self, text: str, part: Part = OWN, delivery: Delivery = PLAIN) -> Iterator[bytes]:
        gain = self.gain(part.speaker)
        # Piper would read what stands between double brackets as phonemes.
        for piece in self._samples(text.replace("[", " ").replace("\0", " "), part, delivery):
            yield to_pcm(piece * gain)

    def _samples(self, text: str, part: Part, delivery: Delivery = PLAIN) -> Iterator[Samples]:
        piper = self._piper
        if part.language:
            piper = replace(piper, config=replace(piper.config, espeak_voice=part.language))
        for phonemes in filter(None, piper.phonemize(text)):
            yield from self.vocode(*self.frames(phonemes, part.speaker, delivery))

    def frames(
        self, phonemes: list[str], speaker: int | None = None, delivery: Delivery = PLAIN
    ) -> list[Any]:
        config, ids = self._piper.config, self._piper.phonemes_to_ids(phonemes)
        scales = (
            config.noise_scale * delivery.variation,
            config.length_scale / delivery.pace,
            config.noise_w_scale * delivery.variation,
        )
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
        }
        if config.num_speakers > 1:
            inputs["sid"] = np.array(
                [config.default_speaker_id or 0 if speaker is None else speaker], np.int64
            )
        return list(self._piper.session.run(None, inputs))

    def vocode(self, frames: Any, *speaker: Any) -> Iterator[Samples]:
        names = [given.name for given in self._vocoder.get_inputs()]
        total, start, size = frames.shape[2], 0, FIRST_FRAMES
        while start < total:
            low, high = max(0, start - CONTEXT_FRAMES), min(total, start + size + CONTEXT_FRAMES)
            (audio,) = self._vocoder.run(
                None, dict(zip(names, (frames[:, :, low:high], *speaker), strict=True))
            )
            hop = audio.size // (high - low)
            yield audio.ravel()[(start - low) * hop : (start - low + size) * hop]
            start, size = start + size, min(2 * size, LATER_FRAMES)
