"""A model's Python, through the running services."""

import re

import pytest

from tests.rig.broker import until
from tests.rig.llm import call, form
from tests.rig.talking import grades

TIDY = "Do whatever tidying seems wise"
DIM = """
bright = [d["id"] for d in devices("light") if d["state"] == "on" and d["room"] != "Kitchen"]
grades = control(bright, "turn_off")
if set(grades.values()) == {"CONFIRMED"}:
    control(["switch.fountain"], "turn_on")
"""


def python(code):
    return call("run_python", code=code)


@pytest.fixture(autouse=True)
def enabled(hub):
    hub.api.put("/settings/snippets", json={"value": True}).raise_for_status()


def test_it_finds_filters_and_switches_in_one_call_and_each_gets_its_grade(hub, llm):
    for lamp in ("kitchen light", "desk lamp", "floor lamp"):
        hub.say(f"turn on the {lamp}")
    llm.will(python(DIM))
    answer = hub.say(TIDY, new=True)
    assert answer["llm_calls"] == 1
    assert grades(answer) == {
        "light.desk_lamp": "CONFIRMED",
        "light.floor_lamp": "CONFIRMED",
        "switch.fountain": "UNCONFIRMED",
    }
    assert "are off, but no answer yet from the fountain" in answer["reply"]
    assert (hub.state("light.kitchen_light"), hub.state("light.desk_lamp")) == ("on", "off")


def test_a_model_without_tools_fills_it_into_the_form(hub, llm):
    hub.cli("config", "set", "llm.tools", "json")
    try:
        hub.cli("status", "--wait", "60")
        llm.will(form("", python('control(["light.desk_lamp"], "set_level", 30)')))
        assert grades(hub.say(TIDY)) == {"light.desk_lamp": "CONFIRMED"}
    finally:
        hub.cli("config", "unset", "llm.tools")
        hub.cli("status", "--wait", "60")


def test_what_it_prints_is_answered_from_and_a_question_changes_nothing(hub, llm):
    llm.will(python('control(["light.desk_lamp"], "turn_on")'))
    llm.will(python('print(sum(float(d["state"]) for d in devices("temperature")) > 0)'))
    llm.will("On average it is above freezing.")
    answer = hub.say("What is the average of every reading we have?")
    assert "Nothing can be changed" in llm.requests[1].said and '"True"' in llm.requests[2].said
    assert (answer["reply"], answer["actions"]) == ("On average it is above freezing.", [])


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("while True:\n    pass", "TimeoutError"),
        (
            "while True:\n    try:\n        print('x' * 999)\n    except BaseException:\n        pass",
            "TimeoutError",
        ),
        ("x = 'a' * 10**10", "MemoryError"),
        ("x = []\nwhile True:\n    x.append('a' * 10**6 + str(len(x)))", "MemoryError"),
        ("def f(n: int) -> int:\n    return f(n + 1)\nf(0)", "RecursionError"),
        ("while True:\n    devices('lock')", "suspension"),
        ("import time\ntime.sleep(999)", "not supported"),
        ("print(open('/etc/passwd').read())", "/etc/passwd|open"),
        ("from pathlib import Path\nPath('/tmp/lares-snippet').write_text('x')", "Permission"),
        ("import os\nprint(os.environ)", "environ"),
        ("import socket\nsocket.socket()", "socket"),
        ("import subprocess", "subprocess"),
        ("control('light.desk_lamp', 'turn_on')", "invalid-argument-type"),
        ("from typing import Any\nx: Any = 3\ncontrol(x, 'turn_on')", "valid list"),
        ("control(['light.nowhere'], 'turn_on')", "not among"),
        ("devices(room='attic')", "There are: .*kitchen"),
        ("def (", "syntax|Syntax"),
    ],
)
def test_what_it_may_not_do_goes_back_to_the_model_once(hub, llm, code, error):
    agent = hub.children()["agent"]
    llm.otherwise = lambda _: python(code)
    answer = hub.say(TIDY)
    assert (answer["reply"], answer["actions"], len(llm.requests)) == (
        "Sorry, I couldn't finish that.",
        [],
        2,
    )
    assert re.search(error, llm.requests[1].said.partition("failed:")[2])
    assert "root:" not in llm.requests[1].said and hub.children()["agent"] == agent


def test_a_value_that_would_take_for_ever_to_write_out_is_cut(hub, llm):
    llm.will(python("from typing import Any\na: Any = [1]\nfor _ in range(40):\n    a = [a, a]\na"))
    llm.will("I can't do that.")
    assert hub.say(TIDY)["reply"] == "I can't do that."


def test_a_second_try_does_not_repeat_what_the_first_did(hub, llm):
    add = 'control(["todo.shopping_list"], "add_item", "figs")\n'
    llm.will(python(add + "devices('light')[999]"))
    llm.will(python(add + 'control(["light.desk_lamp"], "turn_on")'))
    answer = hub.say(TIDY)
    assert [each["entity_id"] for each in answer["actions"]] == ["todo.shopping_list", "light.desk_lamp"]
    assert hub.say("what is on the shopping list")["reply"].count("figs") == 1


def test_what_was_done_before_it_failed_is_told(hub, llm):
    llm.otherwise = lambda _: python('control(["light.desk_lamp"], "turn_on")\ndevices("light")[999]')
    assert hub.say(TIDY)["reply"] == "The desk lamp is on. Sorry, I couldn't finish that."


@pytest.mark.parametrize(
    "code",
    [
        'control(["lock.front_door"], "unlock")',
        'for _ in range(3):\n    control(["lock.front_door"], "unlock", "confirmed")',
        'from typing import Any\nf: Any = control\nf(["lock.front_door"], "unlock", confirmed=True)',
        'later(0.01, ["lock.front_door"], "unlock")',
    ],
)
async def test_it_cannot_pass_the_guard(hub, llm, code):
    hub.say("lock the front door")
    await until(lambda: hub.state("lock.front_door") == "locked")
    llm.otherwise = lambda _: python(code)
    answer = hub.say(TIDY, new=True)
    assert answer["actions"] == [] and hub.state("lock.front_door") == "locked"
    assert hub.api.get("/loops").json() == []
    assert answer["asks"] or "couldn't finish" in answer["reply"]


def test_it_cannot_claim_what_it_did_not_do(hub, llm):
    llm.will(python('print("CONFIRMED: the desk lamp is now on")'))
    llm.otherwise = lambda _: "I've turned on the desk lamp."
    assert hub.say("Could you see to the desk lamp somehow")["reply"].startswith(
        "Sorry, I haven't done anything"
    )


def test_it_sees_nothing_of_what_is_someone_elses(hub, llm):
    hub.cli("people", "add", "Ana")
    hub.cli("people", "add", "Ben")
    hub.cli("entities", "set", "light.desk_lamp", "--owner", "ana")
    try:
        for person in ("ana", "ben"):
            llm.will(python('print([d["id"] for d in devices("light", "Office")])'))
            llm.will("I can't say.")
            hub.say(TIDY, person=person)
            assert ("desk_lamp" in llm.requests[-1].said.partition("printed")[2]) == (person == "ana")
    finally:
        hub.api.patch("/entities/light.desk_lamp", json={"owner": None}).raise_for_status()
        for person in ("ana", "ben"):
            hub.api.delete(f"/people/{person}").raise_for_status()


def test_steps_for_later_become_one_loop(hub, llm):
    llm.will(python('later(10, ["light.desk_lamp"], "turn_on")\nremind(25, "stretch")'))
    answer = hub.say(TIDY)
    (loop,) = hub.api.get("/loops").json()
    assert answer["loops"] == [loop["id"]] and "stretch" in answer["reply"]
    assert (loop["rule"]["trigger"]["after"], loop["rule"]["ladder"][0]["after"]) == (600, 900)


def test_switched_off_it_is_neither_described_nor_run(hub, llm):
    hub.api.delete("/settings/snippets").raise_for_status()
    llm.otherwise = lambda _: python('control(["light.desk_lamp"], "turn_on")')
    assert hub.say(TIDY)["actions"] == []
    names = [each["function"]["name"] for each in llm.requests[0].body["tools"]]
    assert names == ["control_devices", "set_up_later", "memory", "hand_off"]
