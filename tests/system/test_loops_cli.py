"""`lares loops`, `lares inbox` and their API, against a running hub with the demo house."""

import json
import os
import pty
import re
import subprocess
from datetime import UTC
from pathlib import Path
from types import SimpleNamespace

import pytest

from lares.runtime.trouble import Trouble
from lares.web.loops.desk import Desk
from lares.web.loops.file import parse
from lares.web.loops.importing import Importing
from lares_contracts.base import now
from lares_contracts.guard import Challenges
from lares_contracts.loops import Loop, LoopReport, SaveLoop, WorkLoop
from tests.rig.broker import until
from tests.rig.demo_loops import BACK_DOOR, LAMP, LOCK, clear, listed, make, poke

MANUAL = Path(__file__).parents[2] / "docs" / "managing-loops.md"
EXAMPLE = re.search(r"```yaml\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
OPENS = {"kind": "becomes", "conditions": [{"entities": [BACK_DOOR], "states": ["on"]}]}
LIGHT = {"trigger": OPENS, "actions": [{"kind": "do", "service": "light.turn_on", "entities": [LAMP]}]}
UNLOCK = {"trigger": OPENS, "actions": [{"kind": "do", "service": "lock.unlock", "entities": [LOCK]}]}


@pytest.fixture
def hub(running_hub):
    running_hub.say("turn off the workshop lamp", new=True)
    clear(running_hub)
    yield running_hub
    clear(running_hub)


def saved(tmp_path, text):
    (path := tmp_path / "my loops.yaml").write_text(text)
    return path


def hourly(count):
    return "".join(f"- {{trigger: {{seconds: {n + 1} h}}, actions: notify}}\n" for n in range(count))


def refusal(done):
    assert done.returncode == 1 and len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


async def test_the_manuals_example_is_imported_fires_and_is_found_in_the_inbox_and_the_log(hub, tmp_path):
    assert (hub.cli("loops", "list", "--json"), hub.cli("inbox", "list", "--json")) == ("[]\n", "[]\n")
    assert hub.cli("loops", "import", saved(tmp_path, EXAMPLE)) == "Added 3 loops.\n"
    hot, _, morning = json.loads(hub.cli("loops", "list", "--json"))
    assert (hot["name"], hot["health"], morning["state"]) == ("Hot workshop", "ok", "paused")
    assert "workshop lamp" in hot["text"].lower()

    hub.say("turn on the workshop lamp")
    hub.cli("demo", "set", "sensor.kitchen_temperature", "31")
    await until(lambda: hub.state(LAMP) == "off" and listed(hub, "inbox"))
    assert f"loop {hot['id']}" in hub.cli("log", LAMP).splitlines()[0]
    assert "workshop lamp" in hub.cli("inbox", "read").lower()
    assert [item["read"] for item in listed(hub, "inbox")] == [True]
    assert "fired   1, last at" in hub.cli("loops", "show", hot["id"])


def test_an_export_restores_the_same_loops_and_never_doubles_them(hub, tmp_path):
    def essence():
        return [[loop[key] for key in ("rule", "maker", "said", "state")] for loop in listed(hub)]

    hub.api.post("/loops/import", content=EXAMPLE).raise_for_status()
    soon = {"trigger": {"kind": "once", "at": "2099-01-01T09:00:00Z"}, "actions": [{"kind": "notify"}]}
    make(hub, soon, said="no: «07:00»", maker={"person": "alex", "language": "ca"})
    before, file = essence(), tmp_path / "all.yaml"
    hub.cli("loops", "export", file)
    assert hub.cli("loops", "import", file) == "Added 0 loops, and skipped 4.\n"
    clear(hub)
    hub.api.post("/loops/import", content=file.read_bytes()).raise_for_status()
    assert essence()[:3] == before[:3] and essence()[3][1:] == before[3][1:]
    assert hub.api.get("/loops/export").content == file.read_bytes()


def test_more_loops_than_a_page_are_all_listed_in_the_files_order_with_their_words(hub):
    assert len(hub.api.post("/loops/import", content=hourly(260)).json()["added"]) == 260
    loops = listed(hub)
    assert [loop["rule"]["trigger"]["seconds"] // 3600 for loop in loops] == list(range(1, 261))
    assert len({loop["text"] for loop in loops}) == 260


def test_one_bad_loop_keeps_the_whole_file_out(hub, tmp_path):
    file = saved(tmp_path, EXAMPLE.replace("light.kitchen_light", "light.attic"))
    assert re.search(
        r"my loops.yaml, line \d+: light.attic does not", refusal(hub.run("loops", "import", file))
    )
    assert listed(hub) == []


async def test_an_import_that_fails_part_way_takes_back_what_it_stored(broker):
    loops, stored, deleted = broker.bus("loops"), [], []

    @loops.answers(SaveLoop)
    async def save(request):
        if not request.check_only:
            if len(stored) == 12:
                raise Trouble("The disk is full.")
            stored.append(Loop(id=len(stored), kind="rule", rule=request.rule, state="active", made=now()))
        return LoopReport(outcome="done", loops=stored[-1:])

    @loops.answers(WorkLoop)
    async def work(request):
        if request.order.verb == "list":
            return LoopReport(outcome="none")
        deleted.append(request.order.number)
        return LoopReport(outcome="done", loops=[stored[request.order.number]])

    await broker.connect(loops)
    web = await broker.connect(broker.bus("web"))
    desk, file = Desk(SimpleNamespace(bus=web, require=lambda *_: None, challenges=Challenges())), Path("a")
    with pytest.raises(Trouble, match=r"The disk is full\. Nothing was imported"):
        await Importing(desk, file).run(parse(file, hourly(30).encode(), UTC), yes=False, check=False)
    assert sorted(deleted) == list(range(12))


async def test_deleting_an_unconfirmed_rule_leaves_nothing_to_approve(hub):
    number = make(hub, UNLOCK)
    await until(lambda: listed(hub, "approvals"))
    hub.api.delete(f"/loops/{number}").raise_for_status()
    await until(lambda: not listed(hub, "approvals"))


def test_a_sentence_given_to_add_is_not_carried_out(hub):
    assert "lares ask 'turn on the workshop lamp'" in refusal(
        hub.run("loops", "add", "turn on the workshop lamp")
    )
    assert hub.state(LAMP) == "off"


def test_a_file_cannot_vouch_for_a_guarded_action(hub, tmp_path):
    file = saved(tmp_path, json.dumps([LIGHT, UNLOCK], indent=1))
    assert f"Guarded: lock.unlock on {LOCK}" in refusal(hub.run("loops", "import", file))
    assert listed(hub) == listed(hub, "approvals") == []

    for answer, states in (("n", []), ("y", ["active", "active"])):
        ours, theirs = pty.openpty()
        os.write(ours, f"{answer}\n".encode())
        command = [hub.program, "loops", "import", file]
        done = subprocess.run(command, env=hub.env, stdin=theirs, capture_output=True, text=True)
        os.close(ours), os.close(theirs)
        assert "unlock the front door" in done.stdout.lower()
        assert [loop["state"] for loop in listed(hub)] == states


async def test_a_guarded_rule_waits_under_approvals_and_approving_it_opens_nothing(hub):
    hub.say("lock the front door")
    await until(lambda: hub.state(LOCK) == "locked")
    answer = hub.api.post("/loops", json={"rule": UNLOCK})
    (waiting,), loop = answer.json()["waiting"], answer.json()["loop"]
    assert (answer.status_code, loop["state"]) == (202, "unconfirmed")
    await until(lambda: listed(hub, "approvals"))
    assert f"for a standing rule: {loop['text']}" in hub.cli("approvals")
    assert f"Loop {loop['id']} is set. Nothing was done" in hub.cli(
        "approvals", "approve", waiting["challenge"]
    )
    await until(lambda: listed(hub)[0]["state"] == "active")
    assert hub.state(LOCK) == "locked"
    poke(hub, BACK_DOOR, "on")
    await until(lambda: hub.state(LOCK) == "unlocked")


def test_a_mistake_in_the_editor_loses_neither_the_loop_nor_the_text(hub, tmp_path):
    number = make(hub, LIGHT, said="when the back door opens, turn on the workshop lamp", paused=True)
    editor = {"VISUAL": "sed -i s/workshop_lamp/desk_lmap/", "TMPDIR": str(tmp_path)}
    complaint = refusal(hub.run("loops", "edit", number, env=editor))
    (draft,) = tmp_path.glob("loop-*.yaml")
    assert "light.desk_lmap does not exist" in complaint and str(draft) in complaint
    assert listed(hub)[0]["rule"]["actions"][0]["entities"] == [LAMP]

    draft.write_text(draft.read_text().replace("lmap", "lamp"))
    assert "desk lamp" in hub.cli("loops", "edit", number, "--file", draft).lower()
    assert [(loop["id"], loop["state"], loop["said"]) for loop in listed(hub)] == [(number, "paused", None)]


def test_a_loop_is_checked_replaced_paused_resumed_and_deleted(hub):
    assert hub.api.post("/loops/check", json={"rule": UNLOCK}).json()["waiting"][0]["entities"] == [LOCK]
    assert listed(hub) == listed(hub, "approvals") == []
    number = make(hub, LIGHT, maker={"room": "office"})
    loop = hub.api.put(f"/loops/{number}", json={"rule": UNLOCK, "yes": True}).json()["loop"]
    assert (loop["id"], loop["state"], loop["maker"]["room"]) == (number, "active", "office")
    assert loop["rule"]["actions"][0]["service"] == "lock.unlock"
    for verb, states in (("pause", ["paused"]), ("resume", ["active"]), ("delete", [])):
        hub.cli("loops", verb, number)
        assert [loop["state"] for loop in listed(hub)] == states
    assert hub.api.get(f"/loops/{number}").status_code == 404


async def test_the_doctor_names_a_loop_whose_sensor_is_gone(hub):
    number = make(hub, LIGHT | {"name": "Porch"})
    poke(hub, BACK_DOOR, "unavailable")
    await until(lambda: listed(hub)[0]["health"] == "unavailable")
    assert f"Loop {number} (Porch): A device that it watches" in hub.run("doctor").stdout
