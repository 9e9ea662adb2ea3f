"""One streamed, metered call through litellm, with our own timeouts and no retries."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

import httpx

from lares.agent import form
from lares.agent.failures import Failure
from lares.agent.model import Model, library
from lares.agent.prompt import Body, size
from lares.agent.toolbox import Call
from lares.agent.witness import Witness
from lares.runtime.bus import Bus
from lares.runtime.metering import Meter, metered
from lares.runtime.ranking import CONNECT_SECONDS
from lares_contracts import budget

FIRST_TOKEN_SECONDS = 30
"""Enough for a cold model to load. The same silence ends a stream that has begun."""
LARGEST_ANSWER, LONGEST_PIECE = 100_000, 1000
"""Bytes, with reasoning and calls; and characters passed on at once. A server may ignore `max_tokens`."""


class Caller:
    """Makes the calls of one turn or announcement."""

    def __init__(
        self, bus: Bus, persona: str | None, purpose: budget.Purpose, witness: Witness | None = None
    ) -> None:
        self._bus, self._persona, self._purpose, self._witness = bus, persona, purpose, witness
        self.calls = 0
        """How many an engine took."""

    async def stream(self, model: Model, body: Body) -> AsyncGenerator[str | Call, None]:
        """Text as it comes, then the tool calls. Reasoning that the endpoint sets apart is left out."""
        name = model.options["model"][:500]
        call = budget.Call(stage="llm", model=name, persona=self._persona, purpose=self._purpose)
        most = model.price.most(size(body), model.most_tokens)
        reader = form.Reader() if "response_format" in body else None
        seen: list[str | Call] = []
        async with metered(self._bus, call, most, model.engine.free) as meter:
            began, first_ms = time.monotonic(), None
            try:
                async with aclosing(_pieces(model, body, meter)) as pieces:
                    async for piece in pieces:
                        first_ms = first_ms if seen else _ms_since(began)
                        seen.append(piece)
                        yield reader.feed(piece) if reader and isinstance(piece, str) else piece
                        # A paid engine is heard out, for its count of tokens.
                        if reader and reader.called and model.engine.free:
                            break
            finally:
                self.calls += meter.used is not None
                if self._witness:
                    self._witness.saw(name, body, seen, first_ms, _ms_since(began))
        for piece in reader.finish() if reader else ():
            yield piece


def _ms_since(began: float) -> float:
    return round((time.monotonic() - began) * 1000, 1)


async def _pieces(model: Model, body: Body, meter: Meter) -> AsyncGenerator[str | Call, None]:
    loop, response = asyncio.get_running_loop(), None
    # Keep-alive comments and empty chunks satisfy the socket's timeout, so tokens have one of their own.
    due = loop.time() + FIRST_TOKEN_SECONDS
    timeout = httpx.Timeout(FIRST_TOKEN_SECONDS, connect=CONNECT_SECONDS)
    calls: defaultdict[int, list[Call]] = defaultdict(list)
    sent, received = size(body), 0
    meter.used = model.price.estimate(sent, received, model.most_tokens)
    try:
        async with asyncio.timeout_at(due):
            response = await library().acompletion(**model.options, **body, timeout=timeout)
        while True:
            async with asyncio.timeout_at(due):
                if (chunk := await anext(response, None)) is None:
                    break
            for delta in (choice.delta for choice in chunk.choices):
                if length := _length(delta):
                    due, received = loop.time() + FIRST_TOKEN_SECONDS, received + length
                    meter.used = model.price.estimate(sent, received, model.most_tokens)
                if received > LARGEST_ANSWER:
                    raise ValueError(f"its answer ran past {LARGEST_ANSWER} bytes")
                for piece in delta.tool_calls or ():
                    _collect(calls[piece.index], piece.function.name, _whole(piece.function.arguments or ""))
                text = _whole(delta.content or "")
                for at in range(0, len(text), LONGEST_PIECE):
                    yield text[at : at + LONGEST_PIECE]
        if (usage := response.final_usage()) and usage.prompt_tokens:
            meter.used = model.price.usage(usage.prompt_tokens, usage.completion_tokens)
    except Exception as error:
        failure = Failure(error, model, begun=received > 0, sent=body["messages"][-1]["content"])
        meter.used = meter.used if failure.taken else None
        raise failure from None
    finally:
        if response is not None:
            await response.aclose()
    for same_index in calls.values():
        for call in same_index:
            yield call


def _whole(text: str) -> str:
    """Without halves of characters, which JSON can spell and no message can carry."""
    return text.encode(errors="ignore").decode()


def _length(delta: Any) -> int:
    texts = [delta.content, getattr(delta, "reasoning_content", None)]
    texts += [
        text for each in delta.tool_calls or () for text in (each.function.name, each.function.arguments)
    ]
    return sum(len(text.encode(errors="replace")) for text in texts if text)


def _collect(calls: list[Call], name: str | None, arguments: str) -> None:
    # Some servers give every call the same index, so a name after whole arguments starts a new one.
    if not calls or (name and calls[-1].arguments.rstrip().endswith("}")):
        calls.append(Call("", ""))
    calls[-1] = Call(name or calls[-1].name, calls[-1].arguments + arguments)
