"""Routines: how they stand, their settings, and runs that the caller starts and follows."""

import json
import time
from datetime import datetime
from typing import Annotated, TypeVar

from fastapi import APIRouter, Query
from pydantic import Field, JsonValue, field_validator

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.callers import Caller, Calling, registered
from lares.web.hub import Hub
from lares.web.throttle import Throttle, Throttled
from lares_contracts.base import Done, Id, Language, Sentence
from lares_contracts.notifications import Notification, PostNotification
from lares_contracts.routines import (
    Cue,
    FollowRun,
    ListRoutines,
    RoutineView,
    RunView,
    SetRoutine,
    StartRun,
)
from lares_contracts.rules import DAY, Seconds, Words

POSTS_AT_ONCE, SECONDS_BETWEEN_POSTS = 30, 2
ViewT = TypeVar("ViewT", RoutineView, RunView)
Seen = Annotated[int, Query(ge=0, lt=2**31)]


class RoutineChange(Body):
    """What is left out stays as it is. A setting that is null gets its default."""

    enabled: bool | None = None
    settings: dict[str, JsonValue] = Field(default_factory=dict, max_length=100)

    @field_validator("settings")
    @classmethod
    def _sendable(cls, settings: dict[str, JsonValue]) -> dict[str, JsonValue]:
        try:
            json.dumps(settings, allow_nan=False, ensure_ascii=False).encode()
        except ValueError:
            raise ValueError("should hold only finite numbers and valid Unicode") from None
        return settings


class Snooze(Body):
    """0 ends a snooze."""

    seconds: Seconds = 3600


class Start(Body):
    cue: Id = "start"
    about: Words | None = None
    room: Slug | None = None
    person: Slug | None = None
    language: Language | None = None
    quick: bool = False


class RunAnswer(Body):
    text: Sentence


def routes(hub: Hub) -> APIRouter:
    router, posts = APIRouter(), Throttle(POSTS_AT_ONCE, SECONDS_BETWEEN_POSTS)

    async def views() -> tuple[RoutineView, ...]:
        hub.require("routines")
        return (await hub.bus.ask(ListRoutines())).routines

    async def find(name: str) -> RoutineView:
        found = {view.name: view for view in await views()}
        if name not in found:
            raise Trouble(f"There is no routine {name}. Choose from: {', '.join(found)}.", "unknown")
        return found[name]

    def local(view: ViewT) -> ViewT:
        """With its times in the house's zone."""
        times = {key: at.astimezone(hub.inventory.zone) for key, at in view if isinstance(at, datetime)}
        return view.model_copy(update=times)

    def shown(view: RoutineView, caller: Caller) -> RoutineView:
        """Settings name other people's contacts and sensors, so they are the owner's to see."""
        hidden = ("settings", "form", "suggestions") if caller.person else ()
        return local(view).model_copy(update={key: {} for key in hidden})

    def speaker(caller: Caller, named: str | None) -> str | None:
        if (person := caller.speaking_as(named)) and hub.settings.current.people:
            registered(hub.settings.current, person)
        return person

    async def follow(
        run: str, person: str | None, seen: int, answer: str | None = None, stop: bool = False
    ) -> RunView:
        hub.require("routines")
        return local(
            await hub.bus.ask(FollowRun(run=run, person=person, seen=seen, answer=answer, stop=stop))
        )

    @router.get("/routines")
    async def list_routines(caller: Calling) -> list[RoutineView]:
        return [shown(view, caller) for view in await views()]

    @router.get("/routines/{name}")
    async def show_routine(name: Slug, caller: Calling) -> RoutineView:
        return shown(await find(name), caller)

    @router.patch("/routines/{name}")
    async def change_routine(name: Slug, change: RoutineChange) -> RoutineView:
        """Wholly or not at all."""
        name = (await find(name)).name
        return local(
            await hub.bus.ask(SetRoutine(name=name, enabled=change.enabled, settings=change.settings))
        )

    @router.post("/routines/{name}/snooze")
    async def snooze_routine(name: Slug, snooze: Snooze, caller: Calling) -> RoutineView:
        if caller.person and snooze.seconds > DAY:
            raise Trouble("seconds: a snooze of more than a day takes the owner's rights.", "invalid")
        name, resident = (await find(name)).name, caller.speaking_as(None)
        return shown(
            await hub.bus.ask(SetRoutine(name=name, snooze=snooze.seconds, resident=resident)), caller
        )

    @router.post("/routines/{name}/runs", status_code=201)
    async def start_run(name: Slug, start: Start, caller: Calling) -> RunView:
        """Whether or not it is enabled."""
        person = speaker(caller, start.person)
        if start.room not in hub.voiced_rooms() and (doubt := hub.doubt_room(start.room)):
            raise Trouble(doubt, "invalid")
        given = start.model_dump(include={"room", "language", "quick"})
        cue = Cue(name=start.cue, words=start.about, person=person, surface="text", **given)
        name = (await find(name)).name
        return await hub.bus.ask(StartRun(name=name, cue=cue, resident=caller.speaking_as(None)))

    @router.get("/runs/{run}")
    async def follow_run(run: Id, caller: Calling, person: Slug | None = None, seen: Seen = 0) -> RunView:
        """The lines after `seen`, as soon as there is news, or after 20 seconds."""
        return await follow(run, caller.speaking_as(person), seen)

    @router.post("/runs/{run}")
    async def answer_run(
        run: Id, answer: RunAnswer, caller: Calling, person: Slug | None = None, seen: Seen = 0
    ) -> RunView:
        return await follow(run, caller.speaking_as(person), seen, answer=answer.text)

    @router.delete("/runs/{run}")
    async def stop_run(run: Id, caller: Calling, person: Slug | None = None, seen: Seen = 0) -> RunView:
        return await follow(run, caller.speaking_as(person), seen, stop=True)

    @router.post("/people/{name}/notifications", status_code=202)
    async def post_notification(name: Slug, notification: Notification, caller: Calling) -> Done:
        """A message that this person got, for the `notifications` routine to tell them."""
        caller.speaking_as(name)
        person = registered(hub.settings.current, name).id
        try:
            posts.check(person, time.monotonic())
        except Throttled as throttled:
            raise Throttled(throttled.seconds, "notifications") from None
        posts.spend(person, time.monotonic())
        hub.require("routines")
        return await hub.bus.ask(PostNotification(person=person, notification=notification))

    return router
