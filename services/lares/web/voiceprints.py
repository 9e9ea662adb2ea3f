"""The file of voiceprints. A print counts only while its stamp is its person's `voice`."""

from typing import Literal

from pydantic import ValidationError

from lares.runtime.files import write_private
from lares.runtime.trouble import Trouble
from lares.web.callers import registered
from lares.web.hub import Hub
from lares.web.residents import with_person
from lares_contracts.base import new_id
from lares_contracts.voiceprints import Enrolment, Enrolments, ReadVoiceprints, Voiceprint


class _File(Enrolments):
    version: Literal[1]


class Voiceprints:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._path = hub, hub.bus.folder / "voiceprints.json"

    def by_person(self) -> dict[str, Voiceprint]:
        return {each.person: each.voiceprint for each in self._current()}

    async def reveal(self, _: ReadVoiceprints) -> Enrolments:
        return Enrolments(enrolments=self._current())

    def keep(self, name: str, voiceprint: Voiceprint) -> None:
        """The old print stays until the settings name the new one, so a crash leaves one that works."""
        new = Enrolment(person=name, stamp=new_id(), voiceprint=voiceprint)
        self._write((*self._current(), new))
        self._stamp(name, new.stamp)

    def forget(self, name: str) -> None:
        if registered(self._hub.settings.current, name).voice:
            self._stamp(name, None)

    def sweep(self) -> None:
        """Erase the prints that are nobody's any more."""
        if not any(person.voice for person in self._hub.settings.current.people):
            self._write(())
        elif (current := self._current()) != self._read():
            self._write(current)

    def _stamp(self, name: str, stamp: str | None) -> None:
        settings = self._hub.settings.current
        try:
            people = with_person(
                settings.people, registered(settings, name).model_copy(update={"voice": stamp})
            )
            self._hub.change("people", [person.model_dump() for person in people])
        finally:
            self.sweep()

    def _current(self) -> tuple[Enrolment, ...]:
        stamps = {person.id: person.voice for person in self._hub.settings.current.people}
        return tuple(each for each in self._read() if stamps.get(each.person) == each.stamp)

    def _read(self) -> tuple[Enrolment, ...]:
        try:
            return _File.model_validate_json(self._path.read_bytes()).enrolments
        except FileNotFoundError:
            return ()
        except OSError as error:
            raise Trouble(f"Cannot read {self._path}: {error.strerror}.") from error
        except ValidationError:
            raise Trouble(
                f"{self._path} is damaged, or from a newer Lares. Restore it, or delete it and enrol again."
            ) from None

    def _write(self, enrolments: tuple[Enrolment, ...]) -> None:
        try:
            if enrolments:
                write_private(self._path, _File(version=1, enrolments=enrolments).model_dump_json())
            else:
                self._path.unlink(missing_ok=True)
        except OSError as error:
            raise Trouble(f"Cannot write {self._path}: {error.strerror}.") from error
