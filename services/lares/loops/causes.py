"""Which firings led to a change, so that a cycle shows. Takes values and the time."""

from collections.abc import Mapping

from lares.loops.deeds import verb
from lares.runtime.recent import Recent
from lares_contracts.house import MOVING, Do, Reading, domain

Chain = Mapping[int, float]
"""How many times each loop has fired in one unbroken run of cause and effect."""

MOST_LAPS = 10
MOVING_SECONDS, ECHO_SECONDS = 45, 1
GUESS = 0.25
"""A scene or script does not say what it changes, so what follows it counts for less."""
_PASSING = {*MOVING, "buffering"}
_NEVER = {
    "turn_on": "off", "turn_off": "on", "lock": "unlocked", "unlock": "locked", "open_cover": "closed",
    "close_cover": "open",
}  # fmt: skip
_DRIVEN = ("light", "switch", "fan", "cover", "valve", "lock", "climate", "media_player")


class Causes:
    def __init__(self) -> None:
        self._direct: Recent[str, tuple[Chain, str | None, float]] = Recent(10_000)
        self._indirect: tuple[Chain, float] = ({}, 0)

    def sent(self, action: Do, chain: Chain, now: float) -> None:
        if domain(action.service) in ("scene", "script"):
            self._indirect = chain, now + ECHO_SECONDS
        for entity in action.entities:
            self._direct[entity] = chain, _NEVER.get(verb(action)), now + MOVING_SECONDS

    def finished(self, entity: str, chain: Chain, now: float) -> None:
        """Its change, if it made one, is on its way."""
        if (cause := self._direct.get(entity)) and cause[0] is chain:
            self._direct[entity] = chain, cause[1], now + ECHO_SECONDS

    def behind(self, reading: Reading, now: float) -> tuple[Chain, float]:
        """What led to this change, and how surely. One action accounts for one change."""
        if cause := self._direct.get(reading.entity_id):
            chain, never, until = cause
            if reading.state not in _PASSING:
                del self._direct[reading.entity_id]
            if now < until and reading.state != never:
                return chain, 1
        chain, until = self._indirect
        return (chain, GUESS) if now < until and domain(reading.entity_id) in _DRIVEN else ({}, 1)
