"""How a routine is declared: its settings, what it needs, what it watches and what it performs."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from lares_contracts.fields import Section
from lares_contracts.routines import Lack

if TYPE_CHECKING:
    from lares.routines.house import House

OptionsT = TypeVar("OptionsT", bound=Section)
Work = Callable[["House", OptionsT], Awaitable[object]]
Needs = Callable[["House", OptionsT], Iterable[Lack]]


class Routine(Generic[OptionsT]):
    """A routine's file has one, named `routine`."""

    def __init__(
        self,
        name: str,
        options: type[OptionsT],
        *,
        about: str,
        unasked: bool = True,
        overhears: bool = False,
        demo: Mapping[str, Any] | None = None,
    ) -> None:
        """One that speaks or acts `unasked` is off until enabled. `demo`: its defaults in the demo house.

        The cues of one that `overhears` are everyday remarks, which count only while it is enabled.
        """
        self.name, self.options, self.about, self.unasked = name, options, about, unasked
        self.overhears, self.demo = overhears, dict(demo or {})
        self.checks: list[Needs[OptionsT]] = []
        self.watchers: list[Work[OptionsT]] = []
        self.cues: dict[str, Work[OptionsT]] = {}

    def needs(self, check: Needs[OptionsT]) -> Needs[OptionsT]:
        """Yield what it lacks. That a named entity, room, person or persona exists is checked already."""
        self.checks.append(check)
        return check

    def watches(self, watcher: Work[OptionsT]) -> Work[OptionsT]:
        """Runs while it is enabled, and starts afresh when its settings change, or after a failure."""
        self.watchers.append(watcher)
        return watcher

    def performs(self, cue: str = "start") -> Callable[[Work[OptionsT]], Work[OptionsT]]:
        """What it does when a person, or `house.perform`, gives this cue."""
        if not isinstance(cue, str):
            raise TypeError("write @routine.performs(), with the brackets")

        def register(work: Work[OptionsT]) -> Work[OptionsT]:
            self.cues[cue] = work
            return work

        return register
