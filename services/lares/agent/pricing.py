"""What a call can cost at most, and what it did."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from lares_contracts.budget import Usage
from lares_contracts.engines import Engine

GUESS_IN, GUESS_OUT = 15, 75
"""For a million tokens of a paid model with no known price: those of the dearest common models."""
_BYTES_A_TOKEN = 3
"""For estimates. English has about four."""
_PREAMBLE_TOKENS = 500
"""Providers add text of their own about the tools, and charge for it."""


@dataclass(frozen=True)
class Price:
    sent: float
    received: float
    guessed: bool = False

    @classmethod
    def of(cls, engine: Engine, listed: Mapping[str, Any]) -> Self:
        """`listed` is litellm's entry for the model, where nought often means unknown."""

        def dearest(*keys: str) -> float | None:
            return 1e6 * max(float(listed.get(key) or 0) for key in keys) or None

        sent = dearest("input_cost_per_token") if engine.price_in is None else engine.price_in
        received = engine.price_out
        if received is None:
            received = dearest("output_cost_per_token", "output_cost_per_reasoning_token")
        return cls(
            GUESS_IN if sent is None else sent,
            GUESS_OUT if received is None else received,
            guessed=None in (sent, received),
        )

    def usage(self, sent: int, received: int) -> Usage:
        return Usage(money=(sent * self.sent + received * self.received) / 1e6, tokens=sent + received)

    def most(self, sent_bytes: int, most_tokens: int) -> Usage:
        """No token is shorter than a byte."""
        return self.usage(sent_bytes + _PREAMBLE_TOKENS, most_tokens)

    def estimate(self, sent_bytes: int, received_bytes: int, most_tokens: int) -> Usage:
        return self.usage(
            sent_bytes // _BYTES_A_TOKEN, min(received_bytes // _BYTES_A_TOKEN + 1, most_tokens)
        )
