"""Putting back what a player was playing, where speech took its place."""

from contextlib import suppress
from datetime import datetime

from lares.home.backend import Step
from lares.home.rules import number
from lares_contracts.house import Reading

SEEK = 2


def steps(before: Reading, at: datetime) -> list[Step]:
    """From how it stood at `at`. None if it does not say what it was playing."""
    had, player = before.attributes, before.entity_id
    media = {key: had.get(key) for key in ("media_content_id", "media_content_type")}
    if before.state != "playing" or not all(media.values()):
        return []
    play, position = Step("media_player.play_media", player, media), number(had.get("media_position"))
    seekable = int(number(had.get("supported_features")) or 0) & SEEK
    # A live stream has no length, and no place to return to.
    if not (seekable and (length := number(had.get("media_duration")))) or position is None:
        return [play]
    with suppress(ValueError, TypeError):
        position += (at - datetime.fromisoformat(str(had.get("media_position_updated_at")))).total_seconds()
    return [play, Step("media_player.media_seek", player, {"seek_position": min(max(position, 0), length)})]
