"""A phone's notification, from the attributes that Home Assistant's Android app gives its sensors."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from lares_contracts.house import Reading

ATTRIBUTES = (
    "package", "post_time", "category", "is_ongoing", "android.title", "android.text", "android.bigText",
    "android.conversationTitle", "android.selfDisplayName",
)  # fmt: skip
LONGEST_TEXT, LONGEST_NAME = 1000, 100
LAST_MILLISECOND = 2**43


@dataclass(frozen=True)
class Notification:
    """Its `title`, `text` and `group` are outsiders' words."""

    sensor: str
    app: str
    """Its package, such as `com.whatsapp`."""
    title: str = field(repr=False)
    """In a chat, the sender."""
    text: str = field(repr=False)
    posted: datetime | None
    removed: bool = False
    """It was read or swiped away. `posted` is then still when it came."""
    category: str = ""
    """Android's, such as `msg`, `email` or `call`. Many apps give none."""
    ongoing: bool = False
    """A player, a call or a download, and no message."""
    group: str = field(default="", repr=False)
    """The name of a group chat."""
    me: str = field(default="", repr=False)
    """What the app calls the phone's owner, who is the `title` of their own replies."""


def notification_in(reading: Reading, sensor: str) -> Notification:
    """`reading` is of `sensor`, or of its twin for removals."""

    def text(key: str, most: int = LONGEST_NAME) -> str:
        # The app sends a missing value as the word.
        value = reading.attributes.get(key)
        return "" if value in (None, "null") else str(value).strip()[:most]

    stamp = text("post_time")
    timed = stamp.isdecimal() and 0 < int(stamp) < LAST_MILLISECOND
    return Notification(
        sensor=sensor,
        app=text("package"),
        title=text("android.title"),
        text=text("android.bigText", LONGEST_TEXT) or text("android.text", LONGEST_TEXT),
        posted=datetime.fromtimestamp(int(stamp) / 1000, UTC) if timed else None,
        removed=reading.entity_id != sensor,
        category=text("category"),
        ongoing=text("is_ongoing").casefold() == "true",
        group=text("android.conversationTitle"),
        me=text("android.selfDisplayName"),
    )
