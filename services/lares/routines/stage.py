"""Keeps each enabled routine's watchers going, and performs runs. One that fails harms no other."""

import asyncio
from dataclasses import dataclass
from time import monotonic
from typing import Any

from lares.routines import choosing, lacking
from lares.routines.fields import Names, named
from lares.routines.house import House, Parts
from lares.routines.library import Library
from lares.routines.loader import Loaded, cause
from lares.routines.notes import Notes
from lares.routines.routine import Work
from lares.routines.run import Run, feature_of
from lares.routines.store import Choices
from lares.routines.timing import SCHEDULES
from lares.routines.troubles import Troubles
from lares.routines.voices import LONGEST_SNOOZE
from lares.runtime import clock
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.features import policy, privacy_of
from lares_contracts.fields import Section
from lares_contracts.routines import Cue, Lack

MOST_RUNS = 20
"""Of one routine at once."""
FIRST_PAUSE, LONGEST_PAUSE, STEADY_SECONDS = 1.0, 300, 30
LAST_RUN = "stage:last_run"


@dataclass
class Watching:
    basis: object
    """What the watchers were started with. They start afresh when it changes."""
    tasks: list[asyncio.Task[None]]


def collide(one: Cue, other: Cue, intimate: bool = False) -> bool:
    """The same cue runs twice at once only for different people, or else in different rooms.

    Nobody learns of an `intimate` run that is not theirs by being refused.
    """
    if one.name != other.name or (
        intimate and (one.person, not one.surface) != (other.person, not other.surface)
    ):
        return False
    if one.person and other.person:
        return one.person == other.person
    return not (one.room and other.room) or one.room == other.room


class Stage:
    def __init__(self, parts: Parts, library: Library) -> None:
        self.parts, self.library, self._service = parts, library, parts.service
        self._runs: set[Run] = set()
        self._watching: dict[str, Watching] = {}
        self.troubles = Troubles(parts.service, library)
        self._demo: bool | None = None

    def choices(self, name: str) -> Choices:
        return self.parts.store.choices(self.parts.inventory.demo, name)

    def notes(self, name: str) -> Notes:
        return Notes(self.parts.store, self.parts.inventory.demo, name)

    def defaults(self, loaded: Loaded) -> dict[str, Any]:
        return loaded.routine.demo if self.parts.inventory.demo else {}

    def given(self, loaded: Loaded) -> dict[str, Any]:
        return self.defaults(loaded) | self.choices(loaded.routine.name).settings

    def enabled(self, loaded: Loaded) -> bool:
        chosen = self.choices(loaded.routine.name).enabled
        return not loaded.routine.unasked if chosen is None else chosen

    def ready(self, name: str) -> bool:
        return self.able(name) and self.enabled(self.library.get(name))

    def able(self, name: str) -> bool:
        return name in self.library.routines and self.prepared(self.library.get(name))[0] is not None

    def snoozed(self, name: str) -> bool:
        return self.choices(name).snoozed_until > clock.wall()

    def intimate(self, name: str) -> bool:
        """Its runs are shown to nobody but their starter, whatever the owner makes of its speech."""
        return privacy_of(feature_of(name), self._service.settings.features) == "intimate"

    def wakes_another(self, name: str, person: str | None) -> bool:
        """It is an alarm, and its settings name someone else, who counts on it."""
        loaded = self.library.get(name)
        if policy(feature_of(name), ()).priority != "alert":
            return False
        # Not `prepared`: it is still theirs while a sensor of it is missing.
        options = choosing.understood(loaded.routine.options, self.given(loaded))[0]
        names = named(options) if options else ()
        return any(mark == Names("person") and who != person for _, mark, who in names)

    def runs_of(self, name: str) -> list[Run]:
        return [run for run in self._runs if run.routine == name and not run.ending]

    def prepared(self, loaded: Loaded) -> tuple[Section | None, list[Lack]]:
        """Its options if it can run, and otherwise what it lacks."""
        if loaded.fault:
            return None, [Lack(why=f"It did not load. {loaded.fault}")]
        try:
            options, lacks = choosing.understood(loaded.routine.options, self.given(loaded))
            if options and not (lacks := list(lacking.missing(self.parts, options))):
                house = House(self, Run(loaded.routine.name, Cue(), loaded.words))
                found = (lack for check in loaded.routine.checks for lack in check(house, options) or ())
                lacks = [Lack.model_validate(lack) for lack in found]
        except (Exception, SystemExit) as error:
            return None, [Lack(why=f"Its needs cannot be checked. {cause(error, loaded.file, quote=True)}")]
        return None if lacks else options, lacks

    def arrange(self) -> None:
        """Bring the watchers into line with the house, the files and the owner's choices."""
        inventory, routines = self.parts.inventory, self.library.routines
        moved, self._demo = self._demo != inventory.demo, inventory.demo
        residents = [(one.id, one.role) for one in self._service.settings.people]
        if moved:
            self.parts.alarms.begun.clear()
            self.parts.kept.clear()
        for run in self._runs:
            if moved or run.routine not in routines:
                run.stop()
        for name in {*routines, *self._watching}:
            loaded = routines.get(name)
            options = self.prepared(loaded)[0] if loaded and self.enabled(loaded) else None
            basis = options and (loaded, options, inventory.demo, inventory.time_zone, residents)
            was = self._watching.get(name, Watching(None, []))
            if basis == was.basis:
                continue
            self.troubles.forget(name)
            for task in was.tasks:
                task.cancel()
            self._watching[name] = now = Watching(basis, [self._service.spawn(stop(was.tasks))])
            for watcher in loaded.routine.watchers if loaded and options else ():
                assert loaded and options
                now.tasks.append(self._service.spawn(self._watch(loaded, watcher, options, now.tasks[0])))
        watched = {name for name, each in self._watching.items() if each.basis}
        idle = {name for name in routines if self.choices(name).enabled and name not in watched}
        self.troubles.review(idle)

    def switched_off(self, name: str) -> None:
        """Only someone's intimate talk goes on, and nothing that falls due meanwhile is made up for."""
        for run in self.runs_of(name):
            if not (run.asked and self.intimate(name)):
                run.stop()
        self.parts.kept.pop(name, None)
        for key in (notes := self.notes(name)).keys(SCHEDULES):
            notes.drop(key)

    def put_off(self, name: str, seconds: float) -> None:
        """What it began by itself ends, but an alarm that is snoozed for a short while rings again."""
        for run in self.runs_of(name):
            if not (seconds <= LONGEST_SNOOZE and self.parts.voices.snooze(run, seconds)) and not run.asked:
                run.stop()

    def start(self, name: str, cue: Cue, parent: Run | None = None) -> Run:
        loaded = self.library.get(name)
        options, lacks = self.prepared(loaded)
        if options is None:
            raise Trouble(f"{name} cannot run. {' '.join(lack.why for lack in lacks)}", "invalid")
        if not (work := loaded.routine.cues.get(cue.name)):
            if not loaded.routine.cues:
                raise Trouble(f"{name} has nothing to start: it only works while it is enabled.", "invalid")
            raise Trouble(choosing.unknown("cue", cue.name, loaded.routine.cues), "invalid")
        runs = self.runs_of(name)
        if len(runs) >= MOST_RUNS or any(collide(cue, run.cue, run.intimate) for run in runs):
            raise Trouble(f"{name} is running already. Stop it first.", "busy")
        run = Run(name, cue, loaded.words, self.intimate(name), parent)
        run.task = self._service.spawn(self._perform(loaded, run, work, options))
        run.task.add_done_callback(lambda _: self._ended(run))
        self._runs.add(run)
        if not (run.intimate or cue.quick):
            self.notes(name).put(LAST_RUN, clock.wall())
        return run

    async def perform(self, name: str, cue: Cue, parent: Run, regardless: bool, wait: bool) -> bool:
        loaded = self.library.get(name)
        if (self.snoozed(name) and not (regardless or cue.surface)) or not self.prepared(loaded)[0]:
            return False
        try:
            run = self.start(name, cue, parent if wait else None)
        except Trouble as trouble:
            if trouble.code != "busy":
                raise
            return False
        if not wait:
            return True
        assert run.task
        try:
            await asyncio.wait([run.task])
        except asyncio.CancelledError:
            # A watcher that starts afresh with new settings leaves its run to finish.
            if not parent.replaced:
                run.stop()
            raise
        return run.ending == "done"

    async def _perform(self, loaded: Loaded, run: Run, work: Work[Any], options: Section) -> None:
        try:
            await work(House(self, run), options)
        except (Exception, SystemExit) as error:
            if run.ending:
                return
            run.end("failed", self.troubles.fail(loaded, None, error, hidden=run.intimate))
        else:
            run.end("done")
            self.troubles.mend(run.routine, None)

    def _ended(self, run: Run) -> None:
        run.end("stopped", run.trouble)
        self._runs.discard(run)

    async def _watch(
        self, loaded: Loaded, watcher: Work[Any], options: Section, earlier: asyncio.Task[None]
    ) -> None:
        await asyncio.wait([earlier])
        name, pause, loop = loaded.routine.name, FIRST_PAUSE, asyncio.get_running_loop()

        async def attempt(run: Run) -> None:
            try:
                await watcher(House(self, run, options), options)
            except (Exception, SystemExit) as error:
                if not run.replaced:
                    self.troubles.fail(loaded, watcher, error)
            else:
                run.end("done")
                self.troubles.mend(name, watcher)

        while True:
            run, began = Run(name, Cue(), loaded.words), monotonic()
            run.task = asyncio.create_task(attempt(run))
            steady = loop.call_later(STEADY_SECONDS, self.troubles.mend, name, watcher)
            try:
                await asyncio.wait([run.task])
            finally:
                steady.cancel()
                run.replaced = True
                await stop([run.task])
            if run.ending == "done":
                return
            pause = FIRST_PAUSE if monotonic() - began > LONGEST_PAUSE else pause
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)
