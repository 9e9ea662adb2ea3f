"""Libraries that few houses use are imported when they are first wanted."""

import asyncio
import importlib
from types import ModuleType


async def imported(name: str) -> ModuleType:
    """In a thread, since a large library would hold up the bus for a second."""
    return await asyncio.to_thread(importlib.import_module, name)
