"""Whether a new fact repeats an old one, or cannot be true beside it. In doubt, both stay."""

from itertools import groupby

from lares.memory.sense.statement import Statement

_VALUE = "#"
_LONGEST_VALUE = 4
"""In words that name something. More is a remark, and rivals nothing."""


def repeats(new: Statement, old: Statement) -> bool:
    if new.negated != old.negated or _spelt_otherwise(new, old):
        return False
    if new.sides and old.sides and [side.gist for side in new.sides] == [s.gist for s in old.sides[::-1]]:
        return True
    return new.gist == old.gist if new.content else new.text == old.text


def contradicts(new: Statement, old: Statement, correcting: bool = False) -> bool:
    """It takes something that has one value at a time, or a sign of change: "now", or `correcting`."""
    if new.has("also") or not new.content:
        return False
    if new.negated != old.negated:
        return new.gist == old.gist or (new.negated and _denies_all_of(new, old))
    if new.negated or repeats(new, old):
        return False
    changed = correcting or new.has("now")
    if _moved(new, old, changed) or (changed and _other_number(new, old)):
        return True
    if new.sides and old.sides and new.sides[0].gist == old.sides[0].gist:
        return _other_value(new.sides[0], new.sides[1], old.sides[1], changed)
    return False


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


def valued(statement: Statement, term: str) -> bool:
    """It is a number, a time or a date, or a part of one."""
    ending = term in ("st", "nd", "rd", "th") or term in statement.lexicon.any("clock")
    return ending or statement.counts(term) or statement.dates(term)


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


def _other_value(subject: Statement, new: Statement, old: Statement, changed: bool) -> bool:
    if old.has("joins", "buts") or len(old.clauses) > 1:
        return False
    ours, theirs = kind(new), kind(old)
    dated = bool({"date", "number"} & ours & theirs)
    if ("place" in ours) != ("place" in theirs) and not dated:
        return False
    if subject.has("worded"):
        # "My name is hard to spell" gives no name.
        short = max(len(new.gist), len(old.gist)) <= 2
        return ours == theirs or short or (subject.has("codes") and not theirs)
    if max(len(new.content), len(old.content)) > _LONGEST_VALUE:
        return False
    if subject.has("attributes") and (dated or "colour" in ours & theirs):
        return True
    if changed and ours == theirs and ours:
        return True
    if "called" in ours & theirs:
        return not subject.has("kin")
    # One is in the choir and in the team, and may have two sons of two ages.
    if subject.names.union(subject.among("kin", "relations")).issuperset(subject.content):
        return False
    if "place" in ours:
        return _somewhere(new) and _somewhere(old)
    return all(map(new.counts, new.gist + old.gist)) and not any(":" in term for term in new.gist + old.gist)


def _somewhere(value: Statement) -> bool:
    """ "In the shed" and "on level 3", but not "at 3", "on Monday" or "in a mess"."""
    timed = value.has("days", "months", "spans", "clock", "times") or any(
        map(value.counts, value.content[:1])
    )
    return "place" in kind(value) and bool(value.content) and not timed and not value.has("indefinite")


def _masked(statement: Statement) -> tuple[str, ...]:
    """With one mark for each number, time or date."""
    return tuple(_VALUE if is_value else run[0] for is_value, run in _runs(statement))


def _runs(statement: Statement) -> list[tuple[bool, tuple[str, ...]]]:
    runs: list[tuple[bool, tuple[str, ...]]] = []
    for is_value, terms in groupby(statement.gist, lambda term: valued(statement, term)):
        run = tuple(terms)
        runs += [(True, run)] if is_value else [(False, (term,)) for term in run]
    return runs


def _other_number(new: Statement, old: Statement) -> bool:
    """They differ in one number, time or date, which is not the subject's: "room 1 is cold"."""
    if _masked(new) != _masked(old) or (new.sides and old.sides and new.sides[0].gist != old.sides[0].gist):
        return False
    return sum(ours != theirs for ours, theirs in zip(_runs(new), _runs(old), strict=True)) == 1


def _moved(new: Statement, old: Statement, changed: bool) -> bool:
    """ "I live in Girona" after "I live in Paris", and "I drive a van now" after "I drive a car"."""
    verbs = new.lexicon.any("single", "parking", *(["usual"] if changed else []))
    verbs |= new.among("called") if new.has("me") else frozenset()
    verb = next((at for at, term in enumerate(new.gist) if term in verbs), None)
    if verb is None or old.has("joins", "buts"):
        return False
    if new.gist[: verb + 1] != old.gist[: verb + 1]:
        return False
    rests = [each.part(each.terms.index(new.gist[verb]) + 1) for each in (new, old)]
    if new.has("parking"):
        return all(_somewhere(rest.part(_first_place(rest))) for rest in rests) and _same_thing(*rests)
    if _other_number(new, old) and not old.has("days", "months"):
        return True
    size = verb + 1 + new.lexicon.any("places").issuperset(new.gist[verb + 1 : verb + 2])
    ours, theirs = set(new.gist[size:]), set(old.gist[size:])
    if new.gist[:size] != old.gist[:size] or not ours or not theirs or ours & theirs:
        return False
    if any(valued(old, term) for term in theirs):
        return False
    return (ours <= new.names and theirs <= old.names) or (changed and not theirs & old.lexicon.light)


def _first_place(rest: Statement) -> int:
    places = rest.lexicon.any("places")
    return next((at for at, term in enumerate(rest.terms) if term in places), len(rest.terms))


def _same_thing(one: Statement, other: Statement) -> bool:
    """ "I parked the van on..." does not move the car."""
    return one.part(0, _first_place(one)).content == other.part(0, _first_place(other)).content
