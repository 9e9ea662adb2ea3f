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
I drink tea and juice | I drink coffee instead of tea |
My favourite colour is blue | My favorite color is green | =
I get up at 7 | I get up at 6:30 now | =
I drink tea in the morning | I drink coffee now, not tea | I drink coffee now
I drink tea in the morning | coffee now, not tea | I drink coffee in the morning
I drink tea in the morning | I drink wine at dinner, not tea |
Mia eats sugar on Sundays | Mia should sleep early and not eat sugar |
Mia plays tennis | Mia should sleep early, not play tennis |
Mia plays tennis | Mia swims now, not tennis |
I smoke | I should walk more, not smoke |
I drink tea | Tom swims now, not tea |
Bebo té | ceno sopa ahora, no té |
Juego al tenis | camino, no juego | =
Me llamo Ana | Me llamo Eva | =
Em dic Anna | Em dic Eva | =
I like cats | dogs bark, not cats |
I get up at 7 | coffee now, not 7 |
Bebo té por la mañana | Bebo vino en la cena, no té |
Bec te al matí | Bec vi per sopar, no te |
I take my pills at 8 | I take my pills at 20:00 |
I have a meeting at 3 | I have a meeting at 5 |
Mia has swimming on Monday | Mia has swimming on Thursday |
Yoga is on Monday | Yoga is on Wednesday |
The meeting is at 3 | The meeting is at 5 |
My wife is Sarah | My wife is Catholic |
My phone is new | My phone is broken |
My daughter is in the choir | My daughter is in the football team |
Gina is part of a group that cheers Jon on | Gina is supportive of Jon's dream |
Tomo las pastillas a las 8 | Tomo las pastillas a las 20:00 |
Mi mujer es Sara | Mi mujer es Católica |
La reunió és a les 3 | La reunió és a les 5 |
I parked the car on level 3 | I parked the van on level 5 |
I parked on level 3 | I parked on level 5 | =
The car is parked on level 3 | The car is parked in the street | =
Aparqué en la planta 3 | Aparqué en la planta 5 | =
He aparcat a la planta 3 | He aparcat a la planta 5 | =
My locker code is 1234 | My locker code is 4321 | =
My name is Ana | My name is Anna | =
My birthday is on 3 May | My birthday is June 4th | =
I weigh 70 kilos | I weigh 72 kilos | =
I work at Acme | I now work at Globex | =
My dentist is Patel | My dentist is actually Jones | =
I play tennis on Tuesdays | I don't play tennis anymore | =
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
