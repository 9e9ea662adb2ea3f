"""What loops had to tell."""

from collections.abc import Callable

from lares.loops.selecting import may_see
from lares.loops.store import Store
from lares_contracts.base import Done
from lares_contracts.loops import Inbox, Item, MarkInbox, ReadInbox

MOST_ITEMS = 500


class Tray:
    changed: Callable[[], None]

    def __init__(self, store: Store) -> None:
        self._store, self.items = store, store.load("inbox", Item)

    def file(self, item: Item) -> Item:
        if item.about == "missed":
            # One item for a long outage, however often the loop was due in it.
            for old in list(self.items.values()):
                if (old.about, old.loop, old.actions, old.heard) == (
                    "missed",
                    item.loop,
                    item.actions,
                    False,
                ):
                    item = item.model_copy(update={"count": old.count + item.count})
                    self._put(old.id, None)
        self._store.learn(items=self._store.facts.items + 1)
        item = item.model_copy(update={"id": self._store.facts.items})
        if len(self.items) >= MOST_ITEMS:
            self._put(self._least_missed(), None)
        self._put(item.id, item)
        return item

    def amend(self, number: int, **changes: bool) -> None:
        if item := self.items.get(number):
            self._put(number, item.model_copy(update=changes))

    async def read(self, request: ReadInbox) -> Inbox:
        items = [
            item
            for item in self.items.values()
            if may_see(request.asker, item) and not (request.unheard and item.heard)
        ]
        return Inbox(items=tuple(items[-request.most :]), more=max(0, len(items) - request.most))

    async def mark(self, request: MarkInbox) -> Done:
        for number in list(self.items) if request.items is None else request.items:
            if request.remove:
                self._put(number, None)
            else:
                self.amend(number, heard=True)
        await self._store.sync()
        return Done()

    def _least_missed(self) -> int:
        """The oldest heard, or else the oldest of the loop with most, which would drown the rest."""
        by_loop: dict[int | None, list[int]] = {}
        for item in self.items.values():
            if item.heard:
                return item.id
            by_loop.setdefault(item.loop, []).append(item.id)
        return max(by_loop.values(), key=len)[0]

    def _put(self, number: int, item: Item | None) -> None:
        if item:
            self.items[number] = item
        else:
            self.items.pop(number, None)
        self._store.put("inbox", number, item)
        self.changed()
