"""Whether a fact is what someone asked about. Saying nothing beats an unrelated fact."""

from lares.memory.sense.statement import Statement

AKIN, CLOSE = 0.55, 0.75
"""Similarities: with no word in common, and with some, which alone lift it."""


def topic(query: Statement, *also: str) -> frozenset[str]:
    idle = query.lexicon.any("asking", "meta", *also)
    return query.stemmed(term for term in query.content if term not in idle)


def holds(fact: Statement, query: Statement, *also: str) -> bool:
    """It has every word that was asked for."""
    wanted = topic(query, *also)
    return bool(wanted) and wanted <= fact.stems and not _of_another(fact, query)


def names(fact: Statement, query: Statement) -> bool:
    """Closely enough to erase it."""
    if query.negated != fact.negated and (query.negated or not query.fragment):
        return False
    return holds(fact, query)


def singles_out(fact: Statement, query: Statement) -> bool:
    """Of a fact that it `names`: the words are its subject or most of it, so there is no need to ask."""
    wanted = topic(query, "everything")
    if fact.sides and wanted < fact.sides[0].stems:  # "My phone" is not "my mum's phone".
        return False
    if 2 * len(wanted & fact.stems) > len(fact.stems):
        return True
    return fact.sides[0].stems <= wanted if fact.sides else _stands_alone(fact, wanted)


def _stands_alone(fact: Statement, wanted: frozenset[str]) -> bool:
    """They open the fact or are a phrase in it, and are no part of a longer name."""
    places = [at for at, word in enumerate(fact.words) if fact.stemmed([word.term]) <= wanted]
    if not places or fact.part(places[0], places[-1] + 1).stems != wanted:
        return False
    before, last, after = fact.part(0, places[0]), fact.words[places[-1]], fact.part(places[-1] + 1)
    if before.content and (len(wanted) < 2 or before.terms[-1] not in fact.lexicon.light):
        return False
    if fact.text[: last.end].endswith(("'s", "\u2019s")) or after.terms[:1] in (("of",), ("de",), ("del",)):
        return False
    if not after.words or after.terms[0] in fact.lexicon.light or fact.lexicon.language != "en":
        return True
    # English puts nouns side by side, so only a verb shows that the name has ended.
    return after.text[: after.words[0].end].endswith(("s", "ed"))


def answers(fact: Statement, query: Statement, similarity: float | None) -> bool:
    """Though it lacks some word of the question."""
    wanted = topic(query)
    missing = wanted - fact.stems
    sought = query.stemmed(query.names | query.among("relations", "kin", "attributes", "days", "months"))
    if not wanted or _of_another(fact, query) or missing & sought:
        return False
    # "What do I like to drink" has a verb to spare.
    tastes = query.stemmed(query.among("tastes"))
    if (
        missing < wanted <= tastes
        and fact.negated == query.negated
        and query.stemmed(query.content[-1:]) <= fact.stems
    ):
        return True
    if missing == wanted:
        return (similarity or 0) >= AKIN
    # "My favourite colour" is close to "my favourite food", and no answer to it.
    if fact.sides and fact.sides[0].stems - wanted:
        return False
    return (similarity or 0) >= CLOSE or 3 * len(missing) <= len(wanted)


def echoes(text: Statement, fact: Statement) -> bool:
    """It may give the fact away."""
    return not fact.stems.isdisjoint(text.stems) or fact.text.casefold() in text.text.casefold()


def _of_another(fact: Statement, query: Statement) -> bool:
    """ "My birthday" is not "my sister's birthday"."""
    asks_of_self = query.has("mine") or (query.has("me") and not query.others)
    return asks_of_self and bool(fact.others) and fact.others.isdisjoint(query.terms)
