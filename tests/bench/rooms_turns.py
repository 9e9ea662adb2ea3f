"""The dispatcher's part in a simulated trial: the real `Contest`, with words from Whisper and the grammar."""

from dataclasses import dataclass, field
from math import inf
from pathlib import Path

import yaml

from lares.dispatcher.contest import Contest
from lares.dispatcher.endpoint import Take
from lares.intents.polyglot import Polyglot
from lares.stt import checkpoint
from lares.stt.transcriber import Transcriber
from lares.stt.whisper import load
from lares_contracts.base import Message, now
from lares_contracts.hearing import Paused, Resumed, Transcribe, TurnSettings, Woke
from lares_contracts.house import Entity, Inventory, Room
from lares_contracts.settings import SttSettings
from lares_contracts.understanding import Understand, Understanding
from lares_contracts.waking import Sketch

Timeline = list[tuple[float, Message]]
WAIT_SECONDS = TurnSettings().wait_ms / 1000


class Reader:
    """In the house whose devices the recordings name."""

    def __init__(self) -> None:
        things = yaml.safe_load(Path(__file__).with_name("house.yaml").read_text())["entities"]
        areas = {
            each["area"]: each["area"].lower().replace(" ", "_") for each in things.values() if "area" in each
        }
        house = Inventory(
            rooms=[Room(id=room, name=name) for name, room in (areas | {"Study": "study"}).items()],
            entities=[
                Entity(id=key, name=each["name"], room=areas.get(each.get("area")))
                for key, each in things.items()
            ],
        )
        self._transcriber, self._grammar = Transcriber(), Polyglot(house, "en")
        self._transcriber.use(load(checkpoint.ensure(SttSettings().model), "cpu", "en"))
        self._transcriber.learn(house)
        self._takes: dict[tuple[str, int], Take] = {}

    def read(self, paused: Paused, room: str) -> Take:
        if (key := (paused.turn, paused.revision)) not in self._takes:
            heard = self._transcriber.transcribe(
                Transcribe(turn=paused.turn, window="short", room=room, pcm=paused.pcm)
            )
            asked = Understand(text=heard.text or "-", rivals=heard.rivals, room=room)
            self._takes[key] = Take(
                heard, self._grammar.understand(asked, now()) if heard.text else Understanding()
            )
        return self._takes[key]


@dataclass
class Result:
    answered: list[Woke] = field(default_factory=list)
    wait: float = 0
    """How long the first of them waited for its verdict after its pause."""
    appeals: int = 0
    upheld: int = 0
    repeats: int = 0


def arbitrate(timeline: Timeline, reader: Reader) -> Result:
    """A kept turn commits once its pause has lasted. Whisper is spared where no other wake is in play."""
    contest, result = Contest(), Result()
    wakes = [message for _, message in timeline if isinstance(message, Woke)]
    pauses: dict[str, tuple[float, Paused]] = {}
    kept: dict[Woke, float] = {}
    entered: set[Woke] = set()
    done: set[Woke] = set()

    def words_due(woke: Woke, clock: float) -> float:
        if woke in done or woke.turn not in pauses:
            return inf
        if contest.keeps(woke.turn):
            return max(clock, pauses[woke.turn][0] + WAIT_SECONDS)
        start, until = contest.appeal(woke.turn)
        return max(clock, start) if max(clock, start) < until else inf

    def in_play(woke: Woke) -> bool:
        to_come = woke not in entered
        return to_come or contest.keeps(woke.turn) is not False or contest.appeal(woke.turn)[1] > 0

    def judge(woke: Woke, clock: float) -> None:
        done.add(woke)
        if not contest.keeps(woke.turn):
            result.appeals += 1
            result.upheld += contest.upholds(woke.turn, reader.read(pauses[woke.turn][1], woke.room), clock)
        elif any(in_play(each) for each in wakes if each != woke):
            result.repeats += not contest.commits(
                woke.turn, reader.read(pauses[woke.turn][1], woke.room), clock
            )

    def settle(clock: float) -> None:
        contest.settle(clock, {})
        for woke in wakes:
            if contest.keeps(woke.turn) and woke not in kept:
                kept[woke] = clock - pauses.get(woke.turn, (clock,))[0]
            if words_due(woke, clock) <= clock:
                judge(woke, clock)

    clock = 0.0
    for at, message in [*timeline, (1000.0, None)]:
        while (clock := min([contest.next_due, *(words_due(woke, clock) for woke in wakes)])) < at:
            settle(clock)
        match message:
            case Woke():
                contest.enter(message, at)
                entered.add(message)
            case Sketch():
                contest.sketched(message, at)
            case Resumed():
                contest.spoke(message.turn, at)
                pauses.pop(message.turn, None)
            case Paused():
                contest.paused(message.turn, at)
                pauses[message.turn] = at, message
        settle(clock := at)
    result.answered = [woke for woke in wakes if contest.keeps(woke.turn)]
    result.wait = next(iter(kept.values()), 0)
    return result
