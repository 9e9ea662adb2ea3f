"""What a person lately said to one persona, for the others to know."""

import json
import time

from lares.memory.keeping import Keeper
from lares.runtime.clock import moment
from lares.runtime.storage import transaction
from lares_contracts.facts import Hearsay, ListWhispers
from lares_contracts.memory import Exchanged, Touched, Whisper

DAY = 86400
MOOD_LASTS, EXCHANGE_LASTS, TOPICS_LAST = DAY, 2 * DAY, 3 * DAY
MOST_KEPT, MOST_TOLD = 30, 3
LONGEST_WORDS, MOST_TOPICS, LONGEST_TOPIC = 200, 5, 40


class Whispers:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._database = keeper, keeper.store.database

    def _kept_for(self, person: str | None) -> bool:
        settings = self._keeper.service.settings
        known = settings.person(person)
        return settings.memory.whispers and known is not None and known.role != "guest"

    def note(self, said: Exchanged) -> None:
        if (
            not self._kept_for(said.person)
            or self._keeper.secret(said.heard)
            or self._keeper.secret(said.reply)
        ):
            return
        topics = json.dumps(
            [topic[:LONGEST_TOPIC] for topic in said.topics[:MOST_TOPICS]], ensure_ascii=False
        )
        words = said.heard[:LONGEST_WORDS], said.reply[:LONGEST_WORDS]
        with transaction(self._database, synced=False) as database:
            database.execute(
                "INSERT INTO whispers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                (said.person, said.persona, time.time(), said.mood, topics, *words),
            )
            latest = "SELECT id FROM whispers WHERE person = ?1 ORDER BY id DESC LIMIT ?2"
            database.execute(
                f"DELETE FROM whispers WHERE person = ?1 AND id NOT IN ({latest})", (said.person, MOST_KEPT)
            )
        if not said.command:
            self._keeper.service.tell(Touched(turn=said.turn, person=said.person))

    async def show(self, request: ListWhispers) -> Hearsay:
        keeper, person = self._keeper, request.person
        async with keeper.writing:
            waiting = keeper.store.column("SELECT heard FROM uncurated WHERE person = ? ORDER BY id", person)
            kept = Hearsay(whispers=self._latest(None, person), uncurated=tuple(waiting))
            if request.clear:
                with self._database as database:
                    for table in ("whispers", "uncurated"):
                        database.execute(f"DELETE FROM {table} WHERE person = ?", (person,))
                    keeper.eraser.owe()
                await keeper.eraser.finish()
        return kept

    def told_to(self, persona: str | None, person: str | None) -> tuple[Whisper, ...]:
        return self._latest(persona, person)[:MOST_TOLD] if self._kept_for(person) else ()

    def _latest(self, persona: str | None, person: str | None) -> tuple[Whisper, ...]:
        """The latest first, without those said to `persona`."""
        rows = self._database.execute(
            "SELECT * FROM whispers WHERE person = ? AND persona IS NOT ? ORDER BY id DESC", (person, persona)
        )
        whispers = []
        for row in rows.fetchall():
            age = time.time() - row["at"]
            parts = {
                "mood": age < MOOD_LASTS and row["mood"],
                "topics": age < TOPICS_LAST and json.loads(row["topics"]),
                "heard": age < EXCHANGE_LASTS and row["heard"],
                "reply": age < EXCHANGE_LASTS and row["reply"],
            }
            if left := {name: part for name, part in parts.items() if part}:
                whispers.append(Whisper(at=moment(row["at"]), persona=row["persona"], **left))
        return tuple(whispers)

    def tidy(self) -> bool:
        """Within a transaction, drop what has lapsed. Tells whether any were no longer to be kept at all."""
        run, now = self._database.execute, time.time()
        run("UPDATE whispers SET mood = NULL WHERE at < ? AND mood NOT NULL", (now - MOOD_LASTS,))
        run(
            "UPDATE whispers SET heard = NULL, reply = NULL WHERE at < ? AND heard NOT NULL",
            (now - EXCHANGE_LASTS,),
        )
        run("DELETE FROM whispers WHERE at < ?", (now - TOPICS_LAST,))
        people = self._keeper.store.column("SELECT DISTINCT person FROM whispers")
        unwanted = [(person,) for person in people if not self._kept_for(person)]
        self._database.executemany("DELETE FROM whispers WHERE person = ?", unwanted)
        return bool(unwanted)
