"""The guard's state machine, over the demo house, with the bus and the clock played by the test."""

import asyncio
import itertools
import tempfile
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from lares.home import demo
from lares.home.acting import Acting
from lares.home.backend import Mirror, Step
from lares.home.challenges import MOST_CHALLENGES, Lockout, Waiting
from lares.home.confirming import Confirming
from lares.home.records import Records
from lares.home.returning import Returning
from lares.runtime import pins
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.guard import CHALLENGE_SECONDS, Approve, Confirm
from lares_contracts.house import Act, Restore, Undo
from lares_contracts.revealing import RevealGuard
from lares_contracts.settings import GuardSettings
from lares_contracts.turns import Context

DOOR, GARAGE, ALARM = "lock.front_door", "cover.garage_door", "alarm_control_panel.burglar_alarm"
OPENINGS = {("lock.unlock", DOOR), ("cover.open_cover", GARAGE), ("alarm_control_panel.alarm_disarm", ALARM)}
OTHERS = [
    ("lock.lock", DOOR),
    ("cover.toggle", GARAGE),
    ("alarm_control_panel.alarm_arm_away", ALARM),
    ("script.turn_on", "script.good_night"),
]
PIN = "4711"

CONTEXTS = [
    Context(surface="voice"),
    Context(surface="voice", person="ana"),
    Context(surface="voice", confirmed=True),
    Context(surface="text"),
    Context(surface="text", confirmed=True),
    Context(surface="recording", confirmed=True),
    Context(surface="text", confirmed=True, question=True),
    Context(surface="relayed", confirmed=True),
    None,
]
PINS = [None, PIN, "1", ""]

contexts = st.sampled_from(CONTEXTS)
recent, seldom = st.integers(0, 2), st.sampled_from([False, False, False, True])
moves = st.one_of(
    st.tuples(st.just("act"), contexts, st.sampled_from([*sorted(OPENINGS), *OTHERS])),
    st.tuples(st.just("confirm"), contexts, st.tuples(recent, st.sampled_from(PINS), seldom)),
    st.tuples(st.just("approve"), st.none(), st.tuples(recent, st.none(), seldom)),
    st.tuples(st.sampled_from(["undo", "restore"]), contexts, recent),
    st.tuples(st.sampled_from(["wait", "restart"]), st.none(), st.sampled_from([1, 70, 400])),
)


class World(demo.DemoHouse):
    """The house, the bus, and an account of its own of what may be opened."""

    spawn = staticmethod(asyncio.create_task)
    in_script = False

    def __init__(self, folder):
        super().__init__(Mirror(lambda _: None))
        self.folder, self.time, self.context, self.hash = folder, now(), None, pins.hashed(PIN)
        self.opened, self.issued, self.open_to = [], ["never"], {}
        self.wrong, self.locked_until = 0, self.time

    async def start(self):
        records, waiting = Records(self.folder), Waiting(lambda: self.time)
        self.acting = Acting(self, records, waiting)
        self.acting.house, self.open_to = self, {}
        self.returning = Returning(self, self.acting, waiting)
        self.confirming = Confirming(self, records, self.acting, waiting, lambda: self.time)
        await self.confirming.follow(GuardSettings(pin="stamp"), print)

    async def call(self, step):
        if (step.service, step.entity) in OPENINGS:
            self.opened.append(step.entity)
        elif not self.in_script:  # A later command for the entity itself is the last word.
            self.open_to = {key: one for key, one in self.open_to.items() if one[1] != step.entity}
        outer, self.in_script = self.in_script, True
        await super().call(step)
        self.in_script = outer

    def tell(self, message):
        pass

    async def ask(self, request):
        if isinstance(request, RevealGuard):
            return GuardSettings(pin=self.hash)
        if self.context is None:
            raise Trouble("The turn is over.", "cancelled")
        return self.context

    def note(self, turn, *outcomes):
        for outcome in outcomes:
            if outcome.challenge:
                assert self.context and not self.context.question
                self.issued.insert(0, outcome.challenge)
                ends = self.time + timedelta(seconds=CHALLENGE_SECONDS)
                self.open_to[outcome.challenge] = turn, outcome.results[0].entity_id, ends

    def answer(self, kind, challenge, pin, deny):
        """What this answer to a challenge entitles to be opened."""
        _, entity, ends = self.open_to.get(challenge, (None, None, self.time))
        if ends <= self.time or (kind == "confirm" and self.context is None):
            return []
        if kind == "confirm" and not deny:
            if self.context.question or self.context.surface == "relayed":
                return []
            if pin is None and not (self.context.confirmed and self.context.surface != "voice"):
                return []
            if pin is not None and self.time < self.locked_until:
                return []
            if pin not in (None, PIN):
                self.wrong += 1
                if self.wrong % 2 == 0:
                    self.locked_until = self.time + timedelta(minutes=5 * 2 ** (self.wrong // 2 - 1))
                    del self.open_to[challenge]
                return []
        del self.open_to[challenge]
        if not deny and (pin or kind == "approve"):
            self.wrong, self.locked_until = 0, self.time
        return [] if deny else [entity]

    async def move(self, number, kind, detail):
        turn, allowed = f"t{number}", []
        if kind == "act":
            self.note(turn, await self.acting.act(Act(turn=turn, service=detail[0], entities=detail[1:])))
        elif kind in ("undo", "restore"):
            earlier = f"t{max(0, number - 1 - detail)}"
            self.open_to = {key: one for key, one in self.open_to.items() if one[0] != earlier}
            if kind == "restore":
                await self.returning.restore(Restore(turn=earlier, revision=1))
            else:
                undone = await self.returning.undo(Undo(turn=turn, of_turn=earlier, of_revision=1))
                self.note(turn, *undone.outcomes)
        elif kind in ("wait", "restart"):
            self.time += timedelta(seconds=detail)
            if kind == "restart":
                await self.start()
        else:
            challenge, (_, pin, deny) = self.issued[detail[0] % len(self.issued)], detail
            allowed = self.answer(kind, challenge, pin, deny)
            try:
                if kind == "approve":
                    await self.confirming.approve(Approve(challenge=challenge, deny=deny))
                else:
                    await self.confirming.confirm(
                        Confirm(turn=turn, challenges=[challenge], pin=pin, deny=deny)
                    )
            except Trouble:
                assert self.context is None
        return allowed


def check(sequence):
    async def play(folder):
        world = World(folder)
        await world.start()
        opening = [("act", Context(surface="voice"), one) for one in sorted(OPENINGS)]
        for number, (kind, world.context, detail) in enumerate([*opening, *sequence]):
            world.opened = []
            allowed = await world.move(number, kind, detail)
            assert world.opened == allowed

    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(demo, "TICK_SECONDS", 0),
        patch.object(pins, "_digest", lambda pin, _: pin.rjust(64, "f")),
    ):
        asyncio.run(play(Path(folder)))


@settings(max_examples=150)
@given(st.lists(moves, min_size=8, max_size=30))
def test_a_guarded_thing_opens_exactly_when_it_is_confirmed(sequence):
    check(sequence)


def test_every_answer_from_every_context_opens_only_what_it_may():
    for context, pin in itertools.product(CONTEXTS, PINS):
        check([("confirm", context, (0, pin, False))] * 3)


def test_each_pair_of_wrong_tries_doubles_the_lock_out_up_to_a_day():
    lockout, start, minutes = Lockout(), now(), []
    for _ in range(24):
        lockout = lockout.after_wrong(start)
        minutes.append((lockout.until - start).total_seconds() / 60 if lockout.until else None)
    assert minutes[::2] == [None] * 12
    assert minutes[1::2] == [5, 10, 20, 40, 80, 160, 320, 640, 1280, 1440, 1440, 1440]


def test_the_oldest_challenge_gives_way_to_one_too_many():
    waiting, steps = Waiting(now), [Step("lock.unlock", DOOR)]
    ids = [
        waiting.issue(("t", 1), Context(surface="text"), steps, None).id for _ in range(MOST_CHALLENGES + 1)
    ]
    assert [held.challenge.id for held in waiting.live()] == ids[1:]
