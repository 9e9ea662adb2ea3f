"""Messages that are posted through the API, on their way to the routine that tells of them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.curating import ContactMessage, NoteMessage
from lares_contracts.notifications import Notification, PostNotification

MOST_UNREAD = 200
LONGEST_KEPT = 500
Arrivals = asyncio.Queue[tuple[str, Notification]]
"""Each with the person whom it is for."""


class Letterbox:
    """`house.letterbox`. Nothing in it is written to disk."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._readers: set[Arrivals] = set()
        service.answers(PostNotification, once=True)(self._post)

    @contextmanager
    def opened(self) -> Iterator[Arrivals]:
        self._readers.add(arrivals := Arrivals(MOST_UNREAD))
        try:
            yield arrivals
        finally:
            self._readers.remove(arrivals)

    async def keep(self, person: str, contact: str, text: str) -> None:
        """Add it to the person's contact history, if the owner has asked for one."""
        if self._service.settings.memory.messages and text:
            message = ContactMessage(contact=contact, text=text[:LONGEST_KEPT])
            with suppress(Trouble):
                await self._service.ask(NoteMessage(person=person, message=message), 1)

    async def _post(self, post: PostNotification) -> Done:
        if not self._readers:
            raise Trouble(
                "The routine is off, or lacks something. See `lares routines show notifications`.",
                "invalid",
            )
        if any(reader.full() for reader in self._readers):
            raise Trouble("Too many notifications are waiting. Try again in a moment.", "busy")
        for reader in self._readers:
            reader.put_nowait((post.person, post.notification))
        return Done()
