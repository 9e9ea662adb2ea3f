"""Several things at once, until one of them ends."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from lares.runtime.tasks import stop


async def race(*work: Coroutine[Any, Any, object]) -> None:
    """Raises what the first to end raised, by itself and not in a group."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        await stop(tasks)
        await asyncio.gather(*tasks, return_exceptions=True)
