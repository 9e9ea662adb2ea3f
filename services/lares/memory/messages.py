"""What contacts wrote to each person. It is an outsider's text, so it is never a fact or in a prompt."""

import time
from contextlib import suppress

from lares.memory.keeping import Keeper
from lares.memory.store import AMONG, listed
from lares.runtime.clock import moment
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.curating import ContactHistory, ContactMessage, NoteMessage, ReadMessages, Summarise

MESSAGE_LASTS, DIGEST_LASTS = 3 * 86400, 7 * 86400
MOST_KEPT, MOST_DIGESTED = 1000, 40
"""For each person, and in each digest."""
_ADD = "INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, ?)"
_CURRENT = f"at > ? - iif(digest, {DIGEST_LASTS}, {MESSAGE_LASTS})"


class Messages:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._service, self._database = keeper, keeper.service, keeper.store.database

    async def note(self, request: NoteMessage) -> Done:
        if not self._service.settings.memory.messages:
            raise Trouble("Messages are not kept. Set `memory.messages` to true.", "invalid")
        message, now = request.message, time.time()
        at = min(message.at.timestamp(), now) if message.at else now
        with self._database as database:
            database.execute(_ADD, (request.person, message.contact, at, message.text, message.digest))
            latest = "SELECT id FROM messages WHERE person = ?1 ORDER BY at DESC LIMIT ?2"
            old = f"DELETE FROM messages WHERE person = ?1 AND id NOT IN ({latest})"
            database.execute(old, (request.person, MOST_KEPT))
        return Done()

    async def read(self, request: ReadMessages) -> ContactHistory:
        rows = self._database.execute(
            f"SELECT contact, text, at, digest FROM messages WHERE {_CURRENT} AND person = ? ORDER BY at, id",
            (time.time(), request.person),
        )
        return ContactHistory(
            messages=tuple(
                ContactMessage(contact=contact, text=text, at=moment(at), digest=digest)
                for contact, text, at, digest in rows
                if request.contact is None or contact.casefold() == request.contact.casefold()
            )
        )

    def tidy(self) -> bool:
        """As `Whispers.tidy`."""
        self._database.execute("DELETE FROM messages WHERE at < ?", (time.time() - DIGEST_LASTS,))
        off = not self._service.settings.memory.messages
        return bool(self._database.execute("DELETE FROM messages WHERE ?", (off,)).rowcount)

    async def digest(self) -> None:
        """Messages that have lapsed go, whether or not a model is there to sum them up."""
        lapsed, edge, run = "NOT digest AND at <= ?", time.time() - MESSAGE_LASTS, self._database.execute
        while lot := run(f"SELECT person, contact FROM messages WHERE {lapsed}", (edge,)).fetchone():
            theirs = f"SELECT id, text, at FROM messages WHERE {lapsed} AND person = ? AND contact = ?"
            ids, texts, times = zip(*run(f"{theirs} ORDER BY at", (edge, *lot)), strict=True)
            summary, language = None, self._service.settings.language_of(None, lot[0])
            with suppress(Trouble):
                if self._service.settings.ranked("llm").ranked:
                    summary = await self._service.ask(
                        Summarise(texts=texts[-MOST_DIGESTED:], language=language)
                    )
            with self._database:
                gone = run(f"DELETE FROM messages WHERE id {AMONG}", (listed(ids),)).rowcount
                if summary and gone == len(ids):
                    run(_ADD, (*lot, times[-1], summary.text, True))
