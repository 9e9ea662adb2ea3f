"""With this folder on PYTHONPATH, a signal wedges a real service from within."""

import gc
import signal
import threading
from concurrent.futures import ThreadPoolExecutor


def _block(*_):
    threading.Event().wait()


def _spin(*_):
    while True:
        pass


def _hang_workers(*_):
    for each in gc.get_objects():
        if type(each) is ThreadPoolExecutor and each._thread_name_prefix != "asyncio":
            for _ in range(each._max_workers):
                each.submit(_block)
        elif type(each).__name__ == "Ears":
            each.later(_block)


signal.signal(signal.SIGUSR1, _block)
signal.signal(signal.SIGUSR2, _hang_workers)
signal.signal(signal.SIGVTALRM, _spin)
