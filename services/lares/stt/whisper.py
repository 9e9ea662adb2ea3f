"""Whisper on a window as short as the utterance allows. The encoder's time follows the window's length."""

import logging
import math

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.vad import VadOptions, get_speech_timestamps

from lares.runtime.models import Progress
from lares.runtime.pcm import Samples
from lares.runtime.trouble import Trouble
from lares.stt import checkpoint, cublas, pace
from lares.stt.doubts import Decoding, token_cap
from lares_contracts.hearing import LONGEST_UTTERANCE, RATE, Window
from lares_contracts.settings import SttSettings

log = logging.getLogger(__name__)

BEAMS: dict[Window, int] = {"short": 3, "full": 5}
RIVAL_NATS = 3.0
"""A reading counts as a rival if it is at least a twentieth as likely as the best."""
FRAMES_PER_SECOND = 100
FEATURE_RANGE = 2


def speech_in(recording: Samples) -> Samples:
    """From the first speech to the last. Whisper invents words for silence and noise."""
    spans = get_speech_timestamps(recording, VadOptions(speech_pad_ms=300, min_speech_duration_ms=100))
    return recording[spans[0]["start"] : spans[-1]["end"]] if spans else recording[:0]


class Whisper:
    def __init__(self, name: str, device: str, language: str, progress: Progress = log.info) -> None:
        folder = checkpoint.ensure(name, progress)
        if not (folder / "tokenizer.json").exists():
            raise Trouble(
                f"{folder} has no tokenizer.json. Copy it from the model that this was converted from."
            )
        self.name = name
        self.windows = pace.windows(pace.timing(folder, progress)) if device == "cpu" else pace.WIDE
        self._model = WhisperModel(
            str(folder),
            device,
            compute_type="int8" if device == "cpu" else "auto",
            cpu_threads=pace.threads(),
        )
        self._tokenizer = Tokenizer(
            self._model.hf_tokenizer, self._model.model.is_multilingual, "transcribe", language
        )
        self._starts: dict[str | None, list[int]] = {None: self._tokenizer.sot_sequence}
        self._suppressed = [-1, *self._tokenizer.non_speech_tokens]
        # The first run is slow, and is also where missing CUDA libraries show.
        self.decode(np.zeros(RATE, np.float32), "short", [])

    def encode(self, text: str) -> list[int]:
        """A name that looks like a control token stays out."""
        return [token for token in self._tokenizer.encode(text) if token < self._tokenizer.eot]

    def text(self, tokens: list[int]) -> str:
        return str(self._tokenizer.decode(tokens))

    def _start(self, language: str | None) -> list[int]:
        """The language is one token of the prompt, so a single model serves them all."""
        if language not in self._starts:
            model = self._model
            tokenizer = Tokenizer(model.hf_tokenizer, model.model.is_multilingual, "transcribe", language)
            self._starts[language] = tokenizer.sot_sequence
        return self._starts[language]

    def decode(
        self, audio: Samples, window: Window, prompt: list[int], language: str | None = None
    ) -> Decoding:
        audio = audio[: LONGEST_UTTERANCE * RATE]
        seconds = len(audio) / RATE
        least, room = (
            (self.windows.full, 2 * seconds) if window == "full" else (self.windows.short, seconds + 1)
        )
        span = max(least, math.ceil(room))
        features = self._model.feature_extractor(audio)[:, :-1]
        # Padded with silence, as Whisper was in training. Zeros are a loud hiss to it, and make it loop.
        silence = features.max() - FEATURE_RANGE
        padded = np.full(
            (len(features), min(span, LONGEST_UTTERANCE) * FRAMES_PER_SECOND), silence, np.float32
        )
        padded[:, : features.shape[1]] = features
        # Timestamps stay on: without them a short window loops.
        start = [*([self._tokenizer.sot_prev, *prompt] if prompt else []), *self._start(language)]
        cap = token_cap(seconds)
        (result,) = self._model.model.generate(
            self._model.encode(padded),
            [start],
            beam_size=BEAMS[window],
            num_hypotheses=BEAMS[window],
            # CTranslate2 generates at most half of this, and at most what the prompt leaves.
            max_length=min(max(2 * cap, len(start) + cap), self._model.max_length),
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences_ids[0]
        texts = [self._tokenizer.decode(ids).strip() for ids in result.sequences_ids]
        totals = [score * len(ids) for score, ids in zip(result.scores, result.sequences_ids, strict=True)]
        close = {text for text, total in zip(texts, totals, strict=True) if totals[0] - total < RIVAL_NATS}
        return Decoding(
            texts[0],
            logprob=totals[0] / (len(tokens) + 1),
            no_speech=result.no_speech_prob,
            ran_on=len(tokens) >= cap,
            rivals=tuple(sorted(close - {texts[0], ""})),
            prompt=self.text(prompt),
        )


def load(stt: SttSettings, language: str, progress: Progress = log.info) -> Whisper:
    name = pace.USUAL if stt.model == "auto" else stt.model
    if stt.device != "cpu" and ctranslate2.get_cuda_device_count():
        try:
            cublas.load(stt.device == "cuda", progress)
            return Whisper(name, "cuda", language, progress)
        except (RuntimeError, ValueError, OSError) as error:
            if stt.device == "cuda":
                raise Trouble(f"Cannot load the Whisper model {name} onto the GPU: {error}") from error
            log.warning("Using the CPU (%s). With stt.device set to cuda, cuBLAS is fetched.", error)
    elif stt.device == "cuda":
        raise Trouble("CUDA finds no GPU. Check `nvidia-smi`, or set stt.device to auto.")
    if stt.model == "auto":
        name = pace.suitable(progress)
    try:
        return Whisper(name, "cpu", language, progress)
    except (RuntimeError, ValueError) as error:
        raise Trouble(f"Cannot load the Whisper model {name}: {error}") from error
