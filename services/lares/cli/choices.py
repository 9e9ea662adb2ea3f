"""`--persona` and `--language`, which rooms and people both take."""

from typing import Any, Literal

from lares.cli.tables import cell

Language = Literal["en", "es", "ca", "auto"]


def choices(persona: str | None, language: Language | None) -> dict[str, str | None]:
    given = {"persona": persona, "language": language}
    return {
        name: None if value.lower() in ("auto", "") else value
        for name, value in given.items()
        if value is not None
    }


def describe(entry: dict[str, Any]) -> str:
    shown = ("persona", "language", "player", "open_to")
    return "".join(f", {name.replace('_', ' ')} {cell(entry[name])}" for name in shown if entry.get(name))
