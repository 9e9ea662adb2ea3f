"""What the requests have in common."""

import re
from collections.abc import Mapping
from typing import Annotated, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from lares.runtime.slugs import slug
from lares.runtime.trouble import Trouble
from lares_contracts.base import Id, Value, explain
from lares_contracts.reach import Word

BINARY = {
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


def _slug(value: object) -> object:
    return slug(value) if isinstance(value, str) else value


Slug = Annotated[Id, BeforeValidator(_slug)]


def _word(value: object) -> object:
    return "_".join(re.findall("[a-z0-9]+", slug(value))) if isinstance(value, str) else value


Worded = Annotated[Word, BeforeValidator(_word)]
"""A slug that can be part of an entity's id."""
ValueT = TypeVar("ValueT", bound=Value)


def built(kind: type[ValueT], fields: Mapping[str, object]) -> ValueT:
    """A field that is None takes its default."""
    try:
        return kind.model_validate({name: value for name, value in fields.items() if value is not None})
    except ValidationError as error:
        raise Trouble(f"{explain(error)}. Nothing was changed.", "invalid") from None
