"""What the `lares memory` commands share: who reads, paging, and how facts are shown."""

import sys
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from cyclopts import Parameter

from lares.cli.client import Client
from lares.cli.options import Flag
from lares.cli.tables import print_json, table
from lares.runtime.printable import printable

Row = dict[str, Any]
HINT = "These are the household's facts. For someone's own, give --person ID; for all, --everyone."


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Reader:
    person: str | None = None
    """Whose facts, besides those shared with them."""
    everyone: Flag = False
    """Every person's facts. It takes the owner's rights."""

    def call(self, method: str, path: str = "", body: object = None, **query: object) -> Any:
        who = {"person": self.person, "everyone": self.everyone or None}
        return Client.configured().call(method, f"/api/memory{path}", body, **who, **query)

    def facts(self, **query: object) -> list[Row]:
        rows: list[Row] = []
        while (page := self.call("GET", "", None, after=rows[-1]["id"] if rows else 0, **query))["more"]:
            rows += page["facts"]
        return rows + self.taken(page)

    def taken(self, page: Row) -> list[Row]:
        if not (page["reader"] or self.everyone):
            print(HINT, file=sys.stderr)
        return list(page["facts"])


ANYONE = Reader()


def show(rows: list[Row], json: bool, empty: str = "") -> None:
    if json:
        return print_json(rows)
    shown = [
        {
            "id": row["id"],
            "whose": "household" if row["scope"] == "household" else "+".join(_readers(row)),
            "group": ".".join(filter(None, (row["group"], row["key"]))),
            "text": printable(row["text"]) + _marks(row),
        }
        for row in rows
    ]
    return table(shown, False, ["id", "whose", "group", "text"], empty)


def show_whispers(kept: Row) -> None:
    shown = [
        {
            "when": f"{datetime.fromisoformat(row['at']).astimezone():%F %R}",
            "to": row["persona"],
            "mood": row["mood"],
            "topics": printable(", ".join(row["topics"])),
            "words": " → ".join(printable(words) for words in (row["heard"], row["reply"]) if words),
        }
        for row in kept["whispers"]
    ]
    table(shown, False, ["when", "to", "mood", "topics", "words"], "There are no whispers.")
    for heard in kept["uncurated"]:
        print(f"Waiting to be curated: {printable(heard)}")


def counted(count: int) -> str:
    return f"{count} fact{'s' * (count != 1)}"


def _readers(row: Row) -> list[str]:
    return [name for name in (row["owner"], row["partner"]) if name]


def _marks(row: Row) -> str:
    marks = (
        row["state"] != "active" and row["state"],
        row["pinned"] and "pinned",
        row["expires"] and f"until {datetime.fromisoformat(row['expires']).astimezone():%F %R %Z}",
        row["links"] and f"see {', '.join(map(str, row['links']))}",
    )
    return f"  ({shown})" if (shown := "; ".join(filter(None, marks))) else ""
