"""Each feature, as it is asked for through each interface that offers it."""

from dataclasses import dataclass

from lares_contracts.budget import ReadLedger
from lares_contracts.diagnosis import ReadLog
from tests.bench.text_house import names

FLAG = names(1)[0]
THINGS = (
    "scarf",
    "vase",
    "radio",
    "table",
    "jacket",
    "basket",
    "candle",
    "pillow",
    "wallet",
    "bottle",
    "chair",
)


@dataclass(frozen=True)
class Sentence:
    """It goes through every interface. Its reply must match `reply`."""

    label: str
    texts: tuple[str, ...]
    """Taken in turn."""
    reply: str
    before: str | None = None
    """Said first, and not timed."""
    after: str | None = None
    """Typed afterwards. A loop that was made is deleted in any case."""
    most: int = 1000
    """Rounds, through one interface."""

    def offered(self, _):
        return True


@dataclass(frozen=True)
class Errand:
    """What has a command, an endpoint or a page of its own."""

    label: str
    cli: str | None = None
    http: str | None = None
    page: str | None = None
    body: dict | None = None
    """With one, it is a POST."""
    mqtt: object = None
    most: int = 1000

    def offered(self, way):
        return way.offers and getattr(self, way.offers)


def said(label, text, reply, **options):
    return Sentence(label, (text,), reply, **options)


def features():
    on, off = "turn on the kitchen lights", "turn off the kitchen lights"
    heirloom = "that the green clock was a prize"
    gifts = tuple(
        f"remember that the {colour} {thing} was a gift" for colour in ("red", "blue") for thing in THINGS
    )
    return (
        Sentence("A command", (off, on), "kitchen"),
        Sentence("One of many alike", (f"turn on the {FLAG}", f"turn off the {FLAG}"), FLAG),
        said("A question", "which lights are on", "light"),
        said("Undo", "undo that", "kitchen", before="dim the kitchen lights to 30 percent"),
        said("A timer", "set a timer for ten minutes", "timer is set"),
        said("A rule", "when the bed light turns on, turn off the kitchen lights", "I'll"),
        said("A schedule", "every day at seven, turn on the bed light", "every day"),
        said("Asking for the rules", "what rules do I have", r"\d"),
        said(
            "A to-do list",
            "add milk to the shopping list",
            "milk",
            after="remove milk from the shopping list",
        ),
        Sentence("Remembering", gifts, "remember|noted|got it"),
        said("Recalling", "what do you remember about the piano", "piano"),
        said("A handoff", "let me talk to Barnaby", ""),
        said("An LLM turn", "tell me a story about the piano", "lighthouse"),
        said("A routine", "give me my briefing", "lighthouse|day"),
        Errand("Talk", page="/"),
        Errand("Devices", "entities", "/entities", "/devices"),
        Errand("Rooms", "rooms", "/rooms", "/rooms"),
        Errand("The action log", "log", "/log", mqtt=ReadLog),
        Errand("Presence", "presence", "/presence", "/people"),
        Errand("Who could overhear", "presence check ana kitchen", "/presence/check?person=ana&room=kitchen"),
        Errand("A page of loops", None, "/loops/search", "/loops", {}),
        Errand("Searching the loops", None, "/loops/search", body={"words": FLAG}, most=3),
        Errand("All the loops", "loops list", "/loops", most=3),
        Errand("The inbox", "inbox list", "/inbox", "/inbox"),
        Errand("A page of facts", None, "/memory?person=ana&newest=true&most=25", "/memory"),
        Errand(
            "Searching the facts",
            "memory search piano --person ana",
            "/memory/search",
            body={"text": "piano"},
        ),
        Errand("Routines", "routines list", "/routines", "/routines"),
        Errand("Personas", "personas", "/personas", "/personas"),
        Errand("A trace", "trace", "/traces/last", "/traces"),
        Errand("The budget", "budget", "/budget", "/budget", mqtt=ReadLedger),
        Errand("Health", "status", "/health", "/health"),
        Errand("Settings", "config", "/settings", "/settings"),
        Errand("Exporting the loops", "loops export", "/loops/export", most=1),
        Errand("Exporting the facts", "memory export --everyone", most=1),
        Errand("A backup", "backup .", "/backup", most=1),
        # Last, since the index is rebuilt after it.
        said("Forgetting", f"forget {heirloom}", "forgotten", before=f"remember {heirloom}", most=1),
    )
