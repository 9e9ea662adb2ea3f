"""A house on a simulated clock: the real broker and the real services, in the test's own process.

    async def test_the_lamp_goes_out(sim):                     # the fixture is in tests/system/routines
        sim.add("binary_sensor.bed", "off", room="bedroom", device_class="occupancy")   # before `start`
        await sim.start("21:00", people=("alex", "sam"))        # and any settings: language="es", ...
        await sim.walk("alex", "living_room")                   # None: they leave the house
        await sim.set("media_player.tv", "playing", media_title="The News")
        await sim.enable("bedtime", at="22:30")
        await sim.until("22:29")
        question = await sim.hears("bed")                       # time passes until that has been said
        await sim.answer("living_room", "ten minutes", person="alex")     # once the microphone opens
        await sim.speak("kitchen", "stop", person="sam")        # with the wake word; gives the `Answer`
        await sim.restart("routines")                           # or `kill`, and later `revive`
        await sim.advance(minutes=20)
        assert sim.state("light.floor_lamp") == "off"
        assert [line.room for line in sim.said("bedtime")] == ["living_room"]
        run = await sim.run("greeting", answers=["yes"])        # as `lares routines run`; gives the `RunView`

The day is Monday 1 March 2027, in Madrid. Every room in `rooms` has a satellite, every room indoors a radar,
and everyone a beacon and an enrolled voice. Nobody is home until they `walk` in. A failed test prints all
that was said. `start(llm=True)` gives `sim.llm`, a `tests.rig.llm.Llm`, whose `otherwise` can be a function
of the request; loading litellm takes some seconds, once. `sim.web` is `web`'s bus, for any other request.

All clocks are simulated (see `simulated_time`): `asyncio.sleep(60)` is a simulated minute, and nothing times
out on a busy machine. An LLM's `Gate` stops the clock.
"""

import asyncio
import contextvars
import importlib
import shutil
import socket
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

from lares.home import demo
from lares.intents import polyglot
from lares.memory.search.upkeep import Upkeep
from lares.runtime import places
from lares.runtime.service import Service
from lares.runtime.tasks import stop
from lares.web.cast import dialled
from lares.web.persona_folder import PersonaFolder
from lares_contracts.budget import ReadLedger
from lares_contracts.presence import Whereabouts
from lares_contracts.routines import Cue, FollowRun, ListRoutines, SetRoutine, StartRun
from tests.rig.llm import Llm
from tests.rig.simulated_rooms import Rooms
from tests.rig.simulated_time import Timeline

ZONE, MONDAY = ZoneInfo("Europe/Madrid"), date(2027, 3, 1)
SERVICES = ("home", "presence", "intents", "memory", "budget", "agent", "dispatcher", "loops", "routines")
VOICED = ("kitchen", "living_room", "bedroom", "office")
INDOORS = (*VOICED, "bathroom", "hall")
SLOWED = {
    "runtime.service": {"BEAT_SECONDS": 86400},
    "runtime.clock": {"LONGEST_SLEEP": 3600},
    "loops.health": {"LOOK_SECONDS": 300},
    "loops.warranting": {"SWEEP_SECONDS": 3600},
    "memory.search.upkeep": {"CHECK_SECONDS": 3600},
    "memory.todo": {"POLL_SECONDS": 600},
    "budget.treasurer": {"LONGEST_SLEEP": 3600},
    "dispatcher.rehearsing": {"LOOK_SECONDS": 86400},
}
"""Housekeeping that would take most of a simulated day's real time."""

_owner = contextvars.ContextVar("owner", default=None)
_made = {}
"""What is slow to build and never changes, kept from test to test."""


class Simulation:
    def __init__(self, broker, patch):
        self.broker, self._patch = broker, patch
        self.services, self.places, self.llm = {}, {}, None
        """The running ones by name, and the room that each person is really in."""
        self._watched, self.calls = [], []
        """Each `(time, service, entity, data)` that reached a device."""
        self.answering = lambda question: None
        """Called with the `Line` when a microphone opens for an answer. May give `(text, person)`."""
        self._added, self._house, self._timeline, self._tasks, self.rooms = {}, None, None, {}, None

    def add(self, entity, state, *, room=None, name=None, plan=None, **attributes):
        """One more entity, or one in place of the demo house's. `plan` has other keys of `demo.yaml`."""
        name = name or entity.partition(".")[2].replace("_", " ").title()
        made = {"name": name, "state": state, "attributes": attributes, **(plan or {})}
        self._added[entity] = made | ({"room": room} if room else {})

    def watch(self, kind, listener):
        """Before `start`: hear every such message that `web` may."""
        self._watched.append((kind, listener))

    async def start(
        self, at="12:00", *, day=MONDAY, people=("alex",), rooms=VOICED, beacons=True, llm=False, without=(),
        exact=False, seed=0, **settings,
    ):  # fmt: skip
        """A person is an id, or a dict of `Person`'s fields. `without` names services to leave out.

        The setting `rooms` is `room_settings` here. Unless `exact`, `Whereabouts` is renewed and expires ten
        times more slowly than in a real house, which saves seconds a day.
        """
        people = [{"id": each} if isinstance(each, str) else each for each in people]
        people = [{"name": each["id"].title(), "voice": "enrolled", **each} for each in people]
        satellites = [{"id": room, "room": room, "url": "wyoming://127.0.0.1:1"} for room in rooms]
        self._settings = {
            "people": people,
            "satellites": satellites,
            "rooms": settings.pop("room_settings", ()),
        }
        if llm:
            self.llm = Llm()
            self._settings["llm"] = self.llm.settings | (llm if isinstance(llm, dict) else {})
        names = [name for name in SERVICES if name not in without]
        for name in names:
            importlib.import_module(f"lares.{name}.service")
        self._furnish(people, beacons)
        self._hasten(exact)
        dice = Random(seed)
        self._patch.setattr("lares.routines.house.Random", lambda: dice)
        self._timeline = Timeline(datetime.combine(day, time.fromisoformat(at), ZONE), self._patch)
        asyncio.get_running_loop().set_task_factory(self._task)

        if "cast" not in _made:
            _made["cast"] = dialled(PersonaFolder(places.data() / "personas").playing, ())
        if len(self.broker.cast.personas) == 1:
            self.broker.cast = _made["cast"]
        self.rooms, self.web = Rooms(self), self.broker.bus("web")
        for kind, listener in self._watched:
            self.web.on(kind)(listener)
        self.transcript, self.overlaps = self.rooms.transcript, self.rooms.overlaps
        await asyncio.gather(*map(self.broker.connect, (self.web, *self.rooms.buses)))
        await self.configure(**settings)
        await asyncio.gather(*map(self.revive, names))
        await self.advance(seconds=1)
        return self

    async def close(self):
        await stop(task for tasks in self._tasks.values() for task in tasks)
        await stop(self.broker._running)
        asyncio.get_running_loop().set_task_factory(None)
        if self._timeline:
            self._timeline.close()
        if self.llm:
            self.llm.close()

    async def configure(self, **settings):
        """Change these sections of the settings."""
        self._settings |= settings
        await self.broker.configure(**self._settings)
        self.rooms.link(self.broker.settings.satellites)
        await self.settle()

    # Time

    @property
    def now(self):
        return datetime.now(ZONE)

    async def settle(self):
        """Let all happen that needs no time."""
        await asyncio.sleep(0.05)

    async def advance(self, **span):
        await asyncio.sleep(timedelta(**span).total_seconds())

    async def until(self, when):
        """To a datetime, or the next time that the clock shows "22:30"."""
        if isinstance(when, str):
            when = datetime.combine(self.now, time.fromisoformat(when), ZONE)
            when += timedelta(days=when < self.now)
        await asyncio.sleep(when.timestamp() - self.now.timestamp())

    async def wait(self, condition, minutes=30):
        """The first true value of `condition()`, which is tried four times a simulated second."""
        end = self.now + timedelta(minutes=minutes)
        while not (value := condition()):
            assert self.now < end, f"it had not happened by {self.now:%a %H:%M}"
            await asyncio.sleep(0.25)
        return value

    # The house

    async def set(self, entity, state=None, **attributes):
        """As if the device had changed by itself."""
        self._house._set(entity, state, **attributes)
        await self.settle()

    def state(self, entity, attribute=None):
        reading = self._house.mirror.reading(entity)
        return reading.attributes.get(attribute) if attribute else reading.state

    async def walk(self, person, room):
        before, self.places[person] = self.places.get(person), room
        self.rooms.stir()
        changes = {f"person.{person}": "home" if room else "not_home"}
        changes |= {
            self._radars.get(each): "on" if each in self.places.values() else "off" for each in (room, before)
        }
        changes[f"sensor.{person}_beacon"] = room or "not_home"
        for entity, state in changes.items():
            if entity in self._house._plans and self.state(entity) != state:
                self._house._set(entity, state)
        await self.settle()

    def in_earshot(self, room):
        settings = self.broker.settings
        near = {
            room,
            *settings.room(room).open_to,
            *(each.id for each in settings.rooms if room in each.open_to),
        }
        return {person for person, place in self.places.items() if place in near}

    # Talk

    def said(self, feature=None, room=None):
        return [
            line for line in self.transcript if feature in (None, line.feature) and room in (None, line.room)
        ]

    async def hears(self, words="", *, feature=None, room=None, minutes=30):
        """The next line with these words, in any case, once it has ended. One that is playing counts."""
        past = {line for line in self.transcript if line.ended}

        def found():
            lines = (line for line in self.said(feature, room) if line.ended and line not in past)
            return next((line for line in lines if words.casefold() in line.text.casefold()), None)

        return await self.wait(found, minutes)

    async def speak(self, room, text, person=None):
        """With the wake word, unless the microphone is open. `person` is whose voice it is taken for."""
        return await self.rooms.speak(room, text, person)

    async def answer(self, room, text, person=None, minutes=30):
        await self.wait(lambda: room in self.rooms.open, minutes)
        return await self.speak(room, text, person)

    def story(self):
        """All that was said, by the house and to it."""
        told = [
            (at, f"{at:%a %H:%M:%S} {room} {who or 'someone'} > {text}")
            for at, room, who, text in self.rooms.spoken
        ]
        return "\n".join(
            text for _, text in sorted([*told, *((line.time, repr(line)) for line in self.transcript)])
        )

    async def spent(self, days=1):
        return await self.web.ask(ReadLedger(days=days))

    # Routines

    async def enable(self, name, /, enabled=True, **settings):
        view = await self.web.ask(SetRoutine(name=name, enabled=enabled, settings=settings))
        await self.settle()
        return view

    async def routines(self):
        return (await self.web.ask(ListRoutines())).routines

    async def routine(self, name):
        return next(each for each in await self.routines() if each.name == name)

    async def run(self, routine, answers=(), *, wait=True, **cue):
        """To its end, with all its lines. It is stopped at a question that `answers` has no answer for."""
        cue, answers = Cue(**{"surface": "text", **cue}), list(answers)
        view = await self.web.ask(StartRun(name=routine, cue=cue))
        lines = list(view.lines)
        while wait and view.state not in ("done", "stopped", "failed"):
            reply = (
                {} if view.state != "asking" else {"answer": answers.pop(0)} if answers else {"stop": True}
            )
            view = await self.web.ask(FollowRun(run=view.id, person=cue.person, seen=view.seen, **reply))
            lines += view.lines
        return view.model_copy(update={"lines": tuple(lines)})

    # Services

    async def kill(self, name):
        """As SIGKILL: it says nothing more, and what it writes while it unwinds is thrown away."""
        await self.settle()
        service = self.services.pop(name)
        service._connection.send = lambda packet: False
        kept = service.folder.with_suffix(".killed")
        if service.folder.exists():
            shutil.copytree(service.folder, kept)
        if name == "home":
            self._house.call = lambda step: asyncio.sleep(0)
        for client in self._timeline._clients:
            if client._client_id.decode() == f"{name}-{service.instance}" and client.socket():
                client.on_disconnect = lambda *_, gone=client.on_disconnect.__self__._disconnected: (
                    gone.done() or gone.set_result(None)
                )
                with suppress(OSError):
                    client.socket().shutdown(socket.SHUT_RDWR)
        self._timeline._wrote |= self._timeline._clients  # So that time stands still until its will is out.
        while tasks := set(self._tasks.get(name, ())):
            await stop(tasks)
            await asyncio.sleep(0)
        for timer in asyncio.get_running_loop()._scheduled:
            if timer._context.get(_owner) == name:
                timer.cancel()
        await self.settle()
        if kept.exists():
            shutil.rmtree(service.folder)
            kept.rename(service.folder)

    async def revive(self, name):
        async def serve():
            _owner.set(name)
            self.services[name] = await self.broker.serve(name)

        self.broker.heartbeats.pop(name, None)
        await asyncio.create_task(serve())

    async def restart(self, name, seconds=2):
        await self.kill(name)
        await self.advance(seconds=seconds)
        await self.revive(name)

    def _task(self, loop, work, **options):
        task = asyncio.Task(work, loop=loop, **options)
        if owner := _owner.get():
            self._tasks.setdefault(owner, set()).add(task)
            task.add_done_callback(self._tasks[owner].discard)
        return task

    def _furnish(self, people, beacons):
        """The demo house, with everyone out. Like a real one, it outlasts `home`."""
        plan, self._radars = demo.table("demo"), {room: f"binary_sensor.{room}_presence" for room in INDOORS}
        added, self._added = self._added, {}
        for room, radar in self._radars.items():
            self.add(radar, "off", room=room, device_class="occupancy")
        for person in people:
            self.add(f"person.{person['id']}", "not_home", name=person["name"])
            if beacons:
                self.add(f"sensor.{person['id']}_beacon", "not_home", distance=1)
                carried = {"id": f"sensor.{person['id']}_beacon", "person": person["id"]}
                self._settings.setdefault("sensors", []).append(carried)
        plan["entities"] |= self._added | added
        self._patch.setenv("TZ", ZONE.key)
        self._patch.setattr(demo, "table", lambda _: dict(plan))
        build, call = demo.DemoHouse.__init__, demo.DemoHouse.call

        def built(house, *arguments, **options):
            for entity, made in plan["entities"].items() if self._house else ():
                plan["entities"][entity] = made | {
                    "state": self.state(entity),
                    "attributes": self._house._attributes[entity],
                }
                plan["entities"][entity].pop("rings", None)
            build(house, *arguments, **options)
            self._house = house

        async def called(house, step):
            self.calls.append((self.now, step.service, step.entity, dict(step.data)))
            await call(house, step)

        def sensed(readings, entries, *more, find=demo.sensors_in):
            beacon = {"platform": "mqtt_room"}
            return find(
                readings, [e | beacon if e["entity_id"].endswith("_beacon") else e for e in entries], *more
            )

        self._patch.setattr(demo, "sensors_in", sensed)
        self._patch.setattr(demo.DemoHouse, "__init__", built)
        self._patch.setattr(demo.DemoHouse, "call", called)

    def _hasten(self, exact):
        for module, constants in SLOWED.items():
            for name, value in constants.items():
                self._patch.setattr(f"lares.{module}.{name}", value)
        if not exact:
            self._patch.setattr("lares.presence.keeping.RENEW_SECONDS", 300)
            self._patch.setattr(Whereabouts, "route", replace(Whereabouts.route, expiry=750))

        def interpreter(inventory, *more, build=polyglot.Interpreter):
            if (key := (inventory.model_dump_json(), *more)) not in _made:
                _made[key] = build(inventory, *more)
            return _made[key]

        self._patch.setattr(polyglot, "Interpreter", interpreter)
        self._patch.setattr(polyglot.Polyglot, "unlearned", lambda _: [])
        self._patch.setattr(Upkeep, "_load", lambda *_: asyncio.sleep(0))  # Facts are found by their words.
        self._patch.setattr(Service, "_tick", lambda _: asyncio.Event().wait())
