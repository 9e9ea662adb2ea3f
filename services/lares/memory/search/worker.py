"""A thread for blocking calls."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
IDLE_SECONDS = 30


class Worker:
    """Runs calls in order. Unlike an executor's, its thread does not hold up an exit if a call hangs."""

    def __init__(self, niceness: int = 0) -> None:
        self._niceness = niceness
        self._calls: SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = SimpleQueue()
        self._lock = threading.Lock()
        self._running = False

    def __call__(self, call: Callable[[], T]) -> asyncio.Future[T]:
        future: Future[T] = Future()
        with self._lock:
            self._calls.put((future, call))
            if not self._running:
                self._running = True
                threading.Thread(target=self._serve, daemon=True).start()
        return asyncio.wrap_future(future)

    def _serve(self) -> None:
        if sys.platform == "linux":  # Elsewhere it would apply to the whole process.
            os.nice(self._niceness)
        while True:
            try:
                _run(*self._calls.get(timeout=IDLE_SECONDS))
            except Empty:
                with self._lock:
                    if self._calls.empty():
                        self._running = False
                        return


def _run(future: Future[T], call: Callable[[], T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)
        except BaseException as panic:  # As Rust's are.
            future.set_exception(RuntimeError(str(panic)))
