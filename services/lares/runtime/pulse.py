"""The pipe from a service to its warden: an empty line while its event loop turns, and why it ends."""

import os
from contextlib import suppress

PIPE, RESTING = "LARES_PULSE", "LARES_RESTING"
"""Set by the warden: the pipe's descriptor; and for a process that stands in for a service, why it does."""
PULSE_SECONDS = 2
AGAIN = 75
"""The exit status of a service that asks to be restarted, and has put that on record."""


class Pulse:
    """Does nothing in a process that has no warden."""

    def __init__(self) -> None:
        given = os.environ.pop(PIPE, "")
        self._pipe = int(given) if given.isdecimal() else None

    def beat(self) -> None:
        self.say("")

    def say(self, last_words: str) -> None:
        if self._pipe is not None:
            with suppress(OSError):  # The warden is gone, or is not reading.
                os.write(self._pipe, f"{' '.join(last_words.split())[:1000]}\n".encode(errors="replace"))
