"""`lares people`, and what a person's own token may do."""

import json

import httpx
import pytest

from lares.runtime import places
from lares.runtime.service import Service
from lares.web.service import wire
from lares_contracts.controls import Commanded
from tests.rig.broker import free_port, until
from tests.rig.residents import facts, keep, living, login, texts


@pytest.fixture
def home(running_hub):
    with living(
        running_hub, "Ana", {"name": "Bo", "partner": "ana"}, {"name": "Gus", "role": "guest"}
    ) as hub:
        yield hub


def standing(hub):
    return {person["id"]: (person["role"], person["partner"]) for person in hub.api.get("/people").json()}


def test_the_first_is_the_owner_and_partners_are_mutual(home):
    assert standing(home) == {"ana": ("owner", "bo"), "bo": ("resident", "ana"), "gus": ("guest", None)}
    home.cli("people", "set", "gus", "--role", "resident", "--partner", "Bo")
    assert standing(home) == {"ana": ("owner", None), "bo": ("resident", "gus"), "gus": ("resident", "bo")}
    for partner in ("ana", "nobody"):
        assert home.api.patch("/people/ana", json={"partner": partner}).is_client_error


def test_a_profile_is_personal_facts_that_read_as_sentences(home):
    home.cli("people", "set", "ana", "--profile", "schedule.bedtime", "23:00", "--relation", "sister", "Eva")
    home.api.patch("/people/ana/profile", json={"entries": {"Schedule.Bedtime": "22:30"}}).raise_for_status()
    assert sorted(texts(home, person="ana")) == ["My bedtime is 22:30.", "My sister is Eva."]
    assert texts(home, person="bo") == [] and "My sister is Eva." in home.cli("people", "show", "ana")
    home.api.patch("/people/ana/profile", json={"entries": {"schedule.bedtime": None}}).raise_for_status()
    assert texts(home, person="ana", inactive=True) == ["My sister is Eva."]
    assert "schedule" in home.api.patch("/people/ana/profile", json={"entries": {"bedtime": "1"}}).text


def test_the_next_person_of_that_name_inherits_nothing(home):
    keep(home, "I play the oboe", "ana")
    keep(home, "We met in Girona", "bo", scope="couple")
    old = login(home, "ana")
    turn = home.say("what time is it", person="ana")["turn"]
    refused = home.run("people", "remove", "ana")
    assert "1 fact," in refused.stderr and "--yes" in refused.stderr and "ana" in standing(home)
    home.cli("people", "remove", "ana", "--yes")
    home.api.post("/people", json={"name": "Ana"}).raise_for_status()
    assert (texts(home, person="ana"), texts(home, everyone=True)) == ([], ["We met in Girona"])
    assert standing(home)["bo"] == ("resident", None)
    assert home.api.get("/status", headers=old).status_code == 401
    assert home.api.get(f"/traces/{turn}", headers=login(home, "ana")).status_code == 404


def test_a_residents_token_is_that_person_and_nobody_else(home):
    token = home.cli("token", "create", "tablet", "--person", "bo").strip()
    bo = {"headers": {"Authorization": f"Bearer {token}"}}
    hers, turn = keep(home, "I play the oboe", "ana"), home.say("what time is it", person="ana")["turn"]
    home.api.post("/ask", json={"text": "remember that I keep bees"}, **bo).raise_for_status()
    home.say("what time is it", person="ana")
    (own,) = json.loads(home.cli("memory", "list", "--json", env={"LARES_TOKEN": token}))
    assert (own["owner"], own["scope"]) == ("bo", "personal")
    assert "bees" in home.api.get("/traces/last", **bo).json()["answer"]["heard"]
    for path in ("memory?person=ana", "memory?everyone=true", "people/ana", "people/ana/messages"):
        assert home.api.get(path, **bo).status_code == 403
    assert home.api.post("/ask", json={"text": "hello", "person": "ana"}, **bo).status_code == 403
    for path in (f"memory/{hers}", f"traces/{turn}"):
        assert home.api.get(path, **bo).status_code == 404
    home.api.post("/memory/forget", json={"facts": [hers]}, **bo)
    home.api.post("/memory/import", content='{"text": "I owe Bo", "owner": "ana"}', **bo).raise_for_status()
    assert [fact["id"] for fact in facts(home, person="ana")] == [hers]


def test_a_guests_token_confirms_nothing(home):
    gus = login(home, "gus")
    home.say("lock the front door")
    asked = home.api.post("/ask", json={"text": "unlock the front door", "yes": True}, headers=gus)
    assert "approval" in asked.json()["reply"]
    home.api.post("/ask", json={"text": "yes", "yes": True}, headers=gus).raise_for_status()
    assert home.state("lock.front_door") == "locked"


def test_a_guest_is_told_nothing_from_the_memory(home):
    keep(home, "The spare key is in the shed")
    question = {"text": "what do you remember about the spare key"}
    assert "shed" in home.say(**question, person="bo")["reply"]
    assert "shed" not in home.api.post("/ask", json=question, headers=login(home, "gus")).json()["reply"]


def test_messages_are_kept_only_once_that_is_turned_on(home):
    message = {"contact": "Eva", "text": "Dinner at eight?"}
    assert "memory.messages" in home.api.post("/people/ana/messages", json=message).text
    home.api.put("/settings/memory.messages", json={"value": True}).raise_for_status()
    try:
        home.api.post("/people/ana/messages", json=message).raise_for_status()
        kept = [home.api.get(f"/people/{name}/messages").json() for name in ("ana", "bo")]
    finally:
        home.api.delete("/settings/memory.messages")
    assert [[each["text"] for each in some] for some in kept] == [["Dinner at eight?"], []]


@pytest.fixture
async def web(broker, monkeypatch):
    """`web` alone, in a home where Ana lives."""
    monkeypatch.setenv("LARES_WEB_PORT", str(port := free_port()))
    monkeypatch.delenv("LARES_HOST", raising=False)
    wire(service := Service("web"))
    await broker.connect(service)
    headers = {"Authorization": f"Bearer {places.owner_token().read_text().strip()}"}
    async with httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{port}/api", headers=headers, trust_env=False
    ) as api:
        (await api.post("/people", json={"name": "Ana"})).raise_for_status()
        service.api = api
        yield service


async def test_nobody_is_removed_while_the_memory_is_down(web):
    refused = await web.api.delete("/people/ana?yes=true")
    assert refused.status_code == 503 and "memory service is not running" in refused.text
    assert len((await web.api.get("/people")).json()) == 1


async def test_home_assistant_cannot_end_guest_mode_where_that_opens_someones_facts(web, broker, caplog):
    home = await broker.connect(broker.bus("home"))

    async def switch(text, done):
        home.tell(Commanded(reader="web", key="guest_mode", text=text))
        await until(done)

    await switch("ON", lambda: web.settings.guest_mode)
    await switch("OFF", lambda: "one-person home" in caplog.text)
    assert (await web.api.get("/settings/guest_mode")).json()["value"] is True
    await web.api.post("/people", json={"name": "Bo"})
    await switch("OFF", lambda: not web.settings.guest_mode)


def test_the_first_resident_is_told_what_has_become_theirs(running_hub):
    with living(running_hub) as hub:
        hub.say("remember that I'm allergic to penicillin")
        assert "Ana now owns 1 fact" in hub.cli("people", "add", "Ana")
        assert hub.api.post("/people", json={"name": "Bo"}).json()["inherited"] == 0
        assert (texts(hub, person="ana"), texts(hub, person="bo")) == (["I'm allergic to penicillin"], [])


def test_a_guest_cannot_add_to_the_households_facts(home):
    refused = home.api.post("/memory?person=gus", json={"text": "The cat is fed", "scope": "household"})
    assert "is a guest" in refused.text and texts(home, everyone=True) == []


def test_talk_is_for_its_speaker_alone_to_trace_list_and_forget(home):
    def trace(turn, person):
        return home.api.get(f"/traces/{turn}", params={"person": person}).text

    command = home.say("what time is it", person="bo")["turn"]
    talk = home.say("I'm worried I have Pangolin disease", person="bo")["turn"]
    assert "Pangolin" in home.cli("memory", "whispers", "--person", "bo")
    assert "Pangolin" in trace(talk, "bo") and "Pangolin" not in trace(talk, "ana")
    assert "what time" in trace(command, "ana")
    assert home.api.get("/memory/whispers?person=bo", headers=login(home, "ana")).status_code == 403

    assert home.say("forget what I said about Pangolin disease", person="bo")["reply"] == "I've forgotten it."
    assert "Pangolin" not in home.api.get("/memory/whispers?person=bo").text + trace(talk, "bo")
    assert home.api.delete("/memory/whispers", headers=login(home, "bo")).json() == {"forgotten": 1}
