"""Which of a sentence's conditions set its rule off, and which only stand guard."""

from dataclasses import dataclass, replace

from lares.intents.rules.pieces import Piece
from lares.intents.rules.states import negated
from lares.intents.rules.times import Unclear, seconds
from lares_contracts.rules import Becomes, Changes, Condition


@dataclass(frozen=True)
class Clause:
    lead: str
    what: Condition | Changes
    event: bool
    resting: bool
    held: int

    @property
    def condition(self) -> Condition:
        if isinstance(self.what, Changes):
            raise Unclear
        return negated(self.what) if self.lead == "unless" else self.what


def clauses(tests: list[Piece]) -> list[Clause]:
    found: list[Clause] = []
    for piece in tests:
        assert piece.test and isinstance(piece.test.what, Condition | Changes)
        held = seconds(piece.slots["held"]) if "held" in piece.slots else 0
        clause = Clause(piece.slots["lead"], piece.test.what, piece.test.event, piece.test.resting, held)
        if clause.lead == "or":
            found.append(_either(found, clause))
        elif clause.lead == "and" and found and found[-1].lead == "unless":
            raise Unclear
        else:
            found.append(clause)
    return found


def _either(found: list[Clause], second: Clause) -> Clause:
    """ "The door opens or the window opens" is one test of two devices."""
    if len(found) != 1:
        raise Unclear
    first = found.pop()
    one, other = first.what, second.what
    if not (isinstance(one, Condition) and isinstance(other, Condition)) or one.every or other.every:
        raise Unclear
    if first.held != second.held or one.model_copy(update={"entities": other.entities}) != other:
        raise Unclear
    return replace(
        first, what=one.model_copy(update={"entities": tuple(sorted({*one.entities, *other.entities}))})
    )


def as_guards(found: list[Clause]) -> tuple[Condition, ...]:
    if any(
        clause.held or (clause.event and clause.lead != "unless") or clause.lead == "when" for clause in found
    ):
        raise Unclear
    return tuple(clause.condition for clause in found)


def watching(found: list[Clause]) -> tuple[Becomes | Changes, tuple[Condition, ...]]:
    """States conjoin. Beside an event, they are its guards."""
    unless = [clause for clause in found if clause.lead == "unless"]
    rest = [clause for clause in found if clause.lead != "unless"]
    helds = {clause.held for clause in rest} - {0}
    if not rest or len(helds) > 1:
        raise Unclear
    events = [clause for clause in rest if clause.event and not clause.held]
    if len(events) > 1:  # A number that "goes over 30" stays there, so it can be a state.
        events = [each for each in events if isinstance(each.what, Changes) or each.what.states]
    if len(events) > 1 or sum(clause.lead == "when" for clause in rest) > 1 + bool(events):
        raise Unclear
    if not events:
        return Becomes(
            conditions=tuple(each.condition for each in rest), held=max(helds, default=0)
        ), as_guards(unless)
    event = events[0]
    others = [replace(each, lead="while", event=False) for each in rest if each is not event]
    trigger = event.what if isinstance(event.what, Changes) else Becomes(conditions=(event.what,))
    return trigger, as_guards(others + unless)
