"""`lares loops`. The hub reads and writes the YAML, since the base install cannot."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from cyclopts import App

from lares.cli.client import Client, Refused
from lares.cli.consent import confirm
from lares.cli.options import Flag
from lares.cli.tables import clock, print_json, table, words
from lares.runtime.files import write_private
from lares.runtime.limits import LARGEST_JSON, LARGEST_LOOPS
from lares.runtime.printable import printable
from lares.runtime.trouble import Trouble

loops = App(name="loops", help="Standing rules, reminders, alarms and timers.")


def _titled(loop: dict[str, Any]) -> str:
    return f"{printable(loop['name'])}: {words(loop)}" if loop["name"] else words(loop)


def _content(file: Path, largest: int) -> bytes:
    with file.open("rb") as opened:
        content = opened.read(largest + 1)
    if len(content) > largest:
        raise Trouble(f"{file} is larger than {largest} bytes.")
    return content


def _guarded(text: str, waiting: list[dict[str, Any]]) -> str:
    actions = "; ".join(f"{one['service']} on {', '.join(one['entities'])}" for one in waiting)
    return f"{text} Guarded: {actions}."


def _confirm(rules: list[str], unchanged: str) -> None:
    """A file may come from anyone, so only the person at the terminal can vouch for it."""
    confirm(rules, f"Let {'it' if len(rules) == 1 else 'them'} act without asking, every time?", unchanged)


@loops.default
@loops.command(name="list")
def list_loops(*, json: Flag = False) -> None:
    """Show each loop's number, state, health, next firing and rule."""
    rows = Client.configured().call("GET", "/api/loops")
    if not json:
        rows = [
            row | {"text": _titled(row), "next": row["next"] and f"next {clock(row['next'])}"} for row in rows
        ]
    empty = 'There are no loops. Make one with `lares ask "when the back door opens, tell me"`.'
    table(rows, json, ["id", "state", "health", "next", "text"], empty)


@loops.command
def show(number: int, /, *, json: Flag = False) -> None:
    """Show one loop: in words, how it has fared, and as YAML."""
    client = Client.configured()
    loop = client.call("GET", f"/api/loops/{number}")
    if json:
        print_json(loop)
        return
    facts = {
        "state": loop["state"],
        "health": loop["advice"] or "ok",
        "made": clock(loop["made"]),
        "next": clock(loop["next"]),
        "fired": f"{loop['firings']}, last at {clock(loop['last'])}" if loop["last"] else "never",
    }
    print(f"{loop['kind'].capitalize()} {number}. {_titled(loop)}")
    rows = [{"name": f"  {name}", "fact": fact} for name, fact in facts.items() if fact]
    table(rows, False, ["name", "fact"], headed=False)
    print("\n" + client.call("GET", f"/api/loops/{number}/yaml").decode(), end="")


def _work(method: str, number: int, action: str, done: str) -> None:
    loop = Client.configured().call(method, f"/api/loops/{number}{action}")
    print(f"{done} loop {number}. {_titled(loop)}")


@loops.command
def pause(number: int, /) -> None:
    """Stop a loop from firing, and keep it."""
    _work("POST", number, "/pause", "Paused")


@loops.command
def resume(number: int, /) -> None:
    """Let a paused loop fire again."""
    _work("POST", number, "/resume", "Resumed")


@loops.command
def delete(number: int, /) -> None:
    """Remove a loop for good."""
    _work("DELETE", number, "", "Deleted")


@loops.command
def edit(number: int, /, *, file: Path | None = None, yes: Flag = False) -> None:
    """Change a loop's YAML in $VISUAL or $EDITOR.

    Parameters
    ----------
    number
        The loop.
    file
        Take the new YAML from this file, and open no editor.
    yes
        Confirm its guarded actions.
    """
    client, path = Client.configured(), f"/api/loops/{number}/yaml"
    if file:
        _replace(client, path, file, yes)
        return
    before = client.call("GET", path)
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or (sys.stdin.isatty() and "vi")
    if not editor:
        raise Trouble("There is no terminal to edit in. Set EDITOR, or give --file.")
    descriptor, name = tempfile.mkstemp(prefix=f"loop-{number}-", suffix=".yaml")
    os.close(descriptor)
    (draft := Path(name)).write_bytes(before)
    try:
        # Through the shell, as git does it, since the setting may hold options.
        if status := subprocess.call(["sh", "-c", f'{editor} "$1"', "sh", name]):
            raise Trouble(f"The editor, {editor}, ended with status {status}. The loop is as it was.")
        # A loop whose action has become guarded is confirmed by saving it as it is.
        if draft.read_bytes() == before and client.call("GET", f"/api/loops/{number}")["health"] != "guarded":
            print("Nothing was changed.")
        elif client.call("GET", path) != before:
            raise Trouble(f"Loop {number} was changed by someone else meanwhile.")
        else:
            _replace(client, path, draft, yes)
    except Trouble as trouble:
        if draft.read_bytes() == before:
            draft.unlink()
            raise
        again = f"lares loops edit {number} --file {shlex.quote(name)}"
        raise Trouble(f"{trouble} Your text is kept: see to it, then run `{again}`.") from None
    draft.unlink()


def _replace(client: Client, path: str, file: Path, yes: bool) -> None:
    content = _content(file, LARGEST_JSON)
    if not yes and (checked := client.call("PUT", path, content, file=file, check=True))["waiting"]:
        _confirm(
            [_guarded(printable(checked["text"] or str(file)), checked["waiting"])], "The loop is as it was."
        )
        yes = True
    saved = client.call("PUT", path, content, file=file, yes=yes)
    loop, count = saved["loop"], saved["last_week"]
    print(f"Loop {loop['id']} is {loop['state']}. {_titled(loop)}")
    if count is not None:
        print(f"Last week it would have fired {count} time{'s' * (count != 1)}.")
    if saved["holds"]:
        print("That is so already, so it waits for the next time.")


@loops.command
def export(file: Path | None = None, /) -> None:
    """Write the loops as YAML, to standard output or to a file."""
    content = Client.configured().call("GET", "/api/loops/export")
    if file is None:
        sys.stdout.buffer.write(content)
    elif (file.exists() and not file.is_file()) or not file.parent.is_dir():
        raise Trouble(f"Cannot write {file}: it should be a file in a folder that exists.")
    else:
        write_private(file.resolve(), content)
    for note in content.decode().splitlines():
        if note.startswith("# "):
            print(note[2:], file=sys.stderr)


@loops.command(name=["import", "add"])
def import_loops(file: Path, /, *, yes: Flag = False, check: Flag = False) -> None:
    """Add the loops in a YAML file: all of them, or none. For a sentence, use `lares ask`.

    Parameters
    ----------
    file
        As `export` writes it. Loops that the house has already are skipped.
    yes
        Confirm its guarded actions.
    check
        Only say what would happen.
    """
    if " " in str(file) and not file.suffix.strip(".").isalpha() and not os.path.exists(file):  # noqa: PTH110
        raise Trouble(
            f"This takes a YAML file. For a sentence, run: lares ask {shlex.quote(printable(str(file)))}"
        )
    client, content = Client.configured(), _content(file, LARGEST_LOOPS)

    def guarded(answer: dict[str, Any]) -> list[str]:
        return [
            _guarded(f"{file}, line {one['line']}: {words(one)}", one["waiting"]) for one in answer["guarded"]
        ]

    try:
        done = client.call("POST", "/api/loops/import", content, file=file, yes=yes, check=check)
    except Refused as refused:
        if "guarded" not in refused.answer:
            raise
        _confirm(guarded(refused.answer), "Nothing was imported.")
        done = client.call("POST", "/api/loops/import", content, file=file, yes=True)
    else:
        for rule in guarded(done):
            print(f"{'To confirm' if check else 'Confirmed'}: {rule}")
    for one in done["skipped"]:
        print(f"Skipped line {one['line']}: {one['why']}.", file=sys.stderr)
    skipped = f", and {'skip' if check else 'skipped'} {len(done['skipped'])}" if done["skipped"] else ""
    print(f"{'It would add' if check else 'Added'} {done['new']} loop{'s' * (done['new'] != 1)}{skipped}.")
