"""Our own sentences, in `sentences/LANGUAGE-NAME.txt`, said in the houses of `sentences/houses.yaml`.

`# HOUSE ROOM` says where. Then each line is `SENTENCE | EFFECTS`, with `>>` between turns.
An effect is a word or a value, and the entities: `off lamp fan; 50 blind`. `-` means no action now.
"""

from functools import cache
from pathlib import Path

import yaml

from lares.intents.interpreter import Interpreter
from lares.intents.situation import Situation
from lares_contracts.house import Entity, Floor, Inventory, Room

FOLDER = Path(__file__).parent / "sentences"
WORDS = {
    "on": "turn_on open_valve", "off": "turn_off close_valve", "open": "open_cover", "close": "close_cover",
    "up": "volume_up increase_speed", "down": "volume_down decrease_speed", "start": "start_mowing",
    "dock": "return_to_base", "pause": "media_pause", "play": "media_play", "next": "media_next_track",
    "previous": "media_previous_track", "stop": "stop_cover",
}  # fmt: skip
SHORT = {service: word for word, services in WORDS.items() for service in services.split()}


@cache
def interpreter(name, language):
    """A house maps `room/floor` to `id[/class][=name]`."""
    rooms, entities = [], []
    for place, things in yaml.safe_load((FOLDER / "houses.yaml").read_text())[name].items():
        room, _, floor = place.partition("/")
        rooms += [Room(id=room, name=room.replace("_", " "), floor=floor or None)] if room != "none" else []
        for thing in things.split(", "):
            thing, _, called = thing.partition("=")
            entity, _, shape = thing.partition("/")
            called = called or entity.partition(".")[2].replace("_", " ")
            entities.append(
                Entity(
                    id=entity, name=called, room=room if room != "none" else None, device_class=shape or None
                )
            )
    floors = [Floor(id=floor, name=floor) for floor in {room.floor for room in rooms} if floor]
    people = [entity for entity in entities if entity.id.startswith("person.")]
    things = [entity for entity in entities if entity not in people]
    house = Inventory(floors=floors, rooms=rooms, entities=things, people=people, time_zone="Europe/Madrid")
    return Interpreter(house, language)


def effect(step):
    if step.kind != "do":
        return step.kind
    change = next(iter(step.nudge.values()), step.data.get("brightness_step_pct"))
    if change:
        return "up" if change > 0 else "down"
    service = step.service.partition(".")[2]
    return str(next(iter(step.data.values()), SHORT.get(service, service))).lower().replace(" ", "_")


def effects(steps):
    named = ((effect(step), getattr(step, "entities", ())) for step in steps)
    return {(word, entity.partition(".")[2]) for word, entities in named for entity in entities or (".",)}


def converse(house, language, room, turns):
    last, unfinished = (), None
    for text in turns:
        situation = Situation(room, last, "which" if unfinished else None, unfinished)
        last = interpreter(house, language).follow(text, situation).steps
        unfinished = (unfinished or text) if last and getattr(last[0], "reason", "") == "ambiguous" else None
    return last


def verdicts():
    for path in sorted(FOLDER.glob("*.txt")):
        house = room = None
        for line in filter(None, path.read_text().splitlines()):
            if line.startswith("#"):
                _, house, room = line.split()
                continue
            said, _, label = line.partition(" | ")
            steps = converse(house, path.stem[:2], room, said.split(" >> "))
            parts = [part.split() for part in label.split("; ") if part != "-"]
            wanted = {(word, name) for word, *names in parts for name in names or ("",)}
            done = effects(step for step in steps if step.kind == "do")
            right = effects(steps) == wanted if wanted else not done
            yield (
                path.stem,
                right,
                not done <= wanted,
                not wanted,
                f"{room}: {line} -> {sorted(effects(steps))}",
            )
