"""The settings file, and the environment that overrides it. Keys are dotted: `stt.model`."""

import difflib
import hmac
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from lares.runtime import pins
from lares.runtime.files import write_private
from lares.runtime.trouble import Trouble
from lares.web import settings_file, stranded
from lares_contracts.base import explain, new_id
from lares_contracts.settings import ENVIRONMENT, KEYED, SECRETS, CurrentSettings, Settings

Flat = dict[str, Any]


def _flatten(nested: dict[Any, Any]) -> Flat:
    flat: Flat = {}
    for name, value in nested.items():
        section = value if isinstance(value, dict) else None
        flat |= (
            {f"{name}.{key}": item for key, item in section.items()}
            if section is not None
            else {str(name): value}
        )
    return flat


def _nest(flat: Flat) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for key, value in flat.items():
        section, dot, name = key.partition(".")
        (nested.setdefault(section, {}) if dot else nested)[name or key] = value
    return nested


KEYS = list(_flatten(Settings().model_dump()))


def known(key: str) -> str:
    tidy = key.strip().lower().replace("-", "_")
    if tidy in KEYS:
        return tidy
    near = difflib.get_close_matches(tidy[:100], KEYS, 1)
    hint = f"Did you mean {near[0]}?" if near else "See `lares config list`."
    raise Trouble(f"There is no setting {key[:100]!r}. {hint}", "unknown")


def _validated(flat: Flat) -> Settings:
    try:
        return Settings.model_validate(_nest(flat))
    except ValidationError as error:
        raise Trouble(explain(error), "invalid") from None


def _from_environment() -> Flat:
    given = {key: os.environ[name] for key, name in ENVIRONMENT.items() if os.environ.get(name, "").strip()}
    try:
        _validated(given)
    except Trouble as trouble:
        message = str(trouble)
        for key, name in ENVIRONMENT.items():
            message = message.replace(key, name)
        raise Trouble(message, "invalid") from None
    return given


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "settings.yaml"
        self._environment = _from_environment()
        self.current = self.stored()

    def values(self) -> Flat:
        return _flatten(self.current.model_dump(mode="json"))

    def variable(self, key: str) -> str | None:
        """The environment variable that holds this setting, if one does."""
        return ENVIRONMENT[key] if key in self._environment else None

    def change(self, key: str, value: object) -> str | None:
        """None brings back the default. Returns a note if another setting had to be cleared."""
        if variable := self.variable(key):
            raise Trouble(f"{key} is set by {variable}. Change it there, and restart Lares.", "invalid")
        if key == "guard.pin" and value is not None:
            value = pins.hashed(str(value))
        # Read again, so that an edit made by hand in the meantime is kept.
        stored = {name: kept for name, kept in (self._read() | {key: value}).items() if kept is not None}
        settings = _validated(stored | self._environment)
        cleared = [name for name in stranded.of_setting(key, self.current, settings) if name in stored]
        if cleared:
            stored = {name: kept for name, kept in stored.items() if name not in cleared}
            settings = _validated(stored | self._environment)
        if key in stored:
            stored[key] = _flatten(settings.model_dump(mode="json"))[key]
        self._write(stored, settings)
        return stranded.note(cleared)

    def change_section(self, section: str, values: Flat) -> None:
        """All of them or none. What a variable holds is left out."""
        given = {f"{section}.{name}": value for name, value in values.items()}
        usual = _flatten(Settings().model_dump())
        new = {
            key: None if value == usual[key] else value
            for key, value in given.items()
            if not self.variable(key)
        }
        stored = {name: kept for name, kept in (self._read() | new).items() if kept is not None}
        self._write(stored, _validated(stored | self._environment))

    def _write(self, stored: Flat, settings: Settings) -> None:
        try:
            # The dumper in Python writes some line breaks so that they come back as spaces.
            text = yaml.dump(_nest(stored), Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
            write_private(self._path, text)
        except OSError as error:
            raise Trouble(f"Cannot write {self._path}: {error.strerror}. Nothing was changed.") from error
        self.current = settings

    def stored(self) -> Settings:
        """With any edit that was made by hand since the last change."""
        return _validated(self._read() | self._environment)

    def masked(self, mask: Callable[[str], str]) -> Flat:
        """The values, with each secret replaced by what `mask` makes of it."""
        values = self.values()
        places = [(values, key) for key in SECRETS] + [
            (each, "key") for name in KEYED for each in values[name]
        ]
        for holder, key in places:
            holder[key] = holder[key] and mask(holder[key])
        return values

    def for_the_bus(self, stamp_key: bytes) -> CurrentSettings:
        values = self.masked(
            lambda text: "hidden-" + hmac.digest(stamp_key, text.encode(), "sha256").hex()[:8]
        )
        return CurrentSettings(revision=new_id(), settings=_validated(values))

    def _read(self) -> Flat:
        return _flatten(settings_file.parse(self._path)) if self._path.exists() else {}
