"""What to say about the memory. A fact is quoted as it was told, so nothing has to turn "my" into "your"."""

from collections.abc import Sequence

from lares.dispatcher.wording.phrasebook import Phrasebook
from lares_contracts.memory import Fact, MemoryOrder, MemoryReport
from lares_contracts.settings import Person, Settings
from lares_contracts.turns import Context

MOST_QUOTED = 5


class MemoryWording:
    def __init__(self, book: Phrasebook) -> None:
        self._book = book

    def sentences(
        self, order: MemoryOrder, report: MemoryReport, context: Context, settings: Settings
    ) -> str:
        facts, total = report.facts, max(report.total, len(report.facts))
        match report.outcome:
            case "stored" | "replaced" | "merged":
                said = [self._quote("known" if report.outcome == "merged" else "stored", facts)]
                said += [self._quote("replaces", report.replaced)] if report.replaced else []
                said += [self._audience(fact, context, settings) for fact in facts[:1]]
            case "found":
                said = [self._told(fact, context, settings) for fact in facts[:MOST_QUOTED]]
                said += [self._say("more", total - len(said))] if total > len(said) else []
            case "forgotten":
                said = [self._say("forgotten", total)]
            case "ambiguous":
                asks = "forget_all" if order.verb == "forget" else "which"
                said = [self._quote("fits", facts, total) if facts else "", self._say(asks, total)]
            case "who" if order.verb != "remember":
                said = [self._say("unknown")]
            case "none" if order.verb == "recall" and not context.person and len(settings.people) > 1:
                said = [self._say("none_shared")]
            case _:
                said = [self._say(report.outcome)]
        return " ".join(map(self._book.sentence, filter(None, said)))

    def welcome(self, person: Person) -> str:
        return self._say("welcome", name=person.name)

    def unconvinced(self) -> str:
        return self._say("unconvinced")

    def _say(self, key: str, count: int = 1, **fields: object) -> str:
        return self._book.say("memory", key, count != 1, count=count, **fields)

    def _quote(self, key: str, facts: Sequence[Fact], count: int = 1) -> str:
        return self._say(key, count, text=" ".join(self._book.sentence(f.text) for f in facts[:MOST_QUOTED]))

    def _told(self, fact: Fact, context: Context, settings: Settings) -> str:
        if fact.owner and fact.owner != context.person:
            return self._say("they_said", name=_name(fact.owner, settings), text=fact.text)
        return self._say("you_said" if fact.owner and fact.source == "said" else "noted", text=fact.text)

    def _audience(self, fact: Fact, context: Context, settings: Settings) -> str:
        """Worth saying only where there is someone else."""
        if fact.owner and fact.owner != context.person:
            return self._say("theirs", name=_name(fact.owner, settings))
        return self._say(fact.scope) if len(settings.people) > 1 else ""


def _name(person: str, settings: Settings) -> str:
    known = settings.person(person)
    return known.name if known else person
