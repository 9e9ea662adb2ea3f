"""Banter, and the debates that grow out of it or are asked for."""

from itertools import count, pairwise

from lares_contracts.budget import Call, Grant, Usage

OPEN_PLAN = [{"id": "kitchen", "open_to": ["living_room"]}]


async def test_a_remark_follows_only_a_reply_that_went_well_and_then_rests(sim):
    await sim.start()
    await sim.walk("alex", "kitchen")
    await sim.enable("banter", chance=100, debate_chance=100, cooldown=3)
    for words in ("flibber the gibbet", "stop", "remember that I like figs", "pass me to Toby"):
        await sim.speak("kitchen", words, "alex")
        await sim.advance(seconds=30)
    assert not sim.said("banter")

    for minutes, remarks in ((1, 1), (2, 1), (1, 2)):
        answer = await sim.speak("kitchen", "what time is it", "alex")
        await sim.advance(minutes=minutes)
        assert len(sim.said("banter")) == remarks
    assert sim.said("banter")[-1].persona not in (answer.persona, "caridad")
    assert not sim.said("debate"), "with no LLM there is none unasked"


async def test_banter_grows_into_a_debate_on_two_speakers_which_stop_ends(sim):
    await sim.start(llm=True, room_settings=OPEN_PLAN)
    await sim.walk("alex", "kitchen")
    points = count(1)
    sim.llm.otherwise = lambda _: (
        f"Here is point {next(points)}, which settles it. " + "On and on " * 20 + "it goes."
    )
    await sim.enable("banter", chance=100, debate_chance=100, cooldown=1)
    answer = await sim.speak("kitchen", "what time is it", "alex")
    await sim.hears("point four")
    await sim.speak("living_room", "stop", "alex")
    await sim.advance(minutes=3)

    (remark,), turns = sim.said("banter"), sim.said("debate")
    assert "point one" in remark.text
    pair = [(answer.persona, "kitchen"), (remark.persona, "living_room")]
    assert [(line.persona, line.room) for line in turns[:3]] == [*pair, pair[0]]
    assert len(turns) <= 4 and not sim.overlaps and not (await sim.routine("debate")).running
    assert all(one.ended <= other.time for one, other in pairwise(turns))
    assert all(len(line.text.split()) <= 25 for line in (remark, *turns))
    assert not any("tools" in request.body for request in sim.llm.requests)
    assert "point 2" in sim.llm.requests[2].body["messages"][-1]["content"]

    await sim.speak("kitchen", "what time is it", "alex")
    await sim.advance(minutes=3)
    assert len(sim.said("banter")) == 2 and sim.said("debate") == turns


async def test_a_debate_on_request_has_six_turns_even_with_no_llm(sim):
    await sim.start()
    await sim.walk("alex", "office")
    await sim.enable("debate", size=3)
    await sim.speak("office", "have a debate about garden gnomes", "alex")
    await sim.hears("agree to differ")
    assert "garden gnomes" in sim.transcript[0].text and not sim.overlaps
    assert len(sim.transcript) == 6 and len({line.persona for line in sim.transcript}) == 3


async def test_a_paid_debate_needs_most_of_the_budget(sim):
    await sim.start(without=("agent",), llm={"price_in": 1, "price_out": 1})
    agent = await sim.broker.connect(sim.broker.bus("agent"))
    await agent.ask(Grant(call=Call(stage="llm", model="any"), most=Usage(money=0.7)))
    assert [line.text for line in (await sim.run("debate")).lines] == [
        "There isn't enough of today's budget left for a debate."
    ]
