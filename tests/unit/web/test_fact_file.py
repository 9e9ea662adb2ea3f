"""Files of facts, as people save them, and what they type for an expiry."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lares.runtime.trouble import Trouble
from lares.web.facts.fields import expiry
from lares.web.facts.file import parse
from lares_contracts.settings import Settings

NOW = datetime(2030, 1, 1, 12, tzinfo=UTC)


def read(content, name="facts", person=None):
    return parse(Path(name), content if isinstance(content, bytes) else content.encode(), Settings(), person)


@pytest.mark.parametrize(
    "content",
    [
        "\ufeffI like tea\r\n\r\n  Bins on Monday \r\n",
        "I like tea\rBins on Monday",
        '\ufeff{"text": "I like tea"}\r\n\r\n{"text": "Bins on Monday", "key": null}\r\n',
        '\n[\n {\n  "text": "I like tea"\n },\n "Bins on Monday"\n]\n',
    ],
)
def test_each_form_reads_alike(content):
    facts = [row.fact for row in read(content, person="ana").rows]
    assert [(fact.text, fact.owner, fact.scope) for fact in facts] == [
        ("I like tea", "ana", "personal"),
        ("Bins on Monday", "ana", "personal"),
    ]


def test_a_text_file_may_start_with_a_bracket():
    assert read("[urgent] call Eva", "notes.TXT").rows[0].fact.text == "[urgent] call Eva"


def test_links_become_places_and_unknown_keys_are_named():
    file = read('{"id": "a", "text": "x", "links": [7], "mood": 1}\n{"id": 7, "text": "y", "mood": 2}')
    assert ([row.links for row in file.rows], file.ignored) == ([[1], []], {"mood"})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"tea\n\xff", "line 2: this is not UTF-8"),
        ("tea\n\n" + "secret" * 100, "line 3: text"),
        ('{"text": "a"}\n{"text": "secret"\n{"text": "c"}', "line 2: this is not JSON"),
        ('[{"text": "a"},\n{"fact": "secret"}]', "line 2: text"),
        ('[{"text": "a"}\n{"text": "b"}]', "line 2: a comma"),
        ('[{"text": "a"},\n', "line 2: this is not JSON"),
        ('{"text": "a"}\n3', "line 2: a fact should"),
        ('{"text": "secret", "scope": "personal"}', "line 1: A personal fact needs a person"),
        ('{"text": "a", "owner": "ana", "scope": "couple"}', "line 1: ana has no partner"),
        ('{"text": "a", "links": [4]}', "line 1: each link"),
        ('{"text": "\\ud800"}', "line 1: text"),
        ("[" * 100_000, "line 1"),
    ],
    ids=lambda value: value[:12],
)
def test_a_mistake_names_its_line_and_never_the_words(content, cause):
    with pytest.raises(Trouble, match=cause) as raised:
        read(content)
    assert "secret" not in str(raised.value)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text(min_size=1, max_size=30).map("a{}z".format), max_size=4), st.integers(0, 200))
def test_any_words_survive_json_and_a_file_cut_short_is_never_half_read(texts, cut):
    rows = [{"text": text} for text in texts]
    array = json.dumps(rows, indent=1, ensure_ascii=False)
    for content in (array, "\n".join(json.dumps(row, ensure_ascii=False) for row in rows)):
        assert [row.fact.text for row in read(content, "x.json").rows] == texts
    with suppress(Trouble):
        assert len(read(array[: cut + 1], "x.json").rows) == len(texts)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3D", "2030-01-04T12:00Z"),
        ("2030-01-01", "2030-01-01T23:00Z"),
        ("2030-06-01 18:00", "2030-06-01T16:00Z"),
    ],
)
def test_an_expiry_is_in_the_zone_of_the_house(typed, meant):
    assert expiry(typed, NOW, ZoneInfo("Europe/Madrid")) == datetime.fromisoformat(meant)


@pytest.mark.parametrize("typed", ["", "soon", "0d", "2020-01-01", "9" * 30 + "w", "9999-12-31"])
def test_an_expiry_that_cannot_be_is_refused(typed):
    with pytest.raises(Trouble, match="expires"):
        expiry(typed, NOW, UTC)


@pytest.mark.parametrize("owner", ["nuria", "Nuria", " Núria ", "núria peña"])
def test_an_owner_may_be_named_as_people_write_it(owner):
    settings = Settings(people=[{"id": "nuria", "name": "Núria Peña"}])
    content = f'{{"text": "I like tea", "owner": "{owner}", "scope": "Personal"}}'.encode()
    (row,) = parse(Path("facts.json"), content, settings, None).rows
    assert (row.fact.owner, row.fact.scope) == ("nuria", "personal")
