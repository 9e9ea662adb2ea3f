"""Loops and inbox items as the API shows them: in words, and on the house's clock."""

from datetime import datetime, tzinfo
from typing import Literal

from pydantic import BaseModel

from lares_contracts.house import Outcome
from lares_contracts.loops import Ailment, Item, Kind, Loop, Maker
from lares_contracts.rules import Rule

ADVICE: dict[Ailment, str] = {
    "unavailable": "A device that it watches is unavailable. Check the device.",
    "missing": "A device of it is gone from the house, or no longer exposed. Expose it, or edit the loop.",
    "failing": "Its last action failed. See `lares log`.",
    "unjudged": "The LLM could not judge it. See `lares engines`.",
    "runaway": "It kept setting itself or another loop off, and was paused. Edit it, then resume it.",
    "guarded": "Its action has become guarded. To confirm it, edit it with `lares loops edit`, and save.",
    "no_sun": "The sun's times are unknown. Set the home's location in Home Assistant.",
}


class LoopRow(BaseModel):
    """`text` is null while the dispatcher is down. `said` is the sentence that made it."""

    id: int
    kind: Kind
    name: str | None
    text: str | None
    said: str | None
    state: Literal["active", "paused", "unconfirmed", "ringing"]
    health: Literal["ok"] | Ailment
    advice: str | None
    next: datetime | None
    last: datetime | None
    firings: int
    made: datetime
    maker: Maker
    rule: Rule


class ItemRow(BaseModel):
    """`text` is null while the dispatcher is down, unless the item is itself a text."""

    id: int
    at: datetime
    about: str
    text: str | None
    read: bool
    loop: int | None
    facts: Item


class Waiting(BaseModel):
    """A guarded action of a rule. `challenge` is its id under /approvals, if one was issued."""

    service: str
    entities: list[str]
    challenge: str | None


def loop_row(loop: Loop, text: str | None, zone: tzinfo) -> LoopRow:
    times = {
        name: at and at.astimezone(zone) for name in ("next", "last", "made") for at in [getattr(loop, name)]
    }
    health = {"health": loop.ailment or "ok", "advice": loop.ailment and ADVICE[loop.ailment]}
    return LoopRow.model_validate({**dict(loop), **times, **health, "name": loop.rule.name, "text": text})


def item_row(item: Item, text: str | None, zone: tzinfo) -> ItemRow:
    at, text = item.at.astimezone(zone), text or item.text
    return ItemRow(
        id=item.id, at=at, about=item.about, text=text, read=item.heard, loop=item.loop, facts=item
    )


def waiting(outcomes: tuple[Outcome, ...]) -> list[Waiting]:
    return [
        Waiting(
            service=one.service, entities=[each.entity_id for each in one.results], challenge=one.challenge
        )
        for one in outcomes
    ]
