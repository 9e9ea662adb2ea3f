"""Testing an engine at the owner's wish."""

from lares_contracts.base import Done, Id, Request


class TryLlm(Request[Done], topic="agent/try", by=("web",), to=("agent",), expiry=45):
    """Ask one LLM engine for a word, with no fallback. It is metered like any call."""

    engine: Id
