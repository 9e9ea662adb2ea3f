from hypothesis import given
from hypothesis import strategies as st

from lares.wake.pauses import LEAD_FRAMES, MOST_FRAMES, Pauses

FRAMES = {"S": (0.9, -20), "q": (0.9, -45), ".": (0.0, -60)}  # speech, a quieter voice, silence


def changes(frames, pauses=None):
    pauses = pauses or Pauses()
    return [(change.kind, change.revision) for frame in frames if (change := pauses.feed(*FRAMES[frame]))]


def test_a_pause_and_more_speech_raise_the_revision():
    pauses = Pauses()
    found = changes("." * 20 + "SSSSSS......SSSS....", pauses)
    assert found == [("resumed", 1), ("paused", 1), ("resumed", 2), ("paused", 2)]
    assert pauses.first_frame == 20 - LEAD_FRAMES


def test_a_gap_between_words_is_no_pause():
    assert changes(".....SSSS..SSSS...SSSS") == [("resumed", 1)]


def test_a_lull_is_told_early_and_a_soft_ending_still_belongs_to_the_sentence():
    found = changes(".....SSSS.SSSS..q......qqqq", Pauses(lulls=True))
    assert found == [("resumed", 1), ("paused", 1), ("resumed", 2), ("paused", 2)]


def test_an_echo_that_is_skipped_in_a_lull_makes_it_a_pause():
    pauses = Pauses(lulls=True)
    assert changes(".....SSSS..", pauses) == [("resumed", 1), ("paused", 1)]
    pauses.skip(7)
    assert changes("qqqq", pauses) == []


def test_a_click_and_the_end_of_the_wake_word_are_no_speech():
    assert changes("SSSSS.......S.......") == []


def test_a_command_that_runs_on_from_the_wake_word_keeps_its_start():
    pauses = Pauses()
    assert changes("S" * 20, pauses) == [("resumed", 1)]
    assert pauses.first_frame < 0


def test_a_much_quieter_voice_does_not_go_on_with_the_sentence():
    assert changes(".....SSSSSS....." + "q" * 30) == [("resumed", 1), ("paused", 1)]


def test_endless_speech_is_cut_off_once():
    assert changes("S" * 2 * MOST_FRAMES) == [("resumed", 1), ("cut_off", 1)]


@given(st.lists(st.tuples(st.sampled_from("Sq."), st.integers(1, 12)), max_size=40), st.booleans())
def test_starts_and_pauses_alternate(runs, lulls):
    found = changes("".join(frame * count for frame, count in runs), Pauses(lulls=lulls))
    assert found == [("paused" if n % 2 else "resumed", n // 2 + 1) for n in range(len(found))]
