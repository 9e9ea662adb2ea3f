"""Who "I", "Ana" and "everyone" are, in a condition about being home."""

from collections import defaultdict

from lares.intents.language import Language
from lares.intents.rules.patterns import Patterns, Slots
from lares.intents.rules.states import Test
from lares.intents.words import Words
from lares_contracts.house import Entity
from lares_contracts.rules import Condition
from lares_contracts.understanding import Decline


class People:
    def __init__(self, language: Language, patterns: Patterns, people: tuple[Entity, ...]) -> None:
        self._language, self._patterns = language, patterns
        self._all = {person.id for person in people}
        self._called: defaultdict[Words, set[str]] = defaultdict(set)
        for person in people:
            for name in (person.name, person.id.partition(".")[2], *person.aliases):
                key = language.key(language.split(name))
                for called in filter(None, (key, key[:1])):
                    self._called[called].add(person.id)

    def test(self, slots: Slots, subject: Words, speaker: str | None) -> Test | None:
        home, event = (slots["presence"] == "home") != ("not" in slots), "event" in slots
        group = next(iter(self._patterns.whole("who", subject)), {}) if subject else slots
        who = group.get("who", None if subject else "me")
        if who == "nobody" and (event or not home):
            return None
        if who == "me":
            own = self._named(self._language.split(speaker)) if speaker else None
            people = own or self._all
            if len(people) != 1:
                return Test(Decline(reason="who"), event)
        elif who:
            people = self._all
        else:
            each = [self._named(part) for part in self._patterns.parted("or", subject)]
            if not all(each):
                return None
            if any(len(named) > 1 for named in each):
                return Test(Decline(reason="who"), event)
            people = set().union(*each)
        if not people:
            return Test(Decline(reason="no_device"), event)
        home &= who != "nobody"
        every = len(people) > 1 and (who in ("everyone", "nobody") or (who == "we" and not home))
        condition = Condition(entities=tuple(sorted(people)), states=("home",), other=not home, every=every)
        return Test(condition, event, resting=True)

    def _named(self, words: Words) -> set[str]:
        return self._called.get(self._language.key(words), set())
