"""Lares's own entities. Any service declares some, and `home` mirrors them to Home Assistant."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, StringConstraints, model_validator

from lares_contracts.base import SERVICES, Event, Id, ServiceName, State, Value

Platform = Literal[
    "sensor", "binary_sensor", "switch", "number", "select", "text", "button", "notify", "event"
]
LONGEST_STATE = 255
"""Home Assistant's limit."""
LONGEST_COMMAND = 2000

ControlKey = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_]*$", max_length=100)]
Label = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_STATE)]


class Control(Value):
    """One entity, with its value. Everyone who can see Home Assistant can see it, and command it."""

    platform: Platform
    key: ControlKey
    """With `room`, its identity: Home Assistant keeps its history and settings under these."""
    name: Label
    room: Id | None = None
    """Unset: it belongs to the hub."""
    value: bool | int | float | str | None = None
    options: tuple[Label, ...] = Field(default=(), max_length=200)
    """A select's choices, an event's types, or all that a sensor can read."""
    least: float = 0
    most: float = 100
    step: float = Field(default=1, ge=0.001)
    unit: Label | None = None
    device_class: Label | None = None
    icon: Annotated[str, StringConstraints(pattern=r"^mdi:[a-z0-9-]+$")] | None = None

    @property
    def entity_id(self) -> str:
        """The one that Home Assistant is asked to give it."""
        slug = re.sub("[^a-z0-9]+", "_", f"lares {self.room or ''} {self.key}".lower()).strip("_")
        return f"{self.platform}.{slug}"

    @model_validator(mode="after")
    def _whole(self) -> Self:
        # Home Assistant would refuse the whole device for one such entity.
        if self.platform in ("select", "event") and not self.options:
            raise ValueError(f"a {self.platform} needs options")
        if self.least >= self.most:
            raise ValueError("least should be below most")
        return self


class Declared(State, topic="controls/{service}", by=SERVICES, to=("home",)):
    """All of one service's entities. One that is left out is removed from Home Assistant."""

    service: ServiceName
    controls: tuple[Control, ...] = Field(max_length=1000)

    def encode(self) -> bytes:
        return self.model_dump_json(exclude_defaults=True).encode()


class Fired(Event, topic="controls/{service}/fired", by=SERVICES, to=("home",)):
    """Something happened to an `event` entity."""

    service: ServiceName
    key: ControlKey
    room: Id | None = None
    kind: Label
    """One of its options."""
    details: dict[str, JsonValue] = Field(default_factory=dict)


class Commanded(Event, topic="controls/{reader}/commanded", by=("home",), to=SERVICES, secret=True):
    """Someone in Home Assistant used an entity. It confirms nothing, and names nobody."""

    reader: ServiceName
    """The service that declared it, which alone may read this."""
    key: ControlKey
    room: Id | None = None
    text: str = Field(max_length=LONGEST_COMMAND, repr=False)
