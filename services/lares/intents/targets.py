"""Which entities some words refer to. Word order hardly counts, so this serves any language."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from lares.intents.describing import described
from lares.intents.index import HERE, NOTHING, Ids, Index, Place
from lares.intents.language import Kind
from lares.intents.words import Words, is_number

_NAMED_AFTER_OTHER_THINGS = (
    "light",
    "switch",
    "fan",
    "input_boolean",
    "scene",
    "script",
    "button",
    "input_button",
)
"""An "Oven Light" is no oven, so part of such a name must hold the word for what the thing is."""


@dataclass(frozen=True)
class Found:
    entities: Ids
    problem: Literal["no_device", "ambiguous"] | None = None
    named: bool = False
    """The words gave a name or a place, so more words are unlikely to narrow it."""
    guessed: bool = False
    kind: Kind | None = None
    every: bool = False


@dataclass(frozen=True)
class _Reading:
    noun: Words
    place: Place | None
    every: bool


@dataclass(frozen=True)
class Search:
    """One verb's search for its targets."""

    index: Index
    able: Ids
    """All that the verb can apply to."""
    room: str | None = None
    implied: Kind | None = None
    place: Place | None = None
    reach: Literal["room", "plural", "house"] = "room"
    """With no place named, `house` covers the house, and `plural` does so for a plural."""
    together: bool = False
    """A singular covers all of its kind in a room."""

    def find(self, words: Words) -> list[Found] | None:
        """One entry for each target of a list. None unless every word is accounted for."""
        key = self.index.language.key
        if found := self._one(key(words)):
            return [found]
        cuts = [
            (0, 0),
            *((a, b) for a, b, _ in self.index.language.conjunctions.find(words)),
            (len(words), 0),
        ]
        parts = [part for (_, a), (b, _) in pairwise(cuts) for part in self._items(words[a:b])]
        if len(parts) < 2 or not all(map(key, parts)):
            return None
        each = [self._in_list(part, parts) for part in parts]
        return [found for found in each if found] if all(each) else None

    def _items(self, words: Words) -> list[Words]:
        """Split "the lamp, the fan" where an article follows a noun."""
        language = self.index.language
        if self._one(language.key(words)):
            return [words]
        starts = [
            at
            for at in range(1, len(words))
            if words[at] in language.determiners and words[at - 1] not in language.glue
        ]
        return [words[a:b] for a, b in pairwise([0, *starts, len(words)])]

    def _in_list(self, part: Words, parts: list[Words]) -> Found | None:
        """A target may borrow a noun ("hall and porch lights") or a place ("hall light and fan")."""
        language, key = self.index.language, self.index.language.key(part)
        mine = self._readings(key)
        others = [other for other in parts if other is not part]
        theirs = [(other, reading) for other in others for reading in self._readings(language.key(other))]
        if bare := next((reading for reading in mine if not reading.noun), None):
            noun = next((each.noun for _, each in theirs if each.place and each.noun), ())
            return replace(self, place=bare.place)._one(noun) if noun else self._one(key)
        if len(mine) == 1 and key in language.nouns:
            for other, reading in theirs:
                trailing = other is parts[-1] and not language.prepositions.isdisjoint(other)
                if reading.place and (trailing or (part == key and other is parts[0])):
                    found = replace(self, place=reading.place)._one(key)
                    if found and found.entities:
                        return found
        _, shared = next(self._splits(language.key(parts[language.head])), ((), ()))
        return self._one(key) or (self._one((*key, *shared)) if shared else None)

    def _one(self, words: Words) -> Found | None:
        readings = self._readings(words)
        nouns = self.index.language.nouns
        if any(not reading.noun for reading in readings) and words not in nouns:
            return self._by_name(readings[0]) or self._by_place(readings)
        if words in nouns and nouns[words][0].housewide:
            return self._by_kind(replace(readings[0], every=True))
        if words in nouns and self.place is None and self.reach == "room":
            # "The TV" is the one in this room, even if another is called just that.
            local = replace(readings[0], place=HERE)
            if found := self._by_name(local):
                return found
            if found := self._by_kind(local):
                return replace(found, named=False)

        plural = any(nouns[each.noun][1] for each in readings if each.noun in nouns)
        if readings[-1].every or (words in nouns and self.reach != "room"):
            ways = [self._by_kind, self._by_name, self._by_singular]
        elif plural:
            ways = [self._by_name, self._by_kind, self._by_singular]
        else:
            ways = [self._by_name, self._by_singular, self._by_kind]
        # A full name is no part of another, unless it is only the sensor on the door whose lock is meant.
        called = self.index.names.meanings.get(words, NOTHING)
        if words in nouns or called <= self.index.of_types(("binary_sensor.door",)):
            ways.append(self._by_part)
        for way in ways:
            for reading in readings:
                if found := way(reading):
                    return found
        return self._by_description(readings) or self._missing(readings)

    def _by_description(self, readings: list[_Reading]) -> Found | None:
        index, language = self.index, self.index.language
        reading = next((each for each in readings if each.every and each.place is self.place), readings[0])
        words = reading.noun
        if words in language.nouns or words in index.names.meanings or all(map(is_number, words)):
            return None
        matches = described(index, words, self.able, self.room)
        kinds = [meaning for _, _, meaning in language.noun_phrases.find(words)]
        if not kinds:  # Without the word for what it is, "the oven" is no Oven Light.
            alike = [word for _, _, group in language.synonyms.find(words) for key in group for word in key]
            headed = [
                matches & index.with_head.get(stem, NOTHING) for stem in language.stems((*words, *alike))
            ]
            fans = self._holding(words) & index.of_types(("fan",))  # "The overhead" is no Ceiling Fan.
            plain = matches & (index.of_types(("light", "switch")) | fans)
            rest = matches - index.of_types(_NAMED_AFTER_OTHER_THINGS)
            placed = any(index.places.find(words)) and not index.places.without(language.links.without(words))
            if placed:
                return None
            matches = frozenset().union(rest, *headed) or (
                plain if language.appliances.isdisjoint(words) else NOTHING
            )
        place = next((place for _, _, place in index.places.find(words)), None)
        if place and matches <= self._within(place):
            reading = replace(reading, place=reading.place or place)
        return self._choose(matches, reading, many=any(plural for _, plural in kinds), named=True)

    def _readings(self, words: Words) -> list[_Reading]:
        """The words as they are, then without "all", then without each place in them."""
        language = self.index.language
        readings = [_Reading(words, self.place, False)]
        if every := language.every.at(words):
            readings.append(_Reading(words[every:], self.place, True))
        for start, end, place in self.index.places.find(words) if self.place is None else ():
            start -= start > 0 and words[start - 1] in language.prepositions
            skipped = every if every <= start else 0
            readings.append(_Reading(words[skipped:start] + words[end:], place, bool(skipped)))
        return readings

    def _splits(self, noun: Words) -> Iterator[tuple[Words, Words]]:
        """Each way to part "reading lamp" into other words and the word for a kind."""
        nouns = self.index.language.nouns
        for at in range(1, len(noun)):
            for rest, kind in ((noun[:at], noun[at:]), (noun[-at:], noun[:-at])):
                if kind in nouns:
                    yield rest, kind

    def _by_place(self, readings: list[_Reading]) -> Found | None:
        reading = next(reading for reading in readings if not reading.noun)
        if self.implied is None or (reading.every and reading.place is None):
            return None
        wide = self.implied.housewide
        found = self._of_kind(self.implied, wide, replace(reading, every=reading.every or wide)) or Found(
            NOTHING, "no_device"
        )
        # "Turn on the kitchen" may yet become "the kitchen fan".
        return replace(found, named=found.named and self.place is not None)

    def _by_name(self, reading: _Reading) -> Found | None:
        return self._choose(self.index.names.meanings.get(reading.noun, NOTHING), reading, named=True)

    def _by_singular(self, reading: _Reading) -> Found | None:
        stems = self.index.language.stems(reading.noun)
        if reading.noun in self.index.language.nouns:
            return None
        matches = self.index.singular_names.meanings.get(stems, NOTHING)
        found = self._choose(matches, reading, many=stems != reading.noun, named=True)
        return found and replace(found, guessed=True)

    def _by_kind(self, reading: _Reading) -> Found | None:
        kind, plural = self.index.language.nouns.get(reading.noun, (None, False))
        return self._of_kind(kind, plural, reading) if kind else None

    def _of_kind(self, kind: Kind, plural: bool, reading: _Reading) -> Found | None:
        kinds = [kind, self.index.language.kinds[kind.otherwise]] if kind.otherwise else [kind]
        together = plural or kind.together or self.together
        # What stands in for it in this room comes before the real thing in another.
        near = [each for each in kinds if self.index.members(each) & self._within(HERE) & self.able]
        for each in near + kinds if reading.place is None and self.reach == "room" else kinds:
            if found := self._choose(self.index.members(each), reading, many=plural, together=together):
                return replace(found, kind=kind)
        return None

    def _by_part(self, reading: _Reading) -> Found | None:
        """Part of a name, with or without the word for its kind: "the reading light" for "Reading Lamp"."""
        index, language = self.index, self.index.language
        for rest, noun in self._splits(reading.noun):
            kind, plural = language.nouns[noun]
            whole = index.names.meanings.get(rest, NOTHING)
            for each in (kind, language.kinds.get(kind.otherwise or "", kind)):
                for matches in (whole, self._holding(rest)):
                    if found := self._choose(matches & index.members(each), reading, many=plural, named=True):
                        return replace(found, kind=kind)
        stems = language.stems(reading.noun)
        matches = self._holding(reading.noun)
        headed = frozenset().union(*(matches & index.with_head.get(stem, NOTHING) for stem in stems))
        telling = (matches - index.of_types(_NAMED_AFTER_OTHER_THINGS)) | headed
        return self._choose(telling, reading, many=stems != reading.noun, named=len(stems) > 1)

    def _holding(self, words: Words) -> Ids:
        """The entities whose names hold all these words."""
        index, language = self.index, self.index.language
        if all(map(is_number, words)) or any(w in language.hedges or w in language.glue for w in words):
            return NOTHING
        matches = self.able
        for stem in language.stems(words):
            matches = matches & index.with_word.get(stem, NOTHING)
        for _, _, place in index.places.find(words):  # "Guest Bedroom Fan" is not the bedroom's.
            matches = (matches & self._within(place)) | (matches & index.in_room.get(None, NOTHING))
        return matches

    def _choose(
        self,
        matches: Ids,
        reading: _Reading,
        *,
        many: bool = False,
        together: bool = False,
        named: bool = False,
    ) -> Found | None:
        matches = matches & self.able
        if reading.place:
            matches = matches & self._within(reading.place)
        if not matches:
            return None
        if reading.every or self.reach == "house" or (many and self.reach == "plural" and not reading.place):
            return Found(matches, named=True, every=reading.every)
        near = matches if reading.place else matches & self._within(HERE)
        chosen = near or matches
        rooms = {self.index.entities[entity].room for entity in chosen}
        side_by_side = len(rooms) == 1 and (named or (many and None not in rooms))
        if len(chosen) == 1 or ((many or together) and (near or side_by_side)):
            return Found(chosen, named=named or reading.place is not None)
        return Found(chosen, "ambiguous", every=many or together)

    def _within(self, place: Place) -> Ids:
        return self.index.within(place, self.room)

    def _missing(self, readings: list[_Reading]) -> Found | None:
        """The words make sense, and there is no such device there."""
        for reading in readings:
            kind, _ = self.index.language.nouns.get(reading.noun, (None, False))
            elsewhere = self.index.names.meanings.get(reading.noun, NOTHING)
            if kind:
                elsewhere = self.index.members_or_stand_ins(kind)
            # Where the house has such a thing and the verb does not fit it, the sentence was not understood.
            if (kind and not elsewhere) or elsewhere & self.able:
                return Found(NOTHING, "no_device")
        return None
