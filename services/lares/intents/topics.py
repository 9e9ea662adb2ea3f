"""What a sentence is about, for choosing who answers it."""

import re
from collections import Counter, defaultdict

from lares.intents.cast_words import cast_words
from lares.intents.language import language
from lares.intents.words import Phrases, Words, fold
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

    def keywords(self, text: str) -> dict[str, str]:
        """Each telling word's stem, with the word as it was said."""
        found: dict[str, str] = {}
        for word, start, end in self._language.speller.tokens(text):
            if len(word) >= _SHORTEST and word.isalpha() and word not in self._common:
                # Without an elided article: "l'avió".
                pieces = re.split("['\u2019]", written := text[start:end].lower())
                said = next((piece for piece in pieces if fold(piece) == word), written)
                found.setdefault(self._language.singular(word), said)
        return dict(list(found.items())[:MOST_KEYWORDS])
