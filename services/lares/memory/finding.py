"""Which facts an order means."""

from lares.memory.keeping import KEPT, Keeper
from lares.memory.rights import Rights
from lares.memory.sense import matching
from lares.memory.sense.comparing import repeats
from lares.memory.sense.statement import Statement
from lares.memory.store import AMONG, listed
from lares_contracts.memory import Fact

MOST_WEIGHED = 200
_NAMING = ("called", "naming")


async def candidates(
    keeper: Keeper, query: Statement, rights: Rights, states: tuple[str, ...] = KEPT
) -> list[tuple[Fact, Statement, float | None]]:
    """The best first, each with its similarity. Asked about "my", another's "my" is left out."""
    hits = await keeper.search.find(query.text, keeper.store.audiences(rights), MOST_WEIGHED, states=states)
    similarity = {hit.id: hit.similarity for hit in hits}
    found = ((fact, query.like(fact.text)) for fact in keeper.store.get(similarity) if rights.may_read(fact))
    return [
        (fact, text, similarity[fact.id])
        for fact, text in found
        if not (query.personal and text.personal and fact.owner not in (None, rights.person))
    ]


async def answering(keeper: Keeper, query: Statement, rights: Rights, strictly: bool) -> list[Fact]:
    found = await candidates(keeper, query, rights)
    facts = [fact for fact, text, _ in found if matching.holds(text, query)]
    if not facts and query.has(*_NAMING):
        facts = [
            fact for fact, text, _ in found if text.has(*_NAMING) and matching.holds(text, query, *_NAMING)
        ]
    # Of those that fit alike, the newest is the likeliest to hold.
    facts.sort(key=lambda fact: (fact.made, fact.id), reverse=True)
    if not facts and not strictly:
        facts = [fact for fact, text, similarity in found if matching.answers(text, query, similarity)]
    return [fact for fact in facts if fact.source != "summary"] or facts


async def named(keeper: Keeper, query: Statement, rights: Rights) -> tuple[list[Fact], list[Fact]]:
    """What is to be forgotten, and the superseded facts that say the same and go with it."""
    found = await candidates(keeper, query, rights, (*KEPT, "superseded"))
    exact = [fact for fact, text, _ in found if repeats(query, text)]
    facts = exact or [fact for fact, text, _ in found if matching.names(text, query)]
    current = [fact for fact in facts if fact.state in KEPT and fact.source != "summary"]
    rest = [fact for fact in facts if fact not in current]
    return (current, rest) if current else (rest, [])


def own(keeper: Keeper, rights: Rights, states: tuple[str, ...], most: int = -1) -> tuple[list[Fact], int]:
    """The pinned and the newest first, and how many there are."""
    where = f"owner IS ? AND audience {AMONG} AND state {AMONG}"
    values = rights.person, listed(keeper.store.audiences(rights)), listed(states)
    facts = keeper.store.select(f"{where} ORDER BY pinned DESC, id DESC LIMIT ?", *values, most)
    return facts, keeper.store.column(f"SELECT count(*) FROM facts WHERE {where}", *values)[0]
