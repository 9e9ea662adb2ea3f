"""Mends names that were misheard or mistyped, where one word of the house is clearly meant."""

import re
from collections import defaultdict
from collections.abc import Set
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lares.intents.index import Index
from lares.intents.words import Token, Words, is_number, words_of

MOST_STRANGE_WORDS = 5
"""With more, the sentence is about something else."""
_SHORT, _LONG = 4, 9
_DOUBLED = re.compile(r"(.)\1+")


class Mender:
    def __init__(self, index: Index, grammar_words: Set[str]) -> None:
        self._index, self._language = index, index.language
        language = index.language
        self._meaningful = language.hedges | language.glue | language.pronouns
        self._real = (
            (grammar_words - language.ordinary) | language.household | language.fillers | self._meaningful
        )
        self._no_vowels = str.maketrans("", "", language.vowels)
        self._pairs = {pair for phrase in index.phrases for pair in pairwise(phrase)}
        terms: set[Words] = {(word,) for phrase in index.phrases for word in phrase} | self._pairs
        self._by_spelling: defaultdict[str, list[Words]] = defaultdict(list)
        self._by_consonants: defaultdict[str, list[tuple[str, Words]]] = defaultdict(list)
        self._by_initial: defaultdict[str, list[str]] = defaultdict(list)
        sounds = {word: language.sound(word) for term in terms for word in term}
        for term in sorted(terms):
            if self._plain(term):
                self._by_spelling["".join(term)].append(term)
                sound = _DOUBLED.sub(r"\1", "".join(sounds[word] for word in term))
                self._by_consonants[self._consonants(sound)].append((sound, term))
                if len(term) == 1:
                    self._by_initial[term[0][0]].append(term[0])

    def mend(self, tokens: list[Token]) -> list[Token]:
        words = words_of(tokens)
        strange = [not (word in self._real or is_number(word) or self._index.knows(word)) for word in words]
        if sum(strange) > MOST_STRANGE_WORDS:
            return tokens
        mended: list[Token] = []
        start = 0
        while start < len(words):
            before = mended[-1].word if mended else ""
            for end in range(min(start + 3, len(words)), start, -1):
                after = words[end] if end < len(words) else ""
                if term := self._meant(words[start:end], any(strange[start:end]), before, after):
                    mended += [Token(word, tokens[start].start, tokens[end - 1].end) for word in term]
                    break
            else:
                mended.append(tokens[start])
            start = end
        return mended

    def _meant(self, heard: Words, strange: bool, before: str, after: str) -> Words | None:
        if len(heard) == 1 and heard[0] in self._language.drawn_out and before and self._index.knows(after):
            return (self._language.drawn_out[heard[0]],)
        if (
            not self._plain(heard)
            or heard in self._pairs
            or (len(heard) == 1 and self._index.knows(heard[0]))
        ):
            return None
        spelling = "".join(heard)
        if same := self._by_spelling.get(spelling):
            return same[0] if len(same) == 1 else None
        if not strange or spelling in self._language.ordinary:
            return None

        costs: dict[Words, int] = {}
        sound = _DOUBLED.sub(r"\1", "".join(map(self._language.sound, heard)))
        for other, term in self._by_consonants.get(self._consonants(sound), ()):
            cost = OSA.distance(sound, other)
            if len(other) > _SHORT:
                close = cost <= (2 if len(other) > _SHORT + 2 else 1)
            else:  # One vowel changes a short word altogether, so its neighbour has to bear it out.
                fits = (before, term[0]) in self._pairs or (term[-1], after) in self._pairs
                close = cost == 0 or (fits and OSA.distance(spelling, "".join(term)) == 1)
            if close:
                costs[term] = cost
        if len(heard) == 1 and len(spelling) >= _SHORT:
            alike = self._by_initial.get(spelling[0], [])
            allowed = 2 if len(spelling) >= _LONG else 1
            for word, cost, _ in process.extract(spelling, alike, scorer=OSA.distance, score_cutoff=allowed):
                if len(word) > _SHORT or (before, word) in self._pairs:
                    costs.setdefault((word,), int(cost))

        ranked = sorted(
            (cost, term) for term, cost in costs.items() if self._may_replace(heard, term, before)
        )
        best = [term for cost, term in ranked if cost == ranked[0][0]]
        return best[0] if len({"".join(self._language.stems(term)) for term in best}) == 1 else None

    def _may_replace(self, heard: Words, term: Words, before: str) -> bool:
        """No word may vanish into its neighbour, and no verb may be made up."""
        swallows = len(heard) > len(term) and any(word in heard for word in term)
        invents = term[0] in self._language.verbs and before in ("", *self._language.joints.firsts)
        return not swallows and not invents

    def _plain(self, words: Words) -> bool:
        return not any(word in self._meaningful or is_number(word) for word in words)

    def _consonants(self, sound: str) -> str:
        return sound.translate(self._no_vowels)
