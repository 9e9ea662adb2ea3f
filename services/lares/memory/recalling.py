"""The facts for a prompt."""

from collections.abc import Iterable

from lares.memory import rights
from lares.memory.keeping import KEPT, Keeper
from lares.memory.whispers import Whispers
from lares.memory.working import touched
from lares_contracts.memory import Fact, Recall, Recalled
from lares_contracts.turns import LookUp

BYTES_A_TOKEN, TOKENS_A_LINE = 4, 4
MOST_MATCHES, MOST_SEARCHED, SEARCH_TOKENS = 20, 8, 400
LEADING, LINKS_FOLLOWED = 5, 2
"""The best few matches come first, and then what the very best are linked to."""


def cost(fact: Fact) -> int:
    return len(fact.text.encode()) // BYTES_A_TOKEN + TOKENS_A_LINE


def fitted(facts: Iterable[Fact], tokens: int) -> list[Fact]:
    chosen: dict[int, Fact] = {}
    for fact in facts:
        if fact.id not in chosen and cost(fact) <= tokens:
            chosen[fact.id] = fact
            tokens -= cost(fact)
    return list(chosen.values())


class Recalling:
    def __init__(self, keeper: Keeper, whispers: Whispers) -> None:
        self._keeper, self._store, self._whispers = keeper, keeper.store, whispers

    async def recall(self, request: Recall) -> Recalled:
        service = self._keeper.service
        if request.turn:
            context = await service.ask(LookUp(turn=request.turn, revision=request.revision))
            may, overheard, asked = (
                rights.of_turn(context, service.settings),
                context.overheard,
                context.question,
            )
        else:
            may, overheard, asked = rights.of_person(request.person, service.settings), False, False
        found, worded = await self._facts(request, self._store.audiences(may))
        # One of these taints the turn, so it does not come along unsought.
        found = [fact for fact in found if not fact.tainted or request.search or fact.id in worded]
        if overheard:
            sought = worded if asked or request.search else set()
            found = [fact for fact in found if fact.scope == "household" or fact.id in sought]
        facts = self._store.shown(found, may)
        whispered = request.turn and not request.search and not overheard
        whispers = self._whispers.told_to(request.persona, may.person) if whispered else ()
        if request.turn and (facts or whispers):
            service.tell(touched(request.turn, may.person, facts, bool(whispers)))
        return Recalled(reader=may.person, facts=facts, whispers=whispers, overheard=overheard)

    async def _facts(self, request: Recall, audiences: list[str]) -> tuple[list[Fact], set[int]]:
        """And the ids of those that share a word with the sentence."""
        store, tokens = self._store, self._keeper.service.settings.memory.tokens
        if not audiences or not (tokens or request.search):
            return [], set()
        most, states = (MOST_SEARCHED, KEPT) if request.search else (MOST_MATCHES, ("active",))
        hits = await self._keeper.search.find(request.text, audiences, most, states=states)
        matches = store.get(hit.id for hit in hits)
        worded = {hit.id for hit in hits[:LEADING] if hit.coverage}
        store.use(fact for fact in matches if fact.id in worded)
        linked = store.get(
            other
            for fact in matches[:LINKS_FOLLOWED]
            for other in store.links(fact.id, audiences, LINKS_FOLLOWED)
        )
        ranked = [fact for fact in (*matches[:LEADING], *linked, *matches[LEADING:]) if fact.state in states]
        if request.search:
            return fitted(ranked, max(tokens, SEARCH_TOKENS)), worded
        # One more than could ever fit is enough to tell that they do not.
        most = tokens // TOKENS_A_LINE + 1
        shelf = "audience = ? AND state = 'active' ORDER BY id DESC LIMIT ?"
        # Left to itself, SQLite would go through all of an audience's facts for the few that are pinned.
        pinned = [
            fact
            for each in audiences
            for fact in store.select(f"pinned AND {shelf}", each, most, index="facts_pinned")
        ]
        pinned.sort(key=lambda fact: fact.id not in worded)
        newest = [fact for each in audiences for fact in store.select(shelf, each, most)]
        rest = sorted(newest, key=lambda fact: -fact.id) if sum(map(cost, newest)) <= tokens else []
        return fitted((*pinned, *ranked, *rest), tokens), worded
