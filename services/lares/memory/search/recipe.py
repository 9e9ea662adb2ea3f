"""Fetching a sentence model, and making it small. This runs once, in a process of its own."""

import json
import logging
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lares.runtime import models

ENGLISH = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MODEL, TOKENIZER = "model.onnx", "tokenizer.json"
WEIGHTS = "model.safetensors"
BEST_FIRST = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", MODEL, WEIGHTS)
OUR_LETTERS = re.compile(r"[ -~▁¡¿·ºª€’àáçèéíïñòóúüÀÁÇÈÉÍÏÑÒÓÚÜ]+")  # noqa: RUF001


def sentence_model(name: str, folder: Path) -> None:
    os.nice(10)
    local = Path(name).is_absolute()

    def fetch(file: str) -> Path:
        return Path(name, file) if local else models.download(name, [file], folder / ".cache")[0]

    files = (
        [each for each in (*BEST_FIRST, TOKENIZER) if fetch(each).is_file()]
        if local
        else models.listing(name)
    )
    best = WEIGHTS if name == MULTILINGUAL else next((each for each in BEST_FIRST if each in files), None)
    if not best or TOKENIZER not in files:
        raise ValueError(f"it needs a {TOKENIZER}, and a {MODEL} or a {WEIGHTS}.")
    if best == WEIGHTS:
        _convert(fetch, folder, trim=name == MULTILINGUAL)
    else:
        shutil.copyfile(fetch(TOKENIZER), folder / TOKENIZER)
        shutil.copyfile(fetch(best), folder / MODEL)


def _convert(fetch: Callable[[str], Path], folder: Path, trim: bool) -> None:
    from onnxruntime.quantization import quantize_dynamic
    from safetensors.numpy import load_file

    from lares.memory.search import bert

    config, tokenizer = (json.loads(fetch(file).read_bytes()) for file in ("config.json", TOKENIZER))
    weights = load_file(fetch(WEIGHTS))
    if trim:
        table = "embeddings.word_embeddings.weight"
        weights[table] = weights[table][_trim(tokenizer)]
    (folder / TOKENIZER).write_text(json.dumps(tokenizer), encoding="utf-8")
    model = bert.graph(config, weights)
    del weights
    logging.disable(logging.WARNING)
    # External weights are mapped, so only the words in use take memory. 7 bits cannot overflow under AVX2.
    quantize_dynamic(
        model, folder / MODEL, per_channel=True, reduce_range=True, use_external_data_format=True
    )


def _trim(tokenizer: dict[str, Any]) -> list[int]:
    """Drop the pieces in letters that none of our languages has, and give the old ids of the rest."""
    pieces = tokenizer["model"]["vocab"]
    kept = [number for number, (piece, _) in enumerate(pieces) if OUR_LETTERS.fullmatch(piece)]
    tokenizer["model"]["vocab"] = [pieces[number] for number in kept]
    for added in tokenizer["added_tokens"]:
        added["id"] = kept.index(added["id"])
    return kept
