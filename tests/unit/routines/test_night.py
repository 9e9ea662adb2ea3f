from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.routines.deciding import night
from lares.routines.deciding.winddown import SLEEPY, case_of
from lares_contracts.house import Reading
from lares_contracts.presence import Occupancy, Place, Whereabouts

MADRID, ROOMS = ZoneInfo("Europe/Madrid"), ("den", "hall", "loft")
moments = st.integers(1_798_761_600, 1_830_297_600).map(
    lambda seconds: datetime.fromtimestamp(seconds, MADRID)
)
places = st.one_of(
    st.builds(Place, home=st.sampled_from((True, False, None))),
    st.builds(Place, home=st.just(True), room=st.sampled_from(ROOMS), confidence=st.integers(20, 100)),
)
states = st.builds(Occupancy, state=st.sampled_from(("occupied", "vacant", "unknown")))
houses = st.builds(
    Whereabouts,
    people=st.fixed_dictionaries({"ana": places, "bo": places}),
    rooms=st.dictionaries(st.sampled_from(ROOMS), states),
)


@given(
    moments,
    st.sampled_from(("21:00", "23:59", "00:05", "02:30")),
    st.sampled_from(night.WEEK),
    st.integers(0, 7200),
)
def test_bedtime_comes_within_a_week_on_the_evening_that_was_named(now, at, day, early):
    call = night.next_bedtime(now, at, [day], early)
    assert 0 < call.timestamp() - now.timestamp() <= 7 * 86400 + 3600
    assert night.WEEK[(night.later(call, early) - timedelta(hours=12)).weekday()] == day


@given(houses, st.sets(st.sampled_from(ROOMS)), st.booleans())
def test_a_room_that_the_other_resident_may_be_in_is_spared_unless_they_were_told_there(known, told, guests):
    spared, other = night.spared(known, ROOMS, ["ana"], told, guests), known.people["bo"]
    vacant = {room for room, each in known.rooms.items() if each.state == "vacant"}
    if other.room:
        assert other.room in spared
    elif other.home is not False:
        assert set(ROOMS) - vacant - told <= spared


@pytest.mark.parametrize(
    ("yes", "seconds", "number", "minutes"),
    [(True, None, None, 5), (False, None, None, 0), (None, None, None, 0), (None, 20, 20, 1),
     (None, None, 7, 7), (False, 600, 10, 10), (None, 3600, 1, 15), (None, 0, 0, 0)],
)  # fmt: skip
def test_the_minutes_that_an_answer_gets(yes, seconds, number, minutes):
    assert night.granted(yes, seconds, number) == minutes


@pytest.mark.parametrize(
    ("tv", "speaker", "case"),
    [(("playing", "Sleepless in Seattle"), ("off", ""), "tv"),
     (("playing", "Ruido blanco"), ("off", ""), "sleep"),
     (("on", ""), ("playing", "Deep Sleep"), "tv"), (("off", ""), ("playing", "News"), "media"),
     (("standby", ""), ("paused", "Deep Sleep"), "nothing")],
)  # fmt: skip
def test_the_four_cases_of_a_wind_down(tv, speaker, case):
    players = [
        Reading(entity_id=f"media_player.{name}", state=state, attributes={"media_title": title})
        for name, (state, title) in {"tv": tv, "speaker": speaker}.items()
    ]
    assert case_of(players, ["media_player.tv"], SLEEPY) == case


def test_a_phone_left_in_the_kitchen_does_not_show_that_its_owner_is_up():
    rooms = dict.fromkeys(("loft", "den"), Occupancy(state="occupied"))
    known = Whereabouts(people={"ana": Place(home=True, room="den", confidence=90)}, rooms=rooms)
    assert night.elsewhere(known, "ana", "loft") is None


@pytest.mark.parametrize("state", ["soon", "", "0001-01-01T00:00:00+23:00"])
def test_a_phone_that_gives_no_time_sets_no_alarm(state):
    assert night.phone_alarm(Reading(entity_id="sensor.next", state=state), datetime.now(MADRID)) is None
