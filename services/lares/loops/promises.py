"""What has to be switched back, whatever becomes of its loop. Takes values, and returns values."""

from collections.abc import Collection, Iterable, Iterator

from lares.loops.deeds import stops
from lares.loops.records import Climb, Entry, Firing, Kept, Progress
from lares.runtime.clock import moment
from lares_contracts.house import Do
from lares_contracts.rules import Deed, Once, Rule


def _does(deeds: Iterable[Deed]) -> list[Do]:
    return [deed for deed in deeds if isinstance(deed, Do)]


def _ways_back(rule: Rule, rung: int) -> list[Do]:
    """Those actions of a step that come regardless, and work what an earlier step has worked."""
    earlier = (*rule.actions, *(deed for each in rule.ladder[:rung] for deed in each.actions))
    worked, step = {one for deed in _does(earlier) for one in deed.entities}, rule.ladder[rung]
    return [deed for deed in _does(step.actions) if step.regardless and not worked.isdisjoint(deed.entities)]


def owed(kept: Kept, climb: Climb | None, firings: Iterable[Firing], now: float) -> Iterator[Entry]:
    """One-shots, not yet numbered, for the ways back that are left in a climb or in unfinished firings."""
    rule, left = kept.rule, list[tuple[float, list[Do]]]()
    every = [deed for rung in range(len(rule.ladder)) for deed in _ways_back(rule, rung)]
    for firing in firings:
        undone = (deed for index, deed in enumerate(firing.deeds) if index not in firing.done)
        left.append((now, [deed for deed in _does(undone) if deed in every]))
    for rung in range(climb.rung, len(rule.ladder)) if climb else ():
        assert climb
        due = climb.due + sum(each.after for each in rule.ladder[climb.rung + 1 : rung + 1])
        left.append((due, _ways_back(rule, rung)))
    for due, actions in left:
        if actions:
            # A rule that has been stopped may still close a guarded thing, but open none.
            warrant = (kept.id, kept.digest) if kept.guarded and all(map(stops, actions)) else None
            last = Rule(trigger=Once(at=moment(due)), actions=tuple(actions))
            heir = kept.but(kind="rule", rule=last, said=None, made=now, paused=False, guarded=False)
            yield heir.but(reverses=True, warrant=warrant), Progress(due=due)


def needed(rule: Rule, idle: Collection[str], earlier: Iterable[Kept]) -> Rule | None:
    """Without switching on what was not on, unless it is only off for a while."""
    resting = {
        (deed.service, one) for kept in earlier for deed in _does(kept.rule.actions) for one in deed.entities
    }
    return rule.acting_on(lambda deed, one: one not in idle or (deed.service, one) in resting)


def outlived(old: Rule, new: Rule) -> Rule | None:
    """What is left of a reversal after a newer one. An "off" gives way only to another "off"."""
    later = _does(new.actions)
    return old.acting_on(
        lambda deed, one: not any(one in each.entities and (stops(each) or not stops(deed)) for each in later)
    )
