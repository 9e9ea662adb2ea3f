"""The LLM, through litellm: one streamed call at a time, with our own timeouts and no retries."""

import asyncio
import importlib
import logging
import os
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from lares.agent.tool import Call
from lares.runtime.trouble import Trouble
from lares_contracts.engines import LlmSettings

CONNECT_SECONDS = 1
FIRST_TOKEN_SECONDS = 30
"""Enough for a cold model to load. The same silence ends a stream that has begun."""
MOST_TOKENS = 2048
"""Reasoning counts against it."""
# Without these, importing litellm fetches a price list and loads any `.env` that it finds.
_OFFLINE = {
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_MODE": "PRODUCTION",
}
# By default Ollama cuts a prompt short without a word, unloads after five minutes, and thinks first.
_OLLAMA = {"num_ctx": 8192, "keep_alive": -1, "think": False}
_NO_KEY = "none"
"""OpenAI's client insists on a key, and would otherwise send one from the environment to this endpoint."""


class Unreachable(Exception):
    """The endpoint gave no answer, or refused. The message is one line and holds no key."""


@cache
def _litellm() -> Any:
    os.environ.update(_OFFLINE)
    import litellm

    litellm.suppress_debug_info = True
    # It repeats each failure at length, with the prompt.
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
    return litellm


def _prepare(settings: LlmSettings) -> dict[str, Any]:
    """The arguments of every call. Takes seconds, since it loads all that a first call would."""
    import httpx

    litellm = _litellm()
    try:
        model, provider, _, _ = litellm.get_llm_provider(settings.model, api_base=settings.url)
    except litellm.BadRequestError:
        if not settings.url:
            raise Trouble(
                f"The LLM {settings.model!r} names no provider. Write it as provider/model, or set llm.url.",
                "invalid",
            ) from None
        model, provider = settings.model, "openai"
    # `ollama/` only imitates tool calls.
    provider = "ollama_chat" if provider == "ollama" else provider
    options = {
        "model": f"{provider}/{model}",
        "api_base": settings.url,
        "api_key": settings.key or (_NO_KEY if settings.url else None),
        "stream": True,
        "max_tokens": MOST_TOKENS,
        "timeout": httpx.Timeout(FIRST_TOKEN_SECONDS, connect=CONNECT_SECONDS),
        "max_retries": 0,
        "num_retries": 0,
    }
    if provider == "ollama_chat":
        options |= _OLLAMA
        # For a model that it does not know, litellm asks Ollama in mid-turn, and blocks the event loop.
        known = {
            "litellm_provider": provider,
            "mode": "chat",
            "input_cost_per_token": 0,
            "output_cost_per_token": 0,
        }
        litellm.model_cost.setdefault(options["model"], known)
    _warm(options)
    return options


def _warm(options: dict[str, Any]) -> None:
    """Load what litellm leaves until the first call. The answer is mocked, so nothing is sent or paid for."""
    import anyio
    from litellm.llms.custom_httpx.http_handler import get_ssl_configuration

    async def rehearse() -> None:
        messages = [{"role": "user", "content": "."}]
        async for _ in await _litellm().acompletion(**options, messages=messages, mock_response="."):
            pass

    importlib.import_module("openai.resources")
    get_ssl_configuration()
    anyio.run(rehearse)


class Endpoint:
    def __init__(self) -> None:
        self._options: dict[str, Any] | None = None
        self._settled = asyncio.Event()

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Forget the model. Turns wait until the block ends, and use whichever it has opened."""
        self._options = None
        self._settled.clear()
        try:
            yield
        finally:
            self._settled.set()

    async def open(self, settings: LlmSettings) -> None:
        if settings.model:
            self._options = await asyncio.to_thread(_prepare, settings)

    async def opened(self) -> dict[str, Any]:
        while not self._settled.is_set():
            await self._settled.wait()
        if self._options is None:
            raise Unreachable("no model is ready. See llm.model and `lares status`.")
        return self._options

    async def stream(
        self, messages: Sequence[dict[str, str]], tools: Sequence[dict[str, Any]]
    ) -> AsyncGenerator[str | Call, None]:
        """Text as it comes, then the tool calls. Reasoning that the endpoint sets apart is left out."""
        options = await self.opened()
        loop, response = asyncio.get_running_loop(), None
        # Keep-alive comments and empty chunks satisfy the socket's timeout, so tokens have one of their own.
        due = loop.time() + FIRST_TOKEN_SECONDS
        calls: defaultdict[int, list[Call]] = defaultdict(list)
        try:
            async with asyncio.timeout_at(due):
                response = await _litellm().acompletion(**options, messages=messages, tools=tools or None)
            while True:
                async with asyncio.timeout_at(due):
                    if (chunk := await anext(response, None)) is None:
                        break
                for delta in (choice.delta for choice in chunk.choices):
                    if delta.content or delta.tool_calls or getattr(delta, "reasoning_content", None):
                        due = loop.time() + FIRST_TOKEN_SECONDS
                    for piece in delta.tool_calls or ():
                        _collect(calls[piece.index], piece.function.name, piece.function.arguments or "")
                    if delta.content:
                        yield delta.content
        except Exception as error:
            raise Unreachable(_cause(error, options)) from None
        finally:
            if response is not None:
                await response.aclose()
        for same_index in calls.values():
            for call in same_index:
                yield call


def _collect(calls: list[Call], name: str | None, arguments: str) -> None:
    # Some servers give every call the same index, so a name after whole arguments starts a new one.
    if not calls or (name and calls[-1].arguments.rstrip().endswith("}")):
        calls.append(Call("", ""))
    calls[-1] = Call(name or calls[-1].name, calls[-1].arguments + arguments)


def _cause(error: Exception, options: dict[str, Any]) -> str:
    text = f"silent for {FIRST_TOKEN_SECONDS} s" if isinstance(error, TimeoutError) else str(error)
    if options["api_key"] not in (None, _NO_KEY):
        text = text.replace(options["api_key"], "[key]")
    where = f"{options['model']} at {options['api_base']}" if options["api_base"] else options["model"]
    return f"{where}: {' '.join(text.split())[:300]}"
