"""The lighting routine's curves and its memory of a hand, and a bedtime in a profile."""

from datetime import datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from lares.routines.deciding import lighting
from lares.routines.deciding.lighting import BRIGHTNESS, KELVIN, Lamp
from lares.routines.people import bedtime_in
from lares.runtime.schedule import Place
from lares_contracts.house import Reading

ZONE = ZoneInfo("Europe/Oslo")


@pytest.mark.parametrize("location", [None, (59.9, 10.7), (78.2, 15.6)])
def test_the_curves_stay_in_bounds_and_never_jump_even_under_a_midnight_sun(location):
    random, place = Random(1), Place(ZONE, location)
    for _ in range(300):
        at = datetime(2027, 1, 1, tzinfo=ZONE) + timedelta(minutes=random.randrange(525_600))
        morning, night = random.choice([("07:00", "23:00"), ("10:00", "01:30"), ("18:00", "09:00")])
        curves = [
            (lighting.daylight(moment, place), lighting.wakefulness(moment, morning, night))
            for moment in (at, at + timedelta(minutes=1))
        ]
        assert all(0 <= now <= 1 and abs(now - later) < 0.03 for now, later in zip(*curves, strict=True))


def test_a_light_is_never_set_while_off_or_after_a_hand_and_rounding_is_no_hand():
    random, lamp, on, touched, level = Random(2), Lamp(), True, False, {BRIGHTNESS: 100, KELVIN: 3000}
    corrections = 0
    for _ in range(3000):
        reading = Reading(entity_id="light.a", state="on" if on else "off", attributes=level if on else {})
        lamp = lighting.observed(lamp, reading)
        assert lamp.manual == touched
        match random.choice(["switch", "hand", "tick", "tick"]):
            case "switch":
                on, touched = not on, False
            case "hand" if on:
                level, touched = level | {BRIGHTNESS: (level[BRIGHTNESS] + 90) % 255}, True
            case "tick":
                wanted = {BRIGHTNESS: random.randrange(20, 250), KELVIN: random.randrange(2400, 5000)}
                if asked := lighting.correction(lamp, reading, wanted):
                    assert on and not touched
                    lamp, corrections = lamp.model_copy(update={"asked": asked}), corrections + 1
                    level = {key: value + random.randint(-3, 3) for key, value in asked.items()}
    assert corrections > 100


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        ("23:15", "23:15"), ("11", "23:00"), ("about 10:30 p.m.", "22:30"), ("12 am", "00:00"),
        ("06:00", "06:00"), ("a las 23.30", "23:30"), ("24:00", "00:00"), ("late", None), ("1", "01:00"),
    ],
)  # fmt: skip
def test_a_bedtime_is_read_from_a_profiles_words(text, clock):
    assert bedtime_in(text) == (clock and time.fromisoformat(clock))
