"""`lares memory`."""

import json as jsonlib
import sys
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import App, Parameter

from lares.cli.client import given
from lares.cli.consent import confirm
from lares.cli.facts import ANYONE, Reader, counted, show, show_whispers
from lares.cli.options import File, Flag
from lares.cli.tables import print_json
from lares.runtime.files import write_private
from lares.runtime.limits import LARGEST_FACTS
from lares.runtime.printable import printable
from lares.runtime.trouble import Trouble

memory = App(name="memory", help="What Lares remembers.")
Scope = Literal["personal", "couple", "household"]
Links = Annotated[list[int] | None, Parameter(negative=())]
PAGE = 1000
OUTCOMES = {"stored": "Added", "merged": "Known already", "replaced": "Added"}


@memory.default
@memory.command(name="list")
def list_facts(
    *, reader: Reader = ANYONE, group: str | None = None, inactive: Flag = False, json: Flag = False
) -> None:
    """Show the facts. With --inactive, the archived and the superseded too."""
    show(reader.facts(group=group, inactive=inactive), json, "There are no facts.")


@memory.command
def search(
    *text: str, reader: Reader = ANYONE, most: int = 10, inactive: Flag = False, json: Flag = False
) -> None:
    """Show the facts that best match some words, the best first."""
    page = reader.call("POST", "/search", {"text": " ".join(text), "most": most, "inactive": inactive})
    show(reader.taken(page), json, "Nothing matches.")


@memory.command
def add(
    *text: str,
    person: str | None = None,
    scope: Scope | None = None,
    group: str = "general",
    key: str | None = None,
    pin: Flag = False,
    expires: str | None = None,
    link: Links = None,
    json: Flag = False,
) -> None:
    """Keep a fact.

    Parameters
    ----------
    text
        The fact, in its owner's words: "I take my coffee black".
    person
        Whose it is. Left out, it is the household's.
    scope
        Who may read it. With --person it is personal unless you say otherwise.
    group
        What it is about.
    key
        A person has one fact for each key in a group, so this replaces an earlier one.
    pin
        Put it in every prompt of those who may read it.
    expires
        A span such as 3d, a date, or a time.
    link
        The id of a fact to recall along with it. May be repeated.
    json
        Print the fact as JSON.
    """
    new = {"text": " ".join(text), "scope": scope, "group": group, "key": key, "pinned": pin}
    report = Reader(person=person).call("POST", "", new | {"expires": expires, "links": link or []})
    if json:
        print_json(report["facts"][0])
        return
    print(f"{OUTCOMES[report['outcome']]}: ", end="")
    show(report["facts"], False)
    for old in report["replaced"]:
        print(f"It supersedes {old['id']}: {printable(old['text'])}")


@memory.command
def edit(
    fact: int,
    /,
    *text: str,
    reader: Reader = ANYONE,
    scope: Scope | None = None,
    group: str | None = None,
    key: str | None = None,
    pin: bool | None = None,
    expires: str | None = None,
    link: Links = None,
    no_links: Flag = False,
) -> None:
    """Change a fact's words, or what `add` takes. `--expires never` and `--key ""` clear those."""
    fields = {"text": " ".join(text) if text else None, "scope": scope, "group": group, "key": key}
    if not (change := given(**fields, pinned=pin, expires=expires, links=[] if no_links else link)):
        raise Trouble(f'Say what to change, as in: lares memory edit {fact} "I take my coffee black"')
    show([reader.call("PATCH", f"/{fact}", change | ({"key": None} if key == "" else {}))], False)


@memory.command
def restore(fact: int, /, *, reader: Reader = ANYONE) -> None:
    """Bring back an archived or superseded fact. A forgotten one is gone."""
    show([reader.call("PATCH", f"/{fact}", {"state": "active"})], False)


@memory.command
def forget(*facts: int, reader: Reader = ANYONE, all: Flag = False, yes: Flag = False) -> None:
    """Erase facts by their ids, or with --all, all that a person owns. More than one needs a yes."""
    if all == bool(facts):
        raise Trouble("Give either the ids of facts, as `lares memory list` shows them, or --all.")
    numbers = list(dict.fromkeys(facts))
    if all and reader.everyone:
        what = [f"This erases everyone's {counted(len(reader.facts(inactive=True)))}, whispers and messages."]
    elif all:
        if not (person := reader.call("GET", most=1)["reader"]):
            raise Trouble("Say whose facts to forget: --person ID, or --everyone.")
        own = sum(row["owner"] == person for row in reader.facts(inactive=True))
        what = [f"This erases {person}'s {counted(own)}, and their whispers and messages."]
    else:
        # Fetched first, so that a wrong id stops it before anything is gone.
        what = [f"This erases {n}, “{printable(reader.call('GET', f'/{n}')['text'])}”." for n in numbers]
    if (all or len(numbers) > 1) and not yes:
        confirm(what, "Forget for good?", "Nothing was forgotten.")
    pages = [{"facts": numbers[at : at + PAGE]} for at in range(0, len(numbers), PAGE)]
    bodies: list[object] = [{"all": True}] if all else [*pages]
    print(f"Forgot {counted(sum(reader.call('POST', '/forget', body)['forgotten'] for body in bodies))}.")


@memory.command
def whispers(*, person: str | None = None, clear: Flag = False, json: Flag = False) -> None:
    """Show what is kept of a person's talk with the personas, or with --clear, erase it."""
    kept = Reader(person=person).call("DELETE" if clear else "GET", "/whispers")
    if json:
        print_json(kept)
    elif clear:
        print(f"Erased {kept['forgotten']}." if kept["forgotten"] else "There were no whispers.")
    else:
        show_whispers(kept)


@memory.command
def export(file: File = Path("-"), /, *, reader: Reader = ANYONE, lines: Flag = False) -> None:
    """Write the facts, inactive ones too, as JSON. With --lines, or to a .jsonl file, as JSON Lines."""
    if file.is_dir() or not file.parent.is_dir():
        raise Trouble(f"Cannot write {file}: it should be a file in a folder that exists.")
    if file.suffix.lower() in (".txt", ".csv", ".tsv", ".yaml", ".yml"):
        raise Trouble(f"An export is JSON, so name it {file.with_suffix('.json')}.")
    rows = [
        jsonlib.dumps({name: value for name, value in row.items() if name != "used"}, ensure_ascii=False)
        for row in reader.facts(inactive=True)
    ]
    if lines or file.suffix.lower() in (".jsonl", ".ndjson"):
        content = "".join(f"{row}\n" for row in rows).encode()
    else:
        content = ("[\n" + ",\n".join(rows) + "\n]\n" if rows else "[]\n").encode()
    if str(file) in ("-", "/dev/stdout"):
        sys.stdout.buffer.write(content)
        return
    if file.exists() and not file.is_file():
        file.write_bytes(content)
    else:
        write_private(file.resolve(), content)
    print(f"Wrote {counted(len(rows))} to {file}.")


@memory.command(name="import")
def import_facts(file: File, /, *, person: str | None = None) -> None:
    """Add the facts of an export, or of text with one on each line. `-` is standard input.

    Parameters
    ----------
    person
        Whose they are, where the file does not say. Left out, they are the household's.
    """
    piped = str(file) == "-"
    with sys.stdin.buffer if piped else file.open("rb") as source:
        content = source.read(LARGEST_FACTS + 1)
    if len(content) > LARGEST_FACTS:
        raise Trouble(f"{file} is larger than {LARGEST_FACTS // 1_000_000} MB. Split it.")
    done = Reader(person=person).call("POST", "/import", content, file="the input" if piped else file.name)
    for note in done["notes"]:
        print(note, file=sys.stderr)
    print(f"Added {counted(done['added'])}" + (f"; {done['known']} known already." if done["known"] else "."))
