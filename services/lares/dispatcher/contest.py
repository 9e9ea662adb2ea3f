"""Wakes that may be one person's, and which of them is answered. Takes events and the time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf

from lares.dispatcher.appeals import repeats, stands_alone
from lares.dispatcher.endpoint import Take
from lares.dispatcher.likeness import SLIP_SECONDS, Comparison, Track, compare
from lares.runtime.recent import Recent
from lares_contracts.hearing import Woke
from lares_contracts.waking import Sketch

WINDOW_SECONDS = 0.2
"""A wake waits this long for others before it is shown."""
TOGETHER_SECONDS = 2.0
"""Wakes this close, or before the first has its verdict, are one person's unless they prove to be two."""
LATE_SECONDS = 4.0
"""Up to here they are two, unless they prove to be one."""
SPEECH_SECONDS, SILENCE_SECONDS, TRAILING_SECONDS = 1.2, 4.5, 1.5
"""Without a pause, a verdict is due after so much speech, so long without any, or so long after a rival's."""
APPEAL_SECONDS, AFTER_SECONDS = 10.0, 0.7
"""An appeal is heard within so long of its wake, and so long after the winner's answer has had the CPU."""
SCORE_DB, PRESENCE_DB = 6.0, 6.0
"""What a score of 1, and certainty that someone is in the room, are worth."""
MOST_ENTRIES = 64


@dataclass(eq=False)
class Entry:
    woke: Woke
    at: float
    track: Track
    due: float
    spoke: bool = False
    leads: bool | None = None
    keeps: bool | None = None
    decided: float = inf
    appeals: bool = False
    """It has lost, but the sound did not show that it heard the winner's voice."""
    unlike: bool = False
    paused: float = inf
    take: Take | None = None
    committed: float = inf

    @property
    def shown_at(self) -> float:
        return self.at + WINDOW_SECONDS * (self.woke.score is not None)


@dataclass
class Contest:
    """A wake is kept only if no rival has been, so one person is never answered twice."""

    _entries: Recent[str, Entry] = field(default_factory=lambda: Recent(MOST_ENTRIES))
    _tracks: Recent[str, Track] = field(default_factory=lambda: Recent(MOST_ENTRIES))

    def enter(self, woke: Woke, now: float) -> None:
        if woke.turn in self._entries:
            return
        entry = Entry(woke, now, self._track(woke.turn), now + SILENCE_SECONDS)
        for earlier in self._entries.values():
            if earlier.woke.device == woke.device and not earlier.keeps:
                if self._overhears(earlier, now):
                    # It has taken part of that sentence for the wake word, unless its words show otherwise.
                    entry.leads, entry.keeps, entry.appeals, entry.decided = False, False, True, now
                earlier.leads = earlier.keeps = earlier.appeals = False
        self._entries[woke.turn] = entry

    def sketched(self, sketch: Sketch, now: float) -> None:
        self._track(sketch.turn).add(sketch, now)

    def spoke(self, turn: str, now: float) -> None:
        if entry := self._entries.get(turn):
            entry.due = now + SPEECH_SECONDS if not entry.spoke else entry.due
            entry.spoke, entry.paused = True, inf

    def paused(self, turn: str, now: float) -> None:
        if entry := self._entries.get(turn):
            entry.due = min(entry.due, max(now, entry.at + WINDOW_SECONDS))
            entry.paused = now

    def leads(self, turn: str) -> bool | None:
        """None while it is open. A wake that has been crowded out has lost."""
        return self._entries[turn].leads if turn in self._entries else False

    def keeps(self, turn: str) -> bool | None:
        return self._entries[turn].keeps if turn in self._entries else False

    def appeal(self, turn: str) -> tuple[float, float]:
        """From when a loser's words may be read, and until when. Either moves as people speak."""
        if not (entry := self._entries.get(turn)) or not entry.appeals:
            return inf, -inf
        winners = [other.committed for other in self._overlapping(entry) if other.keeps and other.spoke]
        until = entry.at + (APPEAL_SECONDS if entry.spoke else SILENCE_SECONDS)
        return max([entry.paused, *winners]) + AFTER_SECONDS, until

    def upholds(self, turn: str, take: Take, now: float) -> bool:
        """Judge an appeal."""
        if not (entry := self._entries.get(turn)) or not entry.appeals:
            return False
        others = [other for other in self._overlapping(entry) if other.keeps]
        free = all(other.woke.room != entry.woke.room for other in others)
        entry.appeals = False
        entry.keeps = free and stands_alone(
            take, [other.take for other in others if other.take], entry.unlike
        )
        return entry.keeps and self.commits(turn, take, now)

    def commits(self, turn: str, take: Take, now: float) -> bool:
        """False if these words are already being answered, whatever the sound said."""
        if not (entry := self._entries.get(turn)):
            return True
        if not entry.take and any(
            each.take and repeats(take, each.take) for each in self._overlapping(entry)
        ):
            entry.keeps = False
            return False
        entry.take, entry.committed = take, min(entry.committed, now)
        return True

    @property
    def next_due(self) -> float:
        undecided = (entry for entry in self._entries.values() if entry.keeps is None)
        return min((entry.shown_at if entry.leads is None else entry.due for entry in undecided), default=inf)

    def settle(self, now: float, presence: Mapping[str, float]) -> None:
        """Give the verdicts that are due. `presence` is the chance that each room has someone."""
        for entry in self._entries.values():
            if entry.leads is None and entry.shown_at <= now:
                entry.leads = self._leads(entry, presence)
            while entry.keeps is None and entry.due <= now:
                self._decide(self._champion(entry, presence), now)

    def _overhears(self, loser: Entry, now: float) -> bool:
        """Whether it lost to a sentence that is still being spoken."""
        return now < loser.at + APPEAL_SECONDS and any(
            other.keeps and other.spoke and now < min(other.committed, other.paused + AFTER_SECONDS)
            for other, _ in self._rivals(loser)
        )

    def _leads(self, entry: Entry, presence: Mapping[str, float]) -> bool:
        # A second turn in a room would take the floor from the first, which may yet win.
        if any(other.leads and other.woke.room == entry.woke.room for other, _ in self._rivals(entry)):
            return False
        if entry.woke.score is None:
            return True
        return not any(other.keeps for other, _ in self._rivals(entry)) and not self._better(entry, presence)

    def _champion(self, entry: Entry, presence: Mapping[str, float]) -> Entry:
        passed = [entry]
        while (better := self._better(passed[-1], presence)) and better not in passed:
            passed.append(better)
        return passed[-1]

    def _better(self, entry: Entry, presence: Mapping[str, float]) -> Entry | None:
        """The open rival that beats it by most. Of equals, the first to arrive wins."""

        def lead(rival: tuple[Entry, Comparison]) -> tuple[float, float]:
            other, heard = rival
            mine, theirs = entry.woke, other.woke
            there = presence.get(theirs.room or "", 0) - presence.get(mine.room or "", 0)
            score = theirs.score - mine.score if mine.score and theirs.score else 0
            return PRESENCE_DB * there + SCORE_DB * score - heard.lead_db, entry.at - other.at

        best = max((rival for rival in self._rivals(entry) if rival[0].keeps is None), key=lead, default=None)
        return best[0] if best and lead(best) > (0, 0) else None

    def _decide(self, entry: Entry, now: float) -> None:
        # Where nobody has spoken, an unlike sound is the room's noise.
        rivals = self._rivals(entry, may_differ=entry.spoke)
        entry.keeps, entry.decided = not any(other.keeps for other, _ in rivals), now
        entry.appeals = not entry.keeps and not any(
            heard.same or other.woke.room == entry.woke.room
            for other, heard in rivals
            if other.keeps is not None
        )
        entry.unlike = entry.spoke and all(heard.unlike for other, heard in rivals if other.keeps)
        entry.leads = entry.keeps if entry.leads is None else entry.leads
        for other, heard in rivals if entry.keeps else ():
            # Another person may be about to speak there.
            wait = 0 if heard.same or other.woke.room == entry.woke.room else TRAILING_SECONDS
            other.due = other.due if wait and other.spoke else min(other.due, now + wait)

    def _rivals(self, entry: Entry, may_differ: bool = True) -> list[tuple[Entry, Comparison]]:
        rivals = []
        for other in self._entries.values():
            apart, out = abs(entry.at - other.at), other.keeps is False and not other.appeals
            if apart > LATE_SECONDS or other.woke.device == entry.woke.device or out:
                continue
            heard = compare(entry.track, other.track, SLIP_SECONDS + apart)
            together = apart <= TOGETHER_SECONDS or max(entry.at, other.at) < min(
                entry.decided, other.decided
            )
            two = may_differ and heard.different and other.woke.room != entry.woke.room
            if heard.woke_both or (together and not two):
                rivals.append((other, heard))
        return rivals

    def _overlapping(self, entry: Entry) -> list[Entry]:
        """Other devices' wakes that came with it, or before the earlier sentence was over."""

        def overlaps(other: Entry) -> bool:
            first, second = sorted((entry, other), key=lambda each: each.at)
            return second.at <= max(
                first.at + TOGETHER_SECONDS, min(first.committed, first.at + APPEAL_SECONDS)
            )

        return [
            each
            for each in self._entries.values()
            if each.woke.device != entry.woke.device and overlaps(each)
        ]

    def _track(self, turn: str) -> Track:
        if turn not in self._tracks:
            self._tracks[turn] = Track()
        return self._tracks[turn]
