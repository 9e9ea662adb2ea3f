"""Each turn's messages, gathered by listening to the bus. It costs a turn nothing but an append."""

import asyncio
import json
import logging
import sqlite3
import time
from collections import deque
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel

from lares.runtime.mqtt import Packet
from lares.runtime.trouble import Trouble
from lares_contracts.turns import Answer, Began, Ended

log = logging.getLogger(__name__)

MOST_TURNS = 1000
KEPT_SECONDS = 7 * 86_400
LARGEST_MESSAGE = 50_000
WRITE_SECONDS = 5


class TraceStep(BaseModel):
    ms: float
    topic: str
    message: dict[str, Any]


class Trace(BaseModel):
    turn: str
    began: datetime
    steps: list[TraceStep]
    answer: Answer | None


class Traces:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._unwritten: deque[tuple[float, Packet]] = deque(maxlen=20_000)

    def observe(self, packet: Packet) -> None:
        if b'"turn":"' in packet.payload and len(packet.payload) <= LARGEST_MESSAGE:
            self._unwritten.append((time.time(), packet))

    async def keep(self) -> None:
        while True:
            await asyncio.sleep(WRITE_SECONDS)
            try:
                self.write()
            except sqlite3.Error as error:
                log.warning("Cannot store traces: %s.", error)

    def write(self) -> None:
        rows = []
        while self._unwritten:
            at, packet = self._unwritten.popleft()
            if turn := _turn_of(packet):
                # The end of a response topic only says who asked.
                stem, reply, _ = packet.topic.removeprefix("lares/").partition("/reply")
                rows.append((turn, at, stem + reply, packet.payload.decode()))
        with self._database as database:
            began = [
                (turn, at) for turn, at, topic, text in rows if topic == Began.route.path and _traced(text)
            ]
            database.executemany("INSERT OR IGNORE INTO turns (id, began) VALUES (?, ?)", began)
            database.executemany(
                "INSERT INTO steps SELECT id, ?, ?, ? FROM turns WHERE id = ?",
                [(*row[1:], row[0]) for row in rows],
            )
            database.execute(
                "DELETE FROM turns WHERE began < ? OR number <= (SELECT max(number) FROM turns) - ?",
                (time.time() - KEPT_SECONDS, MOST_TURNS),
            )

    def find(self, turn: str) -> Trace:
        """`last` names the latest turn."""
        self.write()
        found = self._database.execute(
            "SELECT id FROM turns WHERE ? IN (id, 'last') ORDER BY number DESC LIMIT 1", (turn,)
        ).fetchone()
        if not found:
            raise Trouble(
                "There has been no turn yet." if turn == "last" else f"There is no trace of {turn}.",
                "unknown",
            )
        rows = self._database.execute(
            "SELECT * FROM steps WHERE turn = ? ORDER BY rowid", (found["id"],)
        ).fetchall()
        began = rows[0]["at"]
        steps = [
            TraceStep(
                ms=round((row["at"] - began) * 1000, 1),
                topic=row["topic"],
                message=json.loads(row["message"]),
            )
            for row in rows
        ]
        ended = next((step.message for step in steps if step.topic == Ended.route.path), {})
        when = datetime.fromtimestamp(int(began), UTC)
        return Trace(turn=found["id"], began=when, steps=steps, answer=ended.get("answer"))


def _traced(began: str) -> bool:
    return not Began.model_validate_json(began).context.intimate


def _turn_of(packet: Packet) -> str | None:
    try:
        turn = json.loads(packet.payload.decode())["turn"]
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    return turn if isinstance(turn, str) else None
