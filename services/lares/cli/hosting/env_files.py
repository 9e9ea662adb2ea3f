"""Files of NAME=VALUE lines, which systemd, Compose and the shell all read, and the owner may edit."""

import os
import re
from pathlib import Path

from lares.runtime.files import write_private
from lares.runtime.trouble import Trouble

LINE = re.compile(r"""\s*(?:export\s+)?(\w+)\s*=\s*(?:'([^']*)'|"([^"]*)"|(\S*)).*""")


def parsed(text: str) -> dict[str, str]:
    found = (LINE.fullmatch(line) for line in text.splitlines())
    return {line[1]: line[2] or line[3] or line[4] or "" for line in found if line}


def read(file: Path) -> dict[str, str]:
    return parsed(file.read_text(encoding="utf-8-sig")) if file.exists() else {}


def merged(text: str, defaults: dict[str, str], asked: dict[str, str]) -> str:
    """`defaults` fill gaps and `asked` overrides. Every other line stays as it is."""
    there = parsed(text)
    new = {name: value for name, value in defaults.items() if name not in there}
    new |= {name: value for name, value in asked.items() if there.get(name) != value}
    if odd := [value for value in new.values() if re.search(r"['\n]", value)]:
        raise Trouble(f"Cannot store {odd[0]!r}. Use a path without quotes.", "invalid")
    kept = [line for line in text.splitlines() if not parsed(line).keys() & new.keys()]
    return "".join(f"{line}\n" for line in (*kept, *(f"{name}='{value}'" for name, value in new.items())))


def write(file: Path, defaults: dict[str, str], asked: dict[str, str], mode: int, owner: Path) -> bool:
    """True if it changed. A new file gets `mode`, and belongs to whoever has `owner`."""
    old = file.read_text(encoding="utf-8-sig") if file.exists() else ""
    if parsed(new := merged(old, defaults, asked)) == parsed(old):
        return False
    status = (file if file.exists() else owner).stat()
    mode = status.st_mode if file.exists() else mode
    write_private(file, new)
    os.chown(file, status.st_uid, status.st_gid)
    file.chmod(mode)
    return True
