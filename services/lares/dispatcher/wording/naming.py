"""What to call a device, or several, in a sentence."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lares.dispatcher.wording.phrasebook import FEMININE, PLURAL, Form, Phrasebook, classes
from lares_contracts.house import Entity, Inventory, domain

MOST_NAMED = 3
MOST_LISTED = 6


class Subject(NamedTuple):
    name: str
    form: Form


def _running(name: str) -> str:
    """A label as it is written inside a sentence. Acronyms, lone letters and owners keep their capitals."""
    words = name.split()
    # Among words in lower case, a later capital is a proper noun's.
    lowered = 1 if any(map(str.islower, words)) else len(words)
    start = (
        word.lower() if word[1:].replace("·", "").isalpha() and word[1:].islower() else word
        for word in words[:lowered]
    )
    return " ".join((*start, *words[lowered:]))


class Names:
    def __init__(self, book: Phrasebook, inventory: Inventory) -> None:
        self._book = book
        self._entities = {
            entity.id: entity for entity in (*inventory.entities, *inventory.people, *inventory.tools)
        }
        self._rooms = {room.id: room for room in inventory.rooms}
        self._uses = Counter(entity.name.casefold() for entity in inventory.entities)
        self.groups = self._group(inventory)
        """Each set of devices that has a name of its own, such as "the office lights"."""

    def entity(self, entity_id: str) -> Entity:
        return self._entities.get(entity_id) or Entity.model_construct(id=entity_id, name="")

    def room(self, room_id: str | None) -> str | None:
        room = self._rooms.get(room_id or "")
        return self._book.with_article(_running(room.name)) if room else None

    def one(self, entity_id: str) -> Subject:
        entity = self.entity(entity_id)
        if domain(entity_id) == "person" and entity.name:
            return Subject(entity.name, 0)
        if not (name := _running(entity.name)):
            return Subject(self._book.say("naming", "unknown"), 0)
        room = self._rooms.get(entity.room or "")
        if room and self._uses[entity.name.casefold()] > 1 and room.name.casefold() not in name.casefold():
            name = self._placed(name, room.name)
        return Subject(self._book.with_article(name), self._book.form(name))

    def each(self, entity_ids: Iterable[str], most: int | None = MOST_LISTED) -> Subject:
        """By name, as far as a listener can bear."""
        ids = list(dict.fromkeys(entity_ids))
        if len(ids) == 1:
            return self.one(ids[0])
        if group := self.groups.get(frozenset(ids)):
            return group
        forms = dict(map(self.one, ids))
        if len(forms) == 1:
            return self._counted(ids)
        feminine = all(form & FEMININE for form in forms.values())
        return Subject(self._book.join(list(forms), most=most), PLURAL + FEMININE * feminine)

    def fully(self, entity_ids: Iterable[str]) -> Subject:
        """For what is to be confirmed: "and 3 more" could hide anything."""
        return self.each(entity_ids, most=None)

    def briefly(self, entity_ids: Iterable[str]) -> Subject:
        """By name when they are few, and otherwise by number."""
        ids = list(dict.fromkeys(entity_ids))
        return (
            self.each(ids) if len(ids) <= MOST_NAMED or frozenset(ids) in self.groups else self._counted(ids)
        )

    def among(self, entity_ids: Sequence[str]) -> str:
        """To follow "any of", where "all the doors" would not."""
        name, kind = self.each(entity_ids).name, self._kind(entity_ids)
        everywhere = name == self._book.say("naming", "every", self._book.form(kind), kind=kind)
        return self.whole(entity_ids).name if everywhere else name

    def whole(self, entity_ids: Iterable[str]) -> Subject:
        """As a known set: "the lights"."""
        kind = self._kind(entity_ids)
        return Subject(self._book.with_article(kind), self._book.form(kind))

    def _counted(self, ids: list[str]) -> Subject:
        kind = self._kind(ids)
        return Subject(self._book.say("naming", "counted", count=len(ids), kind=kind), self._book.form(kind))

    def _kind(self, entity_ids: Iterable[str]) -> str:
        shared = [dict.fromkeys(self._kinds(self.entity(each))) for each in entity_ids]
        return next(kind for kind in shared[0] if all(kind in kinds for kinds in shared))

    def _kinds(self, entity: Entity) -> list[str]:
        kinds = self._book["kinds"]
        return [kinds[key] for key in classes(entity) if key in kinds]

    def _placed(self, name: str, place: str) -> str:
        place = self._book.with_article(_running(place), "place")
        return self._book.say("naming", "placed", place=place, name=name)

    def _group(self, inventory: Inventory) -> dict[frozenset[str], Subject]:
        floors = {floor.id: floor.name for floor in inventory.floors}
        members: defaultdict[tuple[int, int, str, str, str], set[str]] = defaultdict(set)
        for entity in inventory.entities:
            places = [(2, "", "")]
            if room := self._rooms.get(entity.room or ""):
                places.append((0, room.id, room.name))
                if room.floor in floors:
                    places.append((1, room.floor, floors[room.floor]))
            for breadth, kind in enumerate(self._kinds(entity)[:-1]):
                for width, place_id, place in places:
                    members[width, breadth, place_id, place, kind].add(entity.id)
        groups: dict[frozenset[str], Subject] = {}
        for (*_, place, kind), ids in sorted(members.items()):
            if len(ids) > 1 and frozenset(ids) not in groups:
                form = self._book.form(kind)
                name = (
                    self._book.say("naming", "definite", form, name=self._placed(kind, place))
                    if place
                    else self._book.say("naming", "every", form, kind=kind)
                )
                groups[frozenset(ids)] = Subject(name, form)
        return groups
