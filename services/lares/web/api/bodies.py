"""What the requests have in common."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

from lares.runtime.slugs import slug
from lares_contracts.base import Id

BINARY = {
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


def _slug(value: object) -> object:
    return slug(value) if isinstance(value, str) else value


Slug = Annotated[Id, BeforeValidator(_slug)]
