"""Keeping the household's group `todo` in step with one to-do list."""

import time

from lares.memory.keeping import Keeper
from lares.memory.store import plain
from lares.memory.weighing import LONGEST, TODO
from lares.runtime.recent import Recent
from lares.runtime.tasks import until_set
from lares.runtime.trouble import Trouble
from lares_contracts.curating import ListItem, SyncList
from lares_contracts.memory import Fact, NewFact

POLL_SECONDS, READ_SECONDS, RESEND_SECONDS = 30, 5, 3600
AT_ONCE = 10


class Todo:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._store = keeper, keeper.store
        self._sent: Recent[tuple[str, int, int], float] = Recent(1000)
        self._was_empty = False

    async def follow(self) -> None:
        service = self._keeper.service
        while True:
            self._keeper.stirred.clear()
            try:
                if entity := service.settings.memory.todo:
                    await self._sync(entity, f"{service.settings.ha.url or 'demo'} {entity}")
                service.note(self, None)
            except Trouble as trouble:
                service.note(self, f"The to-do list is not being kept in step: {trouble}")
            await until_set(self._keeper.stirred, POLL_SECONDS)

    async def _sync(self, entity: str, name: str) -> None:
        """Reading first means that a write whose answer was lost is never made twice."""
        keeper = self._keeper
        request, sent = SyncList(entity=entity), list[Fact]()
        while True:
            items = (
                await keeper.service.ask(request, None if sent or request.remove else READ_SECONDS)
            ).items
            async with keeper.writing:
                before = self._store.database.total_changes
                with self._store.database:
                    self._take(name, items, sent)
                if self._store.database.total_changes != before:
                    keeper.search.changed()
            # A list that drops or rewords what it is sent must not be sent it over and over.
            self._sent.update({_mark(name, fact): time.monotonic() for fact in sent})
            due = time.monotonic() - RESEND_SECONDS
            sent = [f for f in self._unlisted() if self._sent.get(_mark(name, f), due) <= due][:AT_ONCE]
            remove = tuple(self._store.column("SELECT uid FROM items WHERE fact IS NULL LIMIT ?", AT_ONCE))
            if not sent and remove in ((), request.remove):
                return
            request = SyncList(entity=entity, add=tuple(fact.text for fact in sent), remove=remove)

    def _open(self) -> list[Fact]:
        return self._store.select(f"\"group\" = '{TODO}' AND state = 'active' AND scope = 'household'")

    def _unlisted(self) -> list[Fact]:
        paired = set(self._store.column("SELECT fact FROM items"))
        return [fact for fact in self._open() if fact.id not in paired]

    def _take(self, name: str, items: tuple[ListItem, ...], sent: list[Fact]) -> None:
        store, run = self._store, self._store.database.execute
        # What came from another list stays behind with it.
        left = store.get(store.column("SELECT fact FROM items WHERE list != ? AND fact NOT NULL", name))
        store.supersede([fact.id for fact in left if fact.source == "todo"])
        run("DELETE FROM items WHERE list != ?", (name,))
        facts, there = {fact.id: fact for fact in self._open()}, {item.uid: item for item in items}
        pairs = dict(run("SELECT uid, fact FROM items").fetchall())
        # A list that is still loading looks empty, so that is believed only the second time.
        doubtful, self._was_empty = not items and len(pairs) > 1 and not self._was_empty, not items
        if doubtful:
            return
        vanished = []
        for uid, paired in pairs.items():
            fact, item = facts.get(paired), there.get(uid)
            if item is None or item.done:
                run("DELETE FROM items WHERE uid = ?", (uid,))
                vanished += [fact] if fact else []
            elif fact is None and paired is not None:
                run("UPDATE items SET fact = NULL WHERE uid = ?", (uid,))
            elif fact and item.text.strip() != fact.text and self._fit(item):
                store.rewrite(fact.model_copy(update={"text": item.text.strip()}))
        waiting = {fact.id: fact for fact in (*sent, *self._unlisted())}
        for item in items:
            if item.done or item.uid in pairs:
                continue
            fact = next((each for each in waiting.values() if plain(each.text) == plain(item.text)), None)
            if fact:
                del waiting[fact.id]
            elif self._fit(item) and not self._keeper.full():
                fact = store.add(NewFact(text=item.text, group=TODO, source="todo"))
            if fact:  # It may have been forgotten while it was being sent.
                pair = "INSERT OR IGNORE INTO items VALUES (?, ?, (SELECT id FROM facts WHERE id = ?))"
                run(pair, (item.uid, name, fact.id))
        store.supersede([fact.id for fact in vanished if fact.id in waiting])
        for fact in vanished:
            self._sent.pop(_mark(name, fact), None)

    def _fit(self, item: ListItem) -> bool:
        return 0 < len(item.text.strip()) <= LONGEST and not self._keeper.secret(item.text)


def _mark(name: str, fact: Fact) -> tuple[str, int, int]:
    return name, fact.id, hash(fact.text)
