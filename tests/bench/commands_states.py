"""Judges home-assistant-datasets' cases by the states that they end in.

Each call is checked by `home`'s real rules, which also give its end state. Guarded calls count as confirmed.
"""

import colorsys
import copy
import json
from functools import cache

from lares.home import light
from lares.home.backend import Failed, Step
from lares.home.rules import rule_for
from lares.intents.interpreter import Interpreter
from lares_contracts.house import Entity, Floor, Inventory, Reading, Room, domain

RENAMED = {"target_temperature": "temperature", "current_valve_position": "current_position"}


def standing(name, fixture):
    attributes = {RENAMED.get(key, key): value for key, value in (fixture.get("attributes") or {}).items()}
    state = attributes.pop("native_value", fixture.get("state"))
    state = state["out"] if isinstance(state, dict) else state
    if isinstance(state, bool):
        state = (("closed", "open") if domain(name) in ("cover", "valve") else ("off", "on"))[state]
    return attributes | ({} if state is None else {"state": str(state)})


@cache
def inventory(path):
    plan = json.loads(path.read_text())
    floors = {area["floor"] for area in plan["areas"] if area.get("floor")}
    entities = [
        Entity(
            id=each["id"].lower(),
            name=each["name"],
            room=each.get("area"),
            device_class=(each.get("attributes") or {}).get("device_class", "").rpartition(".")[2].lower()
            or None,
        )
        for each in plan["entities"]
    ]
    return Inventory(
        floors=[Floor(id=name, name=name) for name in sorted(floors)],
        rooms=[Room(id=area["id"], name=area["name"], floor=area.get("floor")) for area in plan["areas"]],
        entities=entities,
    )


@cache
def home(path):
    plan = json.loads(path.read_text())
    rooms = {device["id"]: device.get("area") for device in plan.get("devices") or ()}
    return (
        Interpreter(inventory(path)),
        rooms,
        {each["id"].lower(): standing(each["id"], each) for each in plan["entities"]},
    )


def carry_out(step, now):
    rule, kind = rule_for(step), domain(step.entity)
    now.update({"state": rule.state[0]} if rule.state else {"state": "on"} if rule.not_state else {})
    now.update({rule.fields[key].reads: value for key, value in step.data.items() if rule.fields[key].reads})
    if kind == "light" and step.data:
        reading = Reading(entity_id=step.entity, state="on", attributes={"brightness": now.get("brightness")})
        if level := light.brightness(step.data, reading):
            now["brightness"] = level
        if "color_name" in step.data:
            hue, saturation = light.colour("color_name", step.data)
            now["rgb_color"] = [
                round(255 * part) for part in colorsys.hsv_to_rgb(hue / 360, saturation / 100, 1)
            ]
    elif kind in ("cover", "valve") and "position" in step.data:
        now["state"] = "open" if step.data["position"] else "closed"
    elif kind == "valve" and "current_position" in now:
        now["current_position"] = 100 if now["state"] == "open" else 0
    elif step.verb == "add_item":
        now["state"] = str(int(now.get("state", 0)) + 1)
    elif step.verb in ("media_next_track", "media_previous_track"):
        now["media_track"] = now.get("media_track", 0) + (1 if "next" in step.verb else -1)
    elif step.verb == "volume_mute":
        # The cases date from when Home Assistant could mute only by turning the volume right down.
        now.update({"volume_level": 0} if now.pop("is_volume_muted") else {})
    elif step.service == "fan.turn_on" and not step.data:
        now["percentage"] = 100
    elif step.service == "fan.turn_off":
        now["percentage"] = 0


def as_expected(case, start, end):
    for name, now in end.items():
        asked = standing(name, (case.get("expect_changes") or {}).get(name, {}))
        ignored = (case.get("ignore_changes") or {}).get(name) or ()
        wanted = start[name] | asked
        if domain(name) == "light" and now.get("state") == "off":  # A dark lamp has no brightness to compare.
            ignored = (*ignored, "brightness", "color_mode")
        # What follows from a state, such as a stopped fan's speed, is judged only where the case gives it.
        for key in (wanted.keys() if "state" in asked else wanted.keys() | now.keys()) - set(ignored):
            if now.get(key) != wanted.get(key):
                return False
    return True


def answered(case, steps, states):
    """By the facts that a reply would be worded from."""
    facts = set()
    for step in (step for step in steps if step.kind == "look"):
        found = [states[name].get("state") for name in step.entities]
        facts.update(found, [("no", "yes")[step.state in found]] if step.state else ())
    return not case.get("expect_response") or not facts.isdisjoint(case["expect_response"])


def verdicts(folder):
    for case in map(json.loads, (folder / "cases.jsonl").read_text().splitlines()):
        interpreter, rooms, states = home(folder / "homes" / f"{case['home']}.json")
        setup = case.get("setup") or {}
        start = {name: now | standing(name, setup.get(name, {})) for name, now in states.items()}
        end = copy.deepcopy(start)
        steps = interpreter.understand(case["sentence"], rooms.get(case.get("context_device"))).steps
        for step in (step for step in steps if step.kind == "do"):
            for name in step.entities:
                try:
                    carry_out(Step(step.service, name, step.data), end[name])
                except Failed:
                    continue
        fits = as_expected(case, start, end)
        idle = as_expected(case, start, start) and not case.get("expect_response")
        note = f"{case['sentence']} -> {steps}"
        yield case["set"], fits and answered(case, steps, end), not fits and end != start, idle, note
