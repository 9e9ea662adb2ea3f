from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lares.loops.guards import in_hours
from lares.runtime.schedule import Place, catch_up, next_due, replan
from lares_contracts.rules import DAY, WEEK, Daily, Every, Guards, Sun

CHANGES = [
    ("Europe/Berlin", "2027-03-28"), ("Europe/Berlin", "2027-10-31"),
    ("America/New_York", "2027-03-14"), ("America/New_York", "2027-11-07"),
    ("Australia/Lord_Howe", "2027-04-04"), ("Australia/Lord_Howe", "2027-10-03"),
    ("America/Santiago", "2027-04-04"), ("America/Santiago", "2027-09-05"),
    ("America/Havana", "2027-11-07"), ("Antarctica/Troll", "2027-10-31"), ("Asia/Kathmandu", "2027-06-01"),
]  # fmt: skip
MADRID = Place(ZoneInfo("Europe/Madrid"), (40.4, -3.7))
TROMSO = Place(ZoneInfo("Europe/Oslo"), (69.6, 19.0))


def at(text, place=MADRID):
    return datetime.fromisoformat(text).replace(tzinfo=place.zone).timestamp()


def firings(trigger, start, end, place):
    while (start := next_due(trigger, start, place)) < end:
        yield start


@pytest.mark.parametrize(("zone", "day"), CHANGES)
@settings(max_examples=25)
@given(st.times().map(lambda each: time(each.hour, each.minute)) | st.sampled_from([time(7), time(2, 30)]))
def test_a_daily_loop_fires_once_a_day_at_local_time(zone, day, wanted):
    place = Place(ZoneInfo(zone))
    days = [datetime.fromisoformat(day).date() + timedelta(days) for days in range(-2, 3)]
    meant = [datetime.combine(each, wanted, place.zone) for each in days]
    found = list(firings(Daily(times=(wanted,)), meant[0].timestamp() - 1, meant[-1].timestamp() + 1, place))
    assert len(found) == len(meant)
    for due, local in zip(found, meant, strict=True):
        exists = place.local(local.timestamp()).time() == wanted
        # A time that the clocks skip comes as they land.
        assert (
            due == local.timestamp()
            if exists
            else local.replace(fold=1).timestamp() < due <= local.timestamp()
        )


@given(
    st.sampled_from(CHANGES), st.lists(st.integers(1, 5 * 3600), min_size=1, max_size=30), st.integers(0, 7)
)
def test_restarts_neither_add_nor_lose_a_firing(change, naps, half_hours):
    place, trigger = Place(ZoneInfo(change[0])), Daily(times=(time(half_hours // 2, half_hours % 2 * 30),))
    start = now = at(change[1], place) - 3 * 3600
    due, fired = next_due(trigger, now, place), []
    for nap in naps:
        now += nap
        due = replan(trigger, due, fired[-1] if fired else None, now, place)
        if due <= now:
            last, due = catch_up(trigger, due, now, place)
            fired.append(last)
    assert fired == list(firings(trigger, start, now + 0.5, place))


def test_a_day_that_a_country_skipped_adds_no_firing():
    apia = Place(ZoneInfo("Pacific/Apia"))
    found = firings(Daily(times=(time(7),)), at("2011-12-29", apia), at("2012-01-02", apia), apia)
    assert [f"{apia.local(each):%d %H:%M}" for each in found] == ["29 07:00", "31 07:00", "01 07:00"]


@given(st.sets(st.sampled_from(WEEK), min_size=1))
def test_a_weekly_loop_keeps_to_its_days(days):
    for trigger in (Daily(times=(time(0, 10),), days=tuple(days)), Sun(event="sunset", days=tuple(days))):
        found = firings(trigger, at("2027-03-22"), at("2027-03-29"), MADRID)
        assert sorted(WEEK[MADRID.local(each).weekday()] for each in found) == sorted(days)


def test_of_many_missed_times_the_last_fires():
    daily, now = Daily(times=(time(7),)), at("2027-05-20 07:01")
    assert catch_up(daily, at("2027-01-01 07:00"), now, MADRID) == (now - 60, now - 60 + DAY)
    assert catch_up(Every(seconds=30), 100, 1000, MADRID) == (1000, 1030)


def test_a_change_of_zone_moves_it_and_a_clock_put_back_repeats_nothing():
    daily, seven = Daily(times=(time(7),)), at("2027-01-05 07:00")
    assert replan(daily, seven, None, seven - 3600, Place(UTC)) == seven + 3600
    assert replan(daily, seven + DAY, seven, seven - 300, MADRID) == seven + DAY
    assert replan(daily, seven + 400 * DAY, seven + 399 * DAY, seven - 300, MADRID) == seven


def test_the_sun_sets_when_it_does_and_not_in_a_polar_summer():
    due = next_due(Sun(event="sunset", offset=-1800), at("2027-06-21"), MADRID)
    assert abs(due - at("2027-06-21 21:18")) < 120
    assert TROMSO.local(next_due(Sun(event="sunset"), at("2027-06-01", TROMSO), TROMSO)).month == 7
    assert next_due(Sun(event="sunset"), 0, Place()) is None


@pytest.mark.parametrize(
    ("guards", "place", "inside", "outside"),
    [
        ({"after": "22:00", "before": "06:00"}, MADRID, "2027-01-05 05:59", "2027-01-05 06:00"),
        (
            {"after": "22:00", "before": "06:00", "days": ["fri"]},
            MADRID,
            "2027-01-09 01:00",
            "2027-01-08 01:00",
        ),
        ({"after": "23:00"}, MADRID, "2027-01-05 00:30", "2027-01-05 09:00"),
        ({"after": "09:00"}, MADRID, "2027-01-05 23:59", "2027-01-05 00:30"),
        ({"before": "09:00"}, MADRID, "2027-01-05 00:00", "2027-01-05 23:00"),
        ({"days": ["sat"]}, MADRID, "2027-01-09 00:00", "2027-01-10 00:00"),
        ({"after": "sunset"}, MADRID, "2027-01-05 08:00", "2027-01-05 09:00"),
        ({"after": "sunset", "before": "21:00"}, MADRID, "2027-01-05 19:00", "2027-06-21 12:00"),
        ({"after": "sunset", "before": "sunrise"}, TROMSO, "2027-12-21 13:00", "2027-06-21 23:30"),
        ({"after": "sunrise", "before": "sunset"}, TROMSO, "2027-06-21 23:30", "2027-12-21 13:00"),
    ],
)
def test_hours(guards, place, inside, outside):
    assert [in_hours(Guards(**guards), at(each, place), place) for each in (inside, outside)] == [True, False]
