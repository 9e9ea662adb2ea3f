"""The composer, and what the real FluidSynth makes of its scores."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lares.runtime.pcm import to_samples
from lares.runtime.trouble import Trouble
from lares.tts.composing import fluid, rendering, score
from lares_contracts.music import PIECE_RATE, SECONDS

STYLES = {
    "quiet piano and chamber music": {"chamber"},
    "brass bands and hot jazz from scratched records": {"jazz"},
    "filin, boleros y danzones al piano": {"bolero"},
    "late-night soul and bossa nova": {"bossa"},
    "surf guitar and brooding synthesisers": {"surf", "synth"},
    "ska, disco and anything with handclaps": {"dance"},
    "música acústica": {"folk"},
}


async def heard(written, kind):
    return to_samples(rendering.mastered(await rendering.render(written), kind))


def spectrum(samples):
    return np.fft.rfftfreq(len(samples), 1 / PIECE_RATE), np.abs(np.fft.rfft(samples)) ** 2


def share_in_key(samples, pitch_classes):
    hertz, power = spectrum(samples)
    tonal = (hertz > 100) & (hertz < 2000)
    classes = np.round(69 + 12 * np.log2(hertz[tonal] / 440)).astype(int) % 12
    return power[tonal][np.isin(classes, list(pitch_classes))].sum() / power[tonal].sum()


def test_a_style_is_read_in_any_of_the_languages():
    assert {style: set(score.genres(style)) for style in STYLES} == STYLES


@settings(max_examples=100, deadline=None, derandomize=True)
@given(
    st.sampled_from([*STYLES]) | st.text("abcjz é♪", max_size=9),
    st.sampled_from([*SECONDS]),
    st.integers(0, 2**31),
)
def test_every_score_is_in_key_and_ends_at_home_within_its_time(style, kind, seed):
    written = score.write(style, kind, seed)
    assert written == score.write(style, kind, seed) and written.seconds <= SECONDS[kind]
    for note in written.notes:
        assert note.at < written.seconds and note.lasts > 0 and 0 < note.velocity < 128
        assert note.channel == score.DRUMS or (
            note.pitch % 12 in written.pitch_classes and 28 <= note.pitch <= 108
        )
    last = [note for note in written.notes if note.channel == score.LEAD][-1]
    assert kind == "wake" or written.about.startswith(f"{score.KEYS[last.pitch % 12]} ")


def test_each_seed_gives_another_theme():
    themes = (score.write("quiet piano", "theme", seed) for seed in range(20))
    assert len({tuple(note.pitch for note in theme.notes) for theme in themes}) == 20


@pytest.mark.parametrize(
    ("style", "kind"), [*((style, "theme") for style in STYLES), ("jazz", "chime"), ("ska", "stinger")]
)
async def test_a_piece_sounds_in_its_key_and_is_neither_silent_nor_clipped(style, kind):
    written = score.write(style, kind, 1)
    samples = await heard(written, kind)
    assert 0.45 * SECONDS[kind] < len(samples) / PIECE_RATE <= SECONDS[kind]
    assert 0.05 < np.sqrt(np.mean(samples**2)) < 0.11 and np.abs(samples).max() < 0.9
    assert np.abs(samples[: PIECE_RATE // 4]).max() > 0.05 > np.abs(samples[-100:]).max()
    assert share_in_key(samples, written.pitch_classes) > 0.75  # The rest is overtones and drums.


async def test_the_measure_of_key_can_fail():
    written = score.write("quiet piano", "stinger", 1)
    sharp = replace(written, notes=tuple(note._replace(pitch=note.pitch + 1) for note in written.notes))
    assert share_in_key(await heard(sharp, "stinger"), written.pitch_classes) < 0.6


@pytest.mark.parametrize("style", [*STYLES][:3])
async def test_a_wake_chime_is_brief_and_above_a_voice(style):
    samples = await heard(score.write(style, "wake", 1), "wake")
    hertz, power = spectrum(samples)
    assert len(samples) / PIECE_RATE < 0.3 and power[hertz < 900].sum() < 0.01 * power.sum()


async def test_a_missing_soundfont_or_library_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setattr(rendering, "SOUNDFONT", str(tmp_path / "none.sf2"))
    with pytest.raises(Trouble, match=r"no SoundFont at .*timgm6mb-soundfont"):
        await rendering.render(score.write("jazz", "wake", 1))
    monkeypatch.setattr(fluid, "LIBRARY", "libfluidsynth.so.0")
    with pytest.raises(SystemExit, match=r"not installed.*libfluidsynth3"):
        fluid.perform({})
