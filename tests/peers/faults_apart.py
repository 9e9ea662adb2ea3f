"""One hub with no internet and a small disk, through one fault after another. `test_faults.py` runs it."""

import random
import re
import socket
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from lares.runtime.vitals import databases_in
from tests.rig import isolation
from tests.rig.healing import eventually
from tests.rig.soak import LIGHT, PATIENCE, Soak, house, use
from tests.rig.soak_errands import errands
from tests.rig.soak_harms import HOUSE, Harm
from tests.rig.voices import speech

SEED, TYPED = 1, 24
ROUNDS = (
    [Harm("killed", "loops"), Harm("killed", "memory"), Harm("killed", "budget"), Harm("cut off", HOUSE, 2)],
    [Harm("killed", "broker"), Harm("frozen", "dispatcher", 1), Harm("frozen", HOUSE, 2)],
)
ASKED = errands(random.Random(SEED), TYPED * len(ROUNDS))
FULL = re.compile("disk is full|No space left")


@pytest.fixture(scope="module")
def firewall():
    return isolation.Firewall()


@pytest.fixture(scope="module")
def parts(firewall, tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    with isolation.small_disk(folder / "hub" / "data", 160), house(folder, ASKED) as parts:
        yield parts


def test_the_firewall_sees_what_leaves_loopback():
    firewall = isolation.Firewall()
    with socket.socket(type=socket.SOCK_DGRAM) as own:
        own.bind((isolation.OWN_ADDRESS, 0))
        with pytest.raises(PermissionError):
            own.sendto(b"", own.getsockname())
        assert firewall.tried() == {(isolation.OWN_ADDRESS, "udp", own.getsockname()[1])}


def test_all_that_is_local_works_and_nothing_else_is_tried(parts, firewall):
    hub, ha, llm = parts
    ha.call("light.turn_off", entity_id="light.kitchen_lights")
    recording = speech(0.3, "Turn on the kitchen lights.", 0.3).write(hub.folder / "in.wav")
    hub.ask("--audio", recording, "--out", "out.wav")
    assert ha.state("light.kitchen_lights") == "on" and (hub.folder / "out.wav").stat().st_size > 10_000

    hub.say("remember that the automobile is parked on level four")
    # With no word in common, so by the model and its index.
    eventually(lambda: hub.api.post("/memory/search", json={"text": "car"}).json()["facts"])
    assert hub.api.get(f"{hub.url}/", follow_redirects=True).is_success
    hub.cli("doctor")
    assert not firewall.tried()

    use(hub, llm)
    assert hub.say("tell me a story")["reply"] == "Once upon a time."
    assert not firewall.tried()


async def test_a_short_soak_breaks_no_promise(parts, firewall):
    async with Soak(*parts, firewall, random.Random(SEED)) as soak:
        for at, harms in enumerate(ROUNDS):
            await soak.round(ASKED[at * TYPED :][:TYPED], harms)
        await soak.audit()
    assert not soak.breaches and not firewall.tried()
    assert sum(each.acknowledged for each in ASKED) > TYPED / 2


def writes(api):
    """For each store: a way to write the nth thing, and where that shows."""

    def rule(n):
        return {"trigger": {"kind": "daily", "times": ["07:30"]}, "actions": [{"kind": "notify", "text": n}]}

    def persona(n):
        return {"file": f"{n}.yaml", "text": f"name: {n}\nprompt: You are terse.\n"}

    return {
        "/memory": lambda n: api.post("/memory", json={"text": f"The parcel {n} is in the shed"}),
        "/loops": lambda n: api.post("/loops", json={"rule": rule(n)}),
        "/tokens": lambda n: api.post("/tokens", json={"name": n}),
        "/people": lambda n: api.post("/people", json={"name": n}),
        "/personas": lambda n: api.post("/personas", json=persona(n)),
        "/settings": lambda n: api.put("/settings/llm.model", json={"value": f"openai/{n}"}),
    }


def empty_logs(data):
    """A database would otherwise go on writing over what is old in its log."""
    for path in (each for folder in data.iterdir() for each in databases_in(folder)):
        with closing(sqlite3.connect(path, timeout=60)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def names():
    return (f"kept{a}{b}{c}" for a in "abcdefgh" for b in "abcdefgh" for c in "abcdefghijklmnop")


def test_a_full_disk_is_named_loses_nothing_and_is_got_over(parts):
    hub, ha, llm = parts
    api, fresh, stores = hub.api, names(), writes(hub.api)
    kept, refused = {path: [] for path in stores}, {}

    def shown(path):
        everything = {"everyone": True, "inactive": True} if path == "/memory" else {}
        return api.get(path, params=everything).raise_for_status().text

    def until_refused(write):
        """A database's log may have room left in it, and what fits there is rightly taken."""
        for _ in range(500):
            top_up()
            if not (answer := write()).is_success:
                assert answer.status_code == 503 and FULL.search(answer.text), answer.text
                return
        pytest.fail("It was never refused.")

    def lights_work():
        ha.call("light.turn_off", entity_id=LIGHT)
        eventually(lambda: hub.state(LIGHT) == "off")
        return hub.say("turn on the bed light")["reply"] == "The bed light is on."

    def nothing_lost():
        for path in stores:
            text = shown(path)
            assert all(name in text for name in kept[path]) and refused[path] not in text, path

    def store(path):
        if (answer := stores[path](name := next(fresh))).is_success:
            kept[path].append(name)
        else:
            refused[path] = name
        return answer

    use(hub, llm, price=1)
    empty_logs(hub.data)
    with isolation.filled(hub.data) as top_up:
        for path in stores:
            until_refused(lambda path=path: store(path))
        snoozes = count(60)
        until_refused(lambda: api.post("/routines/bedtime/snooze", json={"seconds": next(snoozes)}))
        until_refused(lambda: api.get("/backup"))
        for sentence in ("remember that the key is under the mat", "remind me in two hours to bake"):
            assert FULL.search(hub.say(sentence)["reply"])
        # Until the ledger's log has no room either. No call is made that it does not hold.
        eventually(lambda: top_up() or "budget" in hub.say("tell me a story")["reply"])
        assert lights_work()
        nothing_lost()

        top_up()
        hub.stop()
        top_up()
        hub.start(wait=False)
        hub.cli("status", "--wait", str(PATIENCE))
        assert lights_work() and "Make room" in hub.run("doctor").stdout
        nothing_lost()

    assert hub.say("remember that the key is under the mat")["reply"].startswith("I'll remember")
    assert hub.say("tell me a story")["reply"] == "Once upon a time."
    assert api.get("/backup").is_success
    for path in stores:
        store(path).raise_for_status()
    nothing_lost()
