from dataclasses import replace
from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from lares.dispatcher.character import Character
from lares.dispatcher.learning import Learned
from lares.dispatcher.routing import ERAS, Occasion, Tie, route
from lares_contracts.house import Outcome, Result
from lares_contracts.personas import Cast, Persona
from lares_contracts.settings import Settings

STEPS = ["addressed", "wake_word", "handoff", "fixed", "continuity", "topic", "era", "favourite", "default"]
CAST = Cast(
    personas=(
        *(Persona(id=step, name=step, prompt=".", wake_word=f"hey {step}") for step in STEPS),
        Persona(id="spanish", name="Spanish", prompt=".", language="es"),
    )
)
NOON = Occasion(datetime(2027, 1, 2, 12, tzinfo=UTC), "en", "den", "ana")


@given(st.sets(st.sampled_from(STEPS[:-1])))
def test_the_first_step_that_applies_decides(applying):
    def only(step):
        return step if step in applying else None

    settings = Settings(
        personas={"default": "default", "fixed": only("fixed"), "afternoon": only("era"), "by_topic": True},
        people=[{"id": "ana", "name": "Ana", "persona": only("favourite")}],
    )
    tied = only("handoff") or only("continuity")
    occasion = replace(
        NOON,
        named=only("addressed"),
        wake_word=only("wake_word") and "hey_wake_word",
        tie=tied and Tie(tied, 0, handed=tied == "handoff"),
        topic_of=("gone", only("topic")),
    )
    choice, first = route(CAST, settings, occasion), next(s for s in STEPS if s in {*applying, "default"})
    assert (choice.persona.id, choice.reason) == (first, first)


def test_the_houses_own_wake_word_does_not_end_a_handoff():
    occasion = replace(NOON, wake_word="hey_era", tie=Tie("topic", 0, handed=True))
    assert route(CAST, Settings(wake={"word": "hey_era"}), occasion).persona.id == "topic"


def test_nobody_is_routed_unasked_into_another_language():
    def answers(language="en", **rules):
        days = (NOON.time + timedelta(days=day) for day in range(200))
        occasions = (replace(NOON, time=day, language=language, topic_of=("spanish",)) for day in days)
        return {route(CAST, Settings(personas=rules), each).persona.id for each in occasions}

    assert answers(by_topic=True) == {"lares"} and answers("es", by_topic=True) == {"spanish"}
    assert answers(afternoon="rotate") == set(STEPS)
    assert len(chosen := answers(default="random")) > 1 and "spanish" not in chosen


@given(st.integers(0, 23))
def test_eras_start_every_six_hours(hour):
    settings = Settings(personas=dict(zip(ERAS, STEPS, strict=False)))
    assert (
        route(CAST, settings, replace(NOON, time=NOON.time.replace(hour=hour))).persona.id == STEPS[hour // 6]
    )


def test_a_topic_is_learned_once_it_is_clearly_one_personas(tmp_path):
    learned = Learned(tmp_path)
    for _ in range(3):
        assert not learned.owners(("bees",))
        learned.note(("bees", "plan"), "toby")
        learned.note(("plan",), "kestrel")
    assert Learned(tmp_path).owners(("bees", "plan")) == ("toby",) and not learned.owners(("plan",))
    learned.forget()
    assert not any(b"bees" in file.read_bytes() for file in tmp_path.iterdir())


@given(st.sets(st.sampled_from(["CONFIRMED", "MISMATCH", "UNCONFIRMED", "FAILED"]), min_size=1))
def test_a_persona_celebrates_only_when_all_is_confirmed(grades):
    phrases = {"en": {"confirmed": ["{outcome} Hooray {0}."], "failed": ["{outcome} Drat."]}}
    character = Character(Persona(id="a", name="A", prompt=".", phrases=phrases), "default", "en", 12)
    outcome = Outcome(
        service="light.turn_on", results=[Result(entity_id="a.b", grade=each) for each in grades]
    )
    said = character.framed("The {lamp} is so.", [outcome])
    assert said.startswith("The {lamp} is so.") and ("Hooray" in said) == (grades == {"CONFIRMED"})


def test_the_last_block_runs_past_midnight():
    persona = Persona(id="a", name="A", prompt=".", blocks=[{"starts": 21, "pace": 0.8}, {"starts": 5}])
    paces = [Character(persona, "default", "en", hour).voicing.delivery.pace for hour in (4, 5, 20, 21, 0)]
    assert paces == [0.8, 1, 1, 0.8, 0.8]
