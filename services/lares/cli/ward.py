"""One child of the warden: started, watched, ended when it is wedged, and started again."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from lares.runtime import places
from lares.runtime.breaker import Record, trips
from lares.runtime.pulse import AGAIN, PIPE, PULSE_SECONDS, RESTING
from lares.runtime.stalls import Patience, Stall, glance

RUNNING = Patience(asleep=10, main=12, others=600)
STARTING = Patience(asleep=120, main=1800, others=1800)
"""Before its first pulse a service imports its libraries, and may migrate its database."""
STEADY_SECONDS = 300
"""A child that lasted this long is in no crash loop, and is restarted even if its breaker is open."""
PAUSE, FIRST_REST, LONGEST_REST = 0.25, 20, 300


def rest(trips: int, lasted: float) -> float:
    """How long a child stays down once its breaker has tripped so often. It is never given up on."""
    return min(FIRST_REST << min(trips - 1, 10), LONGEST_REST) if trips and lasted < STEADY_SECONDS else 0


def ending(status: int) -> str:
    if status == -signal.SIGKILL:
        return "It was killed, as happens when memory runs out."
    if status < 0:
        return f"It crashed: {signal.strsignal(-status)}."
    return f"It ended with status {status}. See its log."


class Ward:
    def __init__(self, name: str, warn: Callable[[str], None], prepare: Callable[[], None] | None) -> None:
        self.name, self._warn, self._prepare = name, warn, prepare
        self._record = Record(places.data() / name)
        self.process: subprocess.Popen[bytes] | None = None
        self.due = 0.0
        """When to start it, if it has no process, or only a stand-in."""
        self._resting = False

    def tend(self, now: float) -> None:
        """Deal with an ending, or with a start that is due."""
        if self.process and (status := self.process.poll()) is not None:
            self._listen()
            os.close(self._pipe)
            self.process = None
            self._ended(status, now)
        if now >= self.due:
            if not self.process:
                self._start(now)
            elif self._resting:
                self.signal(signal.SIGTERM)

    def look(self) -> None:
        """Once a second."""
        if not self.process:
            return
        if self._listen():
            self._stall, self._silent = Stall(RUNNING), 0
            return
        self._silent += 1
        if self._silent > PULSE_SECONDS and (verdict := self._stall.verdict(glance(self.process.pid))):
            self._last_words = f"It {verdict}, and was ended."
            self.process.kill()

    def signal(self, number: int) -> None:
        if self.process:
            self.process.send_signal(number)
            self.process.send_signal(signal.SIGCONT)

    def _command(self) -> list[str]:
        return [sys.executable, "-P", "-m", "lares", "run", self.name]

    def _start(self, now: float, resting: str = "") -> None:
        self._pipe, theirs = os.pipe()
        for end in (self._pipe, theirs):
            os.set_blocking(end, False)
        self._began, self._resting, self._last_words = now, bool(resting), ""
        self._stall, self._silent = Stall(STARTING), 0
        try:
            self.process = subprocess.Popen(
                self._command(),
                stdin=subprocess.DEVNULL,
                env={**os.environ, PIPE: str(theirs), RESTING: resting},
                pass_fds=[theirs],
                preexec_fn=self._prepare,
            )
        except OSError as error:
            os.close(self._pipe)
            self.due = now + FIRST_REST
            self._warn(f"{self.name} cannot be started: {error.strerror}.")
        finally:
            os.close(theirs)

    def _listen(self) -> bool:
        """Tells whether it gave a sign of life."""
        with suppress(BlockingIOError):
            said = os.read(self._pipe, 65536)
            self._last_words = said.decode(errors="replace").strip().rpartition("\n")[2] or self._last_words
            return bool(said)
        return False

    def _ended(self, status: int, now: float) -> None:
        if self._resting:
            self.due = now if status == AGAIN else self.due
            return
        self.due = now + PAUSE
        if status in (0, AGAIN):
            self._warn(f"{self.name} ended by request, and is being restarted.")
            return
        cause = self._last_words or ending(status)
        self._record.spend("restart", cause)
        if seconds := self._seconds_of_rest(now - self._began):
            self._warn(f"{self.name} keeps failing, and rests for {seconds:.0f} s. {cause}")
            self._rest(now, seconds, cause)
        else:
            self._warn(f"{self.name} is being restarted. {cause}")

    def _seconds_of_rest(self, lasted: float) -> float:
        return rest(len(trips(self._record.read(), "restart", time.time())), lasted)

    def _rest(self, now: float, seconds: float, cause: str) -> None:
        """A stand-in tells the bus why, and takes the owner's order to try again."""
        self.due = now + seconds
        self._start(now, f"It keeps failing, and is tried again within {seconds:.0f} s. {cause}")


class BrokerWard(Ward):
    """Mosquitto has no pulse. A connection that it closes in answer to ours stands for one."""

    _knock: socket.socket | None = None

    def _listen(self) -> bool:
        super()._listen()
        try:
            if not self._knock:
                self._knock = socket.create_connection(places.broker_address(), timeout=0.5)
                self._knock.shutdown(socket.SHUT_WR)
                self._knock.setblocking(False)
                return False
            self._knock.recv(1)
        except BlockingIOError:
            return False
        except OSError:
            answered = False
        else:
            answered = True
        if self._knock:
            self._knock.close()
        self._knock = None
        return answered

    def _rest(self, now: float, seconds: float, cause: str) -> None:
        self.due = now + seconds

    def _seconds_of_rest(self, lasted: float) -> float:
        """Nothing works without it, and nothing could order it to try again."""
        return min(super()._seconds_of_rest(lasted), FIRST_REST / 2)
