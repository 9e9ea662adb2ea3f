"""The device tool."""

from collections.abc import Sequence

from pydantic import JsonValue

from lares.agent.scene import Device
from lares.runtime import verbs
from lares.runtime.verbs import VERBS, Data, Order
from lares_contracts.house import domain
from lares_contracts.reach import TAKES_VALUE

NAME = "control_devices"
_NUMBERS = ("set_level", "set_volume", "set_temperature")


def shapes(shown: Sequence[Device]) -> list[dict[str, Data]]:
    """The arguments that make sense for these devices. Left free, a small model garbles ids and values."""
    kinds = {domain(each.entity.id) for each in shown}
    usable = [verb for verb, recipes in VERBS.items() if kinds & recipes.keys()]
    ids = [each.entity.id for each in shown if any(domain(each.entity.id) in VERBS[verb] for verb in usable)]
    entities: Data = {"type": "array", "items": {"enum": [*ids]}, "minItems": 1, "maxItems": len(ids)}
    takes: dict[str | None, list[JsonValue]] = {}
    for verb in usable:
        value = "number" if verb in _NUMBERS else "string" if verb.startswith(("set_", "add_")) else None
        takes.setdefault(value, []).append(verb)
    if any(each.entity.device_class == TAKES_VALUE for each in shown):
        takes.setdefault("string", []).append("turn_on")
    return [
        {"entities": entities, "action": {"enum": actions}, **({"value": {"type": value}} if value else {})}
        for value, actions in takes.items()
    ]


def waves(pending: Sequence[Order]) -> list[list[Order]]:
    """Orders that can be sent together. One for a device that is already being changed waits its turn."""
    grouped: list[list[Order]] = []
    for order in pending:
        if not grouped or any(set(order.entities) & set(other.entities) for other in grouped[-1]):
            grouped.append([])
        grouped[-1].append(order)
    return grouped


def orders(arguments: Data, shown: Sequence[Device]) -> list[Order]:
    return verbs.orders(arguments, [each.entity for each in shown])
