"""How a sentence is put: its politeness, and whether it asks, or is unfinished."""

from collections.abc import Callable

from lares.intents.index import Index
from lares.intents.words import Phrases, Token, Words, pause_between, words_of


class Manner:
    def __init__(self, index: Index, wake_phrase: str = "") -> None:
        self._index, self._language = index, index.language
        wake = self._language.split(wake_phrase)
        tails = {wake[at:]: True for at in range(len(wake))}
        self._wake = Phrases({**self._language.wake.meanings, **tails})
        self._openers = Phrases({**self._language.openers.meanings, **tails})

    def trim(self, tokens: list[Token]) -> list[Token]:
        """Drop the wake phrase, politeness and fillers, but no part of a name ("Well Pump")."""
        language, words = self._language, words_of(tokens)
        named = {tokens[at] for a, b, _ in self._index.names.find(words) if b - a > 1 for at in range(a, b)}
        tokens = [token for token in tokens if token.word not in language.fillers or token in named]
        words = words_of(tokens)
        start, end = 0, len(words)
        while length := self._openers.at(words, start):
            pair = words[start : start + 2]
            # As in "right blind down".
            describes = length == 1 and all(map(self._thing, pair)) and pair[-1] not in language.verbs
            if describes or not named.isdisjoint(tokens[start : start + length]):
                break
            start += length
        while (length := language.closers.ending(words[start:end])) and length < end - start:
            if (
                not named.isdisjoint(tokens[end - length : end])
                or words[end - length - 1] in language.articles
            ):
                break
            end -= length
        return tokens[start:end]

    def unaddressed(self, words: Words) -> Words:
        return self._wake.without(words)

    def states(self, text: str, tokens: list[Token]) -> bool:
        """ "The kettle's on" is news."""
        language, words = self._language, words_of(tokens)
        if language.orders_look_like_statements and words[0] in language.articles:
            # "La persiana baja" tells what it does. "La persiana, bájala" is an order.
            return not language.verbs.isdisjoint(words) and language.pronouns.isdisjoint(words)
        if len(words) < 3 or words[0] not in language.articles or not language.left_as.at(words[-1:]):
            return False
        return language.speller.elides(text[tokens[-2].start : tokens[-2].end])

    def opens_question(self, words: Words) -> bool:
        return self._language.questions.at(words) > self._language.requests.at(words)

    def doubts(self, text: str, words: Words) -> bool:
        """Its question mark makes it a question: "Kitchen light on?"."""
        _, opened, asked = text.partition("¿")
        if self._language.split(asked or text.rpartition(",")[2]) in self._language.tags.meanings:
            return False  # "Apágala, ¿vale?"
        marked = bool(opened) or text.rstrip().endswith("?")
        misheard = self._language.misheard_questions.at(self._language.split(text))
        unsure = marked or bool(misheard and self._language.verbs.isdisjoint(words))
        return unsure and not self._requests(text, words)

    def asks(self, text: str, tokens: list[Token]) -> bool:
        """Whether a sentence that did not parse asks how things stand."""
        words = words_of(tokens)
        if self.opens_question(words) or self.doubts(text, words):
            return True
        pauses = (
            at for at in range(len(tokens) - 1, 0, -1) if pause_between(text, tokens[at - 1], tokens[at])
        )
        return self.opens_question(words[next(pauses, 0) :]) and not self._requests(text, words)

    def forbids(self, words: Words) -> bool:
        """Each verb has a negation just before it: "please don't unlock the door"."""
        ends = [end for _, end, _ in self._language.prohibitions.find(words)]
        verbs = [at for at, word in enumerate(words) if word in self._language.verbs]
        if not verbs:
            return bool(self._language.prohibitions.at(words))
        return all(any(0 <= at - end <= 2 for end in ends) for at in verbs)

    def unfinished(self, said: Words, words: Words, names_something: Callable[[Words], bool]) -> bool:
        """`said` is the whole sentence, and `words` what is left of it after trimming."""
        language, unfinished = self._language, self._language.unfinished
        if not words:
            return bool(said) and not language.closers.ending(said)
        verb = unfinished["before_targets"].at(words)
        return bool(
            unfinished["always"].ending(said)
            or words in unfinished["alone"].meanings
            or (
                unfinished["in_commands"].ending(words)
                and (words[0] in language.verbs or any(map(self._thing, words)))
            )
            or (verb and names_something(words[verb:]))
        )

    def _requests(self, text: str, words: Words) -> bool:
        language = self._language
        ordered = not (language.verbs.isdisjoint(words[:1]) or language.orders_look_like_statements)
        return ordered or any(language.requests.find(language.split(text)))

    def _thing(self, word: str) -> bool:
        return self._index.knows(word) and word not in self._language.glue
