"""Each turn's messages, gathered by listening to the bus. It costs a turn nothing but an append."""

import asyncio
import json
import logging
import sqlite3
import time
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from pydantic_core import from_json

from lares.runtime.mqtt import Packet
from lares.web.tracing.erasing import erase, scrub, without_words
from lares.web.tracing.reading import ListedTurn, Trace, Whose, read, recent
from lares_contracts.house import Result, Settled, domain
from lares_contracts.memory import Forgetting, Touched
from lares_contracts.prompting import Prompted
from lares_contracts.reach import is_outpost
from lares_contracts.settings import Settings
from lares_contracts.turns import Ask, Began, Ended, Graded, Recognised

log = logging.getLogger(__name__)

MOST_TURNS = 1000
KEPT_SECONDS = 7 * 86_400
LARGEST_MESSAGE, MOST_UNWRITTEN = 50_000, 8_000_000
WRITE_SECONDS = 5
SILENCE_SECONDS = 120
"""What ends a conversation here: longer than in the dispatcher, so that too much is withheld, if anything."""


class Step(NamedTuple):
    turn: str
    at: float
    topic: str
    message: str


class Traces:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._unwritten: deque[tuple[float, Packet]] = deque(maxlen=20_000)
        self._unwritten_bytes = 0
        self._touches: list[tuple[str, str, float]] = []
        self._forgotten, self._unscrubbed = 0.0, False

    def observe(self, packet: Packet) -> None:
        if b'"turn":"' in packet.payload and len(packet.payload) <= LARGEST_MESSAGE:
            self._unwritten.append((time.time(), packet))
            self._unwritten_bytes += len(packet.payload)
            if self._unwritten_bytes > MOST_UNWRITTEN:
                self._try_to_write()

    def touch(self, touched: Touched) -> None:
        """Stored at once, since the turn's words may be on disk already."""
        self._touches.append((touched.turn, touched.person or "", time.time()))
        self._try_to_write()

    def prompt(self, prompted: Prompted) -> None:
        """It travels outside `lares/`, as its facts do. Here it becomes one of the turn's messages."""
        if prompted.private_to:
            self.touch(Touched(turn=prompted.turn, person=prompted.private_to))
        self.observe(Packet(Prompted.route.path, prompted.encode()))

    def end(self, ended: Ended, settings: Settings) -> None:
        """A turn that asks for something intimate begins in the open, and ends in secret."""
        if ended.secret:
            self._try_to_write()
            with self._database as database:
                self._unscrubbed |= bool(
                    database.execute("DELETE FROM turns WHERE id = ?", (ended.turn,)).rowcount
                )
        elif ended.answer:
            self._ran(ended.turn, ended.answer.actions, settings)

    def settled(self, settled: Settled, settings: Settings) -> None:
        """What was approved is among no turn's actions."""
        self._ran(settled.turn, settled.outcome.results, settings)

    def _ran(self, turn: str, actions: Iterable[Graded | Result], settings: Settings) -> None:
        """What a person's command or tool was given, and what it answered, are theirs."""
        ran = {each.entity_id for each in actions if is_outpost(each.entity_id) and each.grade != "FAILED"}
        theirs = (rules for rules in settings.rules_for(ran) if domain(rules.id) != "switch")
        for owner in {rules.owner for rules in theirs if rules.owner}:
            self.touch(Touched(turn=turn, person=owner))

    def forget(self, forgetting: Forgetting) -> None:
        if forgetting.last and forgetting.last.timestamp() > self._forgotten:
            self._forgotten, self._unscrubbed = forgetting.last.timestamp(), True
            self._try_to_write()

    def forget_person(self, person: str) -> None:
        """So that whoever gets the id next sees none of their words."""
        self.write()
        with self._database as database:
            theirs = "(speaker = ? OR conversation IN (SELECT conversation FROM touches WHERE person = ?))"
            self._unscrubbed |= erase(database, theirs, (person, person))
            database.execute("UPDATE turns SET speaker = NULL, seat = NULL WHERE speaker = ?", (person,))
        self._try_to_write()

    def find(self, turn: str, reader: str | None = None, only_own: bool = False) -> Trace:
        """`last` names the latest turn. With `only_own`, the turns of others are not there at all."""
        self._store()
        return read(self._database, turn, reader, only_own)

    def recent(self, reader: str | None, whose: Whose, most: int, before: int | None) -> list[ListedTurn]:
        self._store()
        return recent(self._database, reader, whose, most, before)

    async def keep(self) -> None:
        while True:
            await asyncio.sleep(WRITE_SECONDS)
            self._try_to_write()

    def write(self) -> None:
        self._store()
        if self._unscrubbed:
            scrub(self._database)
            self._unscrubbed = False

    def _try_to_write(self) -> None:
        try:
            self.write()
        except sqlite3.Error as error:
            log.warning("Cannot store or erase traces: %s.", error)

    def _store(self) -> None:
        steps = [step for at, packet in self._unwritten if (step := _step(at, packet))]
        fresh = {
            s.turn for s in steps if s.topic == Ask.route.path and json.loads(s.message).get("new") is True
        }
        self._unwritten.clear()
        self._unwritten_bytes = 0
        with self._database as database:
            for step in steps:
                if step.topic == Began.route.path:
                    self._begin(Began.model_validate_json(step.message), step.turn in fresh)
                if step.topic == Recognised.route.path:
                    speaker = Recognised.model_validate_json(step.message).person
                    database.execute("UPDATE turns SET speaker = ? WHERE id = ?", (speaker, step.turn))
                if step.topic != Touched.route.path:
                    database.execute("UPDATE turns SET latest = ? WHERE id = ?", (step.at, step.turn))
            database.executemany(
                "INSERT OR IGNORE INTO touches (turn, person, at) VALUES (?, ?, ?)", self._touches
            )
            database.execute(
                "UPDATE touches SET (conversation, number) ="
                " (SELECT conversation, number FROM turns WHERE id = turn) WHERE conversation IS NULL"
            )
            # Every time, since a turn's touch may come after the forgetting that it caused.
            touched = "began <= ? AND conversation IN (SELECT conversation FROM touches)"
            self._unscrubbed |= erase(database, touched, (self._forgotten,))
            for step in steps:
                if turn := database.execute("SELECT erased FROM turns WHERE id = ?", (step.turn,)).fetchone():
                    message = without_words(step.message) if turn["erased"] else step.message
                    database.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", step._replace(message=message))
            self._prune()
        self._touches.clear()

    def _begin(self, began: Began, fresh: bool) -> None:
        context, at = began.context, began.at.timestamp()
        if context.intimate:
            return
        seat = json.dumps(context.seat)
        before = self._database.execute(
            "SELECT conversation, latest FROM turns WHERE seat = ? ORDER BY number DESC LIMIT 1", (seat,)
        ).fetchone()
        goes_on = before and not fresh and at - before["latest"] < SILENCE_SECONDS
        self._database.execute(
            "INSERT OR IGNORE INTO turns (id, began, speaker, seat, conversation) VALUES (?, ?, ?, ?, ?)",
            (began.turn, at, context.person, seat, before["conversation"] if goes_on else began.turn),
        )

    def _prune(self) -> None:
        clock = time.time()
        gone = self._database.execute(
            "DELETE FROM turns WHERE began < ? OR number <= (SELECT max(number) FROM turns) - ?",
            (clock - KEPT_SECONDS, MOST_TURNS),
        )
        if gone.rowcount or self._touches:
            self._database.execute(
                "DELETE FROM touches WHERE at < ?"
                " AND (conversation IS NULL OR conversation NOT IN (SELECT conversation FROM turns))",
                (clock - SILENCE_SECONDS,),
            )


def _step(at: float, packet: Packet) -> Step | None:
    try:
        turn = from_json(message := packet.payload.decode(), allow_inf_nan=False)["turn"]
    except (ValueError, KeyError, TypeError):
        return None
    # The end of a response topic only says who asked.
    stem, reply, _ = packet.topic.removeprefix("lares/").partition("/reply")
    return Step(turn, at, stem + reply, message) if isinstance(turn, str) else None
