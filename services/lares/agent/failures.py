"""Why a model gave no answer, read from the errors that litellm wraps."""

import re
from collections.abc import Iterator

import httpx

from lares.agent.model import Model

# As Ollama, llama.cpp, vLLM, OpenRouter, Gemini and litellm itself put it.
_NO_TOOLS = re.compile(
    r"(?:not|n't) support\b.{0,20}\b(?:tool|function)|support tool use|tool.{0,40}requires --"
    r"|(?:tool|function)[\w '\"`]{0,30}(?:not (?:supported|enabled)|unsupported)"
    r"|unsupported param\w*\W+tools",
    re.IGNORECASE,
)
_QUOTE = 16


class Unreachable(Exception):
    """No answer came. The message is one line and holds no key."""


class Failure(Unreachable):
    """Of one call."""

    def __init__(self, error: Exception, model: Model, begun: bool = False, sent: str = "") -> None:
        causes = list(_causes(error))
        unmade = [each for each in causes if isinstance(each, httpx.ConnectError | httpx.ConnectTimeout)]
        self.address = _address(unmade[0], model) if unmade else None
        """Set if no connection could be made."""
        self.slow = any(isinstance(each, TimeoutError | httpx.TimeoutException) for each in causes)
        """Finding this out again would keep someone waiting."""
        broken = self.slow or any(isinstance(each, httpx.TransportError) for each in causes)
        self.taken = begun or (broken and not unmade)
        """The engine may charge for it."""
        self.no_tools = not self.taken and bool(_NO_TOOLS.search(str(error)))
        text = "no connection" if unmade else "it fell silent" if self.slow else str(error)
        if model.engine.key:
            text = text.replace(model.engine.key, "[key]")
        text = " ".join(text.split())[:300]
        # Some servers quote a request that they refuse, and it may hold remembered facts.
        quotes = (at for at in range(len(text) - _QUOTE + 1) if text[at : at + _QUOTE] in sent)
        super().__init__(f"{model.name} at {model.endpoint}: {text[: next(quotes, None)]}")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _address(error: httpx.TransportError, model: Model) -> str | None:
    try:
        return str(error.request.url)
    except RuntimeError:
        return model.engine.url
