"""A still room's audio is gathered, and nothing else is held back."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lares.runtime.stillness import MOST_HELD_BYTES, Stillness


def hiss(level, pieces):
    samples = np.random.default_rng(0).normal(0, level, (pieces, 1024)).astype(np.int16)
    return [piece.tobytes() for piece in samples]


def settled():
    """It holds one piece."""
    stillness = Stillness()
    assert any(stillness.gather(piece, urgent=False) is None for piece in hiss(15, 60))
    return stillness


def test_a_still_room_sends_a_quarter_as_often():
    stillness = settled()
    assert sum(stillness.gather(piece, urgent=False) is not None for piece in hiss(15, 100)) == 25


def test_a_sound_goes_at_once_and_so_does_the_pause_after_it():
    stillness, (word,) = settled(), hiss(60, 1)
    assert stillness.gather(word, urgent=False).endswith(word)
    assert all(stillness.gather(piece, urgent=False) == piece for piece in hiss(15, 40))


def test_nothing_waits_during_a_turn():
    stillness = settled()
    assert all(stillness.gather(piece, urgent=True).endswith(piece) for piece in hiss(15, 100))


@given(st.lists(st.tuples(st.sampled_from([0, 15, 3000]), st.integers(1, 70), st.booleans()), max_size=4))
def test_all_of_it_is_sent_in_order_and_little_is_held(spells):
    stillness, heard, sent = Stillness(), bytearray(), bytearray()
    for level, pieces, urgent in spells:
        for piece in hiss(level, pieces):
            heard += piece
            sent += stillness.gather(piece, urgent) or b""
            assert len(heard) - len(sent) < MOST_HELD_BYTES
    assert heard.startswith(sent)
