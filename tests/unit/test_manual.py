"""The manual's links lead somewhere, and its commands are ones that `lares` has."""

import re
import shlex
from itertools import takewhile
from pathlib import Path

import pytest
from cyclopts import CycloptsError, MissingArgumentError

from lares.cli.main import app

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"[^#]*?(?:^|(?<!-name)[ (]|bin/)lares ([a-z].*)")


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def links(page):
    for target in re.findall(r'(?:\]\(|src=")(?!\w+:)([^)"\s]+)', re.sub(r"`[^`\n]*`", "", prose(page))):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def examples(page):
    """The arguments of each `lares` in a shell block."""
    for language, block in FENCED.findall(page.read_text(encoding="utf-8")):
        for line in block.replace("\\\n", " ").splitlines():
            typed = language == "sh" or (language == "console" and line.startswith("$ "))
            if typed and "systemctl" not in line and (found := COMMAND.match(line)):
                words = shlex.shlex(found[1], posix=True, punctuation_chars=True)
                words.whitespace_split = True
                yield list(takewhile(lambda word: word.strip("();<>|&"), words))


def mentions(page):
    """Those of each `lares ...` in the text, once for each of `a|b|c`, and without what is in [brackets]."""
    for mention in re.findall(r"`lares ([a-z][^`]*)`", prose(page)):
        spelt = re.sub(r"\[.*\]| \.\.\.| [<>] .*", "", mention.replace("\\|", "|"))
        choices = re.search(r"[\w-]+(\|[\w-]+)+", spelt)
        for choice in choices[0].split("|") if choices else [""]:
            yield shlex.split(spelt.replace(choices[0], choice) if choices else spelt)


def mistake(arguments, whole):
    """A mention may lack arguments, or have placeholders such as N where a number goes."""
    try:
        app.parse_args(arguments, print_error=False, exit_on_error=False)
    except CycloptsError as error:
        vague = isinstance(error, MissingArgumentError) or re.search(r'"[A-Z]+"', str(error))
        return f"lares {shlex.join(arguments)}: {error}" if whole or not vague else None
    return None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_each_link_leads_somewhere(page):
    assert [
        f"{path}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ] == []


def test_each_page_is_linked_from_another():
    linked = {path for page in PAGES for path, _ in links(page) if path != page}
    assert set(PAGES[1:]) - linked == set()


def test_each_command_parses():
    whole = {tuple(each) for page in PAGES for each in examples(page)}
    partial = {tuple(each) for page in PAGES for each in mentions(page)} - whole
    assert ("ask", "turn on the kitchen light") in whole and ("config", "unset") in partial
    assert [found for each in sorted(whole | partial) if (found := mistake(each, each in whole))] == []
