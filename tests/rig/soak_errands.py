"""The typed turns of a soak. Each is about a thing of its own, so that its effects can be counted."""

import re
from bisect import bisect
from dataclasses import dataclass
from itertools import product

from lares.loops.timers import MOST_TIMERS

NAME_PARTS = (
    "amber azure coral ivory jade khaki lilac maroon ochre plum russet sepia tawny umber",
    "baker cooper farmer glazier joiner mason miller potter sailor tailor tanner weaver",
    "anvil bobbin churn drill forge grinder hoist kiln lathe loom mangle pump sander winch",
)
KINDS = {
    "command": (22, "turn on the {name}", r" is on\b"),
    "toggle": (14, "toggle the {name}", r" is on\b"),
    "item": (4, "add {name} to the shopping list", r"^I added"),
    "question": (14, "is the ceiling fan on", r" is (on|off)\b"),
    "fact": (14, "remember that the {name} was a gift", r"^I'll remember|^I know that"),
    "rule": (5, "when the {name} turns on, turn on the ceiling lights", None),
    "later": (5, "toggle the {name} in {seconds} seconds", None),
    "reminder": (2, "remind me in {seconds} seconds to oil the {name}", None),
    "timer": (4, "set a timer for {minutes} minutes", r" is set for "),
    "chat": (10, "tell me a story about a {name}", r"^Once upon a time"),
    "tool": (6, "I could really do with the {name} right now", r" is on\b"),
}
"""Its share, its sentence, and the reply that acknowledges it. With none, the answer names a new loop."""
ACTING = ("command", "toggle", "later", "tool")
WITH_DEVICE = (*ACTING, "rule")
SHORTEST_TIMER = 180
"""Minutes, so that none rings. Each has a length of its own."""


@dataclass
class Errand:
    kind: str
    name: str
    seconds: int
    minutes: int
    reply: str | None = None
    loop: int | None = None
    acknowledged: bool = False

    @property
    def key(self):
        return self.name.replace(" ", "_")

    @property
    def entity(self):
        return f"input_boolean.{self.key}"

    @property
    def sentence(self):
        return KINDS[self.kind][1].format(**vars(self))

    def answered(self, answer):
        self.reply, self.loop = answer["reply"], next(iter(answer.get("loops", ())), None)
        wanted = KINDS[self.kind][2]
        self.acknowledged = bool(re.search(wanted, self.reply) if wanted else self.loop)


def errands(chance, count):
    """Every kind comes once before any comes twice."""
    names = [" ".join(words) for words in product(*map(str.split, NAME_PARTS))]
    if count > len(names):
        raise ValueError(f"There are names for only {len(names)} typed turns.")
    shares = [share for share, *_ in KINDS.values()]
    kinds = [*chance.sample([*KINDS], len(KINDS)), *chance.choices([*KINDS], shares, k=count)][:count]
    timers = [at for at, kind in enumerate(kinds) if kind == "timer"]
    for spare in timers[MOST_TIMERS:]:
        kinds[spare] = "question"
    return [
        Errand(kind, name, seconds=chance.randint(2, 12), minutes=SHORTEST_TIMER + bisect(timers, at))
        for at, (kind, name) in enumerate(zip(kinds, chance.sample(names, count), strict=True))
    ]
