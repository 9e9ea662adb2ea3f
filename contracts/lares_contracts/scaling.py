"""The services that may have many copies, and the copies on other machines."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from lares_contracts.base import Moment, Request, Route, Value

Scaled = Literal["stt", "intents", "agent", "tts"]
SCALED: tuple[Scaled, ...] = get_args(Scaled)
SEATS = 8
"""How many processes may run one service under one worker's name."""
COPY = "/copy/"


def addressed(topic: str, instance: str) -> str:
    """The topic of a request that is for one copy alone."""
    return f"{topic}{COPY}{instance}"


def is_shared(route: Route) -> bool:
    """Of a request's route."""
    return route.to[0] in SCALED


def seat_name(worker: str, service: str, seat: int) -> str:
    """The login of a worker's process, and its instance too. No other instance holds a dot."""
    return f"{worker}.{service}.{seat}"


def is_worker(instance: str) -> bool:
    return "." in instance


@cache
def edition() -> str:
    """It changes with any message, as the version does not between releases."""
    sources = (file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
    return hashlib.sha256(b"".join(sources)).hexdigest()[:12]


class Bearings(Value):
    now: Moment
    edition: str


class ReadBearings(Request[Bearings], topic="web/bearings", by=SCALED, to=("web",), expiry=5):
    """Get what a worker must share with the hub: the time, for deadlines, and the messages' edition."""
