"""What a new fact does to an old one. The rows are model-labelled."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.memory.sense import believing
from lares.memory.sense.statement import read
from lares.memory.weighing import weigh
from lares_contracts.base import now
from lares_contracts.memory import Fact, NewFact

ROWS = """
I drink tea | I drink coffee now, not tea | I drink coffee now
I drink tea | coffee now, not tea | I drink coffee
I drink tea | I no longer drink tea | =
I drink tea and juice | I drink coffee instead of tea | I drink coffee and juice
My favourite colour is blue | My favorite color is green | =
I get up at 7 | I get up at 6:30 | =
The key is under the mat | The key is in the drawer | =
Bebo té | Ahora bebo café, no té | Ahora bebo café
Mi color favorito es el azul | Mi color favorito es el verde | =
Visc a Girona | Visc a Reus | =
M'agrada el te | Ja no m'agrada el te | =
I like tea | I like jazz |
My sister is a doctor | My sister is tall |
My friend is Tom | My friend is Sue |
Room 1 is cold | Room 2 is cold |
I visited Rome in 2019 | I visited Rome in 2022 |
I drink tea and coffee | I don't drink tea |
Ben drinks tea | I drink coffee now, not tea |
Mi hermano es alto | Mi hermana no es alta |
"""


def weighed(old, new, teller="ana"):
    return weigh(
        NewFact(text=new, owner=teller), read(new, "en"), [Fact(id=1, made=now(), text=old, owner="ana")]
    )


@pytest.mark.parametrize("row", ROWS.strip().splitlines())
def test_only_a_contradiction_supersedes(row):
    old, new, kept = (part.strip() for part in row.split("|"))
    verdict = weighed(old, new)
    assert (bool(verdict.ended), verdict.same) == (bool(kept), None)
    assert verdict.fact.text == (new if kept in ("", "=") else kept)


def test_two_peoples_i_never_meet():
    assert not weighed("I live in Rome", "I live in Paris", "ben").ended
    assert not weighed("I live in Rome", "I live in Rome", "ben").same


PIECES = "I my is not no now , ? tea 7 Ana l' instead of remember that el bebo live in - ½ İ"
texts = st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=7).map(" ".join)


@given(texts, texts)
def test_any_text_is_weighed_and_repeats_itself(one, other):
    assert weighed(one, other).fact.text
    assert weighed(one, one).same
    assert not believing.borne_out(read(f"{one} zebra", "en"), read(other, "en"))
