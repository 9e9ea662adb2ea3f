"""What `home` does for `loops`: it passes on changes, vets rules, and acts when one fires."""

from pydantic import Field, JsonValue

from lares_contracts.base import Done, Event, Id, Moment, Request, State, Value
from lares_contracts.house import Do, EntityId, Outcome, Reading
from lares_contracts.loops import Maker, Objection
from lares_contracts.rules import Rule


class Watch(Value):
    attributes: tuple[str, ...] = ()
    """Changes of these are passed on too. Those of any other, such as link quality, are not."""
    poll: int | None = None

    @classmethod
    def together(cls, *watches: "Watch") -> "Watch":
        """All that any of them wants, at the quickest pace."""
        attributes = sorted({name for each in watches for name in each.attributes})
        return cls(
            attributes=tuple(attributes), poll=min((each.poll for each in watches if each.poll), default=None)
        )


class Watching(State, topic="loops/watching", by=("loops",), to=("home",)):
    """The entities that some loop depends on."""

    entities: dict[EntityId, Watch] = Field(default_factory=dict)


class Feed(State, topic="home/feed", by=("home",), to=("loops",)):
    """A new `epoch` means that changes may have been missed, so `Survey` again."""

    epoch: Id
    house: Id
    """Which house this is: `demo`, or `real`. The loops of one never run in the other."""
    live: bool


class Changed(Event, topic="home/changed", by=("home",), to=("loops",)):
    """Watched entities changed, in this order. A reading holds only the watched attributes, and its unit."""

    epoch: Id
    seq: int
    """It rises by one, so a gap shows."""
    readings: tuple[Reading, ...]


class Surveyed(Value):
    epoch: Id
    seq: int
    """That of the last `Changed` which this includes."""
    readings: tuple[Reading, ...]
    missing: tuple[EntityId, ...] = ()
    """Not in the house, or no longer exposed."""


class Survey(Request[Surveyed], topic="home/survey", by=("loops",), to=("home",), expiry=5):
    """Start to pass on these entities' changes, and get how they stand, unless the house is away."""

    entities: dict[EntityId, Watch]
    whole: bool = False
    """With every attribute, for the LLM to judge. This starts no watch."""


class History(Value):
    readings: tuple[Reading, ...] | None = None
    """In order of `changed`, from how each stood at the start. Unset: there is none, or too much."""


class ReadHistory(Request[History], topic="home/history", by=("loops",), to=("home",), expiry=3):
    """Get the past of some entities."""

    entities: dict[EntityId, Watch]
    since: Moment


class Vetted(Value):
    objection: Objection | None = None
    waiting: tuple[Outcome, ...] = ()
    """Guarded actions with no warrant yet, each with its challenge."""
    private: bool = False
    """It involves a private entity."""


class Vet(Request[Vetted], topic="home/vet", by=("loops",), to=("home",), expiry=6):
    """Check that a rule can work and is allowed, with no effect on the house.

    With a turn, the rights are that turn's, whatever `maker` says.
    """

    turn: Id | None = None
    revision: int = 1
    loop: int
    rule: Rule
    maker: Maker
    challenge: bool = True
    """Otherwise `waiting` is filled with no challenge issued."""
    awaits: Id | None = None
    """The challenge of an action that this rule reverses. The rule gets its warrant when that is met."""


class Warrants(State, topic="home/warrants", by=("home",), to=("loops",)):
    """The loops whose guarded actions were confirmed, each with the digests of the rules that were."""

    loops: dict[int, tuple[str, ...]] = Field(default_factory=dict)


class Retired(Event, topic="loops/retired", by=("loops",), to=("home",)):
    """A rule is gone for good, and its warrant with it."""

    loop: int
    digest: str


class Enact(Request[Outcome], topic="home/enact", by=("loops",), to=("home",), expiry=5):
    """`Act` for a loop. A guarded action passes only if it is part of a rule that has a warrant.

    Slow devices are followed by a `Settled` whose turn is `firing`.
    """

    firing: Id
    loop: int
    digest: str | None = None
    """Unset for what the LLM chose."""
    maker: Maker
    action: Do
    tainted: bool = False
    """As in `Judgment`."""


class Poke(Request[Done], topic="home/poke", by=("web",), to=("home",), expiry=5, secret=True):
    """Set the state of a sensor or a person in the demo house, to set a rule off. `invalid` in any other."""

    entity: EntityId
    state: str = Field(min_length=1, max_length=255)
    """`on` or `off`, a number, or `home` or `not_home`. Any of them can be `unavailable`."""
    attributes: dict[str, JsonValue] | None = Field(default=None, max_length=30)
    """These change too. With them, even none, any entity can be set, as if it were worked by hand."""
