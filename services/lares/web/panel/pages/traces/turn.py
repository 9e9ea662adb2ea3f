"""One turn: what was said and done, where the time went, and what the LLM was asked."""

import json
from collections.abc import Mapping

from nicegui import ui
from pydantic import ValidationError

from lares.web.panel import deeds, forms, parts
from lares.web.panel.api import path
from lares.web.panel.pages.traces import words
from lares.web.panel.pages.traces.spans import duration, spans
from lares.web.panel.visit import Visit
from lares.web.tracing.reading import Trace
from lares_contracts.prompting import Prompted
from lares_contracts.turns import Answer

MOST_SPANS = 100


async def show(visit: Visit, turn: str, personas: Mapping[str, str]) -> None:
    parts.back("All turns", "/traces")
    trace = Trace.model_validate(await visit.api.get(path("traces", turn), person=visit.me.person))
    answer = trace.answer
    with parts.card(forms.title(visit.when(trace.began.isoformat()))):
        if trace.withheld:
            with parts.item(
                trace.withheld.partition(", who can see")[0].removesuffix(".") + ".", icon="visibility_off"
            ):
                pass
        if answer:
            _exchange(answer, personas.get(answer.persona, answer.persona))
        else:
            parts.hint("This turn has not ended, or its end was never heard.")
    if answer and answer.actions:
        names = {each["id"]: each["name"] for each in (await visit.api.get("/house"))["entities"]}
        with parts.card("Actions", "Each is graded by reading the device back."):
            for action in answer.actions:
                with parts.item(
                    names.get(action.entity_id, action.entity_id), deeds.plain(action.service).capitalize()
                ):
                    parts.badge(*deeds.GRADES[action.grade])
    if answer and answer.timings_ms:
        _stages(answer.timings_ms)
    calls = [step.message for step in trace.steps if step.topic == Prompted.route.path]
    for number, call in enumerate([] if trace.withheld else calls, 1):
        try:
            _call(f"LLM call {number} of {len(calls)}", Prompted.model_validate(call))
        except ValidationError:  # Another version's. It is still among the messages.
            continue
    _messages(trace)


def _exchange(answer: Answer, persona: str) -> None:
    for who, text, icon in (
        ("Heard", answer.heard, "hearing"),
        (persona, answer.reply, "chat_bubble_outline"),
    ):
        if text:
            with parts.item(text, who, icon):
                pass
    reason = f"{persona} answered, because {words.REASONS.get(answer.reason, answer.reason)}."
    with parts.item(words.ROUTES[answer.route], reason, "alt_route"):
        pass


def _row(name: str, start: float, end: float, whole: float, failed: bool = False) -> None:
    with parts.box("fall"):
        ui.label(name)
        parts.meter((end - start) / (whole or 1), "negative" if failed else "plain", start / (whole or 1))
        parts.hint(duration(end - start))


def _stages(timings: Mapping[str, float]) -> None:
    whole, start = max(timings.values()), 0.0
    with parts.card("Where the time went", f"{duration(whole)} from the end of the request."):
        for stage, end in sorted(timings.items(), key=lambda each: each[1]):
            if end - start >= 0.5:
                _row(words.STAGES.get(stage) or forms.title(stage), start, end, whole)
            start = end


def _call(title: str, call: Prompted) -> None:
    first = f"first piece after {duration(call.first_ms)}" if call.first_ms is not None else "no answer"
    with parts.card(title, f"{call.model} · {duration(call.took_ms)} · {first}"), parts.box(""):
        for place, message in enumerate(call.prompt, 1):
            _text(words.ROLES.get(message.role, message.role), message.content, place == len(call.prompt))
        if call.tools:
            _text("Tools offered", ", ".join(call.tools), False)
        if call.wrote:
            _text("The model wrote", call.wrote, True)
        for tool in call.calls:
            _text(f"The model called {tool.name}", tool.arguments, True)


def _text(title: str, text: str, opened: bool) -> None:
    with parts.fold() as line:
        with line:
            ui.label(title)
        ui.label(text).classes("mono quoted")
        ui.context.slot.parent.props["open"] = opened


def _messages(trace: Trace) -> None:
    found, whole = spans(trace.steps), max(step.ms for step in trace.steps)
    more = f" The first {MOST_SPANS} of {len(found)}." if len(found) > MOST_SPANS else ""
    with (
        parts.card("Messages", f"What the services said to each other. Open one to read it.{more}"),
        parts.box(""),
    ):
        for span in found[:MOST_SPANS]:
            with parts.fold() as line:
                with line:
                    _row(span.topic, span.start, span.end, whole, span.failed)
                text = "\n".join(json.dumps(each, indent=2, ensure_ascii=False) for each in span.messages)
                ui.label(text).classes("mono quoted")
