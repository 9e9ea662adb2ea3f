"""One day out of Home Assistant's forecasts."""

from collections import Counter
from datetime import datetime
from typing import Any

from lares.home.backend import Data
from lares.home.rules import number

KINDS = {1: "daily", 4: "twice_daily", 2: "hourly"}
"""By feature bit, the best first."""


def forecast_kind(features: int) -> str | None:
    return next((kind for bit, kind in KINDS.items() if features & bit), None)


def day_of(forecasts: list[Data], start: datetime, end: datetime) -> dict[str, Any] | None:
    """The forecasts from `start` to `end`, as one."""

    def begins(forecast: Data) -> datetime:
        moment = datetime.fromisoformat(forecast["datetime"])
        return moment if moment.tzinfo else moment.replace(tzinfo=start.tzinfo)

    def values(key: str) -> list[float]:
        return [value for part in parts if (value := number(part.get(key))) is not None]

    if not (parts := [one for one in forecasts if start <= begins(one) < end]):
        return None
    by_day = [
        part
        for part in parts
        if part.get("is_daytime") is not False and part.get("condition") != "clear-night"
    ]
    conditions = Counter(part["condition"] for part in by_day or parts if part.get("condition"))
    temperatures = values("temperature")
    found = {
        "condition": conditions.most_common(1)[0][0] if conditions else None,
        "temperature": max(temperatures, default=None),
        "templow": min(values("templow") + (temperatures if len(parts) > 1 else []), default=None),
        "precipitation_probability": max(values("precipitation_probability"), default=None),
    }
    return {key: value for key, value in found.items() if value is not None}
