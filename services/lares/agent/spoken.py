"""What a turn has said so far. A model that takes over in mid-reply often starts from the top."""

import re
from collections.abc import Iterable

_CLAUSES = re.compile(r"(?<=[.!?…,;:—]\s)|(?<=\n)")


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


class Spoken:
    def __init__(self, drafts: Iterable[str] = ()) -> None:
        self.drafts = list(drafts)
        self.start_again()

    @property
    def text(self) -> str:
        return "".join(self.drafts)

    def start_again(self) -> None:
        self._before = set(map(_words, _CLAUSES.split(self.text))) - {""}

    def add(self, text: str) -> str:
        """The clauses of `text` that no earlier try has said."""
        if fresh := "".join(each for each in _CLAUSES.split(text) if _words(each) not in self._before):
            self.drafts.append(fresh)
        return fresh
