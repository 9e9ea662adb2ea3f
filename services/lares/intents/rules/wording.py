"""Checks that a sentence's pieces are not being forced on it."""

from lares.intents.rules.pieces import Piece, Pieces
from lares.intents.rules.sentence import Sentence
from lares.intents.words import is_number

_SETTLED = frozenset(("at", "sun", "delay", "every"))


def plausible(sentence: Sentence, pieces: Pieces) -> bool:
    return _one_scope(sentence, pieces) and all(
        _whole_text(sentence, piece, pieces[:at], pieces[at + 1 :])
        for at, piece in enumerate(pieces)
        if "head" in piece.slots
    )


def _settles(pieces: Pieces) -> bool:
    return any(piece.kind == "test" or piece.slots.keys() & _SETTLED for piece in pieces)


def _whole_text(sentence: Sentence, piece: Piece, before: Pieces, after: Pieces) -> bool:
    """Free text may hide no part of the "when", and lose none of its own words to it."""
    language, span = sentence.language, piece.span
    if any(sentence.pause(at) and language.corrections.at(sentence.words, at) for at in span):
        return False
    if span.stop < len(sentence.words) and not after and not sentence.match("thanks", span.stop):
        return False
    if piece.slots["text"] == "reminder" and any(each.kind == "command" for each in after):
        return False  # "Remind me to feed the cat and turn off the oven"
    if _settles((*before, piece)):
        stolen = any(
            each.kind == "time"
            and not each.slots.keys() & {"days", "except", "every", "cooldown", "resolved"}
            for each in after[:1]
        )
        return (
            not stolen
            and not sentence.holds("repeating", span)
            and not (piece.slots["text"] == "verbatim" and sentence.holds("proviso", span))
        )
    if sentence.holds("timely", span) or sentence.holds("repeating", span) or sentence.holds("proviso", span):
        return not (before or after)
    if after and after[0].kind == "time" and "for" in after[0].slots:
        return False
    return _settles(after) or not (before or after) or not any(is_number(sentence.words[at]) for at in span)


def _one_scope(sentence: Sentence, pieces: Pieces) -> bool:
    """In "turn on the lamp and tell me when the door opens", the lamp may be meant for now."""
    first = next((at for at, piece in enumerate(pieces) if piece.kind in ("test", "time", "watch")), 0)
    acts = pieces[:first]
    if not acts:
        return True
    if len(acts) == 1:
        pronoun = not sentence.language.pronouns.isdisjoint(sentence.words[: acts[0].span.stop])
        stale = (
            acts[0].kind == "command"
            and pronoun
            and any(
                p.names - acts[0].names
                for p in pieces[first:]
                if p.kind == "test" and not (p.test and p.test.event)
            )
        )
        return not stale and not (acts[0].kind == "command" and sentence.holds("now", acts[0].span))
    if any(not a.names.isdisjoint(acts[-1].names) for a in acts[:-1]) and pieces[first].kind == "time":
        return True
    if acts[-1].slots.get("text") == "reminder" and "at" not in pieces[first].slots.keys() - {"at"}:
        return pieces[first].kind == "time"
    span = range(acts[0].span.start, pieces[first].span.start)
    return (
        acts[-1].kind == "command"
        and not sentence.holds("now", span)
        and not sentence.holds("then", span)
        and not any(
            sentence.text[sentence.tokens[at - 1].end : sentence.tokens[at].start].strip(" ,")
            for at in span[1:]
            if sentence.pause(at)
        )
    )
