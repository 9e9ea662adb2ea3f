"""Asking the person at the terminal: for a secret, or before something that cannot be taken back."""

import getpass
import sys

from lares.runtime.trouble import Trouble

MOST_NAMED = 10


def unseen(what: str) -> str:
    """A value that is typed without echo, or piped in."""
    try:
        text = getpass.getpass(f"{what}: ") if sys.stdin.isatty() else sys.stdin.read()
    except EOFError:
        raise Trouble("No answer was given, so nothing was changed.") from None
    except UnicodeError:
        raise Trouble("What was given is not UTF-8 text, so nothing was changed.") from None
    return text.removeprefix("\ufeff").strip()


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
