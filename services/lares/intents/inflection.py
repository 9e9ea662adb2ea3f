"""Brings each way to give an order to one form: "apágala", "apagarla" and "apáguela" are "apaga eso"."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from lares.intents.words import Token, fold

_TIES = frozenset("-'")
_MOST_CLITICS = 2


class Inflection:
    """`forms.yaml` explains the data."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        listed = {
            form: lead + verb
            for verb, groups in data["verbs"].items()
            for lead, forms in zip(
                ("", data["request"] + " "), (f"{verb} {groups[0]}", *groups[1:]), strict=False
            )
            for form in forms.split()
        }
        self._listed, self._accented = frozenset(listed), frozenset(data["accented"])
        self._forms = {fold(form): fold(verb) for form, verb in listed.items()}
        self._before = frozenset(data["proclitics"])
        self._after: dict[str, str] = data["enclitics"]

    def __call__(self, text: str, tokens: list[Token]) -> list[Token]:
        plain: list[Token] = []
        at = 0
        while at < len(tokens):
            word, start, end = tokens[at]
            at += 1
            written = unicodedata.normalize("NFC", text[start:end].lower())
            # A last accent makes another word: "apague" is an order, and "apagué" is past.
            stressed = word in self._forms and not written[-1].isascii() and written not in self._listed
            if stressed or written in self._accented:
                plain.append(Token(written, start, end))
            elif words := self._order(word, _MOST_CLITICS):
                while (
                    at < len(tokens)
                    and text[end : tokens[at].start] in _TIES
                    and tokens[at].word in self._after
                ):
                    words += self._after[tokens[at].word].split()
                    at, end = at + 1, tokens[at].end
                while plain and self._leads(text, plain, start):
                    start = plain.pop().start
                plain += [Token(each, start, end) for each in words]
            else:
                plain.append(Token(word, start, end))
        return plain

    def _leads(self, text: str, earlier: list[Token], start: int) -> bool:
        """Whether the last word is a pronoun of the verb at `start`. That of "recorda'm" has its own verb."""
        last = earlier[-1]
        tied = len(earlier) > 1 and text[earlier[-2].end : last.start] in _TIES
        taken = tied and earlier[-2].word not in self._before
        return last.word in self._before and not taken and not text[last.end : start].strip(" '")

    def _order(self, word: str, clitics: int) -> list[str]:
        """The verb and the pronoun that a word is made of, if it is."""
        if word in self._forms:
            return self._forms[word].split()
        for clitic, meaning in self._after.items() if clitics else ():
            if word.endswith(clitic) and (verb := self._order(word.removesuffix(clitic), clitics - 1)):
                return verb + meaning.split()
        return []
