"""A trace as one reader may see it."""

import json
import sqlite3
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import BaseModel

from lares.runtime.trouble import Trouble
from lares.web.tracing.wordless import wordless
from lares_contracts.turns import Answer, Began, Ended, Ending, Surface

Whose = Literal["own", "shared", "everyone"]
"""`shared`: the reader's own turns, and those of no known speaker."""


class TraceStep(BaseModel):
    ms: float
    topic: str
    message: dict[str, Any]


class Trace(BaseModel):
    """`withheld` says why it has no words, if it has none."""

    turn: str
    began: datetime
    steps: list[TraceStep]
    answer: Answer | None
    withheld: str | None = None


class ListedTurn(BaseModel):
    """`ending` and `answer` are unset while it lasts."""

    number: int
    turn: str
    began: datetime
    surface: Surface | None
    room: str | None
    ending: Ending | None
    answer: Answer | None
    withheld: str | None


def recent(
    database: sqlite3.Connection, reader: str | None, whose: Whose, most: int, before: int | None
) -> list[ListedTurn]:
    turns = database.execute(
        "SELECT * FROM turns WHERE (? OR speaker = ? OR (? AND speaker IS NULL))"
        " AND number < coalesce(?, number + 1) ORDER BY number DESC LIMIT ?",
        (whose == "everyone", reader, whose == "shared", before, most),
    ).fetchall()
    listed = []
    for turn in turns:
        withheld = _why_withheld(database, turn, reader)
        rows = database.execute(
            "SELECT topic, message FROM steps WHERE turn = ? AND topic IN (?, ?)",
            (turn["id"], Began.route.path, Ended.route.path),
        )
        messages = {topic: _shown(message, withheld) for topic, message in rows}
        context = messages.get(Began.route.path, {}).get("context", {})
        ended = messages.get(Ended.route.path, {})
        listed.append(
            ListedTurn(
                number=turn["number"],
                turn=turn["id"],
                began=datetime.fromtimestamp(int(turn["began"]), UTC),
                surface=context.get("surface"),
                room=context.get("room"),
                ending=ended.get("reason"),
                answer=_answer(ended),
                withheld=withheld,
            )
        )
    return listed


def read(database: sqlite3.Connection, turn: str, reader: str | None, only_own: bool) -> Trace:
    found = database.execute(
        "SELECT * FROM turns WHERE ? IN (id, 'last') AND (NOT ? OR speaker = ?) ORDER BY number DESC LIMIT 1",
        (turn, only_own, reader),
    ).fetchone()
    if not found:
        raise Trouble(
            "There has been no turn yet." if turn == "last" else f"There is no trace of {turn}.", "unknown"
        )
    rows = database.execute("SELECT * FROM steps WHERE turn = ? ORDER BY rowid", (found["id"],)).fetchall()
    began, withheld = rows[0]["at"], _why_withheld(database, found, reader)
    steps = [
        TraceStep(
            ms=round((row["at"] - began) * 1000, 1),
            topic=row["topic"],
            message=_shown(row["message"], withheld),
        )
        for row in rows
    ]
    answer = next((_answer(step.message) for step in steps if step.topic == Ended.route.path), None)
    when = datetime.fromtimestamp(int(began), UTC)
    return Trace(turn=found["id"], began=when, steps=steps, answer=answer, withheld=withheld)


def _shown(stored: str, withheld: str | None) -> dict[str, Any]:
    message: dict[str, Any] = json.loads(stored)
    return wordless(message) if withheld else message


def _answer(ended: dict[str, Any]) -> Answer | None:
    return Answer.model_validate({"heard": "", "reply": "", **ended["answer"]}) if "answer" in ended else None


def _why_withheld(database: sqlite3.Connection, turn: sqlite3.Row, reader: str | None) -> str | None:
    if turn["erased"]:
        return "Its words were erased, since they may have held something that was then forgotten."
    # A turn that ends in a question ("whose is that?") holds the words that its answer has stored.
    (settled,) = database.execute(
        "SELECT min(number) FROM turns JOIN steps ON turn = id WHERE conversation = ? AND number >= ?"
        " AND topic = ? AND NOT json_extract(message, '$.answer.asks')",
        (turn["conversation"], turn["number"], Ended.route.path),
    ).fetchone()
    touches = database.execute(
        "SELECT DISTINCT person FROM touches"
        " WHERE conversation = ? AND number <= coalesce(?, number) AND person != ''",
        (turn["conversation"], settled),
    )
    match [person for (person,) in touches]:
        case []:
            return None
        case [person] if person == reader:
            return None
        case [person]:
            return (
                f"Its words are withheld, since they may hold what is personal to {person},"
                f" who can see them with `lares trace {turn['id']} --person {person}`."
            )
    return "Its words are withheld, since they may hold what is personal to more than one person."
