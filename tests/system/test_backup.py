"""A running hub's backup, restored into an empty folder."""

import asyncio
import gzip
import io
import json
import os
import signal
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from lares.runtime import sealing, snapshots
from lares.runtime.holdings import is_kept
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares.web.gathering import fetch
from lares_contracts.backup import PIECE_BYTES, SNAPSHOTS
from tests.rig.broker import until
from tests.rig.hub import Hub
from tests.rig.logins import PASSWORD, session

UNLOCK = {
    "trigger": {
        "kind": "becomes",
        "conditions": [{"entities": ["light.kitchen_light"], "states": ["on"]}],
    },
    "actions": [{"kind": "do", "service": "lock.unlock", "entities": ["lock.front_door"]}],
}
VIEWS = ("settings", "people", "personas", "tokens", "loops/export", "inbox", "rooms", "log", "traces/last")


async def test_a_folder_crosses_the_bus_in_pieces_and_only_to_web(broker):
    service = Service("wake")
    (service.folder / "word.onnx").write_bytes(content := os.urandom(9 * PIECE_BYTES + 1))
    snapshots.attach(service)
    await broker.connect(service)
    owner, overheard = broker.bus("owner"), []
    owner.observe(overheard.append)
    await broker.connect(owner)
    web = await broker.connect(broker.bus("web"))
    (holding,) = await fetch(web, "wake", spool := io.BytesIO())
    assert (holding.path, spool.getvalue() == content) == ("wake/word.onnx", True)
    assert not [packet for packet in overheard if "snapshot" in packet.topic]

    stale = await web.ask(SNAPSHOTS["wake"]())
    await web.ask(SNAPSHOTS["wake"]())
    with pytest.raises(Trouble, match="snapshot is gone"):
        await web.ask(SNAPSHOTS["wake"](snapshot=stale.snapshot, offset=PIECE_BYTES))


def furnish(hub):
    hub.cli("people", "add", "Ana")
    hub.cli("config", "set", "kasa.password", "open sesame")
    hub.cli("memory", "add", "My sister is Rosa", "--person", "ana")
    secret = hub.api.post("/memory", json={"text": "The safe is behind the zanzibar print"}).json()
    hub.api.delete(f"/memory/{secret['facts'][0]['id']}").raise_for_status()
    (hub.data / "web/personas/rosa.yaml").write_text("name: Rosa\nprompt: You are Rosa.\n")
    (hub.data / "wake/words/hey_rosa.onnx").write_bytes(os.urandom(2 * PIECE_BYTES))
    hub.say("turn off the kitchen light")
    (hub.folder / "loops.yaml").write_text(yaml.safe_dump(UNLOCK))
    hub.cli("loops", "import", "loops.yaml", "--yes")
    hub.say("remind me to water the ferns in 30 hours")
    return hub.cli("token", "create", "phone", "--person", "ana").split()[-1]


def views(hub):
    texts = {path: hub.api.get(f"/{path}").raise_for_status().text for path in VIEWS}
    return {path: text.replace(str(hub.data), "") for path, text in texts.items()}


def facts(hub):
    return {fact["id"]: fact for fact in json.loads(hub.cli("memory", "export", "--everyone"))}


@pytest.mark.spoken
def test_the_whole_house_comes_back_though_it_was_being_written_to(tmp_path):
    file, written, enough = tmp_path / "house.tar.gz", [], threading.Event()

    def write():
        while not enough.is_set():
            hub.api.post("/memory/import", content=f"Jar {len(written)} holds jam").raise_for_status()
            written.append(None)

    with Hub(tmp_path / "old") as hub, ThreadPoolExecutor() as pool:
        token = furnish(hub)
        before, first, writing = views(hub), facts(hub), pool.submit(write)
        try:
            hub.cli("status")
            earliest = len(written)
            hub.cli("backup", file)
            latest = len(written)
        finally:
            enough.set()
        writing.result()
        last = facts(hub)

        with tarfile.open(file) as tar:
            archived = set(tar.getnames())
        there = {str(path.relative_to(hub.data)) for path in hub.data.glob("*/**/*") if path.is_file()}
        of_services = {path for path in there if path.split("/")[0] not in ("broker", "owner")}
        assert archived == {"manifest.json", *filter(is_kept, of_services)}
        assert b"anzibar" not in gzip.decompress(file.read_bytes())

        assert "Stop it first" in hub.run("restore", file, "--replace").stderr
        elsewhere = {"LARES_DATA": str(tmp_path / "laptop"), "LARES_URL": hub.url}
        assert "owner's rights" in hub.run("backup", env=elsewhere | {"LARES_TOKEN": token}).stderr
        assert "Wrote" in hub.cli("backup", env=elsewhere | {"LARES_TOKEN": hub.token})
        login, pinned = session(hub, "ana"), hub.api.get("/certificate").json()["fingerprint"]
        laptop, secure = {"LARES_DATA": elsewhere["LARES_DATA"]}, hub.url.replace("http", "https")
        unpinned = hub.run("backup", env=laptop | {"LARES_URL": secure, "LARES_TOKEN": hub.token})
        assert unpinned.returncode and "certificate" in unpinned.stderr
        hub.cli("login", secure, "--fingerprint", pinned, env=laptop, input=f"ana\n{PASSWORD}\n")
        hub.cli("backup", tmp_path / "afar.tar.gz", env=laptop)
        sealed = io.BytesIO(hub.api.post("/backup", json={"passphrase": "correct horse"}).content)
        assert sealed.read(len(sealing.MAGIC)) == sealing.MAGIC
        assert b"open sesame" in gzip.decompress(b"".join(sealing.unseal(sealed, "correct horse")))

        os.kill(hub.children()["loops"], signal.SIGTERM)
        while (answer := hub.api.get("/backup")).is_success:
            pass
        assert answer.status_code == 503 and "loops service" in answer.json()["detail"]

    new = Hub(tmp_path / "new")
    new.cli("restore", file)
    with new:
        assert views(new) == before
        back = facts(new)
        assert back == dict(sorted(last.items())[: len(back)])
        assert earliest < latest and earliest <= len(back) - len(first) <= latest + 1
        word = "wake/words/hey_rosa.onnx"
        assert (new.data / word).read_bytes() == (hub.data / word).read_bytes()
        found = new.cli("memory", "search", "sister", env={"LARES_TOKEN": token})
        new.say("lock the front door")
        assert "Rosa" in found and new.state("lock.front_door") == "locked"
        new.say("turn on the kitchen light")
        asyncio.run(until(lambda: new.state("lock.front_door") == "unlocked"))

    new.cli("restore", tmp_path / "afar.tar.gz", "--replace")
    with new:
        assert facts(new) == last
        assert new.api.get("/certificate").json()["fingerprint"] == pinned
        assert new.api.get("/me", headers={"Authorization": f"Bearer {login}"}).json()["person"] == "ana"
