"""The inventory, arranged by the words that people use for it."""

from collections import defaultdict
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from lares.intents.language import Kind, Language
from lares.intents.words import Phrases, Words, is_number
from lares_contracts.house import Floor, Inventory, Room, domain
from lares_contracts.reach import is_outpost

K = TypeVar("K")
Ids = Set[str]
NOTHING: Ids = frozenset()


@dataclass(frozen=True)
class Place:
    entities: Ids | None
    """None: wherever the speaker is."""
    room: str | None = None


HERE = Place(None)


def _grouped(pairs: Iterable[tuple[K, str]]) -> dict[K, Ids]:
    groups: defaultdict[K, set[str]] = defaultdict(set)
    for key, entity in pairs:
        groups[key].add(entity)
    return dict(groups)


class Index:
    def __init__(self, language: Language, inventory: Inventory) -> None:
        self.language = language
        self.entities = {entity.id: entity for entity in inventory.entities}
        entities, singular = self.entities.values(), cache(language.singular)
        keys = [(key, each.id) for each in entities for key in self._keys(each.name, *each.aliases)]
        keys += self._presumed(inventory, keys)
        stems = [(tuple(map(singular, key)), entity) for key, entity in keys]

        self.names = Phrases(_grouped(keys))
        self.singular_names = Phrases(_grouped(stems))
        self.with_word = _grouped((stem, entity) for name, entity in stems for stem in name)
        self.with_head = _grouped((self._head(name), entity) for name, entity in stems)
        self.in_room = _grouped((each.room, each.id) for each in entities)
        self.with_room_word = _grouped(
            (singular(word), entity)
            for room in inventory.rooms
            for key in self._keys(room.name, *room.aliases)
            for word in key
            if not is_number(word) and word not in language.room
            for entity in self.in_room.get(room.id, NOTHING)
        )
        self._of_type = _grouped(
            (kind, each.id)
            for each in entities
            for kind in (domain(each.id), f"{domain(each.id)}.{each.device_class}")
        )
        self._unions: dict[tuple[str, ...], Ids] = {}
        self._members = {kind: self._gather(kind) for kind in language.kinds.values()}
        self.places = Phrases(self._places(inventory))
        self.phrases = [*self.names.meanings, *self.places.meanings, *language.nouns]
        """All that the house and its things are called."""
        self._stems = {singular(word) for phrase in self.phrases for word in phrase}

    def knows(self, word: str) -> bool:
        return word in self._stems or self.language.singular(word) in self._stems

    def nominal(self, word: str) -> bool:
        """It can be part of what names a device or a place."""
        return word in self.language.glue or word in self.language.descriptive or self.knows(word)

    def of_types(self, types: tuple[str, ...]) -> Ids:
        """The entities of some domains, or of some `domain.device_class`."""
        if types not in self._unions:
            self._unions[types] = frozenset().union(*(self._of_type.get(each, NOTHING) for each in types))
        return self._unions[types]

    def members(self, kind: Kind) -> Ids:
        return self._members[kind] if kind in self._members else self.of_types(kind.types)

    def members_like(self, kind: Kind) -> Ids:
        """Those of the kind that stands in for it."""
        return self.members(self.language.kinds.get(kind.otherwise or "", kind))

    def within(self, place: Place, room: str | None) -> Ids:
        if place.entities is not None:
            return place.entities
        return self.in_room.get(room, NOTHING) if room else NOTHING

    def members_or_stand_ins(self, kind: Kind) -> Ids:
        return self.members(kind) or self.members_like(kind)

    def _keys(self, *names: str) -> list[Words]:
        return [key for name in names if (key := self.language.key(self.language.split(name)))]

    def _presumed(self, inventory: Inventory, keys: list[tuple[Words, str]]) -> list[tuple[Words, str]]:
        """ "The front door", for the one lock in the entry that is named after no other door."""
        found: list[tuple[Words, str]] = []
        for rule in self.language.presumed:
            names, places = self._keys(*rule.names), self._keys(*rule.rooms)
            rooms = {None, *(room.id for room in inventory.rooms if set(self._keys(room.name)) & {*places})}
            typed = [(key, entity) for key, entity in keys if domain(entity) == rule.type]
            other = {*rule.unless, *self.language.household, *self.language.appliances} - {*names[0]}
            fitting = {entity for _, entity in typed if self.entities[entity].room in rooms}
            fitting -= {entity for key, entity in typed if other.intersection(key)}
            if len(fitting) == 1 and not any(names[0][0] in key for key, _ in typed):
                found += [(name, entity) for name in names for entity in fitting]
        return found

    def _head(self, name: Words) -> str:
        """The word that says what the thing is: "lamp" in "Desk Lamp Plug 2"."""
        telling = [word for word in name if not is_number(word) and word not in self.language.fittings]
        if (
            telling
            and telling[-1] in self.language.english_nouns
            and (telling[0],) not in self.language.nouns
        ):
            return telling[-1]  # "Oven Light" is a light in any language.
        return (telling or name)[self.language.head]

    def _gather(self, kind: Kind) -> Ids:
        members = set(self.of_types(kind.types))
        for clue in map(self.language.stems, self._keys(*kind.one, *kind.many, *kind.clues)):
            holders = self.of_types(kind.named)
            for word in clue:
                holders = holders & self.with_word.get(word, NOTHING)
            members.update(entity for entity in holders if self._name_tells(entity, clue))
        # "All the switches" must not shut a computer down.
        return frozenset(entity for entity in members if not is_outpost(entity))

    def _name_tells(self, entity: str, clue: Words) -> bool:
        if domain(entity) == "switch":  # "Fan Child Lock" is no fan.
            head = clue[self.language.head]
            return head in self.language.fittings or entity in self.with_head.get(head, NOTHING)
        # A blind called "Patio Door" is no door.
        return domain(entity) != "cover" or self.entities[entity].device_class is None

    def _short_names(self, rooms: list[Words]) -> dict[Words, Words]:
        """ "Laundry" for the Laundry Room."""
        word = self.language.room
        return {
            key: short for key in rooms if (short := tuple(w for w in key if w not in word)) not in (key, ())
        }

    def _other_names(self, rooms: dict[Words, str], found: dict[Words, set[str]]) -> dict[Words, Words]:
        """ "The second bedroom" for Bedroom 2, and "the bathroom" for the only Master Bathroom."""
        language, others = self.language, {}
        ordinals = {str(at + 1): words for words, at in reversed(language.ordinals.items())}
        holders = _grouped((word, room) for key, room in rooms.items() for word in key)
        for key in rooms:
            head = key[language.head]
            if key[-1] in ordinals:
                others[key] = ordinals[key[-1]] + key[:-1]
            elif head in language.household and len(holders[head]) == 1:
                others |= {key: (head,)} if self.with_word.get(head, NOTHING) <= found[key] else {}
        return {key: other for key, other in others.items() if other not in found}

    def _places(self, inventory: Inventory) -> dict[Words, Place]:
        language = self.language
        found: defaultdict[Words, set[str]] = defaultdict(set)

        def add(place: Room | Floor, rooms: list[str], *suffixes: Words) -> None:
            for key in self._keys(place.name, *place.aliases):
                for suffix in ((), *suffixes):
                    found[key + suffix].update(*(self.in_room.get(room, NOTHING) for room in rooms))

        ids = {key: room.id for room in inventory.rooms for key in self._keys(room.name, *room.aliases)}
        for room in inventory.rooms:
            add(room, [room.id])
        for floor in inventory.floors:
            add(floor, [room.id for room in inventory.rooms if room.floor == floor.id], language.floor)
        for key, shorter in self._short_names(list(ids)).items():
            if shorter not in found:
                found[shorter], ids[shorter] = found[key], ids[key]
        for group in language.room_synonyms:
            if len(present := [key for key in group if key in found]) == 1:
                found.update(dict.fromkeys(group, found[present[0]]))
                ids.update({key: ids[present[0]] for key in group if present[0] in ids})
        for key, other in self._other_names(ids, found).items():
            found[other], ids[other] = found[key], ids[key]
        outside = [found[key] for key in language.outdoor_rooms if key in found]
        for key in language.outdoors if outside else ():
            named = (self.with_word.get(word, NOTHING) for words in language.outdoors for word in words)
            found.setdefault(key, set().union(*outside, *named))
        return {
            **dict.fromkeys(language.here, HERE),
            **dict.fromkeys(language.everywhere, Place(frozenset(self.entities))),
            **{key: Place(entities, ids.get(key)) for key, entities in found.items()},
        }
