"""How well a microphone heard, in terms that compare fairly with another's."""

from collections.abc import Iterable

from lares.runtime.pcm import Samples
from lares_contracts.base import Message


class Gauge:
    def __init__(self, device: str) -> None:
        self._device = device

    def feed(self, frame: Samples, now: float, turn: str | None) -> Iterable[Message]:
        """Every frame, with the turn that is open on the device. The first with a new turn is its wake."""
        return ()
