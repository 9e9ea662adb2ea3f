"""The model cache. A model is fetched and converted once; after that no network is used."""

import fcntl
import hashlib
import importlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lares.runtime import places
from lares.runtime.orphans import die_with_parent
from lares.runtime.trouble import Trouble

Progress = Callable[[str], None]
Recipe = Callable[[str, Path], None]
"""Fills a folder with the named model. Lines that it prints are its progress."""


def place(name: str, recipe: Recipe) -> Path:
    """A model's folder, which exists only once it is whole."""
    source = Path(name)
    identity = f"{name} {source.stat().st_mtime_ns}" if source.is_absolute() else name
    label = re.sub(r"[^\w.-]+", "-", source.name).strip(".-")
    digest = hashlib.sha256(identity.encode()).hexdigest()[:8]
    return places.models() / recipe.__module__.split(".")[1] / f"{label}-{digest}"


def prepare(name: str, recipe: Recipe, progress: Progress = lambda line: None) -> Path:
    """The folder that `recipe` makes for a model. Blocks, so call it from a thread.

    The child process keeps the converters' libraries and memory out of the service.
    """
    folder = place(name, recipe)
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with (folder.parent / f".{folder.name}.lock").open("w") as lock:
            progress(f"Preparing {name}. This happens once.")
            fcntl.flock(lock, fcntl.LOCK_EX)  # Another copy of the service may be at it already.
            if not folder.is_dir():
                _cook(name, recipe, folder, progress)
    except OSError as error:
        raise Trouble(f"Cannot write to the model cache {places.models()}: {error.strerror}.") from error
    return folder


def _cook(name: str, recipe: Recipe, folder: Path, progress: Progress) -> None:
    draft = folder.with_name(f".{folder.name}.draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    command = [
        sys.executable,
        "-P",
        "-u",
        "-m",
        __name__,
        recipe.__module__,
        recipe.__name__,
        name,
        str(draft),
    ]
    quiet = {
        "HF_HUB_VERBOSITY": "error",
        "HF_XET_CACHE": str(draft / ".cache"),
    }
    failure = "the converter was stopped"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=quiet | dict(os.environ)) as child:
        for line in child.stdout or ():
            if line.startswith("!"):
                failure = line[1:].strip()
            else:
                progress(line.strip())
    if child.returncode:
        shutil.rmtree(draft)
        raise Trouble(f"Cannot prepare {name}: {failure}")
    shutil.rmtree(draft / ".cache", ignore_errors=True)
    os.sync()
    draft.rename(folder)


def listing(repository: str) -> list[str]:
    """The files of a Hugging Face repository. For recipes."""
    from huggingface_hub import HfApi

    return [file.rfilename for file in HfApi().model_info(repository, timeout=30).siblings or ()]


def download(repository: str, files: Sequence[str], into: Path) -> list[Path]:
    """Fetch files from Hugging Face, printing progress. For recipes."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import tqdm

    class Lines(tqdm):
        def __init__(self, *_: Any, total: int | None = None, initial: int = 0, **__: Any) -> None:
            super().__init__(disable=True)  # type: ignore[no-untyped-call]
            self._size, self._done, self._shown = total, float(initial), 0.0

        def update(self, n: float | None = 1) -> None:
            self._done += n or 0
            if self._size and self._size > 1e7 and time.monotonic() - self._shown > 2:
                self._shown = time.monotonic()
                print(
                    f"Downloading {repository}: {self._done / self._size:.0%} of {self._size / 1e6:.0f} MB."
                )

    return [Path(hf_hub_download(repository, file, local_dir=into, tqdm_class=Lines)) for file in files]


@contextmanager
def wheel(release: str, sha256: str) -> Iterator[zipfile.ZipFile]:
    """A wheel from whichever index the machine uses, to be read and never installed. For recipes."""
    options = ["--quiet", "--no-deps", "--no-cache-dir", "--retries=1", "--only-binary=:all:"]
    with tempfile.TemporaryDirectory() as folder:
        wanted = Path(folder, "wanted.txt")
        wanted.write_text(f"{release} --hash=sha256:{sha256}\n", encoding="utf-8")
        command = [sys.executable, "-m", "pip", "download", *options, "--dest", folder, "-r", str(wanted)]
        if subprocess.run(command, capture_output=True).returncode:
            raise OSError("pip could not download it. The first start needs the internet.")
        (file,) = Path(folder).glob("*.whl")
        with zipfile.ZipFile(file) as archive:
            yield archive


def _cause(error: Exception) -> str:
    responses = (getattr(link, "response", None) for link in (error, error.__cause__))
    if any(getattr(response, "status_code", None) in (401, 403, 404) for response in responses):
        return "Hugging Face does not offer it. Check the name."
    if (
        type(error).__module__.startswith(("httpx", "httpcore"))
        or "LocalEntryNotFound" in type(error).__name__
    ):
        return "Hugging Face cannot be reached. The first start needs the internet."
    return " ".join(str(error).split())[:300] or type(error).__name__


if __name__ == "__main__":
    die_with_parent()
    module, function, model, target = sys.argv[1:]
    try:
        getattr(importlib.import_module(module), function)(model, Path(target))
    except Exception as failed:
        print(f"!{_cause(failed)}")
        sys.exit(1)
