"""What someone in bed is watching or listening to."""

import re
from collections.abc import Collection, Iterable
from typing import Literal

from lares_contracts.house import Reading

Case = Literal["sleep", "tv", "media", "nothing"]
TITLES = ("media_title", "media_album_name", "media_playlist", "media_series_title", "media_content_id")
SLEEPY = (
    "sleep", "lullaby", "lullabies", "white noise", "brown noise", "pink noise", "rain sounds", "meditation",
    "asmr", "dormir", "ruido blanco", "canción de cuna", "meditación", "soroll blanc", "cançó de bressol",
    "meditació",
)  # fmt: skip


def sleepy(reading: Reading, words: Iterable[str]) -> bool:
    """By whole words: "Sleepless in Seattle" is a film."""
    titles = " | ".join(str(reading.attributes.get(key) or "") for key in TITLES).casefold()
    found = (re.search(rf"(?<!\w){re.escape(word.casefold())}(?!\w)", titles) for word in words)
    return reading.state == "playing" and any(found)


def awake_making(players: Iterable[Reading], tvs: Collection[str], words: Collection[str]) -> list[str]:
    """Those that are on, but for what helps to sleep. Many a TV says only `on`, whatever it shows."""
    return [
        one.entity_id
        for one in players
        if one.state in (("on", "playing", "buffering", "paused") if one.entity_id in tvs else ("playing",))
        and not sleepy(one, words)
    ]


def case_of(players: Collection[Reading], tvs: Collection[str], words: Collection[str]) -> Case:
    if on := awake_making(players, tvs, words):
        return "tv" if set(on) & set(tvs) else "media"
    return "sleep" if any(sleepy(one, words) for one in players) else "nothing"
