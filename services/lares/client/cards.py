"""This machine's sound devices, through PortAudio."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from typing import Any, Literal

from lares.runtime.trouble import Trouble

RATES = (48_000, 44_100, 32_000, 24_000, 16_000)
"""Most hardware runs at the first, and what the system converts, it converts worse than we do."""
BLOCKS_A_SECOND = 25
LATENCY_SECONDS = 0.08
Kind = Literal["input", "output"]
NAMES = {"input": "microphone", "output": "speaker"}


def portaudio() -> Any:
    # So that a microphone and a speaker with no rate in common can still share a stream.
    os.environ.setdefault("PA_ALSA_PLUGHW", "1")
    try:
        import sounddevice
    except OSError as error:
        raise Trouble(f"{error}. Install it: sudo apt install libportaudio2") from error
    return sounddevice


def listing() -> list[dict[str, object]]:
    library = portaudio()
    return [
        {
            "number": device["index"],
            "name": device["name"],
            "use": ", ".join(
                name + " (default)" * (device["index"] == default)
                for (kind, name), default in zip(NAMES.items(), library.default.device, strict=True)
                if device[f"max_{kind}_channels"]
            ),
        }
        for device in library.query_devices()
    ]


def _find(name: str | None, kind: Kind) -> Any:
    library = portaudio()
    try:
        return library.query_devices(int(name) if name and name.isdecimal() else name, kind)
    except (ValueError, OverflowError, library.PortAudioError) as error:
        count = "more than one" if str(error).startswith("Multiple") else "no"
        which = f" named {name!r}" if name else ""
        raise Trouble(
            f"There is {count} {NAMES[kind]}{which}. See `lares satellite --list-devices`."
        ) from error


def look_again() -> None:
    """PortAudio lists the devices once, as it starts, and has no public way to do so again."""
    library = portaudio()
    with suppress(library.PortAudioError):
        library._terminate()
    try:
        library._initialize()
    except library.PortAudioError as error:
        raise Trouble(f"The sound system does not start: {error.args[0]}.") from error


def open_stream(
    microphone: str | None, speaker: str | None, plays: bool, callback: Callable[..., None]
) -> Any:
    """One stream for both directions, so that what is played lines up with what is heard. Not yet started."""
    library = portaudio()
    devices = [_find(microphone, "input"), *([_find(speaker, "output")] if plays else [])]
    widths = [
        sorted({1, min(2, most), most})
        for most in (device[f"max_{kind}_channels"] for device, kind in zip(devices, NAMES, strict=False))
    ]
    numbers = tuple(device["index"] for device in devices)
    failure = None
    for rate, channels in product(RATES, product(*widths)):
        try:
            return (library.Stream if plays else library.InputStream)(
                samplerate=rate,
                blocksize=rate // BLOCKS_A_SECOND,
                device=numbers if plays else numbers[0],
                channels=channels if plays else channels[0],
                dtype="float32",
                latency=LATENCY_SECONDS,
                callback=callback,
            )
        except library.PortAudioError as error:
            failure = failure or error.args[0]
    names = " with ".join(repr(device["name"]) for device in devices)
    raise Trouble(f"Cannot open {names} ({failure}). Another program may be using it.")
