from datetime import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from lares.dispatcher import manners
from lares_contracts.features import FEATURES, FeatureRules
from lares_contracts.presence import Occupancy, Place, Whereabouts
from lares_contracts.settings import QuietSettings, RoomSettings, Satellite, Settings
from lares_contracts.speech import Say

NIGHT, DAY = time(2), time(14)
HOUSE = Settings(
    satellites=[Satellite(id=room, room=room, url=f"wyoming://{room}:1") for room in ("hall", "study")],
    rooms=[RoomSettings(id="lounge", player="media_player.tv", volume=50)],
)


@settings(derandomize=True)
@given(st.times(), st.times(), st.times())
def test_a_moment_is_in_the_quiet_hours_or_in_their_opposite(starts, ends, at):
    starts, ends = f"{starts:%H:%M}", f"{ends:%H:%M}"
    inside = [QuietSettings(starts=a, ends=b).covers(at) for a, b in ((starts, ends), (ends, starts))]
    assert sum(inside) == (starts != ends)


@pytest.mark.parametrize(
    ("typed", "meant"), [("7", "07:00"), (" 7:30 ", "07:30"), (1380, "23:00"), (6, "06:00")]
)
def test_a_time_is_read_as_people_and_yaml_give_it(typed, meant):
    assert QuietSettings(starts=typed).starts == meant


@pytest.mark.parametrize("typed", ["24:00", "7:3", "soon", True, 7.5])
def test_what_is_no_time_is_refused(typed):
    with pytest.raises(ValidationError, match="time of day"):
        QuietSettings(starts=typed)


@pytest.mark.parametrize(
    ("priority", "held", "volume"),
    [("emergency", None, 50), ("alert", None, 50), ("normal", None, 35), ("low", "quiet_hours", 35)],
)
def test_quiet_hours_never_touch_an_alert(priority, held, volume):
    assert manners.held_back(priority, HOUSE, NIGHT) == held
    assert manners.volume("lounge", priority, HOUSE, NIGHT) == volume
    assert (manners.held_back(priority, HOUSE, DAY), manners.volume("lounge", priority, HOUSE, DAY)) == (
        None,
        50,
    )


@pytest.mark.parametrize(
    ("room", "confidence", "private", "rooms"),
    [
        ("study", 100, False, ["hall", "study"]),
        ("study", 60, False, ["hall", "study"]),
        ("study", 60, True, ["hall", "study"]),
        ("study", 30, True, ["hall"]),
        ("lounge", 95, False, ["hall", "lounge"]),
        ("garden", 95, False, ["hall"]),
    ],
)
def test_it_is_said_where_it_was_set_and_where_the_person_is(room, confidence, private, rooms):
    whereabouts = Whereabouts(people={"ana": Place(home=True, room=room, confidence=confidence)})
    assert manners.rooms(Say(text="Hi", person="ana", room="hall"), private, HOUSE, whereabouts) == rooms


@pytest.mark.parametrize(
    ("basis", "confidence", "state", "private", "there_alone"),
    [
        ("voice", 95, "occupied", False, True),
        ("voice", 95, "unknown", False, False),
        ("voice", 70, "occupied", False, False),
        ("elimination", 85, "occupied", False, False),
        ("habit", 50, "unknown", True, True),
    ],
)
def test_with_no_room_it_is_said_everywhere_unless_they_were_seen(
    basis, confidence, state, private, there_alone
):
    place = Place(home=True, room="study", confidence=confidence, basis=basis)
    whereabouts = Whereabouts(people={"ana": place}, rooms={"study": Occupancy(state=state)})
    rooms = manners.rooms(Say(text="Hi", person="ana"), private, HOUSE, whereabouts)
    assert rooms == (["study"] if there_alone else ["hall", "lounge", "study"])


def test_a_request_comes_before_the_owner_and_the_owner_before_the_table():
    house = Settings(features=[FeatureRules(id="reminder", priority="low", privacy="personal")])
    terms = manners.terms(Say(text="Hi", feature="reminder", priority="normal"), house)
    assert (terms.priority, terms.privacy, terms.tier) == ("normal", "personal", "essential")


def test_the_manual_has_each_feature_as_it_is(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "announcements.md").read_text(encoding="utf-8")
    for name, policy in FEATURES.items():
        assert f"| `{name}` | {policy.about} | `{policy.priority}` | `{policy.privacy}`" in page
