"""What `home` and `loops` do for `routines`. States may be personal here, so they travel outside `lares/`."""

from pydantic import Field

from lares_contracts.base import Id, Request, State, Value
from lares_contracts.house import Do, Entity, EntityId, EntityIds, Outcome, Readings
from lares_contracts.loops import Maker, ReadInbox
from lares_contracts.routines import RoutineName
from lares_contracts.watching import Changed, Feed, Survey, Watching


class Minding(Watching, topic="routines/minding", by=("routines",), to=("home",)):
    """The entities that some routine watches."""


class MindedFeed(Feed, topic="home/minded-feed", by=("home",), to=("routines",)):
    """As `Feed`, for routines."""


class MindedChanged(Changed, topic="home/minded", by=("home",), to=("routines",), secret=True):
    """As `Changed`, for routines. It may hold a phone's notification."""


class MindedSurvey(Survey, topic="home/minded-survey", by=("routines",), to=("home",), expiry=5, secret=True):
    """As `Survey`, for routines, which also reach what is not exposed to Assist."""


class Phone(Value):
    """The companion app's sensors on one Android phone."""

    posted: EntityId
    """Its last notification."""
    removed: EntityId | None = None
    """Its last removed notification."""


class Unexposed(State, topic="home/unexposed", by=("home",), to=("routines",)):
    """What a routine's settings may name besides the inventory. It can be watched and read, never worked."""

    entities: tuple[Entity, ...] = ()
    phones: tuple[Phone, ...] = ()


class Glance(Request[Readings], topic="home/glance", by=("routines",), to=("home",), expiry=8, secret=True):
    """`Read` for a routine. What is missing reads as `unavailable`."""

    entities: EntityIds
    day: int | None = Field(default=None, ge=0, le=14)
    person: Id | None = None
    """Whose rights apply to private entities."""
    named: tuple[EntityId, ...] = ()
    """The owner put these in the routine's settings, and it reads them for nobody's ears."""


class RoutineAct(
    Request[Outcome], topic="home/routine-act", by=("routines",), to=("home",), expiry=25, secret=True
):
    """`Act` for a routine. What is guarded is refused. The answer waits up to 20 seconds for slow devices."""

    routine: RoutineName
    maker: Maker = Maker()
    action: Do


class PeekAtInbox(ReadInbox, topic="loops/peek", by=("routines",), to=("loops",), expiry=5, secret=True):
    """As `ReadInbox`, for routines."""
