"""What a section of the settings would become if several of its values were changed at once."""

from collections.abc import Mapping
from typing import Any

from lares.runtime.trouble import Trouble
from lares.web import stranded
from lares.web.settings import SettingsFile
from lares_contracts.engines import Engine
from lares_contracts.settings import Settings

Values = dict[str, Any]
SECRET = {"ha": "token", "discovery": "password", "llm": "key"}


def _stranded(section: str, old: Settings, values: Values) -> list[str]:
    """The fields that were given for another host."""
    before = getattr(old, section)
    if section == "llm":
        return stranded.of_engine(
            *(Engine.model_construct(kind="llm", **dict(one)) for one in (before, values))
        )
    new = old.model_copy(update={section: before.model_copy(update=values)})
    moved = not before.url or stranded.of_setting(f"{section}.url", old, new)
    return [SECRET[section]] if moved else []


def proposed(file: SettingsFile, section: str, given: Mapping[str, Any]) -> Values:
    """A secret that is left out is kept, unless the host is another."""
    old = file.stored()
    before = dict(getattr(old, section))
    for name, value in given.items():
        # A secret is not compared, or this would tell whether a guess is right.
        if (variable := file.variable(f"{section}.{name}")) and (
            name == SECRET[section] or value != before[name]
        ):
            raise Trouble(
                f"{section}.{name} is set by {variable}. Change it there, and restart Lares.", "invalid"
            )
    values = before | dict(given)
    for name in _stranded(section, old, values):
        if not (variable := file.variable(f"{section}.{name}")):
            values[name] = given.get(name)
        elif all(one["url"] or one.get("model") for one in (before, values)):
            raise Trouble(f"{variable} is not sent somewhere new. Unset it, and restart Lares.", "invalid")
    return values
