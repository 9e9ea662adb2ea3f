"""The kinds of message, and how a message class comes to own its topic."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from string import Formatter
from typing import Annotated, Any, ClassVar, Generic, Literal, Protocol, Self, TypeVar, get_args

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
)
from pydantic.json_schema import SkipJsonSchema

ServiceName = Literal[
    "satellites",
    "wake",
    "stt",
    "intents",
    "dispatcher",
    "home",
    "agent",
    "tts",
    "memory",
    "budget",
    "presence",
    "loops",
    "routines",
    "health",
    "web",
]
SERVICES: tuple[ServiceName, ...] = get_args(ServiceName)
Login = ServiceName | Literal["owner"]
Language = Literal["en", "es", "ca"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
SECRET_ROOT = "lares-secret"
_MOST_LISTED = 10_000
"""To list more mistakes takes seconds, and a hundred times the memory of the message."""

# Ids become topic levels, so they can hold no separator or wildcard.
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_][A-Za-z0-9_.-]*$", max_length=100)]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]

EARLIEST, LATEST = datetime(1, 2, 1, tzinfo=UTC), datetime(9999, 12, 1, tzinfo=UTC)
# "Never" is often written as the last day of 9999, which in another zone is no date at all.
Moment = Annotated[AwareDatetime, AfterValidator(lambda at: min(max(at, EARLIEST), LATEST))]


def new_id() -> str:
    return secrets.token_hex(5)


def now() -> datetime:
    return datetime.now(UTC)


class Invalid(Protocol):
    def errors(self) -> Sequence[Any]: ...


def explain(error: Invalid) -> str:
    """One line that names each bad field, and never repeats its value, which may be a secret."""
    if isinstance(error, ValidationError) and error.error_count() > _MOST_LISTED:
        return f"{error.error_count()} of its fields or items are wrong"
    problems = (
        (".".join(map(str, problem["loc"]))[:200], problem["msg"].removeprefix("Value error, ")[:1000])
        for problem in error.errors()[:5]
    )
    return "; ".join(f"{field}: {cause}" if field else cause for field, cause in problems)


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


@dataclass(frozen=True)
class Route:
    """Where a message travels, and who may write and read it."""

    root: str
    path: str
    by: tuple[Login, ...]
    to: tuple[Login, ...]
    qos: int
    retain: bool
    expiry: int | None

    @property
    def template(self) -> str:
        return f"{self.root}/{self.path}"

    @property
    def levels(self) -> list[str]:
        """The fields that are part of the topic."""
        return [name for _, name, _, _ in Formatter().parse(self.path) if name]

    def filter(self, **fixed: str) -> str:
        return self.template.format(**{name: fixed.get(name, "+") for name in self.levels})

    @property
    def secretly(self) -> "Route":
        """The way that it takes when it is `secret`. A state has no other, since no secret is retained."""
        return self if self.retain else replace(self, root=SECRET_ROOT)

    @property
    def replies(self) -> str:
        """The stem of a request's response topics. A reply holds no audio, but may hold a secret."""
        return f"{'lares' if self.root == 'lares-audio' else self.root}/{self.path}/reply"


class Message(Value):
    """A subclass with a `pcm` field travels under `lares-audio/`, as a line of JSON and then the samples."""

    route: ClassVar[Route]

    secret: SkipJsonSchema[bool] = Field(default=False, exclude=True, repr=False)
    """This one, and its reply, travel under `lares-secret/`, where only the services in `to` can read."""

    def __init_subclass__(
        cls,
        topic: str | None = None,
        by: tuple[Login, ...] = (),
        to: tuple[Login, ...] = (),
        expiry: int | None = None,
        secret: bool = False,
    ) -> None:
        super().__init_subclass__()
        if topic is None:
            return
        audio, state = issubclass(cls, Audio), issubclass(cls, State)
        root = SECRET_ROOT if secret else "lares-audio" if audio else "lares"
        cls.route = Route(root, topic, by, to, 0 if audio else 1, state, expiry if state else expiry or 10)

    @property
    def confidential(self) -> bool:
        """A subclass may tell from what it holds, so that no sender has to remember."""
        return self.secret

    @property
    def topic(self) -> str:
        return (self.route.secretly if self.confidential else self.route).template.format_map(self.__dict__)

    def encode(self) -> bytes:
        return self.model_dump_json(exclude_none=True).encode()

    @classmethod
    def decode(cls, payload: bytes) -> Self:
        return cls.model_validate_json(payload)


class Audio(Message):
    pcm: bytes = Field(default=b"", exclude=True, repr=False)
    """Mono, signed 16-bit, little-endian. At 16 kHz unless the message has a `rate`."""

    def encode(self) -> bytes:
        return super().encode() + b"\n" + self.pcm

    @classmethod
    def decode(cls, payload: bytes) -> Self:
        header, _, pcm = payload.partition(b"\n")
        return super().decode(header).model_copy(update={"pcm": pcm[: len(pcm) & ~1]})


class State(Message):
    """How things stand: retained, with one writer."""


class Event(Message):
    """Something that has happened, for any readers."""

    at: Moment = Field(default_factory=now)


ResultT = TypeVar("ResultT", bound=Value)


class Request(Message, Generic[ResultT]):
    """Work for one handler, which answers with a `Reply`."""

    id: Id = Field(default_factory=new_id)
    deadline: Moment | None = None
    """After this nobody waits for the answer. Unset: the topic's expiry, counted from receipt."""

    @classmethod
    def result_type(cls) -> type[ResultT]:
        generics = (getattr(base, "__pydantic_generic_metadata__", {}) for base in cls.__mro__)
        result: type[ResultT] = next(meta["args"][0] for meta in generics if meta.get("origin") is Request)
        return result

    def seconds_left(self) -> float:
        return (self.deadline - now()).total_seconds() if self.deadline else float(self.route.expiry or 0)

    def repeated(self) -> Self | None:
        """What to ask once a handler has died or fallen silent with this one. None: it is not safe to."""
        return self

    def due_in(self, seconds: float) -> Self:
        return self.model_copy(update={"deadline": now() + timedelta(seconds=seconds)})


Code = Literal["invalid", "unknown", "busy", "unavailable", "timeout", "cancelled", "disk_full", "internal"]


class Problem(Value):
    code: Code
    message: str


class Reply(Value, Generic[ResultT]):
    """The answer to a request: a result or an error."""

    id: Id | None = None
    turn: Id | None = None
    result: ResultT | None = None
    error: Problem | None = None


class Done(Value):
    """The result of a request that has nothing to report."""


AnyRequest = Request[Any]
