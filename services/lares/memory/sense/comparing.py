"""Whether a new fact repeats an old one, or cannot be true beside it. In doubt, both stay."""

import re
from itertools import groupby

from lares.memory.sense.statement import Statement

_YEAR = re.compile(r"(19|20)\d\d")
_VALUE = "#"


def repeats(new: Statement, old: Statement) -> bool:
    if new.negated != old.negated or _spelt_otherwise(new, old):
        return False
    if new.sides and old.sides and [side.gist for side in new.sides] == [s.gist for s in old.sides[::-1]]:
        return True
    return new.gist == old.gist if new.content else new.text == old.text


def contradicts(new: Statement, old: Statement) -> bool:
    if new.has("also") or not new.content:
        return False
    if new.negated != old.negated:
        return new.gist == old.gist or (new.negated and _denies_all_of(new, old))
    if new.negated or repeats(new, old):
        return False
    if new.sides and old.sides and new.sides[0].gist == old.sides[0].gist:
        return _other_value(new, new.sides[0], new.sides[1], old.sides[1])
    return _other_number(new, old) or _moved(new, old)


def kind(value: Statement) -> frozenset[str]:
    """Two values of one kind are rivals: two names, two colours, two places."""
    marks = {
        "number": any(map(value.counts, value.content)),
        "date": any(map(value.dates, value.content)),
        "colour": bool(value.content) and value.lexicon.any("colours").issuperset(value.content),
        "name": any(word.capital and not value.dates(word.term) for word in value.telling),
        "called": value.has("called"),
        "place": bool(value.gist) and value.gist[0] in value.lexicon.any("places"),
        "indefinite": value.has("indefinite"),
    }
    return frozenset(mark for mark, present in marks.items() if present)


def _spelt_otherwise(new: Statement, old: Statement) -> bool:
    """In a password, case and signs count."""
    if not (new.sides and old.sides and new.sides[0].has("codes")):
        return False
    ours, theirs = new.sides[1], old.sides[1]
    return ours.terms == theirs.terms and ours.text.strip(" .") != theirs.text.strip(" .")


def _denies_all_of(new: Statement, old: Statement) -> bool:
    """ "I don't drink tea" ends "I drink tea at night", but not "I drink tea cocktails" or "tea and milk"."""
    size = len(new.gist)
    if old.gist[:size] != new.gist or old.has("joins", "buts") or len(old.clauses) > 1:
        return False
    return len(old.gist) > size and old.gist[size] in old.lexicon.any("places", "glue")


def _other_value(whole: Statement, subject: Statement, new: Statement, old: Statement) -> bool:
    if _masked(new) == _masked(old) and _VALUE in _masked(new):
        return True
    if old.has("joins", "buts") or len(old.clauses) > 1:
        return False
    ours, theirs = kind(new), kind(old)
    if ("place" in ours) != ("place" in theirs) and not {"date", "number"} & ours & theirs:
        return False
    if subject.has("attributes"):
        # "My name is hard to spell" gives no name.
        return (
            ours == theirs or max(len(new.gist), len(old.gist)) <= 2 or (subject.has("codes") and not theirs)
        )
    if ours != theirs:
        return False
    if "name" in ours and "place" not in ours and subject.has("kin"):
        return whole.has("now")
    if "number" in ours:
        return False
    return (bool(ours - {"indefinite"}) and ours != {"place", "indefinite"}) or (
        whole.has("now") and bool(ours)
    )


def _masked(statement: Statement) -> tuple[str, ...]:
    """With one mark for each number, time or date."""
    return tuple(_VALUE if valued else run[0] for valued, run in _runs(statement))


def _runs(statement: Statement) -> list[tuple[bool, tuple[str, ...]]]:
    def valued(term: str) -> bool:
        ending = term in ("st", "nd", "rd", "th") or term in statement.lexicon.any("clock")
        return ending or statement.counts(term) or statement.dates(term)

    runs: list[tuple[bool, tuple[str, ...]]] = []
    for is_value, terms in groupby(statement.gist, valued):
        run = tuple(terms)
        runs += [(True, run)] if is_value else [(False, (term,)) for term in run]
    return runs


def _other_number(new: Statement, old: Statement) -> bool:
    if _masked(new) != _masked(old):
        return False
    ours, theirs = _runs(new), _runs(old)
    changed = [at for at, run in enumerate(ours) if run != theirs[at]]
    if len(changed) != 1 or new.sides:
        return False
    at, value = changed[0], ours[changed[0]][1]
    if new.has("now"):
        return True
    if at == 0 or any(_YEAR.fullmatch(term) for term in value):
        return False
    if any(map(new.dates, value)) and new.has("me", "ours"):
        return False  # One may swim on Mondays and on Fridays.
    before = ours[at - 1][1][0]
    if before in new.lexicon.light:
        return True
    # After a verb it is an amount, "I weigh 70 kilos". After a noun it is a label, "I take bus 12".
    after_a_verb = before == new.content[0] and (new.has("me", "ours") or new.lexicon.language != "en")
    return after_a_verb and at + 1 < len(ours) and new.terms[0] not in new.lexicon.any("articles")


def _moved(new: Statement, old: Statement) -> bool:
    """ "I live in Girona" after "I live in Paris", and "I drive a van now" after "I drive a car"."""
    verb = next((at for at, term in enumerate(new.gist) if term in new.lexicon.any("single")), None)
    if verb is None:
        return False
    size = verb + 1 + new.lexicon.any("places").issuperset(new.gist[verb + 1 : verb + 2])
    if new.gist[:size] != old.gist[:size] or old.has("joins", "buts"):
        return False
    ours, theirs = set(new.gist[size:]), set(old.gist[size:])
    if not ours or not theirs or ours & theirs or any(map(old.counts, theirs)) or any(map(old.dates, theirs)):
        return False
    return (ours <= new.names and theirs <= old.names) or (new.has("now") and not theirs & old.lexicon.light)
