"""The shipped personas, and the owner's folder of them."""

from contextlib import suppress
from pathlib import Path
from stat import S_ISREG

from lares.runtime.files import write_private
from lares.runtime.limits import LARGEST_PERSONA
from lares.runtime.trouble import Trouble
from lares.web.cast import settle
from lares.web.persona_file import SUFFIXES, PersonaFile, id_of, parse
from lares.web.shaped_yaml import legible
from lares_contracts.personas import HOUSE_PERSONA

SHIPPED = Path(__file__).with_name("personas")
MOST_FILES = 200
Stamps = dict[Path, tuple[int, ...]]


def _stamps(folder: Path) -> Stamps:
    """The persona files, the oldest first. Editors' hidden drafts are not among them."""
    stamps: Stamps = {}
    for path in folder.iterdir() if folder.exists() else ():
        if path.suffix.lower() in SUFFIXES and not path.name.startswith("."):
            try:
                found = path.stat()
            except OSError:
                stamps[path] = ()
            else:
                stamps[path] = found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
    return dict(sorted(stamps.items(), key=lambda item: (item[1][:1], item[0])))


def _read(path: Path) -> PersonaFile | Trouble:
    try:
        if not S_ISREG(path.stat().st_mode):
            return Trouble(f"{path} is not a file.")
        with path.open("rb") as file:
            return parse(path, file.read(LARGEST_PERSONA + 1))
    except OSError as error:
        return Trouble(f"Cannot read {path}: {error.strerror}.")
    except Trouble as trouble:
        return trouble


def _id(path: Path) -> str | None:
    try:
        return id_of(path)
    except Trouble:
        return None


class PersonaFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        with suppress(OSError):  # Saving a persona then gives the cause.
            path.mkdir(mode=0o700, exist_ok=True)
        paths = sorted(SHIPPED.glob("*.yaml"), key=lambda each: (each.stem != HOUSE_PERSONA, each))
        self.shipped = {each.stem: parse(each, each.read_bytes()) for each in paths}
        self.playing = dict(self.shipped)
        self.mistakes: dict[Path, str] = {}
        self._stamps: Stamps | None = {}
        self._read: dict[Path, PersonaFile | Trouble] = {}

    def refresh(self) -> bool:
        """Take in what has changed, and say whether anything has."""
        try:
            stamps = _stamps(self.path)
        except OSError as error:
            known, self._stamps = self._stamps is None, None
            self.mistakes[self.path] = f"Cannot read {self.path}: {error.strerror}."
            return not known
        if stamps == self._stamps:
            return False
        same = {path for path, stamp in (self._stamps or {}).items() if stamps.get(path) == stamp}
        kept = {path: file for path, file in self._read.items() if path in same}
        self._read = {path: kept.get(path) or _read(path) for path in list(stamps)[:MOST_FILES]}
        self._stamps, self.mistakes = stamps, {}
        if len(stamps) > MOST_FILES:
            self.mistakes[self.path] = f"{self.path} holds over {MOST_FILES} files. The newest are left out."
        self._settle()
        return True

    def files_of(self, name: str) -> list[Path]:
        return [path for path in self._read if _id(path) == name]

    def save(self, file: str, text: str, *, replace: bool) -> str:
        """Check a file against the rest of the cast, and only then store it. Returns its id."""
        content = text.encode()
        new = parse(Path(file), content)
        name = new.persona.id
        if (earlier := self.files_of(name)) and not replace:
            raise Trouble(
                f"You have a persona {name} already. Rename this one, or replace that (--replace).", "invalid"
            )
        for _, trouble in settle([*self._standing(), new])[1][:1]:
            raise trouble
        path = earlier[0] if earlier else self.path / f"{name}.yaml"
        try:
            write_private(path, content)
        except OSError as error:
            raise Trouble(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from error
        return name

    def remove(self, name: str) -> Path:
        """Set a persona's file aside, since it may be the only copy. Returns where it is now."""
        paths = self.files_of(name)
        if not paths and name in self.shipped:
            raise Trouble(f"{name} comes with Lares. It can be replaced, but not removed.", "invalid")
        if not paths:
            raise Trouble(f"There is no persona {name}. See `lares personas`.", "unknown")
        for path in paths:
            try:
                aside = path.replace(path.with_name(f"{path.name}.removed"))
            except OSError as error:
                raise Trouble(f"Cannot remove {path}: {error.strerror}.") from error
        return aside

    def _standing(self) -> list[PersonaFile]:
        present = set(map(_id, self._read))
        own = (file for name, file in self.playing.items() if name in present and file.path.parent != SHIPPED)
        return [*self.shipped.values(), *own]

    def _settle(self) -> None:
        standing, sound = self._standing(), dict[str, PersonaFile]()
        for path, file in self._read.items():
            if isinstance(file, Trouble):
                self.mistakes[path] = str(file)
            elif (first := sound.setdefault(file.persona.id, file)) is not file:
                self.mistakes[path] = f"{path} has the same id as {first.path.name}. Remove or rename one."
        fresh = [file for file in sound.values() if file not in standing]
        self.playing, refused = settle([*standing, *fresh])
        for file, trouble in refused:
            self.mistakes.setdefault(file.path, str(trouble))
        for path, mistake in self.mistakes.items():
            self.mistakes[path] = legible(mistake)
            if stand_in := self.playing.get(_id(path) or ""):
                version = "shipped" if stand_in.path.parent == SHIPPED else "last good"
                self.mistakes[path] += f" The {version} version is in use."
