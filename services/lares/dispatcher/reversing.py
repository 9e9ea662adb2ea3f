"""Binds the end of "for ten minutes" to what its start really did. Takes values, and returns values."""

from collections.abc import Iterable, Iterator, Sequence

from lares.dispatcher.confirming import guarded_in
from lares_contracts.house import BLANK, Do, Outcome, Reading
from lares_contracts.rules import Rule

_STARTS = ("turn_on", "open_valve", "media_play")
_RESTING = ("off", "closed", "closing", "standby", *BLANK)


def started(rule: Rule) -> dict[str, str]:
    """The entities that it would switch on, each with the verb."""
    verbs = ((deed, deed.service.partition(".")[2]) for deed in rule.actions if isinstance(deed, Do))
    return {one: verb for deed, verb in verbs if verb in _STARTS for one in deed.entities}


def idle(rule: Rule, before: Iterable[Reading]) -> tuple[str, ...]:
    """Those of them that were not seen to be on."""
    verbs = started(rule)
    running = {
        each.entity_id
        for each in before
        if (each.state == "playing" if verbs[each.entity_id] == "media_play" else each.state not in _RESTING)
    }
    return tuple(one for one in verbs if one not in running)


def parts(rule: Rule, outcomes: Sequence[Outcome]) -> Iterator[tuple[str | None, Rule]]:
    """One for what was sent, and one for each challenge that waits. What failed has none."""
    waits = {one: outcome.challenge for outcome in outcomes for one in guarded_in(outcome)}
    failed = {one.entity_id for outcome in outcomes for one in outcome.results if one.grade == "FAILED"}
    failed -= waits.keys()
    for challenge in dict.fromkeys((None, *waits.values())):
        if part := rule.acting_on(lambda _, one: one not in failed and waits.get(one) == challenge):  # noqa: B023
            yield challenge, part
            # Anything more that it does is done once.
            actions = tuple(deed for deed in rule.actions if isinstance(deed, Do))
            rule = rule.model_copy(update={"actions": actions, "ladder": ()})
