import os
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.memory.search import dates, words
from lares_contracts.base import LANGUAGES


@pytest.mark.parametrize(
    ("language", "query", "fact"),
    [
        ("en", "What did Zoe buy?", "ZOË bought it"),
        ("en", "the children's allergies", "A child with an allergy"),
        ("es", "¿Cuál es mi canción?", "Mis canciones"),
        ("es", "qué té prefiero", "Prefiere el te"),
        ("es", unicodedata.normalize("NFD", "cumpleaños"), "El cumpleanos"),
        ("ca", "quines al·lèrgies tinc", "Tenim allergia"),
        ("ca", "on és l'escola", "Les escoles"),
    ],
)
def test_every_telling_word_meets_its_other_form(language, query, fact):
    said = words.telling(query, [language])
    assert said
    assert [word for word in said if not words.stems(word, [language]) & words.filed(fact)] == []


@pytest.mark.parametrize(
    ("language", "query", "when"),
    [
        ("en", "what did we do in March?", (3, None, None)),
        ("en", "on May 3rd, 2026", (5, 3, 2026)),
        ("en", "what may I eat?", None),
        ("es", "el 12 de julio de 2025", (7, 12, 2025)),
        ("es", "¿qué come Julio?", None),
        ("ca", "l'1 d'abril", (4, 1, None)),
    ],
)
def test_a_date_is_read_from_a_query(language, query, when):
    assert dates.named(query, [language]) == when


@given(st.text(max_size=60))
def test_any_text_gives_plain_stems_that_find_it(text):
    filed = words.filed(text)
    assert all(stem.isalnum() for stem in filed)
    for word in words.telling(text, LANGUAGES):
        assert 0 <= word.start < word.end <= len(text)
        assert words.stems(word, LANGUAGES) <= filed


def test_chroma_heeds_neither_dotenv_nor_the_environment(tmp_path):
    (tmp_path / ".env").write_bytes(b"\xff is no UTF-8")
    script = (
        "import sys, pathlib; from lares.memory.search.chroma import Chroma;"
        "settings = Chroma(pathlib.Path('index').absolute())._client.get_settings();"
        "print(settings.anonymized_telemetry, settings.allow_reset, 'grpc' in sys.modules)"
    )
    variables = {**os.environ, "ANONYMIZED_TELEMETRY": "true", "ALLOW_RESET": "true"}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=variables, text=True)
    assert said.split() == ["False"] * 3
