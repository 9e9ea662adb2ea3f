"""Putting away unused facts that nobody asked to keep, and summing them up."""

from lares.memory.keeping import Keeper
from lares.memory.store import AMONG, listed
from lares_contracts.curating import Summarise
from lares_contracts.memory import NewFact

AT_ONCE, FEWEST_SUMMED, MOST_SUMMED = 500, 5, 20
_UNSUMMED = "state = 'archived' AND source != 'summary' AND id NOT IN (SELECT fact FROM summed)"
_IDLEST = """
    SELECT id FROM facts WHERE state = 'active' AND source IN ('agent', 'curated', 'summary')
    AND NOT pinned AND key IS NULL AND "group" != 'todo'
    ORDER BY source = 'summary', coalesce(used, made), id LIMIT ?
"""


def archive(keeper: Keeper) -> None:
    """Within a transaction."""
    store = keeper.store
    (active,) = store.column("SELECT count(*) FROM facts WHERE state = 'active'")
    if (excess := active - keeper.service.settings.memory.archive_above) > 0:
        idle = store.column(_IDLEST, min(excess, AT_ONCE))
        store.database.execute(f"UPDATE facts SET state = 'archived' WHERE id {AMONG}", (listed(idle),))


async def summarise(keeper: Keeper) -> None:
    """One summary, of one owner's facts for one audience, so that it tells nobody anything new."""
    store, unsummed = keeper.store, f"{_UNSUMMED} AND expires IS NULL"
    lots = f"SELECT audience, owner FROM facts WHERE {unsummed} GROUP BY 1, 2 HAVING count(*) >= ?"
    if not (lot := store.database.execute(lots, (FEWEST_SUMMED,)).fetchone()):
        return
    facts = store.select(f"{unsummed} AND audience = ? AND owner IS ? ORDER BY id LIMIT ?", *lot, MOST_SUMMED)
    language = keeper.service.settings.language_of(None, facts[0].owner)
    summary = await keeper.service.ask(Summarise(texts=tuple(f.text for f in facts), language=language))
    async with keeper.writing:
        if store.get(fact.id for fact in facts) != facts or keeper.full() or keeper.secret(summary.text):
            return
        whose = facts[0].model_dump(include={"owner", "scope", "partner", "unclaimed"})
        with store.database as database:
            made = store.add(NewFact(text=summary.text, source="summary", **whose))
            database.executemany("INSERT INTO summed VALUES (?, ?)", [(fact.id, made.id) for fact in facts])
        keeper.changed()
