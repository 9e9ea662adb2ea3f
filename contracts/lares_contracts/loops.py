"""Loops: rules that are kept and run, and the inbox of what they had to tell."""

from datetime import date, time
from typing import Literal

from pydantic import Field

from lares_contracts.base import Done, Event, Id, Language, Moment, Request, Sentence, Value
from lares_contracts.house import Do, EntityId, Outcome, Reading
from lares_contracts.rules import Rule, Seconds, Words
from lares_contracts.speech import Said

MOST_LOOPS = 5000
Kind = Literal["rule", "reminder", "alarm", "timer"]
Ailment = Literal["unavailable", "missing", "failing", "unjudged", "runaway", "guarded", "no_sun"]
"""What it watches is unavailable, or gone from the house; its last action failed; the LLM could not judge it;
it kept setting itself or another off, and was paused; its action has since become guarded; the sun's times
are unknown."""


class Maker(Value):
    """Who made a loop, and where. It acts with their rights, and speaks there."""

    room: Id | None = None
    person: Id | None = None
    language: Language | None = None


class Loop(Value):
    id: int
    """Never used twice."""
    kind: Kind
    rule: Rule
    maker: Maker = Maker()
    said: Sentence | None = None
    state: Literal["active", "paused", "unconfirmed", "ringing"]
    ailment: Ailment | None = None
    made: Moment
    next: Moment | None = None
    last: Moment | None = None
    firings: int = 0


class Objection(Value):
    """Why a rule was not stored."""

    reason: Literal[
        "past", "unknown_device", "unsupported", "impossible", "private", "no_sun", "needs_llm", "inaudible",
        "full", "duplicate",
    ]  # fmt: skip
    """`impossible`: a device can never be in that state. `inaudible`: there is no satellite to ring on."""
    entities: tuple[EntityId, ...] = ()
    detail: str
    """For the API, in English."""


class LoopReport(Value):
    outcome: Literal["done", "none", "ambiguous", "refused", "uneditable", "silenced", "skipped", "idle"]
    """`silenced`: it was ringing and will ring again, so "cancel" only stopped it. `skipped`: it stands, and
    sits out the time asked for. `idle`: there was nothing to snooze."""
    loops: tuple[Loop, ...] = ()
    """Those concerned, as they now stand."""
    total: int = 0
    """How many there were, where `loops` holds only the first."""
    objection: Objection | None = None
    waiting: tuple[Outcome, ...] = ()
    """Its guarded actions, with their challenges. It is `unconfirmed` meanwhile, and lapses with them."""
    last_week: int | None = None
    """How often it would have fired, where there is history."""
    holds: bool = False
    """Its conditions hold already, so it waits for the next time."""
    edited: bool = False
    """It was to stop telling, and goes on acting."""
    until: Moment | None = None
    """A snoozed loop does not fire before this."""
    promised: tuple[Loop, ...] = ()
    """One-shots that switch back what these loops had switched."""


class Reversal(Value):
    """Marks a one-shot that switches back what its turn did. It replaces any earlier one for an entity."""

    awaits: Id | None = None
    """That action's challenge. The time counts from when it is met, and the loop lapses with it."""
    idle: tuple[EntityId, ...] = ()
    """They were not on before, so they are not switched on, unless an earlier reversal was to."""


class SaveLoop(Request[LoopReport], topic="loops/save", by=("dispatcher", "web"), to=("loops",), expiry=8):
    """Check a rule against the house, and store it. It is on disk before the answer is sent."""

    turn: Id | None = None
    revision: int = 1
    rule: Rule
    maker: Maker = Maker()
    said: Sentence | None = None
    replaces: int | None = None
    """That loop stays as it was until this one is confirmed."""
    reversal: Reversal | None = None
    paused: bool = False
    check_only: bool = False
    count: bool = True
    """Work out `last_week`."""


class Edit(Value):
    """One thing to change in a rule, or the whole of it."""

    at: time | None = None
    either_half: bool = False
    """No am or pm was said, so take the nearer to the old time."""
    number: float | None = None
    """Its threshold, or if it has none, the level that it sets."""
    seconds: Seconds | None = None
    """Its interval, its delay, or how long its conditions must hold."""
    rule: Rule | None = None


class LoopOrder(Value):
    kind: Literal["loop"] = "loop"
    verb: Literal["list", "explain", "pause", "resume", "delete", "edit", "snooze", "silence"]
    of: Kind | None = None
    number: int | None = None
    entities: tuple[EntityId, ...] = Field(default=(), max_length=500)
    """Which is meant: one that involves any of these."""
    words: Words | None = None
    """Or one whose name or text has these."""
    at: time | None = None
    """Or one at this time."""
    either_half: bool = True
    """No am or pm was said."""
    day: date | None = None
    """Or one that is due then. To delete one that repeats is to skip that day."""
    until: date | None = None
    """For `pause`: it runs again as that day begins."""
    telling: bool = False
    """For `delete`: only of one that tells, and only its telling."""
    that: bool = False
    """Or the one just spoken of."""
    every: bool = False
    edit: Edit | None = None
    """For `snooze`, its `seconds` say how long."""


class WorkLoop(Request[LoopReport], topic="loops/work", by=("dispatcher", "web"), to=("loops",), expiry=8):
    """Find loops, and show or change them."""

    turn: Id | None = None
    revision: int = 1
    order: LoopOrder
    asker: Maker | None = None
    """Another person's reminders and private loops are hidden from them. Unset: the owner, by the API."""
    recent: int | None = None
    """What `that` means."""
    most: int = Field(default=MOST_LOOPS, ge=1, le=MOST_LOOPS)
    skip: int = Field(default=0, ge=0)


class RestoreLoops(Request[Done], topic="loops/restore", by=("dispatcher",), to=("loops",), expiry=5):
    """Put back the loops and timers that one revision of a turn changed."""

    turn: Id
    revision: int


class Item(Value):
    """Something to tell. It holds facts, and is worded when it is spoken or read."""

    id: int = 0
    at: Moment
    about: Literal["fired", "reminder", "ringing", "judged", "missed", "ailing", "unsure", "outcome", "text"]
    """`missed`: too late to switch anything on, so it was not done. `unsure`: an action that must not be
    repeated was under way at a crash. `outcome`: the bad ending of a command. `text`: just that."""
    loop: int | None = None
    kind: Kind | None = None
    rule: Rule | None = None
    maker: Maker = Maker()
    text: str | None = None
    readings: tuple[Reading, ...] = ()
    """What fired it, or for `ailing`, the first few entities at fault."""
    outcomes: tuple[Outcome, ...] = ()
    actions: tuple[Do, ...] = ()
    """For `missed` and `unsure`: those concerned. Empty: all of the rule's."""
    ailment: Ailment | None = None
    count: int = 1
    """For `ailing`: how many entities. Otherwise, how many firings it stands for."""
    due: Moment | None = None
    """Set when it was late."""
    again: bool = False
    """It may have been said already, just before a crash."""
    private: bool = False
    """It is told only to its maker."""
    heard: bool = False
    """It was played to its end, or has been read."""


class Announced(Said):
    away: bool = False
    """Its maker was known to be out, so they have not heard it, whoever else has."""


class Announce(
    Request[Announced], topic="dispatcher/announce", by=("loops",), to=("dispatcher",), expiry=120
):
    """Word an item, and `Say` it where its maker is. Of a private one, say only that something waits."""

    item: Item
    key: Id
    """As in `Say`."""


class Descriptions(Value):
    loops: tuple[str, ...] = ()
    items: tuple[str, ...] = ()


class Describe(
    Request[Descriptions], topic="dispatcher/describe", by=("loops", "web"), to=("dispatcher",), expiry=10
):
    """Put rules and items into plain words, in the house's language."""

    rules: tuple[Rule, ...] = Field(default=(), max_length=500)
    items: tuple[Item, ...] = Field(default=(), max_length=500)


class Inbox(Value):
    items: tuple[Item, ...]
    """The latest last."""
    more: int = 0


class ReadInbox(Request[Inbox], topic="loops/inbox", by=("dispatcher", "web"), to=("loops",), expiry=5):
    """Get the latest items."""

    turn: Id | None = None
    asker: Maker | None = None
    """As in `WorkLoop`."""
    unheard: bool = False
    most: int = Field(default=100, ge=1, le=500)


class MarkInbox(Request[Done], topic="loops/mark", by=("dispatcher", "web"), to=("loops",), expiry=5):
    """Mark items as heard, or remove them."""

    items: tuple[int, ...] | None = None
    """Unset: all of them."""
    remove: bool = False


class Filed(Event, topic="loops/filed", by=("dispatcher", "health", "web"), to=("loops",)):
    """Something else belongs in the inbox."""

    item: Item


class Judgment(Value):
    """With nothing set, it chose to stay silent."""

    actions: tuple[Do, ...] = ()
    say: Words | None = None
    """It has passed the honesty check."""
    private: bool = False
    """The model was shown facts that not everyone in the house may hear."""
    tainted: bool = False
    """The model was shown an outsider's text, so its actions are refused as `guarded`."""
    again_in: Seconds | None = None
    again_about: Words | None = None
    """What to judge then. Unset: the same."""


class Weigh(Request[Judgment], topic="agent/weigh", by=("loops",), to=("agent",), expiry=60):
    """Have the LLM judge a firing. It has no effects. With no LLM or no budget, it is `unavailable`."""

    instruction: Words
    maker: Maker = Maker()
    changed: tuple[EntityId, ...] = ()
    readings: tuple[Reading, ...] = ()
    tainted: bool = False
    """As in `Rule`."""
    looked_before: int = 0
    """How many times this firing has been put off."""
