"""Messages that reach a person's phone. They are outsiders' text, and travel outside `lares/`."""

from typing import Annotated

from pydantic import ConfigDict, Field, StringConstraints

from lares_contracts.base import Done, Id, Request, Value

Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


class Notification(Value):
    # It is an HTTP body too, and FastAPI warns of an alias on one whose schema is built late.
    model_config = ConfigDict(defer_build=False)

    sender: Label = Field(repr=False)
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] = Field("", repr=False)
    group: Label | None = Field(default=None, repr=False)
    """The chat in which it was said."""
    app: Label | None = None
    """Its Android package. Unset: it passes the list of apps."""
    read: bool = False
    """The person has seen what this sender wrote, so no more need be said of it."""


class PostNotification(
    Request[Done], topic="routines/notification", by=("web",), to=("routines",), expiry=5, secret=True
):
    """Hand a message to the `notifications` routine. While that is off, it is `invalid`."""

    person: Id
    notification: Notification
