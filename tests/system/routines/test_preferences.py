"""What a profile says changes how the house talks."""

import json

from lares.agent.tact import brings_up
from lares.memory.preferences import preferences
from lares.runtime import profile
from lares_contracts.facts import ForgetFacts, Reader, StoreFacts
from lares_contracts.speech import Say


async def tell(sim, person, **entries):
    facts = [profile.entry(person, name.replace("_", ".", 1), value, "en") for name, value in entries.items()]
    await sim.web.ask(StoreFacts(facts=facts))
    await sim.settle()


async def test_a_name_is_spoken_as_it_sounds_and_written_as_it_is(sim):
    await sim.start(people=("siobhan",))
    await sim.walk("siobhan", "kitchen")
    await tell(sim, "siobhan", identity_pronunciation="Shivawn")
    await sim.restart("dispatcher")
    await sim.advance(seconds=5)
    assert "Siobhan" in (await sim.speak("kitchen", "it's Siobhan", "siobhan")).reply
    assert "Shivawn" in sim.transcript[-1].text
    await sim.web.ask(ForgetFacts(reader=Reader(person="siobhan")))
    await sim.settle()
    await sim.web.ask(Say(text="Hello, Siobhan.", room="kitchen"))
    assert sim.transcript[-1].text == "Hello, Siobhan."


async def test_preferences_shape_their_owners_prompts_and_leave_the_prefix_alone(sim):
    await sim.start(people=("alex", "sam"), llm=True)
    await sim.walk("alex", "kitchen")
    sim.llm.otherwise = lambda _: "Fine weather for political talk."

    async def prompt(person):
        await sim.speak("kitchen", "tell me something amusing", person)
        await sim.advance(minutes=2)
        return sim.llm.requests[-1].body["messages"]

    before = await prompt("alex")
    await tell(
        sim, "alex", communication_verbosity="short", identity_nickname="Lex", privacy_off_limits="politics"
    )
    after = await prompt("alex")
    assert after[0] == before[0]
    assert all(words in after[-1]["content"] for words in ("brief", 'call them "Lex"', 'they do: "politics"'))
    assert "politics" not in json.dumps(await prompt("sam"))

    assert "Lex" in (await sim.run("greeting", person="alex")).lines[0].text

    for person in ("alex", "sam"):
        await sim.web.ask(Say(text="Good day.", prompt="Greet them.", room="kitchen", person=person))
        assert sim.transcript[-1].text == "Good day."
        assert ("one short sentence" in sim.llm.requests[-1].body["messages"][-1]["content"]) == (
            person == "alex"
        )


def test_only_a_topic_that_the_model_raised_counts():
    topics = preferences({"off_limits": "my ex, la política and diets"}).off_limits
    assert topics == ("my ex", "la política", "diets")
    assert brings_up("How is the diet?", topics, "Greet them.") and brings_up(
        "Uf, los políticos.", topics, ""
    )
    assert not brings_up("My, what an extra fine day in LA.", topics, "")
    assert not brings_up("Your diet plan came.", topics, "Say that the diet plan came.")
