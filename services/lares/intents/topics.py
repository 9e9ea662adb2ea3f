"""What a sentence is about, for choosing who answers it."""

from collections import Counter, defaultdict

from lares.intents.cast_words import cast_words
from lares.intents.language import language
from lares.intents.words import Phrases, Words
from lares_contracts.personas import Cast

MOST_KEYWORDS = 12
_SHORTEST = 4


class Topics:
    def __init__(self, cast: Cast, code: str) -> None:
        self._language = language(code)
        self._common = self._language.glue | self._language.verbs | set(cast_words(code)["common"].split())
        owners: defaultdict[Words, dict[str, None]] = defaultdict(dict)
        for persona in cast.personas:
            for topic in persona.topics:
                owners[self._language.stems(self._language.split(topic))][persona.id] = None
        self._pinned = Phrases(owners)

    def touched(self, text: str) -> tuple[str, ...]:
        found = self._pinned.find(self._language.stems(self._language.split(text)))
        return tuple(name for name, _ in Counter(n for _, _, owners in found for n in owners).most_common())

    def keywords(self, text: str) -> tuple[str, ...]:
        words = self._language.split(text)
        telling = (w for w in words if len(w) >= _SHORTEST and w.isalpha() and w not in self._common)
        return tuple(dict.fromkeys(map(self._language.singular, telling)))[:MOST_KEYWORDS]
