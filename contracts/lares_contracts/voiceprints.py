"""Whose voice it is."""

from lares_contracts.base import Audio, Id, Request, Value


class Identified(Value):
    person: Id | None = None
    """Unset when unsure."""


class Identify(Audio, Request[Identified], topic="stt/identify", by=("dispatcher",), to=("stt",), expiry=3):
    """Compare an utterance with the enrolled voices. It has no effects."""

    turn: Id
