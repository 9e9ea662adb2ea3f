"""Tells a remark, which leaves the command beside it standing, from a clause that may change it."""

from dataclasses import dataclass, replace
from itertools import pairwise

from lares.intents.clauses import Reader
from lares.intents.index import HERE, NOTHING, Ids, Index
from lares.intents.manner import Manner
from lares.intents.situation import Situation
from lares.intents.steps import Plan
from lares.intents.words import Token, Words, is_number, words_of
from lares_contracts.house import Do
from lares_contracts.understanding import Step


@dataclass(frozen=True)
class Remark:
    then: Situation
    """How things stand once it is made."""
    about: Ids = NOTHING
    free: bool = False
    """Only its form shows it to be a remark: some of its words are unknown."""

    def allows(self, plans: list[Plan]) -> bool:
        changed = {each for plan in plans if isinstance(plan.steps[0], Do) for each in plan.about}
        # "Lights off, the lamp is fine" makes an exception.
        if self.about & changed and not changed <= self.about:
            return False
        return not self.free or not any(plan.felt or not plan.about for plan in plans if not _asks_back(plan))


def _asks_back(plan: Plan) -> bool:
    return plan.steps[0].kind == "decline"


class Remarks:
    def __init__(self, reader: Reader, index: Index, manner: Manner, text: str) -> None:
        self._reader, self._index, self._language = reader, index, index.language
        self._manner, self._text = manner, text

    def known(self, said: list[Token], leads: bool, situation: Situation) -> Remark | None:
        """None unless each of its words is known to be idle."""
        language, index = self._language, self._index
        tokens = self._manner.trim(said)
        words = words_of(tokens)
        timed = any(language.statements["timed"].find(words_of(said)))
        if not words or timed or language.leading.ending(words):
            return None
        opened = bool(language.remark_openers.at(words))
        if not opened and self._manner.opens_question(words):
            return None
        spared = NOTHING
        for start, end, place in index.places.find(words):
            lead = language.key(words[:start])
            if place.room and lead[-1:] and lead[-1] in language.within:
                situation, words = replace(situation, room=place.room), lead[:-1] + words[end:]
                spared = NOTHING if leads else index.in_room.get(place.room, NOTHING)
                break
        rest = language.chat.without(words)
        if rest or not opened:  # "The hall light is on", "I left the fan running"
            for start, end, _ in language.stating.find(words):
                halves = ((words[:start], words[end:]), (words[end:], words[:start]))
                names = [
                    half[:cut]
                    for half, other in halves
                    for cut in range(len(half), 0, -1)
                    if not language.chat.without(other + half[cut:])
                ]
                for name in (*names, rest):
                    if named := self._reader.named(name, situation):
                        return _about(named, situation)
            return None
        felt = self._reader.read(tokens, replace(situation, last=()))
        return Remark(replace(situation, last=felt[0].steps if felt else situation.last), spared)

    def free(self, said: list[Token], command: Words, leads: bool, situation: Situation) -> Remark | None:
        """A statement in the present tense, or a purpose, with no word that could qualify a command."""
        language, words = self._language, self._spelt_out(said)
        forms = language.statements
        purpose = forms["purposes"].at(words)
        linked = purpose or forms["reasons"].at(words)
        words = words[linked:]
        while not linked and not forms["verbs"].at(words) and (length := language.openers.at(words)):
            if language.requests.at(words):
                break
            words = words[length:]
        verb = next(((start, end) for start, end, _ in forms["verbs"].find(words)), None)
        if not (verb or purpose) or not self._inert(words):
            return None
        subject, predicate = (words[: verb[0]], words[verb[1] :]) if verb else ((), words)
        if verb and not self._is_subject(subject, words[verb[0]]):
            return None
        if not (leads or linked) and any(map(self._index.knows, language.chat.without(predicate))):
            return None  # "It's the corner lamp"
        situation = replace(situation, last=(), room=self._room(subject, words, situation.room))
        liked = predicate if any(forms["liking"].find(words)) else ()
        for name in (subject, liked):
            name = tuple(word for word in name if word not in language.pronouns)
            if named := self._reader.named(name, situation):
                return replace(_about(named, situation), free=True)
        # In "the soup is cold, warm it up", "it" is nothing of ours.
        if language.pronouns.intersection(command) and not any(map(self._index.knows, command[1:])):
            return None
        if language.articles.intersection(subject) and not any(map(self._index.knows, command)):
            return None  # "My phone is too loud, volume down"
        rooms = (place.room for _, _, place in self._index.places.find(words) if place.room)
        return Remark(situation, self._index.within(HERE, next(rooms, None)), free=True)

    def _is_subject(self, words: Words, verb: str) -> bool:
        """One thing or person, and not the start of a lesser clause: "the instant it is dark"."""
        language = self._language
        subjects = language.statements["subjects"].firsts
        inner = {*words[1:], verb} if words else set()
        return language.prepositions.isdisjoint(words[:1]) and (
            inner.isdisjoint(subjects)
            and all(before in language.glue for before, word in pairwise(words) if word in language.articles)
        )

    def _inert(self, words: Words) -> bool:
        language, forms = self._language, self._language.statements
        plain = forms["harmless"].without(forms["verbs"].without(words))
        return not (
            not words
            or self._manner.opens_question(words)
            or words[0] in language.verbs
            or language.leading.ending(words)
            or any(forms["timed"].find(words))
            or any(forms["barred"].find(plain))
            or any(language.requests.find(plain))
            or any(is_number(word) or word in language.hedges or word in language.verbs for word in plain)
        )

    def _room(self, subject: Words, words: Words, room: str | None) -> str | None:
        """Where "the light" is after the remark. None where that is in doubt."""
        language = self._language
        for start, _, place in self._index.places.find(words):
            if place.room:
                within = language.within.intersection(language.key(words[:start])[-1:])
                return place.room if within or start < len(subject) else None
        unknown = language.chat.without(words)
        return room if (language.household | language.appliances).isdisjoint(unknown) else None

    def _spelt_out(self, said: list[Token]) -> Words:
        """ "The dog's barking" as "the dog is barking", though not "the dog's bowl"."""
        language, words = self._language, words_of(said)
        for at, token in enumerate(said[:-1]):
            stem = language.singular(token.word)
            if stem == token.word or not language.speller.elides(self._text[token.start : token.end]):
                continue
            if not language.statements["verbs"].at(words, at) and (
                language.statements["predicates"].at(words, at + 1)
                or words[at + 1].endswith(language.ongoing)
            ):
                return (*words[:at], stem, *language.copula, *words[at + 1 :])
        return words


def _about(named: tuple[Step, ...], situation: Situation) -> Remark:
    then = replace(situation, last=named)
    return Remark(then, then.antecedent)
