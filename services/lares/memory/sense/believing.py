"""A model's proposal counts only as far as the person's own words bear it out."""

from lares.memory.sense import matching
from lares.memory.sense.statement import Statement, place_of
from lares_contracts.memory import MemoryOrder


def asks_to_keep(said: Statement) -> bool:
    return any(place_of(phrase, said.terms) is not None for phrase in said.lexicon.phrases["keeping"])


def asserted(said: Statement) -> list[Statement]:
    """The clauses that state something, and neither ask, order nor suppose."""
    clauses, skipping = [], False
    for whole in said.clauses:
        clause = whole.trimmed("joins", "buts")
        leads = [(place_of(each, clause.terms), len(each)) for each in said.lexicon.phrases["keeping"]]
        lead = max((at + size for at, size in leads if at is not None and at <= 2), default=0)
        skipping = skipping or clause.has("supposing")
        if (lead and not clause.has("me")) or (lead and not clause.part(0, lead).has("me")):
            clause = clause.part(lead)
        elif whole.text.endswith("?") or whole.text.startswith("¿"):
            continue
        if clause.words and not skipping and _states(clause):
            clauses.append(clause)
        skipping = skipping and not whole.text.endswith((".", "!", "?"))
    return clauses


def _states(clause: Statement) -> bool:
    first = clause.terms[0]
    # In Spanish and Catalan a statement may start with its verb.
    opens = first in clause.lexicon.any("asking", "openers", "forgetting") or clause.opening("wishes")
    return not opens and not clause.has("you")


def _own(fact: Statement, speaker: str) -> frozenset[str]:
    """What a model may put for "I": the speaker's name, or "the user"."""
    return fact.like(speaker).stems | fact.stemmed(fact.among("user"))


def borne_out(fact: Statement, said: Statement, speaker: str = "") -> bool:
    clauses = asserted(said)
    if not clauses or "?" in fact.text or len(asserted(fact)) != len(fact.clauses):
        return False
    own = _own(fact, speaker)
    claimed = fact.stems - own - fact.stemmed(fact.among("called"))
    if not claimed or not claimed <= frozenset().union(*(clause.stems for clause in clauses)):
        return False
    source = max(clauses, key=lambda clause: len(clause.stems & claimed))
    sources = [clause for clause in clauses if clause.stems & claimed] if len(fact.clauses) > 1 else [source]
    if fact.negated != any(clause.negated for clause in sources) or not source.others <= set(fact.terms):
        return False
    if (fact.has("me") or fact.stems & own) and not any(each.has("me", "mine", "ours") for each in clauses):
        return _hides_its_subject(source)
    if not _in_order(fact, source):
        return False
    return asks_to_keep(said) or _lasting(fact, source, bool(fact.stems & own))


def _hides_its_subject(source: Statement) -> bool:
    """Most verbs in the first person end so, in Spanish and Catalan."""
    return (
        source.lexicon.language != "en"
        and "".join(source.content[:1]).endswith("o")
        and not source.has("passing")
    )


def _in_order(fact: Statement, source: Statement) -> bool:
    """ "Ana owes Ben" is not "Ben owes Ana"."""
    if fact.sides:
        return True
    shared = (fact.names | source.names) & set(fact.content) & set(source.content)
    ours, theirs = (
        [term for term in dict.fromkeys(each.content) if term in shared] for each in (fact, source)
    )
    return ours == theirs


def _lasting(fact: Statement, source: Statement, named: bool) -> bool:
    if source.has("passing") or fact.terms[0] in fact.lexicon.any("pointers"):
        return False
    # Any English sentence starts with a capital, so it takes a verb to make a name of its first word.
    verb = fact.sides or fact.negated or fact.has("kin", "relations") or _third_person(fact)
    about = named or fact.has("me", "mine", "ours") or (fact.others and verb) or _hides_its_subject(fact)
    if fact.sides:
        return bool(about or fact.sides[0].has("attributes") or fact.sides[1].has("places"))
    return bool(about) and (len(fact.content) > 1 or fact.has("copulas", "glue")) and not fact.has("meta")


def _third_person(fact: Statement) -> bool:
    return len(fact.words) > 2 and fact.text[fact.words[1].end - 1] == "s"


def restates(fact: Statement, known: Statement, speaker: str = "") -> bool:
    own = _own(fact, speaker)
    same = fact.stemmed(fact.others) - own == known.stemmed(known.others) - own
    return same and fact.negated == known.negated and fact.stems - own <= known.stems


def bears_out_change(new: Statement, old: Statement, said: Statement, contradiction: bool) -> bool:
    """What is new in it was said, and of the old fact."""
    fresh = new.stems - old.stems
    asks = said.text.rstrip().endswith("?") and not said.has("changing")
    if asks or said.has("supposing") or not fresh <= said.stems:
        return False
    if new.negated != old.negated and new.negated != said.negated:
        return False
    if not fresh and new.negated == old.negated:
        return False
    if said.has("changing"):
        return contradiction or bool(said.stems & old.stems)
    stated = asserted(said)
    if not any(fresh & clause.stems or not fresh for clause in stated) or not said.others <= set(new.terms):
        return False
    return bool(said.stems & old.stems) and (contradiction or said.has("nots", "now"))


def asks_to_forget(said: Statement) -> Statement | None:
    """The words that say what, if it does."""
    for clause in said.clauses:
        verbs = said.lexicon.any("forgetting")
        at = next((at for at, term in enumerate(clause.terms) if term in verbs), None)
        if at is None:
            continue
        before = clause.part(0, at)
        if not before.has("nots", "asking", "supposing") and (before.has("you") or not before.has("me")):
            rest = clause.part(at + 1)
            # "I sold the car, so forget that."
            return rest if matching.topic(rest) or rest.has("everything") else _besides(clause, said)
    return None


def _besides(clause: Statement, said: Statement) -> Statement:
    return said.like(" ".join(each.text for each in said.clauses if each is not clause))


def within_bounds(order: MemoryOrder, said: Statement) -> MemoryOrder:
    """Without any audience, pin or expiry that the sentence gave no ground for."""
    allowed = {"personal": True, "household": said.has("sharing"), "couple": said.has("coupling", "sharing")}
    return order.model_copy(
        update={
            "scope": order.scope if order.scope and allowed[order.scope] else None,
            "pinned": order.pinned and said.has("always"),
            "lasts": order.lasts if said.has("spans", "days", "months") else None,
        }
    )
