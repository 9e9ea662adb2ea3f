"""FluidSynth, as a program of its own, so that its libraries and the SoundFont leave with it.

It reads a performance as JSON, and writes stereo 32-bit floats. Debian's `fluidsynth` program would bring a
service that takes the sound card, so this calls the library.
"""

import ctypes
import json
import os
import sys
from ctypes import c_char_p, c_double, c_void_p
from typing import Any

LIBRARY = "libfluidsynth.so.3"
INSTALL = "Install Debian's libfluidsynth3 and timgm6mb-soundfont."
FRAME_BYTES = 8


def perform(order: Any) -> None:
    try:
        fluid = ctypes.CDLL(LIBRARY)
    except OSError:
        sys.exit(f"FluidSynth is not installed. {INSTALL}")
    fluid.new_fluid_settings.restype = fluid.new_fluid_synth.restype = c_void_p
    settings, rate = c_void_p(fluid.new_fluid_settings()), order["rate"]
    fluid.fluid_settings_setnum(settings, b"synth.sample-rate", c_double(rate))
    fluid.fluid_settings_setint(settings, b"synth.lock-memory", 0)
    synth = c_void_p(fluid.new_fluid_synth(settings))
    if fluid.fluid_synth_sfload(synth, c_char_p(os.fsencode(order["soundfont"])), 1) < 0:
        sys.exit(f"There is no SoundFont at {order['soundfont']}. {INSTALL}")
    for channel, program in order["programs"]:
        fluid.fluid_synth_program_change(synth, channel, program)
    done = 0
    # A velocity of nought ends a note.
    for at, velocity, channel, pitch in [*order["events"], (order["seconds"], 0, 0, 0)]:
        if (frames := int(min(at, order["seconds"]) * rate) - done) > 0:
            audio = ctypes.create_string_buffer(frames * FRAME_BYTES)
            fluid.fluid_synth_write_float(synth, frames, audio, 0, 2, audio, 1, 2)
            sys.stdout.buffer.write(audio.raw)
            done += frames
        fluid.fluid_synth_noteon(synth, channel, pitch, velocity)


if __name__ == "__main__":
    os.nice(10)
    perform(json.load(sys.stdin))
