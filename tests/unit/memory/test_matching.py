"""Which words are enough to erase a fact without asking."""

import pytest

from lares.memory.sense.matching import singles_out
from lares.memory.sense.statement import read


@pytest.mark.parametrize(
    ("words", "fact", "at_once"),
    [
        ("my locker code", "My locker code is 4821", True),
        ("I drink tea", "I drink tea every morning", True),
        ("my ferret", "My ferret is called Bandit", True),
        ("my ferret", "My ferret eats raw eggs", True),
        ("my ferret", "I have a ferret called Bandit", True),
        ("the spare key", "The spare key is under the blue flowerpot", True),
        ("the spare key", "I keep the spare key under the blue flowerpot", True),
        ("mi contraseña", "Mi contraseña es girasol", True),
        ("el meu gat", "El meu gat menja peix cru", True),
        ("my phone", "my mum's phone is 555 1234", False),
        ("my mobile phone number", "my mum's mobile phone number is 5551234", False),
        ("the bee", "I need an epipen for my bee allergy", False),
        ("the bee", "The bee hive needs fresh paint", False),
        ("my sister", "My sister's car broke down", False),
        ("the mat", "The spare key is under the mat", False),
        ("el teléfono", "El teléfono de mi madre es 555 1234", False),
        ("les abelles", "Necessito adrenalina per les abelles", False),
    ],
)
def test_only_its_subject_or_most_of_it_singles_out_a_fact(words, fact, at_once):
    told = read(fact, "en")
    assert singles_out(told, told.like(words)) == at_once
