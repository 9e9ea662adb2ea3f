"""What a session is set to, and what `session.update` and `response.create` change of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from lares.web.realtime.events import Json, Refused

Format = Literal["audio/pcm", "audio/pcmu", "audio/pcma"]
RATES: dict[Format, int] = {"audio/pcm": 24_000, "audio/pcmu": 8000, "audio/pcma": 8000}
STOCK_VOICES = ("alloy", "ash", "ballad", "coral", "echo", "sage", "shimmer", "verse", "marin", "cedar")
GROUPS = ("audio", "audio.input", "audio.output")
HINTS = (
    "audio.input.noise_reduction", "audio.input.transcription", "audio.output.speed", "max_output_tokens",
    "include", "parallel_tool_calls", "reasoning", "tool_choice", "tracing", "truncation",
)  # fmt: skip
"""These only tune, so they are listed as ignored. Any other field that is not followed is an error."""
ECHOED = ("id", "object", "lares")
NOTHING: tuple[object, ...] = (None, "", [], {}, "auto", "inf")
DETECTION = "audio.input.turn_detection"


@dataclass(frozen=True)
class Setup:
    spoken: bool = True
    hears: Format = "audio/pcm"
    speaks: Format = "audio/pcm"
    detects: bool = True
    interrupts: bool = True
    persona: str | None = None

    @property
    def modalities(self) -> list[str]:
        return ["audio" if self.spoken else "text"]

    @property
    def output(self) -> Json:
        return {"format": _format(self.speaks), "voice": self.persona or "auto"}

    def shown(self) -> Json:
        detection = {"type": "server_vad", "create_response": True, "interrupt_response": self.interrupts}
        heard = {
            "format": _format(self.hears),
            "transcription": {"model": "lares"},
            "turn_detection": detection if self.detects else None,
        }
        return {
            "type": "realtime",
            "object": "realtime.session",
            "model": self.persona or "auto",
            "output_modalities": self.modalities,
            "audio": {"input": heard, "output": self.output},
            "tools": [],
        }


@dataclass
class Change:
    setup: Setup
    ignored: list[str] = field(default_factory=list)
    unsupported: list[str] = field(default_factory=list)


def changed(setup: Setup, fields: Json, persona: Callable[[str], str]) -> Change:
    """`persona` gives the id for a name, or raises. A bad value changes nothing."""
    change = Change(setup)
    # The voice comes last, so that it wins over the model.
    for path, value in sorted(_leaves(fields), key=lambda leaf: leaf[0] != "model"):
        news: dict[str, Any] = {}
        match path, value:
            case "type", "realtime":
                pass
            case "output_modalities", ["text"] | ["audio"] | ["text", "audio"] | ["audio", "text"]:
                news = {"spoken": "audio" in value}
            case "audio.input.format" | "audio.output.format", dict() if kind := _kind(value):
                news = {"hears" if "input" in path else "speaks": kind}
            case "model" | "audio.output.voice", str(name) | {"id": str(name)}:
                if name in STOCK_VOICES or name.startswith("gpt-"):
                    change.ignored.append(path)
                else:
                    news = {"persona": None if name == "auto" else persona(name)}
            case "audio.input.turn_detection", None:
                news = {"detects": False}
            case "audio.input.turn_detection", {"type": "server_vad" | "semantic_vad", **tuning}:
                if tuning.pop("create_response", True) not in (True, None):
                    why = "Lares answers each turn that it detects. Set turn_detection to null, and commit."
                    raise Refused(why, "unsupported_value", f"{DETECTION}.create_response")
                news = {"detects": True, "interrupts": tuning.pop("interrupt_response", True) is not False}
                change.ignored += [f"{path}.{key!s:.64}" for key, hint in tuning.items() if hint is not None]
            case _ if path in _CHOICES and value is not None:
                raise Refused(f"{path} must be {_CHOICES[path]}.", "invalid_value", path)
            case _ if value not in NOTHING and path not in ECHOED:
                (change.ignored if path in HINTS else change.unsupported).append(path[:64])
        change.setup = replace(change.setup, **news)
    return change


def unsupported(paths: list[str], outcome: str) -> Refused:
    why = "Its personas have their own instructions and tools, and it speaks the GA protocol, not the beta."
    return Refused(
        f"Lares does not take {', '.join(paths[:10])}. {why} {outcome}", "unknown_parameter", paths[0]
    )


_FORMATS = "an object whose type is audio/pcm (at 24000 Hz), audio/pcmu or audio/pcma"
_CHOICES = {
    "type": "realtime",
    "output_modalities": '["audio"] or ["text"]',
    "audio.input.format": _FORMATS,
    "audio.output.format": _FORMATS,
    "model": "a persona's name, or auto",
    "audio.output.voice": "a persona's name, or auto",
    DETECTION: "null, or an object whose type is server_vad",
    **dict.fromkeys(GROUPS, "an object"),
}


def _format(kind: Format) -> Json:
    return {"type": kind, "rate": RATES[kind]} if kind == "audio/pcm" else {"type": kind}


def _kind(shown: Json) -> Format | None:
    fitting = (kind for kind, rate in RATES.items() if shown.get("rate") in (None, rate))
    return next((kind for kind in fitting if kind == shown.get("type")), None)


def _leaves(fields: Json, under: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in fields.items():
        if under + key in GROUPS and isinstance(value, dict):
            yield from _leaves(value, f"{under}{key}.")
        else:
            yield under + key, value
