"""All that a routine can reach, put together for one run."""

from collections import defaultdict
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from lares.routines.devices import Devices, Home
from lares.routines.letterbox import Letterbox
from lares.routines.listening import Jukebox, Music
from lares.routines.notes import Notes
from lares.routines.people import Household, People
from lares.routines.run import Run
from lares.routines.store import Store
from lares.routines.timing import Alarms, Timing
from lares.routines.voice import Voice
from lares.routines.voices import Voices
from lares.runtime.service import Service
from lares_contracts.base import Language
from lares_contracts.features import FeatureRules, rules_of
from lares_contracts.fields import Section
from lares_contracts.house import Inventory
from lares_contracts.personas import Cast
from lares_contracts.routines import Cue
from lares_contracts.settings import Settings

if TYPE_CHECKING:
    from lares.routines.stage import Stage


class Parts:
    """What all runs share. Each part subscribes to what it needs."""

    def __init__(self, service: Service) -> None:
        self.service, self.random = service, Random()
        self.inventory, self.cast = Inventory(), Cast()
        self.store, self.alarms = Store(service), Alarms(service)
        self.kept: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        self.voices = Voices(service)
        self.home = Home(service)
        self.letterbox = Letterbox(service)
        self.household = Household(service)
        self.jukebox = Jukebox(service)


class House:
    def __init__(self, stage: "Stage", run: Run, watched_with: Section | None = None) -> None:
        self.watched_with = watched_with
        """For a watcher, its options."""
        self._stage, self._parts = stage, stage.parts
        self.run, self.cue = run, run.cue
        self.bus, self.random = self._parts.service, self._parts.random
        self.notes = Notes(self._parts.store, self.inventory.demo, run.routine, run.cue.quick)
        self.clock = Timing(self._parts.alarms, run, self.notes)

    @cached_property
    def voice(self) -> Voice:
        return Voice(self._parts.voices, self)

    @cached_property
    def devices(self) -> Devices:
        return Devices(self._parts.home, self)

    @cached_property
    def people(self) -> People:
        return People(self._parts.household, self)

    @cached_property
    def music(self) -> Music:
        return Music(self._parts.jukebox, self)

    @property
    def letterbox(self) -> Letterbox:
        return self._parts.letterbox

    @property
    def kept(self) -> dict[str, Any]:
        """For what must not be on disk. It outlasts a change of settings, but no restart or disabling."""
        return self._parts.kept[self.run.routine]

    @property
    def settings(self) -> Settings:
        """The hub's."""
        return self.bus.settings

    @property
    def rules(self) -> FeatureRules:
        """What the owner has changed of this routine's policy."""
        return rules_of(self.run.feature, self.settings.features)

    @property
    def cast(self) -> Cast:
        return self._parts.cast

    @property
    def inventory(self) -> Inventory:
        return self._parts.inventory

    @property
    def language(self) -> Language:
        """Of whoever the run is for."""
        return self.cue.language or self.settings.language_of(self.cue.room, self.cue.person)

    @property
    def snoozed(self) -> bool:
        return self._stage.snoozed(self.run.routine)

    def enabled(self, routine: str) -> bool:
        """It is on, and lacks nothing."""
        return self._stage.ready(routine)

    def able(self, routine: str) -> bool:
        """It lacks nothing, whether it is on or off."""
        return self._stage.able(routine)

    def running(self, routine: str, person: str | None = None) -> bool:
        """For anyone, or for that person."""
        return any(person in (None, run.cue.person) for run in self._stage.runs_of(routine))

    def words(self, key: str, language: Language | None = None, **values: object) -> str:
        return self.run.words.text(key, language or self.language, values)

    async def perform(
        self,
        name: str = "start",
        *,
        room: str | None = None,
        person: str | None = None,
        words: str | None = None,
        personas: tuple[str, ...] = (),
        routine: str | None = None,
        regardless: bool = False,
        asked: bool = False,
        wait: bool = True,
    ) -> bool:
        """Run a cue, of this routine or another, and say whether it ran to its end (or, unawaited, began).

        It is skipped if it lacks something, or is running there already, or is snoozed, unless `regardless`.
        `asked`: the person has just said yes to it, so what it says is a reply.
        """
        cue = Cue(
            name=name,
            words=words,
            personas=personas,
            room=room or self.cue.room,
            person=person or self.cue.person,
            language=self.cue.language if person in (None, self.cue.person) else None,
            surface=self.cue.surface or ("voice" if asked else None),
            quick=self.cue.quick,
        )
        return await self._stage.perform(routine or self.run.routine, cue, self.run, regardless, wait)
