"""Changes that name what no longer holds: "coffee now, not tea". The result names the new value alone."""

from typing import NamedTuple

from lares.memory.sense.comparing import contradicts, kind, repeats
from lares.memory.sense.statement import Statement, place_of

_PADDING = ("now", "fillers", "joins", "buts")


class Change(NamedTuple):
    new: Statement
    denied: Statement | None = None


def change_in(statement: Statement) -> Change:
    """Part "I drink coffee, not tea" into what holds and what does not."""
    for start in range(1, len(statement.words)):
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
    """What the old fact becomes, if the change is about it."""
    new, denied = change
    if denied is None:
        return _with_value(new, old)
    if not denied.content:
        return None
    if repeats(denied, old) and not new.fragment:
        return new.text
    if old.sides and denied.content == old.sides[0].content:
        return _with_value(new, old)
    at = place_of(denied.content, old.content)
    if at is None or old.negated:
        return None
    after = at + len(denied.content)
    if new.fragment:
        return _put(_value(new), old, at, after) if len(denied.content) < len(old.content) else None
    if not _same_frame(new, old, at, after):
        return None
    rest = old.stemmed(old.content[after:])
    if rest <= new.stems:
        return new.text
    fresh = [word for word in new.telling if word.term not in old.content]
    return _put(new.text[fresh[0].start : fresh[-1].end], old, at, after) if fresh else None


def _same_frame(new: Statement, old: Statement, at: int, after: int) -> bool:
    if new.has("me") != old.has("me") or not new.others >= old.others - set(old.content[at:after]):
        return False
    frame = old.content[:at] or old.content[after:]
    if not frame:
        return new.has("copulas") == old.has("copulas") and new.has("me")
    if new.others - set(old.content) and at:
        return False
    tastes = old.lexicon.any("tastes")
    return old.stemmed(frame) <= new.stems or (
        tastes.issuperset(frame) and not tastes.isdisjoint(new.content[:1])
    )


def _with_value(new: Statement, old: Statement) -> str | None:
    """With nothing denied, a fragment takes the place of the one thing of its kind."""
    if not new.fragment:
        return new.text
    value = _value(new)
    if not value:
        return None
    wanted = kind(old.like(value)) & {"number", "date", "colour", "name"}
    first = len(old.sides[0].content) if old.sides else 0
    alike = [
        at
        for at, word in enumerate(old.telling)
        if at >= first and wanted & kind(old.like(old.text[word.start : word.end])) and word.start
    ]
    if alike and alike[-1] - alike[0] == len(alike) - 1:
        return _put(value, old, alike[0], alike[-1] + 1)
    return _put(value, old, first, len(old.content)) if 0 < first < len(old.content) else None


def _value(fragment: Statement) -> str:
    words = fragment.telling
    if not words:
        return ""
    clock = [word for word in fragment.words if word.term in fragment.lexicon.any("clock")]
    return fragment.text[words[0].start : max(word.end for word in (words[-1], *clock))]


def _put(value: str, old: Statement, start: int, end: int) -> str | None:
    tail = old.like(old.text[old.telling[end - 1].end :])
    if not value:
        return None
    if tail.terms[:1] and tail.terms[0] in old.lexicon.any("clock") and old.like(value).has("clock"):
        tail = old.like(tail.text[tail.words[0].end :])
    return old.text[: old.telling[start].start] + value + tail.text
