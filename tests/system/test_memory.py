"""The memory on a real broker, with the test as the dispatcher, the agent and web."""

import asyncio

import pytest

from lares.runtime.trouble import Trouble
from lares_contracts.facts import EditFact, ForgetFacts, ListFacts, ListWhispers, Reader, StoreFacts
from lares_contracts.memory import Exchanged, NewFact, RestoreMemory
from tests.rig.broker import until
from tests.rig.memory import PEOPLE, Callers, eventually, on_disk, texts


@pytest.fixture
async def house(broker):
    return await Callers(broker).start()


async def test_a_repeat_is_merged_and_a_change_supersedes(house):
    assert (await house.work("remember", "I drink tea")).outcome == "stored"
    assert (await house.work("remember", "I like jazz")).outcome == "stored"
    for _ in range(20):
        assert texts(await house.work("recall", "what do I drink")) == ["I drink tea"]
    repeats = await asyncio.gather(*(house.work("remember", "i drink tea.") for _ in range(3)))
    assert {report.outcome for report in repeats} == {"merged"}
    await house.work("remember", "I drink tea", person="ben")

    changed = await house.work("correct", "coffee", old="tea", tentative=True)
    assert (changed.outcome, texts(changed), changed.replaced[0].text) == (
        "replaced",
        ["I drink coffee"],
        "I drink tea",
    )
    assert texts(await house.recall("what do I drink")) == ["I drink coffee", "I like jazz"]
    assert await house.listed("ben") == ["I drink tea"]
    assert (await house.work("recall", "my favourite colour")).outcome == "none"
    assert (await house.work("correct", "red", old="blue", tentative=True)).outcome == "none"

    old = changed.replaced[0]
    to = NewFact(**old.model_dump(exclude={"id", "used", "successor"}) | {"state": "active"})
    await house.web.ask(EditFact(reader=Reader(person="ana"), fact=old.id, to=to))
    assert await house.listed() == ["I drink tea", "I like jazz", "I drink coffee"]


async def test_an_amended_turn_is_taken_back(house):
    await house.work("remember", "I live in Paris")
    assert (await house.work("remember", "I live in Rome", turn="t")).outcome == "replaced"
    await house.dispatcher.ask(RestoreMemory(turn="t", revision=1))
    assert await house.listed(inactive=True) == await house.listed() == ["I live in Paris"]
    with pytest.raises(Trouble, match="over"):
        await house.work("remember", "I live in Rome", turn="t")
    with pytest.raises(Trouble, match="question"):
        await house.work("remember", "I live in Rome", context={"question": True})


async def test_a_claim_adds_and_learns_nothing(house):
    await house.work("remember", "My locker is number 12")
    claim = {"person": None, "context": {"claimed": "ana"}}
    for text in ("My locker is number 12", "My locker is number 13"):
        report = await house.work("remember", text, pinned=True, **claim)
        assert (report.outcome, report.facts[0].id, report.facts[0].pinned, report.replaced) == (
            "stored",
            0,
            False,
            (),
        )
    for verb in ("recall", "forget"):
        assert (await house.work(verb, "my locker", **claim)).outcome == "who"
    assert await house.listed() == ["My locker is number 12", "My locker is number 13"]
    await until(lambda: len(house.touched) == 3)
    assert {each.person for each in house.touched} == {"ana"}


async def test_who_may_tell_and_undo_what(house):
    async def outcome(*order, **options):
        return (await house.work(*order, **options)).outcome

    assert await outcome("remember", "I like jazz", person=None) == "who"
    assert await outcome("remember", "The bins go out on Monday", person=None) == "stored"
    assert await outcome("remember", "The bins go out on Friday now", person=None) == "replaced"
    assert await outcome("remember", "The spare key is under the mat", scope="household") == "stored"
    assert await outcome("forget", "the spare key", person=None) == "not_yours"
    assert await outcome("recall", "the spare key", person="gus") == "none"
    assert await outcome("remember", "We met in Rome", scope="couple", person="cy") == "no_partner"
    assert await outcome("remember", "We met in Rome", scope="couple") == "stored"
    assert await outcome("recall", "Rome", person="ben") == "found"
    assert await outcome("forget", "the spare key", person="cy") == "forgotten"

    ana, ben, cy, gus = PEOPLE
    parted = [ana | {"partner": "cy"}, ben | {"partner": None}, cy | {"partner": "ana"}, gus]
    await house.configure(people=parted, guest_mode=True, guard={"pin": "stamp"})
    assert await outcome("recall", "Rome", person="cy") == "none"
    assert await outcome("recall", "the bins", person=None) == "who"
    assert await outcome("remember", "The door code is 4821") == "secret"
    assert await outcome("remember", "My locker code is 4821") == "stored"


async def test_what_is_forgotten_leaves_the_files(house):
    filler = [NewFact(text=f"Shelf {n} holds box {n * 7}", owner="ana", scope="personal") for n in range(300)]
    await house.work("remember", "My therapist is Quixley")
    await house.web.ask(StoreFacts(facts=filler, verbatim=True))
    await house.work("remember", "My therapist is Zorblatt now")
    await house.work("remember", "My therapist works on Fridays")
    for heard in ("Zorblatt was kind", "Lovely weather"):
        house.dispatcher.tell(
            Exchanged(turn="t", person="ana", persona="a", heard=heard, reply="Good", talk=True)
        )
    (house.folder / "memory.db.v2").write_text("Zorblatt")
    assert (await house.work("forget", "my dentist")).outcome == "none"
    assert (await house.work("forget", "my therapist")).outcome == "ambiguous"
    assert on_disk(house.folder, "zorblat") and on_disk(house.folder, "quixle")

    assert (await house.work("forget", "Zorblatt", sure=True)).outcome == "forgotten"
    assert not on_disk(house.folder, "zorblat") + on_disk(house.folder, "quixle")
    assert [each.heard for each in (await house.recall("hi", persona="b")).whispers] == ["Lovely weather"]
    await until(lambda: house.forgotten)

    gone = await house.web.ask(ForgetFacts(reader=Reader(person="ana"), facts=None))
    assert gone.total == 301 and not on_disk(house.folder, "lovely") + on_disk(house.folder, "therap")


async def test_past_the_cap_a_prompt_gets_the_pinned_the_best_and_their_links(house):
    filler = [NewFact(text=f"Shelf {n} holds box {n * 7}") for n in range(200)]
    await house.web.ask(StoreFacts(facts=filler, verbatim=True))
    await house.work("remember", "I am allergic to nuts", pinned=True)
    await house.work("remember", "My sister is Marta")
    await house.work("remember", "Marta collects stamps")
    recalled = texts(await house.recall("a present for my sister"))
    assert recalled[:2] == ["I am allergic to nuts", "My sister is Marta"]
    assert "Marta collects stamps" in recalled
    assert sum(map(len, texts(await house.recall("which shelf holds a box")))) <= 4 * 300


async def test_the_api_stores_all_or_nothing_and_hides_what_is_anothers(house):
    with pytest.raises(Trouble, match="Fact 2 is personal, so it needs an owner"):
        await house.web.ask(StoreFacts(facts=[NewFact(text="One"), NewFact(text="Two", scope="personal")]))
    own = {"owner": "ana", "scope": "personal", "group": "schedule", "key": "bedtime"}
    facts = [
        NewFact(text="Early", **own),
        NewFact(text="Late", **own),
        *[NewFact(text="The cat is grey")] * 2,
    ]
    reports = (await house.web.ask(StoreFacts(facts=facts))).reports
    assert [report.outcome for report in reports] == ["stored", "replaced", "stored", "merged"]
    late, cat = reports[1].facts[0].id, reports[2].facts[0].id
    await house.web.ask(
        EditFact(reader=Reader(person="ana"), fact=late, to=NewFact(text="Later", links=[cat], **own))
    )
    for person, links in (("ana", (late,)), ("ben", ())):
        assert (await house.web.ask(ListFacts(reader=Reader(person=person)))).facts[-1].links == links
    with pytest.raises(Trouble, match="no fact"):
        await house.web.ask(ForgetFacts(reader=Reader(person="ben"), facts=[cat, late]))
    with pytest.raises(Trouble, match="no fact"):
        await house.web.ask(ForgetFacts(reader=Reader(person="ben"), facts=[10**30]))
    assert await house.listed() == ["Later", "The cat is grey"]


async def test_what_was_said_of_oneself_in_an_empty_home_goes_to_the_first_resident(broker):
    house = await Callers(broker).start(people=[])
    mine = ["I am allergic to penicillin", "I drink coffee", "My locker is number 12"]
    for text in ("The bins go out on Monday", mine[0], "I drink tea", "coffee now, not tea"):
        await house.work("remember", text, person=None)
    await house.web.ask(StoreFacts(facts=[NewFact(text=mine[2])]))
    assert await house.listed(None) == ["The bins go out on Monday", *mine]
    assert await house.listed("stranger") == ["The bins go out on Monday"]
    assert texts(await house.recall("penicillin", person="stranger")) == ["The bins go out on Monday"]

    await house.configure(people=PEOPLE[-1:] + PEOPLE[:-1])
    await eventually(house.listed, ["The bins go out on Monday", *mine])
    assert await house.listed("ben") == await house.listed(None) == ["The bins go out on Monday"]
    assert (await house.work("recall", "penicillin")).outcome == "found"
    await house.work("forget", sure=True)
    assert not on_disk(house.folder, "penicil")


async def test_a_loose_match_is_forgotten_only_after_a_yes(house):
    await house.work("remember", "I need an epipen for my bee allergy")
    for said in (None, "Could you erase the bee"):
        asked = await house.work("forget", "the bee allergy" if said else "the bee", said=said)
        assert (asked.outcome, texts(asked)) == ("ambiguous", await house.listed())
    assert (await house.work("forget", "the bee", sure=True)).outcome == "forgotten"
    assert await house.listed() == []


async def test_talk_is_personal_and_can_be_listed_and_forgotten_by_its_topic(house):
    await house.configure(memory={"curate": True})
    talk = ("I think I have Pangolin disease", "Is Pangolin catching?", "Lights off")
    for turn, heard in zip("abc", talk, strict=True):
        kind = {"talk": turn == "a", "command": turn == "c"}
        house.dispatcher.tell(
            Exchanged(turn=turn, person="ben", persona="a", heard=heard, reply="Oh", **kind)
        )
    assert (await house.work("forget", "Pangolin disease")).outcome == "none"
    kept = await house.web.ask(ListWhispers(person="ben"))
    assert ([each.heard for each in kept.whispers], kept.uncurated) == ([*reversed(talk)], talk[:1])
    assert {each.turn for each in house.touched if each.person == "ben"} == {"a", "b"}

    assert (await house.work("forget", "Pangolin disease", person="ben", turn="d")).outcome == "forgotten"
    assert not on_disk(house.folder, "pangolin")
    await until(
        lambda: house.forgotten and (house.touched[-1].turn, house.touched[-1].person) == ("d", "ben")
    )
    assert len((await house.web.ask(ListWhispers(person="ben", clear=True))).whispers) == 1
    assert not on_disk(house.folder, "lights off")
