"""Who may work an entity, and who may be told how it stands. What holds a private entity is private too."""

from collections.abc import Iterable

from lares.home.backend import Backend, Mirror, Step
from lares.home.guard import Ruled, effects, members, rules_on
from lares_contracts.settings import EntityRules
from lares_contracts.turns import Context

NOBODY = Context(surface="relayed")


def private(ruled: Ruled) -> Ruled:
    return {entity: rules for entity, rules in ruled.items() if rules.private}


def over_reading(entity: str, mirror: Mirror, ruled: Ruled) -> list[EntityRules]:
    waiting, seen = [entity], set[str]()
    while waiting:
        if (one := waiting.pop()) not in seen:
            seen.add(one)
            waiting += members(one, mirror)
    return [ruled[one] for one in seen if one in ruled]


async def over_step(step: Step, house: Backend, ruled: Ruled) -> list[EntityRules]:
    return [rules async for effect in effects(step, house) for rules in rules_on(effect.step, ruled)]


def may_work(binding: Iterable[EntityRules], asker: Context) -> bool:
    # Anyone may have typed what is relayed, whatever name it came with.
    person = None if asker.surface == "relayed" else asker.person
    return all(rules.owner in (None, person) for rules in binding)


def may_know(binding: list[EntityRules], asker: Context) -> bool:
    known = asker.logged_in or (asker.surface == "voice" and asker.person is not None)
    return may_work(binding, asker) and (known or all(rules.tier == "ambient" for rules in binding))
