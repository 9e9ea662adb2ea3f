import io

import av
import numpy as np
import pytest

from lares.runtime.trouble import Trouble
from lares.runtime.wav import to_wav
from lares.web.recordings import decode


def recording(container, codec, rate, layout, seconds=1):
    buffer = io.BytesIO()
    wave = (np.sin(2 * np.pi * 440 * np.arange(rate * seconds) / rate) * 12_000).astype(np.int16)
    with av.open(buffer, "w", format=container) as file:
        stream = file.add_stream(codec, rate=rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(wave[None], format="s16", layout="mono")
        frame.rate = rate
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return buffer.getvalue()


@pytest.mark.parametrize(
    "form",
    [
        ("wav", "pcm_s16le", 16_000, "mono"),
        ("wav", "pcm_s24le", 96_000, "stereo"),
        ("wav", "pcm_f32le", 44_100, "stereo"),
        ("wav", "pcm_mulaw", 8000, "mono"),
        ("aiff", "pcm_s16be", 22_050, "mono"),
        ("flac", "flac", 48_000, "stereo"),
        ("mp3", "libmp3lame", 44_100, "stereo"),
        ("ogg", "libopus", 48_000, "mono"),
        ("webm", "libopus", 48_000, "stereo"),
        ("ipod", "aac", 44_100, "mono"),
    ],
    ids=str,
)
def test_any_common_format_gives_the_same_sound(form):
    samples = np.frombuffer(decode(recording(*form)), "<i2")
    assert len(samples) == pytest.approx(16_000, rel=0.06)
    assert np.abs(np.fft.rfft(samples, 16_000)).argmax() == 440


@pytest.mark.parametrize("content", [b"", b"some notes\n" * 50, b"RIFF\0\0\0\0WAVEjunk"])
def test_what_is_not_audio_is_refused(content):
    with pytest.raises(Trouble, match="not audio"):
        decode(content)


def test_a_playlist_cannot_make_us_read_another_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.wav").write_bytes(recording("wav", "pcm_s16le", 16_000, "mono"))
    with pytest.raises(Trouble, match="not audio"):
        decode(b"ffconcat version 1.0\nfile private.wav\n")


def test_a_long_recording_is_refused():
    with pytest.raises(Trouble, match="longer than 30 seconds"):
        decode(recording("flac", "flac", 8000, "mono", seconds=31))


def test_a_title_that_is_not_utf8_does_no_harm():
    plain = to_wav(bytes(3200), 16000)
    tags = b"LIST\x10\0\0\0INFOINAM\4\0\0\0\xe9t\xe9\0"
    tagged = b"RIFF" + (len(plain) + len(tags) - 8).to_bytes(4, "little") + plain[8:36] + tags + plain[36:]
    assert decode(tagged) == decode(plain)
