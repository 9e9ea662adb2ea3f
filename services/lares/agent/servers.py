"""What Ollama and llama.cpp offer beside chat: whether a model can call tools, and loading it ahead."""

from contextlib import suppress
from typing import Any

import httpx

from lares.agent.failures import Failure
from lares.agent.model import OLLAMA, OLLAMA_CONTEXT, Model

_OLLAMA_URL = "http://localhost:11434"
_ANSWER_SECONDS, _LOAD_SECONDS = 3, 120


async def lacks_tools(model: Model) -> bool | None:
    """False unless its server says so. None: the server is not ready to say."""
    if model.provider == OLLAMA:
        shown = await _ask(model, "/api/show", {"model": model.name})
        able = shown and shown.get("capabilities")
        return None if shown is None else isinstance(able, list) and "tools" not in able
    if model.provider == "openai" and model.engine.url:
        props = await _ask(model, "/props")
        able = props and props.get("chat_template_caps")
        lacks = isinstance(able, dict) and False in (
            able.get("supports_tools"),
            able.get("supports_tool_calls"),
        )
        return None if props is None else lacks
    return False


async def load(model: Model) -> None:
    """Only Ollama unloads a model. It would load it again for a chat with another context length."""
    if model.provider == OLLAMA:
        asked = {"model": model.name, "keep_alive": -1, "options": {"num_ctx": OLLAMA_CONTEXT}}
        await _ask(model, "/api/generate", asked, _LOAD_SECONDS)


async def _ask(
    model: Model, path: str, body: dict[str, Any] | None = None, seconds: float = _ANSWER_SECONDS
) -> dict[str, Any] | None:
    """Empty from a server that has no such route, and None from one that is still loading."""
    root = (model.engine.url or _OLLAMA_URL).rstrip("/").removesuffix("/v1").removesuffix("/api/chat")
    headers = {"Authorization": f"Bearer {model.engine.key}"} if model.engine.key else {}
    method = "POST" if body else "GET"
    try:
        answer = await model.http.request(method, root + path, json=body, headers=headers, timeout=seconds)
    except (httpx.ConnectError, httpx.ConnectTimeout) as error:
        raise Failure(error, model) from None
    except (httpx.HTTPError, ValueError):
        return {}
    with suppress(ValueError, TypeError):
        return None if answer.status_code == httpx.codes.SERVICE_UNAVAILABLE else dict(answer.json())
    return {}
