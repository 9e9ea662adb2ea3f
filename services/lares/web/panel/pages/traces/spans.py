"""A turn's messages as a waterfall."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from lares.web.tracing.reading import TraceStep


@dataclass
class Span:
    topic: str
    start: float
    end: float
    messages: list[dict[str, Any]] = field(default_factory=list)

    @property
    def failed(self) -> bool:
        return any(message.get("error") for message in self.messages)


def spans(steps: Iterable[TraceStep]) -> list[Span]:
    """A request lasts until its reply, and a run of one event is one span."""
    found: list[Span] = []
    waiting: dict[str, list[Span]] = {}
    for step in steps:
        stem = step.topic.removesuffix("/reply")
        if stem != step.topic and waiting.get(stem):
            span = waiting[stem].pop(0)
        elif "at" in step.message and "took_ms" not in step.message and found and found[-1].topic == stem:
            span = found[-1]
        else:
            took = step.message.get("took_ms")
            span = Span(stem, max(0, step.ms - took) if isinstance(took, int | float) else step.ms, step.ms)
            found.append(span)
            if stem == step.topic:
                waiting.setdefault(stem, []).append(span)
        span.end = step.ms
        span.messages.append(step.message)
    return sorted(found, key=lambda span: span.start)


def duration(ms: float) -> str:
    return f"{ms / 1000:.2f} s" if ms >= 1000 else f"{ms:.0f} ms"
