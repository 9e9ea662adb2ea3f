"""The recorder's rows, as readings.

They come over HTTP: a week of a chatty sensor would hold up the socket's changes, and could not be cut short.
"""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

import aiohttp

from lares.home.backend import Data
from lares_contracts.base import now
from lares_contracts.house import Reading

MOST_BYTES = 4_000_000


def question(entities: Mapping[str, tuple[str, ...]]) -> dict[str, str]:
    plain = {"minimal_response": "", "no_attributes": ""}
    detail = {"significant_changes_only": "0"} if any(entities.values()) else plain
    return {"filter_entity_id": ",".join(entities), "end_time": now().isoformat(), **detail}


async def past_in(response: aiohttp.ClientResponse, most: int) -> dict[str, list[Reading]]:
    """Empty if there is too much."""
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > MOST_BYTES:
            return {}
    found: list[list[Any]] = json.loads(body)
    if sum(map(len, found)) > most:
        return {}
    # Only an entity's first row names it.
    named = {rows[0]["entity_id"]: rows for rows in found if rows}
    return {entity: [_reading(entity, row) for row in rows] for entity, rows in named.items()}


def _reading(entity: str, row: Data) -> Reading:
    """Its time is that of the row, since an attribute may be all that changed."""
    at = datetime.fromisoformat(row.get("last_updated") or row["last_changed"])
    return Reading(entity_id=entity, state=row["state"], attributes=row.get("attributes", {}), changed=at)
