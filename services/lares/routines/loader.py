"""Finds the routines: those that ship, and the owner's own files."""

import inspect
import json
import linecache
import pkgutil
import re
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

import yaml
from pydantic import ValidationError

from lares.routines import builtin
from lares.routines.routine import Routine
from lares.routines.words import Words
from lares.runtime.trouble import Trouble
from lares.runtime.yaml_limits import check_size
from lares_contracts.base import LANGUAGES, Language, explain
from lares_contracts.fields import Section

WORDS = Path(__file__).with_name("words")
NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
MOST_OWN, LARGEST_FILE = 100, 200_000

Stamp = tuple[tuple[str, int, int], ...]


@dataclass(frozen=True, eq=False)
class Loaded:
    """One that did not load has a `fault`, and a routine that does nothing."""

    routine: Routine[Any]
    words: Words
    file: Path
    own: bool = False
    fault: str | None = None
    form: dict[str, Any] = field(default_factory=dict)


def cause(error: BaseException, file: Path, *, quote: bool) -> str:
    """What went wrong and on which line. Without `quote`, only the kind: a message may be personal."""
    lines = [at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == str(file)]
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
        lines += [at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == str(file)]
    message = explain(error) if isinstance(error, ValidationError) else str(error)
    if isinstance(error, SyntaxError):
        lines, message = [error.lineno], error.msg
    where = f"{file.name}, line {lines[-1]}" if lines and lines[-1] else file.name
    if quote and isinstance(error, Trouble):
        return f"{where}: {message}" if lines else message
    return f"{where}: {type(error).__name__}" + (f": {message[:300]}" if quote and message else "")


def built_in(random: Random) -> dict[str, Loaded]:
    return {
        name: _load(
            Path(builtin.__path__[0], f"{name}.py"),
            lambda file: import_module(f"{builtin.__name__}.{file.stem}"),
            {language: WORDS / language / f"{name}.yaml" for language in LANGUAGES},
            random,
        )
        for name in sorted(module.name for module in pkgutil.iter_modules(builtin.__path__))
    }


def own_files(folder: Path) -> dict[Path, Stamp]:
    """Each routine's file, with what changes when it or its words do."""
    stamps = {}
    for file in sorted(folder.glob("[!._]*.py")):
        found = []
        for each in (file, *_words_beside(file).values()):
            try:
                status = each.stat()
            except OSError:
                continue
            found.append((each.name, status.st_ctime_ns, status.st_size))
        stamps[file] = tuple(found)
    return stamps


def own(file: Path, random: Random) -> Loaded:
    """It runs the file, which may block."""
    return _load(file, _execute, _words_beside(file), random, own=True)


def broken(file: Path, fault: str, random: Random, own: bool = True) -> Loaded:
    nothing = Routine(file.stem, Section, about="It did not load.")
    return Loaded(nothing, Words(file.stem, {}, random), file, own, fault)


def _load(
    file: Path,
    execute: Callable[[Path], ModuleType],
    words: dict[Language, Path],
    random: Random,
    own: bool = False,
) -> Loaded:
    try:
        routine = getattr(execute(file), "routine", None)
        if not isinstance(routine, Routine):
            raise Trouble(f'{file.name} needs a line such as: routine = Routine("{file.stem}", ...)')
        if routine.name != file.stem:
            raise Trouble(f'{file.name} must name its routine "{file.stem}", as the file is.')
        if not (isinstance(routine.options, type) and issubclass(routine.options, Section)):
            raise Trouble(f"{file.name}: its options must be a class derived from Section.")
        if not isinstance(routine.about, str):
            raise Trouble(f"{file.name}: `about` must be a text.")
        for work in (*routine.watchers, *routine.cues.values()):
            if inspect.isfunction(work) and not inspect.iscoroutinefunction(work):
                raise Trouble(
                    f"{file.name}, line {work.__code__.co_firstlineno}: write `async def {work.__name__}`."
                )
        json.dumps(routine.demo)
        form = routine.options.model_json_schema()
        tables = {language: _table(path) for language, path in words.items() if path.exists()}
        return Loaded(routine, Words(routine.name, tables, random), file, own, form=form)
    except (Exception, SystemExit) as error:
        return broken(file, cause(error, file, quote=True), random, own)


def _words_beside(file: Path) -> dict[Language, Path]:
    return {language: file.with_suffix(f".{language}.yaml") for language in LANGUAGES}


def _read(file: Path) -> bytes:
    try:
        if not file.is_file() or file.stat().st_size > LARGEST_FILE:
            raise Trouble(f"{file.name} must be a file of {LARGEST_FILE // 1000} kB at most.")
        return file.read_bytes()
    except OSError as error:
        raise Trouble(f"Cannot read {file.name}: {error.strerror}.") from error


def _execute(file: Path) -> ModuleType:
    """From the source each time: Python's own cache would miss two edits within a second."""
    code = compile(_read(file), str(file), "exec")
    module = ModuleType(f"lares_own_{file.stem}")
    module.__file__ = str(file)
    # pydantic reads the settings' docstrings from the source, by way of these two.
    sys.modules[module.__name__] = module
    linecache.cache.pop(str(file), None)
    exec(code, module.__dict__)
    return module


def _table(file: Path) -> dict[str, Any]:
    try:
        check_size(file.name, content := _read(file))
        # Every value stays a string: to YAML, "on" and "no" are booleans.
        table = yaml.load(content, yaml.CBaseLoader) or {}
        if not isinstance(table, dict) or not isinstance(table.get("cues") or {}, dict):
            raise ValueError("it, and its `cues`, should be a table of names and texts")
        Words("check", {"en": table}, Random())
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise Trouble(f"{file.name}{line}: {error.problem}.") from error
    except (yaml.YAMLError, ValueError) as error:
        problem = explain(error) if isinstance(error, ValidationError) else str(error).splitlines()[0]
        raise Trouble(f"{file.name}: {problem}.") from error
    return table
