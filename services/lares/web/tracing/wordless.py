"""A turn's message without its words. Fields are kept by name, so that a new one is withheld until listed."""

from typing import Any

PLAIN = frozenset(
    {
        "turn", "at", "revision", "seq", "surface", "room", "person", "persona", "reason", "route",
        "llm_calls", "engine", "cached", "asks", "code", "entity_id", "service", "grade",
        "first_ms", "took_ms",
    }
)  # fmt: skip
NESTED = frozenset({"context", "answer", "result", "error", "actions", "results"})


def wordless(message: dict[str, Any]) -> dict[str, Any]:
    kept: dict[str, Any] = {}
    for name, value in message.items():
        if name in PLAIN and not isinstance(value, dict | list):
            kept[name] = value
        elif name in NESTED and isinstance(value, dict):
            kept[name] = wordless(value)
        elif name in NESTED and isinstance(value, list):
            kept[name] = [wordless(each) for each in value if isinstance(each, dict)]
        elif name == "timings_ms" and isinstance(value, dict):
            kept[name] = {stage: ms for stage, ms in value.items() if isinstance(ms, int | float)}
    return kept
