"""Tells whether a sentence may be a rule, and whether one that did not compile is meant for later."""

from lares.intents.frame import Frame
from lares.intents.rules.sentence import Sentence

_SURE = frozenset(("delay", "every", "sun", "days", "poll"))
_LATER = _SURE | {"at", "day", "weekday", "date", "from", "part"}


def sign_of_a_rule(sentence: Sentence) -> int:
    """2 if it is likelier a rule than a command, 1 if it may be one, and otherwise 0."""
    sign = 0
    for at in range(len(sentence.words)):
        if sentence.match("tell", at) or any(
            s["lead"] not in ("and", "or") for _, s in sentence.match("lead", at)
        ):
            return 2
        for _, slots in sentence.match("time", at):
            sign = max(sign, 1 + bool(slots.keys() & _SURE))
    return sign or bool(sentence.match("watch", 0))


def deferred(sentence: Sentence, asks: bool) -> bool:
    """`asks`: it is put like a question, as "let me know when..." is."""
    words, manner = sentence.words, sentence.readers.manner
    tells = [slots for at in range(len(words)) for _, slots in sentence.match("tell", at)]
    if not sentence.doubted and _has_it_done(sentence):
        return True
    if sentence.doubted or manner.forbids(words) or (asks and not sentence.match("tell", 0)):
        return False
    if any(slots.get("text") == "reminder" and "plain" not in slots for slots in tells):
        return not sentence.holds("recall")
    ordered = not (sentence.language.verbs.isdisjoint(words) or sentence.match("undelayed", 0))
    if (tells or ordered) and _conditional(sentence, asks):
        return True
    return not asks and (any("wake" in slots for slots in tells) or _timed(sentence, ordered))


def stranger(sentence: Sentence) -> bool:
    """It orders or watches "the" something that the house does not have."""
    words, language, index = sentence.words, sentence.language, sentence.readers.index
    planner = sentence.planner(sentence.situation)
    if any("text" in slots for at in range(len(words)) for _, slots in sentence.match("tell", at)):
        return False
    for at in (at for at in range(1, len(words) - 1) if words[at] in language.articles):
        for end in range(at + 2, min(at + 4, len(words)) + 1):
            name = words[at + 1 : end]
            found = planner.find(Frame("look", name), index.entities.keys(), reach="house") or []
            if (
                name[-1] in language.glue
                or sentence.match("timely", end - 1)
                or any(f.entities for f in found)
            ):
                break
            ordered = not language.verbs.isdisjoint(words[max(at - 2, 0) : at])
            if sentence.match("happens", end) or (ordered and (end == len(words) or sentence.opens(end))):
                return True
    return False


def _has_it_done(sentence: Sentence) -> bool:
    """In "whenever it opens, have the lock let go", what follows the pause only looks like a question."""
    causes = (at for at in range(len(sentence.words)) if sentence.pause(at) and sentence.match("causing", at))
    start = next(causes, None)
    if start is None or sentence.holds("perfect", range(start, len(sentence.words))):
        return False
    return any(slots["lead"] == "when" for _, slots in sentence.match("lead", 0))


def _conditional(sentence: Sentence, asks: bool) -> bool:
    for at in range(len(sentence.words)):
        for end, slots in sentence.match("lead", at)[:1]:
            ahead = range(end, min(end + 6, len(sentence.words)))
            if not ahead or sentence.match("courtesy", end):
                continue
            coming = sentence.holds("eventful", ahead) if asks else not sentence.holds("present", ahead)
            if slots["lead"] == "when" or (slots["lead"] == "if" and coming):
                return True
    return False


def _timed(sentence: Sentence, commanded: bool) -> bool:
    """A time in the middle may be a remark's: "I leave in ten minutes, so open the gate"."""
    clause = 0
    for at in range(len(sentence.words)):
        clause = at if sentence.pause(at) else clause
        timed = any(slots.keys() & _LATER and not _level(slots) for _, slots in sentence.match("time", at))
        told = any(
            slots.keys() & {"text", "ring"}
            for each in range(clause, at)
            for _, slots in sentence.match("tell", each)
        )
        verb = not sentence.language.verbs.isdisjoint(sentence.words[clause:at])
        ordered = told or (commanded and (at == clause or verb))
        if ordered and (timed or sentence.match("someday", at)):
            return True
    return False


def _level(slots: dict[str, dict[str, str]]) -> bool:
    """ "At 20" is as likely a temperature."""
    clock = slots.get("at", {})
    return clock.keys() == {"hour", "bare"} and 12 < float(clock["hour"]) <= 100
