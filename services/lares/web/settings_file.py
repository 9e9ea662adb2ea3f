"""settings.yaml, read by the shape of `Settings`: `012345` stays a password, and a mistake has a line."""

import codecs
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from lares.runtime import pins
from lares.runtime.files import text_of
from lares.web.shaped_yaml import Reader
from lares_contracts.settings import Settings

LARGEST_FILE = 1_000_000


def parse(path: Path) -> dict[str, Any]:
    """Only what the file sets, by section."""
    with path.open("rb") as file:
        content = file.read(LARGEST_FILE + 1)
    utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = text_of(path, content, LARGEST_FILE, "utf-16" if utf16 else "utf-8-sig")
    reader = _Reader(path, LARGEST_FILE)
    given = reader.load(text, Settings) or {}
    for dotted in [key for key in given if "." in key]:
        section, name = dotted.split(".")
        if name in given.setdefault(section, {}):
            raise reader.mistake((dotted,), f"it is also given on line {reader.lines[section, name]}.")
        given[section][name], reader.lines[section, name] = given.pop(dotted), reader.lines[dotted,]
    if (pin := given.get("guard", {}).get("pin")) is not None and not pins.HASH.fullmatch(pin):
        raise reader.mistake(("guard", "pin"), "take it out, and set it with `lares config set guard.pin`.")
    try:
        return Settings.model_validate(given).model_dump(mode="json", exclude_unset=True)
    except ValidationError as error:
        raise reader.refusal(error) from None


class _Reader(Reader):
    def keys(self, kind: Any) -> dict[str, Any]:
        """At the top, `wake.threshold` will do as well."""
        keys = super().keys(kind)
        if kind is not Settings:
            return keys
        return keys | {
            f"{section}.{name}": each for section in keys for name, each in self.keys(keys[section]).items()
        }

    def hint(self, name: str, keys: list[str]) -> str:
        hint = super().hint(name, keys)
        return "See `lares config list`." if len(hint) > 200 else hint
