"""Checks that a sentence's pieces are not being forced on it."""

from lares.intents.rules.pieces import Piece, Pieces
from lares.intents.rules.sentence import Sentence
from lares.intents.words import is_number
from lares_contracts.rules import Notify

_SETTLING = frozenset(("at", "sun", "delay", "every"))
_PLACING = frozenset(("at", "part", "days", "from", "until"))
_REPEATING = frozenset(("days", "except", "every", "cooldown", "resolved"))


def plausible(sentence: Sentence, pieces: Pieces) -> bool:
    if _does_the_errand(sentence, pieces):
        return False
    texts = [at for at, piece in enumerate(pieces) if "text" in piece.slots]
    return _one_scope(sentence, pieces) and all(
        _whole_text(sentence, pieces[at], pieces[:at], pieces[at + 1 :]) for at in texts
    )


def _does_the_errand(sentence: Sentence, pieces: Pieces) -> bool:
    """In "remind me every hour to turn on the kettle", the kettle is for the person to turn on."""
    told = next((at for at, piece in enumerate(pieces) if isinstance(piece.deed, Notify)), len(pieces))
    starts = (piece.span.start for piece in pieces[told:] if piece.kind == "command")
    return any(
        sentence.match("about", at) and sentence.words[at] not in sentence.language.verbs for at in starts
    )


def _settles(pieces: Pieces) -> bool:
    return any(piece.kind == "test" or piece.slots.keys() & _SETTLING for piece in pieces)


def _whole_text(sentence: Sentence, piece: Piece, before: Pieces, after: Pieces) -> bool:
    """Free text may hide no part of the "when", and lose none of its own words to it."""
    span, reminder = piece.span, piece.slots["text"] == "reminder"
    if any(sentence.pause(at) and sentence.language.corrections.at(sentence.words, at) for at in span):
        return False
    if span.stop < len(sentence.words) and not after and not sentence.match("thanks", span.stop):
        return False
    if not reminder and _asks_for_news(sentence, span):
        return False
    if reminder and any(each.acts and "again" not in each.slots for each in after):
        return False  # "Remind me to feed the cat and turn off the oven"
    time = after[0].slots if after and after[0].kind == "time" else {}
    if sentence.holds("repeating", span) or "for" in time:
        return False
    if any("every" in each.slots for each in (*before, *after)) and _opens_with_an_hour(sentence, span):
        return False  # "Recuérdame cada dos días a las 9 regar"
    if _settles((*before, piece)):  # "Remind me at 5 about the meeting at 6"
        return not (time and _REPEATING.isdisjoint(time)) and (
            reminder or not sentence.holds("proviso", span)
        )
    if sentence.holds("timely", span) or sentence.holds("proviso", span):
        return False
    return (
        _settles(after) or not (before or after) or not any(is_number(sentence.words[at]) for at in span[-2:])
    )


def _opens_with_an_hour(sentence: Sentence, span: range) -> bool:
    """Or with the rest of one: the "a" of "a les 9" may also stand before a reminder's words."""
    times = (*sentence.match("time", span.start - 1), *sentence.match("time", span.start))
    return any(slots.keys() & _PLACING and end > span.start for end, slots in times)


def _asks_for_news(sentence: Sentence, span: range) -> bool:
    """ "Say the time" and "say who it is" give no words to repeat."""
    language, words = sentence.language, sentence.words[span.start : span.stop]
    thing = words[0] in language.determiners and len(words) <= 3 and not sentence.holds("present", span)
    return bool(thing or language.questions.at(words) or sentence.match("something", span.start))


def _one_scope(sentence: Sentence, pieces: Pieces) -> bool:
    """In "turn on the lamp and tell me when the door opens", the lamp may be meant for now."""
    first = next((at for at, piece in enumerate(pieces) if not piece.acts), 0)
    acts, then = pieces[:first], pieces[first:]
    if any(sentence.holds("now", piece.span) for piece in then if piece.kind == "command"):
        return False
    if not acts or acts[0].kind == "tell":
        return all(act.kind == "tell" for act in acts)
    if not sentence.language.pronouns.isdisjoint(sentence.words[: acts[0].span.stop]):
        # "Turn it off when the lamp has been on for an hour" may point ahead, and not to the last turn.
        tests = [piece for piece in then if piece.test and not piece.test.event]
        if any(piece.names - acts[0].names for piece in tests):
            return False
    if any(not act.names.isdisjoint(acts[-1].names) for act in acts[:-1]) or (
        acts[-1].slots.get("text") == "reminder" or "ring" in acts[-1].slots
    ):
        return then[0].kind == "time"  # The time is the last deed's alone.
    span = range(acts[0].span.start, then[0].span.start)
    if sentence.holds("now", span):
        return "for" in then[0].slots or "then" in then[0].slots
    if not acts[1:]:
        return True
    return acts[-1].kind == "command" and not (
        sentence.holds("then", span) or any(map(sentence.stop, span[1:]))
    )
