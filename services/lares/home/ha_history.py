"""The recorder's rows, as readings."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from lares.home.backend import Data
from lares_contracts.house import Reading


def question(entities: Mapping[str, tuple[str, ...]], since: datetime) -> dict[str, Any]:
    plain = not any(entities.values())
    return {
        "start_time": since.isoformat(),
        "entity_ids": list(entities),
        "significant_changes_only": plain,
        "minimal_response": plain,
        "no_attributes": plain,
    }


def reading_of(entity: str, row: Data) -> Reading:
    """Its time is that of the row, since an attribute may be all that changed."""
    at = datetime.fromtimestamp(row["lu"], UTC)
    return Reading.model_construct(entity_id=entity, state=row["s"], attributes=row.get("a", {}), changed=at)
