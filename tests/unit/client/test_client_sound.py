"""Resampling, the playlist, and the choice of a format that the hardware can do."""

from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.client import cards
from lares.client.playlist import BLOCK, Playlist
from lares.client.resampling import Resampler
from lares.runtime.flow import Flow
from lares.runtime.trouble import Trouble


def through(hertz, given, wanted):
    """The spectrum, in dB by hertz, of a second of a tone."""
    tone = np.sin(2 * np.pi * hertz * np.arange(2 * given) / given).astype(np.float32)
    resample = Resampler(given // 25, wanted // 25)
    result = np.concatenate([resample(block) for block in np.split(tone, 50)])[wanted:]
    return 20 * np.log10(np.abs(np.fft.rfft(result)) * 2 / wanted + 1e-9)


@pytest.mark.parametrize("card", cards.RATES)
@pytest.mark.parametrize("hertz", [300, 5000])
def test_a_tone_keeps_its_pitch_and_level_with_no_clicks_between_blocks(card, hertz):
    for spectrum in (through(hertz, card, 16_000), through(hertz, 24_000, card)):
        assert abs(spectrum[hertz]) < 0.1 and np.delete(spectrum, hertz).max() < -60


@pytest.mark.parametrize("card", [44_100, 48_000])
def test_treble_does_not_fold_into_speech(card):
    assert through(10_000, card, 16_000).max() < -60


@given(st.lists(st.integers(0, 3 * BLOCK), max_size=6))
def test_a_mark_is_reached_with_the_last_of_what_came_before_it(sizes):
    playlist, reached = Playlist(), []
    for number, size in enumerate(sizes):
        playlist.add(b"\0\x40" * size)
        playlist.mark(number)
    heard = 0
    while len(reached) < len(sizes):
        samples, marks = playlist.take()
        heard += np.count_nonzero(samples)
        reached += marks
        assert reached == [number for number, end in enumerate(np.cumsum(sizes)) if end <= heard]


def test_what_was_taken_back_is_neither_played_nor_reported():
    playlist = Playlist()
    playlist.add(b"\0\x40" * 10)
    playlist.mark(print)
    playlist.clear()
    samples, marks = playlist.take()
    assert not samples.any() and not marks


def test_only_a_whole_short_sound_is_a_chime():
    playlist, seen = Playlist(), []
    for blocks in (4, 30, 4):
        playlist.add(bytes(2 * BLOCK * blocks))
        assert not playlist.chiming
        playlist.mark(print)
        for _ in range(blocks + 1):
            seen.append(playlist.chiming)
            playlist.take()
    assert seen == [True] * 4 + [False] * 32 + [True] * 4 + [False]


def hardware(monkeypatch, rate, channels):
    def stream(**asked):
        if (asked["samplerate"], asked["channels"]) != (rate, channels):
            raise OSError("Invalid sample rate")
        return asked

    device = {
        "index": 0,
        "name": "USB",
        "max_input_channels": channels[0],
        "max_output_channels": channels[1],
    }
    library = SimpleNamespace(Stream=stream, PortAudioError=OSError, query_devices=lambda *_: device)
    monkeypatch.setattr(cards, "portaudio", lambda: library)


@pytest.mark.parametrize(("rate", "channels"), [(44_100, (2, 2)), (48_000, (1, 2)), (16_000, (6, 2))])
def test_hardware_with_one_format_is_opened_in_it(monkeypatch, rate, channels):
    hardware(monkeypatch, rate, channels)
    assert cards.open_stream(None, None, True, print)["blocksize"] == rate // 25


def test_hardware_that_cannot_be_opened_is_named(monkeypatch):
    hardware(monkeypatch, 7, (1, 1))
    with pytest.raises(Trouble, match=r"'USB'.*Invalid sample rate"):
        cards.open_stream(None, None, True, print)


def test_a_microphone_whose_clock_runs_fast_is_live_for_ever():
    flow = Flow(0)
    assert {flow.judge(1280, number * 0.039) for number in range(100_000)} == {"live"}


def test_what_was_held_up_in_a_stall_is_dropped():
    flow = Flow(0)
    assert {flow.judge(1280, 8 + number / 1000) for number in range(200)} == {"stale"}
    assert flow.judge(1280, 9) == "live"


@pytest.mark.parametrize("size", [0, 16_000])
def test_a_flood_is_noticed_whatever_its_size(size):
    flow = Flow(0)
    assert "flood" in {flow.judge(size, 0) for _ in range(1600)}
