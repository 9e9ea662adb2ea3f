"""Answers for the routines: on the bus, and as switches in Home Assistant."""

import asyncio
from datetime import datetime
from functools import partial
from typing import Any

from lares.routines import choosing
from lares.routines.fields import Fits, marks
from lares.routines.loader import Loaded
from lares.routines.people import stand_ins
from lares.routines.run import Run, feature_of
from lares.routines.stage import LAST_RUN, Stage
from lares.runtime import clock
from lares.runtime.clock import moment
from lares.runtime.controls import Controls
from lares.runtime.schemas import changed
from lares.runtime.tasks import until_set
from lares.runtime.trouble import Trouble
from lares_contracts.controls import Control
from lares_contracts.features import policy
from lares_contracts.house import Inventory
from lares_contracts.personas import Cast
from lares_contracts.routines import (
    Callings,
    FollowRun,
    ListRoutines,
    RoutineView,
    RoutineViews,
    RunView,
    SetRoutine,
    StartRun,
)

HOUSE_SECONDS, FOLLOW_SECONDS, KEEP_SECONDS = 2, 20, 120
MOST_SUGGESTIONS = 50


class Desk:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._parts, self._library = stage, stage.parts, stage.library
        self._service, self._controls = stage.parts.service, Controls(stage.parts.service)
        self._housed, self._news = asyncio.Event(), asyncio.Event()
        self._runs: dict[str, tuple[Run, str | None]] = {}
        """Each with whom its starter named."""
        self._callings: Callings | None = None

    def take_inventory(self, inventory: Inventory) -> None:
        self._parts.inventory, self._parts.alarms.zone = inventory, inventory.zone
        self._housed.set()
        if self._known():
            self._arrange()  # At once, or the demo's watchers would have a moment with the real house.

    def take_cast(self, cast: Cast) -> None:
        self._parts.cast = cast
        self.reconsider()

    def reconsider(self) -> None:
        self._news.set()

    async def run(self) -> None:
        await self._library.read()
        while True:
            self._news.clear()
            if self._known():
                self._arrange()
            await self._news.wait()

    async def list(self, _: ListRoutines) -> RoutineViews:
        await self._refresh()
        return RoutineViews(routines=tuple(map(self._view, self._library.routines.values())))

    async def set(self, request: SetRoutine) -> RoutineView:
        await self._refresh()
        stage, name, loaded = self._stage, request.name, self._library.get(request.name)
        if request.snooze:
            self._check_theirs(name, request.resident)
        choices = stage.choices(name)
        if request.settings:
            if loaded.fault:
                raise Trouble(f"{name} did not load. {loaded.fault}", "invalid")
            kind, defaults = loaded.routine.options, stage.defaults(loaded)
            settings = choosing.changed(kind, defaults, choices.settings, request.settings)
            choices = choices.model_copy(update={"settings": settings})
        if request.enabled is not None:
            choices = choices.model_copy(update={"enabled": request.enabled})
        if request.snooze is not None:
            until = clock.wall() + request.snooze if request.snooze else 0
            choices = choices.model_copy(update={"snoozed_until": until})
        if choices != stage.choices(name):
            self._parts.store.choose(self._parts.inventory.demo, name, choices)
        if request.enabled is False:
            stage.switched_off(name)
        elif request.snooze:
            stage.put_off(name, request.snooze)
        self._arrange()
        return self._view(loaded)

    async def start(self, request: StartRun) -> RunView:
        await self._refresh()
        name, cue, loaded = request.name, request.cue, self._library.get(request.name)
        self._check_theirs(name, request.resident)
        if not loaded.routine.unasked:
            if request.resident and not self._stage.enabled(loaded):
                raise Trouble(f"{name} is turned off.", "invalid")
            if not cue.person and policy(feature_of(name), ()).privacy != "ambient":
                cue = cue.model_copy(update={"person": self._only_person()})
        run = self._stage.start(name, cue)
        self._runs[run.id] = run, request.cue.person
        assert run.task
        later = asyncio.get_running_loop().call_later
        run.task.add_done_callback(lambda _: later(KEEP_SECONDS, self._runs.pop, run.id, None))
        return run.deliver()

    async def follow(self, request: FollowRun) -> RunView:
        run, starter = self._runs.get(request.run, (None, None))
        if not run or starter != request.person:
            raise Trouble("There is no such run of yours. It may have ended.", "unknown")
        if request.stop:
            run.stop()
            assert run.task
            await asyncio.wait([run.task], timeout=2)
            return run.deliver(request.seen)
        if request.answer:
            run.answer(request.answer)
        await run.news(request.seen, min(FOLLOW_SECONDS, request.seconds_left() - 1))
        return run.deliver(request.seen)

    def _check_theirs(self, name: str, resident: str | None) -> None:
        if resident and self._stage.wakes_another(name, resident):
            raise Trouble(f"{name} wakes someone else, so that takes the owner's rights.", "invalid")

    def _only_person(self) -> str:
        """Whom the owner must mean by naming nobody. In the demo house, its first person stands in."""
        settings = self._service.settings
        stand_in = next((one.id for one in stand_ins(settings, self._parts.inventory)), None)
        if not (person := settings.sole_person or stand_in):
            raise Trouble("It is for one person. Say who, with `--person` or `person`.", "invalid")
        return person

    def _known(self) -> bool:
        return self._housed.is_set() and self._service.revision is not None

    async def _refresh(self) -> None:
        await until_set(self._housed, HOUSE_SECONDS)
        if not self._housed.is_set():
            raise Trouble("The routines are waiting for the house. See `lares status`.")
        await self._library.read()
        self._arrange()

    def _arrange(self) -> None:
        self._stage.arrange()
        routines = self._library.routines
        callings = Callings(
            routines=tuple(
                each.words.calling.model_copy(
                    update={"heeded": self._stage.enabled(each) or not each.routine.overhears}
                )
                for each in routines.values()
                if not each.fault
            )
        )
        if callings != self._callings:
            self._callings = callings
            self._service.tell(callings)
        self._controls.declare(
            {self._switch(each): partial(self._turn, name) for name, each in routines.items()}
        )

    def _switch(self, loaded: Loaded) -> Control:
        name, on = loaded.routine.name, self._stage.enabled(loaded)
        label = f"{name.replace('_', ' ').capitalize()} routine"
        return Control(platform="switch", key=f"routine_{name}", name=label, value=on)

    async def _turn(self, name: str, on: bool) -> None:
        await self.set(SetRoutine(name=name, enabled=on))

    def _view(self, loaded: Loaded) -> RoutineView:
        stage, routine, name = self._stage, loaded.routine, loaded.routine.name
        shown, fitting = not stage.intimate(name), self._parts.home.fitting
        return RoutineView(
            name=name,
            about=routine.about,
            own=loaded.own,
            enabled=stage.enabled(loaded),
            unasked=routine.unasked,
            running=shown and bool(stage.runs_of(name)),
            snoozed_until=_if_ever(stage.choices(name).snoozed_until) if stage.snoozed(name) else None,
            last_run=_if_ever(stage.notes(name).get(LAST_RUN)) if shown else None,
            lacks=tuple(stage.prepared(loaded)[1]),
            trouble=stage.troubles.of(loaded),
            cues=tuple(cue for cue in routine.cues if cue != "start"),
            settings=choosing.shown(routine.options, stage.given(loaded)),
            form=_with_defaults(loaded.form, stage.defaults(loaded)),
            suggestions={
                field: tuple(fitting(mark))[:MOST_SUGGESTIONS]
                for field, mark in marks(routine.options)
                if isinstance(mark, Fits)
            },
        )


def _with_defaults(form: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    """The demo house has defaults of its own, to which a form goes back."""
    for key, value in defaults.items():
        form = changed(form, ("properties", key, "default"), value)
    return form


def _if_ever(seconds: float | None) -> datetime | None:
    return moment(seconds) if seconds else None
