"""Carries out what a person has said about a routine."""

import math
from datetime import UTC, datetime, time, timedelta

from lares.routines.desk import Desk
from lares.routines.run import Run
from lares.routines.stage import Stage
from lares.runtime import clock
from lares.runtime.trouble import Trouble
from lares_contracts.dialogues import Steer, Steered
from lares_contracts.routines import Cue, ListRoutines, RoutineView, SetRoutine


def _hears(cue: Cue, run: Run) -> bool:
    """Whoever types can name any room, so only a voice is known to be in one."""
    return cue.surface == "voice" and run.cue.surface in (None, "voice") and run.cue.room == cue.room


class Steering:
    def __init__(self, desk: Desk, stage: Stage) -> None:
        self._desk, self._stage, self._parts = desk, stage, stage.parts

    async def steer(self, request: Steer) -> Steered:
        order, views = request.order, (await self._desk.list(ListRoutines())).routines
        if not order.routine:
            on = [view for view in views if view.enabled and view.unasked and not view.lacks]
            return Steered(
                enabled=tuple(view.name for view in on),
                snoozed=tuple(view.name for view in on if view.snoozed_until),
            )
        if not (view := next((each for each in views if each.name == order.routine), None)):
            return Steered(outcome="unknown")
        if order.do == "list":
            return (
                Steered(lacks=view.lacks, until=view.snoozed_until)
                if view.enabled
                else Steered(outcome="off")
            )
        theirs = not self._owner(request.cue) and self._stage.wakes_another(view.name, request.cue.person)
        if order.do == "stop":
            return self._stop(view, request.cue, theirs)
        if theirs and order.do not in ("enable", "resume"):
            return Steered(outcome="theirs")
        if order.do == "start":
            return self._start(view, request)
        if order.do in ("snooze", "resume") and not view.enabled:
            return Steered(outcome="off")
        if order.do == "snooze":
            change = SetRoutine(name=view.name, snooze=order.seconds or self._until_morning())
            return Steered(until=(await self._desk.set(change)).snoozed_until)
        enabled = order.do != "disable"
        after = await self._desk.set(SetRoutine(name=view.name, enabled=enabled, snooze=0))
        same = view.enabled == enabled and not (enabled and view.snoozed_until)
        return Steered(outcome="already" if same else "done", lacks=after.lacks if enabled else ())

    def _start(self, view: RoutineView, request: Steer) -> Steered:
        if view.lacks:
            return Steered(outcome="lacking", lacks=view.lacks)
        if not (view.enabled or view.unasked):
            return Steered(outcome="off")  # Being asked for is all that it does, so off means no.
        try:
            run = self._stage.start(view.name, request.cue)
        except Trouble as trouble:
            return Steered(outcome="already" if trouble.code == "busy" else "idle")
        run.talk = request.run
        self._parts.voices.begun_by_turn(run)
        return Steered()

    def _stop(self, view: RoutineView, cue: Cue, theirs: bool) -> Steered:
        """Nobody learns of another's intimate run, even by ending it, unless they are there to hear it."""
        runs = self._stage.runs_of(view.name)
        own = [run for run in runs if (cue.person and run.cue.person == cue.person) or _hears(cue, run)]
        runs = own or [run for run in runs if not (run.intimate or theirs)]
        for run in runs:
            run.stop()
        return Steered(outcome="done" if runs else "theirs" if theirs else "already")

    def _owner(self, cue: Cue) -> bool:
        """What is typed by nobody in particular came with the owner's token."""
        known = self._parts.service.settings.person(cue.person)
        return known.role == "owner" if known else cue.surface in ("text", "recording")

    def _until_morning(self) -> int:
        """The end of the quiet hours. In the small hours, "tomorrow" is that same morning."""
        now = datetime.fromtimestamp(clock.wall(), UTC).astimezone(self._parts.inventory.zone)
        ends = time.fromisoformat(self._parts.service.settings.quiet.ends)
        morning = datetime.combine(now, ends, now.tzinfo) + timedelta(days=now.time() >= min(ends, time(5)))
        return math.ceil(morning.timestamp() - now.timestamp())
