"""Embedded Chroma, with a collection for each shelf. It holds numbers alone. Every call blocks."""

import hashlib
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from lares.memory.search.embedder import Floats
from lares.memory.search.fulltext import label

GRAPH = {"space": "cosine", "num_threads": 1, "ef_construction": 100, "ef_search": 100, "sync_threshold": 500}


@cache
def library() -> Any:
    """chromadb, deaf to `.env` and the environment, either of which could point it at a server."""
    from pydantic_settings import DotEnvSettingsSource

    # It imports an exporter of traces even with tracing off, and with that all of gRPC.
    exporter = ModuleType("opentelemetry.exporter.otlp.proto.grpc.trace_exporter")
    vars(exporter)["OTLPSpanExporter"] = None
    sys.modules.setdefault(exporter.__name__, exporter)
    source: Any = DotEnvSettingsSource
    read, source._read_env_files = source._read_env_files, lambda _: {}
    try:
        import chromadb
    finally:
        source._read_env_files = read
    return chromadb


def digest(folder: Path) -> str:
    total = hashlib.sha256(library().__version__.encode())
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        with path.open("rb") as file:
            total.update(bytes(path.relative_to(folder)) + hashlib.file_digest(file, "sha256").digest())
    return total.hexdigest()


class Chroma:
    def __init__(self, folder: Path) -> None:
        self.file = folder / "chroma.sqlite3"
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        settings = library().Settings.model_construct(anonymized_telemetry=False)
        self._client = library().PersistentClient(folder, settings)
        self._shelves = {each.name: each for each in self._client.list_collections()}
        for shelf in self._shelves.values():
            shelf.count()  # Loads it, which no query should wait for.

    def add(self, shelf: str, serials: Sequence[int], vectors: Sequence[Floats]) -> None:
        name = label(shelf)
        if name not in self._shelves:
            self._shelves[name] = self._client.create_collection(
                name, configuration={"hnsw": dict(GRAPH)}, embedding_function=None
            )
        self._shelves[name].add(list(map(str, serials)), np.array(vectors))

    def remove(self, shelf: str, serials: Sequence[int]) -> None:
        if collection := self._shelves.get(label(shelf)):
            collection.delete(list(map(str, serials)))

    def nearest(self, shelves: Iterable[str], vector: Floats, most: int) -> list[int]:
        held = (self._shelves[name] for name in map(label, shelves) if name in self._shelves)
        found = (shelf.query([vector], n_results=most, include=["distances"]) for shelf in held)
        pairs = sorted(
            pair for each in found for pair in zip(each["distances"][0], each["ids"][0], strict=True)
        )
        return [int(serial) for _, serial in pairs[:most]]

    def count(self) -> int:
        return sum(shelf.count() for shelf in self._shelves.values())

    def close(self) -> None:
        self._shelves.clear()
        self._client.close()
