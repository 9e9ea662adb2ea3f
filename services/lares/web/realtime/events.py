"""The events that a client may send, and how one is refused."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StringConstraints, TypeAdapter

from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id

Json = dict[str, Any]
Send = Callable[[Json], None]
Name = Annotated[str, StringConstraints(min_length=1, max_length=64)]


class Refused(Trouble):
    """With the code that the protocol has for it."""

    def __init__(self, message: str, reason: str, param: str | None = None) -> None:
        super().__init__(message, "invalid")
        self.reason, self.param = reason, param


def named(prefix: str) -> str:
    return f"{prefix}_{new_id()}{new_id()}"


def problem(trouble: Trouble) -> Json:
    ours = trouble.code not in ("invalid", "unknown")
    fields = {"type": "server_error" if ours else "invalid_request_error", "message": str(trouble)}
    if isinstance(trouble, Refused):
        return fields | {"code": trouble.reason, "param": trouble.param}
    return fields | {"code": trouble.code if ours else "invalid_value"}


def error(trouble: Trouble, event_id: str | None = None) -> Json:
    return {"type": "error", "error": problem(trouble) | {"event_id": event_id}}


class Update(BaseModel):
    type: Literal["session.update"]
    session: Json


class Append(BaseModel):
    type: Literal["input_audio_buffer.append"]
    audio: str


class OnBuffer(BaseModel):
    type: Literal["input_audio_buffer.commit", "input_audio_buffer.clear"]


class Part(BaseModel):
    type: Literal["input_text", "input_audio"]
    text: str = ""
    audio: str = ""


class NewItem(BaseModel):
    id: Name | None = None
    type: Literal["message"]
    role: Literal["user"]
    content: list[Part] = Field(min_length=1, max_length=16)


class Create(BaseModel):
    type: Literal["conversation.item.create"]
    item: NewItem
    previous_item_id: Name | None = None


class OnItem(BaseModel):
    type: Literal["conversation.item.retrieve", "conversation.item.delete"]
    item_id: Name


class Truncate(BaseModel):
    type: Literal["conversation.item.truncate"]
    item_id: Name
    content_index: Literal[0]
    audio_end_ms: int = Field(ge=0)


class Respond(BaseModel):
    type: Literal["response.create"]
    response: Json | None = None


class Cancel(BaseModel):
    type: Literal["response.cancel"]
    response_id: Name | None = None


ClientEvent = Update | Append | OnBuffer | Create | OnItem | Truncate | Respond | Cancel
CLIENT_EVENT: TypeAdapter[ClientEvent] = TypeAdapter(Annotated[ClientEvent, Field(discriminator="type")])
