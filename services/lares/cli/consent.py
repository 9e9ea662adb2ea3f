"""Asking the person at the terminal before something that cannot be taken back."""

import sys

from lares.runtime.trouble import Trouble

MOST_NAMED = 10


def confirm(consequences: list[str], question: str, unchanged: str) -> None:
    if not sys.stdin.isatty():
        more = f" And {len(consequences) - MOST_NAMED} more." if len(consequences) > MOST_NAMED else ""
        raise Trouble(f"{' '.join(consequences[:MOST_NAMED])}{more} Confirm with --yes. {unchanged}")
    print(*consequences, sep="\n")
    try:
        answer = input(f"{question} [y/N] ")
    except EOFError:
        answer = ""
    if answer.strip().lower() not in ("y", "yes"):
        raise Trouble(unchanged)
