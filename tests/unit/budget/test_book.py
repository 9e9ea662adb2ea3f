import tempfile
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from lares.budget.amounts import Amount
from lares.budget.book import IN_FLIGHT_SECONDS, Book, Heading, Today
from lares.budget.days import Moment
from lares.budget.store import DAYS_KEPT, Store
from lares_contracts.base import new_id
from lares_contracts.budget import Call, Purpose, Usage
from lares_contracts.settings import BudgetSettings

HOUR = 3600


def at(text):
    return datetime.fromisoformat(text + "+00:00").timestamp()


class House:
    """A book, with its clock and its limits."""

    def __init__(self, start="2027-03-10T12:00", zone="UTC", **limits):
        self.book, self.limits = Book(Today()), BudgetSettings(**limits)
        self.now, self.zone = Moment(at(start), 0), zone
        self.wait(0)

    def wait(self, seconds):
        self.now = Moment(self.now.wall + seconds, self.now.uptime + seconds)
        self.book.turn(self.now, self.zone)

    def set_clock(self, text):
        self.now = self.now._replace(wall=at(text))
        self.wait(0)

    def reboot(self, text):
        kept = [type(one)(**vars(one) | {"uptime": None}) for one in self.book.charges.values()]
        self.book = Book(self.book.today, kept)
        self.set_clock(text)

    def grant(self, tier="essential", stage="llm", name=None, **most):
        call, name = Call(stage=stage, model="m", purpose=Purpose(tier=tier)), name or new_id()
        return self.book.grant(name, call, Usage(**most), self.limits, self.now) and name

    def spend(self, tier="essential", stage="llm", **used):
        if name := self.grant(tier, stage, **used):
            self.book.settle(name, Usage(**used))
        return bool(name)

    def notices(self):
        return self.book.notices(self.limits, self.now)

    @property
    def left(self):
        return self.book.balance(self.limits).left


def test_tenths_add_up_to_the_limit_exactly():
    house = House(money=0.3)
    assert [house.spend(money=0.1) for _ in range(4)] == [True, True, True, False]
    assert house.left == 0


@pytest.mark.parametrize(
    ("spent", "allowed"),
    [(0.8, 3), (0.81, 2), (1.4, 2), (1.41, 1), (1.99, 1), (2, 0)],
)
def test_luxuries_stop_first_and_essentials_last(spent, allowed):
    for rank, tier in enumerate(("essential", "standard", "luxury")):
        house = House()
        house.spend(money=spent)
        assert house.spend(tier, money=0.01) == (rank < allowed)


@pytest.mark.parametrize(
    ("limit", "used"),
    [({"calls": 2}, {}), ({"tokens": 20}, {"tokens": 10}), ({"characters": 8}, {"characters": 4})],
)
def test_the_lowest_limit_decides_for_every_stage(limit, used):
    house = House(**limit)
    assert house.spend(**used) and house.left == 50
    assert house.spend(**used) and not house.spend(stage="stt", money=0.01)


def test_no_money_allows_no_paid_call_and_raises_no_alert():
    house = House(money=0)
    assert not house.grant() and house.notices() == ["llm"]


def test_a_settle_may_repeat_exceed_its_grant_or_overtake_it():
    house = House()
    name = house.grant(money=0.5)
    assert house.grant(name=name, money=0.5) and house.left == 75
    for used in (Usage(money=1), None, Usage(money=0.1)):
        house.book.settle(name, used)
    assert house.left == 50 and not house.grant(name=name, money=0.5)
    house.book.settle("early", None)
    assert not house.grant(name="early", money=0.5) and house.left == 50


def test_a_settle_after_midnight_belongs_to_the_day_of_its_grant():
    house = House("2027-03-10T23:59:59")
    name = house.grant(money=2)
    house.wait(2)
    house.book.settle(name, Usage(money=1.5))
    charge = house.book.charges[name]
    assert (house.left, charge.day, charge.amount.usage.money) == (100, date(2027, 3, 10), 1.5)


def test_calls_in_flight_are_not_reported_as_spend_until_their_callers_are_lost():
    house = House()
    house.grant(money=2)
    assert not house.grant(money=0.1) and house.notices() == []
    house.wait(IN_FLIGHT_SECONDS + 1)
    assert not house.grant(money=0.1) and house.notices() == ["alert", "llm"]


def test_each_notice_comes_once_a_day():
    house = House(alert=1)
    for _ in range(2):
        assert house.spend(money=0.99) and house.notices() == []
        assert house.spend(money=1) and house.notices() == ["alert"]
        assert not house.spend("standard", "tts", money=0.1) and house.notices() == []
        assert not house.spend(stage="tts", money=0.1) and house.notices() == ["tts"]
        house.book.reconsider()
        assert not house.spend(stage="tts", money=0.1) and house.notices() == []
        house.wait(24 * HOUR)


@pytest.mark.parametrize(
    ("zone", "midnight", "hours"),
    [
        ("Europe/Madrid", "2027-03-27T23:00", 23),
        ("Europe/Madrid", "2027-10-30T22:00", 25),
        ("America/Havana", "2027-03-14T05:00", 23),  # It has no 00:00,
        ("America/Havana", "2027-11-07T04:00", 25),  # and then two.
    ],
)
def test_the_allowance_returns_at_local_midnight_when_the_clocks_change(zone, midnight, hours):
    house = House(midnight, zone)
    assert house.now.since_midnight(zone, days_ahead=1) == -hours * HOUR
    house.spend(money=2)
    house.wait(hours * HOUR - 1)
    assert house.left == 0
    house.wait(1)
    assert house.left == 100


@pytest.mark.parametrize(
    ("start", "zone", "hours"),
    [("2027-03-10T20:00", "Asia/Tokyo", 19), ("2027-03-10T01:00", "America/Lima", 28)],
)
def test_another_zone_is_no_second_allowance(start, zone, hours):
    house = House(start)
    assert house.spend(money=2) and house.notices()
    house.zone = zone
    for _ in range(hours):
        house.wait(0)
        assert house.left == 0 and not house.notices()
        house.wait(HOUR)
    assert house.left == 100


@pytest.mark.parametrize("wrong", ["1970-01-01T00:00", "2027-03-09T08:00", "2040-01-01T09:00"])
def test_a_clock_that_starts_wrong_is_no_second_allowance(wrong):
    house = House()
    house.spend(money=1)
    house.reboot(wrong)
    house.spend(money=1)
    house.wait(60)
    house.set_clock("2027-03-10T13:00")
    assert house.left == 0
    house.wait(11 * HOUR)
    assert house.left == 100


def test_a_clock_that_resumes_from_yesterday_carries_only_what_was_spent_today():
    house = House()
    house.spend(money=1)
    house.reboot("2027-03-10T12:05")
    house.spend(money=0.5)
    house.set_clock("2027-03-11T08:00")
    assert house.left == 75


@given(st.floats(0, allow_infinity=False), st.integers(0, 10**30))
def test_any_amount_fits_the_database(money, tokens):
    assert max(Amount.of(Usage(money=money, tokens=tokens, seconds=money))) < 2**63


def test_the_ledger_keeps_a_year_and_a_wild_date_erases_only_one_day(tmp_path):
    store, last, heading = Store(tmp_path), date(2027, 3, 10), Heading("tts", "piper", "", "conversation")
    store.write(Today(), (), {(last - timedelta(back), heading): Amount(1) for back in range(500)})
    assert len(store.lines(last, 500)) == DAYS_KEPT
    store.write(Today(), (), {(date(2099, 1, 1), heading): Amount(1)})
    assert len(store.lines(last, 500)) == DAYS_KEPT - 1


class Days(RuleBasedStateMachine):
    """The book and its store, against a plain list of who was granted how many cents on which day."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.store, self.house = Store(Path(self.folder.name)), House(zone="Europe/Madrid", money=1)
        self.store._database.execute("PRAGMA synchronous=OFF")
        self.cents, self.open, self.said = {}, [], []

    def teardown(self):
        self.store._database.close()
        self.folder.cleanup()

    @property
    def day(self):
        return self.house.now.day(self.house.zone)

    def spent(self):
        return sum(cents for day, cents in self.cents.values() if day == self.day)

    @rule(cents=st.integers(1, 60), tier=st.sampled_from(["essential", "standard", "luxury"]))
    def grant(self, cents, tier):
        left, floor = 100 - self.spent(), {"essential": 0, "standard": 30, "luxury": 60}[tier]
        name = self.house.grant(tier, money=cents / 100)
        assert bool(name) == (left >= max(cents, floor))
        if name:
            self.cents[name] = self.day, cents
            self.open.append(name)

    @precondition(lambda self: self.open)
    @rule(cents=st.integers(0, 70), which=st.integers(0, 9))
    def settle(self, cents, which):
        name = self.open.pop(which % len(self.open))
        if name in self.house.book.charges:
            self.cents[name] = self.cents[name][0], cents
        for repeat in (cents, 99):
            self.house.book.settle(name, Usage(money=repeat / 100) if repeat else None)

    @rule(hours=st.sampled_from([1, 11, 24, 30]))
    def wait(self, hours):
        self.house.wait(hours * HOUR)

    @rule()
    def crash(self):
        self.house.book = self.store.book()

    @invariant()
    def the_book_and_the_ledger_agree_with_the_list(self):
        book = self.house.book
        self.said += [(self.day, about) for about in self.house.notices()]
        self.store.write(book.today, book.changed.values(), {})
        book.changed.clear()
        assert len(set(self.said)) == len(self.said)
        assert book.spent.usage.money == self.spent() / 100
        lines = self.store.lines(self.day, 366)
        assert sum(round(line.used.money * 100) for line in lines) == sum(c for _, c in self.cents.values())


TestDays = Days.TestCase
TestDays.settings = settings(max_examples=30, stateful_step_count=40)
