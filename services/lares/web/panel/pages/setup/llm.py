"""Choosing an LLM, knowing what it is sent and what it may cost."""

from dataclasses import dataclass
from typing import Any

from nicegui import ui

from lares.web.panel import editing, forms, parts
from lares.web.panel.pages.setup.trying import TEST, Row, Trial, section
from lares.web.panel.visit import Visit

SENT = (
    "gets the text of whatever is not a plain command, the conversation so far, your devices' names and "
    "states, and relevant memories. It gets no audio."
)


@dataclass(frozen=True)
class Kind:
    name: str
    about: str
    prefix: str = ""
    """Of the model's name, for litellm. It is not typed."""
    model: str = ""
    url: str = ""
    keyed: bool = False


def _cloud(name: str, prefix: str, model: str) -> Kind:
    return Kind(name, f"This leaves the house. {name} {SENT}", prefix, model, keyed=True)


KINDS = {
    "none": Kind("None", "Commands, questions about the house, rules and reminders work without one."),
    "ollama": Kind(
        "Ollama",
        "On a computer of your own it is free, and nothing leaves the house.",
        "ollama_chat/",
        "qwen3:8b",
        "http://localhost:11434",
    ),
    "server": Kind(
        "An OpenAI-style server",
        f"Such as llama.cpp, LM Studio or vLLM. At home it is free. The server {SENT}",
        "openai/",
        "As the server names it",
        "http://localhost:8080/v1",
        keyed=True,
    ),
    "anthropic": _cloud("Anthropic", "anthropic/", "claude-haiku-4-5"),
    "gemini": _cloud("Google", "gemini/", "gemini-2.5-flash"),
    "openai": _cloud("OpenAI", "openai/", "gpt-4.1-mini"),
    "openrouter": _cloud("OpenRouter", "openrouter/", "anthropic/claude-haiku-4.5"),
    "other": Kind(
        "Another provider",
        f"Any that litellm knows. The provider {SENT}",
        "",
        "provider/model",
        "Optional",
        True,
    ),
}


def kind_of(model: str | None, url: str | None) -> str:
    if not model:
        return "none"
    fits = (
        name
        for name, kind in KINDS.items()
        if kind.prefix and model.startswith(kind.prefix) and bool(kind.url) == bool(url)
    )
    return next(fits, "other")


async def llm(visit: Visit) -> Trial:
    rows, money = await section(visit, "llm"), await visit.api.get("/settings/budget.money")
    locked = any(rows[name]["variable"] for name in ("model", "url"))
    stored = kind_of(rows["model"]["value"], rows["url"]["value"])
    # A locked value is shown whole, under the one kind that adds nothing to it.
    stored = "other" if locked else stored

    async def send(given: dict[str, Any]) -> Row:
        kind = KINDS[choice.value]
        if not kind.model:
            call = visit.api.delete("/setup/llm")
        else:
            model = editing.needed(given.get("model"), "Give the model's name.")
            if kind.url and kind.prefix:
                editing.needed(given.get("url"), "Give the server's address.")
            call = visit.api.put(
                "/setup/llm", given | {"model": kind.prefix + model.removeprefix(kind.prefix)}
            )
        proved: Row = await call
        return proved

    def fill() -> None:
        """Afresh for each kind, so that a key typed for one provider is not sent to another."""
        kind, same = KINDS[choice.value], choice.value == stored
        about.text, trial.verb = kind.about, TEST if kind.model else "Use no LLM"
        trial.fields.clear()
        with place.clear():
            if kind.url:
                trial.field("url", "Address", kind.url).set_value((same and rows["url"]["value"]) or "")
            if kind.model:
                model = (same and rows["model"]["value"]) or ""
                trial.field("model", "Model", kind.model).set_value(model.removeprefix(kind.prefix))
            if kind.keyed:
                key = trial.field("key", "API key", about="If the server asks for one." if kind.url else "")
                if not same:
                    key.props["placeholder"] = ""
        place.set_visibility(bool(kind.model))
        budget.set_visibility(kind.keyed)
        trial.edited()

    trial = Trial(rows, send)
    with parts.card():
        names = {name: kind.name for name, kind in KINDS.items()}
        choice = ui.radio(names, value=stored, on_change=fill).classes("setup-kinds").props("aria-label=LLM")
        choice.set_enabled(not locked)
        about, place = ui.label().classes("setup-about"), parts.box("stack")
        trial.verdict()
    limit = "Once it is spent, paid engines rest until tomorrow. The test counts too."
    with parts.box("") as budget, parts.card("Daily budget", limit):
        forms.setting(visit.api, money)
    fill()
    return trial
