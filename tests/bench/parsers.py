"""Fuzzes our parsers at length: what raises, and the dearest input of the greatest size. In CPU time."""

import argparse
import gc
import signal
import time
import traceback

from hypothesis import HealthCheck, Phase, given, seed, settings

from tests.rig.parsers import garbled, parsers, pumped

PATIENCE_SECONDS = 3


class Endless(BaseException):
    pass


def give_up(*_):
    raise Endless


def cost(parser, text, failures):
    began = time.process_time()
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE_SECONDS)
    try:
        parser.read(text)
    except (Exception, Endless) as error:
        ours = [at for at in traceback.extract_tb(error.__traceback__) if "/services/" in at.filename]
        where = f"{ours[-1].filename.rpartition('/lares/')[2]}:{ours[-1].lineno}" if ours else ""
        failures.setdefault(f"{type(error).__name__} {where}", text)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return time.process_time() - began


def drawn(strategy, count, number):
    found = []
    quietly = settings(
        max_examples=count, database=None, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )
    seed(number)(quietly(given(strategy)(lambda example: found.append(example))))()
    return list(dict.fromkeys(found))


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("names", nargs="*", default=list(parsers()))
    options.add_argument("--examples", type=int, default=1000)
    options.add_argument("--seed", type=int, default=1)
    given = options.parse_args()
    signal.signal(signal.SIGVTALRM, give_up)
    failed = False
    for name in given.names:
        parser, failures = parsers()[name], {}
        parser.read(parser.samples[0])
        gc.freeze()
        for text in drawn(garbled(parser), given.examples, given.seed):
            cost(parser, text, failures)
        # A rule's parser gives up on a long sentence, so the dearest may be shorter than the longest.
        texts = [
            (pump, size)
            for pump in drawn(pumped(parser), given.examples // 5, given.seed)
            for size in (parser.longest // 8, parser.longest)
        ]
        costs = sorted((cost(parser, pump.to(size), failures), size, pump) for pump, size in texts)
        for seconds, size, pump in costs[:-3:-1]:
            # It may have paid for a collection of garbage. Another length gets past the caches.
            seconds = min(seconds, cost(parser, pump.to(size - 9), failures))
            growth = seconds / max(cost(parser, pump.to(size // 2), failures), 1e-3)
            shown = pump.before[-30:], pump.repeated[:30], pump.after[:20]
            print(f"{name:17} {1000 * seconds:5.0f} ms at {size}, {growth:.1f}x of half that: {shown}")
        for failure, text in failures.items():
            print(f"{name:17} {failure}: {text[:200]!r}")
        failed |= bool(failures)
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
