"""What `web` makes of the turns that it overhears."""

from lares.web.activity import Activity, public
from lares_contracts.hearing import Heard, MicClosed, Resumed
from lares_contracts.settings import Settings
from lares_contracts.speech import Hushed, Played, Playing, Speaker, Synthesize
from lares_contracts.turns import Answer, Began, Context, Ended

SETTINGS = Settings(
    satellites=[{"id": "puck", "url": "wyoming://puck:1", "room": "hall"}],
    entities=[
        {"id": "light.owned", "owner": "ana"},
        {"id": "light.personal", "tier": "personal"},
        {"id": "light.guarded", "guard": "always"},
    ],
)
ANSWER = Answer(
    turn="t",
    heard="what was heard",
    reply="what was replied",
    persona="lares",
    route="command",
    actions=[
        {"entity_id": each.id, "service": "light.turn_on", "grade": "FAILED"} for each in SETTINGS.entities
    ],
)


def test_a_turns_event_holds_no_words_no_person_and_no_private_entity():
    assert public(ANSWER, Context(surface="text", room="hall", person="ana"), SETTINGS) == {
        "room": "hall",
        "route": "command",
        "grades": [{"entity_id": "light.guarded", "service": "light.turn_on", "grade": "FAILED"}],
    }


def test_a_room_follows_a_turn_that_is_amended_and_no_other_room_does():
    puck, activity = Speaker(via="satellites", device="puck"), Activity()
    for message, phase in [
        (Began(turn="typed", context=Context(surface="text", room="hall")), "idle"),
        (Began(turn="t", context=Context(surface="voice", room="hall")), "listening"),
        (Heard(turn="t", revision=1, text="lights on"), "thinking"),
        (Synthesize(turn="t", say="a", seq=0, text="On.", to=puck), "thinking"),
        (Playing(say="a"), "speaking"),
        (Resumed(turn="t", revision=2), "speaking"),
        (Hushed(say="a", to=puck), "listening"),
        (MicClosed(turn="t"), "thinking"),
        (Synthesize(turn="t", say="b", seq=0, text="Later.", to=puck), "thinking"),
        (Playing(say="b"), "speaking"),
        (Played(say="b", clauses=1), "idle"),
        (Ended(turn="t", reason="answered", answer=ANSWER), "idle"),
        (Playing(say="a"), "idle"),
    ]:
        activity.note(message)
        assert (activity.phase("hall", SETTINGS), activity.phase("attic", SETTINGS)) == (phase, "idle")
