from datetime import UTC, datetime
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.dispatcher.clauses import Clauses
from lares.dispatcher.wording import Phrase, Wording
from lares_contracts.house import Cause, Entity, Grade, Inventory, Outcome, Reading, Result, Room
from lares_contracts.understanding import Decline, Look, Tell

ENTITIES = [
    ("light.kitchen", "Kitchen Light", "kitchen", None),
    ("light.desk", "Desk Lamp", "office", None),
    ("light.office", "Ceiling Light", "office", None),
    ("light.hall", "Ceiling Light", "hall", None),
    ("switch.odd", "{name} [a|b]", None, None),
    ("fan.ana", "Ana's Fan", None, None),
    ("cover.blinds", "Blinds", "office", "blind"),
    ("lock.front", "Front Door", "hall", None),
    ("climate.hall", "Thermostat", "hall", None),
    ("media_player.tv", "TV", None, "tv"),
    ("media_player.radio", "Radio 1", None, None),
    ("vacuum.robot", "Vacuum", None, None),
    ("alarm_control_panel.house", "Alarm", None, None),
    ("scene.movie", "Movie Night", None, None),
    ("button.bell", "Doorbell", None, None),
    ("select.wash", "Wash Cycle", None, None),
    ("number.delay", "Delay", None, None),
    ("todo.shopping", "Shopping List", None, None),
    ("calendar.family", "Family Calendar", None, None),
    ("weather.home", "Home", None, None),
    ("binary_sensor.back", "Back Door", None, "door"),
    ("binary_sensor.leak", "Leak Sensor", None, "moisture"),
    ("sensor.freezer", "Freezer Temperature", "kitchen", "temperature"),
    ("sensor.alarm", "Next Alarm", None, "timestamp"),
]
HOUSE = Inventory(
    time_zone="Europe/Berlin",
    rooms=[Room(id=each, name=each.title()) for each in ("kitchen", "office", "hall")],
    entities=[Entity(id=id, name=name, room=room, device_class=kind) for id, name, room, kind in ENTITIES],
)
LIGHTS = ["light.kitchen", "light.desk", "light.office", "light.hall"]
wording = Wording("en", HOUSE)


def reading(entity, state, **attributes):
    return Reading(entity_id=entity, state=state, attributes=attributes)


def result(entity, state, grade="CONFIRMED", cause=None, missed=(), **attributes):
    read = state and reading(entity, state, **attributes)
    return Result(entity_id=entity, grade=grade, cause=cause, missed=missed, reading=read)


def outcome(action, *results, **data):
    return Outcome(service=f"{results[0].entity_id.split('.')[0]}.{action}", data=data, results=results)


OUTCOMES = {
    "The kitchen light is on.": outcome("toggle", result("light.kitchen", "on")),
    "The hall ceiling light is at 50%.": outcome(
        "turn_on", result("light.hall", "on", brightness=128), brightness_step_pct=10
    ),
    "The desk lamp is red.": outcome("turn_on", result("light.desk", "on"), color_name="red"),
    "The office lights are off.": outcome(
        "turn_off", result("light.desk", "off"), result("light.office", "off")
    ),
    "All the lights are off.": outcome("turn_off", *(result(each, "off") for each in LIGHTS)),
    "The {name} [a|b] is on.": outcome("turn_on", result("switch.odd", "on")),
    "Ana's fan is at 66%.": outcome("increase_speed", result("fan.ana", "on", percentage=66)),
    "The blinds are 40% open.": outcome(
        "set_cover_position", result("cover.blinds", "open", current_position=40), position=40
    ),
    "The blinds have stopped.": outcome("stop_cover", result("cover.blinds", "open")),
    "The thermostat is set to 21.5 °C.": outcome(
        "set_temperature",
        result("climate.hall", "heat", temperature=21.5, temperature_unit="°C"),
        temperature=21.4,
    ),
    "The thermostat is set to cool.": outcome(
        "set_hvac_mode", result("climate.hall", "cool"), hvac_mode="cool"
    ),
    "Radio 1 is at 30% volume.": outcome(
        "volume_up", result("media_player.radio", "playing", volume_level=0.3)
    ),
    "Radio 1 is on repeat.": outcome(
        "repeat_set", result("media_player.radio", "playing", repeat="all"), repeat="all"
    ),
    "The TV is muted.": outcome(
        "volume_mute", result("media_player.tv", "on", is_volume_muted=True), is_volume_muted=True
    ),
    "The vacuum is on the way back.": outcome("return_to_base", result("vacuum.robot", "returning")),
    "The alarm is armed in away mode.": outcome(
        "alarm_arm_away", result("alarm_control_panel.house", "armed_away")
    ),
    "The wash cycle is set to Eco.": outcome("select_option", result("select.wash", "Eco"), option="Eco"),
    "The delay is set to 5 min.": outcome(
        "set_value", result("number.delay", "5.0", unit_of_measurement="min"), value=5
    ),
    "I added milk to the shopping list.": outcome("add_item", result("todo.shopping", "3"), item="milk"),
    "The kitchen light is still off.": outcome(
        "turn_on", result("light.kitchen", "off", "MISMATCH", missed=["state"])
    ),
    "The desk lamp is at 10% instead.": outcome(
        "turn_on",
        result("light.desk", "on", "MISMATCH", missed=["brightness_pct"], brightness=26),
        brightness_pct=80,
    ),
    "The desk lamp didn't do that.": outcome(
        "turn_on", result("light.desk", "on", "MISMATCH", missed=["brightness_pct"]), brightness_pct=80
    ),
    "The desk lamp is another colour instead.": outcome(
        "turn_on", result("light.desk", "on", "MISMATCH", missed=["color_name"]), color_name="red"
    ),
    "The front door is jammed instead.": outcome(
        "lock", result("lock.front", "jammed", "MISMATCH", missed=["state"])
    ),
    "The blinds are closing.": outcome(
        "close_cover", result("cover.blinds", "closing", "UNCONFIRMED", "moving")
    ),
    "No answer yet from the desk lamp.": outcome(
        "turn_on", result("light.desk", "off", "UNCONFIRMED", "silent")
    ),
    "I asked for the movie night.": outcome(
        "turn_on", result("scene.movie", None, "UNCONFIRMED", "unreadable")
    ),
    "Sent a press to the doorbell.": outcome(
        "press", result("button.bell", None, "UNCONFIRMED", "unreadable")
    ),
    "Sent to the TV.": outcome("turn_on", result("media_player.tv", "on", "UNCONFIRMED", "unreadable")),
    "That needs confirming, so I left the front door alone.": outcome(
        "unlock", result("lock.front", None, "FAILED", "guarded")
    ),
    "I can't find that device.": outcome("turn_on", result("light.secret", None, "FAILED", "unknown")),
    "The office lights are off, but the kitchen light is unavailable, "
    "and the hall ceiling light is still on.": outcome(
        "turn_off",
        result("light.kitchen", None, "FAILED", "unavailable"),
        result("light.desk", "off"),
        result("light.office", "off"),
        result("light.hall", "on", "MISMATCH", missed=["state"]),
    ),
}


def lights(*states):
    return [reading(*pair) for pair in zip(LIGHTS, states, strict=False)]


WEATHER = reading("weather.home", "partlycloudy", temperature=-0.5, temperature_unit="°C", humidity=80)
ANSWERS = [
    ({}, [reading("binary_sensor.back", "on")], "The back door is open."),
    ({}, [reading("binary_sensor.leak", "off")], "The leak sensor is dry."),
    ({"state": "open"}, [reading("binary_sensor.back", "on")], "Yes, the back door is open."),
    ({"state": "on"}, [reading("binary_sensor.back", "off")], "No, the back door is closed."),
    (
        {"state": "on"},
        [reading("media_player.tv", "playing", media_title="News")],
        "Yes, the TV is playing News.",
    ),
    ({"state": "locked"}, [reading("lock.front", "unavailable")], "The front door is unavailable."),
    ({"state": "on", "scope": "any"}, lights("off", "on", "off"), "Yes, the desk lamp is on."),
    ({"state": "on", "scope": "any"}, lights("off", "off"), "No, none of the lights are on."),
    (
        {"state": "on", "scope": "any"},
        lights("off", "unavailable"),
        "None that I can see are on, but the desk lamp is unavailable.",
    ),
    ({"state": "off", "scope": "all"}, lights("off", "off", "off", "off"), "Yes, all the lights are off."),
    ({"state": "off", "scope": "all"}, lights("off", "on"), "No, the desk lamp is on."),
    (
        {"state": "off", "scope": "all"},
        lights("off", "unknown"),
        "The kitchen light is off, but the desk lamp is not reporting.",
    ),
    (
        {"state": "on", "scope": "which"},
        lights("on", "on", "off"),
        "The kitchen light and the desk lamp are on.",
    ),
    ({"state": "on", "scope": "count"}, lights("on", "on", "off"), "2 are on."),
    ({"state": "on", "scope": "count"}, lights("on", "off"), "1 is on."),
    (
        {"about": "temperature"},
        [reading("sensor.freezer", "-18.04", unit_of_measurement="°C")],
        "The freezer temperature is -18 °C.",
    ),
    (
        {"about": "temperature"},
        [reading("climate.hall", "heat", current_temperature=20, temperature=23, temperature_unit="°C")],
        "The thermostat reads 20 °C.",
    ),
    ({"about": "humidity"}, [reading("climate.hall", "heat")], "The thermostat doesn't report humidity."),
    ({"about": "weather"}, [WEATHER], "It's -0.5 °C and partly cloudy."),
    ({"about": "temperature"}, [WEATHER], "It's -0.5 °C outside."),
    ({"about": "humidity"}, [WEATHER], "The humidity outside is 80%."),
    (
        {"about": "items"},
        [reading("todo.shopping", "3", items=["eggs", "milk", "tea"])],
        "The shopping list has eggs, milk and tea.",
    ),
    ({"about": "items"}, [reading("todo.shopping", "0", items=[])], "The shopping list is empty."),
    (
        {},
        [reading("calendar.family", "off", message="Dentist", start_time="2027-01-04 09:30:00")],
        "The family calendar has Dentist, 9:30 AM on Monday, January 4.",
    ),
]


@pytest.mark.parametrize(("sentence", "came"), OUTCOMES.items())
def test_an_outcome_is_worded_from_its_read_back(sentence, came):
    assert wording.outcomes([came]) == sentence


@pytest.mark.parametrize(("asked", "readings", "sentence"), ANSWERS)
def test_a_question_is_answered_from_the_readings(asked, readings, sentence):
    assert wording.answer(Look(entities=[each.entity_id for each in readings], **asked), readings) == sentence


def test_a_sensors_time_is_said_in_the_houses_zone():
    text = wording.answer(Look(entities=["sensor.alarm"]), [reading("sensor.alarm", "2027-01-02T12:53:00Z")])
    clauses = Clauses("en")
    assert "one fifty-three" in " ".join(clause.text for clause in clauses.feed(text) + clauses.finish())


def test_only_a_bad_ending_is_announced_late():
    assert wording.late(outcome("close_cover", result("cover.blinds", "closed"))) == ""
    stalled = result("cover.blinds", "closing", "UNCONFIRMED", "timeout")
    assert wording.late(outcome("close_cover", stalled)) == "The blinds are still closing."


def test_what_could_not_be_put_back_is_named():
    assert wording.stuck(["cover.blinds"]) == "I couldn't put the blinds back as they were."


def test_the_time_and_date_are_local():
    now = datetime(2027, 1, 2, 23, 5, tzinfo=UTC)
    assert wording.tell(Tell(subject="time"), now) == "It's 12:05 AM."
    assert wording.tell(Tell(subject="date"), now) == "It's Sunday, January 3."


def test_namesakes_are_told_apart_by_room():
    assert wording.decline(Decline(reason="ambiguous", candidates=["light.office", "light.hall"])) == (
        "The office ceiling light or the hall ceiling light?"
    )


def test_stock_holds_the_very_sentences_that_turns_produce():
    stock = wording.stock()
    assert stock[: len(get_args(Phrase))] == [wording.phrase(key) for key in get_args(Phrase)]
    assert {"The kitchen light is on.", "The office lights are off.", "The blinds are closing."} <= set(stock)


def test_a_large_house_gets_short_sentences_and_a_bounded_stock():
    entities = [Entity(id=f"light.l{n}", name=f"Lamp {n}") for n in range(5000)]
    large = Wording("en", Inventory(entities=entities))
    results = [result(each.id, "off") for each in entities[1:]]
    failed = result("light.l0", None, "FAILED", "unavailable")
    assert large.outcomes([outcome("turn_off", failed, *results)]) == (
        "4999 lights are off, but lamp 0 is unavailable."
    )
    assert len(set(large.stock())) == 200


IDS = st.sampled_from([each[0] for each in ENTITIES])
KEYS = st.sampled_from(
    [
        "brightness",
        "temperature",
        "current_position",
        "position",
        "items",
        "item",
        "color_name",
        "start_time",
        "message",
    ]
)
DATA = st.dictionaries(
    KEYS, st.none() | st.integers() | st.text(max_size=4) | st.lists(st.integers(), max_size=2)
)
STATES = st.sampled_from(["on", "off", "open", "unknown", "1e999", "0001-01-01T00:00Z"]) | st.text(max_size=4)


@given(IDS, STATES, DATA, st.sampled_from(get_args(Grade)), st.none() | st.sampled_from(get_args(Cause)))
def test_any_reading_makes_a_sentence(entity, state, data, grade, cause):
    graded = result(entity, state or None, grade, cause, list(data), **data)
    assert wording.outcomes([outcome("turn_on", graded, **data)]).endswith(".")
    for about in ("state", "temperature", "weather", "items"):
        look = Look(entities=[entity], about=about, state="on")
        assert wording.answer(look, [reading(entity, state, **data)]).endswith(".")


@given(st.sampled_from(["UNCONFIRMED", "FAILED"]), st.none() | st.sampled_from(get_args(Cause)))
def test_a_hopeful_reading_is_not_success_without_the_grade(grade, cause):
    sentence = wording.outcomes([outcome("turn_on", result("light.kitchen", "on", grade, cause))])
    assert "is on." not in sentence
