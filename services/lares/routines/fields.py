"""The kinds of setting that name things in the house, and where a routine's settings hold them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, get_args

from pydantic import BaseModel, Field, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue

from lares_contracts.base import Id
from lares_contracts.house import EntityId


@dataclass(frozen=True)
class Fits:
    """Marks a setting that names entities, and says which to suggest."""

    domain: str | tuple[str, ...]
    classes: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    """Words that the likeliest have in their name."""

    @property
    def domains(self) -> tuple[str, ...]:
        """Empty: any."""
        return self.domain if isinstance(self.domain, tuple) else (self.domain,)

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return handler(schema) | {"names": "entity"}


@dataclass(frozen=True)
class Names:
    """Marks a setting that names rooms, people or personas. The form's schema has it under `names`."""

    kind: str

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return handler(schema) | {"names": self.kind}


RoomId = Annotated[Id, Names("room")]
PersonId = Annotated[Id, Names("person")]
PersonaId = Annotated[Id, Names("persona")]
_BED = Fits("binary_sensor", classes=("occupancy",), hints=("bed",))
Bed = Annotated[EntityId | None, _BED]
Beds = Annotated[tuple[EntityId, ...], _BED, Field(max_length=20)]
Mark = Fits | Names


def marks(model: type[BaseModel], *outer: type) -> Iterator[tuple[str, Mark]]:
    """Each marked field, by its own name, however deep."""
    for name, field in model.model_fields.items():
        for part in _parts(*field.metadata, field.annotation):
            if isinstance(part, Mark):
                yield name, part
            elif isinstance(part, type) and issubclass(part, BaseModel) and part not in (model, *outer):
                yield from marks(part, model, *outer)


def named(options: BaseModel) -> Iterator[tuple[str, Mark, str]]:
    """Each thing that the settings name, after the outermost setting that holds it and its mark."""
    for name, field in type(options).model_fields.items():
        for mark, value in _named(getattr(options, name), field.annotation, _mark(field.metadata)):
            yield name, mark, value


def _named(value: object, kind: Any, mark: Mark | None) -> Iterator[tuple[Mark, str]]:
    if isinstance(value, BaseModel):
        yield from ((inner, each) for _, inner, each in named(value))
    elif isinstance(value, dict):
        keys, values = next((get_args(part) for part in _parts(kind) if _is_dict(part)), (None, None))
        yield from _named(list(value), keys, None)
        yield from _named(list(value.values()), values, mark)
    elif isinstance(value, tuple | list | set | frozenset):
        for each in value:
            yield from _named(each, kind, mark)
    elif isinstance(value, str) and (mark := mark or _mark(list(_parts(kind)))):
        yield mark, value


def _is_dict(kind: Any) -> bool:
    return getattr(kind, "__origin__", None) is dict and len(get_args(kind)) == 2


def _mark(parts: list[Any]) -> Mark | None:
    return next((part for part in parts if isinstance(part, Mark)), None)


def _parts(*kinds: Any) -> Iterator[Any]:
    for kind in kinds:
        yield kind
        yield from _parts(*get_args(kind))
