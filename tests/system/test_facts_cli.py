"""`lares memory` and `/api/memory`, on a whole hub."""

import json

import pytest

from lares.runtime import places
from lares.runtime.mqtt import Packet
from lares.runtime.service import Service
from lares.web.hub import Hub
from lares.web.service import wire
from lares_contracts.base import now
from lares_contracts.hearing import Heard
from lares_contracts.memory import Forgetting, Touched
from lares_contracts.turns import Began, Context
from tests.rig.broker import free_port, until
from tests.rig.residents import facts, forget_everything, holding, keep, living, texts


@pytest.fixture
def home(running_hub):
    with living(running_hub, "Ana", {"name": "Bo", "partner": "ana"}, "Cy") as hub:
        yield hub


def test_each_reader_lists_and_finds_what_is_theirs_to_read(home):
    assert json.loads(home.cli("memory", "list", "--json")) == []
    home.cli("memory", "add", "I take my coffee black", "--person", "Ana", "--pin", "--expires", "3d")
    keep(home, "We met in Girona", "ana", scope="couple")
    keep(home, "The bins go out on Monday")
    unknown = home.run("memory", "list", "--json")
    assert [row["text"] for row in json.loads(unknown.stdout)] == ["The bins go out on Monday"]
    assert "--person" in unknown.stderr
    assert [len(texts(home, person=name)) for name in ("ana", "bo", "cy")] == [3, 2, 1]
    assert "coffee black  (pinned; until" in home.cli("memory", "search", "coffee", "--person", "ana")
    assert "coffee" not in home.api.post("/memory/search?person=bo", json={"text": "coffee"}).text
    assert "Choose from: ana, bo, cy." in home.run("memory", "list", "--person", "anna").stderr


def test_a_fact_is_edited_restored_and_forgotten(home):
    first = keep(home, "My bike is red", "ana", key="bike")
    second = keep(home, "My bike is a green Brompton", "ana", key="bike")
    assert home.api.patch(f"/memory/{second}?person=bo", json={"text": "x"}).status_code == 404
    home.cli("memory", "edit", second, "My bike is blue", "--person", "ana")
    assert texts(home, person="ana") == ["My bike is blue"]
    home.cli("memory", "restore", first, "--person", "ana")
    assert texts(home, person="ana") == ["My bike is red"]
    other = keep(home, "I play the oboe", "ana")
    assert "--yes" in home.run("memory", "forget", first, other, "--person", "ana").stderr
    assert len(texts(home, person="ana")) == 2
    home.cli("memory", "forget", "--all", "--person", "ana", "--yes")
    assert texts(home, everyone=True, inactive=True) == []


def test_an_export_comes_back_as_it_was_and_twice_adds_nothing(home, tmp_path):
    def portable():
        rows = facts(home, everyone=True, inactive=True)
        words = {row["id"]: row["text"] for row in rows}
        return [
            row
            | {"id": None, "used": None, "successor": words.get(row["successor"])}
            | {"links": [words[n] for n in row["links"]]}
            for row in rows
        ]

    bins = keep(home, "The bins go out on Monday\nand «Thursday»", expires="2w")
    keep(home, "My bike is red", "ana", key="bike", links=[bins])
    keep(home, "My bike is green", "ana", key="bike", pinned=True)
    met = keep(home, "We met in Girona", "bo", scope="couple")
    home.api.patch(
        f"/memory/{bins}?everyone=true", json={"links": [met], "state": "archived"}
    ).raise_for_status()
    before = portable()
    for name in ("facts.json", "facts.jsonl"):
        home.cli("memory", "export", file := tmp_path / name, "--everyone")
        assert file.stat().st_mode & 0o777 == 0o600
        forget_everything(home)
        assert home.cli("memory", "import", file) == "Added 4 facts.\n"
        assert home.api.post("/memory/import", content=file.read_bytes()).json()["added"] == 0
        assert portable() == before


def test_an_import_is_all_or_nothing_across_pages(home):
    rows = "".join(f'{{"text": "Jar {number} holds beans", "shelf": 1}}\r\n' for number in range(1001))
    refused = home.api.post("/memory/import", content=rows + '{"text": ""}')
    assert "line 1002" in refused.json()["detail"] and not facts(home)
    home.api.put("/settings/guard.pin", json={"value": "4821"}).raise_for_status()
    try:
        refused = home.api.post("/memory/import", content=rows + '{"text": "The door PIN is 4821"}')
    finally:
        home.api.delete("/settings/guard.pin")
    assert "Line 1002 may hold the PIN" in refused.json()["detail"] and not facts(home)
    done = home.run("memory", "import", "-", "--person", "cy", input=rows)
    assert (done.stdout, done.stderr.count("shelf")) == ("Added 1001 facts.\n", 1)
    assert len(json.loads(home.cli("memory", "list", "--json", "--person", "cy"))) == 1001


async def test_a_forgotten_phrase_is_nowhere_in_the_data_folder(home):
    told = home.say("remember that I hide the key under the zinnia pot", person="ana", new=True)["turn"]
    assert "zinnia" in home.say("what do you remember about me", person="ana")["reply"]
    assert "zinnia" in home.cli("trace", told, "--person", "ana")
    shown = home.cli("trace", told, "--person", "bo")
    assert "zinnia" not in shown + json.dumps(home.trace()) and "--person ana" in shown and "Timings" in shown
    assert any(name.startswith("web.db") for name in holding(home, "zinnia"))
    home.say("forget that I hide the key under the zinnia pot", person="ana")
    assert texts(home, person="ana") == [] and "erased" in home.trace()["withheld"]
    await until(lambda: not holding(home, "zinnia"), 10)


async def test_what_was_forgotten_while_web_was_down_is_erased_when_it_returns(broker, monkeypatch):
    def held():
        return any(b"zinnia" in path.read_bytes() for path in (places.data() / "web").glob("web.db*"))

    monkeypatch.setenv("LARES_WEB_PORT", str(free_port()))
    monkeypatch.delenv("LARES_HOST", raising=False)
    before = Hub(Service("web")).traces
    for message in (
        Began(turn="t", context=Context(surface="text")),
        Heard(turn="t", revision=1, text="zinnia"),
    ):
        before.observe(Packet(message.topic, message.encode()))
    before.touch(Touched(turn="t"))
    memory = await broker.connect(broker.bus("memory"))
    memory.tell(Forgetting(last=now()))
    await memory.flush()
    assert held()
    wire(web := Service("web"))
    await broker.connect(web)
    await until(lambda: not held(), 10)


def test_an_imported_fact_is_forgotten_with_what_it_superseded(home):
    for colour in ("blue", "green", "blue", "red"):
        keep(home, f"My favourite colour is {colour}", "ana")
    export = json.dumps(facts(home, everyone=True, inactive=True))
    forget_everything(home)
    home.api.post("/memory/import", content=export).raise_for_status()
    (red,) = facts(home, person="ana")
    home.api.delete(f"/memory/{red['id']}?person=ana").raise_for_status()
    assert texts(home, everyone=True, inactive=True) == []


def test_a_search_leaves_out_what_is_unrelated(home):
    for text in ("I drink tea", "The spare key is under the mat", "My car is a Seat"):
        keep(home, text, "ana")
    found = home.api.post("/memory/search?person=ana", json={"text": "tea"}).json()["facts"]
    assert [fact["text"] for fact in found] == ["I drink tea"]
