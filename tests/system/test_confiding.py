"""A typed listening session on the whole hub, as another person would look for it."""

from tests.rig.residents import holding, living, login


def test_nobody_else_finds_a_trace_of_a_session(hub, llm):
    with living(hub, "Ana", "Bo"):
        bo, start = login(hub, "bo"), hub.api.get("/bus").json()["last"]
        llm.will("And the wombat?")
        llm.will("They fear the numbat.")

        def say(text):
            return hub.api.post("/ask", json={"text": text}, headers=bo).raise_for_status().json()

        answers = [say("I need to talk in private"), say("I keep dreaming of a quokka")]
        assert "not a clinician" in answers[0]["reply"] and answers[1]["reply"] == "And the wombat?"
        assert not hub.api.get("/routines/therapy").json()["running"]
        answers.append(say("stop"))

        assert {hub.api.get(f"/traces/{each['turn']}").status_code for each in answers} == {404}
        views = (
            "/traces",
            f"/bus?after={start}",
            "/budget",
            "/metrics",
            "/memory?everyone=true",
            "/people/bo",
            "/inbox",
        )
        seen = "".join(hub.api.get(view).raise_for_status().text for view in views)
        assert not [word for word in ("quokka", "wombat", "numbat", "therapy", "clinician") if word in seen]
        assert not [file for words in ("quokka", "wombat", "talk in private") for file in holding(hub, words)]
        assert "therapy" not in hub.log.read_text()
    assert not holding(hub, "numbat")
