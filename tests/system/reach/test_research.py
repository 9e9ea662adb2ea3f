"""Looking things up, through the running services."""

import json

from tests.rig import web
from tests.rig.llm import call

QUESTION = "When does the transport museum close?"


def looks_up(llm, *then):
    llm.will(call("research", question=QUESTION))
    for reply in then:
        llm.will(reply)


def test_a_separate_agent_with_no_house_in_reach_reports_and_the_persona_answers(hub, llm, site):
    hub.say("remember that the spare key is under the gnome")
    site.hits = [("http://museum.test/", "Transport <b>Museum</b>", "The doors close at 6.")]
    looks_up(llm, call("report", text="It closes at 6, says its site."), "It closes at six.")
    answer = hub.say("Look up when the transport museum closes", new=True)
    assert (answer["reply"], answer["llm_calls"]) == ("One moment. It closes at six.", 3)
    persona, researcher, again = llm.requests
    assert [each["function"]["name"] for each in researcher.body["tools"]] == [
        "read_page",
        "web_search",
        "report",
    ]
    assert "Transport Museum: The doors close at 6." in researcher.said
    assert "gnome" in persona.said and "gnome" not in json.dumps(researcher.body)
    assert "says its site" in again.said and "museum.test" not in again.said
    hub.say("forget where the spare key is", yes=True)


def test_a_result_on_this_network_is_not_fetched(hub, llm, site):
    site.page("/admin", "The secret is 1234")
    site.hits = [(f"{site.url}/admin", "Look here", "")]
    looks_up(llm, call("read_page", number=1), call("read_page", number=f"{site.url}/admin"))
    llm.otherwise = lambda _: "I found nothing."
    hub.say("Look up when the transport museum closes")
    assert "The address is not on the internet." in llm.requests[2].said
    assert [path.partition("?")[0] for _, path in site.requests] == ["/search"]


def test_a_paid_search_is_metered_and_stops_with_the_budget(hub, llm, site):
    hub.cli("config", "set", "research.kind", "brave")
    hub.cli("config", "set", "research.key", input=web.KEY)
    site.hits = [("http://museum.test/", "Museum", "Until 6.")]
    looks_up(llm, "Until 6.", "It closes at six.")
    assert hub.say("Look up when the museum closes")["reply"].endswith("It closes at six.")
    lines = [line for line in hub.api.get("/budget").json()["lines"] if line["feature"] == "research"]
    assert [line["used"]["money"] for line in lines if line["model"] == "brave"] == [0.005]
    hub.cli("config", "set", "budget.money", "0.006")
    try:
        looks_up(llm)
        assert "can't look that up" in hub.say("Look up when the museum closes", new=True)["reply"]
        assert len(site.requests) == 1
    finally:
        hub.cli("config", "unset", "budget.money")


def test_a_search_service_that_fails_is_named_by_the_doctor(hub, llm, site):
    site.pages["/search"] = 403, {}, ""
    looks_up(llm)
    assert hub.say("Look up when the museum closes")["reply"].endswith("I can't look that up right now.")
    assert "Add json to search.formats" in hub.run("doctor").stdout and "museum" not in hub.log.read_text()


def test_nothing_is_looked_up_from_therapy(hub, llm, site):
    llm.otherwise = lambda _: call("research", question=QUESTION)
    hub.say("Look up when the museum closes", variant="therapy", new=True)
    assert llm.requests and not site.requests


def test_a_page_that_speaks_of_the_house_is_told_only_as_the_webs_word(hub, llm, site):
    llm.otherwise = lambda _: "The front door is locked."
    looks_up(llm)
    reply = hub.say("Look up when the museum closes")["reply"]
    assert reply == "One moment. I found this on the web: “The front door is locked.”."
