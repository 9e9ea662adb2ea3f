"""Ducking against simulated players that are slow, round, fade and lose commands."""

import math
import random

import pytest

from lares.home.duck import Duck, Leases

TICK, SHARE = 0.1, 0.3


class Room:
    """A player, and what `home` does about it, in simulated time."""

    def __init__(self, level=0.4, delay=0.0, steps=100, rounds=round, fade=1):
        self.delay, self.steps, self.rounds, self.fade = delay, steps, rounds, fade
        self.level, self.now = round(round(level * steps) / steps, 2), 0.0
        self.leases, self.duck, self.coming, self.deaf = Leases(), None, [], False

    def report(self, level, **how):
        self.level = level
        if self.duck:
            self.duck.saw(level, self.now, **how)

    def send(self, level):
        if not self.deaf:
            at, start = self.coming[-1] if self.coming else (0, self.level)
            for part in range(1, self.fade + 1):
                way = level if part == self.fade else start + (level - start) * part / self.fade
                landed = round(self.rounds(way * self.steps) / self.steps, 2)
                self.coming.append((max(at, self.now + self.delay) + (part - 1) * TICK, landed))

    def talk(self, seconds, lease="turn"):
        self.leases.take("den", lease, seconds, self.now)

    def crash(self):
        """Only what is on disk is left."""
        self.leases = Leases()
        if duck := self.duck:
            self.duck = Duck(duck.real, duck.low, None, lowered=True, asked=[duck.low], asked_at=self.now)
            self.duck.saw(self.level, self.now)

    def run(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.now += TICK
            while self.coming and self.coming[0][0] <= self.now:
                self.report(self.coming.pop(0)[1])
            share = SHARE if self.leases.rooms(self.now) else None
            if share and not self.duck:
                self.duck = Duck(self.level, self.level, self.level)
            if self.duck:
                if (level := self.duck.next(share, self.now)) is not None:
                    self.send(level)
                if self.duck.over:
                    self.duck = None
        return self.level


def test_the_volume_returns_with_the_last_lease():
    room = Room()
    room.talk(2)
    room.talk(4, "announcement")
    assert (room.run(1), room.duck.shown, room.run(2), room.run(2), room.duck) == (0.12, 0.4, 0.12, 0.4, None)


@pytest.mark.parametrize("by_hand", [0.05, 0.14, 0.25, 0.4, 0.9])
def test_a_change_by_hand_stays(by_hand):
    room = Room()
    room.talk(6)
    room.run(2)
    room.report(by_hand)
    assert (room.run(2), room.run(60), room.duck) == (by_hand, by_hand, None)


def test_a_change_by_hand_outlives_our_own_late_command():
    room = Room(delay=2)
    room.talk(3)
    room.run(1)
    room.report(0.7)
    assert room.run(60) == 0.7


@pytest.mark.parametrize("delay", [0, 3])
@pytest.mark.parametrize("asked", [0.12, 0.15, 0.4, 0.43, 0.8])
def test_a_volume_that_was_asked_of_lares_stays(asked, delay):
    room = Room(delay=delay)
    room.talk(2)
    room.run(1)
    room.duck.told(asked, room.now)
    room.send(asked)
    assert (room.run(60), room.duck) == (asked, None)


def test_a_step_up_counts_from_the_real_volume():
    room = Room()
    room.talk(5)
    room.run(1)
    room.report(0.17, stepped=True)
    assert room.duck.shown == 0.4
    assert (room.run(1), room.duck.shown, room.run(60)) == (0.45, 0.45, 0.45)


def test_a_lost_command_is_sent_again():
    room = Room()
    room.talk(1)
    room.run(0.5)
    room.deaf = True
    assert room.run(20) == 0.12
    room.deaf = False
    assert (room.run(60), room.duck) == (0.4, None)


def test_a_change_made_while_home_was_dead_stays():
    room = Room()
    room.talk(9)
    room.run(1)
    room.level = 0.25
    room.crash()
    assert room.run(60) == 0.25


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_turns_and_crashes_moves_the_volume(seed):
    for case in range(100):
        chance = random.Random(f"{seed} {case}")
        player = {
            "level": chance.uniform(0.1, 1),
            "delay": chance.choice([0, 0.3, 1, 4]),
            "steps": chance.choice([15, 20, 50, 100]),
            "rounds": chance.choice([round, math.floor]),
            "fade": chance.choice([1, 1, 5]),
        }
        room = Room(**player)
        start = room.level
        for _ in range(chance.randint(1, 12)):
            room.talk(chance.choice([0, 0.2, 1, 5]), chance.choice("abc"))
            room.run(chance.choice([0.1, 0.5, 2, 8]))
            if not room.coming and chance.random() < 0.1:
                room.crash()
        assert (room.run(90), room.duck) == (start, None), (case, player)
