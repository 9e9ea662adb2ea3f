"""What the hub acknowledged, held against what it has kept and what Home Assistant was asked to do."""

from collections import Counter
from dataclasses import dataclass

from tests.rig import home_assistant_witness as witness
from tests.rig.soak_errands import ACTING

TOKENS = 100, 20
"""What the stand-in LLM reports for each call, sent and received."""
OWNED_UP = ("unsure", "missed", "ailing")


@dataclass
class Evidence:
    facts: list[str]
    loops: dict[int, dict]
    inbox: list[dict]
    calls: Counter
    """By entity, or for a list, by item."""
    paid_calls: int
    paid_tokens: int

    @classmethod
    def of(cls, hub, ha):
        def get(path, **query):
            return hub.api.get(path, params=query).raise_for_status().json()

        facts, page = [], {"more": True}
        while page["more"]:
            page = get("/memory", everyone=True, after=facts[-1]["id"] if facts else 0)
            facts += page["facts"]
        paid = [line for line in get("/budget", days=2)["lines"] if line["paid"]]
        return cls(
            facts=[fact["text"].lower() for fact in facts],
            loops={loop["id"]: loop for loop in get("/loops")},
            inbox=get("/inbox", most=500),
            calls=Counter(target for call in witness.calls(ha.folder) for target in _targets(call)),
            paid_calls=sum(line["calls"] for line in paid),
            paid_tokens=sum(line["used"]["tokens"] for line in paid),
        )

    def effects(self, errand):
        """How many times it was done or stored."""
        match errand.kind:
            case kind if kind in ACTING:
                return self.calls[errand.entity]
            case "item":
                return self.calls[errand.name]
            case "fact":
                return sum(errand.name in text for text in self.facts)
            case "rule":
                return sum(errand.entity in str(loop["rule"]) for loop in self.loops.values())
            case "timer":
                lengths = (loop["rule"]["trigger"].get("after") for loop in self.loops.values())
                return sum(length == 60 * errand.minutes for length in lengths)
            case "reminder":
                return sum(errand.name in (item["text"] or "") for item in self.inbox)
        return None

    def owned_up(self, errand):
        """A loop's toggle that may have gone out at a crash is not sent again. The inbox says so."""
        told = (item for item in self.inbox if item["about"] in OWNED_UP)
        return errand.kind == "later" and any(item["loop"] == errand.loop for item in told)

    def breaches(self, errands, llm_calls):
        for errand in errands:
            effects = self.effects(errand)
            if effects and effects > 1:
                yield f"Done {effects} times: {errand.sentence!r}, answered {errand.reply!r}"
            elif effects == 0 and errand.acknowledged and not self.owned_up(errand):
                yield f"Lost: {errand.sentence!r}, answered {errand.reply!r}"
        if self.paid_calls < llm_calls or self.paid_tokens < llm_calls * sum(TOKENS):
            yield f"Spend lost: {llm_calls} calls, booked as {self.paid_calls} with {self.paid_tokens} tokens"


def _targets(call):
    data = call["service_data"]
    if call["service"] == "add_item":
        return [data["item"].lower()]
    entities = data.get("entity_id", ())
    return [entities] if isinstance(entities, str) else entities
