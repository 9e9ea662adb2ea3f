"""Tracking and the gate, on a made-up clock."""

import random

import pytest

from lares.presence import views
from lares.presence.gate import may_hear
from lares.presence.habits import Habits
from lares.presence.layout import Layout, plain
from lares.presence.tracking import Tracker
from lares_contracts.house import Entity, Inventory, Room
from lares_contracts.presence import MayHear
from lares_contracts.sensing import Sensor
from lares_contracts.settings import Settings
from tests.bench import presence as bench
from tests.bench.presence_days import MONDAY

ROOMS = ("office", "kitchen", "den", "hall")
INVENTORY = Inventory(rooms=[Room(id=room, name=room.title()) for room in ROOMS])


def person(name, tracked=True):
    entity = f"person.{plain(name)}"
    return Sensor(id=entity, name=name, kind="person", person=entity if tracked else None)


ZONES = [
    Sensor(id=f"binary_sensor.{room}", name=room, kind="motion" if room == "hall" else "radar", room=room)
    for room in ROOMS
]
BEACON = Sensor(id="sensor.ben_area", name="Area", kind="beacon", person="person.ben")
FOUND = [*ZONES, person("Ana"), person("Ben"), BEACON]


class Home:
    def __init__(self, found=FOUND, people=("ana", "ben"), inventory=INVENTORY, out=(), **settings):
        people = [{"id": one, "name": one.title()} if isinstance(one, str) else one for one in people]
        self.layout = Layout(Settings(people=people, **settings), inventory, found)
        self.tracker, self.now = Tracker(self.layout, Habits()), MONDAY + 9 * 3600
        self.tracker.live = True
        for one in found:
            state = "off" if one.room else "home" if one.kind == "person" and one.person else "unknown"
            self.set(one.id, "not_home" if one.name in out else state)

    def set(self, entity, state):
        self.tracker.report(entity if "." in entity else f"binary_sensor.{entity}", state, self.now)
        self.wait(1)

    def wait(self, seconds):
        self.now += seconds
        self.tracker.advance(self.now)

    def hear(self, room, who=None):
        self.tracker.hear(room, who, self.now)
        self.wait(1)

    def enter(self, room, who):
        self.set(room, "on")
        self.hear(room, who)

    def place(self, who):
        place = views.whereabouts(self.tracker, self.now).people[who]
        return place.room, place.confidence

    def room(self, room):
        return views.whereabouts(self.tracker, self.now).rooms[room].state

    def doubt(self, privacy="personal", room="office", **more):
        verdict = may_hear(self.tracker, MayHear(room=room, person="ana", privacy=privacy, **more), self.now)
        assert verdict.why
        return verdict.doubt

    def notes(self):
        return " ".join(filter(None, views.notes(self.tracker, self.now).values()))


def apart(**settings):
    home = Home(**settings)
    home.set("office", "on")
    home.enter("kitchen", "ben")
    home.hear("office", "ana")
    return home


def test_confidence_holds_then_halves_then_is_unknown():
    home = Home(found=())
    home.hear("office", "ana")
    for minutes, expected in ((14, ("office", 95)), (46, ("office", 47)), (60, (None, 0))):
        home.wait(minutes * 60)
        assert home.place("ana") == expected


def test_the_anchors():
    home = Home(out=["Ben"])
    home.set("office", "on")
    assert (home.place("ana"), home.place("ben")) == (("office", 100), (None, 95))
    home.wait(600)
    home.set("person.ben", "home")
    home.set("hall", "on")
    assert home.place("ben") == ("hall", 95)

    home = Home()
    home.enter("office", "ana")
    home.set("den", "on")
    assert home.place("ben") == ("den", 85)


def test_a_radar_has_an_off_delay_and_nothing_else_shows_a_vacant_room():
    home = Home()
    for state in ("on", "off"):
        home.set("office", state)
        home.set("hall", state)
    home.set("den", "unavailable")
    assert home.room("office") == "occupied" and home.tracker.due(home.now) < home.now + 60
    home.wait(60)
    assert [home.room(room) for room in ("office", "hall", "den")] == ["vacant", "unknown", "unknown"]


def walk(home, *into):
    home.enter("office", "ana")
    home.wait(200)
    for room in into:
        home.set(room, "on")
    home.set("office", "off")
    home.wait(61)
    found = home.place("ana")
    for room in into:
        home.set(room, "off")
    home.wait(200)
    return found


def test_a_walk_is_followed_and_a_habit_breaks_a_tie(tmp_path):
    home = Home(people=("ana", "ben", "cai"))
    assert walk(home, "kitchen", "den")[0] == "office"
    assert [walk(home, "den") for _ in range(3)] == [("den", 80)] * 3
    assert walk(home, "kitchen", "den") == ("den", 50)

    home.tracker.habits.save(file := tmp_path / "habits.json")
    habits = Habits.load(file)
    found = [
        habits.likeliest("ana", "office", home.tracker.clock(home.now + hours * 3600), ROOMS)
        for hours in (24, 6, 5 * 24)
    ]
    assert found == ["den", None, None]
    assert habits.keep_only(["ben"]) and not habits.keep_only(["ben"])
    file.write_text('{"ana": 3')
    assert not Habits.load(file).keep_only([])


@pytest.mark.parametrize(
    ("settings", "personal", "intimate"),
    [
        ({"people": ["ana"]}, None, None),
        ({"people": ["ana"], "guest_mode": True}, "guest", "guest"),
        ({"people": ["ana", {"id": "gus", "name": "Gus", "role": "guest"}]}, "guest", "guest"),
        ({}, "unsure", "unsure"),
        ({"presence": {"shared": True}}, None, "unsure"),
        ({"people": ["ben"]}, "unsure", "unsure"),
    ],
)
def test_a_home_with_no_sensors(settings, personal, intimate):
    home = Home(found=(), **settings)
    home.tracker.go_blind(home.now)
    assert [home.doubt(tier) for tier in ("ambient", "personal", "intimate")] == [None, personal, intimate]
    assert not home.notes()


@pytest.mark.parametrize(
    ("persons", "doubt"),
    [
        ([person("Ana García")], None),
        ([person("Admin", tracked=False)], None),
        ([person("Ana"), person("Baby", tracked=False)], "unsure"),
        ([person("Ana"), person("Lodger")], "overheard"),
    ],
)
def test_home_assistants_other_persons_could_hear_even_where_residents_share(persons, doubt):
    assert Home(found=persons, people=["ana"], presence={"shared": True}).doubt() == doubt


def test_persons_still_count_while_home_assistant_has_yet_to_answer():
    stored = Inventory(people=[Entity(id=f"person.{name}", name=name) for name in ("ana", "ben")])
    assert Home(found=(), people=["ana"], inventory=stored).doubt() == "unsure"


def test_the_gate_shuts_at_once_and_opens_slowly():
    home = Home(out=["Ben"])
    assert home.doubt() is None
    home.set("person.ben", "home")
    assert home.doubt() == home.doubt(present=True) == "overheard"
    home.set("person.ben", "not_home")
    assert home.doubt() == "unsure"
    home.wait(600)
    assert (home.doubt(), home.doubt("intimate")) == (None, "unsure")
    home.hear("den", "ben")
    assert home.doubt()


def test_a_silent_tracker_or_house_is_not_an_empty_one():
    home = Home(out=["Ben"])
    home.set("person.ben", "unavailable")
    assert home.doubt() == "unsure"
    home = Home(out=["Ben"])
    home.tracker.go_blind(home.now)
    assert home.doubt() == "unsure"


def test_nothing_is_said_to_someone_who_is_not_there():
    assert Home(out=["Ana", "Ben"]).doubt() == "absent"
    home = Home(out=["Ben"])
    home.set("den", "on")
    assert home.doubt() == "absent"


def test_the_only_one_at_home_is_alone_unless_the_sensors_show_more():
    home = Home(out=["Ben"])
    home.set("hall", "on")
    home.set("office", "on")
    assert home.doubt() is None
    home.set("hall", "off")
    home.wait(300)
    home.hear("den")
    assert home.doubt(present=True) == "unsure"
    home.wait(300)
    home.set("den", "on")
    home.wait(200)
    home.set("den", "off")
    home.wait(200)
    assert home.doubt() == "unsure"
    home.wait(200)
    assert (home.doubt(), home.doubt("intimate")) == (None, "unsure")


@pytest.mark.parametrize(
    "change",
    [
        ("kitchen", "off"),
        ("kitchen", "unavailable"),
        ("hall", "on"),
        (BEACON.id, "Office"),
        (BEACON.id, "Den"),
    ],
)
def test_another_is_out_of_earshot_only_while_all_holds(change):
    home = apart()
    assert home.doubt() is home.doubt("intimate") is None
    home.set(*change)
    assert home.doubt()


def test_with_few_sensors_a_voice_elsewhere_soon_proves_nothing():
    covered, bare = apart(), apart(found=[one for one in FOUND if one.room not in ("hall", "den")])
    assert bare.doubt() is None
    for home in (covered, bare):
        home.wait(120)
    assert (covered.doubt(), bare.doubt()) == (None, "overheard")


@pytest.mark.parametrize(("elsewhere", "doubt"), [(600, None), (20, "overheard")])
def test_a_beacon_vouches_for_a_walk_and_not_for_a_flicker(elsewhere, doubt):
    home = Home()
    home.set("office", "on")
    home.set(BEACON.id, "Kitchen")
    home.set(BEACON.id, "Den")
    home.wait(elsewhere)
    home.set("kitchen", "on")
    home.set(BEACON.id, "Kitchen")
    home.wait(100)
    assert home.place("ben") == ("kitchen", 90) and home.doubt(present=True) == doubt


def test_two_who_may_have_changed_places_must_be_told_apart_again():
    home = apart()
    home.set("hall", "on")
    home.set("hall", "off")
    home.wait(100)
    assert home.doubt() == "unsure"
    assert home.doubt(present=True) is None and home.doubt("intimate", present=True) == "overheard"


@pytest.mark.parametrize(
    "room", [{"id": "office", "open_to": ["kitchen"]}, {"id": "kitchen", "open_to": ["office"]}]
)
def test_an_open_room_is_heard_both_ways(room):
    assert apart(rooms=[room]).doubt() == "overheard"


def test_the_owners_rules_and_what_is_left_to_mend():
    loose = Sensor(id="binary_sensor.loose", name="Loose", kind="motion")
    home = Home(found=[*ZONES, loose, person("Ana")])
    home.set("hall", "on")
    home.wait(3 * 3600)
    assert all(name in home.notes() for name in (loose.id, "Ben", "binary_sensor.hall"))
    assert home.room("hall") == "unknown"

    rules = [{"id": loose.id, "room": "hall", "kind": "radar"}, {"id": "binary_sensor.den", "ignore": True}]
    home = Home(found=[*FOUND, loose], sensors=rules)
    home.set("den", "on")
    home.set(loose.id, "off")
    assert (home.room("hall"), home.room("den"), home.notes()) == ("vacant", "unknown", "")


def test_whatever_the_sensors_say_nothing_passes_while_another_is_home_and_never_named():
    rng = random.Random(1)
    home = Home()
    for _ in range(1500):
        home.set(rng.choice(ROOMS), rng.choice(("on", "off", "off", "unavailable")))
        if rng.random() < 0.2:
            home.hear(rng.choice((*ROOMS, "nowhere")), rng.choice(("ana", None, "nobody")))
        home.wait(rng.expovariate(1 / 100))
        assert home.doubt(room=rng.choice(ROOMS), present=rng.random() < 0.5)
        room, confidence = home.place("ben")
        assert (room is not None) == (confidence >= 20)


@pytest.mark.parametrize("kind", bench.HOMES)
def test_on_simulated_days_no_resident_at_home_overhears(kind):
    tallies = [bench.live(kind, seed, 2) for seed in range(3)]
    assert not any(tally["resident"] for tally in tallies)
    assert any(tally["spoken"] for tally in tallies) == (kind != "no sensors")
