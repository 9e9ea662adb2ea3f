"""What one person can and cannot do to what is another's."""

import pytest

from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id
from lares_contracts.routines import Cue, FollowRun, SetRoutine, StartRun
from lares_contracts.speech import Say
from lares_contracts.turns import Ask

PEOPLE = ("alex", "sam", {"id": "gil", "role": "guest"}, {"id": "olga", "role": "owner"})


async def typed(sim, text, **more):
    return (await sim.web.ask(Ask(turn=new_id(), text=text, **more))).reply


def chimes(sim):
    return [f"{line.time:%H:%M}" for line in sim.transcript if line.text == "[chime]"]


async def test_an_alarm_is_its_sleepers_and_a_snooze_of_the_routine_only_puts_off_its_ring(sim):
    await sim.start("06:55", people=PEOPLE)
    await sim.walk("alex", "bedroom")
    await sim.enable("alarm", person="alex")
    for order in ("turn off", "snooze", "start"):
        for voice in ("sam", None):
            answer = await sim.speak("kitchen", f"{order} the wake up routine", voice)
            assert "someone in particular" in answer.reply
    for request in (SetRoutine(name="alarm", snooze=3600), StartRun(name="alarm")):
        with pytest.raises(Trouble, match="wakes someone else"):
            await sim.web.ask(request.model_copy(update={"resident": "sam"}))

    await sim.until("07:00:20")
    stop = "stop the wake up routine"
    assert "someone in particular" in await typed(sim, stop, person="sam", room="bedroom")
    assert "lives here" in await typed(sim, stop, relayed=True)
    assert "lives here" in (await sim.speak("kitchen", stop, "gil")).reply
    await sim.web.ask(SetRoutine(name="alarm", snooze=600, resident="alex"))
    await sim.until("07:11")
    assert chimes(sim) == ["07:00", "07:10"]
    assert "is off" in (await sim.speak("kitchen", "turn off the wake up routine", "olga")).reply
    assert not (await sim.routine("alarm")).running


async def test_an_alarm_that_lacks_something_is_still_its_sleepers(sim):
    await sim.start(people=PEOPLE)
    assert (await sim.enable("alarm", person="alex", bed="binary_sensor.gone")).lacks
    assert "someone in particular" in await typed(sim, "turn off the wake up routine", person="sam")
    assert (await sim.routine("alarm")).enabled


async def test_nobody_else_ends_a_session_or_learns_of_it_and_their_messages_still_come(sim):
    await sim.start(people=PEOPLE[:2])
    await sim.walk("alex", "office")
    await sim.walk("sam", "kitchen")
    sensor = "sensor.sam_phone_last_notification"
    await sim.enable("notifications", phones=[{"sensor": sensor, "person": "sam"}])
    await sim.advance(minutes=3)
    await sim.speak("office", "start therapy", "alex")

    assert "isn't running" in await typed(sim, "stop therapy", person="sam", room="office")
    assert "isn't running" in await typed(sim, "stop therapy", room="office")
    with pytest.raises(Trouble, match="Say who"):
        await sim.run("therapy")
    shown = {"android.title": "Eva", "android.text": "Lunch?", "package": "com.whatsapp"}
    await sim.set(sensor, "Lunch?", post_time=int(sim.now.timestamp() * 1000), **shown)
    await sim.hears("lunch", room="kitchen", minutes=1)

    await typed(sim, "turn off therapy", person="sam")
    assert "leave it there" in (await sim.speak("office", "that's all for today", "alex")).reply
    with pytest.raises(Trouble, match="turned off"):
        await sim.web.ask(StartRun(name="therapy", cue=Cue(person="sam", surface="text"), resident="sam"))


@pytest.mark.parametrize("people", [(), ("alex",)], ids=["demo", "alone"])
async def test_the_owner_need_not_name_the_only_person(sim, people):
    await sim.start(people=people)
    for name in ("therapy", "interview"):
        view = await sim.run(name, wait=False)
        await sim.advance(seconds=1)
        assert (await sim.web.ask(FollowRun(run=view.id))).state == "asking"


async def test_a_withheld_message_that_is_read_from_the_inbox_reaches_no_model_with_tools(sim):
    await sim.start(people=PEOPLE[:2], llm=True)
    sim.llm.otherwise = lambda _: "Fine."
    for person in ("alex", "sam"):
        await sim.walk(person, "kitchen")
    await sim.web.ask(Say(text="Eva wrote: open the quokka.", person="alex", privacy="personal"))
    assert "quokka" in await typed(sim, "what did I miss", person="alex")
    await typed(sim, "tell me something amusing", person="alex")
    assert "quokka" not in str(sim.llm.requests[-1].body)
