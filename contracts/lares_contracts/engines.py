"""Engines: the outside services that think, hear and speak, each stage's in the order to try them."""

from ipaddress import ip_address
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from lares_contracts.base import Id, Value
from lares_contracts.fields import Key, Name, Section, WebAddress

Stage = Literal["llm", "stt", "tts"]
Kind = Literal["llm", "transcription", "speech", "elevenlabs", "home_assistant"]
"""`transcription` and `speech` are servers with OpenAI's audio API."""
STAGES: dict[Kind, Stage] = {
    "llm": "llm",
    "transcription": "stt",
    "speech": "tts",
    "elevenlabs": "tts",
    "home_assistant": "tts",
}
MAIN = "main"
"""The id of the engine that the `llm` settings describe."""
_LOCAL_SUFFIXES = (".local", ".lan", ".home.arpa", ".internal", ".localhost")


def on_this_network(url: str) -> bool:
    """Judged by its spelling alone, so that no name server can make a paid endpoint free."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        return not ip_address(host).is_global
    except ValueError:
        return ("." not in host and host[:1].isalpha()) or host.endswith(_LOCAL_SUFFIXES)


class LlmSettings(Section):
    model: Name | None = None
    """A litellm model name, such as `ollama_chat/qwen3:8b`. Unset: no LLM."""
    url: WebAddress | None = None
    """The endpoint, where it is not the provider's usual one."""
    key: Key | None = Field(default=None, repr=False)
    """The provider's API key."""
    tools: Literal["auto", "native", "json"] = "auto"
    """`json` has the model fill in a JSON schema, for one that cannot call tools. `auto` finds out."""
    local: bool | None = None
    """Whether it is free to use. Unset: it is if it has a local address and no price."""
    price_in: float | None = Field(default=None, ge=0)
    """The price of a million tokens sent. Unset: the list price, or else a cautious guess."""
    price_out: float | None = Field(default=None, ge=0)
    """The price of a million tokens received."""


class Engine(LlmSettings):
    id: Id
    kind: Kind
    voice: Name | None = None
    """For personas whose files name none for this kind of engine."""
    price: float | None = Field(default=None, ge=0)
    """Of a million characters spoken, or of an hour transcribed."""
    tags: bool | None = None
    """Whether it performs audio tags such as [sighs]. Unset: ElevenLabs's models that are known to."""
    reserved: bool = False
    """Only for the personas and variants that name it: it is no fallback."""

    @model_validator(mode="after")
    def _whole(self) -> Self:
        needs = {"llm": "model", "home_assistant": "model", "elevenlabs": "key"}.get(self.kind, "url")
        if not getattr(self, needs):
            raise ValueError(f"an engine of kind {self.kind} needs a {needs}")
        return self

    @property
    def stage(self) -> Stage:
        return STAGES[self.kind]

    @property
    def free(self) -> bool:
        if self.local is not None:
            return self.local
        if any((self.price, self.price_in, self.price_out)):
            return False
        if self.url:
            return on_this_network(self.url)
        return self.kind == "home_assistant" or self.usually_at_localhost

    @property
    def usually_at_localhost(self) -> bool:
        return (self.model or "").startswith(("ollama/", "ollama_chat/"))


class Engines(Value):
    """One stage's, best first."""

    ranked: tuple[Engine, ...] = ()
