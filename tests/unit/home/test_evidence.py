import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from lares.home import records
from lares.home.assistant.almanac import day_of
from lares.home.assistant.registry import off_limits


def test_a_day_is_the_houses_own_and_its_parts_are_summed_up():
    start = datetime(2027, 1, 3, tzinfo=ZoneInfo("America/Los_Angeles"))
    parts = [
        {"datetime": "2027-01-03T02:00:00+00:00", "condition": "snowy", "temperature": -9},
        {"datetime": "2027-01-03T14:00:00+00:00", "condition": "sunny", "temperature": 12},
        {"datetime": "2027-01-04T02:00:00+00:00", "condition": "fog", "temperature": 3, "is_daytime": False},
    ]
    assert day_of(parts, start, start + timedelta(1)) == {
        "condition": "sunny",
        "temperature": 12,
        "templow": 3,
    }
    assert day_of(parts, start + timedelta(1), start + timedelta(2)) is None


@pytest.mark.parametrize(
    ("platform", "key", "hidden"),
    [
        ("mqtt", "lares_kitchen_mute", True),
        ("hue", "lares_lamp", False),
        ("mobile_app", "1f_last_notification", True),
        ("mobile_app", "1f_active_notification_count", True),
        ("mobile_app", "1f_battery_level", False),
    ],
)
def test_our_own_entities_and_phone_notifications_are_off_limits(platform, key, hidden):
    assert off_limits({"platform": platform, "unique_id": key}) == hidden


def test_a_log_of_the_first_version_keeps_its_final_grades(tmp_path):
    lines = [("a", "UNCONFIRMED", "silent"), ("a", "MISMATCH", None), ("b", "UNCONFIRMED", "moving")]
    with closing(sqlite3.connect(tmp_path / "home.sqlite")) as old, old:
        old.executescript(
            Path(records.__file__).with_name("migrations").joinpath("001_start.sql").read_text()
        )
        old.execute("PRAGMA user_version = 1")
        old.executemany(
            "INSERT INTO actions VALUES"
            " (NULL, '2027-01-01T00:00:00Z', ?, 1, 'fan.a', 'fan.toggle', '{}', ?, ?, NULL, NULL)",
            lines,
        )
    logged = records.Records(tmp_path).logged(None, 9)
    assert [(one.turn, one.grade, one.cause) for one in logged] == [("b", "UNCONFIRMED", "timeout"), lines[1]]
