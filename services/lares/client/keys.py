"""Single key presses in a terminal."""

import asyncio
import os
import sys
import termios
import tty
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

PRESSES, LEAVES = (b"\n", b" "), (b"q", b"\x04", b"")


@contextmanager
def watched(press: Callable[[], object], leave: Callable[[], object]) -> Iterator[None]:
    """Enter and space `press`. Q, Ctrl-D and the end of the input `leave`."""
    loop, keyboard = asyncio.get_running_loop(), sys.stdin.fileno()

    def read() -> None:
        key = os.read(keyboard, 1).lower()
        if not key:
            loop.remove_reader(keyboard)
        if key in PRESSES:
            press()
        elif key in LEAVES:
            leave()

    with ExitStack() as undo:
        if os.isatty(keyboard):
            undo.callback(termios.tcsetattr, keyboard, termios.TCSAFLUSH, termios.tcgetattr(keyboard))
            tty.setcbreak(keyboard)
        try:
            loop.add_reader(keyboard, read)
        except PermissionError:  # A file, or /dev/null: nobody is there.
            loop.call_soon(leave)
        undo.callback(loop.remove_reader, keyboard)
        yield
