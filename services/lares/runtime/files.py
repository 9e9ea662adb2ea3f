"""Reading a person's file as text, and writing one so that a crash never leaves half of it."""

import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from lares.runtime.trouble import Trouble


def text_of(path: Path, content: bytes, largest: int, encoding: str = "utf-8-sig") -> str:
    if len(content) > largest:
        raise Trouble(f"{path} is larger than {largest} bytes.", "invalid")
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Trouble(f"{path}, line {line}: this is not UTF-8. Save the file as UTF-8.", "invalid") from None


def write_private(path: Path, content: str | bytes | Iterable[bytes]) -> None:
    """Replace a file with one that only this user can read."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            content = content.encode() if isinstance(content, str) else content
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def ensure_private(path: Path, text: str) -> None:
    """For what is written at every start. It is left alone if it is right, so a full disk stops nothing."""
    with suppress(OSError):
        if path.read_bytes() == text.encode() and not path.stat().st_mode & 0o077:
            return
    write_private(path, text)
