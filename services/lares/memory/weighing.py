"""What a new fact does to those that are already known."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from lares.memory.rights import audience
from lares.memory.sense.comparing import contradicts, repeats
from lares.memory.sense.mending import change_in, ended_by_a_clause, mended
from lares.memory.sense.statement import Statement
from lares_contracts.memory import Fact, NewFact

TODO = "todo"
LONGEST = 500
ASKED_FOR = ("said", "added")
_WIDTH = {"personal": 0, "couple": 1, "household": 2}


@dataclass
class Verdict:
    fact: NewFact
    """As it should be stored."""
    same: Fact | None = None
    ended: list[Fact] = field(default_factory=list)


def same_speaker(one: NewFact, other: NewFact, *said: Statement) -> bool:
    """Two people's "I" never meet. Spanish and Catalan hide it in the verb, so there it takes a subject."""
    impersonal = (
        not each.personal
        and (each.lexicon.language == "en" or each.sides or each.others or each.terms[:1] != each.gist[:1])
        and not (each.has("ours") and one.scope != "household")
        for each in said
    )
    return one.owner == other.owner or all(impersonal)


def weigh(new: NewFact, said: Statement, known: Iterable[Fact], correcting: bool = False) -> Verdict:
    """`known` holds only what the teller may read. `correcting`: they said that something has changed."""
    verdict, change = Verdict(new), change_in(said)
    rewordings: list[tuple[Fact, str]] = []
    for fact in known:
        old, together = said.like(fact.text), audience(fact) == audience(new)
        keyed = bool(new.key) and (fact.owner, fact.group, fact.key) == (new.owner, new.group, new.key)
        if (fact.group == TODO) != (new.group == TODO) or fact.source == "summary":
            continue
        if not keyed and (not same_speaker(new, fact, said, old) or (new.key and fact.key)):
            continue
        if repeats(said, old) or (not change.new.fragment and repeats(change.new, old)):
            if together or (_WIDTH[fact.scope] > _WIDTH[new.scope] and _adds_nothing(new, fact)):
                verdict.same = fact if together else verdict.same or fact
            elif fact.owner == new.owner and fact.scope == "personal" and _outlasts(new, fact):
                verdict.ended.append(fact)
        elif keyed:
            verdict.ended.append(fact)
        elif new.group != TODO and (together or fact.owner == new.owner) and _outlasts(new, fact):
            if text := (change.denied and mended(change, old)) or ended_by_a_clause(said, old):
                rewordings.append((fact, text))
            elif contradicts(change.new, old, correcting):
                verdict.ended.append(fact)
    # Two facts that would each be reworded otherwise cannot both have been meant.
    if len({text for _, text in rewordings}) == 1 and len(text := rewordings[0][1]) <= LONGEST:
        verdict.ended += [fact for fact, _ in rewordings]
        verdict.fact = new.model_copy(update={"text": text})
    return verdict


def _adds_nothing(new: NewFact, wider: Fact) -> bool:
    return wider.state == "active" and _outlasts(wider, new) and not (new.pinned or new.key)


def _outlasts(new: NewFact, old: NewFact) -> bool:
    """What holds for a week must not take the place of what holds for good."""
    return new.expires is None or old.expires is not None


def merged(old: Fact, new: NewFact) -> Fact:
    """A repeat can only strengthen a fact."""
    return old.model_copy(
        update={
            "state": "active",
            "pinned": old.pinned or new.pinned,
            "expires": max(old.expires, new.expires) if old.expires and new.expires else None,
            "source": new.source if new.source in ASKED_FOR and old.source not in ASKED_FOR else old.source,
            "group": new.group if old.group == "general" or new.key else old.group,
            "key": new.key or old.key,
        }
    )


def inheriting(new: NewFact, ended: list[Fact]) -> NewFact:
    heir: dict[str, object] = {"pinned": new.pinned or any(fact.pinned for fact in ended)}
    if ended and new.group == "general" and not new.key:
        heir |= {"group": ended[0].group, "key": ended[0].key if ended[0].owner == new.owner else None}
    if new.source not in ASKED_FOR and any(fact.source in ASKED_FOR for fact in ended):
        heir["source"] = "said"
    return new.model_copy(update=heir)
