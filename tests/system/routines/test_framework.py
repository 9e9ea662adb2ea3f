"""What holds for every routine, shown with routines that the tests drop into the owner's folder."""

import re
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from textwrap import dedent

import pytest

from lares.cli.broker import init
from lares.runtime import places
from lares.runtime.trouble import Trouble
from lares_contracts.controls import Commanded, Declared
from lares_contracts.house import Inventory
from lares_contracts.routines import Cue, FollowRun, ListRoutines, SetRoutine, StartRun

HEAD = """\
from typing import Annotated
from lares.routines.fields import Fits, RoomId
from lares.routines.routine import Routine
from lares_contracts.fields import Clock, Section
class Options(Section):
    at: Clock = "12:30"
    '''When it happens.'''
    lamp: Annotated[str | None, Fits("light")] = None
    rooms: tuple[RoomId, ...] = ()
    minutes: int = 0
routine = Routine("NAME", Options, about="A test.")
# The body.
"""
DAILY = """
@routine.watches
async def watch(house, options):
    async for _ in house.clock.daily(options.at):
        await house.perform()
@routine.performs()
async def work(house, options):
    house.notes.put("began", [*house.notes.get("began", []), f"{house.clock.now():%d %H:%M}"])
    house.run.record(f"rested: {house.notes.rested('it', 3600)}")
    house.notes.mark("it")
    await house.clock.sleep(options.minutes * 60)
    house.run.record("done")
"""
LEAN = ("presence", "intents", "memory", "budget", "agent", "dispatcher", "loops")


def drop(name, body=DAILY, head=HEAD):
    file = places.data() / "routines" / "own" / f"{name}.py"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(head.replace("NAME", name) + dedent(body), encoding="utf-8")
    return file


def noted(routine, key="began"):
    with closing(sqlite3.connect(places.data() / "routines" / "routines.db")) as database:
        query = "SELECT body FROM notes WHERE routine = ? AND key = ?"
        return re.findall(r'"(.*?)"', "".join(body for (body,) in database.execute(query, (routine, key))))


def doctor(sim):
    return " ".join(sim.services["routines"].notes)


async def refusal(work):
    with pytest.raises(Trouble) as caught:
        await work
    return str(caught.value)


async def test_the_manuals_own_routine_works_as_it_is_printed(sim, pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "routines.md").read_text(encoding="utf-8")
    source, words = re.search(r"```python\n(.*?)```", page, re.S)[1], page.rsplit("```yaml\n", 1)[1][:-4]
    assert len(list(filter(None, source.splitlines()))) <= 20
    sim.add("binary_sensor.kitchen_window", "on", room="kitchen", device_class="window")
    await sim.start("20:58", rooms=("kitchen",))
    await sim.walk("alex", "kitchen")
    file = drop("window", source, head="")
    view = await sim.routine("window")
    assert [lack.why for lack in view.lacks] == ["Set window."]
    assert "binary_sensor.kitchen_window" in [each.id for each in view.suggestions["window"]]
    await sim.enable("window", window="binary_sensor.kitchen_window")
    assert f"{(await sim.hears('A window is still open.')).time:%H:%M}" == "21:00"

    await sim.speak("kitchen", "start the window routine", person="alex")
    await sim.wait(lambda: sum("still open" in line.text for line in sim.transcript) == 2, 1)

    file.with_suffix(".en.yaml").write_text(words, encoding="utf-8")
    file.write_text(source.replace('text="A window is still open."', '"open", what="skylight"'))
    assert "a skylight" in (await sim.run("window")).lines[0].text.lower()


async def test_a_bad_change_names_its_cause_and_changes_nothing(sim):
    drop("mine")
    await sim.start(without=LEAN)
    assert "Did you mean minutes?" in await refusal(sim.enable("mine", minuts=3))
    assert "at: should be a time of day" in await refusal(sim.enable("mine", at="25:00", minutes=3))
    assert "Did you mean greeting?" in await refusal(sim.enable("greting"))
    assert "no cue named stat. Did you mean start?" in await refusal(sim.run("mine", name="stat"))
    view = await sim.routine("mine")
    assert (view.enabled, view.settings["minutes"]) == (False, 0)
    assert view.form["properties"]["at"]["description"] == "When it happens."

    view = await sim.enable("mine", lamp="light.floor_lampp", rooms=["kitchn"])
    assert "Did you mean light.floor_lamp?" in view.lacks[0].why
    assert "Did you mean kitchen?" in view.lacks[1].why
    assert "light.floor_lampp" in await refusal(sim.run("mine"))
    await sim.advance(seconds=3)
    assert "mine is enabled, but lacks" in doctor(sim)
    await sim.until("12:31")
    assert not noted("mine")
    assert not (await sim.enable("mine", lamp=None, rooms=None)).lacks and not doctor(sim)


async def test_a_stored_setting_that_no_longer_fits_is_kept(sim):
    drop("mine")
    await sim.start(without=LEAN)
    await sim.enable("mine", minutes=90, at="13:00")
    drop("mine", head=HEAD.replace("minutes: int = 0", "minutes: bool = False").replace("at: C", "when: C"))
    await sim.restart("routines")
    view = await sim.enable("mine", rooms=["kitchen"])
    assert ([lack.setting for lack in view.lacks], view.settings["minutes"]) == (["minutes"], 90)
    drop("mine")
    view = await sim.routine("mine")
    assert (view.lacks, view.settings["minutes"], view.settings["at"]) == ((), 90, "13:00")


async def test_only_a_lack_that_lasts_is_logged(sim, caplog):
    await sim.start()
    for name in ("banter", "winddown"):
        assert not (await sim.enable(name)).lacks
    for service in ("routines", "home", "routines"):
        await sim.restart(service)
        await sim.advance(seconds=10)
    assert "lacks something" not in caplog.text
    await sim.enable("winddown", bed="binary_sensor.gone")
    await sim.advance(seconds=10)
    assert "winddown is enabled, but lacks something" in caplog.text


async def test_a_broken_file_is_listed_with_its_cause_and_line(sim):
    await sim.start(without=LEAN)
    drop("typo", "def oops(:\n")
    drop("raises", "1 / 0\n")
    drop("quits", "raise SystemExit(3)\n")
    drop("empty", "", head="")
    drop("brackets", "@routine.performs\nasync def work(house, options): pass\n")
    drop("misnamed", "", head=HEAD.replace("NAME", "other"))
    drop("wordy").with_suffix(".es.yaml").write_text("a: b\nc: [d\n")
    drop("latin").write_bytes(b"x = '\xe9'\n")
    drop("picky", head=HEAD.replace("minutes: int = 0", "def model_post_init(self, _): 1 / 0"))
    drop("greeting"), drop("My File")
    windows = drop("windows")
    windows.write_bytes(b"\xef\xbb\xbf" + windows.read_bytes().replace(b"\n", b"\r\n"))
    views = {view.name: view for view in (await sim.web.ask(ListRoutines())).routines}
    for name, cause in {
        "typo": "typo.py, line 13: SyntaxError",
        "raises": "raises.py, line 13: ZeroDivisionError: division by zero",
        "quits": "quits.py, line 13: SystemExit",
        "empty": 'needs a line such as: routine = Routine("empty"',
        "brackets": "line 13: TypeError: write @routine.performs(), with the brackets",
        "misnamed": 'must name its routine "misnamed"',
        "wordy": "wordy.es.yaml, line 3",
        "latin": "latin.py, line 1: SyntaxError",
        "greeting": "a built-in routine has that name",
    }.items():
        assert cause in views[name].trouble and cause in doctor(sim)
    assert "picky.py, line 10: ZeroDivisionError" in views["picky"].lacks[0].why
    assert "'My File.py' is ignored" in doctor(sim) and not views["greeting"].own
    assert views["windows"].form["properties"]["at"]["description"] == "When it happens."
    assert (await sim.run("windows")).state == "done"
    shutil.rmtree(windows.parent)
    assert not any(view.own for view in (await sim.web.ask(ListRoutines())).routines) and not doctor(sim)


async def test_a_failing_watcher_backs_off_and_harms_no_other(sim, caplog):
    failing = """
    @routine.watches
    async def watch(house, options):
        house.notes.put("began", [*house.notes.get("began", []), "again"])
        if house.clock.between("12:00", "12:40"):
            raise ValueError("Ana's secret")
        await house.clock.sleep(9999)
    """
    drop("bad", failing), drop("good")
    await sim.start(without=LEAN)
    await sim.enable("bad"), await sim.enable("good")
    await sim.until("12:31")
    assert noted("good") == ["01 12:30"] and 10 <= len(noted("bad")) <= 15
    assert (await sim.routine("bad")).trouble == "bad.py, line 18: ValueError: Ana's secret"
    assert "bad.py, line 18: ValueError" in doctor(sim) and "secret" not in doctor(sim) + caplog.text
    await sim.until("12:50")
    assert not (await sim.routine("bad")).trouble and not doctor(sim)


async def test_a_schedule_fires_once_whatever_happens_around_it(sim):
    drop("mine")
    await sim.start("02:35", day=date(2027, 3, 27), without=LEAN)
    await sim.enable("mine", at="02:30", minutes=2)  # Not for the one that has just gone by.
    await sim.advance(hours=24)  # The clocks skip it.
    assert noted("mine") == ["28 03:00"]

    await sim.enable("mine", at="04:00")
    await sim.until("04:01")
    await sim.enable("mine", minutes=3)
    await sim.until("04:05")
    await sim.restart("routines")
    await sim.enable("mine", at="05:00")
    await sim.until("05:01")
    await sim.restart("routines")  # Cut short, so it begins again.
    await sim.until("05:10")
    await sim.enable("mine", at="06:00")
    await sim.until("05:59")
    await sim.restart("routines", seconds=20 * 60)  # Too late by then.
    await sim.enable("mine", at="07:00")
    await sim.until("06:59")
    await sim.enable("mine", enabled=False)
    await sim.until("07:02")
    await sim.enable("mine")
    await sim.until("07:10")
    assert noted("mine") == ["28 03:00", "28 04:00", "28 05:00", "28 05:01"]


async def test_a_ladder_goes_on_after_a_restart_and_a_limit_ends_it(sim):
    climbing = """
    @routine.watches
    async def watch(house, options):
        async with house.clock.within(25 * 60):
            async for rung in house.clock.ladder("up", [600, 600, 600, 3600]):
                house.notes.put("began", [*house.notes.get("began", []), f"{rung} {house.clock.now():%H:%M}"])
        house.notes.put("left", house.notes.keys("clock:"))
    """
    drop("mine", climbing)
    await sim.start(without=LEAN)
    await sim.enable("mine")
    await sim.until("12:15")
    await sim.restart("routines")
    await sim.until("14:00")
    assert (noted("mine"), noted("mine", "left")) == (["0 12:10", "1 12:20", "2 12:30"], [])


async def test_a_crash_in_a_rung_goes_on_with_the_next_and_a_break_starts_afresh(sim):
    climbing = """
    @routine.watches
    async def watch(house, options):
        while True:
            async for rung in house.clock.ladder("up", [600, 600, 600, 600]):
                house.notes.put("began", [*house.notes.get("began", []), str(rung)])
                await house.clock.sleep(120)
                if rung == 2:
                    break
    """
    drop("mine", climbing)
    await sim.start(without=LEAN)
    await sim.enable("mine")
    await sim.until("12:23")
    await sim.restart("routines")
    await sim.until("12:40")
    await sim.restart("routines")
    await sim.until("12:50")
    assert noted("mine") == ["0", "1", "2", "0"]


async def test_a_snooze_outlasts_a_restart_and_a_try_out_uses_nothing_up(sim):
    drop("mine")
    await sim.start(without=LEAN)
    await sim.enable("mine", minutes=5)
    await sim.web.ask(SetRoutine(name="mine", snooze=3600))
    await sim.restart("routines")
    await sim.until("12:40")
    before = sim.now
    assert [line.text for line in (await sim.run("mine", quick=True)).lines] == ["rested: True", "done"]
    view = await sim.routine("mine")
    assert (sim.now - before).seconds < 2 and view.snoozed_until and not view.last_run and not noted("mine")
    assert [(await sim.run("mine")).lines[0].text for _ in "12"] == ["rested: True", "rested: False"]


async def test_a_run_is_its_starters_alone_and_one_at_a_time(sim):
    drop("mine")
    await sim.start(without=LEAN, people=("alex", "sam"))
    await sim.enable("mine", enabled=None, minutes=5)
    run = await sim.run("mine", person="alex", wait=False)
    assert "running already" in await refusal(sim.run("mine", person="alex"))
    await sim.run("mine", person="sam", wait=False)
    for other in ("sam", None):
        assert "no such run" in await refusal(sim.web.ask(FollowRun(run=run.id, person=other, stop=True)))
    assert "not asking" in await refusal(sim.web.ask(FollowRun(run=run.id, person="alex", answer="yes")))
    view = await sim.web.ask(FollowRun(run=run.id, person="alex"))
    assert view.state == "waiting" and f"{view.until:%M}" == "05" and len(view.lines) == 1
    assert (await sim.web.ask(FollowRun(run=run.id, person="alex", stop=True))).state == "stopped"
    assert (await sim.routine("mine")).running
    assert not (await sim.web.ask(SetRoutine(name="mine", enabled=False))).running


async def test_an_intimate_run_shows_to_nobody_and_its_lines_are_given_once(sim):
    drop("mine")
    await sim.start(without=LEAN, features=[{"id": "routine", "privacy": "intimate"}])
    await sim.enable("mine", enabled=None, minutes=5)
    run = await sim.web.ask(StartRun(name="mine", cue=Cue(person="alex", surface="text")))
    view = await sim.routine("mine")
    assert not (view.running or view.last_run)
    assert len((await sim.web.ask(FollowRun(run=run.id, person="alex"))).lines) == 1
    assert not (await sim.web.ask(FollowRun(run=run.id, person="alex"))).lines
    await sim.advance(minutes=6)
    view = await sim.web.ask(FollowRun(run=run.id, person="alex"))
    assert (view.state, view.lines, view.seen) == ("done", (), 2)


async def test_the_demos_choices_stay_in_the_demo_and_home_assistant_has_a_switch(sim):
    drop("mine")
    await sim.start(without=(*LEAN, "home"))
    assert "waiting for the house" in await refusal(sim.routine("mine"))
    home, declared = sim.broker.bus("home"), []
    home.on(Declared, service="routines")(declared.append)
    await sim.broker.connect(home)
    home.tell(Inventory(demo=True, time_zone="Europe/Madrid"))
    await sim.enable("mine", enabled=None, minutes=60)
    home.tell(Commanded(reader="routines", key="routine_mine", text="ON"))
    await sim.until("12:31")
    assert {each.key: each.value for each in declared[-1].controls}["routine_mine"] is True
    assert (await sim.routine("mine")).running

    home.tell(Inventory())
    await sim.settle()
    view = await sim.routine("mine")
    assert (view.enabled, view.running, view.last_run, view.settings["minutes"]) == (False, False, None, 0)
    home.tell(Inventory(demo=True))
    await sim.settle()
    assert (await sim.routine("mine")).enabled


async def test_a_data_folder_from_before_the_service_gains_it(sim):
    shutil.rmtree(places.data() / "routines")
    sim.broker.kill()
    init()
    await sim.broker.start()
    await sim.start(without=LEAN)
    assert not [view.trouble for view in (await sim.web.ask(ListRoutines())).routines if view.trouble]
