"""The house's media players: turned down while Lares listens or speaks, and lent its voice."""

from pydantic import Field

from lares_contracts.base import Done, Event, Id, Request
from lares_contracts.fields import Section
from lares_contracts.hearing import Links


class MediaSettings(Section):
    duck: int = Field(default=30, ge=0, le=100)
    """The share of its volume that a playing player keeps while its room talks. 100 leaves it alone."""
    resume: bool = True
    """Put back what a room's player was playing, if speech took its place."""


class Ducked(Event, topic="dispatcher/ducked", by=("dispatcher",), to=("home",)):
    """A lease on a room's quiet was taken, renewed or given up. The volume returns when none is left."""

    room: Id
    lease: Id
    seconds: float = Field(ge=0, le=60)
    """How long it lasts from now, unless it is renewed."""


class PlayerLinks(Links, topic="home/links", by=("home",), to=("dispatcher", "web")):
    """Which rooms' players can be spoken through, by their speakers' names."""


class PlayOnPlayer(
    Request[Done], topic="home/play", by=("satellites",), to=("home",), expiry=120, secret=True
):
    """Have a room's own player fetch and play speech. Some players answer only once they have played it."""

    room: Id
    play: Id
    url: str = Field(pattern=r"^https?://[!-~]+$", max_length=500, repr=False)


class AwaitPlayer(Request[Done], topic="home/await-player", by=("satellites",), to=("home",), expiry=6):
    """The audio should have ended by now. Answers once the player no longer shows it, or after 4 seconds."""

    play: Id


class PlayDropped(Event, topic="satellites/play-dropped", by=("satellites",), to=("home",)):
    """The rest of the speech should not be played."""

    play: Id
    unfetched: bool = False
    """The player never came for it."""
