"""What people say of themselves: who they are, and how they feel."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lares.intents.cast_words import any_of, cast_words, plain, tidy, wake_word
from lares_contracts.memory import Mood
from lares_contracts.settings import Person

_GAP = r"[\s,.:;!¡—-]"


@dataclass(frozen=True)
class Claimed:
    person: str
    rest: str
    doubtful: bool
    """No pause sets it apart, as in "it's Ana who cooks", so it holds only if the rest is understood."""


def names_of(people: Sequence[Person]) -> dict[str, str]:
    """Each whole or first name that only one person has, with their id."""
    whole = [(plain(tidy(person.name)), person.id) for person in people]
    known: dict[str, str] = {}
    for named in ([(name.partition(" ")[0], person) for name, person in whole], whole):
        counts = Counter(name for name, _ in named)
        known |= {name: person for name, person in named if counts[name] == 1}
    return known


class Speaker:
    def __init__(self, code: str, names: Mapping[str, str], wake_phrase: str = "") -> None:
        words, self._names = cast_words(code, "memory"), names
        wake = wake_word(wake_phrase)
        lead = rf"{_GAP}*(?:(?:{cast_words(code)['terms']['hello']}|{wake})\b{_GAP}+){{0,3}}"
        after = rf"(?:(?P<pause>{_GAP}*$|,? {words['claim_joint']} |\s?[,.:;!—]+)|\s)\s*"
        who = rf"(?P<who>{any_of(names)})"
        self._claims = [re.compile(lead + each.replace("WHO", who) + after) for each in words["claims"]]
        moods = "|".join(f"(?P<{mood}>{pattern})" for mood, pattern in words["moods"].items())
        self._mood = re.compile(rf"(?:^|[,.;!?] )¡?(?:(?:{words['clause']}) )*(?:{moods})\b(?!\?)")
        self._joined = re.compile(rf" (?:{words['clause_joint']}) ")

    def claim(self, sentence: str) -> Claimed | None:
        text = tidy(sentence)
        said = plain(text)
        for pattern in self._claims:
            if found := pattern.match(said):
                return Claimed(self._names[found["who"]], text[found.end() :], found["pause"] is None)
        return None

    def mood(self, sentence: str) -> Mood | None:
        """The last that is told: "I was happy, but now I'm tired"."""
        told = list(self._mood.finditer(self._joined.sub(", ", plain(tidy(sentence)))))
        return told[-1].lastgroup if told else None  # type: ignore[return-value]
