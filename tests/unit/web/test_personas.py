"""Persona files, from their bytes to the cast."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lares.runtime.slugs import slug
from lares.runtime.trouble import Trouble
from lares.web.persona_file import parse
from lares.web.persona_folder import SHIPPED, PersonaFolder
from lares_contracts.base import LANGUAGES
from lares_contracts.personas import MOST_PERSONAS

ROSA = "name: Rosa\nprompt: You are Rosa.\n"
CAST = {path.stem: parse(path, path.read_bytes()).persona for path in SHIPPED.glob("*.yaml")}
CLOCK = count(1_000_000)


def read(text):
    return parse(Path("Rosa.YML"), text.encode() if isinstance(text, str) else text).persona


@pytest.fixture
def folder(tmp_path):
    return PersonaFolder(tmp_path)


def put(folder, **files):
    """Write, or with None remove, each file; a later one is newer."""
    for name, text in files.items():
        path = folder.path / f"{name}.yaml"
        if text is None:
            path.unlink()
        else:
            path.write_text(text)
            os.utime(path, (now := next(CLOCK), now))
    assert folder.refresh() and not folder.refresh()
    return {name: file.persona for name, file in folder.playing.items()}


def test_a_file_as_people_save_it_is_read():
    lines = ["\ufeffName: No", "", "prompt: on", "aliases: yes", "topics: [no, 007]", "music:", "blocks:"]
    lines += ["- starts: 05", "- starts: 08", "- starts: 09:00", "- {starts: 21:00, tags: off}"]
    rosa = read("\r\n".join(lines))
    assert (rosa.id, rosa.name, rosa.prompt, rosa.music) == ("rosa", "No", "on", None)
    assert (rosa.aliases, rosa.topics, rosa.blocks[-1].tags) == (("yes",), ("no", "007"), ("off",))
    assert [block.starts for block in rosa.blocks] == [5, 8, 9, 21]


@pytest.mark.parametrize(
    ("rest", "line", "cause"),
    [
        ("alias: [ro]", 3, "Did you mean aliases?"),
        ("dials:\n  honesty: 1\n  humor: 5", 5, "Did you mean humour?"),
        ("phrases:\n  fr: {okay: Oui}", 4, "There are: en, es, ca"),
        ("\nname: Other", 4, "twice, first on line 1"),
        ("dials:\n  humour: 101", 4, "dials.humour: Input should be less than or equal to 100"),
        ("dials: 5", 3, "lines such as `humour: ...`"),
        ("language: fr", 3, "'en', 'es' or 'ca'"),
        ("blocks:\n- starts: 5\n- starts: 9:30", 5, "whole hour"),
        ("blocks:\n- starts: 5\n- starts: 05:00", 5, "another block"),
        ("blocks:\n- starts: 5\n- pace: 1", 5, "blocks.starts: it is missing"),
        ("blocks:\n- starts: 5\n  pace: nan", 5, "blocks.pace"),
        ("phrases:\n  en:\n    confirmed:\n    - '{outcome}'\n    - Done.", 7, "{outcome} once"),
        ("phrases:\n  en:\n    confirmed:\n    - {outcome}", 6, "in quotes"),
        ("phrases:\n  en:\n    greeting: Hello {name}", 5, "only {outcome}"),
        ("about: this: that", 3, "in quotes"),
        ("about: 'open\nmusic: jazz\n", 3, "quoted scalar"),
        ("dials:\n\thumour: 5", 4, "Indent with spaces"),
        ("about: \x07", 3, "control character"),
        ('about: "\\ud800"', 3, "about"),
        ('"\\ud800": 1', 3, "?: no such key"),
        ("id: other", 3, "file name"),
        ("topics: &loop [*loop]", 3, "one piece of text"),
        ("about: &a " + "x" * 300 + "\ntopics: [" + "*a, " * 200 + "]", 3, "aliases written out"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_names_the_file_the_line_and_the_cause(rest, line, cause):
    with pytest.raises(Trouble) as caught:
        read(ROSA + rest)
    assert str(caught.value).startswith(f"Rosa.YML, line {line}: ") and cause in str(caught.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "name: it is missing"),
        (b"- Rosa", "lines such as `name: ...`"),
        ((ROSA + "about: é").encode("latin-1"), "line 3: this is not UTF-8"),
        (b"#" * 40_000, "larger than"),
        (b"topics: " + b"- " * 5000, "not YAML"),
        (b"- " * 5000, "nested too deeply"),
    ],
    ids=range(6),
)
def test_what_is_no_persona_is_refused(content, cause):
    with pytest.raises(Trouble, match=cause):
        read(content)


PIECES = [*"\n\n:-[]{}'\"#?|", ": ", "  ", "&a ", "*a", "!x ", "5", "en", "{outcome}", "~", "---", "\\U", "é"]
PIECES += ["blocks: ", "starts: ", "phrases: ", "confirmed: ", "voices: ", "piper: ", "aliases: "]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_is_a_persona_that_can_be_sent_or_a_mistake(rest):
    with suppress(Trouble):
        persona = read(ROSA + rest)
        assert persona.model_validate_json(persona.model_dump_json()) == persona


@pytest.mark.parametrize(
    ("name", "made"),
    [("María José", "maria_jose"), ("Gal·la", "galla"), ("Søren", "soren"), ("O\u2019Neil", "o_neil")],
)
def test_a_name_gives_an_id(name, made):
    assert slug(name) == made


def test_a_broken_edit_keeps_the_last_good_version_or_the_shipped_one(folder):
    put(folder, rosa=ROSA)
    cast = put(folder, rosa="name: [", toby="nme: Toby", new="?")
    assert cast == CAST | {"rosa": read(ROSA)}
    said = {path.stem: text for path, text in folder.mistakes.items()}
    assert "last good version" in said["rosa"] and "shipped version" in said["toby"]
    assert "version" not in said["new"]
    assert put(folder, rosa=None, toby=None, new=None) == CAST and not folder.mistakes


def test_a_file_replaces_a_shipped_persona_until_it_is_removed(folder):
    assert put(folder, Lares=ROSA)["lares"].name == "Rosa"
    assert put(folder, Lares=None) == CAST


def test_the_newcomer_loses_a_clash_also_after_a_restart(folder):
    put(folder, zed=ROSA)
    assert "abe" not in put(folder, abe="name: Abe\nprompt: Hi\naliases:\n- ROSÁ")
    assert "abe.yaml, line 4: aliases: zed answers to" in folder.mistakes[folder.path / "abe.yaml"]
    assert set(put(PersonaFolder(folder.path))) == {*CAST, "zed"}
    assert "abe" in put(folder, zed=None) and not folder.mistakes


def test_two_personas_can_swap_names(folder):
    other = ROSA.replace("Rosa", "Ivo")
    put(folder, a=ROSA, b=other)
    assert put(folder, a=other, b=ROSA)["a"].name == "Ivo" and not folder.mistakes


def test_what_is_not_a_sound_file_takes_nobody_down(folder):
    put(folder, rosa=ROSA)
    os.mkfifo(folder.path / "pipe.yaml")
    (folder.path / "gone.yaml").symlink_to("nowhere")
    for name in ("ROSA.yml", ".#rosa.yaml", "rosa.yaml~", "random.yaml", os.fsdecode(b"\xed.yaml")):
        (folder.path / name).write_text(ROSA)
    assert set(put(folder)) == {*CAST, "rosa"}
    assert {path.stem for path in folder.mistakes} == {"pipe", "gone", "ROSA", "random", "\udced"}
    assert all(mistake.isprintable() for mistake in folder.mistakes.values())


def test_those_past_the_limit_are_named(folder):
    cast = put(folder, **{f"p{n}": f"name: P{n}\nprompt: Hi" for n in range(MOST_PERSONAS - len(CAST) + 1)})
    assert len(cast) == MOST_PERSONAS and len(folder.mistakes) == 1


@pytest.mark.parametrize("persona", CAST.values(), ids=CAST)
def test_a_shipped_persona_is_whole_and_brief(persona):
    assert len(persona.prompt) <= 900 and len(persona.blocks) in (5, 6)
    assert {"verbose", "bedtime"} <= set(persona.variants) and not persona.voices.elevenlabs
    assert set(persona.phrases) == ({persona.language} if persona.language else set(LANGUAGES))
    for phrases in persona.phrases.values():
        assert phrases.greeting
        for lines in (phrases.confirmed, phrases.failed) if persona.id != "lares" else ():
            assert "{outcome}" in lines and all(line.startswith("{outcome}") for line in lines)
