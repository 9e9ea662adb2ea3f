"""A recording in any common format to the bus's audio, and spoken replies to WAV."""

import io
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from itertools import chain

from lares.runtime.trouble import Trouble
from lares.runtime.wav import to_wav
from lares_contracts.base import new_id
from lares_contracts.hearing import LONGEST_UTTERANCE, RATE
from lares_contracts.speech import Speaker, Speech

# Playlist formats are left out, since they would have us open other files and addresses.
FORMATS = "wav,w64,flac,mp3,ogg,mov,matroska,aac,aiff,caf,au,amr,asf,wv,ac3"
RATES = range(4000, 384_001)
"""At 1 Hz, one small frame would be resampled to gigabytes."""


def decode(recording: bytes, seconds: int = LONGEST_UTTERANCE) -> bytes:
    import av  # 30 MB that a hub with satellites alone never needs.

    pcm = bytearray()
    try:
        with av.open(io.BytesIO(recording), "r", options={"format_whitelist": FORMATS}) as file:
            if not file.streams.audio:
                raise Trouble("That file has no sound in it.", "invalid")
            resampler = av.AudioResampler("s16", "mono", RATE)
            for frame in chain(file.decode(audio=0), [None]):
                if frame is not None and frame.sample_rate not in RATES:
                    rates = f"{RATES.start} to {RATES.stop - 1}"
                    raise Trouble(f"The recording is at {frame.sample_rate} Hz. Use {rates}.", "invalid")
                for piece in resampler.resample(frame):
                    pcm += bytes(piece.planes[0])[: 2 * piece.samples]
                if len(pcm) > 2 * RATE * seconds:
                    raise Trouble(
                        f"The recording is longer than {seconds} seconds. Cut it to one sentence.",
                        "invalid",
                    )
    except (av.FFmpegError, ValueError, OSError) as error:
        raise Trouble(
            "That is not audio that can be read. Use WAV, FLAC, MP3, Ogg, M4A or WebM.", "invalid"
        ) from error
    if not pcm:
        raise Trouble("The recording is empty.", "invalid")
    return bytes(pcm)


class Tape:
    def __init__(self) -> None:
        self.speaker = Speaker(via="web", device=new_id())
        self.file: bytes | None = None

    def take(self) -> bytes | None:
        """What was played to `speaker` since the last taking, as WAV."""
        file, self.file = self.file, None
        return file


class Recorder:
    """The speaker of callers who want their reply as a file."""

    def __init__(self) -> None:
        self._tapes: dict[str, Tape] = {}

    @contextmanager
    def tape(self) -> Iterator[Tape]:
        tape = Tape()
        self._tapes[tape.speaker.device] = tape
        try:
            yield tape
        finally:
            del self._tapes[tape.speaker.device]

    async def play(self, device: str, pieces: AsyncIterator[Speech]) -> None:
        heard = [piece async for piece in pieces]
        if tape := self._tapes.get(device):
            tape.file = to_wav(b"".join(piece.pcm for piece in heard), heard[0].rate)
