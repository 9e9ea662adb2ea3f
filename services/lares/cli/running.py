"""Following a routine's run in a terminal."""

import queue
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from lares.cli.client import Client, Refused
from lares.cli.tables import clock
from lares.cli.talk import show_action
from lares.runtime.printable import printable
from lares.runtime.trouble import Trouble

Run = dict[str, Any]
LONG_WAIT_SECONDS = 2
News = queue.SimpleQueue[Run | str | Trouble | None]
"""How the run stands, a typed line, a failure, or the end of the input."""


def _print(said: dict[str, Any]) -> None:
    if said["text"]:
        print(
            printable(f"{said['persona']}: {said['text']}" if said["persona"] else said["text"]), flush=True
        )
    for room, fate in said["rooms"].items():
        if fate != "played":
            print(f"  {fate} in {room}", file=sys.stderr)
    for result in said["outcome"]["results"] if said["outcome"] else ():
        cause = result["cause"] if result["grade"] == "FAILED" else None
        show_action(result["grade"], result["entity_id"], said["outcome"]["service"], cause)


def _aside(work: Callable[[], Run | str | None], news: News) -> None:
    """In a thread, since a question may be answered aloud, or lapse, while the keyboard is waited for."""

    def do() -> None:
        try:
            news.put(work())
        except Trouble as trouble:
            news.put(trouble)

    threading.Thread(target=do, daemon=True).start()


def _typed() -> str | None:
    # Unbuffered: a thread that holds the buffer's lock would abort the interpreter's exit.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keys:
        while text := keys.readline(8000):
            if text.strip():
                return text.decode(errors="replace").strip()
    return None


class _Following:
    def __init__(self, client: Client, run: Run, person: str | None) -> None:
        self._call = partial(client.call, path=f"/api/runs/{run['id']}", person=person)
        self._news: News = queue.SimpleQueue()
        self._seen, self._polls, self._reading, self._told = 0, 0, False, None
        self.run = run
        self._take(run)

    def _take(self, run: Run) -> None:
        """Two answers may overlap, so only what is new in each is shown."""
        if (new := run["seen"] - self._seen) < 0:
            return
        for said in run["lines"][-new:] if new else ():
            _print(said)
        self._seen, self.run = run["seen"], run

    def _poll(self, method: str = "GET", body: object = None) -> None:
        self._polls += 1
        _aside(partial(self._call, method, body=body, seen=self._seen), self._news)

    def _next(self) -> Run | str | Trouble | None:
        try:
            return self._news.get(timeout=LONG_WAIT_SECONDS)
        except queue.Empty:
            if self.run["until"] not in (None, self._told):
                self._told = self.run["until"]
                print(f"  Waiting, until {clock(self._told)} at most. --quick would not.", file=sys.stderr)
            return self._news.get()

    def to_its_end(self) -> None:
        answered = -1
        while self.run["state"] in ("working", "asking", "waiting"):
            if self.run["state"] == "asking" and not self._reading and answered != self._seen:
                self._reading = True
                print("> " * sys.stdin.isatty(), end="", file=sys.stderr, flush=True)
                _aside(_typed, self._news)
            if not self._polls:
                self._poll()
            match self._next():
                case None:
                    print("  It waits for an answer, and there is no more input.", file=sys.stderr)
                    return self.stop()
                case str(text):
                    self._reading, answered = False, self._seen
                    self._poll("POST", {"text": text})
                case Refused(status=422) as refused:
                    self._polls, answered = self._polls - 1, -1
                    print(f"  {refused}", file=sys.stderr)
                case Trouble() as trouble:
                    raise trouble
                case dict(run):
                    self._polls -= 1
                    self._take(run)
        return None

    def stop(self) -> None:
        self._take(self._call("DELETE", seen=self._seen))


def follow(client: Client, run: Run, person: str | None) -> None:
    """What is said goes to standard output by itself, so that it can be piped."""
    following = _Following(client, run, person)
    try:
        following.to_its_end()
    except KeyboardInterrupt:
        following.stop()
        print("\nStopped.", file=sys.stderr)
        sys.exit(130)
    if following.run["state"] == "failed":
        raise Trouble(following.run["trouble"] or "The run failed. See the log of routines.")
    if not following.run["seen"]:
        print("It had nothing to say or do.", file=sys.stderr)
