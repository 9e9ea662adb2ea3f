import numpy as np
import pytest

from lares.runtime.converting import Converter, Format


def tone(sound):
    wave = np.sin(2 * np.pi * 440 * np.arange(sound.rate) / sound.rate) * 2 ** (8 * sound.width - 2)
    return np.repeat(wave.astype(f"<i{sound.width}"), sound.channels).tobytes()


@pytest.mark.parametrize(
    ("source", "target"),
    [
        (Format(48_000, 4, 2), Format(16_000)),
        (Format(22_050), Format(48_000, 4, 2)),
        (Format(16_000, 2, 2), Format(16_000)),
        (Format(16_000), Format(16_000)),
    ],
)
def test_a_tone_keeps_its_pitch_length_and_level_however_it_is_cut(source, target):
    converter, audio = Converter(source, target), tone(source)
    pieces = [converter.convert(audio[at : at + 1001]) for at in range(0, len(audio), 1001)]
    samples = np.frombuffer(b"".join([*pieces, converter.convert(b"", last=True)]), f"<i{target.width}")
    mono = samples[:: target.channels] / 2 ** (8 * target.width - 1)
    assert len(mono) == target.rate and np.abs(np.fft.rfft(mono)).argmax() == 440
    assert mono.std() == pytest.approx(0.5 / 2**0.5, rel=0.02)


@pytest.mark.parametrize("sound", [(1, 2, 1), (16_000, 3, 1), (16_000, 2, 0)])
def test_an_absurd_format_is_refused(sound):
    with pytest.raises(ValueError, match="its audio is"):
        Format(*sound)
