"""Changes that name what no longer holds: "coffee now, not tea". The result names the new value alone."""

from typing import NamedTuple

from lares.memory.sense.comparing import contradicts, kind, repeats, valued
from lares.memory.sense.lexicon import Word
from lares.memory.sense.statement import Statement, place_of

_MOST_TRIES = 12
"""Each reads the sentence again."""
_PADDING = ("now", "fillers", "joins", "buts")
_MEASURES = frozenset({"number", "date"})


class Change(NamedTuple):
    new: Statement
    denied: Statement | None = None


def change_in(statement: Statement) -> Change:
    """Part "I drink coffee, not tea" into what holds and what does not."""
    firsts = {phrase[0] for phrase in statement.lexicon.phrases["rather"]}
    for start in [at for at, term in enumerate(statement.terms) if at and term in firsts][:_MOST_TRIES]:
        rest = statement.part(start)
        if not (size := rest.opening("rather")):
            continue
        cut = statement.words[start].start
        new, denied = statement.like(statement.text[:cut].rstrip(" ,;-")), rest.part(size).trimmed(*_PADDING)
        # A bare "not" belongs to the verb, unless something whole came before it.
        parted = statement.text[:cut].rstrip().endswith((",", ";", "-")) or size > 1
        if new.content and denied.content and not new.negated and (parted or _whole(new)):
            return Change(new, denied)
    return Change(statement)


def _whole(new: Statement) -> bool:
    if new.sides:
        return bool(new.sides[1].content)
    return new.has("now") or (new.has("me") and len(new.content) > 1)


def ended_by_a_clause(new: Statement, old: Statement) -> str | None:
    """ "I don't drink tea any more, I drink coffee" leaves "I drink coffee"."""
    if len(new.clauses) != 2:
        return None
    for denial, other in (new.clauses, new.clauses[::-1]):
        if denial.negated and contradicts(denial.trimmed("buts"), old):
            other = other.trimmed("buts", "joins")
            return new.text if other.fragment or other.negated or other.has("pointers") else other.text
    return None


def mended(change: Change, old: Statement) -> str | None:
    """What the old fact becomes, if the change is about it. A whole sentence is kept as it was said."""
    new, denied = change
    if denied is None:
        return _with_value(new, old, named=False) if new.fragment else new.text
    if not denied.content:
        return None
    if old.sides and denied.content == old.sides[0].content:
        return _with_value(new, old, named=True) if new.fragment else new.text
    # "I quit smoking" holds what it ends.
    if denied.stems <= new.stems:
        ends = denied.stems == old.stems - old.stemmed(old.others) and new.others == old.others
        return new.text if (ends and not old.negated) or contradicts(new, old) else None
    if repeats(denied, old) and not new.fragment:
        return new.text
    at = place_of(denied.content, old.content)
    if at is None or old.negated:
        return None
    after = at + len(denied.content)
    if not new.fragment:
        return new.text if _same_frame(new, old, at, after) and _covers(new, old, after) else None
    verb = at == 0 and not (old.sides or old.others)
    swaps = not verb and len(denied.content) < len(old.content) and _like_for_like(new, denied)
    return _put(_value(new), old, at, after) if swaps else None


def _like_for_like(new: Statement, denied: Statement) -> bool:
    """A number for a number, and a thing for a thing. Two words for one may be a subject and its verb."""
    measures = kind(new) & _MEASURES
    if measures != kind(denied) & _MEASURES or denied.has("tastes", "single", "usual"):
        return False
    if measures:
        return True
    subject = len(new.content) > 1 and new.has("mine", "kin", "relations", "glue", "copulas")
    return not subject and len(new.content) <= len(denied.content)


def _same_frame(new: Statement, old: Statement, at: int, after: int) -> bool:
    """The same is said of the same person, but for the value."""
    if new.has("me") != old.has("me") or not new.others >= old.others - set(old.content[at:after]):
        return False
    frame = old.content[:at] or old.content[after:]
    if old.others.issuperset(frame) and not (new.has("copulas") and old.has("copulas")):
        return False
    if not frame:
        return new.has("me")
    if new.others - set(old.content) and at:
        return False
    tastes = old.lexicon.any("tastes")
    return old.stemmed(frame) <= new.stems or (
        tastes.issuperset(frame) and not tastes.isdisjoint(new.content[:1])
    )


def _covers(new: Statement, old: Statement, after: int) -> bool:
    """Nothing true goes with the old fact: wine at dinner says nothing of tea in the morning."""
    if old.stemmed(old.content[after:]) <= new.stems:
        return new.has("now") or old.has("places") or not new.has("places")
    whole = not old.has("joins", "buts") and len(old.clauses) == 1
    return whole and new.has("now") and not new.has("places")


def _with_value(new: Statement, old: Statement, named: bool) -> str | None:
    """A fragment takes the place of the one thing of its kind. `named`: they said whose value it is."""
    value = old.like(_value(new))
    if not value.words:
        return None
    if old.sides and "place" in kind(new) & kind(old.sides[1]) and not kind(new) & _MEASURES:
        return f"{old.text.removesuffix(old.sides[1].text)} {new.text}"
    wanted = kind(value) & {"number", "date", "colour", "name"}
    first = len(old.sides[0].content) if old.sides else 0

    def alike(text: Statement, word: Word) -> bool:
        ending = bool(wanted & _MEASURES) and valued(text, word.term) and not text.dates(word.term)
        return (ending and "number" in wanted) or bool(
            wanted & kind(text.like(text.text[word.start : word.end]))
        )

    places = [at for at, word in enumerate(old.telling) if at >= first and word.start and alike(old, word)]
    if places and places[-1] - places[0] < len(places) and all(alike(value, word) for word in value.telling):
        return _put(value.text, old, places[0], places[-1] + 1)
    # "No, it's fine" gives no value.
    return _put(value.text, old, first, len(old.content)) if named and 0 < first < len(old.content) else None


def _value(fragment: Statement) -> str:
    words = fragment.telling
    if not words:
        return ""
    clock = [word for word in fragment.words if word.term in fragment.lexicon.any("clock")]
    return fragment.text[words[0].start : max(word.end for word in (words[-1], *clock))]


def _put(value: str, old: Statement, start: int, end: int) -> str | None:
    tail = old.like(old.text[old.telling[end - 1].end :])
    kept = old.stemmed(term for term in old.content[:start] + old.content[end:] if not valued(old, term))
    if not value or kept & old.like(value).stems:
        return None
    if tail.terms[:1] and tail.terms[0] in old.lexicon.any("clock") and old.like(value).has("clock"):
        tail = old.like(tail.text[tail.words[0].end :])
    return old.text[: old.telling[start].start] + value + tail.text
