"""An engine as litellm takes it: the provider, the arguments of every call, and the price."""

import importlib
import logging
import os
from dataclasses import dataclass
from functools import cache
from typing import Any

import httpx

from lares.agent.pricing import Price
from lares.runtime import memory
from lares.runtime.ranking import CONNECT_SECONDS
from lares.runtime.responses import bound
from lares.runtime.trouble import Trouble
from lares_contracts.engines import Engine

OLLAMA = "ollama_chat"
OLLAMA_CONTEXT = 8192
PLAIN_TOKENS, REASONING_TOKENS = 768, 2048
"""The most that a reply may take. Reasoning counts against it."""
# Without these, importing litellm fetches a price list and loads any `.env` that it finds.
_OFFLINE = {
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_MODE": "PRODUCTION",
}
# By default Ollama cuts a prompt short without a word, unloads after five minutes, and thinks first.
_OLLAMA_OPTIONS = {"num_ctx": OLLAMA_CONTEXT, "keep_alive": -1, "think": False}
_OWN_CLIENT = (OLLAMA, "anthropic", "gemini", "openrouter")
"""For these litellm has one timeout for connecting and reading alike, and connects twice."""
_NO_KEY = "none"
"""OpenAI's client insists on a key, and would otherwise send one from the environment to this endpoint."""


@cache
def library() -> Any:
    os.environ.update(_OFFLINE)
    import litellm

    litellm.suppress_debug_info = True
    # Only a provider's own count of tokens is used. The two tokenisers would hold 45 MB.
    litellm.disable_token_counter = True
    vars(litellm.utils).pop("json_data", None)
    _bound_openai()
    # It repeats each failure at length, with the prompt.
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
    memory.settle()
    return litellm


def _bound_openai() -> None:
    """For OpenAI's protocol litellm makes clients of its own, and has no option for their hooks."""
    from litellm.llms.openai.common_utils import BaseOpenAILLM

    make = BaseOpenAILLM._get_async_http_client

    def bounded(*args: Any, **options: Any) -> Any:
        if isinstance(client := make(*args, **options), httpx.AsyncClient):
            client.event_hooks["response"].append(bound)
        return client

    BaseOpenAILLM._get_async_http_client = staticmethod(bounded)  # type: ignore[method-assign]


def connections() -> httpx.AsyncClient:
    """Slow, since it reads the certificates."""

    async def hurry(request: httpx.Request) -> None:
        request.extensions["timeout"] = {**request.extensions.get("timeout", {}), "connect": CONNECT_SECONDS}

    return httpx.AsyncClient(event_hooks={"request": [hurry], "response": [bound]})


@dataclass(eq=False)
class Model:
    engine: Engine
    provider: str
    name: str
    http: httpx.AsyncClient
    by_form: bool | None = None
    """Whether its tools go through a JSON schema. Unset until that is known."""

    def __post_init__(self) -> None:
        costs, full = library().model_cost, f"{self.provider}/{self.name}"
        listed = costs.get(full) or costs.get(self.name) or {}
        # A model of the same name may cost more from another seller.
        listed = listed if listed.get("litellm_provider") == self.provider else {}
        self.price = Price.of(self.engine, listed)
        plain = listed and not listed.get("supports_reasoning") and self.provider != OLLAMA
        self.most_tokens = PLAIN_TOKENS if plain else REASONING_TOKENS
        self.options: dict[str, Any] = {
            "model": full,
            "api_base": self.engine.url,
            "api_key": self.engine.key or (_NO_KEY if self.engine.url else None),
            "stream": True,
            "stream_options": {"include_usage": True},
            "max_tokens": self.most_tokens,
            "max_retries": 0,
            "num_retries": 0,
        }
        if self.provider == "openai" and self.engine.free:
            # llama.cpp hangs up after a stream without saying so, which fails a call that follows at once.
            self.options["extra_headers"] = {"Connection": "close"}
        if self.provider in _OWN_CLIENT:
            from litellm.llms.custom_httpx.http_handler import AsyncHTTPHandler

            self.options["client"] = AsyncHTTPHandler(client=self.http)
        if self.provider == OLLAMA:
            self.options |= _OLLAMA_OPTIONS
            # For a model that it does not know, litellm asks Ollama in mid-turn, and blocks the event loop.
            free = {"input_cost_per_token": 0, "output_cost_per_token": 0}
            costs.setdefault(full, {"litellm_provider": OLLAMA, "mode": "chat", **free})
        self.forget()

    @property
    def engine_id(self) -> str:
        """That of the engine in the settings, for a sibling too."""
        return self.engine.id.partition(" ")[0]

    @property
    def endpoint(self) -> str:
        """The same for models that share a server."""
        return self.engine.url or self.provider

    def forget(self) -> None:
        self.by_form = None if self.engine.tools == "auto" else self.engine.tools == "json"

    def sibling(self, name: str) -> "Model":
        """Another model on this endpoint. Whatever the name, the key goes nowhere else."""
        prefix, slash, rest = name.partition("/")
        resells = self.provider == "openrouter" or (self.provider == "openai" and self.engine.url)
        if slash and _provider(prefix) == self.provider:
            name = rest
        elif slash and prefix in library().provider_list and not resells:
            raise Trouble(f"{name} is not of {self.engine.id}'s provider. Add an engine for it.", "invalid")
        changes = {"id": f"{self.engine.id} ({name})", "local": self.engine.free}
        engine = self.engine.model_copy(update={**changes, "price_in": None, "price_out": None})
        return Model(engine, self.provider, name, self.http)


def _provider(name: str) -> str:
    # `ollama/` only imitates tool calls.
    return OLLAMA if name == "ollama" else name


def prepare(engine: Engine, http: httpx.AsyncClient) -> Model:
    """Takes seconds, since it loads all that a first call would."""
    litellm = library()
    try:
        name, provider, _, _ = litellm.get_llm_provider(engine.model, api_base=engine.url)
    except litellm.BadRequestError:
        if not engine.url:
            raise Trouble(
                f"The LLM {engine.model!r} names no provider. Write it as provider/model, or set its url.",
                "invalid",
            ) from None
        name, provider = engine.model, "openai"
    model = Model(engine, _provider(provider), name, http)
    _rehearse(model)
    return model


def _rehearse(model: Model) -> None:
    """Load what litellm leaves until the first call. The answer is mocked, so nothing is sent or paid for."""
    import anyio
    from litellm.llms.custom_httpx.http_handler import get_ssl_configuration

    async def rehearse() -> None:
        messages = [{"role": "user", "content": "."}]
        async for _ in await library().acompletion(**model.options, messages=messages, mock_response="."):
            pass

    importlib.import_module("openai.resources")
    get_ssl_configuration()
    anyio.run(rehearse)
