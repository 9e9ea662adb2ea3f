"""Tells whether a sentence may be a rule, and whether one that did not compile is meant for later."""

from lares.intents.rules.sentence import Sentence

_SURE = frozenset(("delay", "every", "sun", "days", "poll"))
_LATER = _SURE | {"at", "day", "weekday", "date", "from"}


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
    words, language, manner = sentence.words, sentence.language, sentence.readers.manner
    places = range(len(words))
    tells = [slots for at in places for _, slots in sentence.match("tell", at)]
    if (
        manner.doubts(sentence.text, words)
        or (asks and not sentence.match("tell", 0))
        or manner.forbids(words)
    ):
        return False
    if any(slots.get("text") == "reminder" and "plain" not in slots for slots in tells):
        return not sentence.holds("recall")
    if not tells and (language.verbs.isdisjoint(words) or sentence.match("undelayed", 0)):
        return False
    for at in places:
        for end, slots in sentence.match("lead", at)[:1]:
            ahead = range(end, min(end + 6, len(words)))
            if ahead and not sentence.match("courtesy", end):
                if slots["lead"] == "when" or (
                    slots["lead"] == "if" and not sentence.holds("present", ahead)
                ):
                    return True
    if asks or not (language.verbs.intersection(words) or any("ring" in slots for slots in tells)):
        return False
    # A time in the middle is as likely a remark's: "I leave in ten minutes, so open the gate".
    for at in places:
        ends = [
            end for end, slots in sentence.match("time", at) if slots.keys() & _LATER and not _level(slots)
        ]
        ends += [end for end, _ in sentence.match("someday", at)]
        own = not any(sentence.pause(each) for each in range(1, at)) or sentence.pause(at)
        if ends and (at == 0 or (own and not language.verbs.isdisjoint(words[:at]))):
            return True
    return False


def _level(slots: dict[str, dict[str, str]]) -> bool:
    """ "At 20" is as likely a temperature."""
    clock = slots.get("at", {})
    return clock.keys() == {"hour", "bare"} and 12 < float(clock["hour"]) <= 100
